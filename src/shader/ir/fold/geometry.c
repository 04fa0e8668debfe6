// Products of vectors and matrices, and the builtins made from them. Each follows its formula in
// WGSL step by step, since an intermediate result that overflows is an error too.
#include <math.h>

#include "shader/ir/fold/evaluation.h"

static const Number one = {.real = 1};

static Number dot(Evaluation *evaluation, Vector a, Vector b) {
    Number total = product(evaluation, a.at[0], b.at[0]);
    for (uint32_t i = 1; i < a.count; i++)
        total = sum(evaluation, total, product(evaluation, a.at[i], b.at[i]));
    return total;
}

static Vector scale(Evaluation *evaluation, Number factor, Vector a) {
    for (uint32_t i = 0; i < a.count; i++) a.at[i] = product(evaluation, factor, a.at[i]);
    return a;
}

static Vector subtract(Evaluation *evaluation, Vector a, Vector b) {
    for (uint32_t i = 0; i < a.count; i++) a.at[i] = difference(evaluation, a.at[i], b.at[i]);
    return a;
}

static Number length(Evaluation *evaluation, Vector a) {
    if (a.count == 1) return real_number(fabs(a.at[0].real));
    return rounded(evaluation, sqrt(dot(evaluation, a, a).real));
}

// ---- Vectors

const Constant *fold_dot(Evaluation *evaluation) {
    Number result = dot(evaluation, operand_vector(evaluation, 0), operand_vector(evaluation, 1));
    return make_result(evaluation, &result);
}

const Constant *fold_cross(Evaluation *evaluation) {
    Vector a = operand_vector(evaluation, 0), b = operand_vector(evaluation, 1), result;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t j = (i + 1) % 3, k = (i + 2) % 3;
        Number forward = product(evaluation, a.at[j], b.at[k]);
        result.at[i] = difference(evaluation, forward, product(evaluation, a.at[k], b.at[j]));
    }
    return make_result(evaluation, result.at);
}

const Constant *fold_length(Evaluation *evaluation) {
    Number result = length(evaluation, operand_vector(evaluation, 0));
    return make_result(evaluation, &result);
}

const Constant *fold_distance(Evaluation *evaluation) {
    Vector a = operand_vector(evaluation, 0), b = operand_vector(evaluation, 1);
    Number result = length(evaluation, subtract(evaluation, a, b));
    return make_result(evaluation, &result);
}

const Constant *fold_normalize(Evaluation *evaluation) {
    Vector a = operand_vector(evaluation, 0);
    Number divisor = length(evaluation, a);
    for (uint32_t i = 0; i < a.count; i++) a.at[i] = quotient(evaluation, a.at[i], divisor);
    return make_result(evaluation, a.at);
}

const Constant *fold_face_forward(Evaluation *evaluation) {
    Number facing = dot(evaluation, operand_vector(evaluation, 1), operand_vector(evaluation, 2));
    Number sign = real_number(facing.real < 0 ? 1 : -1);
    Vector result = scale(evaluation, sign, operand_vector(evaluation, 0));
    return make_result(evaluation, result.at);
}

const Constant *fold_reflect(Evaluation *evaluation) {
    Vector incident = operand_vector(evaluation, 0), normal = operand_vector(evaluation, 1);
    Number depth = product(evaluation, real_number(2), dot(evaluation, normal, incident));
    Vector result = subtract(evaluation, incident, scale(evaluation, depth, normal));
    return make_result(evaluation, result.at);
}

const Constant *fold_refract(Evaluation *evaluation) {
    Vector incident = operand_vector(evaluation, 0), normal = operand_vector(evaluation, 1);
    Number ratio = number_of(evaluation->operation->values[2]);
    Number cosine = dot(evaluation, normal, incident);
    Number sine_squared = difference(evaluation, one, product(evaluation, cosine, cosine));
    Number ratio_squared = product(evaluation, ratio, ratio);
    Number k = difference(evaluation, one, product(evaluation, ratio_squared, sine_squared));
    if (k.real < 0) return constant_zero(evaluation->folder->module, evaluation->operation->result);

    Number root = rounded(evaluation, sqrt(k.real));
    Number depth = sum(evaluation, product(evaluation, ratio, cosine), root);
    Vector along = scale(evaluation, ratio, incident);
    Vector result = subtract(evaluation, along, scale(evaluation, depth, normal));
    return make_result(evaluation, result.at);
}

// ---- Matrices

static Vector column_of(const Constant *matrix, uint32_t column) {
    return vector_of(constant_part(matrix, column));
}

static Vector row_of(const Constant *matrix, uint32_t row) {
    Vector vector = {.count = matrix->type->count};
    for (uint32_t i = 0; i < vector.count; i++)
        vector.at[i] = number_of(constant_part(constant_part(matrix, i), row));
    return vector;
}

static const Constant *transform(Evaluation *evaluation, const Constant *matrix, Vector vector) {
    Vector result = {.count = matrix->type->element->count};
    for (uint32_t row = 0; row < result.count; row++)
        result.at[row] = dot(evaluation, row_of(matrix, row), vector);
    return make_constant(evaluation, matrix->type->element, result.at);
}

const Constant *fold_multiply(Evaluation *evaluation) {
    const Operation *operation = evaluation->operation;
    const Constant *a = operation->values[0], *b = operation->values[1];
    TypeKind left = a->type->kind, right = b->type->kind;
    if (left == TYPE_MATRIX && right == TYPE_VECTOR) return transform(evaluation, a, vector_of(b));
    if (left == TYPE_SCALAR || right != TYPE_MATRIX)
        return fold_components(evaluation, fold_operator);

    if (left == TYPE_VECTOR) {
        Number result[4];
        for (uint32_t i = 0; i < b->type->count; i++)
            result[i] = dot(evaluation, vector_of(a), column_of(b, i));
        return make_result(evaluation, result);
    }
    const Constant *columns[4];
    for (uint32_t i = 0; i < b->type->count; i++)
        columns[i] = transform(evaluation, a, column_of(b, i));
    return constant_composite(evaluation->folder->module, operation->result, columns);
}

// The determinant of the columns from `column` on and the rows in the set, by Laplace expansion.
static Number minor_of(Evaluation *evaluation, uint32_t column, uint32_t rows) {
    if (!rows) return one;
    Vector entries = column_of(evaluation->operation->values[0], column);
    Number total = {0};
    bool is_added = true;
    for (uint32_t row = 0; row < entries.count; row++) {
        if (!(rows >> row & 1)) continue;
        Number rest = minor_of(evaluation, column + 1, rows & ~(1u << row));
        Number term = product(evaluation, entries.at[row], rest);
        total = is_added ? sum(evaluation, total, term) : difference(evaluation, total, term);
        is_added = !is_added;
    }
    return total;
}

const Constant *fold_determinant(Evaluation *evaluation) {
    Number result =
        minor_of(evaluation, 0, (1u << evaluation->operation->values[0]->type->count) - 1);
    return make_result(evaluation, &result);
}

const Constant *fold_transpose(Evaluation *evaluation) {
    const Type *type = evaluation->operation->result;
    const Constant *columns[4];
    for (uint32_t i = 0; i < type->count; i++) {
        Vector row = row_of(evaluation->operation->values[0], i);
        columns[i] = make_constant(evaluation, type->element, row.at);
    }
    return constant_composite(evaluation->folder->module, type, columns);
}
