#include "shader/ir/ir.h"

static HashIndex copy_index(Arena *arena, HashIndex index) {
    index.slots = arena_copy(arena, index.slots, index.capacity * sizeof *index.slots);
    return index;
}

#define COPY_ARRAY(arena, array)                                                                \
    {                                                                                           \
        arena_copy(arena, (array).items, (array).count * sizeof *(array).items), (array).count, \
            (array).count                                                                       \
    }

Code copy_code(Arena *arena, const Code *code) {
    return (Code){COPY_ARRAY(arena, code->insts), COPY_ARRAY(arena, code->operands)};
}

Module module_derive(const Module *parent, Arena *arena, Diagnostics *diagnostics) {
    return (Module){.arena = arena,
                    .diagnostics = diagnostics,
                    .extensions = parent->extensions,
                    .relaxed_rules = parent->relaxed_rules,
                    .types = COPY_ARRAY(arena, parent->types),
                    .constants = COPY_ARRAY(arena, parent->constants),
                    .type_index = copy_index(arena, parent->type_index),
                    .constant_index = copy_index(arena, parent->constant_index)};
}

Function *module_add_function(Module *module, const char *name, const Type *result) {
    Function *function = ARENA_NEW(module->arena, Function, 1);
    *function = (Function){.name = name, .result = result};
    ARRAY_PUSH(module->arena, &module->functions, function);
    return function;
}

Value module_add_global(Module *module, Global global) {
    ARRAY_PUSH(module->arena, &module->globals, global);
    return make_value(VALUE_GLOBAL, module->globals.count - 1);
}

Value pointer_root(const Code *code, Value pointer) {
    while (is_inst(pointer) && is_access_step(inst_of(code, pointer)))
        pointer = operands_of(code, inst_of(code, pointer))[0];
    return pointer;
}

uint32_t bracket_end(const Code *code, uint32_t at) {
    while (op_has(code->insts.items[at].op, OPENS)) at = code->insts.items[at].literal;
    return at;
}

bool *find_whole_variables(Arena *arena, const Code *code) {
    bool *is_whole = ARENA_NEW(arena, bool, code->insts.count);
    EACH_INST(at, code) {
        const Inst *inst = &code->insts.items[at];
        is_whole[at] = inst->op == OP_VARIABLE;
        if (inst->op == OP_LOAD || inst->op == OP_STORE) continue;
        for (uint32_t i = 0; i < inst->count; i++) {
            Value operand = operands_of(code, inst)[i];
            if (is_inst(operand)) is_whole[value_index(operand)] = false;
        }
    }
    return is_whole;
}

static void add_stage_value(Arena *arena, StageValues *values, StageValue whole) {
    if (whole.type->kind != TYPE_STRUCT) {
        ARRAY_PUSH(arena, values, whole);
        return;
    }
    for (uint32_t i = 0; i < whole.type->count; i++) {
        const Member *member = &whole.type->members[i];
        ARRAY_PUSH(
            arena, values,
            (StageValue){member->name, member->type, member->io, whole.parameter, (int32_t)i});
    }
}

StageValues stage_inputs(Arena *arena, const Function *entry) {
    StageValues inputs = {0};
    for (uint32_t i = 0; i < entry->parameter_count; i++) {
        const Inst *parameter = &entry->code.insts.items[i + 1];
        const char *name = parameter->name ? parameter->name : "input";
        add_stage_value(arena, &inputs,
                        (StageValue){name, parameter->type, entry->entry->parameters[i], i, -1});
    }
    return inputs;
}

StageValues stage_outputs(Arena *arena, const Function *entry) {
    StageValues outputs = {0};
    if (entry->result)
        add_stage_value(arena, &outputs,
                        (StageValue){"result", entry->result, entry->entry->result, 0, -1});
    return outputs;
}
