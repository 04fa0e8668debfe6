// The errors that WGSL raises as soon as certain operands are known, whatever the others are.
#include <inttypes.h>

#include "shader/ir/fold/evaluation.h"
#include "shader/ir/footprints.h"

static const Constant *known(const Evaluation *evaluation, uint32_t index) {
    return evaluation->operation->values[index];
}

static const Type *operand_type(const Evaluation *evaluation, uint32_t index) {
    const Constant *value = known(evaluation, index);
    return value ? value->type : evaluation->operation->types[index];
}

static int64_t known_or(const Evaluation *evaluation, uint32_t index, int64_t otherwise) {
    return known(evaluation, index) ? known(evaluation, index)->integer : otherwise;
}

// Each component of an integer operand.
static void check_range(Evaluation *evaluation, uint32_t index, const char *name, int64_t lowest,
                        int64_t highest) {
    const Constant *operand = known(evaluation, index);
    for (uint32_t i = 0; operand && i < operand->type->count; i++) {
        int64_t value = constant_part(operand, i)->integer;
        if (value >= lowest && value <= highest) continue;
        if (lowest == INT64_MIN)
            fail(evaluation, "%s %" PRId64 " is greater than %" PRId64, name, value, highest);
        else if (highest == INT64_MAX)
            fail(evaluation, "%s %" PRId64 " is negative", name, value);
        else
            fail(evaluation, "%s %" PRId64 " is out of bounds [%" PRId64 ", %" PRId64 "]", name,
                 value, lowest, highest);
    }
}

static void check_index(Evaluation *evaluation) {
    const Type *type = store_type(operand_type(evaluation, 0));
    check_range(evaluation, 1, "index", 0, type->count ? type->count - 1 : INT64_MAX);
}

static void check_divisor(Evaluation *evaluation) {
    const Constant *divisor = known(evaluation, 1);
    if (!divisor || is_float(divisor->type->scalar)) return;
    for (uint32_t i = 0; i < divisor->type->count; i++)
        if (constant_part(divisor, i)->is_zero) fail(evaluation, "integer division by zero");
}

static void check_bit_field(Evaluation *evaluation) {
    uint32_t count = evaluation->operation->count;
    const Constant *offset = known(evaluation, count - 2), *width = known(evaluation, count - 1);
    if (offset && width && offset->integer + width->integer > 32)
        fail(evaluation, "offset %" PRId64 " plus count %" PRId64 " exceeds the bit width, 32",
             offset->integer, width->integer);
}

static void check_clamp(Evaluation *evaluation) {
    if (!known(evaluation, 1) || !known(evaluation, 2)) return;
    Scalar scalar = evaluation->operation->result->scalar;
    Vector low = operand_vector(evaluation, 1), high = operand_vector(evaluation, 2);
    for (uint32_t i = 0; i < low.count; i++)
        if (is_less(scalar, high.at[i], low.at[i]))
            fail(evaluation, "clamp's low bound, %s, is greater than its high bound, %s",
                 spell_number(evaluation, scalar, low.at[i]),
                 spell_number(evaluation, scalar, high.at[i]));
}

static void check_smoothstep(Evaluation *evaluation) {
    if (!known(evaluation, 0) || !known(evaluation, 1)) return;
    Scalar scalar = evaluation->operation->result->scalar;
    Vector from = operand_vector(evaluation, 0), to = operand_vector(evaluation, 1);
    for (uint32_t i = 0; i < from.count; i++)
        if (is_equal(scalar, from.at[i], to.at[i]))
            fail(evaluation, "smoothstep's edges are both %s",
                 spell_number(evaluation, scalar, from.at[i]));
}

static int exponent_bias(Scalar scalar) {
    return scalar == SCALAR_F16 ? 15 : scalar == SCALAR_F32 ? 127 : 1023;
}

// WGSL, "Buffer View Built-in Functions".
static void check_view(Evaluation *evaluation) {
    const Type *view = evaluation->operation->result->element;
    int64_t offset = known_or(evaluation, 1, 0), size = min_view_size(view);
    check_range(evaluation, 1, "offset", 0, INT64_MAX);
    if (offset % view->alignment)
        fail(evaluation, "offset %" PRId64 " is not a multiple of the view's alignment, %u", offset,
             view->alignment);

    if (evaluation->operation->op == OP_BUFFER_ARRAY_VIEW && known(evaluation, 2)) {
        ArrayTail tail = array_tail(view);
        size = known(evaluation, 2)->integer;
        if (size < min_view_size(view))
            fail(evaluation, "size %" PRId64 " is less than the %u bytes that the view needs", size,
                 min_view_size(view));
        else if ((size - tail.offset) % tail.stride)
            fail(evaluation, "size %" PRId64 " ends inside an array element of %u bytes", size,
                 tail.stride);
    }
    uint32_t buffer_size = operand_type(evaluation, 0)->element->count;
    if (buffer_size && offset + size > buffer_size)
        fail(evaluation, "a view of %" PRId64 " bytes at offset %" PRId64 " overruns buffer<%u>",
             size, offset, buffer_size);
}

// The subgroup matrix proposal, "Load/Store functions".
static void check_matrix_access(Evaluation *evaluation) {
    const Operation *operation = evaluation->operation;
    const Type *array = operand_type(evaluation, MATRIX_ARRAY)->element;
    const Type *matrix =
        operation->result ? operation->result : operand_type(evaluation, MATRIX_VALUE);
    MatrixLines lines = matrix_lines(matrix, array, operation->literal);
    uint64_t offset = (uint64_t)known_or(evaluation, MATRIX_OFFSET, 0);
    uint64_t stride = (uint64_t)known_or(evaluation, MATRIX_STRIDE, (int64_t)lines.length);
    if (stride < lines.length)
        fail(evaluation, "a stride of %" PRIu64 " array elements is less than a %s, of %" PRIu64,
             stride, operation->literal ? "column" : "row", lines.length);
    else if (array->count &&
             !range_fits(offset + lines.length, stride * (lines.count - 1), array->count))
        fail(evaluation,
             "a matrix at element %" PRIu64 " with stride %" PRIu64 " overruns an array of %u",
             offset, stride, array->count);
}

void check_operands(Evaluation *evaluation) {
    const Operation *operation = evaluation->operation;
    switch (operation->op) {
    case OP_INDEX: check_index(evaluation); break;
    case OP_DIVIDE:
    case OP_REMAINDER: check_divisor(evaluation); break;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        if (operation->result->scalar != SCALAR_ABSTRACT_INT)
            check_range(evaluation, 1, "shift count", 0, 31);
        break;
    case OP_EXTRACT_BITS:
    case OP_INSERT_BITS: check_bit_field(evaluation); break;
    case OP_CLAMP: check_clamp(evaluation); break;
    case OP_SMOOTHSTEP: check_smoothstep(evaluation); break;
    case OP_LDEXP:
        check_range(evaluation, 1, "exponent", INT64_MIN,
                    exponent_bias(operation->result->scalar) + 1);
        break;
    case OP_BUFFER_VIEW:
    case OP_BUFFER_ARRAY_VIEW: check_view(evaluation); break;
    case OP_SUBGROUP_BROADCAST:
    case OP_SUBGROUP_SHUFFLE: check_range(evaluation, 1, "id", 0, 127); break;
    case OP_SUBGROUP_SHUFFLE_DOWN:
    case OP_SUBGROUP_SHUFFLE_UP: check_range(evaluation, 1, "delta", 0, 127); break;
    case OP_SUBGROUP_SHUFFLE_XOR: check_range(evaluation, 1, "mask", 0, 127); break;
    case OP_QUAD_BROADCAST: check_range(evaluation, 1, "id", 0, 3); break;
    case OP_SUBGROUP_MATRIX_LOAD:
    case OP_SUBGROUP_MATRIX_STORE: check_matrix_access(evaluation); break;
    default:
        if (!op_has(operation->op, IS_TEXTURE)) break;
        check_range(evaluation, SLOT_COMPONENT, "component", 0, 3);
        check_range(evaluation, SLOT_OFFSET, "offset", -8, 7);
    }
}

bool check_known_operands(const Folder *folder, const Operation *operation) {
    Evaluation evaluation = {folder, operation};
    check_operands(&evaluation);
    return !evaluation.failed;
}
