// Subgroup operations and cooperative matrices.
#include "shader/read_spirv/reader.h"

// WGSL moves only numbers between invocations.
static Value apply_to_any(Reader *r, Op op, Value value, Value lane) {
    Scalar scalar = type_of_value(r, value)->scalar;
    Value arguments[] = {scalar == SCALAR_BOOL ? convert(r, value, SCALAR_U32) : value, lane};
    return convert(r, apply(r, op, arguments, has_value(lane) ? 2 : 1), scalar);
}

static Value all_equal(Reader *r, Value value) {
    Value first = apply_to_any(r, OP_SUBGROUP_BROADCAST_FIRST, value, NO_VALUE);
    return APPLY(r, OP_SUBGROUP_ALL, APPLY(r, OP_ALL, APPLY(r, OP_EQUAL, value, first)));
}

static Value swap_in_quad(Reader *r) {
    static const Op swaps[] = {[SPIRV_SWAP_X] = OP_QUAD_SWAP_X,
                               [SPIRV_SWAP_Y] = OP_QUAD_SWAP_Y,
                               [SPIRV_SWAP_DIAGONAL] = OP_QUAD_SWAP_DIAGONAL};
    uint32_t direction = constant_integer_of(r, operand(r, 2));
    if (direction >= COUNT_OF(swaps)) malformed(r, "there is no direction %u", direction);
    return apply_to_any(r, swaps[direction], value_operand(r, 1), NO_VALUE);
}

static Value ballot_bit(Reader *r) {
    Value ballot = cast_to(r, value_operand(r, 1), type_vector(SCALAR_U32, 4));
    Value lane = cast_to(r, value_operand(r, 2), U32_TYPE);
    Value word = index_into(r, ballot, APPLY(r, OP_SHIFT_RIGHT, lane, u32_value(&r->b, 5)));
    Value bit = APPLY(r, OP_AND, lane, u32_value(&r->b, 31));
    return convert(r, APPLY(r, OP_EXTRACT_BITS, word, bit, u32_value(&r->b, 1)), SCALAR_BOOL);
}

static Value count_ballot(Reader *r) {
    if (operand(r, 1) != SpvGroupOperationReduce)
        unsupported(r, "WGSL can count only the whole of a ballot");
    Value counts = APPLY(r, OP_COUNT_ONE_BITS, value_operand(r, 2));
    return APPLY(r, OP_DOT, counts, number_like(r, counts, 1));
}

static Value reduce(Reader *r) {
    uint32_t opcode = r->now.opcode, operation = operand(r, 1);
    if (opcode >= SpvOpGroupNonUniformLogicalAnd)
        opcode -= SpvOpGroupNonUniformLogicalAnd - SpvOpGroupNonUniformBitwiseAnd;
    Op op = operation <= SpvGroupOperationExclusiveScan
                ? find_op(r, OPCODE_GROUP, opcode, operation)
                : OP_NONE;
    if (!op) unsupported(r, "WGSL has no such scan or clustered reduction");
    return opcode == r->now.opcode ? apply_opcode(r, op, opcode, 2)
                                   : apply_to_any(r, op, value_operand(r, 2), NO_VALUE);
}

static Value translate(Reader *r) {
    uint32_t opcode = r->now.opcode;
    if (opcode >= SpvOpGroupNonUniformIAdd && opcode <= SpvOpGroupNonUniformLogicalXor)
        return reduce(r);
    switch (opcode) {
    case SpvOpGroupNonUniformAllEqual: return all_equal(r, value_operand(r, 1));
    case SpvOpGroupNonUniformQuadSwap: return swap_in_quad(r);
    case SpvOpGroupNonUniformBallotBitExtract: return ballot_bit(r);
    case SpvOpGroupNonUniformBallotBitCount: return count_ballot(r);
    default: break;
    }
    Op op = find_op(r, OPCODE_CORE, opcode, 0);
    if (!op) unsupported_instruction(r);
    if (op == OP_SUBGROUP_ELECT) return apply(r, op, NULL, 0);
    Value value = value_operand(r, 1);
    if (op == OP_SUBGROUP_ALL || op == OP_SUBGROUP_ANY || op == OP_SUBGROUP_BALLOT)
        return APPLY(r, op, value);
    Value lane = r->now.count > 2 ? cast(r, value_operand(r, 2), SCALAR_U32) : NO_VALUE;
    if (op == OP_SUBGROUP_BROADCAST && !constant_of(r->module, lane)) op = OP_SUBGROUP_SHUFFLE;
    return apply_to_any(r, op, value, lane);
}

bool read_subgroup_operation(Reader *r) {
    if (r->now.opcode < SpvOpGroupNonUniformElect || r->now.opcode > SpvOpGroupNonUniformQuadSwap)
        return false;
    if (constant_integer_of(r, operand(r, 0)) != SpvScopeSubgroup)
        malformed(r, "its scope is not the subgroup");
    // SPIR-V defines these for whichever invocations are active.
    r->module->extensions |= ALBA_EXTENSION_SUBGROUPS;
    r->module->relaxed_rules |= RULE_SUBGROUP_UNIFORMITY;
    define(r, translate(r));
    return true;
}

// ---- Cooperative matrices

static bool is_byte(const Type *type) {
    return type && type->kind == TYPE_SCALAR && type->size == 1;
}

static Scalar widened(Scalar byte) { return byte == SCALAR_I8 ? SCALAR_I32 : SCALAR_U32; }

bool define_byte(Reader *r) {
    const Type *type = type_with_id(r, r->now.type)->value;
    if (!is_byte(type)) return false;
    Value word =
        r->now.opcode == SpvOpConstant ? u32_value(&r->b, operand(r, 0)) : value_operand(r, 0);
    word = cast_to(r, word, type_scalar(widened(type->scalar)));
    Value byte = APPLY(r, OP_EXTRACT_BITS, word, u32_value(&r->b, 0), u32_value(&r->b, 8));
    define_entity(r, ENTITY_BYTE)->value = byte;
    return true;
}

Value component_operand(Reader *r, const Type *matrix, uint32_t index) {
    if (!is_byte(matrix->element)) return cast_to(r, value_operand(r, index), matrix->element);
    Value byte = entity_of_kind(r, operand(r, index), ENTITY_BYTE)->value;
    return cast_to(r, byte, type_scalar(widened(matrix->scalar)));
}

// SPIR-V points at the first element, where WGSL has the array and an offset.
static Value access_matrix(Reader *r, Value stored) {
    const Entity *pointer = pointer_of(r, operand(r, 0));
    if (!pointer->path_length) malformed(r, "it needs a pointer to an element of an array");
    Place array = follow_path(r, pointer, pointer->path_length - 1);
    if (array.shape->padded) unsupported(r, "WGSL needs an array without gaps");

    bool stores = has_value(stored);
    uint32_t layout = constant_integer_of(r, operand(r, 1 + stores));
    if (layout > SpvCooperativeMatrixLayoutColumnMajorKHR)
        unsupported(r, "WGSL has only row-major and column-major matrices");
    Value arguments[4] = {array.pointer,
                          cast(r, value_of(r, pointer->path[pointer->path_length - 1]), SCALAR_U32),
                          stored};
    arguments[2 + stores] = cast(r, value_operand(r, 2 + stores), SCALAR_U32);
    Call call = {.op = stores ? OP_SUBGROUP_MATRIX_STORE : OP_SUBGROUP_MATRIX_LOAD,
                 .count = 3 + stores,
                 .template_type = stores ? NULL : result_type(r),
                 .has_majorness = true};
    return apply_call(r, call, layout, arguments);
}

static Value multiply_matrices(Reader *r) {
    Value arguments[] = {value_operand(r, 0), value_operand(r, 1), value_operand(r, 2)};
    uint32_t signs = 0;
    for (uint32_t i = 0; i < 4; i++)
        signs |= (variant_of(type_of_value(r, arguments[MIN(i, 2)])->scalar) == FOR_SIGNED) << i;
    if (signs != (r->now.count > 3 ? operand(r, 3) : 0))
        unsupported(r, "WGSL's matrices are signed by their type, and do not saturate");
    return apply(r, OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE, arguments, 3);
}

// The scalar that a matrix was filled with.
static Value fill_of(Reader *r, Value matrix) {
    const Constant *constant = constant_of(r->module, matrix);
    if (constant && is_byte(constant->parts[0]->type))
        return constant_value(constant_integer(r->module, widened(constant->type->scalar),
                                               constant->parts[0]->integer));
    if (constant) return constant_value(constant->parts[0]);
    const Value *fill = made_by(r, matrix, OP_CONSTRUCT);
    if (!fill)
        unsupported(r, "WGSL can add only a scalar to a cooperative matrix, or subtract one");
    return *fill;
}

static Op scalar_op(uint32_t opcode) {
    switch (opcode) {
    case SpvOpFAdd:
    case SpvOpIAdd: return OP_SUBGROUP_MATRIX_SCALAR_ADD;
    case SpvOpFSub:
    case SpvOpISub: return OP_SUBGROUP_MATRIX_SCALAR_SUBTRACT;
    case SpvOpMatrixTimesScalar: return OP_SUBGROUP_MATRIX_SCALAR_MULTIPLY;
    default: return OP_NONE;
    }
}

bool read_matrix_operation(Reader *r) {
    switch (r->now.opcode) {
    case SpvOpCooperativeMatrixLoadKHR: define(r, access_matrix(r, NO_VALUE)); return true;
    case SpvOpCooperativeMatrixStoreKHR: access_matrix(r, value_operand(r, 1)); return true;
    case SpvOpCooperativeMatrixMulAddKHR: define(r, multiply_matrices(r)); return true;
    case SpvOpSConvert:
    case SpvOpUConvert: return define_byte(r);
    default: break;
    }
    Op op = scalar_op(r->now.opcode);
    if (!op || result_type(r)->kind != TYPE_SUBGROUP_MATRIX) return false;
    const Type *type = result_type(r);
    Value scalar = op == OP_SUBGROUP_MATRIX_SCALAR_MULTIPLY
                       ? component_operand(r, type, 1)
                       : fill_of(r, cast_to(r, value_operand(r, 1), type));
    define(r, APPLY(r, op, value_operand(r, 0), scalar));
    return true;
}
