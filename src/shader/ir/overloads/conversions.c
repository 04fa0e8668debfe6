// WGSL, "Conversion Rank": which types convert automatically to which.
#include "shader/ir/overloads/patterns.h"

static bool same_shape(const Type *a, const Type *b) {
    for (; a != b; a = a->element, b = b->element) {
        if (a->kind != b->kind || a->count != b->count) return false;
        if (a->kind == TYPE_SCALAR) return true;
        if (a->kind == TYPE_STRUCT && (!a->result || a->result != b->result)) return false;
    }
    return true;
}

bool converts_to(const Type *from, const Type *to) {
    if (from == to) return true;
    return from && to && (from->flags & TYPE_ABSTRACT) &&
           (conversions_of(from->scalar) >> to->scalar & 1) && same_shape(from, to);
}

const Type *common_type(const Type *a, const Type *b) {
    return converts_to(a, b) ? b : converts_to(b, a) ? a : NULL;
}

const Type *concrete_type(Module *module, const Type *type) {
    if (!(type->flags & TYPE_ABSTRACT)) return type;
    return type_with_scalar(module, type, best_scalar(conversions_of(type->scalar) & ~ABSTRACTS));
}
