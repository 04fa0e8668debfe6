// Operators, and the parentheses that they need. An operand is printed first and wrapped
// afterwards, so a language only has to say how tightly the text that it wrote binds.
#include <float.h>
#include <math.h>

#include "base/number.h"
#include "shader/write_text/printer.h"

void parenthesise(Printer *p, uint32_t start) {
    print(p, "))");
    char *text = p->text.items + start;
    memmove(text + 1, text, p->text.count - start - 2);
    *text = '(';
}

static Precedence precedence_of(Op op) {
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT: return ADDITIVE;
    case OP_MULTIPLY:
    case OP_DIVIDE:
    case OP_REMAINDER: return MULTIPLICATIVE;
    case OP_AND: return BITWISE_AND;
    case OP_OR: return BITWISE_OR;
    case OP_XOR: return BITWISE_XOR;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT: return SHIFT;
    case OP_LOGICAL_AND: return LOGICAL_AND;
    case OP_LOGICAL_OR: return LOGICAL_OR;
    default: return RELATIONAL;
    }
}

// People like to see the type of a WGSL literal, where in C it would mean a cast.
static bool implies_types(const Printer *p) { return p->minify || p->language->c_syntax; }

static Precedence print_bare(Printer *p, Value value, bool implied) {
    if (!is_inst(value)) return p->language->module_value(p, value, implied);
    const Slot *slot = &p->slots.items[value_index(value)];
    if (slot->role == ROLE_INLINE) return print_instruction(p, inst_of(p->code, value));
    print(p, slot->name);
    return PRIMARY;
}

// An operand that binds as `chain` does may also go without parentheses.
static void print_operand(Printer *p, Value value, Precedence limit, Precedence chain,
                          bool implied) {
    uint32_t start = p->text.count;
    Precedence precedence = p->ready.precedence;
    if (same_value(value, p->ready.value)) {
        start = p->ready.start;
        p->ready.value = NO_VALUE;
    } else {
        precedence = print_bare(p, value, implied);
    }
    if (precedence > limit && precedence != chain) parenthesise(p, start);
}

void print_value(Printer *p, Value value, Precedence limit) {
    print_operand(p, value, limit, PRIMARY, false);
}

void print_implied(Printer *p, Value value, Precedence limit) {
    print_operand(p, value, limit, PRIMARY, true);
}

static Precedence print_binary(Printer *p, Op op, Value left, Value right) {
    Precedence own = precedence_of(op), limit = UNARY, chain = own;
    if (own == ADDITIVE) limit = MULTIPLICATIVE;
    // WGSL would take `a < b >> c` for a template list.
    if (own == RELATIONAL) limit = ADDITIVE;
    if (own >= LOGICAL_AND) limit = RELATIONAL;
    if (own == SHIFT || own == RELATIONAL) chain = PRIMARY;

    bool left_is_literal = value_kind(left) == VALUE_CONSTANT;
    bool right_is_literal = value_kind(right) == VALUE_CONSTANT;
    print_operand(p, left, limit, chain, implies_types(p) && own != SHIFT && !right_is_literal);
    const char *symbol = op_info[op].name;
    text_append(&p->text, (char[]){' ', symbol[0], symbol[1] ? symbol[1] : ' ', ' '}, 4);
    p->text.count -= !symbol[1];
    print_operand(p, right, limit, PRIMARY, implies_types(p) && !left_is_literal);
    return own;
}

Precedence print_operator(Printer *p, const Inst *inst) {
    if (inst->count == 2)
        return print_binary(p, inst->op, operand(p, inst, 0), operand(p, inst, 1));
    print(p, op_info[inst->op].name);
    uint32_t start = p->text.count;
    print_value(p, operand(p, inst, 0), UNARY);
    if (inst->op == OP_NEGATE && p->text.items[start] == '-') parenthesise(p, start);
    return UNARY;
}

Precedence print_instruction(Printer *p, const Inst *inst) {
    const Inst *outer = p->current;
    p->current = inst;
    Precedence precedence = PRIMARY;
    if (inst->op == OP_END_IF) {
        Op op = logical_operator(p, inst);
        Value condition = operand(p, &p->code->insts.items[inst->literal], 0);
        precedence = print_binary(p, op, condition, operand(p, inst, op == OP_LOGICAL_OR));
    } else {
        precedence = p->language->operation(p, inst);
    }
    p->current = outer;
    return precedence;
}

static bool has_less_than(const Printer *p, uint32_t start) {
    return memchr(p->text.items + start, '<', p->text.count - start);
}

void print_arguments(Printer *p, const Inst *inst, bool implied) {
    uint32_t start = UINT32_MAX;
    Precedence previous = PRIMARY;
    for (uint32_t i = 0; i < inst->count; i++) {
        if (!has_value(operand(p, inst, i))) continue;
        // WGSL would take `f(a < b, c > d)` for a template list.
        if (previous >= RELATIONAL && !p->language->c_syntax && has_less_than(p, start))
            parenthesise(p, start);
        if (start != UINT32_MAX) print(p, ", ");
        start = p->text.count;
        if (p->language->before_argument) p->language->before_argument(p, operand(p, inst, i));
        previous = print_bare(p, operand(p, inst, i), implied);
    }
}

void print_swizzle(Printer *p, const Inst *inst) {
    print_value(p, operand(p, inst, 0), PRIMARY);
    char text[5] = ".";
    for (uint32_t i = 0; i < 4; i++) text[i + 1] = "xyzw"[swizzle_component(inst->literal, i)];
    text_append(&p->text, text, sizeof text);
    p->text.count -= 4 - inst->type->count;
}

void print_assignment(Printer *p, const Inst *store) {
    Value value = operand(p, store, 1);
    if (!is_compound_store(p, store)) {
        print(p, " = ");
        print_operand(p, value, LOOSEST, PRIMARY, implies_types(p));
        return;
    }
    const Inst *operation = inst_of(p->code, value), *outer = p->current;
    const Constant *step = constant_of(p->module, operand(p, operation, 1));
    if (operation->op <= OP_SUBTRACT && operation->type->kind == TYPE_SCALAR && step &&
        is_integer(step->type->scalar) && step->integer == 1) {
        print(p, operation->op == OP_ADD ? "++" : "--");
        return;
    }
    print_format(p, " %s= ", op_info[operation->op].name);
    p->current = operation;
    print_operand(p, operand(p, operation, 1), LOOSEST, PRIMARY, implies_types(p));
    p->current = outer;
}

// Decimal digits and a power of ten that are both exact give their double in one division, so most
// floats need no round trip through libc to find their shortest form.
static bool print_ordinary_real(Printer *p, double value) {
    static const double powers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    const uint64_t below_float = 0x1FFFFFFF, halfway = 0x10000000;
    double magnitude = fabs(value);
    if (magnitude >= 1e9 || (magnitude < 1e-5 && magnitude != 0)) return false;
    for (uint32_t places = 1; places < COUNT_OF(powers); places++) {
        int64_t digits = llrint(magnitude * powers[places]);
        Constant parsed = {.real = (double)digits / powers[places]};
        if ((float)parsed.real != magnitude || (parsed.integer & below_float) == halfway) continue;
        char text[24], *end = text + sizeof text, *at = end;
        for (uint32_t i = 0; i <= places || digits; i++, digits /= 10) {
            if (i == places) *--at = '.';
            *--at = (char)('0' + digits % 10);
        }
        if (signbit(value)) *--at = '-';
        text_append(&p->text, at, (size_t)(end - at));
        return true;
    }
    return false;
}

static void print_any_real(Printer *p, double value) {
    NumberText number = format_float((float)value);
    double parsed = parse_double(number.text);
    if (fabs(parsed) > FLT_MAX || (float)parsed != value) number = format_double(value);
    print(p, number.text);
}

void print_real(Printer *p, double value) {
    enum { MIN_REMEMBERED_LENGTH = 5 };
    uint64_t bits = (uint64_t)(Constant){.real = value}.integer;
    uint32_t known = map_get(&p->real_index, bits), start = p->text.count;
    if (known) {
        print(p, p->reals.items[known - 1]);
        return;
    }
    if (!print_ordinary_real(p, value)) print_any_real(p, value);
    if (p->text.count - start < MIN_REMEMBERED_LENGTH) return;
    ARRAY_PUSH(p->arena, &p->reals,
               arena_string(p->arena, p->text.items + start, p->text.count - start));
    map_put(p->arena, &p->real_index, bits, p->reals.count);
}

bool is_large_constant(const Constant *constant, bool is_part) {
    enum { MAX_PART_BYTES = 1024 };
    const Type *type = constant->type;
    if (is_part) return type->size > MAX_PART_BYTES;
    return type->kind == TYPE_ARRAY ||
           (type->kind == TYPE_STRUCT &&
            (type->depth > 2 || type->count > 8 || type->flags & TYPE_HAS_ARRAY));
}

void print_index(Printer *p, const Inst *inst) {
    const Type *base = base_type(p, inst);
    const Constant *index = constant_of(p->module, operand(p, inst, 1));
    if (base->kind == TYPE_VECTOR && index && (uint64_t)index->integer < base->count) {
        print(p, ".");
        text_char(&p->text, "xyzw"[index->integer]);
        return;
    }
    print(p, "[");
    print_implied(p, operand(p, inst, 1), LOOSEST);
    print(p, "]");
}
