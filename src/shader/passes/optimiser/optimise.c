#include "shader/passes/optimiser/optimiser.h"

void optimise(const Compilation *compilation) {
    expand_functions(compilation);
    remove_dead_code(compilation->module);
    // Metal and Direct3D may write a whole vector for one component, which would race.
    AlbaTarget target = compilation->options->target;
    if (target == ALBA_TARGET_SPIRV || target == ALBA_TARGET_IR)
        widen_workgroup_accesses(compilation);
}
