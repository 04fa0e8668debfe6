// A buffer variable's contents, from the SOURCE of `--bind` and to the FILE of `--save`.
//
// A .npy array and a list of values hold the variable's scalars in order, without its padding. A
// raw file holds the buffer's own bytes.
#pragma once

#include <alba/shader.h>

#include "cli/npy.h"

typedef struct {
    const char *name;
    const AlbaType *type;
    uint64_t min_size, max_size;
    Shape shape;  // of the array that filled it, for saving in the same shape
} Variable;

// Gives up if `source` does not suit the variable.
Bytes load_variable(Variable *variable, const char *source);

// Integers get any bits, and floats are uniform in [-1, 1].
Bytes load_random(const Variable *variable, uint64_t size);

// Gives up unless `save_variable` could write this variable in the form that `path` asks for.
void check_saving(const Variable *variable, const char *path);
void save_variable(const Variable *variable, Bytes buffer, const char *path);
