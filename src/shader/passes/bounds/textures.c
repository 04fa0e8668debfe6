// Bounds for texture accesses. Signed operands are clamped as unsigned, as indices are.
#include "shader/passes/bounds/bounds.h"

static bool needs_check(const Builder *out, Value operand) {
    const Constant *constant = constant_of(out->module, operand);
    return has_value(operand) && !(constant && constant->is_zero);
}

static void clamp_operands(Rewriter *rw) {
    for (size_t i = 0; i < COUNT_OF(bounded_slots); i++) {
        Value *operand = &rw->operands[bounded_slots[i]];
        if (needs_check(&rw->out, *operand))
            *operand = emit_clamp_below(
                &rw->out, *operand, emit_texture_limit(&rw->out, rw->operands, bounded_slots[i]));
    }
    rewrite_keep(rw);
}

// Programs count on a stray store changing nothing, so it is skipped instead of clamped.
static void skip_stray_store(Rewriter *rw) {
    Builder *out = &rw->out;
    Value inside = NO_VALUE;
    for (size_t i = 0; i < COUNT_OF(bounded_slots); i++) {
        Value operand = rw->operands[bounded_slots[i]];
        if (!needs_check(out, operand)) continue;
        Value below =
            emit_all_below(out, operand, emit_texture_limit(out, rw->operands, bounded_slots[i]));
        inside = has_value(inside) ? emit_binary(out, OP_AND, inside, below) : below;
    }
    EMIT(out, OP_IF, NULL, inside);
    rewrite_keep(rw);
    emit_plain(out, OP_ELSE);
    emit_plain(out, OP_END_IF);
}

void guard_texture(Guard *guard) {
    Rewriter *rw = &guard->rw;
    bool is_safe = true;
    for (size_t i = 0; i < COUNT_OF(bounded_slots); i++)
        is_safe &= !needs_check(&rw->out, rw->operands[bounded_slots[i]]);
    AlbaBoundsVerdict verdict = verdict_for(guard, is_safe, ALBA_OMIT_TEXTURES);
    explain(guard, verdict, EMPTY_RANGE);
    if (verdict != ALBA_BOUNDS_CHECKED)
        rewrite_keep(rw);
    else if (rw->inst->op == OP_TEXTURE_STORE)
        skip_stray_store(rw);
    else
        clamp_operands(rw);
}
