#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/outputs.h"

enum { MAX_ENTRY_POINTS = 4 };

static void stop(Text *why) {
    fputs(text_string(why), stderr);
    abort();
}

// The IR validator, which runs after each pass, reports through a diagnostic.
static void check_diagnostics(Arena *arena, const AlbaShader *shader,
                              const AlbaDiagnostic *diagnostics, uint32_t count) {
    Text text = {.arena = arena};
    add_diagnostics(&text, shader, "input", diagnostics, count);
    for (uint32_t i = 0; i < count; i++)
        if (strncmp(diagnostics[i].message, "internal", strlen("internal")) == 0) stop(&text);
}

static void compile(Arena *arena, const AlbaShader *shader, const AlbaCompileOptions *options) {
    AlbaOutput *output = alba_compile(shader, options);
    check_diagnostics(arena, shader, output->diagnostics, output->diagnostic_count);
    Text why = {.arena = arena};
    if (output->status == ALBA_OK && !check_output(options->target, output, &why)) stop(&why);
    alba_output_free(output);
}

void exercise(AlbaShader *shader, uint64_t choice) {
    static const AlbaTarget others[] = {ALBA_TARGET_WGSL, ALBA_TARGET_MSL, ALBA_TARGET_HLSL,
                                        ALBA_TARGET_GLSL, ALBA_TARGET_IR};
    Arena arena = arena_make(NULL, SIZE_MAX);
    check_diagnostics(&arena, shader, shader->diagnostics, shader->diagnostic_count);
    AlbaCompileOptions options = {.disable_optimiser = choice % 4 == 0,
                                  .minify = choice & 4,
                                  .explain_bounds = choice & 8,
                                  .omit_bounds = choice & 16 ? ALBA_OMIT_STORAGE : 0};
    for (uint32_t i = 0; i < MIN(shader->reflection.entry_point_count, MAX_ENTRY_POINTS); i++) {
        options.entry_point = shader->reflection.entry_points[i].name;
        options.target = ALBA_TARGET_SPIRV;
        compile(&arena, shader, &options);
        options.target = others[choice / 32 % COUNT_OF(others)];
        compile(&arena, shader, &options);
    }
    arena_free(&arena);
    alba_shader_free(shader);
}
