#include "cli/values.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const ScalarInfo *scalar_info(AlbaScalar scalar) {
    static const ScalarInfo scalars[] = {
        [ALBA_SCALAR_BOOL] = {"bool"},
        [ALBA_SCALAR_I32] = {"i32", "i4", "int32", 4},
        [ALBA_SCALAR_U32] = {"u32", "u4", "uint32", 4},
        [ALBA_SCALAR_F32] = {"f32", "f4", "float32", 4},
        [ALBA_SCALAR_F16] = {"f16", "f2", "float16", 2},
        [ALBA_SCALAR_I8] = {"i8", "i1", "int8", 1},
        [ALBA_SCALAR_U8] = {"u8", "u1", "uint8", 1},
    };
    return &scalars[scalar];
}

// ---- Walking a type

// A `buffer` variable has no type of its own, so it is shown as words.
static const AlbaType *viewed(const AlbaType *type) {
    static const AlbaType word = {ALBA_TYPE_SCALAR, "u32", ALBA_SCALAR_U32, .size = 4};
    static const AlbaType words = {ALBA_TYPE_ARRAY, .size = 4, .stride = 4, .element = &word};
    return type->kind == ALBA_TYPE_OPAQUE ? &words : type;
}

typedef struct {
    Bytes buffer;
    ScalarVisitor *visit;
    void *context;
    bool starts_row;
} Walk;

// `splits` says whether the parts of this value are rows.
static void walk_value(Walk *walk, const AlbaType *type, size_t offset, bool splits) {
    if (type->kind == ALBA_TYPE_ATOMIC) type = type->element;
    if (type->kind == ALBA_TYPE_SCALAR) {
        if (offset + type->size > walk->buffer.size) return;
        walk->visit(walk->context, type->scalar, walk->buffer.data + offset, walk->starts_row);
        walk->starts_row = false;
    } else if (type->kind == ALBA_TYPE_STRUCT) {
        for (uint32_t i = 0; i < type->count; i++) {
            walk->starts_row |= splits;
            walk_value(walk, type->members[i].type, offset + type->members[i].offset, splits);
        }
    } else {
        size_t room = walk->buffer.size > offset ? walk->buffer.size - offset : 0;
        size_t count = type->count ? type->count : room / type->stride;
        for (size_t i = 0; i < count; i++) {
            walk->starts_row |= splits && type->kind == ALBA_TYPE_ARRAY;
            walk_value(walk, type->element, offset + i * type->stride, false);
        }
    }
}

void visit_scalars(const AlbaType *type, Bytes buffer, ScalarVisitor *visit, void *context) {
    walk_value(&(Walk){buffer, visit, context, true}, viewed(type), 0, true);
}

uint32_t scalars_used(const AlbaType *type) {
    type = viewed(type);
    if (type->kind == ALBA_TYPE_ARRAY) return scalars_used(type->element);
    if (type->kind != ALBA_TYPE_STRUCT) return 1u << type->scalar;
    uint32_t used = 0;
    for (uint32_t i = 0; i < type->count; i++) used |= scalars_used(type->members[i].type);
    return used;
}

Capacity capacity_of(const AlbaType *type) {
    type = viewed(type);
    Capacity capacity = {.fixed_size = type->size};
    if (type->kind == ALBA_TYPE_ATOMIC) type = type->element;
    if (type->kind == ALBA_TYPE_SCALAR) {
        capacity.fixed_count = 1;
    } else if (type->kind == ALBA_TYPE_STRUCT) {
        for (const AlbaMember *member = type->members; member < type->members + type->count;
             member++) {
            Capacity part = capacity_of(member->type);
            capacity.fixed_count += part.fixed_count;
            if (part.element_count)
                return (Capacity){capacity.fixed_count, member->offset, part.element_count,
                                  part.element_size};
        }
    } else if (type->count) {
        capacity.fixed_count = type->count * capacity_of(type->element).fixed_count;
    } else {
        capacity = (Capacity){0, 0, capacity_of(type->element).fixed_count, type->stride};
    }
    return capacity;
}

// ---- One scalar

// IEEE 754 binary16 is a sign, five bits of exponent biased by 15, and ten bits of fraction.
enum { HALF_SIGN = 0x8000, HALF_INFINITY = 0x7C00, HALF_ONE = 1024 };

static double decode_half(uint16_t bits) {
    int exponent = (bits & HALF_INFINITY) / HALF_ONE, fraction = bits % HALF_ONE;
    double size = exponent == 31 ? (fraction ? NAN : INFINITY)
                  : exponent     ? ldexp(HALF_ONE + fraction, exponent - 25)
                                 : ldexp(fraction, -24);
    return bits & HALF_SIGN ? -size : size;
}

// A fraction that rounds up carries into the exponent, as it should.
static uint16_t encode_half(double value) {
    int exponent = fabs(value) < 0x1p-14 ? -14 : ilogb(value);
    double bits = (exponent + 14) * HALF_ONE + nearbyint(ldexp(fabs(value), 10 - exponent));
    return (uint16_t)fmin(bits, HALF_INFINITY) | (signbit(value) ? HALF_SIGN : 0);
}

typedef union {
    int32_t i32;
    uint32_t u32;
    float f32;
    uint16_t f16;
} ScalarBits;

double load_scalar(AlbaScalar scalar, const char *bytes) {
    ScalarBits bits = {0};
    memcpy(&bits, bytes, scalar_info(scalar)->size);
    switch (scalar) {
    case ALBA_SCALAR_I32: return bits.i32;
    case ALBA_SCALAR_F32: return bits.f32;
    case ALBA_SCALAR_F16: return decode_half(bits.f16);
    default: return bits.u32;
    }
}

bool store_scalar(AlbaScalar scalar, char *bytes, double value) {
    ScalarBits bits;
    switch (scalar) {
    case ALBA_SCALAR_F32: bits.f32 = (float)value; break;
    case ALBA_SCALAR_F16: bits.f16 = encode_half(value); break;
    default: {
        double least = scalar == ALBA_SCALAR_I32 ? INT32_MIN : 0;
        if (value != trunc(value) || value < least || value > least + UINT32_MAX) return false;
        bits.u32 = (uint32_t)(int64_t)value;
    }
    }
    memcpy(bytes, &bits, scalar_info(scalar)->size);
    return isfinite(load_scalar(scalar, bytes));
}

// ---- Printing

static void print_scalar(AlbaScalar scalar, double value) {
    char text[32], stored[4];
    if (value == trunc(value) && fabs(value) < 1e10) {
        printf("%.0f", value);
        return;
    }
    for (int digits = 1; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, isnan(value) ? NAN : value);
        if (!isfinite(value)) break;
        if (store_scalar(scalar, stored, strtod(text, NULL)) &&
            load_scalar(scalar, stored) == value)
            break;
    }
    fputs(text, stdout);
}

static void print_next(void *context, AlbaScalar scalar, char *bytes, bool starts_row) {
    bool *printed = context;
    if (*printed) putchar(starts_row ? '\n' : ' ');
    *printed = true;
    print_scalar(scalar, load_scalar(scalar, bytes));
}

void print_values(const AlbaType *type, Bytes buffer) {
    bool printed = false;
    visit_scalars(type, buffer, print_next, &printed);
    putchar('\n');
}
