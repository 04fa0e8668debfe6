// Writes each case of the given shader tests into ./wgsl, and its SPIR-V into ./spirv.
#include <stdio.h>

#include "cli/program.h"
#include "support/cases.h"

// Without comments and blank lines, mutations fall on the code.
static Text without_comments(Arena *arena, const char *source) {
    Text text = {.arena = arena};
    for (const char *at = source; *at; at++) {
        if (after_prefix(at, "//")) at += strcspn(at, "\n");
        if (!*at) break;
        if (*at != '\n' || (text.count && ARRAY_LAST(&text) != '\n')) text_char(&text, *at);
    }
    return text;
}

static void write_seeds(Arena *arena, const Case *test, uint32_t number) {
    Text source = without_comments(arena, test->source);
    write_file(arena_format(arena, "wgsl/seed-%u", number), text_string(&source), source.count);
    AlbaShader *shader = alba_read_wgsl(test->source, test->length, NULL);
    AlbaCompileOptions options = test->options.compile;
    for (uint32_t i = 0; i < shader->reflection.entry_point_count; i++) {
        options.entry_point = shader->reflection.entry_points[i].name;
        AlbaOutput *output = alba_compile(shader, &options);
        if (output->status == ALBA_OK)
            write_file(arena_format(arena, "spirv/seed-%u-%u", number, i), output->code,
                       output->size);
        alba_output_free(output);
    }
    alba_shader_free(shader);
}

int main(int argc, char **argv) {
    Suite suite;
    load_suite(&suite, argc, argv);
    for (uint32_t i = 0; i < suite.cases.count; i++)
        if (strcmp(file_extension(suite.cases.items[i].path), "wgsl") == 0)
            write_seeds(&suite.arena, &suite.cases.items[i], i);
    return finish_suite(&suite);
}
