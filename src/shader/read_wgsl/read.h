// WGSL to IR.
#pragma once

#include "shader/ir/ir.h"

// Fills the empty module, or reports why not. `text` has a NUL behind it, may hold others, and is
// no longer than LIMIT_SOURCE_BYTES. The module keeps nothing from `scratch`.
bool read_wgsl(Module *module, Arena *scratch, const char *text, uint32_t length,
               const AlbaReadOptions *options);
