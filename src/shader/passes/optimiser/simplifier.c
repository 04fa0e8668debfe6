#include "shader/passes/optimiser/simplifier.h"

#include "shader/ir/fold.h"

static Arena *arena_of(const Simplifier *s) { return s->out.module->arena; }

static uint32_t current_block(const Simplifier *s) {
    return s->out.open.count ? ARRAY_LAST(&s->out.open) : 0;
}

Simplifier simplifier_make(Builder out) {
    Simplifier s = {out};
    ARRAY_PUSH(arena_of(&s), &s.notes, (Note){.is_open = true});
    return s;
}

void simplifier_free(Simplifier *s) {
    ARRAY_RELEASE(arena_of(s), &s->notes);
    arena_release(arena_of(s), s->numbered.slots, s->numbered.capacity * sizeof *s->numbered.slots);
}

static Value append(Simplifier *s, Inst inst, const Value *operands) {
    ARRAY_PUSH(arena_of(s), &s->notes, (Note){current_block(s)});
    return emit_inst(&s->out, inst, operands);
}

Value simplify_marker(Simplifier *s, Inst inst, const Value *operands, bool is_continued) {
    uint32_t before = current_block(s);
    Value marker = append(s, inst, operands);
    Note *notes = s->notes.items;
    if (op_has(inst.op, CLOSES)) notes[before].is_open = inst.op == OP_CONTINUING && !is_continued;
    if (inst.op == OP_END_LOOP) notes[inst_of(s->out.code, marker)->literal].is_open = false;
    notes[value_index(marker)].is_open = op_has(inst.op, OPENS);
    return marker;
}

// ---- Variables

static Note *whole_variable(Simplifier *s, Value pointer) {
    Note *note = is_inst(pointer) ? &s->notes.items[value_index(pointer)] : NULL;
    return note && note->is_whole ? note : NULL;
}

static void hold(Simplifier *s, Value pointer, Value value) {
    Note *variable = whole_variable(s, pointer);
    if (!variable) return;
    variable->held = value;
    variable->held_in = current_block(s);
}

void simplifier_forget(Simplifier *s, Value variable) { hold(s, variable, NO_VALUE); }

static Value declare(Simplifier *s, Inst inst, const Value *operands, bool is_whole) {
    Value variable = append(s, inst, operands);
    ARRAY_LAST(&s->notes).is_whole = is_whole && is_scalar_or_vector(inst.type->element);
    if (whole_variable(s, variable))
        hold(s, variable, inst.count ? operands[0] : zero_value(&s->out, inst.type->element));
    return variable;
}

static Value load_variable(Simplifier *s, Inst inst, Value pointer) {
    const Note *variable = whole_variable(s, pointer);
    if (has_value(variable->held) && s->notes.items[variable->held_in].is_open)
        return variable->held;
    Value value = append(s, inst, &pointer);
    hold(s, pointer, value);
    return value;
}

Checkpoint simplifier_checkpoint(const Simplifier *s) {
    return (Checkpoint){s->out.code->insts.count, s->out.code->operands.count, s->out.open.count};
}

void simplifier_roll_back(Simplifier *s, Checkpoint checkpoint) {
    Code *code = s->out.code;
    for (uint32_t at = checkpoint.insts; at < code->insts.count; at++) {
        const Inst *inst = &code->insts.items[at];
        if (inst->op == OP_LOAD || inst->op == OP_STORE)
            simplifier_forget(s, operands_of(code, inst)[0]);
    }
    code->insts.count = s->notes.count = checkpoint.insts;
    code->operands.count = checkpoint.operands;
    s->out.open.count = checkpoint.open;
}

// ---- Folding

static bool only_moves_data(Op op) {
    return op == OP_INDEX || op == OP_MEMBER || op == OP_SWIZZLE || op == OP_CONSTRUCT;
}

// A driver may compute floats less exactly than we would, so folding them could change results.
static Value fold_constants(Simplifier *s, const Inst *inst, const Value *operands) {
    const Constant *values[4];
    if (!op_has(inst->op, FOLDS) || inst->count > COUNT_OF(values)) return NO_VALUE;
    bool has_float = is_float(inst->type->scalar);
    for (uint32_t i = 0; i < inst->count; i++) {
        if (!(values[i] = constant_of(s->out.module, operands[i]))) return NO_VALUE;
        has_float |= is_float(values[i]->type->scalar);
    }
    if (has_float && !only_moves_data(inst->op)) return NO_VALUE;
    if (inst->type->flags & TYPE_HAS_SUBGROUP_MATRIX) return NO_VALUE;
    const Constant *result =
        fold(&(Folder){s->out.module},
             &(Operation){inst->op, inst->literal, inst->type, inst->count, values});
    return result ? constant_value(result) : NO_VALUE;
}

static bool is_integer_constant(const Simplifier *s, Value value, int64_t number) {
    const Constant *constant = constant_of(s->out.module, value);
    return constant && constant->stored <= 1 && constant_part(constant, 0)->integer == number;
}

// What unrolling leaves behind, such as `x + 0` and `x * 1`.
static Value drop_identity(const Simplifier *s, const Inst *inst, const Value *operands) {
    if (!op_is_binary(inst->op) || !is_integer(inst->type->scalar)) return NO_VALUE;
    if (inst->op == OP_AND || inst->op == OP_REMAINDER) return NO_VALUE;
    int64_t identity = inst->op == OP_MULTIPLY || inst->op == OP_DIVIDE;
    bool commutes = inst->op == OP_ADD || inst->op == OP_MULTIPLY || inst->op == OP_OR;
    Value rest = is_integer_constant(s, operands[1], identity)               ? operands[0]
                 : commutes && is_integer_constant(s, operands[0], identity) ? operands[1]
                                                                             : NO_VALUE;
    return has_value(rest) && type_of(&s->out, rest) == inst->type ? rest : NO_VALUE;
}

// One part of something that was put together from all its parts.
static Value take_part(const Simplifier *s, const Inst *inst, const Value *operands) {
    bool is_part = inst->op == OP_MEMBER || (inst->op == OP_SWIZZLE && inst->type->count == 1);
    if (!is_part || !is_inst(operands[0])) return NO_VALUE;
    const Inst *whole = inst_of(s->out.code, operands[0]);
    if (whole->op != OP_CONSTRUCT || whole->count != whole->type->count) return NO_VALUE;
    return operands_of(s->out.code,
                       whole)[inst->op == OP_MEMBER ? inst->literal : inst->literal & 3];
}

// ---- Reuse

// An index that may need a check stays by itself, so that each gets the facts of its own place.
static bool is_reusable(const Simplifier *s, const Inst *inst, const Value *operands) {
    if (inst->op == OP_LOAD) return type_of(&s->out, operands[0])->access == ALBA_ACCESS_READ;
    if (inst->op != OP_INDEX) return inst->type && op_is_pure(inst->op);
    const Type *base = type_of(&s->out, operands[0]);
    const Constant *index = constant_of(s->out.module, operands[1]);
    return index && (uint64_t)index->integer < store_type(base)->count;
}

// The map may name an instruction that was rolled back, so this compares everything.
static bool can_reuse(const Simplifier *s, uint32_t at, const Inst *inst, const Value *operands) {
    const Code *code = s->out.code;
    if (!at || at >= code->insts.count) return false;
    const Inst *other = &code->insts.items[at];
    return s->notes.items[s->notes.items[at].block].is_open && other->op == inst->op &&
           other->type == inst->type && other->literal == inst->literal &&
           other->count == inst->count &&
           !memcmp(operands_of(code, other), operands, inst->count * sizeof *operands);
}

static Value reuse_or_append(Simplifier *s, Inst inst, const Value *operands) {
    uint64_t hash = (uint64_t)inst.type->id << 40 | (uint64_t)inst.literal << 8 | inst.op;
    for (uint32_t i = 0; i < inst.count; i++) hash = hash_mix(hash, operands[i].bits) + i;
    uint32_t earlier = map_get(&s->numbered, hash);
    if (can_reuse(s, earlier, &inst, operands)) return inst_value(earlier);
    Value value = append(s, inst, operands);
    map_put(arena_of(s), &s->numbered, hash, value_index(value));
    return value;
}

Value simplify(Simplifier *s, Inst inst, const Value *operands, bool is_whole) {
    if (inst.op == OP_VARIABLE) return declare(s, inst, operands, is_whole);
    if (inst.op == OP_LOAD && whole_variable(s, operands[0]))
        return load_variable(s, inst, operands[0]);
    if (inst.op == OP_STORE) hold(s, operands[0], operands[1]);
    if (!inst.type) return append(s, inst, operands);

    Value value = fold_constants(s, &inst, operands);
    if (!has_value(value)) value = drop_identity(s, &inst, operands);
    if (!has_value(value)) value = take_part(s, &inst, operands);
    if (has_value(value)) return value;
    return is_reusable(s, &inst, operands) ? reuse_or_append(s, inst, operands)
                                           : append(s, inst, operands);
}
