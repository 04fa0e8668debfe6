// The names that a user's must not be: each language's keywords, its types, and the functions that
// the output calls. GLSL adds its other functions, which OpenGL ES does not let a shader hide.
#include "shader/write_c_like/writer.h"

// clang-format off
static const char shared_words[][17] = {
    "NULL", "abs", "acos", "alignas", "alignof", "all", "and", "and_eq", "any", "asin", "asm",
    "atan", "auto", "bitand", "bitor", "bool", "break", "case", "catch", "ceil", "char", "char16_t",
    "char32_t", "clamp", "class", "compl", "const", "const_cast", "constexpr", "continue", "cos",
    "cosh", "cross", "decltype", "default", "defined", "delete", "determinant", "distance", "do",
    "dot", "double", "dynamic_cast", "else", "enum", "exp", "exp2", "explicit", "export", "extern",
    "faceforward", "false", "float", "floor", "for", "friend", "fwidth", "goto", "if", "inline",
    "int", "ldexp", "length", "log", "log2", "long", "max", "min", "mutable", "namespace", "new",
    "noexcept", "normalize", "not", "not_eq", "nullptr", "operator", "or", "or_eq", "private",
    "protected", "public", "reflect", "refract", "register", "reinterpret_cast", "return", "short",
    "sign", "signed", "sin", "sinh", "sizeof", "smoothstep", "sqrt", "static", "static_assert",
    "static_cast", "step", "struct", "switch", "tan", "tanh", "template", "this", "thread_local",
    "throw", "transpose", "true", "trunc", "try", "typedef", "typeid", "typename", "typeof",
    "union", "unsigned", "using", "virtual", "void", "volatile", "wchar_t", "while", "xor", "xor_eq"
};

static const char scalars[][11] = {
    "bfloat", "bool", "char", "double", "dword", "float", "float16_t", "float32_t", "float64_t",
    "half", "int", "int16_t", "int32_t", "int64_t", "int8_t", "long", "min10float", "min12int",
    "min16float", "min16int", "min16uint", "short", "uchar", "uint", "uint16_t", "uint32_t",
    "uint64_t", "uint8_t", "ulong", "ushort"
};

static const char msl_words[][38] = {
    "access", "acosh", "as_type", "asinh", "assert", "atan2", "atanh",
    "atomic_compare_exchange_weak_explicit", "atomic_exchange_explicit",
    "atomic_fetch_add_explicit", "atomic_fetch_and_explicit", "atomic_fetch_max_explicit",
    "atomic_fetch_min_explicit", "atomic_fetch_or_explicit", "atomic_fetch_sub_explicit",
    "atomic_fetch_xor_explicit", "atomic_int", "atomic_load_explicit", "atomic_store_explicit",
    "atomic_uint", "bias", "clz", "component", "compute", "constant", "ctz", "depth2d",
    "depth2d_array", "depth2d_ms", "depthcube", "depthcube_array", "device", "dfdx", "dfdy",
    "discard_fragment", "extract_bits", "fma", "fmod", "fract", "fragment", "frexp", "gradient2d",
    "gradient3d", "gradientcube", "insert_bits", "kernel", "level", "main",
    "make_filled_simdgroup_matrix", "mem_flags", "memory_order_relaxed", "metal", "mix",
    "object_data", "offsetof", "pack_float_to_snorm2x16", "pack_float_to_snorm4x8",
    "pack_float_to_unorm2x16", "pack_float_to_unorm4x8", "popcount", "powr", "precise", "ptrdiff_t",
    "quad_broadcast", "quad_shuffle_xor", "ray_data", "reverse_bits", "rint", "rsqrt", "sampler",
    "saturate", "select", "simd_all", "simd_and", "simd_any", "simd_ballot", "simd_broadcast",
    "simd_broadcast_first", "simd_is_first", "simd_max", "simd_min", "simd_or",
    "simd_prefix_exclusive_product", "simd_prefix_exclusive_sum", "simd_prefix_inclusive_product",
    "simd_prefix_inclusive_sum", "simd_product", "simd_shuffle", "simd_shuffle_down",
    "simd_shuffle_up", "simd_shuffle_xor", "simd_sum", "simd_vote", "simd_xor",
    "simdgroup_float8x8", "simdgroup_half8x8", "simdgroup_load", "simdgroup_multiply",
    "simdgroup_multiply_accumulate", "simdgroup_store", "size_t", "stage_in", "texture1d",
    "texture2d", "texture2d_array", "texture2d_ms", "texture3d", "texturecube", "texturecube_array",
    "thread", "threadgroup", "threadgroup_barrier", "threadgroup_imageblock",
    "unpack_snorm2x16_to_float", "unpack_snorm4x8_to_float", "unpack_unorm2x16_to_float",
    "unpack_unorm4x8_to_float", "vertex", "visible"
};

static const char hlsl_words[][38] = {
    "AppendStructuredBuffer", "BlendState", "Buffer", "BuiltInTriangleIntersectionAttributes",
    "ByteAddressBuffer", "ComputeShader", "ConstantBuffer", "ConsumeStructuredBuffer",
    "DepthStencilState", "DepthStencilView", "DeviceMemoryBarrierWithGroupSync", "DomainShader",
    "GeometryShader", "GroupMemoryBarrierWithGroupSync", "HullShader", "InputPatch",
    "InterlockedAdd", "InterlockedAnd", "InterlockedCompareExchange", "InterlockedExchange",
    "InterlockedMax", "InterlockedMin", "InterlockedOr", "InterlockedXor", "LineStream",
    "OutputPatch", "PixelShader", "PointStream", "QuadReadAcrossDiagonal", "QuadReadAcrossX",
    "QuadReadAcrossY", "QuadReadLaneAt", "RWBuffer", "RWByteAddressBuffer", "RWStructuredBuffer",
    "RasterizerState", "RayDesc", "RayQuery", "RaytracingAccelerationStructure", "RenderTargetView",
    "ResourceDescriptorHeap", "Sampler", "SamplerComparisonState", "SamplerDescriptorHeap",
    "SamplerState", "StructuredBuffer", "Technique", "Texture", "TextureBuffer", "TriangleStream",
    "VertexShader", "WaveActiveAllTrue", "WaveActiveAnyTrue", "WaveActiveBallot",
    "WaveActiveBitAnd", "WaveActiveBitOr", "WaveActiveBitXor", "WaveActiveMax", "WaveActiveMin",
    "WaveActiveProduct", "WaveActiveSum", "WaveGetLaneCount", "WaveGetLaneIndex", "WaveIsFirstLane",
    "WavePrefixProduct", "WavePrefixSum", "WaveReadLaneAt", "WaveReadLaneFirst", "asfloat",
    "asfloat16", "asint", "asm_fragment", "asuint", "asuint16", "atan2", "cbuffer", "center",
    "centroid", "column_major", "compile", "compile_fragment", "countbits", "ddx", "ddx_coarse",
    "ddx_fine", "ddy", "ddy_coarse", "ddy_fine", "degrees", "discard", "dx", "f16tof32", "f32tof16",
    "firstbithigh", "firstbitlow", "frac", "fxgroup", "globallycoherent", "groupshared", "hlsl",
    "in", "indices", "inout", "int8_t4_packed", "interface", "layout", "lerp", "line", "lineadj",
    "linear", "mad", "matrix", "mul", "nointerpolation", "noperspective", "out", "packoffset",
    "pass", "payload", "pixelfragment", "point", "pow", "precise", "primitives", "radians",
    "reordercoherent", "reversebits", "round", "row_major", "rsqrt", "sample", "sampler",
    "sampler1D", "sampler2D", "sampler3D", "samplerCUBE", "sampler_state", "saturate", "select",
    "shared", "snorm", "stateblock", "stateblock_state", "std", "string", "tbuffer", "technique",
    "technique10", "technique11", "texture", "triangle", "triangleadj", "uint8_t4_packed",
    "uniform", "unorm", "vector", "vertexfragment", "vertices", "vk"
};

static const char glsl_words[][27] = {
    "EmitStreamVertex", "EmitVertex", "EndPrimitive", "EndStreamPrimitive", "VULKAN", "acosh",
    "active", "allInvocations", "allInvocationsEqual", "anyInvocation", "asinh", "atanh",
    "atomicAdd", "atomicAnd", "atomicCompSwap", "atomicCounter", "atomicCounterDecrement",
    "atomicCounterIncrement", "atomicExchange", "atomicMax", "atomicMin", "atomicOr", "atomicXor",
    "atomic_uint", "attribute", "barrier", "bitCount", "bitfieldExtract", "bitfieldInsert",
    "bitfieldReverse", "buffer", "cast", "centroid", "coherent", "common", "dFdx", "dFdxCoarse",
    "dFdxFine", "dFdy", "dFdyCoarse", "dFdyFine", "degrees", "demote", "devicecoherent", "discard",
    "equal", "external", "filter", "findLSB", "findMSB", "fixed", "flat", "floatBitsToInt",
    "floatBitsToUint", "fma", "fract", "frexp", "ftransform", "fwidthCoarse", "fwidthFine",
    "greaterThan", "greaterThanEqual", "groupMemoryBarrier", "highp", "imageLoad", "imageSamples",
    "imageSize", "imageStore", "imulExtended", "in", "inout", "input", "intBitsToFloat",
    "interface", "interpolateAtCentroid", "interpolateAtOffset", "interpolateAtSample", "invariant",
    "inverse", "inversesqrt", "isinf", "isnan", "layout", "lessThan", "lessThanEqual", "lowp",
    "matrixCompMult", "mediump", "memoryBarrier", "memoryBarrierAtomicCounter",
    "memoryBarrierBuffer", "memoryBarrierImage", "memoryBarrierShared", "mix", "mod", "modf",
    "noinline", "noise1", "noise2", "noise3", "noise4", "nonprivate", "noperspective", "notEqual",
    "out", "outerProduct", "output", "packDouble2x32", "packFloat2x16", "packHalf2x16",
    "packSnorm2x16", "packSnorm4x8", "packUnorm2x16", "packUnorm4x8", "packed", "partition",
    "patch", "pow", "precise", "precision", "radians", "readonly", "resource", "restrict",
    "roundEven", "sample", "sampler", "samplerShadow", "shared", "smooth", "subroutine", "superp",
    "texelFetch", "texelFetchOffset", "texture", "textureGather", "textureGatherOffset",
    "textureGatherOffsets", "textureGrad", "textureGradOffset", "textureLod", "textureLodOffset",
    "textureOffset", "textureProj", "textureProjGrad", "textureProjGradOffset", "textureProjLod",
    "textureProjLodOffset", "textureProjOffset", "textureQueryLevels", "textureQueryLod",
    "textureSamples", "textureSize", "uaddCarry", "uintBitsToFloat", "umulExtended", "uniform",
    "unpackDouble2x32", "unpackFloat2x16", "unpackHalf2x16", "unpackSnorm2x16", "unpackSnorm4x8",
    "unpackUnorm2x16", "unpackUnorm4x8", "usubBorrow", "varying", "writeonly"
};
// clang-format on

// What follows the first of `prefixes` that `name` starts with; they end with a NULL.
static inline const char *after_any(const char *name, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (starts_with(name, *prefixes)) return name + strlen(*prefixes);
    return NULL;
}
#define AFTER_ANY(name, ...) after_any(name, (const char *const[]){__VA_ARGS__, NULL})

static bool is_dimension(char c) { return c >= '1' && c <= '4'; }

// The length of `name` without a size such as 3 or 4x4 at its end.
static size_t unsized_length(const char *name) {
    size_t length = strlen(name);
    if (!is_dimension(name[length - 1])) return length;
    return length > 3 && name[length - 2] == 'x' && is_dimension(name[length - 3]) ? length - 3
                                                                                   : length - 1;
}

static bool is_shared_word(const char *name) {
    if (IS_LISTED(shared_words, name)) return true;
    if (starts_with(name, "packed_") && name[strlen("packed_")]) name += strlen("packed_");
    char stem[sizeof *scalars] = {0};
    size_t length = unsized_length(name);
    if (length < 3 || length >= sizeof stem) return false;
    memcpy(stem, name, length);
    return IS_LISTED(scalars, stem);
}

static bool is_family(const char *rest) { return rest && !strchr(rest, '_'); }

// Metal's macros are in capitals.
static bool may_be_macro(const char *name) {
    size_t length = 0;
    while (name[length] && name[length] < 'a') length++;
    return !name[length] && length > 2 && name[length - 1] > '9';
}

bool is_msl_reserved(const char *name) {
    return is_shared_word(name) || IS_LISTED(msl_words, name) || may_be_macro(name);
}

bool is_hlsl_reserved(const char *name) {
    return is_shared_word(name) || IS_LISTED(hlsl_words, name) ||
           (name[0] <= 'Z' &&
            is_family(AFTER_ANY(name, "RWTexture", "RasterizerOrdered", "Texture1D", "Texture2D",
                                "Texture3D", "TextureCube", "FeedbackTexture", "SubpassInput")));
}

static bool is_glsl_base(const char *name) {
    const char *size = AFTER_ANY(name, "vec", "mat");
    if (size) return *size && name + unsized_length(name) == size;
    const char *shape = AFTER_ANY(name, "sampler", "image", "texture", "subpass");
    return shape &&
           is_family(AFTER_ANY(shape, "1D", "2D", "3D", "Cube", "Buffer", "External", "Input"));
}

static bool is_glsl_type(const char *name) {
    if (!strpbrk(name, "1234BCEI")) return false;
    const char *rest = AFTER_ANY(name, "f16", "f32", "f64", "i8", "i16", "i32", "i64", "u8", "u16",
                                 "u32", "u64", "b", "d", "f", "h", "i", "u");
    return is_glsl_base(name) || (rest && is_glsl_base(rest));
}

bool is_glsl_reserved(const char *name) {
    return is_shared_word(name) || IS_LISTED(glsl_words, name) || is_glsl_type(name) ||
           is_family(
               AFTER_ANY(name, "imageAtomic", "atomicCounter", "shadow1D", "shadow2D", "subgroup"));
}
