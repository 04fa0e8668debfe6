// Bounds for texture accesses. Sampling clamps or wraps by itself, so only loads, stores and the
// size of a level need care. Signed operands are compared as unsigned, as indices are.
#include "shader/passes/bounds/bounds.h"

static Value query(Builder *out, Op op, uint32_t components, Value texture, Value level) {
    Value slots[SLOT_COUNT] = {[SLOT_TEXTURE] = texture, [SLOT_LEVEL] = level};
    return emit(out, op, type_vector(SCALAR_U32, components), slots, SLOT_COUNT);
}

// What the operand in `slot` must stay below.
static Value limit_of(Builder *out, const Value *slots, TextureSlot slot) {
    Value texture = slots[SLOT_TEXTURE];
    bool multisampled = type_of(out, texture)->texture.multisampled;
    if (slot == SLOT_COORDINATES)
        return query(out, OP_TEXTURE_DIMENSIONS, type_of(out, slots[slot])->count, texture,
                     multisampled ? NO_VALUE : slots[SLOT_LEVEL]);
    Op op = slot == SLOT_LAYER ? OP_TEXTURE_NUM_LAYERS
            : multisampled     ? OP_TEXTURE_NUM_SAMPLES
                               : OP_TEXTURE_NUM_LEVELS;
    return query(out, op, 1, texture, NO_VALUE);
}

static bool needs_check(const Builder *out, Value operand) {
    const Constant *constant = constant_of(out->module, operand);
    return has_value(operand) && !(constant && constant->is_zero);
}

// The level comes first, since the size depends on it.
static const TextureSlot checked_slots[] = {SLOT_LEVEL, SLOT_LAYER, SLOT_COORDINATES};

static void clamp_operands(Rewriter *rw) {
    Builder *out = &rw->out;
    for (size_t i = 0; i < COUNT_OF(checked_slots); i++) {
        Value *operand = &rw->operands[checked_slots[i]];
        if (!needs_check(out, *operand)) continue;
        Value limit = limit_of(out, rw->operands, checked_slots[i]);
        Value last =
            emit_binary(out, OP_SUBTRACT, limit, number_value(out, type_of(out, limit), 1));
        *operand = emit_binary(out, OP_MIN, emit_convert(out, *operand, SCALAR_U32), last);
    }
    rewrite_keep(rw);
}

// Programs count on a stray store changing nothing, so it is skipped instead of clamped.
static void skip_stray_store(Rewriter *rw) {
    Builder *out = &rw->out;
    Value inside = NO_VALUE;
    for (size_t i = 0; i < COUNT_OF(checked_slots); i++) {
        Value operand = rw->operands[checked_slots[i]];
        if (!needs_check(out, operand)) continue;
        Value limit = limit_of(out, rw->operands, checked_slots[i]);
        Value below = emit_binary(out, OP_LESS, emit_convert(out, operand, SCALAR_U32), limit);
        if (type_of(out, below) != BOOL_TYPE) below = EMIT(out, OP_ALL, BOOL_TYPE, below);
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
    for (size_t i = 0; is_texel_access(rw->inst, rw->operands) && i < COUNT_OF(checked_slots); i++)
        is_safe &= !needs_check(&rw->out, rw->operands[checked_slots[i]]);
    AlbaBoundsVerdict verdict = is_safe                                ? ALBA_BOUNDS_PROVEN
                                : is_waived(guard, ALBA_OMIT_TEXTURES) ? ALBA_BOUNDS_OMITTED
                                                                       : ALBA_BOUNDS_CHECKED;
    explain(guard, verdict, EMPTY_RANGE);
    if (verdict != ALBA_BOUNDS_CHECKED)
        rewrite_keep(rw);
    else if (rw->inst->op == OP_TEXTURE_STORE)
        skip_stray_store(rw);
    else
        clamp_operands(rw);
}
