// Bounds for subgroup matrix loads and stores. One that would overrun its array uses the array's
// start instead; a binding's minimum size guarantees room for one matrix there.
#include "shader/ir/footprints.h"
#include "shader/passes/bounds/bounds.h"

// In elements of the array.
typedef struct {
    uint32_t length;  // 0 when sized at run time
    uint32_t lines;   // rows, or columns when column-major
    uint32_t line;    // what one of them takes, and so the least stride
} Footprint;

static Footprint footprint_of(const Rewriter *rw) {
    const Type *array = type_of(&rw->out, rw->operands[MATRIX_ARRAY])->element;
    const Type *matrix =
        rw->inst->type ? rw->inst->type : type_of(&rw->out, rw->operands[MATRIX_VALUE]);
    MatrixLines lines = matrix_lines(matrix, array, rw->inst->literal);
    return (Footprint){array->count, (uint32_t)lines.count,
                       (uint32_t)MIN(lines.length, UINT32_MAX)};
}

// The elements that the access may touch, held below a figure that no array reaches.
static Range reach_of(const Guard *guard, Footprint footprint) {
    Range offset = operand_range(guard, MATRIX_OFFSET),
          stride = operand_range(guard, MATRIX_STRIDE);
    uint64_t span = (uint64_t)MAX(stride.high, footprint.line) * (footprint.lines - 1);
    return (Range){offset.low, offset.high + (int64_t)MIN(span, UINT32_MAX) + footprint.line - 1};
}

// Divides the room that is left instead of multiplying the stride, so that nothing can wrap.
static void redirect_overrun(Rewriter *rw, Footprint footprint) {
    Builder *out = &rw->out;
    Value *offset = &rw->operands[MATRIX_OFFSET], *stride = &rw->operands[MATRIX_STRIDE];
    Value line = u32_value(out, footprint.line);
    Value length = footprint.length
                       ? u32_value(out, footprint.length)
                       : EMIT(out, OP_ARRAY_LENGTH, U32_TYPE, rw->operands[MATRIX_ARRAY]);
    Value last_start = emit_binary(out, OP_SUBTRACT, length, line);
    Value fits = emit_binary(out, OP_LESS_EQUAL, *offset, last_start);
    *stride = emit_binary(out, OP_MAX, *stride, line);
    if (footprint.lines > 1) {
        Value room = emit_binary(out, OP_SUBTRACT, last_start, *offset);
        Value longest = emit_binary(out, OP_DIVIDE, room, u32_value(out, footprint.lines - 1));
        inst_of(out->code, longest)->flags |= INST_IN_RANGE;
        fits = emit_binary(out, OP_AND, fits, emit_binary(out, OP_LESS_EQUAL, *stride, longest));
    }
    *offset = emit_select(out, u32_value(out, 0), *offset, fits);
    *stride = emit_select(out, line, *stride, fits);
    rewrite_keep(rw);
}

void guard_matrix(Guard *guard) {
    Rewriter *rw = &guard->rw;
    Footprint footprint = footprint_of(rw);
    Range reach = reach_of(guard, footprint);
    int64_t packed = (int64_t)MIN((uint64_t)footprint.lines * footprint.line, UINT32_MAX);
    bool in_storage = type_of(&rw->out, rw->operands[MATRIX_ARRAY])->space == SPACE_STORAGE;
    bool is_proven = reach.high < (footprint.length ? footprint.length : packed) &&
                     operand_range(guard, MATRIX_STRIDE).low >= footprint.line;
    AlbaBoundsVerdict verdict = is_proven ? ALBA_BOUNDS_PROVEN
                                : is_waived(guard, in_storage ? ALBA_OMIT_STORAGE_MATRICES : 0)
                                    ? ALBA_BOUNDS_OMITTED
                                    : ALBA_BOUNDS_CHECKED;
    explain(guard, verdict, reach);
    if (verdict != ALBA_BOUNDS_CHECKED)
        rewrite_keep(rw);
    else if (!footprint.length || footprint.length >= packed)
        redirect_overrun(rw, footprint);
    else if (rw->inst->type)  // the array cannot hold even one matrix
        rewrite_replace(rw, zero_value(&rw->out, rw->inst->type));
}
