// The instructions of GLSL.std.450. Nearly all are a builtin of WGSL under another name.
#include "shader/read_spirv/reader.h"

enum { FIRST_ARGUMENT = 2 };

// The determinant of what is left without one column and one row.
static Value minor_of(Reader *r, const Value *columns, uint32_t size, uint32_t column,
                      uint32_t row) {
    uint32_t rows = 0, count = 0;
    Value kept[3] = {0};
    for (uint32_t i = 0; i < size - 1; i++) rows |= (i + (i >= row)) << 2 * i;
    for (uint32_t i = 0; i < size; i++)
        if (i != column) kept[count++] = swizzle(r, columns[i], rows, size - 1);
    if (count == 1) return kept[0];
    const Type *type = type_matrix(type_of_value(r, kept[0])->scalar, count, count);
    return APPLY(r, OP_DETERMINANT, construct(r, type, kept, count));
}

// The transposed cofactors, over the determinant.
static Value inverse_of(Reader *r, Value matrix) {
    Value determinant = APPLY(r, OP_DETERMINANT, matrix), columns[4] = {0}, result[4];
    const Type *type = type_of_value(r, matrix);
    uint32_t size = type->count;
    for (uint32_t i = 0; i < size; i++) columns[i] = emit_part(&r->b, matrix, i);
    for (uint32_t column = 0; column < size; column++) {
        Value cofactors[4];
        for (uint32_t row = 0; row < size; row++) {
            Value minor = minor_of(r, columns, size, row, column);
            cofactors[row] = (row + column) % 2 ? APPLY(r, OP_NEGATE, minor) : minor;
        }
        result[column] = construct(r, type->element, cofactors, size);
    }
    Value scale = APPLY(r, OP_DIVIDE, number_like(r, determinant, 1), determinant);
    return APPLY(r, OP_MULTIPLY, construct(r, type, result, size), scale);
}

// Each of Modf and Frexp has a form that gives a pair, and one that stores the second half.
static void read_split(Reader *r, Op op, bool gives_pair) {
    Value halves = APPLY(r, op, value_operand(r, FIRST_ARGUMENT));
    Value first = emit_part(&r->b, halves, 0), second = emit_part(&r->b, halves, 1);
    if (gives_pair) {
        define_pair(r, first, second);
        return;
    }
    store_through(r, operand(r, FIRST_ARGUMENT + 1), second);
    define(r, first);
}

// These differ from the writer's choice only where WGSL leaves the result open.
static uint32_t usual_twin(uint32_t instruction) {
    switch (instruction) {
    case GLSLstd450Round: return GLSLstd450RoundEven;
    case GLSLstd450FClamp: return GLSLstd450NClamp;
    case GLSLstd450NMin: return GLSLstd450FMin;
    case GLSLstd450NMax: return GLSLstd450FMax;
    default: return instruction;
    }
}

// WGSL has these for vectors only.
static Value apply_to_scalars(Reader *r, Op op) {
    Value arguments[3];
    uint32_t count = MIN(r->now.count - FIRST_ARGUMENT, COUNT_OF(arguments));
    for (uint32_t i = 0; i < count; i++) {
        Value value = cast_to(r, value_operand(r, FIRST_ARGUMENT + i), result_type(r));
        const Type *pair = type_vector(type_of_value(r, value)->scalar, 2);
        bool is_ratio = op == OP_REFRACT && i == 2;
        arguments[i] =
            is_ratio ? value : construct(r, pair, (Value[]){value, number_like(r, value, 0)}, 2);
    }
    return swizzle(r, apply(r, op, arguments, count), 0, 1);
}

void read_extended_instruction(Reader *r) {
    entity_of_kind(r, operand(r, 0), ENTITY_GLSL_IMPORT);
    uint32_t instruction = usual_twin(operand(r, 1));
    operand(r, FIRST_ARGUMENT);
    switch (instruction) {
    case GLSLstd450Modf:
    case GLSLstd450ModfStruct: read_split(r, OP_MODF, instruction == GLSLstd450ModfStruct); return;
    case GLSLstd450Frexp:
    case GLSLstd450FrexpStruct:
        read_split(r, OP_FREXP, instruction == GLSLstd450FrexpStruct);
        return;
    case GLSLstd450MatrixInverse:
        define(r, inverse_of(r, value_operand(r, FIRST_ARGUMENT)));
        return;
    case GLSLstd450InterpolateAtCentroid:
    case GLSLstd450InterpolateAtSample:
    case GLSLstd450InterpolateAtOffset:
        unsupported(r, "WGSL has no InterpolateAtCentroid, AtSample or AtOffset");
    default: break;
    }
    Op op = find_op(r, OPCODE_GLSL, instruction, 0);
    if (!op) unsupported(r, "WGSL has nothing like instruction %u of GLSL.std.450", instruction);
    bool needs_vectors =
        op == OP_NORMALIZE || op == OP_FACE_FORWARD || op == OP_REFLECT || op == OP_REFRACT;
    define(r, needs_vectors && result_type(r)->kind == TYPE_SCALAR
                  ? apply_to_scalars(r, op)
                  : apply_opcode(r, op, instruction, FIRST_ARGUMENT));
}
