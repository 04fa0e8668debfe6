// The names that a user's must not be: each language's keywords, its types, and the functions that
// the output calls. GLSL adds its other functions, which OpenGL ES does not let a shader hide.
#include "shader/write_c_like/writer.h"

// clang-format off
static const char cpp_words[][17] = {
    "NULL", "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor", "bool",
    "break", "case", "catch", "char", "char16_t", "char32_t", "class", "compl", "const",
    "const_cast", "constexpr", "continue", "decltype", "default", "defined", "delete", "do",
    "double", "dynamic_cast", "else", "enum", "explicit", "export", "extern", "false", "float",
    "for", "friend", "goto", "if", "inline", "int", "long", "mutable", "namespace", "new",
    "noexcept", "not", "not_eq", "nullptr", "operator", "or", "or_eq", "private", "protected",
    "public", "register", "reinterpret_cast", "return", "short", "signed", "sizeof", "static",
    "static_assert", "static_cast", "struct", "switch", "template", "this", "thread_local", "throw",
    "true", "try", "typedef", "typeid", "typename", "typeof", "union", "unsigned", "using",
    "virtual", "void", "volatile", "wchar_t", "while", "xor", "xor_eq"
};

static const char msl_words[][38] = {
    "access", "as_type", "assert", "atomic_compare_exchange_weak_explicit", "atomic_int",
    "atomic_uint", "bias", "component", "compute", "constant", "depth2d", "depth2d_array",
    "depth2d_ms", "depthcube", "depthcube_array", "device", "discard_fragment", "fmod", "fragment",
    "frexp", "gradient2d", "gradient3d", "gradientcube", "kernel", "level", "main",
    "make_filled_simdgroup_matrix", "mem_flags", "memory_order_relaxed", "metal", "object_data",
    "offsetof", "precise", "ptrdiff_t", "quad_shuffle_xor", "ray_data", "sampler", "simd_ballot",
    "simd_vote", "simdgroup_float8x8", "simdgroup_half8x8", "simdgroup_load", "simdgroup_multiply",
    "simdgroup_multiply_accumulate", "simdgroup_store", "size_t", "stage_in", "tanh", "texture1d",
    "texture2d", "texture2d_array", "texture2d_ms", "texture3d", "texturecube", "texturecube_array",
    "thread", "threadgroup", "threadgroup_barrier", "threadgroup_imageblock", "vertex", "visible"
};

static const char hlsl_words[][38] = {
    "AppendStructuredBuffer", "BlendState", "Buffer", "BuiltInTriangleIntersectionAttributes",
    "ByteAddressBuffer", "ComputeShader", "ConstantBuffer", "ConsumeStructuredBuffer",
    "DepthStencilState", "DepthStencilView", "DeviceMemoryBarrierWithGroupSync", "DomainShader",
    "GeometryShader", "GroupMemoryBarrierWithGroupSync", "HullShader", "InputPatch",
    "InterlockedCompareExchange", "LineStream", "OutputPatch", "PixelShader", "PointStream",
    "RWBuffer", "RWByteAddressBuffer", "RWStructuredBuffer", "RasterizerState", "RayDesc",
    "RayQuery", "RaytracingAccelerationStructure", "RenderTargetView", "ResourceDescriptorHeap",
    "Sampler", "SamplerComparisonState", "SamplerDescriptorHeap", "SamplerState",
    "StructuredBuffer", "Technique", "Texture", "TextureBuffer", "TriangleStream", "VertexShader",
    "WaveGetLaneCount", "WaveGetLaneIndex", "asfloat", "asfloat16", "asint", "asm_fragment",
    "asuint", "asuint16", "cbuffer", "center", "centroid", "column_major", "compile",
    "compile_fragment", "discard", "dx", "f16tof32", "f32tof16", "fxgroup", "globallycoherent",
    "groupshared", "hlsl", "in", "indices", "inout", "interface", "layout", "line", "lineadj",
    "linear", "matrix", "mul", "nointerpolation", "noperspective", "out", "packoffset", "pass",
    "payload", "pixelfragment", "point", "precise", "primitives", "reordercoherent", "row_major",
    "sample", "sampler", "sampler1D", "sampler2D", "sampler3D", "samplerCUBE", "sampler_state",
    "select", "shared", "snorm", "stateblock", "stateblock_state", "std", "string", "tbuffer",
    "technique", "technique10", "technique11", "texture", "triangle", "triangleadj", "uniform",
    "unorm", "vector", "vertexfragment", "vertices", "vk"
};

static const char glsl_words[][27] = {
    "EmitStreamVertex", "EmitVertex", "EndPrimitive", "EndStreamPrimitive", "VULKAN", "active",
    "allInvocations", "allInvocationsEqual", "anyInvocation", "atomicCompSwap", "atomicCounter",
    "atomicCounterDecrement", "atomicCounterIncrement", "atomic_uint", "attribute", "barrier",
    "buffer", "cast", "centroid", "coherent", "common", "dFdxCoarse", "dFdxFine", "dFdyCoarse",
    "dFdyFine", "demote", "devicecoherent", "discard", "equal", "external", "filter", "fixed",
    "flat", "floatBitsToInt", "floatBitsToUint", "fma", "frexp", "ftransform", "fwidthCoarse",
    "fwidthFine", "greaterThan", "greaterThanEqual", "groupMemoryBarrier", "highp", "imageLoad",
    "imageSamples", "imageSize", "imageStore", "imulExtended", "in", "inout", "input",
    "intBitsToFloat", "interface", "interpolateAtCentroid", "interpolateAtOffset",
    "interpolateAtSample", "invariant", "inverse", "isinf", "isnan", "layout", "lessThan",
    "lessThanEqual", "lowp", "matrixCompMult", "mediump", "memoryBarrier",
    "memoryBarrierAtomicCounter", "memoryBarrierBuffer", "memoryBarrierImage",
    "memoryBarrierShared", "mod", "modf", "noinline", "noise1", "noise2", "noise3", "noise4",
    "nonprivate", "noperspective", "notEqual", "out", "outerProduct", "output", "packDouble2x32",
    "packFloat2x16", "packed", "partition", "patch", "precise", "precision", "readonly", "resource",
    "restrict", "sample", "sampler", "samplerShadow", "shared", "smooth", "subroutine", "superp",
    "texelFetch", "texelFetchOffset", "texture", "textureGather", "textureGatherOffset",
    "textureGatherOffsets", "textureGrad", "textureGradOffset", "textureLod", "textureLodOffset",
    "textureOffset", "textureProj", "textureProjGrad", "textureProjGradOffset", "textureProjLod",
    "textureProjLodOffset", "textureProjOffset", "textureQueryLevels", "textureQueryLod",
    "textureSamples", "textureSize", "uaddCarry", "uintBitsToFloat", "umulExtended", "uniform",
    "unpackDouble2x32", "unpackFloat2x16", "usubBorrow", "varying", "writeonly"
};
// clang-format on

static bool is_called(const char *const *calls, const char *name) {
    for (Op op = OP_FIRST_BUILTIN; op < OP_COUNT; op++)
        if (calls[op] && calls[op][0] == name[0] && !strcmp(calls[op], name)) return true;
    return false;
}

// What follows the first of `prefixes` that `name` starts with; they end with a NULL.
static const char *after_any(const char *name, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (starts_with(name, *prefixes)) return name + strlen(*prefixes);
    return NULL;
}
#define AFTER_ANY(name, ...) after_any(name, (const char *const[]){__VA_ARGS__, NULL})

// Nothing, or a size such as 3 or 4x4.
static bool is_size(const char *rest) {
    if (!rest || !*rest) return rest;
    return *rest >= '1' && *rest <= '4' && (!rest[1] || (rest[1] == 'x' && rest[2] && !rest[3]));
}

static bool is_numeric_type(const char *name) {
    if (starts_with(name, "packed_")) name += strlen("packed_");
    if (name[0] == 'u') name++;
    return is_size(AFTER_ANY(name, "float16_t", "float32_t", "float64_t", "int8_t4_packed",
                             "int8_t", "int16_t", "int32_t", "int64_t", "float", "int", "bool",
                             "half", "double", "dword", "bfloat", "char", "short", "long",
                             "min10float", "min16float", "min12int", "min16int", "min16uint"));
}

// The number that the namer adds has an underscore before it, which takes a name out of any family.
static bool is_family(const char *rest) { return rest && !strchr(rest, '_'); }

// Metal's macros are in capitals.
static bool may_be_macro(const char *name) {
    size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return !name[length] && length > 2 && name[length - 1] > '9';
}

bool is_msl_reserved(const char *name) {
    return IS_LISTED(cpp_words, name) || IS_LISTED(msl_words, name) || is_numeric_type(name) ||
           may_be_macro(name) || is_called(msl_calls, name);
}

bool is_hlsl_reserved(const char *name) {
    return IS_LISTED(cpp_words, name) || IS_LISTED(hlsl_words, name) || is_numeric_type(name) ||
           is_family(AFTER_ANY(name, "RWTexture", "RasterizerOrdered", "Texture1D", "Texture2D",
                               "Texture3D", "TextureCube", "FeedbackTexture", "SubpassInput")) ||
           is_called(hlsl_calls, name);
}

static bool is_glsl_base(const char *name) {
    const char *size = AFTER_ANY(name, "vec", "mat");
    if (size) return *size && is_size(size);
    const char *shape = AFTER_ANY(name, "sampler", "image", "texture", "subpass");
    return shape &&
           is_family(AFTER_ANY(shape, "1D", "2D", "3D", "Cube", "Buffer", "External", "Input"));
}

static bool is_glsl_type(const char *name) {
    const char *rest = AFTER_ANY(name, "f16", "f32", "f64", "i8", "i16", "i32", "i64", "u8", "u16",
                                 "u32", "u64", "b", "d", "f", "h", "i", "u");
    return is_glsl_base(name) || (rest && is_glsl_base(rest));
}

bool is_glsl_reserved(const char *name) {
    return IS_LISTED(cpp_words, name) || IS_LISTED(glsl_words, name) || is_numeric_type(name) ||
           is_glsl_type(name) || is_called(glsl_calls, name) ||
           is_family(
               AFTER_ANY(name, "imageAtomic", "atomicCounter", "shadow1D", "shadow2D", "subgroup"));
}
