// The scalars in a buffer, found through the WGSL type of its variable.
#pragma once

#include <alba/shader.h>

#include "cli/program.h"

typedef struct {
    const char *name;
    const char *dtype, *numpy_name;  // such as "f4" and "float32"
    uint32_t size;
} ScalarInfo;

const ScalarInfo *scalar_info(AlbaScalar scalar);

static inline bool is_buffer(const AlbaBinding *binding) {
    return binding->kind == ALBA_BINDING_UNIFORM_BUFFER ||
           binding->kind == ALBA_BINDING_STORAGE_BUFFER;
}

// Calls `visit` for each scalar that lies in `buffer`, in order, passing over padding. A row is an
// element of the outermost array, or else a member of the outermost struct or the whole variable.
typedef void ScalarVisitor(void *context, AlbaScalar scalar, char *bytes, bool starts_row);
void visit_scalars(const AlbaType *type, Bytes buffer, ScalarVisitor *visit, void *context);

// A bit for each AlbaScalar in the type.
uint32_t scalars_used(const AlbaType *type);

// How many scalars a buffer holds, as a function of its size.
typedef struct {
    uint64_t fixed_count, fixed_size;      // outside a runtime-sized array
    uint64_t element_count, element_size;  // in each element of that array; 0 without one
} Capacity;

Capacity capacity_of(const AlbaType *type);

double load_scalar(AlbaScalar scalar, const char *bytes);

// Rounds a float. Returns false if the scalar cannot hold `value`.
bool store_scalar(AlbaScalar scalar, char *bytes, double value);

// Writes a line for each row, with the fewest digits that identify each value.
void print_values(const AlbaType *type, Bytes buffer);
