// WGSL defines a result for every operand, where targets follow their hardware and leave some
// undefined. Each guard here turns such an operand into one that gives WGSL's result. Constants are
// dealt with on the spot, and the range analysis has already marked what it proved.
#include "base/number.h"
#include "shader/passes/lowering/lowering.h"

enum { BITS = 32 };

static bool may_need_guard(const Inst *inst, const void *unused) {
    (void)unused;
    if (inst->flags & INST_IN_RANGE) return false;
    switch (inst->op) {
    case OP_DIVIDE:
    case OP_REMAINDER:
    case OP_CONVERT: return is_integer(inst->type->scalar);
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_CLAMP:
    case OP_EXTRACT_BITS:
    case OP_INSERT_BITS:
    case OP_SUBGROUP_SHUFFLE:
    case OP_SUBGROUP_SHUFFLE_DOWN:
    case OP_SUBGROUP_SHUFFLE_UP:
    case OP_SUBGROUP_SHUFFLE_XOR:
    case OP_TEXTURE_SAMPLE_BIAS: return true;
    default: return false;
    }
}

static double component_of(const Constant *constant, uint32_t index) {
    const Constant *part = constant_part(constant, index);
    return is_float(part->type->scalar) ? part->real : (double)part->integer;
}

// Whether `value` is a constant with no component between `low` and `high`.
static bool known_outside(const Builder *b, Value value, double low, double high) {
    const Constant *constant = constant_of(b->module, value);
    for (uint32_t i = 0; constant && i < constant->type->count; i++)
        if (component_of(constant, i) >= low && component_of(constant, i) <= high) return false;
    return constant;
}

static Value emit_equals(Builder *b, Value value, double number) {
    return emit_binary(b, OP_EQUAL, value, number_value(b, type_of(b, value), number));
}

// Dividing by zero, or the most negative i32 by -1, gives the dividend and leaves no remainder: the
// same as dividing by 1.
static void guard_divisor(Builder *b, const Type *type, Value *operands) {
    bool may_be_zero = !known_outside(b, operands[1], 0, 0);
    bool may_overflow = type->scalar == SCALAR_I32 && !known_outside(b, operands[1], -1, -1) &&
                        !known_outside(b, operands[0], INT32_MIN, INT32_MIN);
    if (!may_be_zero && !may_overflow) return;
    if (type->scalar == SCALAR_U32) {
        const Type *divisor_type = type_of(b, operands[1]);
        operands[1] = emit_binary(b, OP_MAX, operands[1], number_value(b, divisor_type, 1));
        return;
    }
    Value divisor = emit_splat(b, operands[1], type->count);
    Value undefined = emit_equals(b, divisor, 0);
    if (may_overflow) {
        Value smallest = emit_equals(b, emit_splat(b, operands[0], type->count), INT32_MIN);
        Value overflows = emit_binary(b, OP_AND, smallest, emit_equals(b, divisor, -1));
        undefined = emit_binary(b, OP_OR, undefined, overflows);
    }
    operands[1] = emit_select(b, divisor, number_value(b, type, 1), undefined);
}

// `limit` is a power of two.
static Value emit_modulo(Builder *b, Value value, uint32_t limit) {
    if (known_outside(b, value, limit, UINT32_MAX) && known_outside(b, value, INT32_MIN, -1))
        return value;
    return emit_binary(b, OP_AND, value, number_value(b, type_of(b, value), limit - 1));
}

// WGSL, "Floating Point Conversion": the nearest value that both types can hold.
static Value emit_saturated(Builder *b, Value value, Scalar to) {
    Scalar from = type_of(b, value)->scalar;
    bool is_signed = to == SCALAR_I32;
    if (!is_float(from)) return value;
    if (from == SCALAR_F16)
        return emit_clamp_between(b, value, is_signed ? -HALF_MAX : 0, HALF_MAX);
    return is_signed ? emit_clamp_between(b, value, -0x1p31, 0x1.fffffep30)
                     : emit_clamp_between(b, value, 0, 0x1.fffffep31);
}

static Value emit_least(Builder *b, Value left, Value right) {
    const Constant *x = constant_of(b->module, left), *y = constant_of(b->module, right);
    if (x && y) return x->integer < y->integer ? left : right;
    return emit_binary(b, OP_MIN, left, right);
}

// The field is cut off at the top of the word.
static void guard_bit_field(Builder *b, Value *offset, Value *count) {
    Value bits = u32_value(b, BITS);
    *offset = emit_least(b, *offset, bits);
    const Constant *known = constant_of(b->module, *offset);
    Value room = known ? u32_value(b, BITS - (uint32_t)known->integer)
                       : emit_binary(b, OP_SUBTRACT, bits, *offset);
    *count = emit_least(b, *count, room);
}

static bool known_ordered(const Builder *b, Value low, Value high) {
    const Constant *from = constant_of(b->module, low), *to = constant_of(b->module, high);
    for (uint32_t i = 0; from && to && i < from->type->count; i++)
        if (component_of(from, i) > component_of(to, i)) return false;
    return from && to;
}

static void guard(Rewriter *rw, uint32_t subgroup_size) {
    Builder *b = &rw->out;
    Value *operands = rw->operands;
    switch (rw->inst->op) {
    case OP_DIVIDE:
    case OP_REMAINDER: guard_divisor(b, rw->inst->type, operands); break;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT: operands[1] = emit_modulo(b, operands[1], BITS); break;
    case OP_CONVERT: operands[0] = emit_saturated(b, operands[0], rw->inst->type->scalar); break;
    case OP_EXTRACT_BITS: guard_bit_field(b, &operands[1], &operands[2]); break;
    case OP_INSERT_BITS: guard_bit_field(b, &operands[2], &operands[3]); break;
    case OP_TEXTURE_SAMPLE_BIAS:
        operands[SLOT_LEVEL] = emit_clamp_between(b, operands[SLOT_LEVEL], -16, 15.99);
        break;
    case OP_CLAMP:
        if (known_ordered(b, operands[1], operands[2])) break;
        operands[0] = emit_binary(b, OP_MAX, operands[0], operands[1]);
        rewrite_replace(rw, emit_binary(b, OP_MIN, operands[0], operands[2]));
        return;
    default: operands[1] = emit_modulo(b, operands[1], subgroup_size);
    }
    rw->inst->flags |= INST_IN_RANGE;
    rewrite_keep(rw);
}

void guard_operations(const Compilation *compilation) {
    enum { LARGEST_SUBGROUP = 128 };
    uint32_t subgroup_size = compilation->options->max_subgroup_size;
    if (!is_power_of_two(subgroup_size)) subgroup_size = LARGEST_SUBGROUP;

    Module *module = compilation->module;
    ARRAY_EACH(function, &module->functions) {
        if (!any_inst(&(*function)->code, may_need_guard, NULL)) continue;
        Rewriter rw = rewrite_begin(module, *function);
        while (rewrite_next(&rw)) {
            if (may_need_guard(rw.inst, NULL))
                guard(&rw, subgroup_size);
            else
                rewrite_keep(&rw);
        }
    }
}
