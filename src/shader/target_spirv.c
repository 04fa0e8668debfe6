// The SPIR-V target: the lowering that Vulkan needs, then the writer.
#include "shader/passes/lowering.h"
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

bool compile_to_spirv(const Compilation *compilation) {
    Module *module = compilation->module;
    compute_linear_indices(module);
    if (!preserve_padding(module)) return false;
    guard_operations(compilation);
    expand_builtins(module, missing);
    index_values_in_memory(module);
    merge_returns(module);
    return check_pass(module, "lowering for SPIR-V") && write_spirv(compilation);
}
