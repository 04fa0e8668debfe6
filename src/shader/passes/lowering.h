// Passes that bring WGSL's meaning to a target that does not have it. A target picks the ones that
// it needs, and runs them in this order. They take a module that is specialised and free of pointer
// parameters and dead code, and each file explains its own.
#pragma once

#include "shader/ir/builder.h"
#include "shader/passes/passes.h"

// Replaces the inputs `global_invocation_index` and `workgroup_index` with arithmetic on others.
void compute_linear_indices(Module *module);

// Splits each store to a storage buffer that could overwrite padding. Fails past a limit.
bool preserve_padding(Module *module);

// Brings the operands of these operations into the range where every target defines them, and
// marks them INST_IN_RANGE: integer `/` and `%`, shifts, float to integer, `extractBits`,
// `insertBits`, subgroup shuffles and `textureSampleBias`. A `clamp` whose bounds may cross becomes
// `min` and `max`. Signed overflow in `+`, `-`, `*` and `<<` is left to the writer.
void guard_operations(const Compilation *compilation);

// Rewrites each operation in `missing` in terms of simpler ones, which need no guard. OP_DOT stands
// for integer products only, and OP_ABS and OP_REMAINDER for their i32 forms.
void expand_builtins(Module *module, const bool missing[OP_COUNT]);

// Gives one exit to each function that a collective operation can follow, since drivers need not
// bring invocations together again after separate returns.
void merge_returns(Module *module);
