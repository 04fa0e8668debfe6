// Building constants, taking them apart, and converting them whole.
#include "shader/ir/fold/evaluation.h"

const Constant *fold_index(Evaluation *evaluation) {
    const Constant *const *values = evaluation->operation->values;
    return constant_part(values[0], (uint32_t)values[1]->integer);
}

const Constant *fold_member(Evaluation *evaluation) {
    return constant_part(evaluation->operation->values[0], evaluation->operation->literal);
}

const Constant *fold_swizzle(Evaluation *evaluation) {
    const Operation *operation = evaluation->operation;
    const Constant *parts[4] = {0};
    for (uint32_t i = 0; i < operation->result->count; i++)
        parts[i] = constant_part(operation->values[0], swizzle_component(operation->literal, i));
    if (operation->result->kind == TYPE_SCALAR) return parts[0];
    return constant_composite(evaluation->folder->module, operation->result, parts);
}

static const Constant *join_vector(Module *module, const Operation *operation) {
    const Constant *parts[4];
    uint32_t count = 0;
    for (uint32_t i = 0; i < operation->count; i++)
        for (uint32_t part = 0; part < operation->values[i]->type->count; part++)
            parts[count++] = constant_part(operation->values[i], part);
    return constant_composite(module, operation->result, parts);
}

static const Constant *matrix_from_scalars(Module *module, const Operation *operation) {
    const Type *column = operation->result->element;
    const Constant *columns[4];
    for (size_t i = 0; i < operation->result->count; i++)
        columns[i] = constant_composite(module, column, operation->values + i * column->count);
    return constant_composite(module, operation->result, columns);
}

// A subgroup matrix of bytes is filled from a 32-bit value, which is clamped.
static const Constant *as_component(Module *module, const Constant *value, Scalar scalar) {
    if (scalar != SCALAR_I8 && scalar != SCALAR_U8) return value;
    int64_t lowest = scalar == SCALAR_I8 ? INT8_MIN : 0, highest = lowest + UINT8_MAX;
    return constant_integer(module, scalar, MIN(MAX(value->integer, lowest), highest));
}

const Constant *fold_construct(Evaluation *evaluation) {
    const Operation *operation = evaluation->operation;
    Module *module = evaluation->folder->module;
    const Type *type = operation->result;
    if (!operation->count) return constant_zero(module, type);

    const Constant *first = operation->values[0];
    if (first->type == type) return first;
    if (operation->count == 1 && type->kind != TYPE_STRUCT)
        return constant_splat(module, type, as_component(module, first, type->scalar));
    if (type->kind == TYPE_VECTOR) return join_vector(module, operation);
    if (type->kind == TYPE_MATRIX && first->type->kind == TYPE_SCALAR)
        return matrix_from_scalars(module, operation);
    return constant_composite(module, type, operation->values);
}

static const Constant *convert(Evaluation *evaluation, Map *done, const Constant *value,
                               const Type *type);

// Arrays share their parts, so `done` remembers each one's conversion, by id.
static const Constant *convert_array(Evaluation *evaluation, Map *done, const Constant *value,
                                     const Type *type) {
    Module *module = evaluation->folder->module;
    uint32_t known = map_get(done, value->id);
    if (known) return module->constants.items[known - 1];

    size_t size = value->stored * sizeof(const Constant *);
    const Constant **parts = arena_alloc(module->arena, size);
    for (uint32_t i = 0; i < value->stored; i++)
        parts[i] = convert(evaluation, done, value->parts[i], type->element);
    const Constant *array = value->stored == 1 ? constant_splat(module, type, parts[0])
                                               : constant_composite(module, type, parts);
    arena_release(module->arena, parts, size);
    if (type != evaluation->operation->result)
        map_put(module->arena, done, value->id, array->id + 1);
    return array;
}

static const Constant *convert(Evaluation *evaluation, Map *done, const Constant *value,
                               const Type *type) {
    if (value->type == type) return value;
    if (type->kind == TYPE_SCALAR) {
        Number number = converted(evaluation, number_of(value), value->type->scalar, type->scalar);
        return make_constant(evaluation, type, &number);
    }
    if (type->kind == TYPE_ARRAY) return convert_array(evaluation, done, value, type);
    const Constant *parts[4];
    for (uint32_t i = 0; i < type->count; i++)
        parts[i] = convert(evaluation, done, constant_part(value, i), type_part(type, i));
    return constant_composite(evaluation->folder->module, type, parts);
}

const Constant *fold_convert(Evaluation *evaluation) {
    const Operation *operation = evaluation->operation;
    return convert(evaluation, &(Map){0}, operation->values[0], operation->result);
}
