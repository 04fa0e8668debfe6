// The builtins that count, move, pack and reinterpret bits.
#include <math.h>

#include "base/number.h"
#include "shader/ir/fold/evaluation.h"

static uint32_t word(Number number) { return (uint32_t)number.integer; }
static uint64_t low_bits(int64_t count) { return (UINT64_C(1) << count) - 1; }

// `count` is at most 32.
static int64_t bit_field(uint64_t bits, int64_t offset, int64_t count, bool is_signed) {
    int64_t field = (int64_t)(bits >> offset & low_bits(count));
    return is_signed && count && field >> (count - 1) ? field - (INT64_C(1) << count) : field;
}

// ---- Counting and moving

Number fold_leading_zeros(Evaluation *evaluation, const Number *x) {
    (void)evaluation;
    return integer_number(word(x[0]) ? __builtin_clz(word(x[0])) : 32);
}

Number fold_trailing_zeros(Evaluation *evaluation, const Number *x) {
    (void)evaluation;
    return integer_number(word(x[0]) ? __builtin_ctz(word(x[0])) : 32);
}

Number fold_one_bits(Evaluation *evaluation, const Number *x) {
    (void)evaluation;
    return integer_number(__builtin_popcount(word(x[0])));
}

Number fold_leading_bit(Evaluation *evaluation, const Number *x) {
    Number unlike_sign = integer_number(x[0].integer < 0 ? ~x[0].integer : x[0].integer);
    return integer_number(31 - fold_leading_zeros(evaluation, &unlike_sign).integer);
}

Number fold_trailing_bit(Evaluation *evaluation, const Number *x) {
    return word(x[0]) ? fold_trailing_zeros(evaluation, x) : integer_number(-1);
}

Number fold_reverse_bits(Evaluation *evaluation, const Number *x) {
    (void)evaluation;
    uint32_t reversed = 0;
    for (uint32_t bit = 0; bit < 32; bit++) reversed = reversed << 1 | (word(x[0]) >> bit & 1);
    return integer_number(reversed);
}

Number fold_extract_bits(Evaluation *evaluation, const Number *x) {
    bool is_signed = evaluation->scalar == SCALAR_I32;
    return integer_number(bit_field(word(x[0]), x[1].integer, x[2].integer, is_signed));
}

Number fold_insert_bits(Evaluation *evaluation, const Number *x) {
    (void)evaluation;
    uint64_t mask = low_bits(x[3].integer) << x[2].integer;
    uint64_t inserted = (uint64_t)word(x[1]) << x[2].integer;
    return integer_number((int64_t)((word(x[0]) & ~mask) | (inserted & mask)));
}

// ---- Packing

static uint32_t field_width(uint32_t count) { return count == 2 ? 16 : 8; }

static uint64_t join_fields(Vector fields, uint32_t width) {
    uint64_t bits = 0;
    for (uint32_t i = 0; i < fields.count; i++)
        bits |= ((uint64_t)fields.at[i].integer & low_bits(width)) << i * width;
    return bits;
}

static Vector split_fields(uint64_t bits, uint32_t count, uint32_t width, bool is_signed) {
    Vector fields = {.count = count};
    for (uint32_t i = 0; i < count; i++)
        fields.at[i].integer = bit_field(bits, (int64_t)i * width, width, is_signed);
    return fields;
}

static const Constant *pack(const Evaluation *evaluation, Vector fields) {
    Number packed = integer_number((int64_t)join_fields(fields, field_width(fields.count)));
    return make_result(evaluation, &packed);
}

static Vector unpack(const Evaluation *evaluation, uint32_t operand, uint32_t count,
                     bool is_signed) {
    uint64_t bits = (uint64_t)evaluation->operation->values[operand]->integer;
    return split_fields(bits, count, field_width(count), is_signed);
}

// The field that stands for 1.0.
static double full_scale(uint32_t count, bool is_signed) {
    return (double)low_bits(field_width(count) - is_signed);
}

static const Constant *pack_normalised(const Evaluation *evaluation, bool is_signed) {
    Vector fields = operand_vector(evaluation, 0);
    for (uint32_t i = 0; i < fields.count; i++) {
        double clamped = fmin(1, fmax(is_signed ? -1 : 0, fields.at[i].real));
        fields.at[i].integer = (int64_t)floor(0.5 + full_scale(fields.count, is_signed) * clamped);
    }
    return pack(evaluation, fields);
}

static const Constant *unpack_normalised(const Evaluation *evaluation, bool is_signed) {
    Vector fields = unpack(evaluation, 0, evaluation->operation->result->count, is_signed);
    for (uint32_t i = 0; i < fields.count; i++)
        fields.at[i].real =
            fmax((double)fields.at[i].integer / full_scale(fields.count, is_signed), -1);
    return make_result(evaluation, fields.at);
}

const Constant *fold_pack_snorm(Evaluation *evaluation) {
    return pack_normalised(evaluation, true);
}

const Constant *fold_pack_unorm(Evaluation *evaluation) {
    return pack_normalised(evaluation, false);
}

const Constant *fold_unpack_snorm(Evaluation *evaluation) {
    return unpack_normalised(evaluation, true);
}

const Constant *fold_unpack_unorm(Evaluation *evaluation) {
    return unpack_normalised(evaluation, false);
}

const Constant *fold_pack_bytes(Evaluation *evaluation) {
    return pack(evaluation, operand_vector(evaluation, 0));
}

const Constant *fold_pack_clamped_bytes(Evaluation *evaluation) {
    Vector fields = operand_vector(evaluation, 0);
    int64_t lowest = evaluation->scalar == SCALAR_I32 ? INT8_MIN : 0, highest = lowest + UINT8_MAX;
    for (uint32_t i = 0; i < fields.count; i++)
        fields.at[i].integer = MIN(MAX(fields.at[i].integer, lowest), highest);
    return pack(evaluation, fields);
}

const Constant *fold_unpack_bytes(Evaluation *evaluation) {
    Vector bytes = unpack(evaluation, 0, 4, evaluation->operation->result->scalar == SCALAR_I32);
    return make_result(evaluation, bytes.at);
}

const Constant *fold_dot_packed(Evaluation *evaluation) {
    bool is_signed = evaluation->operation->result == I32_TYPE;
    Vector a = unpack(evaluation, 0, 4, is_signed), b = unpack(evaluation, 1, 4, is_signed);
    Number total = {0};
    for (uint32_t i = 0; i < 4; i++) total.integer += a.at[i].integer * b.at[i].integer;
    return make_result(evaluation, &total);
}

// ---- Floats as bits

typedef union {
    float real;
    uint32_t bits;
} Single;

static Vector encode(Vector vector, Scalar scalar) {
    for (Number *at = vector.at; at < vector.at + vector.count; at++) {
        if (scalar == SCALAR_F32) at->integer = (Single){.real = (float)at->real}.bits;
        if (scalar == SCALAR_F16) at->integer = half_from_double(at->real);
    }
    return vector;
}

static const Constant *decode(Evaluation *evaluation, Vector fields, Scalar scalar) {
    evaluation->scalar = scalar;
    for (Number *at = fields.at; at < fields.at + fields.count; at++) {
        if (scalar == SCALAR_F32) *at = rounded(evaluation, (Single){.bits = word(*at)}.real);
        if (scalar == SCALAR_F16) *at = rounded(evaluation, half_to_double((uint16_t)word(*at)));
    }
    return make_result(evaluation, fields.at);
}

const Constant *fold_pack_halves(Evaluation *evaluation) {
    Vector halves = operand_vector(evaluation, 0);
    for (uint32_t i = 0; i < halves.count; i++)
        halves.at[i] = converted(evaluation, halves.at[i], SCALAR_F32, SCALAR_F16);
    return pack(evaluation, encode(halves, SCALAR_F16));
}

const Constant *fold_unpack_halves(Evaluation *evaluation) {
    return decode(evaluation, unpack(evaluation, 0, 2, false), SCALAR_F16);
}

// An abstract integer is cast to u32 as it is. WGSL wants it to fit a u32, but shaders in use also
// cast negative ones, which browsers accept.
static Vector as_words(Evaluation *evaluation, Vector integers) {
    for (Number *at = integers.at; at < integers.at + integers.count; at++)
        *at = converted(evaluation, *at, SCALAR_ABSTRACT_INT,
                        at->integer < 0 ? SCALAR_I32 : SCALAR_U32);
    return integers;
}

const Constant *fold_bitcast(Evaluation *evaluation) {
    const Type *from = evaluation->operation->values[0]->type, *to = evaluation->operation->result;
    Vector fields = encode(operand_vector(evaluation, 0), from->scalar);
    if (from->scalar == SCALAR_ABSTRACT_INT) fields = as_words(evaluation, fields);
    if (from->count != to->count)
        fields =
            split_fields(join_fields(fields, 8 * from->stride), to->count, 8 * to->stride, false);
    return decode(evaluation, fields, to->scalar);
}
