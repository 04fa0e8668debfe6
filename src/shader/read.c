// The public entry points that turn source into a checked, reflected module.
#include <stdlib.h>

#include "base/limits.h"
#include "shader/job.h"
#include "shader/passes/passes.h"
#include "shader/read_spirv/read.h"
#include "shader/read_wgsl/read.h"
#include "shader/reflect/reflect.h"
#include "shader/write_wgsl/write.h"

typedef struct {
    Shader *shader;
    const void *input;
    size_t size;  // in bytes
    AlbaReadOptions options;
} Reading;

static bool check_size(Job *job, size_t size) {
    if (size <= LIMIT_SOURCE_BYTES) return true;
    return report_error(&job->diagnostics, (Span){0},
                        "the shader has %zu bytes, but the limit is %d", size, LIMIT_SOURCE_BYTES);
}

static void read_text(Reading *reading, const char *text, uint32_t length) {
    Shader *shader = reading->shader;
    Job *job = &shader->job;
    shader->module = (Module){.arena = &job->kept, .diagnostics = &job->diagnostics};
    if (read_wgsl(&shader->module, &job->scratch, text, length, &reading->options) &&
        check_pass(&shader->module, "read_wgsl"))
        shader->public.reflection = reflect_module(&shader->module, &job->scratch);
}

static void read_from_wgsl(void *context) {
    Reading *reading = context;
    Shader *shader = reading->shader;
    if (!check_size(&shader->job, reading->size)) return;
    shader->public.source = arena_string(&shader->job.kept, reading->input, reading->size);
    shader->public.source_length = reading->size;
    read_text(reading, shader->public.source, (uint32_t)reading->size);
}

// A WebGPU program sees only the messages.
static void report_moved_samplers(Shader *shader, const BindingMoves *moved) {
    shader->public.moved_samplers = moved->items;
    shader->public.moved_sampler_count = moved->count;
    ARRAY_EACH(move, moved)
        report(&shader->job.diagnostics, ALBA_INFO, (Span){0},
               "the sampler for @group(%u) @binding(%u) is at @binding(%u)", move->group,
               move->binding, move->target_binding);
}

// SPIR-V goes through WGSL text, so that one checker holds both languages to the same rules.
static void read_from_spirv(void *context) {
    Reading *reading = context;
    Job *job = &reading->shader->job;
    Module module = {.arena = &job->scratch, .diagnostics = &job->diagnostics};
    BindingMoves moved = {0};
    if (!check_size(job, reading->size) ||
        !read_spirv(&module, &job->scratch, reading->input, reading->size / sizeof(uint32_t),
                    &reading->options, &moved) ||
        !check_pass(&module, "read_spirv"))
        return;
    Text text = {.arena = &job->scratch};
    write_wgsl(&text, &module, false);
    if (check_size(job, text.count)) read_text(reading, text_string(&text), text.count);
    if (job->diagnostics.status == ALBA_OK) report_moved_samplers(reading->shader, &moved);
}

static const AlbaShader no_shader = {.status = ALBA_OUT_OF_MEMORY,
                                     .diagnostics = &out_of_memory_diagnostic,
                                     .diagnostic_count = 1,
                                     .source = ""};

static AlbaShader *read_shader(void (*work)(void *), const void *input, size_t size,
                               const AlbaReadOptions *options) {
    Shader *shader = malloc(sizeof *shader);
    if (!shader) return (AlbaShader *)&no_shader;
    shader->public = (AlbaShader){.source = ""};
    Reading reading = {shader, input, size, options ? *options : (AlbaReadOptions){0}};
    job_run(&shader->job, work, &reading, &shader->public);

    const Diagnostics *diagnostics = &shader->job.diagnostics;
    shader->public.status = diagnostics->status;
    shader->public.diagnostics = diagnostics->list.items;
    shader->public.diagnostic_count = diagnostics->list.count;
    if (diagnostics->status != ALBA_OK) shader->public.reflection = (AlbaReflection){0};
    return &shader->public;
}

AlbaShader *alba_read_wgsl(const char *text, size_t length, const AlbaReadOptions *options) {
    return read_shader(read_from_wgsl, text, length, options);
}

AlbaShader *alba_read_spirv(const uint32_t *words, size_t count, const AlbaReadOptions *options) {
    size_t size = MIN(count, SIZE_MAX / sizeof *words) * sizeof *words;
    return read_shader(read_from_spirv, words, size, options);
}

void alba_shader_free(AlbaShader *shader) {
    if (!shader || shader == &no_shader) return;
    arena_free(&((Shader *)shader)->job.kept);
    free(shader);
}
