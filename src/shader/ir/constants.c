#include "shader/ir/constants.h"

#include "base/number.h"
#include "shader/ir/ir.h"

static const Constant *add_constant(Module *module, const Probe *probe, Constant constant) {
    constant.id = module->constants.count;
    const Constant *added = arena_copy(module->arena, &constant, sizeof constant);
    ARRAY_PUSH(module->arena, &module->constants, added);
    index_insert(probe, module->constants.count);
    return added;
}

// A float is compared by its bits, which keeps -0 apart from 0.
static const Constant *intern_scalar(Module *module, Scalar scalar, int64_t bits) {
    const Type *type = type_scalar(scalar);
    Probe probe =
        index_probe(module->arena, &module->constant_index, hash_mix((uint64_t)scalar << 56, bits));
    for (uint32_t found; (found = index_next(&probe));) {
        const Constant *other = module->constants.items[found - 1];
        if (other->type == type && other->integer == bits) return other;
    }
    return add_constant(module, &probe,
                        (Constant){.type = type, .is_zero = !bits, .integer = bits});
}

const Constant *constant_integer(Module *module, Scalar scalar, int64_t value) {
    switch (scalar) {
    case SCALAR_BOOL: return intern_scalar(module, scalar, value != 0);
    case SCALAR_I32: return intern_scalar(module, scalar, (int32_t)value);
    case SCALAR_U32: return intern_scalar(module, scalar, (uint32_t)value);
    default: return intern_scalar(module, scalar, value);
    }
}

const Constant *constant_real(Module *module, Scalar scalar, double value) {
    if (scalar == SCALAR_F32) value = (float)value;
    if (scalar == SCALAR_F16) value = half_to_double(half_from_double(value));
    return intern_scalar(module, scalar, (Constant){.real = value}.integer);
}

static const Constant *intern_parts(Module *module, const Type *type, const Constant *const *parts,
                                    uint32_t stored) {
    uint64_t hash = (uint64_t)type->id << 32;
    bool is_zero = true;
    for (uint32_t i = 0; i < stored; i++) {
        hash = hash_mix(hash, parts[i]->id);
        is_zero &= parts[i]->is_zero;
    }
    size_t size = stored * sizeof(const Constant *);
    Probe probe = index_probe(module->arena, &module->constant_index, hash);
    for (uint32_t found; (found = index_next(&probe));) {
        const Constant *other = module->constants.items[found - 1];
        if (other->type == type && other->stored == stored && !memcmp(other->parts, parts, size))
            return other;
    }
    parts = arena_copy(module->arena, parts, size);
    return add_constant(
        module, &probe,
        (Constant){.type = type, .stored = stored, .is_zero = is_zero, .parts = parts});
}

const Constant *constant_composite(Module *module, const Type *type, const Constant *const *parts) {
    uint32_t same = 1;
    while (same < type->count && parts[same] == parts[0]) same++;
    return intern_parts(module, type, parts, same == type->count ? 1 : type->count);
}

const Constant *constant_splat(Module *module, const Type *type, const Constant *element) {
    return type->kind == TYPE_SCALAR ? element : intern_parts(module, type, &element, 1);
}

// Remembered, because structs of structs can double at each level.
static const Constant *zero_struct(Module *module, const Type *type) {
    uint32_t known = map_get(&module->zero_structs, type->id);
    if (known) return module->constants.items[known - 1];

    const Constant **parts = ARENA_NEW(module->arena, const Constant *, type->count);
    for (uint32_t i = 0; i < type->count; i++)
        parts[i] = constant_zero(module, type->members[i].type);
    const Constant *zero = constant_composite(module, type, parts);
    map_put(module->arena, &module->zero_structs, type->id, zero->id + 1);
    return zero;
}

const Constant *constant_zero(Module *module, const Type *type) {
    if (type->kind == TYPE_SCALAR) return intern_scalar(module, type->scalar, 0);
    if (type->kind == TYPE_STRUCT) return zero_struct(module, type);
    return constant_splat(module, type, constant_zero(module, type->element));
}

const Constant *constant_number(Module *module, const Type *type, double value) {
    return constant_splat(module, type,
                          is_float(type->scalar)
                              ? constant_real(module, type->scalar, value)
                              : constant_integer(module, type->scalar, (int64_t)value));
}
