// A driver inlines every call and gives every invocation its own variables. A few lines of WGSL can
// make either figure so large that the driver hangs or crashes, so the runtime needs them first.
#include "shader/passes/passes.h"

typedef struct {
    uint64_t instructions, bytes;
} Cost;

static Cost measure_function(const Code *code, const Cost *callees) {
    uint64_t instructions = 0, variables = 0, largest_part = 0;
    ARRAY_EACH(inst, &code->insts) {
        Cost callee = inst->op == OP_CALL ? callees[inst->literal] : (Cost){0};
        instructions = MIN(instructions + 1 + callee.instructions, INT64_MAX);
        if (inst->op == OP_VARIABLE) variables += inst->type->element->size;
        bool is_large_value = inst->type && inst->type->flags & TYPE_HAS_ARRAY;
        largest_part = MAX(largest_part, MAX(callee.bytes, is_large_value ? inst->type->size : 0));
    }
    return (Cost){instructions, variables + largest_part};
}

void measure_for_driver(const Compilation *compilation) {
    const Module *module = compilation->module;
    Cost *costs = ARENA_NEW(module->arena, Cost, module->functions.count);
    for (uint32_t i = 0; i < module->functions.count; i++)
        costs[i] = measure_function(&module->functions.items[i]->code, costs);

    AlbaOutput *output = compilation->output;
    output->inlined_instructions = costs[module->functions.count - 1].instructions;
    output->invocation_storage_size = costs[module->functions.count - 1].bytes;
    ARRAY_EACH(global, &module->globals)
        if (global_space(global) == SPACE_PRIVATE)
            output->invocation_storage_size += global->type->element->size;
}
