// No target has `global_invocation_index` or `workgroup_index`. An entry point that takes one gets
// a parameter for each of its other inputs and for those that the formula needs, and starts by
// putting its old parameters together.
#include "shader/passes/lowering/lowering.h"

typedef struct {
    Builder *builder;
    Function *function;
    ARRAY(Io) parameters;
    Value builtins[BUILTIN_VALUE_COUNT];
} Inputs;

// The position that a linear index counts, or none for any other input.
static AlbaBuiltin position_of(AlbaBuiltin index) {
    return index == ALBA_BUILTIN_GLOBAL_INVOCATION_INDEX ? ALBA_BUILTIN_GLOBAL_INVOCATION_ID
           : index == ALBA_BUILTIN_WORKGROUP_INDEX       ? ALBA_BUILTIN_WORKGROUP_ID
                                                         : ALBA_BUILTIN_NONE;
}

static void add_input(Inputs *inputs, AlbaBuiltin builtin, const Type *type, const char *name) {
    if (has_value(inputs->builtins[builtin])) return;
    inputs->builtins[builtin] = emit_parameter(inputs->builder, inputs->function, type, name);
    ARRAY_PUSH(inputs->builder->module->arena, &inputs->parameters, (Io){.builtin = builtin});
}

// Every input of a compute shader is a builtin.
static void declare_parameters(Inputs *inputs, const StageValues *old) {
    const Type *vector = type_vector(SCALAR_U32, 3);
    inputs->function->parameter_count = 0;
    ARRAY_EACH(input, old) {
        if (!position_of(input->io.builtin))
            add_input(inputs, input->io.builtin, input->type, input->name);
    }
    ARRAY_EACH(input, old) {
        AlbaBuiltin position = position_of(input->io.builtin);
        if (position) add_input(inputs, position, vector, builtin_value_name(position));
    }
    add_input(inputs, ALBA_BUILTIN_NUM_WORKGROUPS, vector, "num_workgroups");
    inputs->function->entry->parameters = inputs->parameters.items;
}

// x + width * (y + height * z)
static Value emit_linear_index(const Inputs *inputs, AlbaBuiltin builtin) {
    Builder *b = inputs->builder;
    Value position = inputs->builtins[position_of(builtin)];
    Value index = emit_part(b, position, 2);
    for (int axis = 1; axis >= 0; axis--) {
        Value extent = emit_part(b, inputs->builtins[ALBA_BUILTIN_NUM_WORKGROUPS], axis);
        if (builtin == ALBA_BUILTIN_GLOBAL_INVOCATION_INDEX)
            extent =
                emit_binary(b, OP_MULTIPLY, extent, inputs->function->entry->workgroup_size[axis]);
        index = emit_binary(b, OP_MULTIPLY, index, extent);
        index = emit_binary(b, OP_ADD, index, emit_part(b, position, axis));
    }
    return index;
}

static Value emit_input(const Inputs *inputs, AlbaBuiltin builtin) {
    return position_of(builtin) ? emit_linear_index(inputs, builtin) : inputs->builtins[builtin];
}

static Value emit_old_parameter(const Inputs *inputs, const Type *type, const Io *io) {
    if (type->kind != TYPE_STRUCT) return emit_input(inputs, io->builtin);
    Value members[BUILTIN_VALUE_COUNT];
    for (uint32_t i = 0; i < type->count; i++)
        members[i] = emit_input(inputs, type->members[i].io.builtin);
    return emit(inputs->builder, OP_CONSTRUCT, type, members, type->count);
}

void compute_linear_indices(Module *module) {
    Function *function = module_entry(module);
    if (function->entry->stage != ALBA_STAGE_COMPUTE) return;
    StageValues old = stage_inputs(module->arena, function);
    bool wanted = false;
    ARRAY_EACH(input, &old) wanted |= position_of(input->io.builtin) != ALBA_BUILTIN_NONE;
    if (!wanted) return;

    const Io *old_attributes = function->entry->parameters;
    function->entry = arena_copy(module->arena, function->entry, sizeof *function->entry);
    Rewriter rw = rewrite_begin(module, function);
    Inputs inputs = {&rw.out, function};
    declare_parameters(&inputs, &old);
    while (rewrite_next(&rw)) {
        if (rw.inst->op == OP_PARAMETER)
            rewrite_replace(&rw,
                            emit_old_parameter(&inputs, rw.inst->type, &old_attributes[rw.at - 1]));
        else
            rewrite_keep(&rw);
    }
}
