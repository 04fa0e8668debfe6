// WGSL's names, types and struct declarations.
#include "shader/ir/wgsl_words.h"
#include "shader/write_wgsl/writer.h"

bool is_wgsl_keyword(const void *context, const char *name) {
#define X(ID, spelling) spelling,
    static const char keywords[][16] = {KEYWORDS(X)};
#undef X
    static const char reserved[][17] = {RESERVED_WORDS};
    (void)context;
    return IS_LISTED(keywords, name) || IS_LISTED(reserved, name);
}

// vec3, vec3f, mat2x4 or mat2x4h.
static bool is_vector_or_matrix_name(const char *name) {
    bool is_matrix = starts_with(name, "mat");
    if ((!is_matrix && !starts_with(name, "vec")) || name[3] < '2' || name[3] > '4') return false;
    if (is_matrix && (name[4] != 'x' || !name[5])) return false;
    const char *suffix = name + (is_matrix ? 6 : 4);
    return !*suffix || (strchr("fhiu", *suffix) && !suffix[1]);
}

bool is_wgsl_reserved(const void *context, const char *name) {
    // clang-format off
    static const char predeclared[][19] = {
        "array", "atomic", "bool", "buffer", "col_major", "f16", "f32", "function", "i32", "i8",
        "immediate", "private", "ptr", "read", "read_write", "row_major", "sampler",
        "sampler_comparison", "storage", "u32", "u8", "uniform", "workgroup", "write"};
    // clang-format on
    const Writer *w = context;
    if (is_wgsl_keyword(NULL, name) || IS_LISTED(predeclared, name) ||
        is_vector_or_matrix_name(name))
        return true;
    for (uint32_t i = 0; i < w->predeclared.count; i++)
        if (name[0] == w->predeclared.items[i][0] && !strcmp(name, w->predeclared.items[i]))
            return true;
    return false;
}

void print_attribute(Printer *p, const char *name, uint32_t number) {
    print_format(p, number > INT32_MAX ? "@%s(%uu) " : "@%s(%u) ", name, number);
}

static void print_location(Printer *p, const Io *io) {
    print_attribute(p, "location", io->location);
    if (io->has_blend_source) print_attribute(p, "blend_src", io->blend_source);
    bool has_sampling = io->sampling != ALBA_SAMPLING_CENTER && io->sampling != ALBA_SAMPLING_FIRST;
    if (io->interpolation == ALBA_INTERPOLATION_PERSPECTIVE && !has_sampling) return;
    print_format(p, "@interpolate(%s", interpolation_name(io->interpolation));
    if (has_sampling) print_format(p, ", %s", sampling_name(io->sampling));
    print(p, ") ");
}

void print_io(Printer *p, const Io *io) {
    static const char *const modes[] = {
        [DEPTH_ANY] = "", [DEPTH_LESS] = ", less", [DEPTH_GREATER] = ", greater"};
    if (io->builtin)
        print_format(p, "@builtin(%s%s) ", builtin_value_name(io->builtin), modes[io->depth_mode]);
    if (io->invariant) print(p, "@invariant ");
    if (io->has_location) print_location(p, io);
}

static const char *declare_struct(Writer *w, const Type *type) {
    Printer *p = &w->printer;
    const char *name = name_global(&p->namer, type->name ? type->name : "Struct");
    const char **names = w->member_names[type->id] = ARENA_NEW(p->arena, const char *, type->count);
    for (uint32_t i = 0; i < type->count; i++)
        names[i] = name_local(&w->member_namer, type->members[i].name);
    scope_end(&w->member_namer, 0);

    Suspended suspended = begin_declaration(p);
    print_line(p, "struct %s {", name);
    for (uint32_t i = 0; i < type->count; i++) {
        const Member *member = &type->members[i];
        print(p, "    ");
        print_io(p, &member->io);
        if (member->alignment != member->type->alignment)
            print_attribute(p, "align", member->alignment);
        if (member->size != member->type->size) print_attribute(p, "size", member->size);
        print_format(p, "%s: %t,\n", names[i], member->type);
    }
    print_line(p, "}");
    end_declaration(p, suspended);
    return name;
}

const char *wgsl_member_name(Printer *p, const Type *type, uint32_t index) {
    if (type->result) return type->members[index].name;
    spelling_of(p, type);
    return writer_of(p)->member_names[type->id][index];
}

bool is_nameable(const Type *type) {
    while (type->kind == TYPE_ARRAY) type = type->element;
    return type->kind != TYPE_STRUCT || !type->result;
}

// An array or a buffer.
static void print_sized_type(Printer *p, const Type *type) {
    bool is_array = type->kind == TYPE_ARRAY, is_sized = !(type->flags & TYPE_RUNTIME_SIZED);
    if (is_array)
        print_format(p, "array<%t%s", type->element, is_sized ? ", " : "");
    else
        print(p, is_sized ? "buffer<" : "buffer");
    if (type->count) print_format(p, type->count > INT32_MAX ? "%uu" : "%u", type->count);
    if (has_value(type->override_count)) print_value(p, type->override_count, ADDITIVE);
    if (is_array || is_sized) print(p, ">");
}

static void print_type(Writer *w, const Type *type) {
    static const char *const suffixes[SCALAR_COUNT] = {
        [SCALAR_I32] = "i", [SCALAR_U32] = "u", [SCALAR_F32] = "f", [SCALAR_F16] = "h"};
    Printer *p = &w->printer;
    const char *suffix = w->spells_out_types ? NULL : suffixes[type->scalar];
    if (type->kind == TYPE_VECTOR && suffix) {
        print_format(p, "vec%u%s", type->count, suffix);
    } else if (type->kind == TYPE_MATRIX && suffix) {
        print_format(p, "mat%ux%u%s", type->count, type->element->count, suffix);
    } else if (type->kind == TYPE_ARRAY || type->kind == TYPE_BUFFER) {
        print_sized_type(p, type);
    } else if (type->kind == TYPE_POINTER) {
        print_format(p, "ptr<%s, %t%s>", space_name(type->space), type->element,
                     access_suffix(type));
    } else {
        type_write_name(&p->text, type);
    }
}

const char *wgsl_type_name(Printer *p, const Type *type) {
    Writer *w = writer_of(p);
    if (type->kind == TYPE_STRUCT) return declare_struct(w, type);
    Suspended suspended = begin_declaration(p);
    // A size that is more than an override's name makes a type that only an alias can repeat.
    if (!(type->flags & TYPE_OVERRIDE_SIZED) ||
        w->override_names[value_index(type->override_count)]) {
        print_type(w, type);
        return end_string(p, suspended);
    }
    const char *name = name_global(&p->namer, "Sized");
    print_format(p, "alias %s = ", name);
    print_type(w, type);
    print(p, ";\n");
    end_declaration(p, suspended);
    return name;
}
