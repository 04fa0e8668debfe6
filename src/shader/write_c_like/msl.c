// MSL 2.3. It has no variables at program scope, so the module becomes one struct: globals are its
// fields and functions its methods. The entry point makes one from its arguments.
#include "shader/write_c_like/writer.h"

// ---- Types

static const char *texture_name(CWriter *w, const Type *type) {
    static const char *const dimensions[] = {
        [ALBA_DIMENSION_1D] = "1d",     [ALBA_DIMENSION_2D] = "2d",
        [ALBA_DIMENSION_3D] = "3d",     [ALBA_DIMENSION_2D_ARRAY] = "2d_array",
        [ALBA_DIMENSION_CUBE] = "cube", [ALBA_DIMENSION_CUBE_ARRAY] = "cube_array"};
    Texture texture = type->texture;
    return JOIN(
        w, texture.kind == TEXTURE_DEPTH ? "depth" : "texture", dimensions[texture.dimension],
        texture.multisampled ? "_ms<" : "<", spelling_of(&w->printer, type->element),
        texture.kind == TEXTURE_STORAGE ? JOIN(w, ", access::", access_name(texture.access)) : "",
        ">");
}

static const char *subgroup_matrix_name(CWriter *w, const Type *type) {
    if (is_float(type->scalar) && type->count == 8 && type->matrix.rows == 8)
        return JOIN(w, "simdgroup_", spelling_of(&w->printer, type->element), "8x8");
    target_lacks(w, JOIN(w, type_name(w->printer.arena, type), ": its matrices are 8 by 8 floats"));
    return "";
}

static const char *type_name_in_msl(CWriter *w, const Type *type) {
    Printer *p = &w->printer;
    switch (type->kind) {
    case TYPE_ARRAY:
        w->has_arrays = true;
        return formatted(p, "_fixed_array<%s, %u>", spelling_of(p, type->element), type->count);
    case TYPE_ATOMIC: return type->scalar == SCALAR_I32 ? "atomic_int" : "atomic_uint";
    case TYPE_TEXTURE: return texture_name(w, type);
    case TYPE_SAMPLER:
    case TYPE_COMPARISON_SAMPLER: return "sampler";
    case TYPE_SUBGROUP_MATRIX: return subgroup_matrix_name(w, type);
    default: return suffixed_type_name(w, type, "half");
    }
}

// ---- Resources

static SlotClass slot_class(const Type *type) {
    if (type->kind == TYPE_POINTER) return (SlotClass){0, "buffer", 31};
    return type->kind == TYPE_TEXTURE ? (SlotClass){1, "texture", 128}
                                      : (SlotClass){2, "sampler", 16};
}

static const char *resource_type(CWriter *w, const Resource *resource) {
    const Type *type = resource->type, *contents = type->element;
    if (type->kind != TYPE_POINTER) return spelling_of(&w->printer, type);
    const char *space = type->space != SPACE_STORAGE       ? "constant "
                        : type->access & ALBA_ACCESS_WRITE ? "device "
                                                           : "const device ";
    if (contents && contents->kind == TYPE_ARRAY && !contents->count)
        return JOIN(w, space, spelling_of(&w->printer, contents->element), "*");
    return JOIN(w, space, contents && is_packed_buffer(type) ? "packed_" : "",
                contents_name(w, resource), "&");
}

// ---- Inputs and outputs

static const char *builtin_attribute(const Io *io) {
    static const char *const attributes[BUILTIN_VALUE_COUNT] = {
        [ALBA_BUILTIN_VERTEX_INDEX] = "vertex_id",
        [ALBA_BUILTIN_INSTANCE_INDEX] = "instance_id",
        [ALBA_BUILTIN_CLIP_DISTANCES] = "clip_distance",
        [ALBA_BUILTIN_POSITION] = "position",
        [ALBA_BUILTIN_FRONT_FACING] = "front_facing",
        [ALBA_BUILTIN_PRIMITIVE_INDEX] = "primitive_id",
        [ALBA_BUILTIN_SAMPLE_INDEX] = "sample_id",
        [ALBA_BUILTIN_SAMPLE_MASK] = "sample_mask",
        [ALBA_BUILTIN_LOCAL_INVOCATION_ID] = "thread_position_in_threadgroup",
        [ALBA_BUILTIN_LOCAL_INVOCATION_INDEX] = "thread_index_in_threadgroup",
        [ALBA_BUILTIN_GLOBAL_INVOCATION_ID] = "thread_position_in_grid",
        [ALBA_BUILTIN_WORKGROUP_ID] = "threadgroup_position_in_grid",
        [ALBA_BUILTIN_NUM_WORKGROUPS] = "threadgroups_per_grid",
        [ALBA_BUILTIN_SUBGROUP_INVOCATION_ID] = "thread_index_in_simdgroup",
        [ALBA_BUILTIN_SUBGROUP_SIZE] = "threads_per_simdgroup",
        [ALBA_BUILTIN_SUBGROUP_ID] = "simdgroup_index_in_threadgroup",
        [ALBA_BUILTIN_NUM_SUBGROUPS] = "simdgroups_per_threadgroup",
    };
    static const char *const depths[] = {[DEPTH_ANY] = "depth(any)",
                                         [DEPTH_LESS] = "depth(less)",
                                         [DEPTH_GREATER] = "depth(greater)"};
    return io->builtin == ALBA_BUILTIN_FRAG_DEPTH ? depths[io->depth_mode]
                                                  : attributes[io->builtin];
}

static void print_location(CWriter *w, const Io *io, bool is_input) {
    Printer *p = &w->printer;
    bool is_fragment = w->entry->entry->stage == ALBA_STAGE_FRAGMENT;
    if (is_fragment != is_input) {
        print_format(p, is_input ? "attribute(%u)" : "color(%u)", io->location);
        if (io->has_blend_source) print_format(p, ", index(%u)", io->blend_source);
        return;
    }
    print_format(p, "user(location%u)", io->location);
    if (!is_input) return;
    if (io->interpolation == ALBA_INTERPOLATION_FLAT)
        print(p, ", flat");
    else
        print_format(p, ", %s_%sperspective", sampling_name(io->sampling),
                     io->interpolation == ALBA_INTERPOLATION_LINEAR ? "no_" : "");
}

static void print_field(CWriter *w, const StageValue *value, bool is_input) {
    Printer *p = &w->printer;
    const Io *io = &value->io;
    bool is_array = value->type->kind == TYPE_ARRAY;
    print_format(p, "    %t %s [[", is_array ? F32_TYPE : value->type, field_name(w, io));
    if (io->builtin)
        print(p, builtin_attribute(io));
    else
        print_location(w, io, is_input);
    print(p, io->invariant ? ", invariant]]" : "]]");
    if (is_array) print_format(p, " [%u]", value->type->count);
    print(p, ";\n");
}

// Builtin inputs are arguments instead. False if it would be empty.
static bool print_stage_struct(CWriter *w, const StageValues *values, bool is_input) {
    bool any = false;
    ARRAY_EACH(value, values) {
        if (is_input && value->io.builtin) continue;
        if (!any) print_line(&w->printer, "struct %s {", is_input ? "_inputs" : "_outputs");
        any = true;
        print_field(w, value, is_input);
    }
    if (any) print(&w->printer, "};\n\n");
    return any;
}

static const char *input_expression(CWriter *w, const Io *io) {
    return JOIN(w, io->builtin ? "_" : "_in.", field_name(w, io));
}

static void print_output(CWriter *w, const StageValue *output) {
    Printer *p = &w->printer;
    const char *name = field_name(w, &output->io), *value = output_expression(w, output);
    if (output->type->kind != TYPE_ARRAY) {
        print_line(p, "_out.%s = %s;", name, value);
        return;
    }
    for (uint32_t i = 0; i < output->type->count; i++)
        print_line(p, "_out.%s[%u] = %s.at[%u];", name, i, value, i);
}

// ---- The program

static bool has_workgroup_memory(const CWriter *w) {
    return w->compilation->output->workgroup_storage_size;
}

// Leaves the struct open for the functions.
static void print_globals(CWriter *w) {
    Printer *p = &w->printer;
    if (has_workgroup_memory(w)) {
        print(p, "struct _workgroup {\n");
        print_variables(w, SPACE_WORKGROUP, "    ");
        print(p, "};\n\n");
    }
    print(p, "struct _module {\n");
    ARRAY_EACH(resource, &w->resources)
        print_line(p, "    %s %s;", resource_type(w, resource), resource->binding.name);
    for (uint32_t i = 0; i < p->module->globals.count; i++) {
        const Type *type = p->module->globals.items[i].type;
        if (is_pointer_to(type, SPACE_WORKGROUP))
            print_line(p, "    threadgroup %t& %s;", type->element, p->global_names[i]);
    }
    print_variables(w, SPACE_PRIVATE, "    ");
}

// Takes back the comma behind a list's last item.
static void trim_list(Printer *p) {
    if (p->text.items[p->text.count - 1] == ' ') p->text.count--;
    if (p->text.items[p->text.count - 1] == ',') p->text.count--;
}

static void print_parameters(CWriter *w, const StageValues *inputs, bool has_inputs) {
    Printer *p = &w->printer;
    if (has_inputs) print(p, "\n    _inputs _in [[stage_in]],");
    ARRAY_EACH(input, inputs) {
        if (input->io.builtin)
            print_format(p, "\n    %t _%s [[%s]],", input->type, field_name(w, &input->io),
                         builtin_attribute(&input->io));
    }
    ARRAY_EACH(resource, &w->resources) {
        const AlbaTargetBinding *binding = &resource->binding;
        print_format(p, "\n    %s %s [[%s(%u)]],", resource_type(w, resource), binding->name,
                     binding->slot_class, binding->target_binding);
    }
    if (has_workgroup_memory(w))
        print(p, "\n    threadgroup _workgroup& _shared [[threadgroup(0)]],");
    trim_list(p);
}

static void print_module_object(CWriter *w) {
    Printer *p = &w->printer;
    print(p, "    _module _shader{");
    ARRAY_EACH(resource, &w->resources) print_format(p, "%s, ", resource->binding.name);
    for (uint32_t i = 0; i < p->module->globals.count; i++)
        if (is_pointer_to(p->module->globals.items[i].type, SPACE_WORKGROUP))
            print_format(p, "_shared.%s, ", p->global_names[i]);
    trim_list(p);
    print(p, "};\n");
}

static void print_entry(CWriter *w) {
    Printer *p = &w->printer;
    const AlbaOutput *result = w->compilation->output;
    AlbaStage stage = w->entry->entry->stage;
    print(p, "};\n\n");
    place_resources(w);
    bool has_inputs = print_stage_struct(w, &w->inputs, true);
    bool has_outputs = print_stage_struct(w, &w->outputs, false);
    if (result->subgroup_size) target_lacks(w, "@subgroup_size");
    if (stage == ALBA_STAGE_COMPUTE)
        print_line(p, "[[max_total_threads_per_threadgroup(%u)]]",
                   result->workgroup_size[0] * result->workgroup_size[1] *
                       result->workgroup_size[2]);
    print_format(p, "%s %s %s(", stage == ALBA_STAGE_COMPUTE ? "kernel" : stage_name(stage),
                 has_outputs ? "_outputs" : "void", result->entry_name);
    print_parameters(w, &w->inputs, has_inputs);
    print(p, ") {\n");
    print_module_object(w);
    finish_entry(w, input_expression, print_output);
}

static void print_preamble(CWriter *w) {
    Printer *p = &w->printer;
    print(p, "#include <metal_stdlib>\nusing namespace metal;\n\n");
    if (w->has_arrays)
        print(p, "template <typename T, size_t N>\nstruct _fixed_array {\n    T at[N];\n};\n\n");
}

const Dialect msl_dialect = {.name = "MSL",
                             .calls = msl_calls,
                             .patterns = msl_patterns,
                             .pattern = msl_pattern,
                             .statement_flags = IS_MATRIX,
                             .is_reserved = is_msl_reserved,
                             .type_name = type_name_in_msl,
                             .slot_class = slot_class,
                             .float_suffix = "f",
                             .half_suffix = "h",
                             .print_preamble = print_preamble,
                             .print_globals = print_globals,
                             .print_entry = print_entry};
