// HLSL for shader model 6: types, registers, and an entry point that carries the semantics.
#include <stdlib.h>

#include "shader/write_c_like/writer.h"

// ---- Types

static const char *texel_name(CWriter *w, const Type *type) {
    Texture texture = type->texture;
    if (texture.kind == TEXTURE_DEPTH) return "float";
    const char *vector = spelling_of(&w->printer, type_vector(type->element->scalar, 4));
    if (!(texture.access & ALBA_ACCESS_WRITE)) return vector;
    const char *format = texel_format_name(texture.format);
    return JOIN(w,
                strstr(format, "unorm")   ? "unorm "
                : strstr(format, "snorm") ? "snorm "
                                          : "",
                vector);
}

static const char *texture_name(CWriter *w, const Type *type) {
    static const char *const dimensions[] = {
        [ALBA_DIMENSION_1D] = "1D",     [ALBA_DIMENSION_2D] = "2D",
        [ALBA_DIMENSION_3D] = "3D",     [ALBA_DIMENSION_2D_ARRAY] = "2DArray",
        [ALBA_DIMENSION_CUBE] = "Cube", [ALBA_DIMENSION_CUBE_ARRAY] = "CubeArray"};
    Texture texture = type->texture;
    return JOIN(w, texture.access & ALBA_ACCESS_WRITE ? "RWTexture" : "Texture",
                dimensions[texture.dimension], texture.multisampled ? "MS<" : "<",
                texel_name(w, type), ">");
}

// With a name of its own, an array can be declared and returned like any other type.
static const char *declare_array(CWriter *w, const Type *type) {
    Printer *p = &w->printer;
    const char *element = spelling_of(p, type->element);
    const char *name = name_global(&p->namer, formatted(p, "%s_x%u", element, type->count));
    name_exactly(&w->member_namer, name);
    Suspended suspended = begin_declaration(p);
    print_line(p, "typedef %s %s[%u];", element, name, type->count);
    end_declaration(p, suspended);
    return name;
}

static const char *type_name_in_hlsl(CWriter *w, const Type *type) {
    switch (type->kind) {
    case TYPE_ARRAY: return declare_array(w, type);
    case TYPE_TEXTURE: return texture_name(w, type);
    case TYPE_SAMPLER: return "SamplerState";
    case TYPE_COMPARISON_SAMPLER: return "SamplerComparisonState";
    case TYPE_POINTER:
        return type->access & ALBA_ACCESS_WRITE ? "RWByteAddressBuffer" : "ByteAddressBuffer";
    default: return suffixed_type_name(w, type, "float16_t");
    }
}

// ---- Resources

static SlotClass slot_class(const Type *type) {
    if (type->kind > TYPE_TEXTURE) return (SlotClass){0, "s"};
    if (type->kind == TYPE_POINTER && type->space != SPACE_STORAGE) return (SlotClass){1, "b"};
    AlbaAccess access = type->kind == TYPE_POINTER ? type->access : type->texture.access;
    return access & ALBA_ACCESS_WRITE ? (SlotClass){2, "u"} : (SlotClass){3, "t"};
}

static void print_resource(CWriter *w, const Resource *resource) {
    Printer *p = &w->printer;
    const AlbaTargetBinding *binding = &resource->binding;
    bool is_constant = binding->slot_class[0] == 'b';
    if (is_constant)
        print_format(p, "cbuffer %s", name_global(&p->namer, JOIN(w, binding->name, "_block")));
    else
        print_format(p, "%t %s", resource->type, binding->name);
    print_format(p, " : register(%s%u, space%u)", binding->slot_class, binding->target_binding,
                 binding->target_group);
    if (is_constant)
        print_format(p, " {\n    %s %s;\n}", contents_name(w, resource), binding->name);
    print(p, ";\n");
}

// ---- Inputs and outputs

static const char *semantic_of(AlbaBuiltin builtin) {
    static const char *const semantics[BUILTIN_VALUE_COUNT] = {
        [ALBA_BUILTIN_VERTEX_INDEX] = "SV_VertexID",
        [ALBA_BUILTIN_INSTANCE_INDEX] = "SV_InstanceID",
        [ALBA_BUILTIN_CLIP_DISTANCES] = "SV_ClipDistance",
        [ALBA_BUILTIN_POSITION] = "SV_Position",
        [ALBA_BUILTIN_FRONT_FACING] = "SV_IsFrontFace",
        [ALBA_BUILTIN_FRAG_DEPTH] = "SV_Depth",
        [ALBA_BUILTIN_PRIMITIVE_INDEX] = "SV_PrimitiveID",
        [ALBA_BUILTIN_SAMPLE_INDEX] = "SV_SampleIndex",
        [ALBA_BUILTIN_SAMPLE_MASK] = "SV_Coverage",
        [ALBA_BUILTIN_LOCAL_INVOCATION_ID] = "SV_GroupThreadID",
        [ALBA_BUILTIN_LOCAL_INVOCATION_INDEX] = "SV_GroupIndex",
        [ALBA_BUILTIN_GLOBAL_INVOCATION_ID] = "SV_DispatchThreadID",
        [ALBA_BUILTIN_WORKGROUP_ID] = "SV_GroupID",
    };
    return semantics[builtin];
}

// Direct3D matches two stages by the order of their signatures: locations first, then the position.
static uint64_t signature_rank(const Io *io) {
    if (io->builtin) return (1ULL << 40) + (io->builtin == ALBA_BUILTIN_POSITION ? 0 : io->builtin);
    return (uint64_t)io->location * 2 + io->blend_source;
}

static int compare_ranks(const void *left, const void *right) {
    uint64_t a = signature_rank(&((const StageValue *)left)->io);
    uint64_t b = signature_rank(&((const StageValue *)right)->io);
    return (a > b) - (a < b);
}

static const char *interpolation_modifiers(CWriter *w, const Io *io) {
    if (io->interpolation == ALBA_INTERPOLATION_FLAT) return "nointerpolation ";
    return JOIN(w, io->interpolation == ALBA_INTERPOLATION_LINEAR ? "noperspective " : "",
                sampling_qualifier(io));
}

static void print_field(CWriter *w, const StageValue *value, bool is_input) {
    Printer *p = &w->printer;
    const Io *io = &value->io;
    const char *name = field_name(w, io);
    bool is_fragment = w->entry->entry->stage == ALBA_STAGE_FRAGMENT;
    if (io->builtin == ALBA_BUILTIN_CLIP_DISTANCES) {
        for (uint32_t i = 0; 4 * i < value->type->count; i++)
            print_line(p, "    float%u %s%u : SV_ClipDistance%u;",
                       MIN(value->type->count - 4 * i, 4), name, i, i);
    } else if (io->builtin) {
        print_line(p, "    %s%t %s : %s;", io->invariant && !is_input ? "precise " : "",
                   value->type, name, semantic_of(io->builtin));
    } else {
        print_line(p, "    %s%t %s : %s%u;",
                   is_fragment == is_input ? interpolation_modifiers(w, io) : "", value->type, name,
                   is_fragment && !is_input ? "SV_Target" : "TEXCOORD",
                   io->location + io->blend_source);
    }
}

// False if it would be empty.
static bool print_signature(CWriter *w, const StageValues *values, bool is_input) {
    Printer *p = &w->printer;
    StageValues fields = {0};
    ARRAY_EACH(value, values) {
        if (!value->io.builtin || semantic_of(value->io.builtin))
            ARRAY_PUSH(p->arena, &fields, *value);
    }
    if (!fields.count) return false;
    qsort(fields.items, fields.count, sizeof *fields.items, compare_ranks);
    print_line(p, "\nstruct %s {", is_input ? "_inputs" : "_outputs");
    ARRAY_EACH(field, &fields) print_field(w, field, is_input);
    print_line(p, "};");
    return true;
}

static const char *input_expression(CWriter *w, const Io *io) {
    const char *field = JOIN(w, "_in.", field_name(w, io));
    switch (io->builtin) {
    case ALBA_BUILTIN_VERTEX_INDEX:
        return JOIN(w, field, " + ", host_value(w, ALBA_HOST_FIRST_VERTEX, NO_VALUE));
    case ALBA_BUILTIN_INSTANCE_INDEX:
        return JOIN(w, field, " + ", host_value(w, ALBA_HOST_FIRST_INSTANCE, NO_VALUE));
    case ALBA_BUILTIN_POSITION: return "float4(_in.position.xyz, 1.0f / _in.position.w)";
    case ALBA_BUILTIN_NUM_WORKGROUPS: {
        const char *x = host_value(w, ALBA_HOST_WORKGROUPS_X, NO_VALUE);
        const char *y = host_value(w, ALBA_HOST_WORKGROUPS_Y, NO_VALUE);
        return JOIN(w, "uint3(", x, ", ", y, ", ", host_value(w, ALBA_HOST_WORKGROUPS_Z, NO_VALUE),
                    ")");
    }
    case ALBA_BUILTIN_SUBGROUP_INVOCATION_ID: return "WaveGetLaneIndex()";
    case ALBA_BUILTIN_SUBGROUP_SIZE: return "WaveGetLaneCount()";
    case ALBA_BUILTIN_SUBGROUP_ID: return "WaveReadLaneFirst(_wave)";
    case ALBA_BUILTIN_NUM_SUBGROUPS: return "_waves";
    default: return field;
    }
}

// Shader model 6.0 does not number the waves of a group, so each draws a number.
static const char count_waves[] = "    _waves = 0u;\n"
                                  "    GroupMemoryBarrierWithGroupSync();\n"
                                  "    uint _wave = 0u;\n"
                                  "    if (WaveIsFirstLane()) InterlockedAdd(_waves, 1u, _wave);\n"
                                  "    GroupMemoryBarrierWithGroupSync();\n";

static void print_output(CWriter *w, const StageValue *output) {
    Printer *p = &w->printer;
    const char *name = field_name(w, &output->io), *value = output_expression(w, output);
    if (output->io.builtin != ALBA_BUILTIN_CLIP_DISTANCES) {
        print_line(p, "_out.%s = %s;", name, value);
        return;
    }
    for (uint32_t i = 0; i < output->type->count; i++)
        print_line(p, "_out.%s%u[%u] = %s[%u];", name, i / 4, i % 4, value, i);
}

static void print_entry(CWriter *w) {
    Printer *p = &w->printer;
    const AlbaOutput *result = w->compilation->output;
    bool has_inputs = print_signature(w, &w->inputs, true);
    bool has_outputs = print_signature(w, &w->outputs, false), counts_waves = false;
    ARRAY_EACH(input, &w->inputs) counts_waves |= input->io.builtin >= ALBA_BUILTIN_SUBGROUP_ID;
    print(p, counts_waves ? "\ngroupshared uint _waves;\n\n" : "\n");
    if (result->subgroup_size) print_line(p, "[WaveSize(%u)]", result->subgroup_size);
    if (w->entry->entry->stage == ALBA_STAGE_COMPUTE)
        print_line(p, "[numthreads(%u, %u, %u)]", result->workgroup_size[0],
                   result->workgroup_size[1], result->workgroup_size[2]);
    print_line(p, "%s %s(%s) {", has_outputs ? "_outputs" : "void", result->entry_name,
               has_inputs ? "_inputs _in" : "");
    if (counts_waves) print(p, count_waves);
    finish_entry(w, input_expression, print_output);
    place_resources(w);
}

static void print_globals(CWriter *w) {
    ARRAY_EACH(resource, &w->resources) print_resource(w, resource);
    print_variables(w, SPACE_WORKGROUP, "groupshared ");
    print_variables(w, SPACE_PRIVATE, "static ");
}

static void print_preamble(CWriter *w) {
    print(&w->printer, "#if __HLSL_VERSION < 2021\n"
                       "#error compile with -HV 2021, in which && and || short-circuit\n"
                       "#endif\n"
                       "#pragma pack_matrix(row_major)\n\n");
}

const Dialect hlsl_dialect = {.name = "HLSL",
                              .calls = hlsl_calls,
                              .patterns = hlsl_patterns,
                              .pattern = hlsl_pattern,
                              .statement_flags = IS_ATOMIC,
                              .is_reserved = is_hlsl_reserved,
                              .type_name = type_name_in_hlsl,
                              .slot_class = slot_class,
                              .float_suffix = "f",
                              .half_suffix = "h",
                              .print_preamble = print_preamble,
                              .print_globals = print_globals,
                              .print_entry = print_entry};
