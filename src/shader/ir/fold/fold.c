// Finds an operation's folder, applies it component by component, and words its failures.
#include <math.h>

#include "base/number.h"
#include "shader/ir/fold/evaluation.h"

typedef struct {
    double (*libm)(double);
    FoldEach *each;
    FoldWhole *whole;
} Folding;

// clang-format off
#define NONE {0}
#define LIBM(function) {.libm = (function)}
#define EACH(function) {.each = (function)}
#define WHOLE(function) {.whole = (function)}

// The operators that are missing here are all `fold_operator`'s.
static const Folding foldings[OP_COUNT] = {
    [OP_INDEX] = WHOLE(fold_index),
    [OP_MEMBER] = WHOLE(fold_member),
    [OP_SWIZZLE] = WHOLE(fold_swizzle),
    [OP_CONSTRUCT] = WHOLE(fold_construct),
    [OP_CONVERT] = WHOLE(fold_convert),
    [OP_MULTIPLY] = WHOLE(fold_multiply),
#define BUILTIN(ID, name, flags, scalars, signatures, folder, ...) [OP_##ID] = folder,
#include "shader/ir/builtins.def"
#undef BUILTIN
};
// clang-format on

// ---- Failures

static void write_number(Text *text, Scalar scalar, Number number) {
    if (scalar == SCALAR_BOOL)
        text_add(text, number.integer ? "true" : "false");
    else if (!is_float(scalar))
        text_integer(text, number.integer);
    else if (scalar == SCALAR_ABSTRACT_FLOAT)
        text_add(text, format_double(number.real).text);
    else
        text_add(text, format_float((float)number.real).text);
}

// A scalar, vector or matrix.
static void write_constant(Text *text, const Constant *constant) {
    const Type *type = constant->type;
    if (type->kind == TYPE_SCALAR) {
        write_number(text, type->scalar, number_of(constant));
        return;
    }
    if (type->kind == TYPE_MATRIX)
        text_format(text, "mat%ux%u", type->count, type->element->count);
    else
        text_format(text, "vec%u", type->count);
    for (uint32_t i = 0; i < type->count; i++) {
        text_add(text, i ? ", " : "(");
        write_constant(text, constant_part(constant, i));
    }
    text_char(text, ')');
}

static void write_operation(Text *text, const Operation *operation) {
    const char *name = op_info[operation->op].name;
    if (op_is_binary(operation->op)) {
        write_constant(text, operation->values[0]);
        text_format(text, " %s ", name);
        write_constant(text, operation->values[1]);
        return;
    }
    text_add(text, name);
    for (uint32_t i = 0; i < operation->count; i++) {
        text_add(text, i ? ", " : "(");
        write_constant(text, operation->values[i]);
    }
    text_char(text, ')');
}

static bool wants_message(const Evaluation *evaluation) {
    return !evaluation->failed && evaluation->folder->diagnostics;
}

const char *spell_number(const Evaluation *evaluation, Scalar scalar, Number number) {
    if (!wants_message(evaluation)) return "";
    Text text = {.arena = evaluation->folder->diagnostics->arena};
    write_number(&text, scalar, number);
    return text_string(&text);
}

Number fail(Evaluation *evaluation, const char *format, ...) {
    if (wants_message(evaluation)) {
        va_list arguments;
        va_start(arguments, format);
        vreport(evaluation->folder->diagnostics, ALBA_ERROR, evaluation->folder->span, format,
                arguments);
        va_end(arguments);
    }
    evaluation->failed = true;
    return (Number){0};
}

Number refuse(Evaluation *evaluation, const char *reason) {
    if (!wants_message(evaluation)) return fail(evaluation, "%s", reason);
    Text text = {.arena = evaluation->folder->diagnostics->arena};
    write_operation(&text, evaluation->operation);
    text_format(&text, "' %s ", reason);
    bool is_result = evaluation->operation->op == OP_BITCAST;
    type_write_name(&text,
                    is_result ? evaluation->operation->result : type_scalar(evaluation->scalar));
    return fail(evaluation, "'%s", text_string(&text));
}

// ---- Constants to numbers and back

Vector vector_of(const Constant *constant) {
    Vector vector = {.count = constant->type->count};
    for (uint32_t i = 0; i < vector.count; i++)
        vector.at[i] = number_of(constant_part(constant, i));
    return vector;
}

const Constant *make_constant(const Evaluation *evaluation, const Type *type, const Number *at) {
    Module *module = evaluation->folder->module;
    if (type->kind == TYPE_SCALAR)
        return is_float(type->scalar) ? constant_real(module, type->scalar, at->real)
                                      : constant_integer(module, type->scalar, at->integer);
    const Constant *parts[4];
    for (uint32_t i = 0; i < type->count; i++)
        parts[i] = i && at[i].integer == at[i - 1].integer
                       ? parts[i - 1]
                       : make_constant(evaluation, type->element, &at[i]);
    return constant_composite(module, type, parts);
}

// ---- Evaluating

enum { MAX_FOLDED_OPERANDS = 4 };

// A scalar operand stands for each component, as in `2 * v`.
static const Constant *fold_parts(Evaluation *evaluation, FoldEach *each, const Type *type,
                                  const Constant *const *operands, uint32_t count) {
    if (type->kind == TYPE_SCALAR) {
        Number x[MAX_FOLDED_OPERANDS] = {0};
        for (uint32_t i = 0; i < count; i++) x[i] = number_of(operands[i]);
        Number result = each(evaluation, x);
        return make_constant(evaluation, type, &result);
    }
    const Constant *parts[4], *inner[MAX_FOLDED_OPERANDS];
    for (uint32_t part = 0; part < type->count; part++) {
        for (uint32_t i = 0; i < count; i++) inner[i] = constant_part(operands[i], part);
        parts[part] = fold_parts(evaluation, each, type->element, inner, count);
    }
    return constant_composite(evaluation->folder->module, type, parts);
}

const Constant *fold_components(Evaluation *evaluation, FoldEach *each) {
    const Operation *operation = evaluation->operation;
    return fold_parts(evaluation, each, operation->result, operation->values, operation->count);
}

static Number fold_with_libm(Evaluation *evaluation, const Number *x) {
    return rounded(evaluation, foldings[evaluation->operation->op].libm(x[0].real));
}

const Constant *fold(const Folder *folder, const Operation *operation) {
    Scalar scalar = operation->count ? operation->values[0]->type->scalar : SCALAR_NONE;
    Evaluation evaluation = {folder, operation, scalar};
    check_operands(&evaluation);
    if (evaluation.failed) return NULL;

    const Folding *folding = &foldings[operation->op];
    FoldEach *each = folding->each ? folding->each : folding->libm ? fold_with_libm : fold_operator;
    const Constant *result =
        folding->whole ? folding->whole(&evaluation) : fold_components(&evaluation, each);
    return evaluation.failed ? NULL : result;
}
