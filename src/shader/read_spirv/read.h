// SPIR-V to IR.
#pragma once

#include "shader/ir/ir.h"

typedef ARRAY(AlbaBindingMap) BindingMoves;

// Fills the empty module from untrusted words, or reports why not. Adds to `moved_samplers`, in the
// arena of the module's diagnostics, each sampler that could not keep its binding.
bool read_spirv(Module *module, Arena *scratch, const uint32_t *words, size_t count,
                const AlbaReadOptions *options, BindingMoves *moved_samplers);
