// Operations that a C-like language has only in a narrower form.
#include "shader/passes/lowering/text_lowering.h"

static Value emit_words(Builder *b, Value value) {
    const Type *type = type_of(b, value), *words = type_vector(SCALAR_U32, type->size / 4);
    if (type->scalar != SCALAR_F16 || type->count == 2) return emit_bitcast(b, value, words);
    const uint32_t xy = 0x4, zw = 0xE;
    Value low = emit_bitcast(b, emit_swizzle(b, value, xy, 2), U32_TYPE);
    Value high = emit_bitcast(b, emit_swizzle(b, value, zw, 2), U32_TYPE);
    return EMIT(b, OP_CONSTRUCT, words, low, high);
}

static Value emit_simple_bitcasts(Builder *b, Value value, const Type *type) {
    const Type *from = type_of(b, value);
    if (from == type || !((from->flags | type->flags) & TYPE_HAS_F16))
        return emit_bitcast(b, value, type);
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

static bool may_be_restricted(const Inst *inst, const void *with_bitcasts) {
    return inst->op == OP_WORKGROUP_UNIFORM_LOAD ||
           (inst->op == OP_BITCAST && *(const bool *)with_bitcasts);
}

void restrict_operations(Module *module, bool with_bitcasts) {
    with_bitcasts &= (module->extensions & ALBA_EXTENSION_F16) != 0;
    ARRAY_EACH(function, &module->functions) {
        if (!any_inst(&(*function)->code, may_be_restricted, &with_bitcasts)) continue;
        for (Rewriter rw = rewrite_begin(module, *function); rewrite_next(&rw);) {
            const Type *type = rw.inst->type;
            if (!may_be_restricted(rw.inst, &with_bitcasts))
                rewrite_keep(&rw);
            else if (rw.inst->op == OP_BITCAST)
                rewrite_replace(&rw, emit_simple_bitcasts(&rw.out, rw.operands[0], type));
            else
                rewrite_replace(&rw, emit_uniform_load(&rw.out, rw.operands[0], type));
        }
    }
}
