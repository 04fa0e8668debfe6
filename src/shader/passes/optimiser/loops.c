// Tunes the loops that stay. It runs after the bounds checks, so no proof has to survive it.
//
// A short loop over a buffer waits out the memory's latency on every pass. Four copies of its body
// let the driver issue four loads at once, and the original then runs what is left over.
//
// A loop with a barrier gains nothing from copies, yet drivers make them, which costs registers and
// compile time and lets them move prefetches down to their uses. They are asked not to.
#include "shader/passes/analysis/loops.h"
#include "shader/ir/builder.h"
#include "shader/passes/analysis/cost.h"
#include "shader/passes/passes.h"

enum { COPIES = 4, LONGEST_LOOP = 80, LONGEST_STEP = 1 << 24 };

// A longer loop gains nothing from being kept rolled, and the hint can cost it 3%.
enum { LONGEST_HINTED_LOOP = 2000 };

// Returns what the copies cost, or nothing for a loop that is not worth them.
static Cost cost_of_batches(const Module *module, const Code *code, const CountedLoop *loop) {
    if (loop->step > LONGEST_STEP || code->insts.items[loop->end].count) return (Cost){0};
    Cost cost = {0};
    bool reads_buffer = false;
    for (uint32_t at = loop->first + 1; at < loop->end; at++) {
        const Inst *inst = &code->insts.items[at];
        bool is_body = at >= loop->test + BARE_TEST_LENGTH;
        if (is_body && (op_has(inst->op, JUMPS | IS_COLLECTIVE) || inst->op == OP_LOOP ||
                        inst->op == OP_SWITCH))
            return (Cost){0};
        reads_buffer |=
            is_body && inst->op == OP_LOAD &&
            value_type(module, code, operands_of(code, inst)[0])->space == SPACE_STORAGE;
        add_cost(&cost, module, code, inst, NULL);
    }
    return reads_buffer ? cost_times(cost, COPIES) : (Cost){0};
}

// ---- Copying, ahead of the rewriter

static Value mapped(const Rewriter *rw, Value value) {
    return is_inst(value) ? rw->map[value_index(value)] : value;
}

static void copy_range(Rewriter *rw, uint32_t from, uint32_t to) {
    for (uint32_t at = from; at < to; at++)
        if (rw->in.insts.items[at].op != OP_CONTINUING) rewrite_copy(rw, at);
}

// Runs while the last copy would pass the test too. The limit is lowered without wrapping.
static void emit_batches(Rewriter *rw, const CountedLoop *loop) {
    Builder *out = &rw->out;
    emit_inst(out, (Inst){.op = OP_LOOP, .flags = INST_KEEP_ROLLED}, NULL);
    copy_range(rw, loop->first + 1, loop->test);
    const Type *type = type_of(out, mapped(rw, loop->counter));
    double span = (double)((COPIES - 1) * loop->step), least = type == I32_TYPE ? INT32_MIN : 0;
    Value limit =
        emit_binary(out, OP_MAX, mapped(rw, loop->limit), number_value(out, type, least + span));
    limit = emit_binary(out, OP_SUBTRACT, limit, number_value(out, type, span));
    EMIT(out, OP_IF, NULL, emit_binary(out, OP_LESS, mapped(rw, loop->counter), limit));
    copy_range(rw, loop->test + 1, loop->end);
    for (int copy = 1; copy < COPIES; copy++) {
        copy_range(rw, loop->first + 1, loop->test);
        copy_range(rw, loop->test + BARE_TEST_LENGTH, loop->end);
    }
    emit_plain(out, OP_CONTINUING);
    emit_plain(out, OP_END_LOOP);
}

// ---- The pass

// Returns whether the function has any loop.
static bool keep_barrier_loops_rolled(Code *code) {
    uint32_t last_barrier = 0;
    bool has_loop = false;
    EACH_INST(at, code) {
        const Inst *inst = &code->insts.items[at];
        if (op_has(inst->op, IS_BARRIER)) last_barrier = at;
        if (inst->op != OP_END_LOOP) continue;
        Inst *loop = &code->insts.items[inst->literal];
        bool is_short = at - inst->literal <= LONGEST_HINTED_LOOP;
        if (is_short && last_barrier > inst->literal && !(loop->flags & INST_UNROLL))
            loop->flags |= INST_KEEP_ROLLED;
        has_loop = true;
    }
    return has_loop;
}

// The next loop from `at` on that is worth batching; 0 at the end. A hint multiplies all that is in
// its loop and was paid for as that was, so such loops are passed over.
static uint32_t find_batchable(const Module *module, const Code *code, uint32_t at,
                               CountedLoop *loop) {
    for (; at < code->insts.count; at++) {
        const Inst *inst = &code->insts.items[at];
        if (inst->op != OP_LOOP) continue;
        if (inst->flags & INST_UNROLL)
            at = bracket_end(code, at);
        else if (bracket_end(code, at) - at <= LONGEST_LOOP &&
                 match_counted_loop(module, code, at, loop) &&
                 cost_of_batches(module, code, loop).instructions)
            return at;
    }
    return 0;
}

static void batch_loops(Module *module, uint32_t index, Allowance *allowance) {
    Function *function = module->functions.items[index];
    CountedLoop loop;
    uint32_t next = find_batchable(module, &function->code, 1, &loop);
    if (!next) return;
    if (!allowance->copies) *allowance = make_allowance(module);
    const bool *is_whole = find_whole_variables(module->arena, &function->code);
    for (Rewriter rw = rewrite_begin(module, function); rewrite_next(&rw); rewrite_keep(&rw)) {
        if (rw.at != next) continue;
        if (is_whole[value_index(loop.variable)] &&
            pay_for(allowance, index, cost_of_batches(module, &rw.in, &loop))) {
            emit_batches(&rw, &loop);
            rw.inst->flags |= INST_KEEP_ROLLED;
        }
        next = find_batchable(module, &rw.in, loop.end, &loop);
    }
}

void tune_loops(const Compilation *compilation) {
    Module *module = compilation->module;
    Allowance allowance = {0};
    for (uint32_t i = 0; i < module->functions.count; i++) {
        if (!keep_barrier_loops_rolled(&module->functions.items[i]->code)) continue;
        // What was proven of the original rests on where the batches leave its counter.
        if (works_around(compilation, ALBA_WORKAROUND_LOOPS_ABANDONED)) continue;
        batch_loops(module, i, &allowance);
    }
}
