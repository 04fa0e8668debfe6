#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/program.h"

// ---- Values

uint64_t parse_count(const char *text, uint64_t max, const char *what) {
    char *end;
    errno = 0;
    uint64_t count = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end)
        give_up("%s: '%s' is not a whole number", what, text);
    if (errno || count > max) give_up("%s: %s is more than %" PRIu64, what, text, max);
    return count;
}

double parse_value(const char *text, const char *what) {
    if (strcmp(text, "true") == 0) return 1;
    if (strcmp(text, "false") == 0) return 0;
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end || !isfinite(value))
        give_up("%s: '%s' is not a value such as 4, -0.5, 1e-3 or true", what, text);
    return value;
}

// The index of `word` among `choices`, which end with NULL.
static int parse_choice(const char *word, const char *flag, const char *const *choices) {
    NameList names = {0};
    for (int i = 0; choices[i]; i++) {
        if (strcmp(word, choices[i]) == 0) return i;
        name_list_add(&names, choices[i]);
    }
    give_up("%s: '%s' is not one of %s", flag, word, names.text);
}
#define CHOICE(word, flag, ...) parse_choice(word, flag, (const char *const[]){__VA_ARGS__, NULL})

static Assignment parse_assignment(char *text, const char *flag) {
    char *equals = strchr(text, '=');
    if (!equals || equals == text || !equals[1])
        give_up("%s: '%s' is not of the form NAME=VALUE", flag, text);
    *equals = '\0';
    return (Assignment){text, equals + 1};
}

// Parses up to `most` numbers with commas between them, and says how many there were.
static int parse_counts(char *text, const char *flag, uint32_t *counts, int most) {
    int found = 0;
    for (char *part; (part = strsep(&text, ",")); found++) {
        if (found == most) give_up("%s takes at most %d numbers", flag, most);
        counts[found] = (uint32_t)parse_count(part, UINT32_MAX, flag);
    }
    return found;
}

// Returns a copy of `items`, which it frees, with `item` added.
static void *append(const void *items, uint32_t *count, const void *item, size_t size) {
    char *grown = allocate(*count + 1, size);
    if (items) memcpy(grown, items, *count * size);
    memcpy(grown + (*count)++ * size, item, size);
    free((void *)items);
    return grown;
}

static void add_assignment(Assignments *list, Assignment assignment) {
    list->items = append(list->items, &list->count, &assignment, sizeof assignment);
}

static const struct {
    const char *name;
    AlbaTarget target;
} targets[] = {
    {"spirv", ALBA_TARGET_SPIRV}, {"spv", ALBA_TARGET_SPIRV}, {"ir", ALBA_TARGET_IR},
    {"wgsl", ALBA_TARGET_WGSL},   {"msl", ALBA_TARGET_MSL},   {"metal", ALBA_TARGET_MSL},
    {"hlsl", ALBA_TARGET_HLSL},   {"glsl", ALBA_TARGET_GLSL}, {"none", ALBA_TARGET_NONE},
    {"vert", ALBA_TARGET_GLSL},   {"frag", ALBA_TARGET_GLSL}, {"comp", ALBA_TARGET_GLSL},
};

bool find_target(const char *name, AlbaTarget *target) {
    for (size_t i = 0; i < LENGTH_OF(targets); i++) {
        if (strcasecmp(name, targets[i].name) != 0) continue;
        *target = targets[i].target;
        return true;
    }
    return false;
}

// ---- What each flag does

static void set_output(Options *options, char *path) { options->output = path; }
static void set_bindings(Options *options, char *path) { options->bindings = path; }
static void set_link_entry(Options *options, char *name) { options->link_entry = name; }
static void set_link_file(Options *options, char *path) { options->link_file = path; }
static void set_link_output(Options *options, char *path) { options->link_output = path; }
static void set_entry(Options *options, char *name) { options->compile.entry_point = name; }
static void set_adapter(Options *options, char *text) { options->adapter.name = text; }
static void set_backend(Options *options, char *name) { options->adapter.backend = name; }
static void set_immediate(Options *options, char *source) { options->immediate = source; }

static void set_target(Options *options, char *name) {
    if (!find_target(name, &options->compile.target))
        give_up("--to: '%s' is not one of spirv, wgsl, msl, hlsl, glsl, ir, none", name);
    options->target_given = true;
}

static void set_stage(Options *options, char *name) {
    options->compile.stages = 1U << CHOICE(name, "--stage", "vertex", "fragment", "compute");
}

// The last value given for a name wins.
static void set_override(Options *options, char *text) {
    Assignment assignment = parse_assignment(text, "--set");
    AlbaOverrideValue value = {assignment.name, parse_value(assignment.value, assignment.name)};
    AlbaCompileOptions *compile = &options->compile;
    for (uint32_t i = 0; i < compile->override_count; i++) {
        if (strcmp(compile->overrides[i].key, value.key) != 0) continue;
        ((AlbaOverrideValue *)compile->overrides)[i] = value;
        return;
    }
    compile->overrides = append(compile->overrides, &compile->override_count, &value, sizeof value);
}

static void set_overrides(Options *options, char *list) {
    for (char *part; (part = strsep(&list, ","));) set_override(options, part);
}

static void set_bounds(Options *options, char *mode) {
    options->compile.disable_bounds = CHOICE(mode, "--bounds", "on", "off") == 1;
}

static void set_running_bounds(Options *options, char *mode) {
    int choice = CHOICE(mode, "--bounds", "on", "off", "report");
    options->compile.disable_bounds = choice == 1;
    options->compile.debug.bounds = choice == 2;
}

static void set_omitted_bounds(Options *options, char *list) {
    static const uint32_t bits[] = {ALBA_OMIT_UNIFORM, ALBA_OMIT_STORAGE, ALBA_OMIT_TEXTURES,
                                    ALBA_OMIT_STORAGE_MATRICES, 0};
    for (char *part; (part = strsep(&list, ","));)
        options->compile.omit_bounds |= bits[CHOICE(part, "--omit-bounds", "uniform", "storage",
                                                    "textures", "matrices", "none")];
}

// In the order of AlbaWorkaround's bits.
static void add_workarounds(Options *options, char *list) {
    for (char *part; (part = strsep(&list, ","));)
        options->compile.workarounds |=
            1U << CHOICE(part, "--workaround", "loops-abandoned", "large-array-length",
                         "float-sign-operations", "null-workgroup-initialiser",
                         "matrix-stride-unit", "no-16-bit-immediates", "deep-branches-ignored");
}

static void set_spirv_version(Options *options, char *version) {
    options->compile.spirv.version_1_3 = CHOICE(version, "--spirv-version", "1.3", "1.6") == 0;
}

static void set_optimiser(Options *options, char *level) {
    options->compile.disable_optimiser = CHOICE(level, "-O", "0", "1") == 0;
}

static void set_subgroup_sizes(Options *options, char *text) {
    uint32_t sizes[2] = {0};
    if (parse_counts(text, "--subgroup-sizes", sizes, 2) < 2) sizes[1] = sizes[0];
    options->compile.min_subgroup_size = sizes[0];
    options->compile.max_subgroup_size = sizes[1];
}

static void set_workgroup_storage(Options *options, char *text) {
    parse_counts(text, "--workgroup-storage", &options->compile.workgroup_storage_limit, 1);
}

// The others need a layout, vertex buffers or a mask.
static void add_emulations(Options *options, char *list) {
    static const uint32_t bits[] = {ALBA_EMULATE_BUFFER_SIZES,     ALBA_EMULATE_TEXTURE_COUNTS,
                                    ALBA_EMULATE_FIRST_VERTEX,     ALBA_EMULATE_FIRST_INSTANCE,
                                    ALBA_EMULATE_WORKGROUP_COUNTS, ALBA_EMULATE_DEPTH_CLAMP,
                                    ALBA_EMULATE_POINT_SIZE,       ALBA_EMULATE_COMBINED_SAMPLERS,
                                    ALBA_EMULATE_FLIP_Y,           ALBA_EMULATE_SIGNED_DEPTH};
    for (char *part; (part = strsep(&list, ","));)
        options->emulate |=
            bits[CHOICE(part, "--emulate", "buffer-sizes", "texture-counts", "first-vertex",
                        "first-instance", "workgroup-counts", "depth-clamp", "point-size",
                        "combined-samplers", "flip-y", "signed-depth")];
}

static void add_binding_map(Options *options, char *text) {
    Assignment sides = parse_assignment(text, "--map");
    uint32_t from[4] = {ALBA_EXTRA_GROUP, ALBA_EXTRA_IMMEDIATES}, to[2] = {0};
    int count = 2;
    if (strcmp(text, "host") == 0)
        from[1] = ALBA_EXTRA_HOST_VALUES;
    else if (strcmp(text, "immediates") != 0 && (count = parse_counts(text, "--map", from, 4)) % 2)
        give_up("--map needs GROUP,BINDING, immediates or host before the '='");
    bool has_set = parse_counts((char *)sides.value, "--map", to, 2) == 2;
    AlbaBindingMap map = {from[0], from[1], has_set ? to[0] : 0, to[has_set], count == 4,
                          from[2], from[3]};
    AlbaCompileOptions *compile = &options->compile;
    compile->binding_map =
        append(compile->binding_map, &compile->binding_map_count, &map, sizeof map);
}

static void set_groups(Options *options, char *text) {
    parse_counts(text, "--groups", options->groups, 3);
}
static void add_bind(Options *options, char *text) {
    add_assignment(&options->binds, parse_assignment(text, "--bind"));
}
static void add_save(Options *options, char *text) {
    add_assignment(&options->saves, parse_assignment(text, "--save"));
}
static void add_print(Options *options, char *name) {
    add_assignment(&options->prints, (Assignment){.name = name});
}

static void set_top(Options *options, char *count) {
    options->top = (uint32_t)parse_count(count, UINT32_MAX, "--top");
    if (!options->top) give_up("--top must be at least 1");
}

static void set_diagnostics(Options *options, char *form) {
    options->json = CHOICE(form, "--diagnostics", "text", "json") == 1;
}

static void set_colour(Options *options, char *when) {
    int choice = CHOICE(when, "--colour", "never", "always", "auto");
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool wanted = !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0);
    options->colour = choice == 2 ? wanted && isatty(STDERR_FILENO) : choice == 1;
}

// ---- The table

enum {
    COMPILE = COMMAND_COMPILE,
    RUN = COMMAND_RUN,
    SPECIALISING = COMMAND_COMPILE | COMMAND_REFLECT | COMMAND_RUN,
    READING = SPECIALISING | COMMAND_CHECK,
    ALL = READING | COMMAND_ADAPTERS | COMMAND_TRACE,
};

typedef struct {
    unsigned commands;
    const char *spellings[4];  // the first, and a single letter, appear in the help
    const char *argument;      // NULL for a switch
    const char *help;
    void (*apply)(Options *, char *argument);
    size_t field;  // the offset of a switch's bool
} Flag;

#define SWITCH(member) .field = offsetof(Options, member)

// The further spellings are mostly tint's, so that its build scripts keep working.
// clang-format off
static const Flag flags[] = {
    {COMPILE, {"output", "o", "output-name"}, "FILE", "write here instead of to standard output", set_output},
    {COMPILE, {"to", "format", "f"}, "TARGET", "spirv, wgsl, msl, hlsl, glsl, ir or none", set_target},
    {SPECIALISING, {"entry", "entry-point", "ep"}, "NAME", "the entry point, if there are several", set_entry},
    {SPECIALISING, {"stage"}, "STAGE", "vertex, fragment or compute, to tell entry points apart", set_stage},
    {SPECIALISING, {"set"}, "NAME=VALUE", "give an override a value, by name or @id", set_override},
    {SPECIALISING, {"overrides"}, "A=1,B=2", "several values at once", set_overrides},
    {RUN, {"groups"}, "X[,Y[,Z]]", "workgroups to dispatch (default 1)", set_groups},
    {RUN, {"bind"}, "NAME=SOURCE", "fill a buffer or texture, or set a sampler", add_bind},
    {RUN, {"immediate"}, "SOURCE", "fill the var<immediate>", set_immediate},
    {RUN, {"print"}, "NAME", "print a buffer's values afterwards", add_print},
    {RUN, {"save"}, "NAME=FILE", "save a buffer as .npy or raw bytes, or a texture as .png", add_save},
    {RUN, {"time"}, NULL, "report the kernel's median time", SWITCH(time)},
    {RUN, {"adapter"}, "TEXT", "use the first adapter whose name contains TEXT", set_adapter},
    {RUN | COMMAND_ADAPTERS, {"backend"}, "NAME", "use only this back end, such as vulkan", set_backend},
    {RUN, {"bounds"}, "MODE", "checks: on (the default), off, or report each stray access", set_running_bounds},
    {COMPILE, {"bounds"}, "MODE", "bounds checks: on (the default) or off", set_bounds},
    {COMPILE, {"disable-robustness"}, NULL, "the same as --bounds off", SWITCH(compile.disable_bounds)},
    {COMPILE, {"omit-bounds"}, "LIST", "leave to the device: storage,textures,matrices", set_omitted_bounds},
    {COMPILE, {"explain-bounds"}, NULL, "print what became of each dynamic access", SWITCH(compile.explain_bounds)},
    {COMPILE, {"workaround"}, "NAME", "avoid a driver's fault, such as loops-abandoned", add_workarounds},
    {COMPILE, {"subgroup-sizes"}, "MIN,MAX", "sizes that proofs may assume (default 4,128)", set_subgroup_sizes},
    {COMPILE, {"workgroup-storage"}, "BYTES", "what padding may grow it to (default 16384)", set_workgroup_storage},
    {COMPILE | RUN, {"O"}, "0", "turn the optimiser off", set_optimiser},
    {COMPILE | RUN, {"g"}, NULL, "put names, lines and the WGSL text in the SPIR-V", SWITCH(compile.debug.source)},
    {COMPILE, {"map"}, "G,B=[SET,]SLOT", "move a binding; or immediates=SLOT, or host=SLOT", add_binding_map},
    {COMPILE, {"link"}, "ENTRY", "the pipeline's other stage, to share one binding table with", set_link_entry},
    {COMPILE, {"link-file"}, "FILE", "where that stage is, if not in the same file", set_link_file},
    {COMPILE, {"link-output"}, "FILE", "write that stage too", set_link_output},
    {COMPILE, {"emulate"}, "LIST", "do in the shader what the API lacks, such as depth-clamp", add_emulations},
    {COMPILE, {"bindings"}, "FILE", "write as JSON what the host must bind and supply", set_bindings},
    {COMPILE, {"spirv-version"}, "V", "1.6 (the default), or 1.3 for Vulkan 1.1", set_spirv_version},
    {COMPILE, {"keep-overrides"}, NULL, "write those without --set as specialisation constants", SWITCH(compile.spirv.keep_overrides)},
    {COMPILE, {"minify"}, NULL, "the smallest WGSL with the same interface", SWITCH(compile.minify)},
    {COMPILE, {"glsl-desktop"}, NULL, "GLSL 4.40 instead of ES 3.10", SWITCH(compile.glsl_desktop)},
    {COMPILE, {"hlsl-fxc"}, NULL, "HLSL for FXC and shader model 5.1", SWITCH(compile.hlsl_fxc)},
    {COMPILE, {"parse-only"}, NULL, "only check the shader", SWITCH(parse_only)},
    {READING, {"allow-non-uniform-derivatives"}, NULL, "let SPIR-V with them be written as WGSL", SWITCH(read.allow_non_uniform_derivatives)},
    {READING, {"diagnostics"}, "FORM", "text (the default) or json", set_diagnostics},
    {READING, {"colour", "color"}, "WHEN", "auto (the default), always or never", set_colour},
    {COMMAND_ADAPTERS, {"json"}, NULL, "write JSON, with features and limits", SWITCH(json)},
    {COMMAND_ADAPTERS, {"test"}, NULL, "check each adapter's results, and print a report", SWITCH(test)},
    {COMMAND_TRACE, {"top"}, "N", "list this many kernels, passes and copies (default 20)", set_top},
    {ALL, {"help", "h"}, NULL, "show this help", SWITCH(help)},
};
// clang-format on

enum { SPELLINGS = LENGTH_OF(flags[0].spellings), FIRST_FLAG = 256 };

void print_flags(CommandKind command) {
    for (const Flag *flag = flags; flag < flags + LENGTH_OF(flags); flag++) {
        if (!(flag->commands & command)) continue;
        const char *name = flag->spellings[0], *other = flag->spellings[1];
        int width = printf("  ");
        if (other && !other[1]) width += printf("-%s, ", other);
        width += printf(name[1] ? "--%s " : "-%s", name);
        if (flag->argument) width += printf("%s", flag->argument);
        printf("%*s  %s\n", width < 28 ? 28 - width : 0, "", flag->help);
    }
}

// The command's flags in the form that getopt wants. `by_code` finds a flag from getopt's result.
typedef struct {
    struct option words[LENGTH_OF(flags) * SPELLINGS + 1];
    char letters[32];
    const Flag *by_code[FIRST_FLAG + LENGTH_OF(flags)];
} Syntax;

static void describe_syntax(Syntax *syntax, CommandKind command) {
    struct option *word = syntax->words;
    char *letter = syntax->letters;
    *letter++ = ':';  // tells a missing argument from an unknown flag
    for (const Flag *flag = flags; flag < flags + LENGTH_OF(flags); flag++) {
        if (!(flag->commands & command)) continue;
        for (const char *const *name = flag->spellings; *name; name++) {
            int code = (*name)[1] ? FIRST_FLAG + (int)(flag - flags) : **name;
            syntax->by_code[code] = flag;
            if (code >= FIRST_FLAG) {
                int takes = flag->argument ? required_argument : optional_argument;
                *word++ = (struct option){*name, takes, NULL, code};
            } else {
                *letter++ = **name;
                if (flag->argument) *letter++ = ':';
            }
        }
    }
}

Options parse_options(CommandKind command, int count, char **arguments) {
    Syntax syntax = {0};
    describe_syntax(&syntax, command);
    Options options = {.groups = {1, 1, 1}};
    set_colour(&options, "auto");
    optind = 0;
    for (int code;
         (code = getopt_long_only(count, arguments, syntax.letters, syntax.words, NULL)) >= 0;) {
        const Flag *flag = syntax.by_code[code];
        const char *text = arguments[optind - 1];
        if (code == ':') give_up("%s needs a value", text);
        if (!flag) give_up("unknown flag %s; see 'alba %s --help'", text, arguments[0]);
        if (flag->apply)
            flag->apply(&options, optarg);
        else
            *((bool *)&options + flag->field) = !optarg || CHOICE(optarg, text, "false", "true");
    }
    options.files = arguments + optind;
    options.file_count = count - optind;
    return options;
}

void free_options(Options *options) {
    free((void *)options->compile.overrides);
    free((void *)options->compile.binding_map);
    free(options->binds.items);
    free(options->saves.items);
    free(options->prints.items);
}
