// Constant values. They are interned, so equal constants (bit for bit) are equal pointers, and a
// composite shares its parts: one that doubles at each step grows by a single node.
#pragma once

#include "shader/ir/types.h"

typedef struct Constant Constant;

struct Constant {
    const Type *type;
    uint32_t id;  // its index in Module.constants
    // How many parts are stored: none for a scalar, one where all the elements are the same.
    uint32_t stored : 31;
    uint32_t is_zero : 1;  // all its bits
    union {
        int64_t integer;  // within its type's range, so a u32 is never negative; a bool is 0 or 1
        double real;      // already rounded to its type
        const Constant *const *parts;
    };
};

// These wrap or round `value` to the type, and check nothing.
const Constant *constant_integer(Module *module, Scalar scalar, int64_t value);
const Constant *constant_real(Module *module, Scalar scalar, double value);

// `parts` has `type->count` entries, and is copied.
const Constant *constant_composite(Module *module, const Type *type, const Constant *const *parts);
// A vector, matrix, array or subgroup matrix of one repeated element; for a scalar type, `element`.
const Constant *constant_splat(Module *module, const Type *type, const Constant *element);
const Constant *constant_zero(Module *module, const Type *type);
// A scalar or vector of any scalar type with `value` in every component.
const Constant *constant_number(Module *module, const Type *type, double value);

// Element or member `index`. A scalar is its own every part, which suits mixed arithmetic.
static inline const Constant *constant_part(const Constant *constant, uint32_t index) {
    return constant->stored ? constant->parts[constant->stored > 1 ? index : 0] : constant;
}

static inline Value constant_value(const Constant *constant) {
    return make_value(VALUE_CONSTANT, constant->id);
}
