// Properties that hold for the whole builtin table: every call that matches an overload can be
// folded or is refused with a reason, and folded arithmetic is what a machine would compute.
#include <math.h>
#include <stdlib.h>

#include "shader/ir/fold.h"
#include "shader/ir/overloads.h"
#include "support/random.h"
#include "support/test.h"

typedef struct {
    Arena arena;
    Diagnostics diagnostics;
    Module module;
    uint64_t seed;
} Bench;

static int open_bench(void **state) {
    Bench *bench = *state = calloc(1, sizeof *bench);
    bench->arena = arena_make(NULL, SIZE_MAX);
    bench->diagnostics.arena = &bench->arena;
    bench->module = (Module){.arena = &bench->arena, .diagnostics = &bench->diagnostics};
    return 0;
}

static int close_bench(void **state) {
    arena_free(&((Bench *)*state)->arena);
    free(*state);
    return 0;
}

#define ANY_OF(bench, array) ((array)[random_below(&(bench)->seed, COUNT_OF(array))])

static const Type *random_type(Bench *bench) {
    static const Scalar scalars[] = {SCALAR_BOOL,          SCALAR_I32, SCALAR_U32,
                                     SCALAR_F32,           SCALAR_F16, SCALAR_ABSTRACT_INT,
                                     SCALAR_ABSTRACT_FLOAT};
    Scalar scalar = ANY_OF(bench, scalars);
    uint32_t shape = random_below(&bench->seed, is_float(scalar) ? 9 : 6);
    if (shape < 6) return type_vector(scalar, MAX(shape, 2) - 1);
    return type_matrix(scalar, shape - 4, 2 + random_below(&bench->seed, 3));
}

static const Constant *random_constant(Bench *bench, const Type *type) {
    static const int64_t integers[] = {0,  1,         2,         -1,        31,       32,
                                       64, INT32_MIN, INT32_MAX, INT64_MIN, INT64_MAX};
    static const double reals[] = {0, -0.0, 0.5, 1, -1, 2.5, 0x1p-24, 65504, -3e38, 1e308, 5e-324};
    if (type->kind != TYPE_SCALAR) {
        const Constant *parts[4];
        for (uint32_t i = 0; i < type->count; i++) parts[i] = random_constant(bench, type->element);
        return constant_composite(&bench->module, type, parts);
    }
    if (!is_float(type->scalar))
        return constant_integer(&bench->module, type->scalar, ANY_OF(bench, integers));
    const Constant *real = constant_real(&bench->module, type->scalar, ANY_OF(bench, reals));
    return isfinite(real->real) ? real : constant_zero(&bench->module, type);
}

static void assert_sound(const Constant *constant, const Type *type) {
    assert_ptr_equal(constant->type, type);
    if (type->kind == TYPE_SCALAR) assert_true(!is_float(type->scalar) || isfinite(constant->real));
    for (uint32_t i = 0; type->kind != TYPE_SCALAR && i < type->count; i++)
        assert_sound(constant_part(constant, i), type_part(type, i));
}

// Most signatures repeat their first type, or take u32s behind it.
static Call random_call(Bench *bench, Op op, const Type **arguments) {
    Call call = {op, arguments, 1 + random_below(&bench->seed, 4), .all_constant = true};
    arguments[0] = random_type(bench);
    for (uint32_t i = 1; i < call.count; i++) {
        const Type *choices[] = {arguments[0], arguments[0], U32_TYPE, random_type(bench)};
        arguments[i] = ANY_OF(bench, choices);
    }
    if (op == OP_BITCAST) call.template_type = random_type(bench);
    return call;
}

static bool try_folding(Bench *bench, const Call *call, const Overload *overload) {
    const Constant *values[MAX_BUILTIN_ARGUMENTS];
    for (uint32_t i = 0; i < call->count; i++) {
        assert_true(converts_to(call->arguments[i], overload->parameters[i]));
        values[i] = random_constant(bench, overload->parameters[i]);
    }
    bench->diagnostics = (Diagnostics){.arena = &bench->arena};
    Operation operation = {call->op, 0, overload->result, call->count, values};
    const Constant *result = fold(&(Folder){&bench->module, &bench->diagnostics}, &operation);
    assert_int_equal(bench->diagnostics.list.count, !result);
    assert_ptr_equal(fold(&(Folder){&bench->module}, &operation), result);
    if (result) assert_sound(result, overload->result);
    return result != NULL;
}

static void every_overload_folds_or_says_why(void **state) {
    Bench *bench = *state;
    for (Op op = OP_NEGATE; op < OP_COUNT; op++) {
        if (!op_has(op, FOLDS)) continue;
        uint32_t folded = 0;
        for (uint32_t i = 0; i < 4000; i++) {
            const Type *arguments[MAX_BUILTIN_ARGUMENTS];
            Call call = random_call(bench, op, arguments);
            Overload overload;
            if (match_overload(&bench->module, &call, &overload))
                folded += try_folding(bench, &call, &overload);
        }
        if (!folded) fail_msg("'%s' never folded", op_info[op].name);
    }
}

static void every_builtin_explains_a_mismatch(void **state) {
    Bench *bench = *state;
    Texture flat = {TEXTURE_SAMPLED, ALBA_DIMENSION_2D};
    const Type *texture = type_texture(&bench->module, flat, SCALAR_F32);
    for (Op op = OP_FIRST_BUILTIN; op < OP_COUNT; op++) {
        Call call = {op, (const Type *[]){texture, texture}, 2};
        bench->diagnostics = (Diagnostics){.arena = &bench->arena};
        assert_false(match_overload(&bench->module, &call, &(Overload){0}));
        report_candidates(&bench->module, &call);
        assert_int_not_equal(bench->diagnostics.list.count, 0);
        ARRAY_EACH(note, &bench->diagnostics.list)
            assert_non_null(strstr(note->message, op_info[op].name));
    }
}

static const Constant *fold_binary(Bench *bench, Op op, const Constant *a, const Constant *b) {
    return fold(&(Folder){&bench->module},
                &(Operation){op, 0, a->type, 2, (const Constant *[]){a, b}});
}

static float random_float(Bench *bench) {
    union {
        uint32_t bits;
        float real;
    } single = {(uint32_t)next_random(&bench->seed)};
    return isfinite(single.real) ? single.real : 0;
}

static void f32_arithmetic_is_correctly_rounded(void **state) {
    Bench *bench = *state;
    for (uint32_t i = 0; i < 20000; i++) {
        float a = random_float(bench), b = random_float(bench);
        const float expected[] = {a + b, a - b, a * b, a / b};
        const Constant *left = constant_real(&bench->module, SCALAR_F32, a);
        const Constant *right = constant_real(&bench->module, SCALAR_F32, b);
        for (uint32_t k = 0; k < COUNT_OF(expected); k++)
            assert_ptr_equal(fold_binary(bench, OP_ADD + k, left, right),
                             isfinite(expected[k])
                                 ? constant_real(&bench->module, SCALAR_F32, expected[k])
                                 : NULL);
    }
}

static void integer_arithmetic_wraps(void **state) {
    Bench *bench = *state;
    for (uint32_t i = 0; i < 20000; i++) {
        Scalar scalar = i % 2 ? SCALAR_I32 : SCALAR_U32;
        uint32_t a = (uint32_t)next_random(&bench->seed), b = (uint32_t)next_random(&bench->seed);
        const uint32_t expected[] = {a + b, a - b, a * b};
        const Constant *left = constant_integer(&bench->module, scalar, a);
        const Constant *right = constant_integer(&bench->module, scalar, b);
        for (uint32_t k = 0; k < COUNT_OF(expected); k++)
            assert_ptr_equal(fold_binary(bench, OP_ADD + k, left, right),
                             constant_integer(&bench->module, scalar, expected[k]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_overload_folds_or_says_why),
        cmocka_unit_test(every_builtin_explains_a_mismatch),
        cmocka_unit_test(f32_arithmetic_is_correctly_rounded),
        cmocka_unit_test(integer_arithmetic_wraps),
    };
    return cmocka_run_group_tests(tests, open_bench, close_bench);
}
