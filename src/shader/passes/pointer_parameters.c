// SPIR-V, HLSL and GLSL cannot pass a pointer into the middle of something. So each function is
// copied for every combination of paths that its callers pass, where a path is a root and the steps
// from it. The copy takes the steps' indices as parameters, and walks the path itself.
#include "base/limits.h"
#include "shader/ir/builder.h"
#include "shader/passes/passes.h"

// A node of the tree of all paths. It also strings the paths of one call together, after a node for
// the callee, so that one interned id stands for the whole combination.
typedef struct {
    uint32_t parent;
    uint32_t op;       // a step's; OP_NONE for a global, OP_VARIABLE, or OP_CALL for the callee
    uint32_t literal;  // a step's; the global's bits; the callee's index
    uint32_t count;    // a step's operands
    const Type *type;
} Step;

typedef struct {
    Function *function;
    uint32_t original, key;
    uint32_t next;  // another copy of the same original, plus one
} Copy;

typedef struct {
    Module *module;
    ARRAY(Step) steps;
    HashIndex step_index;
    ARRAY(Copy) copies;
    Map copy_by_key;       // plus one
    uint32_t *first_copy;  // by original, plus one
    U32Array chain;
    ARRAY(Value) arguments;
    uint64_t instructions;
} Resolver;

static bool is_by_path(const Type *type) { return type->kind == TYPE_POINTER || is_handle(type); }

static uint32_t intern_step(Resolver *r, Step step) {
    uint64_t hash = hash_mix((uint64_t)step.parent << 32 | step.literal, step.op);
    Probe probe = index_probe(r->module->arena, &r->step_index,
                              hash_mix(hash, step.type ? step.type->id : 0));
    for (uint32_t id; (id = index_next(&probe));) {
        const Step *other = &r->steps.items[id];
        if (other->parent == step.parent && other->op == step.op &&
            other->literal == step.literal && other->type == step.type)
            return id;
    }
    ARRAY_PUSH(r->module->arena, &r->steps, step);
    index_insert(&probe, r->steps.count - 1);
    return r->steps.count - 1;
}

// Returns the copy's index in `copies`; its code is made later.
static uint32_t find_copy(Resolver *r, uint32_t original, uint32_t key) {
    Arena *arena = r->module->arena;
    uint32_t found = map_get(&r->copy_by_key, key);
    if (found) return found - 1;
    Function *function = arena_copy(arena, r->module->functions.items[original], sizeof *function);
    ARRAY_PUSH(arena, &r->copies, (Copy){function, original, key, r->first_copy[original]});
    r->first_copy[original] = r->copies.count;
    map_put(arena, &r->copy_by_key, key, r->copies.count);
    return r->copies.count - 1;
}

// Extends `key` by the path of `argument`, and passes what the callee needs to walk it.
static uint32_t pass_path(Resolver *r, Builder *out, uint32_t key, Value argument) {
    Arena *arena = r->module->arena;
    r->chain.count = 0;
    while (is_inst(argument) && is_access_step(inst_of(out->code, argument))) {
        ARRAY_PUSH(arena, &r->chain, value_index(argument));
        argument = operands_of(out->code, inst_of(out->code, argument))[0];
    }
    Step root = {key, OP_NONE, argument.bits, 0, type_of(out, argument)};
    if (is_inst(argument)) {
        root = (Step){key, OP_VARIABLE, 0, 0, root.type};
        ARRAY_PUSH(arena, &r->arguments, argument);
    }
    key = intern_step(r, root);
    while (r->chain.count) {
        Inst inst = out->code->insts.items[ARRAY_POP(&r->chain)];
        key = intern_step(r, (Step){key, inst.op, inst.literal, inst.count, inst.type});
        for (uint32_t i = 1; i < inst.count; i++) {
            Value index = emit_convert(out, operands_of(out->code, &inst)[i], SCALAR_U32);
            ARRAY_PUSH(arena, &r->arguments, index);
        }
    }
    return key;
}

static void redirect_call(Resolver *r, Rewriter *rw) {
    Inst call = *rw->inst;
    uint32_t key = intern_step(r, (Step){.op = OP_CALL, .literal = call.literal});
    r->arguments.count = 0;
    for (uint32_t i = 0; i < call.count; i++) {
        if (is_by_path(type_of(&rw->out, rw->operands[i])))
            key = pass_path(r, &rw->out, key, rw->operands[i]);
        else
            ARRAY_PUSH(r->module->arena, &r->arguments, rw->operands[i]);
    }
    call.literal = find_copy(r, call.literal, key);
    call.count = (uint16_t)r->arguments.count;
    rewrite_replace(rw, emit_inst(&rw->out, call, r->arguments.items));
}

static bool is_root(const Step *step) { return step->op == OP_NONE || step->op == OP_VARIABLE; }

// Takes the steps of the next path from the end of `steps`, and declares its parameters.
static void declare_path(Resolver *r, Builder *out, Function *function, U32Array *steps,
                         const char *name) {
    do {
        const Step *step = &r->steps.items[ARRAY_POP(steps)];
        if (step->op == OP_VARIABLE) emit_parameter(out, function, step->type, name);
        for (uint32_t i = 1; i < step->count; i++) emit_parameter(out, function, U32_TYPE, "index");
    } while (steps->count && !is_root(&r->steps.items[ARRAY_LAST(steps)]));
}

// Takes the same steps again and walks them, reading parameters from `*next` on.
static Value walk_path(Resolver *r, Builder *out, U32Array *steps, uint32_t *next) {
    const Step *step = &r->steps.items[ARRAY_POP(steps)];
    Value operands[3] = {step->op == OP_VARIABLE ? inst_value((*next)++) : (Value){step->literal}};
    while (steps->count && !is_root(&r->steps.items[ARRAY_LAST(steps)])) {
        step = &r->steps.items[ARRAY_POP(steps)];
        for (uint32_t i = 1; i < step->count; i++) operands[i] = inst_value((*next)++);
        Inst inst = {
            .op = step->op, .count = step->count, .literal = step->literal, .type = step->type};
        operands[0] = emit_inst(out, inst, operands);
    }
    return operands[0];
}

static void replace_parameters(Resolver *r, Rewriter *rw, Function *function, uint32_t key) {
    U32Array steps = {0};
    for (; r->steps.items[key].op != OP_CALL; key = r->steps.items[key].parent)
        ARRAY_PUSH(r->module->arena, &steps, key);
    uint32_t step_count = steps.count, count = function->parameter_count;

    function->parameter_count = 0;
    for (const Inst *old = rw->in.insts.items + 1; old <= rw->in.insts.items + count; old++) {
        if (is_by_path(old->type))
            declare_path(r, &rw->out, function, &steps, old->name);
        else
            emit_parameter(&rw->out, function, old->type, old->name);
    }
    steps.count = step_count;
    for (uint32_t next = 1; rw->at < count && rewrite_next(rw);)
        rewrite_replace(rw, is_by_path(rw->inst->type) ? walk_path(r, &rw->out, &steps, &next)
                                                       : inst_value(next++));
}

static bool make_copy(Resolver *r, Copy copy) {
    Module *module = r->module;
    Function *function = copy.function;
    function->code = copy_code(module->arena, &function->code);
    Rewriter rw = rewrite_begin(module, function);
    replace_parameters(r, &rw, function, copy.key);
    while (rewrite_next(&rw)) {
        if (rw.inst->op == OP_CALL)
            redirect_call(r, &rw);
        else
            rewrite_keep(&rw);
    }
    if (function->parameter_count > LIMIT_PARAMETERS)
        return report_error(
            module->diagnostics, function->span,
            "'%s' needs %u parameters with its pointers' indices, but the limit is %d",
            function->name, function->parameter_count, LIMIT_PARAMETERS);
    r->instructions += function->code.insts.count;
    return r->instructions <= LIMIT_PIPELINE_INSTRUCTIONS ||
           report_error(module->diagnostics, function->span,
                        "copying functions for their pointer arguments passes the limit of %d "
                        "instructions at '%s'",
                        LIMIT_PIPELINE_INSTRUCTIONS, function->name);
}

// In the originals' order, which keeps callees first.
static void install_copies(Resolver *r) {
    Module *module = r->module;
    uint32_t *position = ARENA_NEW(module->arena, uint32_t, r->copies.count);
    uint32_t originals = module->functions.count;
    module->functions.count = 0;
    for (uint32_t original = 0; original < originals; original++) {
        for (uint32_t at = r->first_copy[original]; at; at = r->copies.items[at - 1].next) {
            Function *function = r->copies.items[at - 1].function;
            position[at - 1] = module->functions.count;
            ARRAY_PUSH(module->arena, &module->functions, function);
            ARRAY_EACH(inst, &function->code.insts)
                if (inst->op == OP_CALL) inst->literal = position[inst->literal];
        }
    }
}

static bool has_path_parameters(const Module *module) {
    ARRAY_EACH(function, &module->functions)
        for (uint32_t i = 1; i <= (*function)->parameter_count; i++)
            if (is_by_path((*function)->code.insts.items[i].type)) return true;
    return false;
}

bool resolve_pointer_parameters(Module *module) {
    if (!has_path_parameters(module)) return true;
    uint32_t entry = module->functions.count - 1;
    Resolver r = {.module = module, .first_copy = ARENA_NEW(module->arena, uint32_t, entry + 1)};
    ARRAY_PUSH(module->arena, &r.steps, (Step){0});
    find_copy(&r, entry, intern_step(&r, (Step){.op = OP_CALL, .literal = entry}));
    for (uint32_t i = 0; i < r.copies.count; i++)
        if (!make_copy(&r, r.copies.items[i])) return false;
    install_copies(&r);
    return true;
}
