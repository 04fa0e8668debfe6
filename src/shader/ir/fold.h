// Constant evaluation, shared by the checker, pipeline creation and the optimiser.
#pragma once

#include "shader/ir/ir.h"

typedef struct {
    Module *module;
    Diagnostics *diagnostics;  // NULL to fail silently
    Span span;
} Folder;

// An operation with its operands in IR order. Abstract types are allowed here.
typedef struct {
    Op op;
    uint32_t literal;
    const Type *result;
    uint32_t count;
    const Constant *const *values;  // NULL for each one that is not known, or is absent
    const Type *const *types;       // only `check_known_operands` needs these
} Operation;

// Evaluates an operation that FOLDS, with every operand known. NULL where WGSL makes it an error.
// Any value that it gives is one that the operation may also give at run time.
// OP_CONVERT is also the automatic conversion of an abstract value of any shape.
const Constant *fold(const Folder *folder, const Operation *operation);

// The errors that WGSL raises where only some operands are known: a zero divisor, a shift count, an
// index, `clamp`'s bounds, a texture offset and the like. `fold` raises them too.
bool check_known_operands(const Folder *folder, const Operation *operation);
