// Where the IR is stricter than WGSL. These serve override-expressions and functions alike.
#pragma once

#include "shader/ir/builder.h"

// WGSL can make a matrix from scalars, but the IR only from columns.
static inline Value emit_construct(Builder *builder, const Type *type, const Value *parts,
                                   uint32_t count) {
    Value columns[4];
    if (type->kind == TYPE_MATRIX && count > type->count) {
        size_t rows = type->element->count;
        for (uint32_t i = 0; i < type->count; i++)
            columns[i] = emit(builder, OP_CONSTRUCT, type->element, parts + i * rows, rows);
        return emit(builder, OP_CONSTRUCT, type, columns, type->count);
    }
    return emit(builder, OP_CONSTRUCT, type, parts, count);
}

// A subgroup matrix's offset or stride, as a u32 that counts array elements.
static inline Value emit_element_count(Builder *builder, Value count, bool counts_bytes) {
    enum { BYTES_PER_ELEMENT = 4 };
    count = emit_convert(builder, count, SCALAR_U32);
    if (!counts_bytes) return count;
    return emit_binary(builder, OP_DIVIDE, count, u32_value(builder, BYTES_PER_ELEMENT));
}
