// The targets MSL, HLSL and GLSL: the lowering that each needs, then their writer.
#include "shader/passes/lowering/flatten_buffers.h"
#include "shader/passes/lowering/text_lowering.h"
#include "shader/targets.h"
#include "shader/write_c_like/write.h"

// ---- Uniform buffers, which HLSL and GLSL lay out by rules of their own

enum { ROW = 16 };
#define DIFFERS UINT32_MAX

typedef struct {
    bool is_hlsl;
    uint32_t *sizes;  // by type; 0 until it is known
} Layouts;

static uint32_t uniform_size(const Layouts *layouts, const Type *type);

static uint32_t uniform_struct_size(const Layouts *layouts, const Type *type) {
    uint64_t end = 0;
    bool after_composite = false;
    for (const Member *member = type->members; member < type->members + type->count; member++) {
        uint32_t size = uniform_size(layouts, member->type);
        bool is_composite = !is_scalar_or_vector(member->type);
        uint64_t offset = layouts->is_hlsl ? end : align_up(end, member->type->alignment);
        if (is_composite || offset % ROW + size > ROW) offset = align_up(end, ROW);
        // GLSL starts a new row after a composite. HLSL's compilers disagree, so assume neither.
        if (after_composite && offset % ROW) {
            if (layouts->is_hlsl) return DIFFERS;
            offset = align_up(end, ROW);
        }
        if (size == DIFFERS || offset != member->offset) return DIFFERS;
        end = offset + size;
        after_composite = is_composite;
    }
    return (uint32_t)end;
}

// Up to the last byte in use, or DIFFERS where some part would not be at WGSL's offset.
static uint32_t uniform_size(const Layouts *layouts, const Type *type) {
    if (type->flags & TYPE_HAS_F16) return DIFFERS;
    if (is_scalar_or_vector(type)) return type->size;
    uint32_t *size = &layouts->sizes[type->id];
    if (*size) return *size;
    if (type->kind == TYPE_STRUCT) return *size = uniform_struct_size(layouts, type);
    uint32_t element = uniform_size(layouts, type->element);
    if (element == DIFFERS || align_up(element, ROW) != type->stride) return *size = DIFFERS;
    return *size = type->size - type->stride + element;
}

static void flatten_for(Module *module, bool is_hlsl) {
    Layouts layouts = {is_hlsl, ARENA_NEW(module->arena, uint32_t, type_id_limit(module))};
    BufferForm *forms = ARENA_NEW(module->arena, BufferForm, module->globals.count);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = &module->globals.items[i];
        Space space = global_space(global);
        if (space == SPACE_STORAGE && is_hlsl) forms[i] = FORM_BYTES;
        if ((space == SPACE_UNIFORM || space == SPACE_IMMEDIATE) &&
            uniform_size(&layouts, global->type->element) == DIFFERS)
            forms[i] = FORM_ROWS;
    }
    flatten_buffers(module, forms);
}

// ---- The targets

static void expand_for(Module *module, AlbaTarget target) {
    // The last three are undefined for falling edges, negative operands and the most negative one.
    static const Op in_none[] = {OP_DOT,
                                 OP_DOT4_I8_PACKED,
                                 OP_DOT4_U8_PACKED,
                                 OP_PACK_4XI8,
                                 OP_PACK_4XU8,
                                 OP_PACK_4XI8_CLAMP,
                                 OP_PACK_4XU8_CLAMP,
                                 OP_UNPACK_4XI8,
                                 OP_UNPACK_4XU8,
                                 OP_TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE,
                                 OP_SMOOTHSTEP,
                                 OP_REMAINDER,
                                 OP_ABS};
    bool missing[OP_COUNT] = {
        [OP_SATURATE] = target == ALBA_TARGET_GLSL,
        [OP_COUNT_LEADING_ZEROS] = target != ALBA_TARGET_MSL,
        [OP_COUNT_TRAILING_ZEROS] = target != ALBA_TARGET_MSL,
    };
    for (size_t i = 0; i < COUNT_OF(in_none); i++) missing[in_none[i]] = true;
    expand_builtins(module, missing);
}

bool compile_to_c_like(const Compilation *compilation) {
    Module *module = compilation->module;
    AlbaTarget target = compilation->options->target;
    bool is_msl = target == ALBA_TARGET_MSL, is_hlsl = target == ALBA_TARGET_HLSL;
    if (!is_msl && compilation->output->matrix_type_count)
        return report_unsupported(module->diagnostics, module_entry(module)->span,
                                  "%s has no subgroup matrices", is_hlsl ? "HLSL" : "GLSL");
    ARRAY_EACH(global, &module->globals)
        if (store_type(global->type)->flags & TYPE_HAS_WIDE_ATOMIC)
            return report_unsupported(module->diagnostics, global->span,
                                      "only SPIR-V has 'atomic<vec2u>'");
    compute_linear_indices(module);
    centre_position(module, (Centred){0});
    if (!is_hlsl && !preserve_padding(module)) return false;
    guard_operations(compilation);
    expand_for(module, target);
    Additions additions = {.discarded =
                               target == ALBA_TARGET_GLSL ? demote_discards(module) : NO_VALUE};
    if (!is_msl) flatten_for(module, is_hlsl);
    restrict_operations(module, !is_msl);
    if (!initialise_globals(module, &additions.prologue)) return false;
    // Only HLSL's views of atomics are no longer WGSL.
    return (is_hlsl || check_pass(module, "lowering for a C-like language")) &&
           write_c_like(compilation, additions);
}
