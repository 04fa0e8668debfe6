// `alba check` and `alba compile`.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/json.h"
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

static json_t *describe_place(uint32_t group, uint32_t binding) {
    if (group != ALBA_EXTRA_GROUP)
        return json_pack("{sI sI}", "group", (json_int_t)group, "binding", (json_int_t)binding);
    return json_string(binding == ALBA_EXTRA_IMMEDIATES ? "immediates" : "host");
}

static json_t *describe_target_binding(const AlbaTargetBinding *binding) {
    json_t *sampler = binding->has_sampler
                          ? describe_place(binding->sampler_group, binding->sampler_binding)
                          : NULL;
    return json_pack("{ss so so* ss sI sI}", "name", binding->name, "source",
                     describe_place(binding->group, binding->binding), "sampler", sampler, "class",
                     binding->slot_class, "space", (json_int_t)binding->target_group, "slot",
                     (json_int_t)binding->target_binding);
}

static json_t *describe_host_value(const AlbaHostValue *value) {
    bool has_subject = value->kind <= ALBA_HOST_TEXTURE_SAMPLES;
    return json_pack("{ss so*}", "kind", value->kind_name, "of",
                     has_subject ? describe_place(value->group, value->binding) : NULL);
}

static void write_bindings(const char *path, const AlbaOutput *output) {
    json_t *bindings = json_array(), *values = json_array();
    APPEND_EACH(bindings, output->binding_count, describe_target_binding(&output->bindings[i]));
    APPEND_EACH(values, output->host_value_count, describe_host_value(&output->host_values[i]));
    write_json(path, json_pack("{ss? so sI so so}", "entry_point", output->entry_name,
                               "workgroup_size", json_size(output->workgroup_size),
                               "workgroup_storage_size", (json_int_t)output->workgroup_storage_size,
                               "bindings", bindings, "host_values", values));
}

static AlbaTarget choose_target(const Options *options) {
    if (options->target_given) return options->compile.target;
    const char *extension = options->output ? file_extension(options->output) : "";
    AlbaTarget target;
    if (find_target(extension, &target)) return target;
    if (strcmp(extension, "spvasm") == 0)
        give_up("SPIR-V is not written as assembly; pipe the binary to spirv-dis");
    if (options->compile.minify) return ALBA_TARGET_WGSL;
    return options->compile.glsl_desktop ? ALBA_TARGET_GLSL : ALBA_TARGET_SPIRV;
}

static bool translate(const Source *source) {
    const Options *options = source->options;
    AlbaCompileOptions compile = options->compile;
    compile.debug.file = source->path;
    compile.target = choose_target(options);
    if (compile.entry_point || compile.target != ALBA_TARGET_WGSL)
        compile.entry_point = choose_entry_point(source)->name;

    AlbaOutput *output = compile_source(source, &compile);
    if (!output) return false;
    explain_bounds(source, output);
    write_code(options, compile.target, output);
    if (options->bindings) write_bindings(options->bindings, output);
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
