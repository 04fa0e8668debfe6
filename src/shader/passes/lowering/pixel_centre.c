// In WebGPU a fragment's `position` is always at the centre of its pixel. Where a shader runs once
// for each sample, targets give the sample's position instead. Depth and 1/w are linear on the
// screen, so their derivatives carry them back to the centre.
#include "shader/passes/lowering/lowering.h"

static Value emit_step(Builder *b, Value start, Op derivative, Value of, Value distance) {
    Value slope = EMIT(b, derivative, type_of(b, of), of);
    return emit_binary(b, OP_ADD, start, emit_binary(b, OP_MULTIPLY, slope, distance));
}

static Value emit_centred(Builder *b, Value position, Centred centred) {
    Value parts[4], distances[2];
    for (uint32_t i = 0; i < 4; i++) parts[i] = emit_part(b, position, i);
    for (uint32_t i = 0; i < 2; i++) {
        Value corner = EMIT(b, OP_FLOOR, F32_TYPE, parts[i]);
        Value centre = emit_binary(b, OP_ADD, corner, number_value(b, F32_TYPE, 0.5));
        distances[i] = emit_binary(b, OP_SUBTRACT, centre, parts[i]);
        parts[i] = centre;
    }
    for (uint32_t i = 2; i < 4; i++) {
        if (i == 2 ? centred.z : centred.w) continue;
        Value across = emit_step(b, parts[i], OP_DPDX_FINE, parts[i], distances[0]);
        parts[i] = emit_step(b, across, OP_DPDY_FINE, parts[i], distances[1]);
    }
    return emit(b, OP_CONSTRUCT, type_of(b, position), parts, 4);
}

// `member` is -1 where the position is the whole parameter.
static Value emit_parameter_centred(Builder *b, Value parameter, int32_t member, Centred centred) {
    if (member < 0) return emit_centred(b, parameter, centred);
    const Type *type = type_of(b, parameter);
    Value *members = ARENA_NEW(b->module->arena, Value, type->count);
    for (uint32_t i = 0; i < type->count; i++) members[i] = emit_member(b, parameter, i);
    members[member] = emit_centred(b, members[member], centred);
    return emit(b, OP_CONSTRUCT, type, members, type->count);
}

void centre_position(Module *module, Centred centred) {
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
            *parameter = emit_parameter_centred(&rw.out, *parameter, position->member, centred);
    }
}
