// WGSL's `discard` leaves a helper invocation running, so that its neighbours still get their
// derivatives. GLSL's ends the invocation, which is the same only where nothing is collective.
#include "shader/passes/lowering/text_lowering.h"

static bool is_discard(const Inst *inst, const void *unused) {
    (void)unused;
    return inst->op == OP_DISCARD;
}

static bool is_collective(const Inst *inst, const void *unused) {
    (void)unused;
    return op_has(inst->op, IS_DERIVATIVE | IS_SUBGROUP);
}

static inline bool module_has(const Module *module, InstTest *test) {
    ARRAY_EACH(function, &module->functions) {
        if (any_inst(&(*function)->code, test, NULL)) return true;
    }
    return false;
}

static bool writes_resource(const Module *module, const Code *code, const Inst *inst,
                            const Value *operands) {
    if (inst->op == OP_STORE) return value_type(module, code, operands[0])->space == SPACE_STORAGE;
    return inst->op == OP_TEXTURE_STORE ||
           (op_has(inst->op, IS_ATOMIC) && inst->op != OP_ATOMIC_LOAD);
}

static void keep_unless(Rewriter *rw, Value flag) {
    Builder *b = &rw->out;
    const Type *type = rw->inst->type;
    Value result = type ? emit_variable(b, type, NO_VALUE, rw->inst->name) : NO_VALUE;
    EMIT(b, OP_IF, NULL, emit_load(b, flag));
    emit_plain(b, OP_ELSE);
    Value value = rewrite_keep(rw);
    if (type) emit_store(b, result, value);
    emit_plain(b, OP_END_IF);
    if (type) rewrite_replace(rw, emit_load(b, result));
}

static void guard_writes(Module *module, Function *function, Value flag) {
    const Code *code = &function->code;
    bool any = false;
    ARRAY_EACH(inst, &code->insts)
        any = any || writes_resource(module, code, inst, operands_of(code, inst));
    if (!any) return;
    for (Rewriter rw = rewrite_begin(module, function); rewrite_next(&rw);) {
        if (writes_resource(module, code, rw.inst, rw.operands))
            keep_unless(&rw, flag);
        else
            rewrite_keep(&rw);
    }
}

Value demote_discards(Module *module) {
    if (module_entry(module)->entry->stage != ALBA_STAGE_FRAGMENT ||
        !module_has(module, is_discard) || !module_has(module, is_collective))
        return NO_VALUE;
    const Type *type = type_pointer(module, SPACE_PRIVATE, BOOL_TYPE, ALBA_ACCESS_READ_WRITE);
    Value flag = module_add_global(module, (Global){.name = "discarded", .type = type});
    ARRAY_EACH(function, &module->functions) guard_writes(module, *function, flag);
    return flag;
}
