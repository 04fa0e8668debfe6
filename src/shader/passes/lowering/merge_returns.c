// Invocations that leave a function by different returns need not come together again, and a
// subgroup operation, barrier or derivative after the call would then see only some of them. The
// end of a structured construct is where drivers do reconverge, so such a function becomes
//
//     var result; switch 0 { default { ...body... } } return result;
//
// with each return a store and a break. A flag carries the break out of inner loops and switches.
#include "shader/passes/lowering/lowering.h"

typedef struct {
    uint32_t last_collective;  // the last instruction that is or calls one; 0 for none
    bool followed;             // by a collective operation, after some call of it
} Facts;

static uint32_t find_last_collective(const Code *code, const Facts *facts) {
    for (uint32_t at = code->insts.count; at-- > 1;) {
        const Inst *inst = &code->insts.items[at];
        if (inst->op == OP_CALL ? facts[inst->literal].last_collective
                                : op_has(inst->op, IS_COLLECTIVE))
            return at;
    }
    return 0;
}

// In a loop, whatever is in the loop can come next.
static void mark_followed_callees(const Code *code, Facts own, Facts *facts) {
    uint32_t loop_start = 0, loop_end = 0;
    EACH_INST(at, code) {
        const Inst *inst = &code->insts.items[at];
        if (inst->op == OP_LOOP && at > loop_end) loop_start = at, loop_end = bracket_end(code, at);
        if (inst->op == OP_CALL)
            facts[inst->literal].followed |=
                own.followed || own.last_collective > (at < loop_end ? loop_start : at);
    }
}

static bool returns_early(const Code *code) {
    for (uint32_t at = 1; at + 1 < code->insts.count; at++)
        if (code->insts.items[at].op == OP_RETURN) return true;
    return false;
}

typedef struct {
    Rewriter rw;
    Value result, returned;
    // The open loops and switches of the old code, and how many of the outermost hold a return.
    uint32_t depth, depth_with_return;
} Merger;

static void open_body(Merger *merger, const Function *function) {
    Builder *b = &merger->rw.out;
    if (function->result) merger->result = emit_variable(b, function->result, NO_VALUE, "result");
    merger->returned = emit_variable(b, BOOL_TYPE, NO_VALUE, "returned");
    EMIT(b, OP_SWITCH, NULL, u32_value(b, 0));
    EMIT(b, OP_CASE, NULL, NO_VALUE);
}

static void replace_return(Merger *merger) {
    Builder *b = &merger->rw.out;
    if (merger->rw.inst->count) emit_store(b, merger->result, merger->rw.operands[0]);
    if (merger->depth) emit_store(b, merger->returned, number_value(b, BOOL_TYPE, true));
    emit_plain(b, OP_BREAK);
    merger->depth_with_return = merger->depth;
}

static void leave_breakable(Merger *merger) {
    Builder *b = &merger->rw.out;
    if (--merger->depth >= merger->depth_with_return) return;
    merger->depth_with_return = merger->depth;
    EMIT(b, OP_IF, NULL, emit_load(b, merger->returned));
    emit_plain(b, OP_BREAK);
    emit_plain(b, OP_ELSE);
    emit_plain(b, OP_END_IF);
}

static void merge_function(Module *module, Function *function) {
    Merger merger = {rewrite_begin(module, function)};
    Rewriter *rw = &merger.rw;
    while (rewrite_next(rw)) {
        Op op = rw->inst->op;
        if (rw->at == function->parameter_count + 1) open_body(&merger, function);
        if (op == OP_RETURN)
            replace_return(&merger);
        else
            rewrite_keep(rw);
        if (op == OP_LOOP || op == OP_SWITCH) merger.depth++;
        if (op == OP_END_LOOP || op == OP_END_SWITCH) leave_breakable(&merger);
    }
    emit_plain(&rw->out, OP_END_SWITCH);
    if (function->result) EMIT(&rw->out, OP_RETURN, NULL, emit_load(&rw->out, merger.result));
}

void merge_returns(Module *module) {
    Function **functions = module->functions.items;
    uint32_t count = module->functions.count;
    if (count == 1) return;
    Facts *facts = ARENA_NEW(module->arena, Facts, count);
    for (uint32_t i = 0; i < count; i++)
        facts[i].last_collective = find_last_collective(&functions[i]->code, facts);
    for (uint32_t i = count; i-- > 0;) {
        if (facts[i].followed || facts[i].last_collective)
            mark_followed_callees(&functions[i]->code, facts[i], facts);
        if (facts[i].followed && returns_early(&functions[i]->code))
            merge_function(module, functions[i]);
    }
}
