// SPIR-V to IR.
#pragma once

#include "shader/ir/ir.h"

// Fills the empty module from untrusted words, or reports why not.
bool read_spirv(Module *module, Arena *scratch, const uint32_t *words, size_t count,
                const AlbaReadOptions *options);
