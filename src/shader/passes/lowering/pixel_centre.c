// In WebGPU a fragment's `position` is always at the centre of its pixel. Where a shader runs once
// for each sample, targets give the sample's position instead. Depth and 1/w are linear on the
// screen, so their derivatives carry them back to the centre.
#include "shader/passes/lowering/lowering.h"

enum { XY = 0 | 1 << 2, ZW = 2 | 3 << 2 };

static Value emit_step(Builder *b, Value start, Op derivative, Value of, Value distance) {
    Value slope = EMIT(b, derivative, type_of(b, of), of);
    return emit_binary(b, OP_ADD, start, emit_binary(b, OP_MULTIPLY, slope, distance));
}

static Value emit_centred(Builder *b, Value position, bool w_is_centred) {
    Value at = emit_swizzle(b, position, XY, 2);
    Value depths = emit_swizzle(b, position, ZW, w_is_centred ? 1 : 2);
    Value corner = EMIT(b, OP_FLOOR, type_of(b, at), at);
    Value centre = emit_binary(b, OP_ADD, corner, number_value(b, F32_TYPE, 0.5));
    Value distance = emit_binary(b, OP_SUBTRACT, centre, at);
    Value moved = emit_step(b, depths, OP_DPDX_FINE, depths, emit_part(b, distance, 0));
    moved = emit_step(b, moved, OP_DPDY_FINE, depths, emit_part(b, distance, 1));
    Value parts[] = {centre, moved, w_is_centred ? emit_part(b, position, 3) : NO_VALUE};
    return emit(b, OP_CONSTRUCT, type_of(b, position), parts, w_is_centred ? 3 : 2);
}

// `member` is -1 where the position is the whole parameter.
static Value emit_parameter_centred(Builder *b, Value parameter, int32_t member,
                                    bool w_is_centred) {
    if (member < 0) return emit_centred(b, parameter, w_is_centred);
    const Type *type = type_of(b, parameter);
    Value *members = ARENA_NEW(b->module->arena, Value, type->count);
    for (uint32_t i = 0; i < type->count; i++) members[i] = emit_member(b, parameter, i);
    members[member] = emit_centred(b, members[member], w_is_centred);
    return emit(b, OP_CONSTRUCT, type, members, type->count);
}

void centre_position(Module *module, bool w_is_centred) {
    Function *function = module_entry(module);
    if (function->entry->stage != ALBA_STAGE_FRAGMENT) return;
    StageValues inputs = stage_inputs(module->arena, function);
    const StageValue *position = NULL;
    bool per_sample = false;
    ARRAY_EACH(input, &inputs) {
        if (input->io.builtin == ALBA_BUILTIN_POSITION) position = input;
        per_sample |= input->io.builtin == ALBA_BUILTIN_SAMPLE_INDEX ||
                      input->io.sampling == ALBA_SAMPLING_SAMPLE;
    }
    if (!position || !per_sample) return;

    for (Rewriter rw = rewrite_begin(module, function); rewrite_next(&rw);) {
        rewrite_keep(&rw);
        Value *parameter = &rw.map[position->parameter + 1];
        if (rw.at == function->parameter_count)
            *parameter =
                emit_parameter_centred(&rw.out, *parameter, position->member, w_is_centred);
    }
}
