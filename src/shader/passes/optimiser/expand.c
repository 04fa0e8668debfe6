// Runs each function at compile time as far as constants allow, writing out what is left.
//
// That one mechanism takes constant branches, inlines and unrolls. To unroll, it simply goes round
// the loop: no loop shape is recognised, so counting, halving and `break if` all work. If the way
// out turns out not to be constant, or the copies outgrow their budget, they are rolled back.
//
// WGSL cannot ask for unrolling and drivers are shy of it, yet an array that a loop counter indexes
// stays in memory until its loop is gone. Such loops get the large budget.
#include "base/limits.h"
#include "shader/passes/optimiser/optimiser.h"
#include "shader/passes/optimiser/simplifier.h"

// Sizes are in instructions.
enum {
    MOST_TRIPS = 64,
    PLAIN_LOOP_BUDGET = 512,
    ARRAY_LOOP_BUDGET = 12000,
    LARGEST_INLINED = 128,
    // The extra work for a whole module, besides a multiple of its size.
    BASE_FUEL = 100000,
    FUEL_PER_INST = 2,
};

typedef enum {
    KEPT,      // its markers are in the new code
    TAKEN,     // an IF with a constant condition
    UNROLLED,  // so far
} Fate;

typedef struct {
    Fate fate;
    uint32_t first;         // its opening marker in the old code
    uint32_t breaks, loop;  // the open brackets that `break` and `continue` go to, plus one
    bool is_in_choice;      // it, or one around it, is an IF with a result
    bool is_continued;
    // While unrolling.
    Checkpoint start;
    uint32_t trips;
    bool has_decided;   // some branch of its own was constant
    bool is_irregular;  // it has jumps that depend on run-time values
} Bracket;

typedef enum { UNTRIED, STAYS, STAYS_WITH_HINT } LoopVerdict;

// About a function whose own turn is over.
typedef struct {
    bool can_inline, has_loop;
    uint32_t depth;  // of its brackets
} Summary;

typedef struct {
    Module *module;
    Summary *summaries;
    int64_t fuel;
    Simplifier simplifier;
    uint32_t last_loop, last_gain;  // places in the new code; see `is_gain`
    ARRAY(Value) operands;
} Expander;

// One run through a function's old code.
typedef struct {
    Expander *expander;
    const Code *in;
    bool is_inlined;
    Value *map;
    bool *is_whole;
    uint8_t *verdicts;  // LoopVerdict, by OP_LOOP

    ARRAY(Bracket) open;
    uint32_t unrolling;  // how many of those are UNROLLED
    uint32_t next;
} Run;

static const Inst *old_inst(const Run *run, uint32_t at) { return &run->in->insts.items[at]; }
static Simplifier *simplifier_of(const Run *run) { return &run->expander->simplifier; }

static Value mapped(const Run *run, Value value) {
    return is_inst(value) ? run->map[value_index(value)] : value;
}

// Valid until the next call.
static const Value *mapped_operands(const Run *run, const Inst *inst) {
    Expander *expander = run->expander;
    ARRAY_RESERVE(expander->module->arena, &expander->operands, inst->count + 1);
    for (uint32_t i = 0; i < inst->count; i++)
        expander->operands.items[i] = mapped(run, operands_of(run->in, inst)[i]);
    return expander->operands.items;
}

static const Constant *constant_condition(const Run *run, const Inst *inst) {
    return constant_of(run->expander->module, mapped(run, operands_of(run->in, inst)[0]));
}

static Bracket *open_bracket(Run *run, uint32_t at, Fate fate) {
    Op op = old_inst(run, at)->op;
    Bracket outer = run->open.count ? ARRAY_LAST(&run->open) : (Bracket){0};
    Bracket bracket = {fate, at, op == OP_IF ? outer.breaks : run->open.count + 1,
                       op == OP_LOOP ? run->open.count + 1 : outer.loop};
    bracket.is_in_choice = outer.is_in_choice || old_inst(run, bracket_end(run->in, at))->type;
    ARRAY_PUSH(run->expander->module->arena, &run->open, bracket);
    return &ARRAY_LAST(&run->open);
}

// Closes `bracket` and all inside it, and goes on at `next`.
static void leave(Run *run, const Bracket *bracket, uint32_t next) {
    while (run->open.items + run->open.count > bracket)
        run->unrolling -= ARRAY_POP(&run->open).fate == UNROLLED;
    run->next = next;
}

// ---- Constant branches

static void enter_if(Run *run, uint32_t at, const Inst *inst) {
    const Constant *condition = constant_condition(run, inst);
    Bracket *bracket = open_bracket(run, at, condition ? TAKEN : KEPT);
    if (!condition) {
        simplify_marker(simplifier_of(run), *inst, mapped_operands(run, inst), false);
        return;
    }
    if (bracket->loop) run->open.items[bracket->loop - 1].has_decided = true;
    if (!condition->integer) run->next = inst->literal + 1;
}

static void leave_taken_if(Run *run, uint32_t at, const Inst *marker) {
    uint32_t end = bracket_end(run->in, at);
    const Inst *last = old_inst(run, end);
    if (last->type) run->map[end] = mapped(run, operands_of(run->in, last)[marker == last]);
    leave(run, &ARRAY_LAST(&run->open), end + 1);
}

// ---- Loops

static void keep_loop(Run *run, uint32_t at) {
    for (uint32_t i = at, end = bracket_end(run->in, at); i < end; i++) {
        if (old_inst(run, i)->op != OP_STORE) continue;
        Value target = operands_of(run->in, old_inst(run, i))[0];
        if (is_inst(target) && value_index(target) < at)
            simplifier_forget(simplifier_of(run), mapped(run, target));
    }
    Inst loop = *old_inst(run, at);
    if (run->verdicts[at] == STAYS_WITH_HINT) loop.flags |= INST_UNROLL;
    open_bracket(run, at, KEPT);
    run->expander->last_loop = value_index(simplify_marker(simplifier_of(run), loop, NULL, false));
}

static void enter_loop(Run *run, uint32_t at) {
    if (run->verdicts[at] != UNTRIED || run->expander->fuel <= 0) {
        keep_loop(run, at);
        return;
    }
    open_bracket(run, at, UNROLLED)->start = simplifier_checkpoint(simplifier_of(run));
    run->unrolling++;
}

// Rolling back forgets what the copies stored, which is no loss for a loop that stays.
static void give_up(Run *run, const Bracket *loop, LoopVerdict verdict) {
    run->verdicts[loop->first] = verdict;
    run->expander->last_gain = 0;
    simplifier_roll_back(simplifier_of(run), loop->start);
    leave(run, loop, loop->first);
}

// Function and private arrays can become registers once every index into them is constant, and
// workgroup scalars can become vectors.
static bool is_gain(const Run *run, const Inst *inst) {
    if (inst->op != OP_INDEX || !is_inst(operands_of(run->in, inst)[1])) return false;
    const Code *code = simplifier_of(run)->out.code;
    const Value *operands = mapped_operands(run, inst);
    if (inst->type->kind == TYPE_POINTER && inst->type->space == SPACE_WORKGROUP)
        return inst->type->element->kind == TYPE_SCALAR;
    if (inst->type->kind == TYPE_POINTER && inst->type->space > SPACE_PRIVATE) return false;
    while (!is_inst(operands[inst->count - 1]) || inst->op == OP_MEMBER) {
        if (!is_inst(operands[0]) || !is_access_step(inst_of(code, operands[0]))) return true;
        inst = inst_of(code, operands[0]);
        operands = operands_of(code, inst);
    }
    return false;
}

static bool has_gained(const Run *run, const Bracket *loop) {
    return run->expander->last_gain >= loop->start.insts;
}

// Where an inner loop stays, the time goes there, and copies of it only slow the driver's compiler.
static bool is_over_budget(const Run *run, const Bracket *loop) {
    bool is_worth_more = has_gained(run, loop) && run->expander->last_loop < loop->start.insts;
    uint32_t size = simplifier_of(run)->out.code->insts.count - loop->start.insts;
    return size > (is_worth_more ? ARRAY_LOOP_BUDGET : PLAIN_LOOP_BUDGET) ||
           loop->trips > MOST_TRIPS || run->expander->fuel <= 0;
}

// Structured control flow cannot jump from one copy into the next, so the driver gets those loops.
static void finish_unrolling(Run *run, const Bracket *loop) {
    if (loop->is_irregular)
        give_up(run, loop, has_gained(run, loop) ? STAYS_WITH_HINT : STAYS);
    else
        leave(run, loop, bracket_end(run->in, loop->first) + 1);
}

static void end_trip(Run *run, const Inst *end) {
    Bracket *loop = &ARRAY_LAST(&run->open);
    const Constant *done = end->count ? constant_condition(run, end) : NULL;
    loop->trips++;
    loop->is_irregular |= end->count && !done;
    if (done && done->integer)
        finish_unrolling(run, loop);
    else if (is_over_budget(run, loop) || !(done || loop->has_decided))
        give_up(run, loop, STAYS);
    else
        run->next = loop->first + 1;
}

static void jump(Run *run, const Inst *inst) {
    const Bracket *inner = &ARRAY_LAST(&run->open);
    Bracket *target = &run->open.items[(inst->op == OP_BREAK ? inner->breaks : inner->loop) - 1];
    if (target->fate == KEPT) {
        target->is_continued |= inst->op == OP_CONTINUE;
        simplify(simplifier_of(run), *inst, NULL, false);
    } else if (simplifier_of(run)->out.open.count > target->start.open) {
        target->is_irregular = true;
        if (inst->op == OP_BREAK && !target->has_decided) give_up(run, target, STAYS);
    } else if (inst->op == OP_BREAK) {
        finish_unrolling(run, target);
    } else {
        leave(run, target + 1, old_inst(run, target->first)->literal + 1);
    }
}

static void cross_marker(Run *run, uint32_t at, const Inst *inst) {
    const Bracket *bracket = &ARRAY_LAST(&run->open);
    if (bracket->fate == TAKEN)
        leave_taken_if(run, at, inst);
    else if (bracket->fate == KEPT) {
        run->map[at] = simplify_marker(simplifier_of(run), *inst, mapped_operands(run, inst),
                                       bracket->is_continued);
        if (!op_has(inst->op, OPENS)) run->open.count--;
    } else if (inst->op == OP_END_LOOP)
        end_trip(run, inst);
}

// ---- The run

static Run begin_run(Expander *expander, const Code *in, bool is_inlined) {
    Arena *arena = expander->module->arena;
    uint32_t count = in->insts.count;
    return (Run){expander,
                 in,
                 is_inlined,
                 ARENA_NEW(arena, Value, count),
                 find_whole_variables(arena, in),
                 ARENA_NEW(arena, uint8_t, count),
                 .next = 1};
}

static Value run_to_end(Run *run);

// A callee has had its own calls inlined, so this goes only one level deep. Its arguments may make
// a loop endless, which would leave a block of `&&` or `||` without its result.
static bool should_inline(const Run *run, const Inst *call) {
    const Expander *expander = run->expander;
    Summary callee = expander->summaries[call->literal];
    if (callee.has_loop && run->open.count && ARRAY_LAST(&run->open).is_in_choice) return false;
    return callee.can_inline && !run->is_inlined && expander->fuel > 0 &&
           expander->simplifier.out.open.count + callee.depth < LIMIT_CONTROL_DEPTH;
}

static Value inline_call(Run *run, const Inst *call) {
    const Function *callee = run->expander->module->functions.items[call->literal];
    Run inner = begin_run(run->expander, &callee->code, true);
    memcpy(inner.map + 1, mapped_operands(run, call), call->count * sizeof(Value));
    inner.next += call->count;
    return run_to_end(&inner);
}

// Returns an inlined function's result.
static Value run_to_end(Run *run) {
    while (run->next < run->in->insts.count) {
        uint32_t at = run->next++;
        const Inst *inst = old_inst(run, at);
        run->expander->fuel -= run->unrolling || run->is_inlined;
        if (op_has(inst->op, CLOSES)) {
            cross_marker(run, at, inst);
        } else if (inst->op == OP_IF) {
            enter_if(run, at, inst);
        } else if (inst->op == OP_LOOP) {
            enter_loop(run, at);
        } else if (inst->op == OP_SWITCH) {
            open_bracket(run, at, KEPT);
            simplify_marker(simplifier_of(run), *inst, mapped_operands(run, inst), false);
        } else if (inst->op == OP_BREAK || inst->op == OP_CONTINUE) {
            jump(run, inst);
        } else if (inst->op == OP_RETURN && run->is_inlined) {
            return inst->count ? mapped_operands(run, inst)[0] : NO_VALUE;
        } else if (inst->op == OP_CALL && should_inline(run, inst)) {
            run->map[at] = inline_call(run, inst);
        } else {
            if (is_gain(run, inst))
                run->expander->last_gain = simplifier_of(run)->out.code->insts.count;
            run->map[at] =
                simplify(simplifier_of(run), *inst, mapped_operands(run, inst), run->is_whole[at]);
        }
    }
    return NO_VALUE;
}

// Inlining has no way to leave early, so the only `return` must be at the top level.
static Summary summarise(const Function *function) {
    Summary summary = {function->code.insts.count <= LARGEST_INLINED};
    uint32_t depth = 0;
    bool returns = false;
    ARRAY_EACH(inst, &function->code.insts) {
        depth += op_has(inst->op, OPENS) - op_has(inst->op, CLOSES);
        summary.depth = MAX(summary.depth, depth);
        summary.can_inline &= inst->op != OP_RETURN || !depth;
        summary.has_loop |= inst->op == OP_LOOP;
        returns |= inst->op == OP_RETURN;
    }
    summary.can_inline &= returns || !function->result;
    return summary;
}

void expand_functions(const Compilation *compilation) {
    Module *module = compilation->module;
    Arena *arena = module->arena;
    Expander expander = {module, ARENA_NEW(arena, Summary, module->functions.count), BASE_FUEL};
    ARRAY_EACH(function, &module->functions)
        expander.fuel += (int64_t)FUEL_PER_INST * (*function)->code.insts.count;

    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        Code in = function->code;
        function->code = (Code){0};
        expander.last_loop = expander.last_gain = 0;
        expander.simplifier = simplifier_make(compilation, function);
        Run run = begin_run(&expander, &in, false);
        run_to_end(&run);
        expander.summaries[i] = summarise(function);
        simplifier_free(&expander.simplifier);
        ARRAY_RELEASE(arena, &in.insts);
        ARRAY_RELEASE(arena, &in.operands);
    }
}
