// The SPIR-V target: the lowering that Vulkan needs, then the writer.
#include "shader/passes/lowering/flatten_buffers.h"
#include "shader/passes/lowering/lowering.h"
#include "shader/targets.h"
#include "shader/write_spirv/write.h"

static const bool missing[OP_COUNT] = {
    // SPIR-V has no opcode for these.
    [OP_SATURATE] = true,
    [OP_COUNT_LEADING_ZEROS] = true,
    [OP_COUNT_TRAILING_ZEROS] = true,
    [OP_DOT] = true,
    [OP_PACK_4XI8] = true,
    [OP_PACK_4XU8] = true,
    [OP_PACK_4XI8_CLAMP] = true,
    [OP_PACK_4XU8_CLAMP] = true,
    [OP_UNPACK_4XI8] = true,
    [OP_UNPACK_4XU8] = true,
    [OP_TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE] = true,
    // Vulkan leaves these undefined for falling edges, and for negative operands.
    [OP_SMOOTHSTEP] = true,
    [OP_REMAINDER] = true,
    // Some drivers assume that the result is never negative.
    [OP_ABS] = true,
};

// Vulkan, "Offset and Stride Assignment": in a uniform buffer, a matrix, array or struct starts a
// row of its own and shares none, and so does each column and element. `fitting` remembers the
// structs that do, by type id.
static bool fits_std140(const Type *type, bool *fitting) {
    enum { ROW = 16 };
    if (is_scalar_or_vector(type) || fitting[type->id]) return true;
    if (type->kind != TYPE_STRUCT)
        return type->stride % ROW == 0 && fits_std140(type->element, fitting);
    bool after_rows = false;
    for (const Member *member = type->members; member < type->members + type->count; member++) {
        bool takes_rows = !is_scalar_or_vector(member->type);
        if (takes_rows && member->offset % ROW) return false;
        if (after_rows && member->offset < align_up(member[-1].offset + member[-1].type->size, ROW))
            return false;
        if (!fits_std140(member->type, fitting)) return false;
        after_rows = takes_rows;
    }
    return fitting[type->id] = true;
}

static void flatten_tight_uniforms(Module *module) {
    BufferForm *forms = ARENA_NEW(module->arena, BufferForm, module->globals.count);
    bool *fitting = ARENA_NEW(module->arena, bool, type_id_limit(module));
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = &module->globals.items[i];
        if (global_space(global) == SPACE_UNIFORM && !fits_std140(global->type->element, fitting))
            forms[i] = FORM_ROWS;
    }
    flatten_buffers(module, forms);
}

bool compile_to_spirv(const Compilation *compilation) {
    Module *module = compilation->module;
    const AlbaSpirvOptions *options = &compilation->options->spirv;
    if (!options->standard_uniform_layout) flatten_tight_uniforms(module);
    compute_linear_indices(module);
    centre_position(module, (Centred){options->z_is_centred, options->w_is_centred});
    if (!preserve_padding(module)) return false;
    guard_operations(compilation);
    expand_builtins(module, missing);
    index_values_in_memory(module);
    merge_returns(module);
    return check_pass(module, "lowering for SPIR-V") && write_spirv(compilation);
}
