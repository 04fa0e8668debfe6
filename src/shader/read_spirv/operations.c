// Arithmetic, comparisons and conversions. Most opcodes are a row of the writer's table read
// backwards; the rest are spelled out here. In SPIR-V the opcode says whether integers are signed,
// and in WGSL their type does, so operands are cast on the way in and the result on the way out.
#include "shader/read_spirv/reader.h"

static uint64_t opcode_key(OpcodeKind kind, uint32_t opcode, uint32_t group_operation) {
    return (uint64_t)opcode << 32 | group_operation << 2 | kind;
}

// Where two operations share an opcode, the earlier one is meant.
void index_opcodes(Reader *r) {
    for (uint32_t op = OP_COUNT - 1; op > OP_NONE; op--) {
        const Opcodes *row = &spirv_opcodes[op];
        if (op_has(op, IS_TEXTURE | IS_MATRIX)) continue;
        for (int variant = 0; variant < VARIANT_COUNT; variant++)
            if (row->codes[variant])
                map_put(r->arena, &r->opcodes,
                        opcode_key(row->kind, row->codes[variant], row->group_operation), op);
    }
}

Op find_op(const Reader *r, OpcodeKind kind, uint32_t opcode, uint32_t group_operation) {
    return map_get(&r->opcodes, opcode_key(kind, opcode, group_operation));
}

Scalar scalar_for(Reader *r, Op op, uint32_t opcode, Scalar given) {
    if (spirv_opcode(op, given) == opcode) return given;
    Scalar other = given == SCALAR_I32 ? SCALAR_U32 : SCALAR_I32;
    if (!is_integer(given) || spirv_opcode(op, other) != opcode)
        malformed(r, "its operands have the wrong type");
    return other;
}

static Scalar operand_scalar(Op op, uint32_t index, Scalar scalar) {
    switch (op) {
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_EXTRACT_BITS: return index >= 1 ? SCALAR_U32 : scalar;
    case OP_INSERT_BITS: return index >= 2 ? SCALAR_U32 : scalar;
    case OP_LDEXP: return SCALAR_I32;
    case OP_UNPACK_4X8_SNORM:
    case OP_UNPACK_4X8_UNORM:
    case OP_UNPACK_2X16_SNORM:
    case OP_UNPACK_2X16_UNORM:
    case OP_UNPACK_2X16_FLOAT: return SCALAR_U32;
    default: return scalar;
    }
}

// An opcode that is blind to signs can work on a value from before its cast.
static Value before_cast(Reader *r, Value value) {
    const Value *source = made_by(r, value, OP_CONVERT);
    bool is_cast = source && is_integer(type_of_value(r, *source)->scalar) &&
                   is_integer(type_of_value(r, value)->scalar);
    return is_cast ? *source : value;
}

Value apply_opcode(Reader *r, Op op, uint32_t opcode, uint32_t first) {
    Value arguments[4] = {before_cast(r, value_operand(r, first))};
    uint32_t count = r->now.count - first;
    if (count > COUNT_OF(arguments)) malformed(r, "it has too many operands");
    Scalar scalar = scalar_for(r, op, opcode, type_of_value(r, arguments[0])->scalar);
    for (uint32_t i = 0; i < count; i++) {
        Value value = i ? value_operand(r, first + i) : arguments[0];
        arguments[i] = cast(r, value, operand_scalar(op, i, scalar));
    }
    return apply(r, op, arguments, count);
}

static Value apply_as(Reader *r, uint32_t opcode) {
    return apply_opcode(r, find_op(r, OPCODE_CORE, opcode, 0), opcode, 0);
}

static Value operand_as(Reader *r, uint32_t index, Scalar scalar) {
    Value value = cast(r, value_operand(r, index), scalar);
    const Type *type = type_of_value(r, value);
    if (!is_scalar_or_vector(type) || variant_of(type->scalar) != variant_of(scalar))
        malformed(r, "operand %u has the wrong type", index + 1);
    return value;
}

// ---- Floats

static Value with_number(Reader *r, Op op, Value left, double right) {
    return APPLY(r, op, left, number_like(r, left, right));
}

// The bits without the sign. WGSL may assume that no value is a NaN, but not that bits are not.
static Value compare_with_infinity(Reader *r, Op op) {
    enum { INFINITY_BITS = 0x7F800000 };
    Value single = convert(r, operand_as(r, 0, SCALAR_F32), SCALAR_F32);
    Value bits = bitcast(r, single, type_vector(SCALAR_U32, type_of_value(r, single)->count));
    return with_number(r, op, with_number(r, OP_AND, bits, INT32_MAX), INFINITY_BITS);
}

static Value ordered_not_equal(Reader *r) {
    return APPLY(r, OP_OR, apply_as(r, SpvOpFOrdLessThan), apply_as(r, SpvOpFOrdGreaterThan));
}

static Value float_modulo(Reader *r) {
    Value x = operand_as(r, 0, SCALAR_F32), y = operand_as(r, 1, SCALAR_F32);
    Value quotient = APPLY(r, OP_FLOOR, APPLY(r, OP_DIVIDE, x, y));
    return APPLY(r, OP_SUBTRACT, x, APPLY(r, OP_MULTIPLY, y, quotient));
}

static Value outer_product(Reader *r) {
    const Type *type = result_type(r);
    Value left = operand_as(r, 0, SCALAR_F32), right = operand_as(r, 1, SCALAR_F32), columns[4];
    if (type->kind != TYPE_MATRIX || type_of_value(r, right)->count != type->count)
        malformed(r, "its operands do not make %s", type_name(r->arena, type));
    for (uint32_t i = 0; i < type->count; i++)
        columns[i] =
            cast_to(r, APPLY(r, OP_MULTIPLY, left, swizzle(r, right, i, 1)), type->element);
    return construct(r, type, columns, type->count);
}

// ---- Integers

// The result has the divisor's sign, where WGSL's `%` has the dividend's.
static Value signed_modulo(Reader *r) {
    Value remainder = apply_as(r, SpvOpSRem), divisor = operand_as(r, 1, SCALAR_I32);
    Value differs = with_number(r, OP_LESS, APPLY(r, OP_XOR, remainder, divisor), 0);
    Value wrong = APPLY(r, OP_AND, differs, with_number(r, OP_NOT_EQUAL, remainder, 0));
    return APPLY(r, OP_SELECT, remainder, APPLY(r, OP_ADD, remainder, divisor), wrong);
}

void define_pair(Reader *r, Value first, Value second) {
    const Type *type = result_type(r);
    if (type->kind != TYPE_STRUCT || type->count != 2) malformed(r, "its result is not a pair");
    Value parts[] = {cast_to(r, first, type_part(type, 0)), cast_to(r, second, type_part(type, 1))};
    define(r, construct(r, type, parts, 2));
}

static void read_with_carry(Reader *r, Op op) {
    Value a = operand_as(r, 0, SCALAR_U32), b = operand_as(r, 1, SCALAR_U32);
    Value result = APPLY(r, op, a, b);
    Value carries = op == OP_ADD ? APPLY(r, OP_LESS, result, a) : APPLY(r, OP_LESS, a, b);
    define_pair(r, result, convert(r, carries, SCALAR_U32));
}

// Long multiplication by 16-bit halves, in an order in which no sum overflows.
static Value high_product(Reader *r, Value a, Value b) {
    Value a_low = with_number(r, OP_AND, a, UINT16_MAX),
          a_high = with_number(r, OP_SHIFT_RIGHT, a, 16);
    Value b_low = with_number(r, OP_AND, b, UINT16_MAX),
          b_high = with_number(r, OP_SHIFT_RIGHT, b, 16);
    Value carry = with_number(r, OP_SHIFT_RIGHT, APPLY(r, OP_MULTIPLY, a_low, b_low), 16);
    Value first = APPLY(r, OP_ADD, APPLY(r, OP_MULTIPLY, a_high, b_low), carry);
    Value second = APPLY(r, OP_ADD, APPLY(r, OP_MULTIPLY, a_low, b_high),
                         with_number(r, OP_AND, first, UINT16_MAX));
    Value carries = APPLY(r, OP_ADD, with_number(r, OP_SHIFT_RIGHT, first, 16),
                          with_number(r, OP_SHIFT_RIGHT, second, 16));
    return APPLY(r, OP_ADD, APPLY(r, OP_MULTIPLY, a_high, b_high), carries);
}

// Read as unsigned, a negative factor is 2^32 too large, which adds the other to the high word.
static void read_wide_product(Reader *r, bool is_signed) {
    Value factors[] = {operand_as(r, 0, SCALAR_U32), operand_as(r, 1, SCALAR_U32)};
    Value high = high_product(r, factors[0], factors[1]);
    for (int i = 0; i < 2 && is_signed; i++) {
        Value sign = with_number(r, OP_SHIFT_RIGHT, factors[i], 31);
        high = APPLY(r, OP_SUBTRACT, high, APPLY(r, OP_MULTIPLY, sign, factors[!i]));
    }
    define_pair(r, APPLY(r, OP_MULTIPLY, factors[0], factors[1]), high);
}

static Value integer_dot(Reader *r, Scalar scalar, Op packed_op) {
    bool is_packed = r->now.count > 2;
    if (is_packed) scalar = SCALAR_U32;
    return APPLY(r, is_packed ? packed_op : OP_DOT, operand_as(r, 0, scalar),
                 operand_as(r, 1, scalar));
}

// `to` is SCALAR_NONE for the result's own float type.
static Value conversion(Reader *r, Scalar from, Scalar to) {
    const Type *type = result_type(r);
    if (!to && !is_float(type->scalar)) malformed(r, "its result is not a float");
    return convert(r, operand_as(r, 0, from), to ? to : type->scalar);
}

static Value translate(Reader *r) {
    uint32_t opcode = r->now.opcode;
    switch (opcode) {
    case SpvOpVectorTimesScalar:
    case SpvOpMatrixTimesScalar:
    case SpvOpVectorTimesMatrix:
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix: return apply_as(r, SpvOpFMul);
    case SpvOpOuterProduct: return outer_product(r);
    case SpvOpFMod: return float_modulo(r);
    case SpvOpSMod: return signed_modulo(r);
    case SpvOpSDot: return integer_dot(r, SCALAR_I32, OP_DOT4_I8_PACKED);
    case SpvOpUDot: return integer_dot(r, SCALAR_U32, OP_DOT4_U8_PACKED);

    case SpvOpIsNan: return compare_with_infinity(r, OP_GREATER);
    case SpvOpIsInf: return compare_with_infinity(r, OP_EQUAL);
    case SpvOpFOrdNotEqual: return ordered_not_equal(r);
    case SpvOpFUnordEqual: return APPLY(r, OP_NOT, ordered_not_equal(r));
    case SpvOpFUnordLessThan: return APPLY(r, OP_NOT, apply_as(r, SpvOpFOrdGreaterThanEqual));
    case SpvOpFUnordLessThanEqual: return APPLY(r, OP_NOT, apply_as(r, SpvOpFOrdGreaterThan));
    case SpvOpFUnordGreaterThan: return APPLY(r, OP_NOT, apply_as(r, SpvOpFOrdLessThanEqual));
    case SpvOpFUnordGreaterThanEqual: return APPLY(r, OP_NOT, apply_as(r, SpvOpFOrdLessThan));

    case SpvOpConvertFToS: return conversion(r, SCALAR_F32, SCALAR_I32);
    case SpvOpConvertFToU: return conversion(r, SCALAR_F32, SCALAR_U32);
    case SpvOpConvertSToF: return conversion(r, SCALAR_I32, SCALAR_NONE);
    case SpvOpConvertUToF: return conversion(r, SCALAR_U32, SCALAR_NONE);
    case SpvOpFConvert: return conversion(r, SCALAR_F32, SCALAR_NONE);
    case SpvOpBitcast: {
        const Type *type = result_type(r);
        return bitcast(r, value_operand(r, 0), type);
    }
    default: {
        Op op = find_op(r, OPCODE_CORE, opcode, 0);
        return op && !op_has(op, IS_ATOMIC | IS_SUBGROUP) ? apply_opcode(r, op, opcode, 0)
                                                          : NO_VALUE;
    }
    }
}

bool read_operation(Reader *r) {
    switch (r->now.opcode) {
    case SpvOpIAddCarry: read_with_carry(r, OP_ADD); return true;
    case SpvOpISubBorrow: read_with_carry(r, OP_SUBTRACT); return true;
    case SpvOpUMulExtended: read_wide_product(r, false); return true;
    case SpvOpSMulExtended: read_wide_product(r, true); return true;
    default: break;
    }
    Value value = translate(r);
    if (has_value(value)) define(r, value);
    return has_value(value);
}
