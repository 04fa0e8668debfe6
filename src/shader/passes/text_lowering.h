// What Vulkan does by itself and the C-like languages do not. These passes join those of
// lowering.h.
#pragma once

#include "shader/passes/lowering.h"

// Makes the entry point start by giving private and workgroup variables their initial values. Fails
// past a limit.
bool initialise_globals(Module *module);

// Where a derivative could notice, `discard` only sets a flag, which stops stores and ends the
// invocation when the entry point returns.
void demote_discards(Module *module);

typedef struct {
    bool signed_overflow;  // is undefined, so signed arithmetic must be done unsigned
    // A bitcast has u32 on one side, and on the other as many components or, for u32, a vec2<f16>.
    bool simple_bitcasts;
} Restrictions;

// Also turns `workgroupUniformLoad` into barriers. It leaves dead code.
void restrict_operations(Module *module, Restrictions restrictions);
