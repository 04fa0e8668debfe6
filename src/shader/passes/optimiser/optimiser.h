// The optimiser's steps. Each earns its place by a measurement in docs/performance.md, and none
// reorders floating-point arithmetic.
#pragma once

#include "shader/passes/passes.h"

// Inlines small functions, unrolls short loops, takes constant branches, and simplifies the result.
void expand_functions(const Compilation *compilation);

// Joins four neighbouring accesses to a workgroup array of scalars into one of a vector.
void widen_workgroup_accesses(const Compilation *compilation);
