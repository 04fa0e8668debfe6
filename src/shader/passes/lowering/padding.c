// WGSL, "Memory Locations": a store leaves the padding of its type alone. A target may write the
// whole block of memory instead, so such stores are split into parts that have no padding. Only
// storage buffers need this, since nothing else lets the padding be seen.
#include "base/limits.h"
#include "shader/passes/lowering/lowering.h"

// A longer array is stored by a loop.
enum { LONGEST_UNROLLED_ARRAY = 4 };

static bool is_too_long(const Code *code) {
    return code->insts.count > LIMIT_PIPELINE_INSTRUCTIONS;
}

static void store_parts(Builder *b, Value pointer, Value value) {
    const Type *type = type_of(b, value);
    if (!(type->flags & TYPE_HAS_PADDING)) {
        emit_store(b, pointer, value);
    } else if (type->kind == TYPE_ARRAY && type->count > LONGEST_UNROLLED_ARRAY) {
        Value counter = emit_variable(b, U32_TYPE, NO_VALUE, "i");
        Value index = begin_counted_loop(b, counter, type->count);
        Value element = emit_index(b, pointer, index);
        store_parts(b, element, emit_index(b, value, index));
        end_counted_loop(b, counter, 1);
    } else {
        for (uint32_t i = 0; i < type->count && !is_too_long(b->code); i++) {
            Value part = emit_part(b, pointer, i);
            store_parts(b, part, emit_part(b, value, i));
        }
    }
}

static bool has_padding_in_storage(const Type *pointer) {
    return pointer->space == SPACE_STORAGE && pointer->element->flags & TYPE_HAS_PADDING;
}

static bool stores_padding(const Module *module, const Code *code) {
    ARRAY_EACH(inst, &code->insts) {
        if (inst->op == OP_STORE &&
            has_padding_in_storage(value_type(module, code, operands_of(code, inst)[0])))
            return true;
    }
    return false;
}

bool preserve_padding(Module *module) {
    ARRAY_EACH(function, &module->functions) {
        if (!stores_padding(module, &(*function)->code)) continue;
        Rewriter rw = rewrite_begin(module, *function);
        while (rewrite_next(&rw)) {
            if (rw.inst->op == OP_STORE && has_padding_in_storage(type_of(&rw.out, rw.operands[0])))
                store_parts(&rw.out, rw.operands[0], rw.operands[1]);
            else
                rewrite_keep(&rw);
        }
        if (is_too_long(&(*function)->code))
            return report_error(module->diagnostics, (*function)->span,
                                "storing around padding takes '%s' past the limit of %d "
                                "instructions",
                                (*function)->name, LIMIT_PIPELINE_INSTRUCTIONS);
    }
    return true;
}
