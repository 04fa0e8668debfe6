// Bounds for subgroup matrix loads and stores. One that would overrun its array uses the array's
// start instead; a binding's minimum size guarantees room for one matrix there.
#include "shader/passes/bounds/bounds.h"

// The elements that the access may touch, held below a figure that no array reaches.
static Range reach_of(const Guard *guard, MatrixLines lines) {
    Range offset = operand_range(guard, MATRIX_OFFSET),
          stride = operand_range(guard, MATRIX_STRIDE);
    uint64_t span = MAX((uint64_t)stride.high, lines.length) * (lines.count - 1);
    return (Range){offset.low, offset.high + (int64_t)(MIN(span, UINT32_MAX) + lines.length) - 1};
}

static void redirect_overrun(Rewriter *rw, MatrixLines lines) {
    Builder *out = &rw->out;
    Value *offset = &rw->operands[MATRIX_OFFSET], *stride = &rw->operands[MATRIX_STRIDE];
    Value line = u32_value(out, (uint32_t)lines.length);
    *stride = emit_binary(out, OP_MAX, *stride, line);
    Value fits = emit_matrix_fits(out, lines, *offset, *stride,
                                  emit_length(out, rw->operands[MATRIX_ARRAY]));
    *offset = emit_select(out, u32_value(out, 0), *offset, fits);
    *stride = emit_select(out, line, *stride, fits);
    rewrite_keep(rw);
}

void guard_matrix(Guard *guard) {
    Rewriter *rw = &guard->rw;
    const Type *pointer = type_of(&rw->out, rw->operands[MATRIX_ARRAY]);
    MatrixLines lines = lines_of_access(&rw->out, rw->inst, rw->operands);
    uint64_t packed = lines.count * lines.length;
    uint64_t length = pointer->element->count ? pointer->element->count : packed;
    Range reach = reach_of(guard, lines);
    bool is_proven = (uint64_t)reach.high < length &&
                     (uint64_t)operand_range(guard, MATRIX_STRIDE).low >= lines.length;
    AlbaBoundsVerdict verdict = verdict_for(
        guard, is_proven, pointer->space == SPACE_STORAGE ? ALBA_OMIT_STORAGE_MATRICES : 0);
    explain(guard, verdict, reach);
    if (verdict != ALBA_BOUNDS_CHECKED)
        rewrite_keep(rw);
    else if (length >= packed)
        redirect_overrun(rw, lines);
    else if (rw->inst->type)  // the array cannot hold even one matrix
        rewrite_replace(rw, zero_value(&rw->out, rw->inst->type));
}
