// WGSL's definitions of the builtins that some target lacks, in terms of those that all have.
#include "shader/passes/lowering/lowering.h"

static Value emit_saturate(Builder *b, Value value) { return emit_clamp_between(b, value, 0, 1); }

static Value emit_with_number(Builder *b, Op op, Value left, double right) {
    return emit_in_range(b, op, left, number_value(b, type_of(b, left), right));
}

static Value emit_number_with(Builder *b, Op op, double left, Value right) {
    return emit_binary(b, op, number_value(b, type_of(b, right), left), right);
}

static Value expand_smoothstep(Builder *b, Value low, Value high, Value x) {
    Value distance = emit_binary(b, OP_SUBTRACT, x, low);
    Value width = emit_binary(b, OP_SUBTRACT, high, low);
    Value t = emit_saturate(b, emit_binary(b, OP_DIVIDE, distance, width));
    Value square = emit_binary(b, OP_MULTIPLY, t, t);
    Value rest = emit_number_with(b, OP_SUBTRACT, 3, emit_number_with(b, OP_MULTIPLY, 2, t));
    return emit_binary(b, OP_MULTIPLY, square, rest);
}

// ---- Integers

static Value expand_remainder(Builder *b, Value dividend, Value divisor) {
    Value quotient = emit_in_range(b, OP_DIVIDE, dividend, divisor);
    Value whole = emit_in_range(b, OP_MULTIPLY, quotient, divisor);
    return emit_in_range(b, OP_SUBTRACT, dividend, whole);
}

// The most negative value is its own negation, and so its own absolute value.
static Value expand_abs(Builder *b, Value value) {
    return emit_binary(b, OP_MAX, value, EMIT(b, OP_NEGATE, type_of(b, value), value));
}

// Finding no bit gives all ones, which is -1 in the difference and large in the minimum.
static Value expand_zero_count(Builder *b, Op op, Value value) {
    Scalar scalar = type_of(b, value)->scalar;
    Value bits = emit_convert(b, value, SCALAR_U32);
    const Type *type = type_of(b, bits);
    Value count =
        op == OP_COUNT_LEADING_ZEROS
            ? emit_number_with(b, OP_SUBTRACT, 31, EMIT(b, OP_FIRST_LEADING_BIT, type, bits))
            : emit_with_number(b, OP_MIN, EMIT(b, OP_FIRST_TRAILING_BIT, type, bits), 32);
    return emit_convert(b, count, scalar);
}

static Value emit_reduction(Builder *b, Op op, Value vector) {
    Value result = emit_part(b, vector, 0);
    for (uint32_t i = 1; i < type_of(b, vector)->count; i++)
        result = emit_binary(b, op, result, emit_part(b, vector, i));
    return result;
}

static Value expand_dot(Builder *b, Value left, Value right) {
    return emit_reduction(b, OP_ADD, emit_binary(b, OP_MULTIPLY, left, right));
}

// ---- Four bytes in a word

// The vector (first, first + step, ...).
static Value shift_counts(Builder *b, int first, int step) {
    const Constant *counts[4];
    for (int i = 0; i < 4; i++)
        counts[i] = constant_integer(b->module, SCALAR_U32, first + i * step);
    return constant_value(constant_composite(b->module, type_vector(SCALAR_U32, 4), counts));
}

static Value expand_pack(Builder *b, Value vector) {
    Value bytes = emit_with_number(b, OP_AND, emit_convert(b, vector, SCALAR_U32), UINT8_MAX);
    return emit_reduction(b, OP_OR, emit_in_range(b, OP_SHIFT_LEFT, bytes, shift_counts(b, 0, 8)));
}

// Each byte goes to the top, and comes down again with or without its sign.
static Value expand_unpack(Builder *b, Value word, Scalar scalar) {
    Value words = emit_splat(b, word, 4);
    Value raised = emit_in_range(b, OP_SHIFT_LEFT, words, shift_counts(b, 24, -8));
    Value bytes = emit_convert(b, raised, scalar);
    return emit_in_range(b, OP_SHIFT_RIGHT, bytes, shift_counts(b, 24, 0));
}

static Value expand_packed_dot(Builder *b, const Value *operands, Scalar scalar) {
    Value left = expand_unpack(b, operands[0], scalar);
    return expand_dot(b, left, expand_unpack(b, operands[1], scalar));
}

// ---- Textures

// Keeps half a texel away from each edge, so that no address mode comes into play.
static Value expand_clamp_to_edge(Builder *b, const Type *result, Value *slots) {
    Value query[SLOT_COUNT] = {[SLOT_TEXTURE] = slots[SLOT_TEXTURE]};
    Value size = emit(b, OP_TEXTURE_DIMENSIONS, type_vector(SCALAR_U32, 2), query, SLOT_COUNT);
    Value low = emit_number_with(b, OP_DIVIDE, 0.5, emit_convert(b, size, SCALAR_F32));
    Value high = emit_number_with(b, OP_SUBTRACT, 1, low);
    Value raised = emit_binary(b, OP_MAX, slots[SLOT_COORDINATES], low);
    slots[SLOT_COORDINATES] = emit_binary(b, OP_MIN, raised, high);
    slots[SLOT_LEVEL] = number_value(b, F32_TYPE, 0);
    return emit(b, OP_TEXTURE_SAMPLE_LEVEL, result, slots, SLOT_COUNT);
}

static Value expand(Builder *b, const Inst *inst, Value *operands) {
    Value first = operands[0];
    switch (inst->op) {
    case OP_SATURATE: return emit_saturate(b, first);
    case OP_SMOOTHSTEP: return expand_smoothstep(b, first, operands[1], operands[2]);
    case OP_REMAINDER: return expand_remainder(b, first, operands[1]);
    case OP_ABS: return expand_abs(b, first);
    case OP_COUNT_LEADING_ZEROS:
    case OP_COUNT_TRAILING_ZEROS: return expand_zero_count(b, inst->op, first);
    case OP_DOT: return expand_dot(b, first, operands[1]);
    case OP_DOT4_I8_PACKED:
    case OP_DOT4_U8_PACKED: return expand_packed_dot(b, operands, inst->type->scalar);
    case OP_PACK_4XI8:
    case OP_PACK_4XU8: return expand_pack(b, first);
    case OP_PACK_4XI8_CLAMP:
        return expand_pack(b, emit_clamp_between(b, first, INT8_MIN, INT8_MAX));
    case OP_PACK_4XU8_CLAMP: return expand_pack(b, emit_with_number(b, OP_MIN, first, UINT8_MAX));
    case OP_UNPACK_4XI8:
    case OP_UNPACK_4XU8: return expand_unpack(b, first, inst->type->scalar);
    case OP_TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE: return expand_clamp_to_edge(b, inst->type, operands);
    default: return emit_inst(b, *inst, operands);
    }
}

static bool is_missing(const Inst *inst, const void *missing) {
    if (!((const bool *)missing)[inst->op]) return false;
    switch (inst->op) {
    case OP_DOT: return is_integer(inst->type->scalar);
    case OP_ABS:
    case OP_REMAINDER: return inst->type->scalar == SCALAR_I32;
    default: return true;
    }
}

void expand_builtins(Module *module, const bool missing[OP_COUNT]) {
    ARRAY_EACH(function, &module->functions) {
        if (!any_inst(&(*function)->code, is_missing, missing)) continue;
        Rewriter rw = rewrite_begin(module, *function);
        while (rewrite_next(&rw)) {
            if (is_missing(rw.inst, missing))
                rewrite_replace(&rw, expand(&rw.out, rw.inst, rw.operands));
            else
                rewrite_keep(&rw);
        }
    }
}
