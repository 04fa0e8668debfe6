// GLSL ES 3.10 and GLSL 4.60: types, blocks, and a `main` that moves the stage's inputs and
// outputs.
#include "shader/write_c_like/writer.h"

// ---- Types

static const char *numeric_name(CWriter *w, const Type *type) {
    static const char *const scalars[SCALAR_COUNT][2] = {
        [SCALAR_BOOL] = {"bool", "b"},       [SCALAR_I32] = {"int", "i"},
        [SCALAR_U32] = {"uint", "u"},        [SCALAR_F32] = {"float", ""},
        [SCALAR_F16] = {"float16_t", "f16"},
    };
    const char *const *names = scalars[type->scalar];
    if (type->scalar == SCALAR_F16)
        require_in_glsl(w, "GL_EXT_shader_explicit_arithmetic_types_float16");
    if (type->kind == TYPE_VECTOR) return JOIN(w, names[1], "vec", digit(type->count));
    if (type->kind != TYPE_MATRIX) return names[0];
    return JOIN(w, names[1], "mat", digit(type->count), "x", digit(type->element->count));
}

static const char *type_name_in_glsl(CWriter *w, const Type *type) {
    if (type->kind != TYPE_ARRAY) return numeric_name(w, type);
    // The outermost size comes first.
    const char *element = spelling_of(&w->printer, type->element);
    size_t base = strcspn(element, "[");
    return formatted(&w->printer, "%s[%u]%s", arena_string(w->printer.arena, element, base),
                     type->count, element + base);
}

static const char *texture_name(CWriter *w, const Type *type, bool compares) {
    static const char *const dimensions[] = {
        [ALBA_DIMENSION_1D] = "2D",     [ALBA_DIMENSION_2D] = "2D",
        [ALBA_DIMENSION_3D] = "3D",     [ALBA_DIMENSION_2D_ARRAY] = "2DArray",
        [ALBA_DIMENSION_CUBE] = "Cube", [ALBA_DIMENSION_CUBE_ARRAY] = "CubeArray"};
    Texture texture = type->texture;
    if (texture.dimension == ALBA_DIMENSION_CUBE_ARRAY)
        require_in_es(w, "GL_EXT_texture_cube_map_array");
    const char *prefix = type->element == I32_TYPE ? "i" : type->element == U32_TYPE ? "u" : "";
    return JOIN(w, prefix, texture.kind == TEXTURE_STORAGE ? "image" : "sampler",
                dimensions[texture.dimension], texture.multisampled ? "MS" : "",
                compares ? "Shadow" : "");
}

// ---- Resources

static SlotClass slot_class(const Type *type) {
    if (type->kind == TYPE_POINTER)
        return type->space == SPACE_STORAGE ? (SlotClass){0, "buffer"} : (SlotClass){1, "uniform"};
    return type->texture.kind == TEXTURE_STORAGE ? (SlotClass){2, "image"}
                                                 : (SlotClass){3, "texture"};
}

// A barrier orders only the accesses to `coherent` buffers.
static bool has_storage_barrier(const Module *module) {
    ARRAY_EACH(function, &module->functions) {
        ARRAY_EACH(inst, &(*function)->code.insts) {
            if (inst->op == OP_STORAGE_BARRIER) return true;
        }
    }
    return false;
}

// GLSL ES 3.10, "Format Layout Qualifiers".
static void check_es_format(CWriter *w, Texture texture, const char *format) {
    bool is_one_word = starts_with(format, "r32");
    bool is_known =
        is_one_word || (starts_with(format, "rgba") && texture.format != TEXEL_rgba16unorm &&
                        texture.format != TEXEL_rgba16snorm);
    const char *name = texel_format_name(texture.format);
    if (!is_known) target_lacks(w, JOIN(w, name, " images in OpenGL ES"));
    if (texture.access == ALBA_ACCESS_READ_WRITE && !is_one_word)
        target_lacks(w, JOIN(w, "read_write ", name, " images in OpenGL ES"));
}

static void print_texture(CWriter *w, const Resource *resource) {
#define X(name, channel, spirv, glsl) [TEXEL_##name] = #glsl,
    static const char *const formats[] = {TEXEL_FORMATS(X)};
#undef X
    static const char *const qualifiers[] = {[ALBA_ACCESS_READ] = "readonly",
                                             [ALBA_ACCESS_WRITE] = "writeonly",
                                             [ALBA_ACCESS_READ_WRITE] = "coherent"};
    Printer *p = &w->printer;
    Texture texture = resource->type->texture;
    print_format(p, "layout(binding = %u", resource->binding.target_binding);
    if (texture.kind == TEXTURE_STORAGE) {
        if (!w->compilation->options->glsl_desktop)
            check_es_format(w, texture, formats[texture.format]);
        print_format(p, ", %s) %s", formats[texture.format], qualifiers[texture.access]);
    } else {
        print(p, ")");
    }
    bool compares = has_value(resource->sampler) &&
                    global_of(p->module, resource->sampler)->type->kind == TYPE_COMPARISON_SAMPLER;
    print_format(p, " uniform highp %s %s;\n", texture_name(w, resource->type, compares),
                 resource->binding.name);
}

// A block's name is shared by the stages of a program, so it says which stage it belongs to.
static void print_block(CWriter *w, const Resource *resource, bool coherent) {
    Printer *p = &w->printer;
    const Type *type = resource->type;
    const char *name = resource->binding.name, *kind = "std140) uniform";
    if (type->space == SPACE_STORAGE)
        kind = type->access == ALBA_ACCESS_READ ? "std430) readonly buffer"
               : coherent                       ? "std430) coherent buffer"
                                                : "std430) buffer";
    const char *block = JOIN(w, name, "_", stage_name(w->entry->entry->stage), "_block");
    print_line(p, "layout(binding = %u, %s %s {", resource->binding.target_binding, kind,
               name_global(&p->namer, block));
    const Type *contents = type->element;
    if (contents && contents->kind == TYPE_STRUCT && contents->flags & TYPE_RUNTIME_SIZED) {
        print_members(w, contents);
        print_line(p, "} %s;", name);
    } else if (contents && contents->flags & TYPE_RUNTIME_SIZED) {
        print_line(p, "    %t %s[];\n};", contents->element, name);
    } else {
        print_line(p, "    %s %s;\n};", contents_name(w, resource), name);
    }
}

// ---- Inputs and outputs

static const char *builtin_input(CWriter *w, AlbaBuiltin builtin) {
    static const struct {
        const char *expression, *es_extension;
    } inputs[BUILTIN_VALUE_COUNT] = {
        [ALBA_BUILTIN_VERTEX_INDEX] = {"uint(gl_VertexID)"},
        [ALBA_BUILTIN_POSITION] = {"gl_FragCoord"},
        [ALBA_BUILTIN_FRONT_FACING] = {"gl_FrontFacing"},
        [ALBA_BUILTIN_PRIMITIVE_INDEX] = {"uint(gl_PrimitiveID)", "GL_EXT_geometry_shader"},
        [ALBA_BUILTIN_SAMPLE_INDEX] = {"uint(gl_SampleID)", "GL_OES_sample_variables"},
        [ALBA_BUILTIN_SAMPLE_MASK] = {"uint(gl_SampleMaskIn[0])", "GL_OES_sample_variables"},
        [ALBA_BUILTIN_LOCAL_INVOCATION_ID] = {"gl_LocalInvocationID"},
        [ALBA_BUILTIN_LOCAL_INVOCATION_INDEX] = {"gl_LocalInvocationIndex"},
        [ALBA_BUILTIN_GLOBAL_INVOCATION_ID] = {"gl_GlobalInvocationID"},
        [ALBA_BUILTIN_WORKGROUP_ID] = {"gl_WorkGroupID"},
        [ALBA_BUILTIN_NUM_WORKGROUPS] = {"gl_NumWorkGroups"},
        [ALBA_BUILTIN_SUBGROUP_INVOCATION_ID] = {"gl_SubgroupInvocationID"},
        [ALBA_BUILTIN_SUBGROUP_SIZE] = {"gl_SubgroupSize"},
        [ALBA_BUILTIN_SUBGROUP_ID] = {"gl_SubgroupID"},
        [ALBA_BUILTIN_NUM_SUBGROUPS] = {"gl_NumSubgroups"},
    };
    if (builtin == ALBA_BUILTIN_INSTANCE_INDEX)
        return w->compilation->options->glsl_desktop
                   ? "uint(gl_InstanceID + gl_BaseInstance)"
                   : JOIN(w, "uint(gl_InstanceID) + ",
                          host_value(w, ALBA_HOST_FIRST_INSTANCE, NO_VALUE));
    if (inputs[builtin].es_extension) require_in_es(w, inputs[builtin].es_extension);
    if (builtin >= ALBA_BUILTIN_SUBGROUP_INVOCATION_ID)
        require_in_glsl(w, "GL_KHR_shader_subgroup_basic");
    return inputs[builtin].expression;
}

static const char *interpolation_qualifiers(CWriter *w, const Io *io) {
    if (io->interpolation == ALBA_INTERPOLATION_FLAT) return "flat ";
    bool is_linear = io->interpolation == ALBA_INTERPOLATION_LINEAR;
    if (is_linear) require_in_es(w, "GL_NV_shader_noperspective_interpolation");
    if (io->sampling == ALBA_SAMPLING_SAMPLE)
        require_in_es(w, "GL_OES_shader_multisample_interpolation");
    return JOIN(w, is_linear ? "noperspective " : "", sampling_qualifier(io));
}

// An f16 travels as an f32.
static const Type *travelling_type(const Type *type) {
    return type->scalar == SCALAR_F16 ? type_vector(SCALAR_F32, type->count) : type;
}

static const char *declare_location(CWriter *w, const StageValue *value, bool is_input) {
    Printer *p = &w->printer;
    const char *direction = is_input ? "in" : "out";
    const char *name = name_global(&p->namer, JOIN(w, direction, "_", value->name));
    bool is_interpolated = (w->entry->entry->stage == ALBA_STAGE_FRAGMENT) == is_input;
    const char *qualifiers = is_interpolated ? interpolation_qualifiers(w, &value->io) : "";
    print_format(p, "layout(location = %u", value->io.location);
    if (value->io.has_blend_source) {
        require_in_es(w, "GL_EXT_blend_func_extended");
        print_format(p, ", index = %u", value->io.blend_source);
    }
    print_format(p, ") %s%s %t %s;\n", qualifiers, direction, travelling_type(value->type), name);
    return name;
}

static const char *declare_input(CWriter *w, const StageValue *input) {
    if (input->io.builtin) return builtin_input(w, input->io.builtin);
    const char *name = declare_location(w, input, true);
    if (travelling_type(input->type) == input->type) return name;
    return JOIN(w, spelling_of(&w->printer, input->type), "(", name, ")");
}

static const char *declare_output(CWriter *w, const StageValue *output) {
    Printer *p = &w->printer;
    if (output->io.invariant) print_line(p, "invariant gl_Position;");
    if (output->io.builtin == ALBA_BUILTIN_SAMPLE_MASK) require_in_es(w, "GL_OES_sample_variables");
    if (output->io.builtin == ALBA_BUILTIN_CLIP_DISTANCES) {
        if (!w->compilation->options->glsl_desktop) target_lacks(w, "clip distances in OpenGL ES");
        print_line(p, "out float gl_ClipDistance[%u];", output->type->count);
    }
    return output->io.builtin ? NULL : declare_location(w, output, false);
}

static void print_output(CWriter *w, const StageValue *output, const char *name) {
    Printer *p = &w->printer;
    const char *value = output_expression(w, output);
    switch (output->io.builtin) {
    // WebGPU's y points down the framebuffer, and its depth starts at 0 and not at -1.
    case ALBA_BUILTIN_POSITION:
        print_line(p, "gl_Position = %s;", value);
        print_line(p,
                   "gl_Position.yz = vec2(-gl_Position.y, 2.0 * gl_Position.z - gl_Position.w);");
        break;
    case ALBA_BUILTIN_CLIP_DISTANCES: print_line(p, "gl_ClipDistance = %s;", value); break;
    case ALBA_BUILTIN_FRAG_DEPTH: print_line(p, "gl_FragDepth = %s;", value); break;
    case ALBA_BUILTIN_SAMPLE_MASK: print_line(p, "gl_SampleMask[0] = int(%s);", value); break;
    default:
        if (travelling_type(output->type) == output->type)
            print_line(p, "%s = %s;", name, value);
        else
            print_line(p, "%s = %t(%s);", name, travelling_type(output->type), value);
    }
}

static void print_entry(CWriter *w) {
    Printer *p = &w->printer;
    const char **sources = ARENA_NEW(p->arena, const char *, w->inputs.count + w->outputs.count);
    const char **targets = sources + w->inputs.count;
    print(p, "\n");
    for (uint32_t i = 0; i < w->inputs.count; i++)
        sources[i] = declare_input(w, &w->inputs.items[i]);
    for (uint32_t i = 0; i < w->outputs.count; i++)
        targets[i] = declare_output(w, &w->outputs.items[i]);
    const uint32_t *size = w->compilation->output->workgroup_size;
    if (w->entry->entry->stage == ALBA_STAGE_COMPUTE)
        print_line(p, "layout(local_size_x = %u, local_size_y = %u, local_size_z = %u) in;",
                   size[0], size[1], size[2]);
    if (w->compilation->output->subgroup_size) target_lacks(w, "@subgroup_size");

    print(p, "void main() {\n");
    p->indentation++;
    print_entry_call(w, sources);
    if (has_value(w->discarded))
        print_line(p, "if (%s) discard;", p->global_names[value_index(w->discarded)]);
    for (uint32_t i = 0; i < w->outputs.count; i++)
        print_output(w, &w->outputs.items[i], targets[i]);
    p->indentation--;
    print(p, "}\n");
    place_resources(w);
}

static void print_globals(CWriter *w) {
    bool coherent =
        w->entry->entry->stage == ALBA_STAGE_COMPUTE && has_storage_barrier(w->printer.module);
    ARRAY_EACH(resource, &w->resources) {
        if (resource->type->kind == TYPE_POINTER)
            print_block(w, resource, coherent);
        else
            print_texture(w, resource);
    }
    print_variables(w, SPACE_WORKGROUP, "shared ");
    print_variables(w, SPACE_PRIVATE, "");
}

static void print_preamble(CWriter *w) {
    Printer *p = &w->printer;
    bool is_desktop = w->compilation->options->glsl_desktop;
    print_line(p, "#version %s", is_desktop ? "460" : w->needs_es_32 ? "320 es" : "310 es");
    ARRAY_EACH(name, &w->extensions) print_line(p, "#extension %s : require", *name);
    print(p, is_desktop ? "\n" : "precision highp float;\nprecision highp int;\n\n");
}

const Dialect glsl_dialect = {.name = "GLSL",
                              .calls = glsl_calls,
                              .patterns = glsl_patterns,
                              .pattern = glsl_pattern,
                              .is_reserved = is_glsl_reserved,
                              .type_name = type_name_in_glsl,
                              .slot_class = slot_class,
                              .float_suffix = "",
                              .half_suffix = "hf",
                              .print_preamble = print_preamble,
                              .print_globals = print_globals,
                              .print_entry = print_entry};
