// `alba check` and `alba compile`.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/source.h"

int check_command(const Options *options) {
    int status = EXIT_SUCCESS;
    for (int i = 0; i < options->file_count; i++) {
        Source source;
        if (!open_source(&source, options, options->files[i])) status = EXIT_SHADER_FAULT;
        close_source(&source);
    }
    return status;
}

static void explain_bounds(const Source *source, const AlbaOutput *output) {
    static const char *const verdicts[] = {[ALBA_BOUNDS_PROVEN] = "proven",
                                           [ALBA_BOUNDS_OMITTED] = "omitted",
                                           [ALBA_BOUNDS_CHECKED] = "checked"};
    for (uint32_t i = 0; i < output->bounds_count; i++) {
        const AlbaBoundsNote *note = &output->bounds[i];
        printf("%s:%u:%u: %s: %s (%s)\n", source->path, note->span.line, note->span.column,
               note->space, verdicts[note->verdict], note->reason);
    }
}

static void write_code(const Options *options, AlbaTarget target, const AlbaOutput *output) {
    // An explanation has standard output to itself.
    if (target == ALBA_TARGET_NONE || (options->compile.explain_bounds && !options->output)) return;
    if (!options->output && target == ALBA_TARGET_SPIRV && isatty(STDOUT_FILENO))
        give_up("SPIR-V is binary; name a file with -o, or pipe it to spirv-dis");
    write_file(options->output ? options->output : "-", output->code, output->size);
}

static bool translate(const Source *source) {
    const Options *options = source->options;
    AlbaCompileOptions compile = options->compile;
    if (!options->target_given && options->output)
        find_target(file_extension(options->output), &compile.target);
    if (compile.entry_point || compile.target != ALBA_TARGET_WGSL)
        compile.entry_point = choose_entry_point(source)->name;

    AlbaOutput *output = compile_source(source, &compile);
    if (!output) return false;
    explain_bounds(source, output);
    write_code(options, compile.target, output);
    alba_output_free(output);
    return true;
}

int compile_command(const Options *options) {
    Source source;
    bool ok = open_source(&source, options, options->files[0]) &&
              (options->parse_only || translate(&source));
    close_source(&source);
    return ok ? EXIT_SUCCESS : EXIT_SHADER_FAULT;
}
