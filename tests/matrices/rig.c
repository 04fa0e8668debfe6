#include "rig.h"

#include <stdlib.h>

#include "base/number.h"
#include "support/test.h"

#define COMPONENT(name) WGPUSubgroupMatrixComponentType_##name

static const struct {
    const char *name, *element;
    size_t size;
} components[] = {[COMPONENT(F32)] = {"f32", "f32", 4}, [COMPONENT(F16)] = {"f16", "f16", 2},
                  [COMPONENT(U32)] = {"u32", "u32", 4}, [COMPONENT(I32)] = {"i32", "i32", 4},
                  [COMPONENT(U8)] = {"u8", "u32", 1},   [COMPONENT(I8)] = {"i8", "i32", 1}};

typedef union {
    float f32;
    uint16_t f16;
    int32_t i32;
    int8_t i8;
    uint8_t u8;
} Encoded;

bool is_unsigned(Component type) { return type == COMPONENT(U32) || type == COMPONENT(U8); }

static Bytes encode(Arena *arena, Component type, const int *values, size_t count) {
    size_t size = components[type].size;
    Bytes bytes = {ARENA_NEW(arena, char, count *size + 4), align_up(count * size, 4)};
    for (size_t i = 0; i < count; i++) {
        Encoded encoded = {.i32 = values[i]};
        if (type == COMPONENT(F32)) encoded.f32 = (float)values[i];
        if (type == COMPONENT(F16)) encoded.f16 = half_from_double(values[i]);
        memcpy(bytes.data + i * size, &encoded, size);
    }
    return bytes;
}

static int decode(Component type, const char *bytes, size_t index) {
    Encoded encoded = {0};
    memcpy(&encoded, bytes + index * components[type].size, components[type].size);
    double value = type == COMPONENT(F32)   ? (double)encoded.f32
                   : type == COMPONENT(F16) ? half_to_double(encoded.f16)
                   : type == COMPONENT(I8)  ? (double)encoded.i8
                                            : (double)encoded.i32;
    assert_true(value == (int)value);
    return (int)value;
}

static void write_prelude(Text *text, const Rig *rig, const Job *job) {
    const WGPUSubgroupMatrixConfig *config = job->config;
    size_t size = components[config->componentType].size;
    text_format(
        text,
        "enable f16, chromium_experimental_subgroup_matrix;\n"
        "diagnostic(off, chromium.subgroup_matrix_uniformity);\n"
        "const M = %uu; const N = %uu; const K = %uu; const SUBGROUP = %uu; const PACK = %du;\n"
        "alias In = %s; alias Out = %s;\n"
        "alias Left = subgroup_matrix_left<In, K, M>;\n"
        "alias Right = subgroup_matrix_right<In, N, K>;\n"
        "alias Result = subgroup_matrix_result<Out, N, M>;\n"
        "@group(0) @binding(0) var<storage, read_write> output: array<%s>;\n"
        "@group(0) @binding(1) var<storage> input: array<%s>;\n",
        config->M, config->N, config->K, rig->info.subgroupMaxSize, size == 1 ? 4 : 1,
        components[config->componentType].name, components[config->resultComponentType].name,
        components[job->output_type].element, components[config->componentType].element);
}

const char *run_job(Rig *rig, const Job *job, const char *format, ...) {
    Arena arena = arena_make(NULL, SIZE_MAX);
    Text text = {.arena = &arena};
    write_prelude(&text, rig, job);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);

    AlbaShader *shader = alba_read_wgsl(text.items, text.count, NULL);
    if (shader->status != ALBA_OK)
        fail_msg("%s in\n%s", shader->diagnostics->message, shader->source);
    Bytes buffers[] = {encode(&arena, job->output_type, job->output, job->output_count),
                       encode(&arena, job->config->componentType, job->input, job->input_count)};
    Kernel kernel = {&rig->gpu,
                     shader,
                     .entry = shader->reflection.entry_points,
                     .options = &(AlbaCompileOptions){0},
                     .inputs = buffers,
                     .groups = {1, 1, 1}};
    rig->gpu.error[0] = '\0';
    if (prepare_kernel(&kernel)) {
        launch_kernel(&kernel);
        Bytes result = read_binding(&kernel, 0);
        for (size_t i = 0; i < job->output_count && !rig->gpu.error[0]; i++)
            job->output[i] = decode(job->output_type, result.data, i);
        free(result.data);
    }
    release_kernel(&kernel);
    alba_shader_free(shader);
    arena_free(&arena);
    return rig->gpu.error;
}
