// What the files of the bounds pass share.
#pragma once

#include "shader/ir/builder.h"
#include "shader/passes/ranges/ranges.h"

typedef struct {
    const Compilation *compilation;
    Rewriter rw;
    Findings findings;
} Guard;

static inline Range operand_range(const Guard *guard, uint32_t index) {
    return guard->findings.operands[guard->rw.inst->first + index];
}

// Whether the options leave this class of access to the device, or to no one. 0 is the rest.
static inline bool is_waived(const Guard *guard, uint32_t omit_bit) {
    const AlbaCompileOptions *options = guard->compilation->options;
    return options->disable_bounds || options->omit_bounds & omit_bit;
}

static inline bool is_texel_access(const Inst *inst, const Value *operands) {
    return inst->op == OP_TEXTURE_LOAD || inst->op == OP_TEXTURE_STORE ||
           (inst->op == OP_TEXTURE_DIMENSIONS && has_value(operands[SLOT_LEVEL]));
}
static inline bool is_matrix_access(Op op) {
    return op == OP_SUBGROUP_MATRIX_LOAD || op == OP_SUBGROUP_MATRIX_STORE;
}

// Each takes over the rewriter's current instruction.
void guard_texture(Guard *guard);
void guard_matrix(Guard *guard);

// Records the verdict on the current instruction, if the caller asked for explanations. `index` is
// empty where no range applies.
void explain(const Guard *guard, AlbaBoundsVerdict verdict, Range index);
void write_explanations(const Compilation *compilation);
