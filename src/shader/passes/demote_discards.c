// WGSL's `discard` leaves a helper invocation running, so that its neighbours still get their
// derivatives. GLSL's ends the invocation, which is the same only where nothing is collective.
#include "shader/passes/text_lowering.h"

static bool is_discard(const Inst *inst, const void *unused) {
    (void)unused;
    return inst->op == OP_DISCARD;
}

static bool is_collective(const Inst *inst, const void *unused) {
    (void)unused;
    return op_has(inst->op, IS_DERIVATIVE | IS_SUBGROUP);
}

static bool module_has(const Module *module, InstTest *test) {
    ARRAY_EACH(function, &module->functions) {
        if (any_inst(&(*function)->code, test, NULL)) return true;
    }
    return false;
}

static bool writes_resource(const Rewriter *rw) {
    Op op = rw->inst->op;
    if (op == OP_STORE) return type_of(&rw->out, rw->operands[0])->space == SPACE_STORAGE;
    return op == OP_TEXTURE_STORE || (op_has(op, IS_ATOMIC) && op != OP_ATOMIC_LOAD);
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

static void discard_if(Builder *b, Value flag) {
    EMIT(b, OP_IF, NULL, emit_load(b, flag));
    emit_plain(b, OP_DISCARD);
    emit_plain(b, OP_ELSE);
    emit_plain(b, OP_END_IF);
}

static void demote_in(Module *module, Function *function, Value flag) {
    Rewriter rw = rewrite_begin(module, function);
    while (rewrite_next(&rw)) {
        if (function->entry && rw.inst->op == OP_RETURN) discard_if(&rw.out, flag);
        if (rw.inst->op == OP_DISCARD)
            emit_store(&rw.out, flag, number_value(&rw.out, BOOL_TYPE, 1));
        else if (writes_resource(&rw))
            keep_unless(&rw, flag);
        else
            rewrite_keep(&rw);
    }
    if (function->entry && !function->result && ARRAY_LAST(&function->code.insts).op != OP_RETURN)
        discard_if(&rw.out, flag);
}

void demote_discards(Module *module) {
    if (!module_has(module, is_discard) || !module_has(module, is_collective)) return;
    const Type *type = type_pointer(module, SPACE_PRIVATE, BOOL_TYPE, ALBA_ACCESS_READ_WRITE);
    Value flag = module_add_global(module, (Global){.name = "discarded", .type = type});
    ARRAY_EACH(function, &module->functions) demote_in(module, *function, flag);
}
