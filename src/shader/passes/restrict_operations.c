// Operations that a C-like language has only in a narrower form.
#include "shader/passes/text_lowering.h"

static bool may_overflow(const Inst *inst) {
    bool is_arithmetic = inst->op == OP_NEGATE || (inst->op >= OP_ADD && inst->op <= OP_MULTIPLY);
    if (!is_arithmetic && inst->op != OP_SHIFT_LEFT) return false;
    // On a shift the flag speaks of the count alone.
    return inst->type->scalar == SCALAR_I32 && !(is_arithmetic && inst->flags & INST_IN_RANGE);
}

static bool is_restricted(const Inst *inst, const void *context) {
    const Restrictions *restrictions = context;
    if (inst->op == OP_BITCAST) return restrictions->simple_bitcasts;
    return inst->op == OP_WORKGROUP_UNIFORM_LOAD ||
           (restrictions->signed_overflow && may_overflow(inst));
}

// Looks through the conversion that ended an earlier operation, so a chain stays unsigned.
static Value emit_unsigned(Builder *b, Value value) {
    const Type *type = type_vector(SCALAR_U32, type_of(b, value)->count);
    const Constant *constant = constant_of(b->module, value);
    if (constant) {
        const Constant *parts[4];
        for (uint32_t i = 0; i < type->count; i++)
            parts[i] = constant_integer(b->module, SCALAR_U32, constant_part(constant, i)->integer);
        return constant_value(type->count > 1 ? constant_composite(b->module, type, parts)
                                              : *parts);
    }
    const Inst *inst = inst_of(b->code, value);
    if (inst->op == OP_CONVERT && !inst->name && type_of(b, *operands_of(b->code, inst)) == type)
        return *operands_of(b->code, inst);
    return emit_convert(b, value, SCALAR_U32);
}

static Value emit_wrapping(Builder *b, const Inst *inst, const Value *operands) {
    Value left = emit_unsigned(b, operands[0]);
    Value result = inst->op == OP_NEGATE
                       ? emit_binary(b, OP_SUBTRACT, u32_value(b, 0), left)
                       : emit_in_range(b, inst->op, left, emit_unsigned(b, operands[1]));
    return emit_convert(b, result, SCALAR_I32);
}

static Value emit_words(Builder *b, Value value) {
    const Type *type = type_of(b, value), *words = type_vector(SCALAR_U32, type->size / 4);
    if (type->scalar != SCALAR_F16 || type->count == 2) return emit_bitcast(b, value, words);
    const uint32_t xy = 0x4, zw = 0xE;
    Value low = emit_bitcast(b, emit_swizzle(b, value, xy, 2), U32_TYPE);
    Value high = emit_bitcast(b, emit_swizzle(b, value, zw, 2), U32_TYPE);
    return EMIT(b, OP_CONSTRUCT, words, low, high);
}

static Value emit_simple_bitcasts(Builder *b, Value value, const Type *type) {
    if (type_of(b, value) == type) return value;
    Value words = emit_words(b, value);
    if (type->scalar != SCALAR_F16 || type->count == 2) return emit_bitcast(b, words, type);
    Value low = emit_bitcast(b, emit_part(b, words, 0), type_vector(SCALAR_F16, 2));
    Value high = emit_bitcast(b, emit_part(b, words, 1), type_vector(SCALAR_F16, 2));
    return EMIT(b, OP_CONSTRUCT, type, low, high);
}

static Value emit_uniform_load(Builder *b, Value pointer, const Type *type) {
    bool is_atomic = type_of(b, pointer)->element->kind == TYPE_ATOMIC;
    emit_plain(b, OP_WORKGROUP_BARRIER);
    Value value = EMIT(b, is_atomic ? OP_ATOMIC_LOAD : OP_LOAD, type, pointer);
    emit_plain(b, OP_WORKGROUP_BARRIER);
    return value;
}

static void restrict_operation(Rewriter *rw) {
    Builder *b = &rw->out;
    const Inst *inst = rw->inst;
    Value result = inst->op == OP_BITCAST ? emit_simple_bitcasts(b, rw->operands[0], inst->type)
                   : inst->op == OP_WORKGROUP_UNIFORM_LOAD
                       ? emit_uniform_load(b, rw->operands[0], inst->type)
                       : emit_wrapping(b, inst, rw->operands);
    if (is_inst(result) && inst->name) inst_of(b->code, result)->name = inst->name;
    rewrite_replace(rw, result);
}

void restrict_operations(Module *module, Restrictions restrictions) {
    ARRAY_EACH(function, &module->functions) {
        if (!any_inst(&(*function)->code, is_restricted, &restrictions)) continue;
        for (Rewriter rw = rewrite_begin(module, *function); rewrite_next(&rw);) {
            if (is_restricted(rw.inst, &restrictions))
                restrict_operation(&rw);
            else
                rewrite_keep(&rw);
        }
    }
}
