// Signatures alone: textures, fragment functions and SIMD groups.
#pragma once

#include "metal_types.h"

namespace metal {

enum class access { sample, read, write, read_write };
enum class component { x, y, z, w };
struct sampler {};
struct bias { explicit bias(float); };
struct level { explicit level(float); };
struct gradient2d { gradient2d(float2, float2); };
struct gradient3d { gradient3d(float3, float3); };
struct gradientcube { gradientcube(float3, float3); };

// PLACE is a call's coordinates with any layer, and OFFSET is empty for a cube.
#define UNWRAP(...) __VA_ARGS__
#define SAMPLING(name, Texel, Gradient, PLACE, OFFSET)       \
    Texel name(sampler, UNWRAP PLACE UNWRAP OFFSET) const;        \
    Texel name(sampler, UNWRAP PLACE, bias UNWRAP OFFSET) const;  \
    Texel name(sampler, UNWRAP PLACE, level UNWRAP OFFSET) const; \
    Texel name(sampler, UNWRAP PLACE, Gradient UNWRAP OFFSET) const;
#define COLOUR(Gradient, PLACE, OFFSET)                 \
    SAMPLING(sample, Texel, Gradient, PLACE, OFFSET) \
    Texel gather(sampler, UNWRAP PLACE UNWRAP OFFSET, component = component::x) const;
#define DEPTH(Gradient, PLACE, OFFSET)                                   \
    SAMPLING(sample, T, Gradient, PLACE, OFFSET)                         \
    SAMPLING(sample_compare, T, Gradient, (UNWRAP PLACE, float), OFFSET) \
    Texel gather(sampler, UNWRAP PLACE UNWRAP OFFSET) const;             \
    Texel gather_compare(sampler, UNWRAP PLACE, float UNWRAP OFFSET) const;
#define TEXELS(...)                                      \
    Texel read(__VA_ARGS__, uint lod = 0) const;         \
    void write(Texel, __VA_ARGS__, uint lod = 0) const; \
    void fence();
#define SIZE_2D                          \
    uint get_width(uint lod = 0) const;  \
    uint get_height(uint lod = 0) const; \
    uint get_num_mip_levels() const;
#define LAYERS uint get_array_size() const;
#define SAMPLES              \
    uint get_width() const;  \
    uint get_height() const; \
    uint get_num_samples() const;
#define OFFSET_2D (, int2 offset = int2(0))
#define TEXTURE(name, ...)                                       \
    template <class T, access = access::sample> struct name { \
        using Texel = vec<T, 4>;                                 \
        __VA_ARGS__                                              \
    };

TEXTURE(texture1d, Texel sample(sampler, float) const; Texel read(uint) const;
        void write(Texel, uint) const; void fence(); uint get_width() const;
        uint get_num_mip_levels() const;)
TEXTURE(texture2d, SIZE_2D TEXELS(uint2) COLOUR(gradient2d, (float2), OFFSET_2D))
TEXTURE(texture2d_array, SIZE_2D LAYERS TEXELS(uint2, uint) COLOUR(gradient2d, (float2, uint), OFFSET_2D))
TEXTURE(texture3d, SIZE_2D TEXELS(uint3) uint get_depth(uint lod = 0) const;
        SAMPLING(sample, Texel, gradient3d, (float3), (, int3 offset = int3(0))))
TEXTURE(texturecube, SIZE_2D COLOUR(gradientcube, (float3), ()))
TEXTURE(texturecube_array, SIZE_2D LAYERS COLOUR(gradientcube, (float3, uint), ()))
TEXTURE(texture2d_ms, SAMPLES Texel read(uint2, uint) const;)
TEXTURE(depth2d, SIZE_2D DEPTH(gradient2d, (float2), OFFSET_2D) T read(uint2, uint lod = 0) const;)
TEXTURE(depth2d_array, SIZE_2D LAYERS DEPTH(gradient2d, (float2, uint), OFFSET_2D)
        T read(uint2, uint, uint lod = 0) const;)
TEXTURE(depthcube, SIZE_2D DEPTH(gradientcube, (float3), ()))
TEXTURE(depthcube_array, SIZE_2D LAYERS DEPTH(gradientcube, (float3, uint), ()))
TEXTURE(depth2d_ms, SAMPLES T read(uint2, uint) const;)

void discard_fragment();

#define SAME_TYPE(name) template <class T> T name(T);
#define FROM_LANE(name) template <class T> T name(T, ushort);
SAME_TYPE(dfdx) SAME_TYPE(dfdy) SAME_TYPE(fwidth)
SAME_TYPE(simd_sum) SAME_TYPE(simd_prefix_exclusive_sum) SAME_TYPE(simd_prefix_inclusive_sum)
SAME_TYPE(simd_product) SAME_TYPE(simd_prefix_exclusive_product) SAME_TYPE(simd_prefix_inclusive_product)
SAME_TYPE(simd_min) SAME_TYPE(simd_max) SAME_TYPE(simd_and) SAME_TYPE(simd_or) SAME_TYPE(simd_xor)
SAME_TYPE(simd_broadcast_first)
FROM_LANE(simd_broadcast) FROM_LANE(simd_shuffle) FROM_LANE(simd_shuffle_up)
FROM_LANE(simd_shuffle_down) FROM_LANE(simd_shuffle_xor)
FROM_LANE(quad_broadcast) FROM_LANE(quad_shuffle_xor)

struct simd_vote {
    using vote_t = ulong;
    explicit operator vote_t() const;
};
simd_vote simd_ballot(bool);
bool simd_all(bool);
bool simd_any(bool);
bool simd_is_first();

template <class T, int, int> struct simdgroup_matrix {
    simdgroup_matrix() = default;
    explicit simdgroup_matrix(T diagonal);
};
template <class T> using simdgroup_8x8 = simdgroup_matrix<T, 8, 8>;
using simdgroup_float8x8 = simdgroup_8x8<float>;
using simdgroup_half8x8 = simdgroup_8x8<half>;

template <class T, int C, int R> simdgroup_matrix<T, C, R> make_filled_simdgroup_matrix(T);
template <class T> void simdgroup_load(simdgroup_8x8<T> &, const T *, ulong, vec<ulong, 2>, bool);
template <class T> void simdgroup_store(simdgroup_8x8<T>, T *, ulong, vec<ulong, 2>, bool);
template <class R, class T>
void simdgroup_multiply(simdgroup_8x8<R> &, simdgroup_8x8<T>, simdgroup_8x8<T>);
template <class R, class T>
void simdgroup_multiply_accumulate(simdgroup_8x8<R> &, simdgroup_8x8<T>, simdgroup_8x8<T>,
                                   simdgroup_8x8<R>);

}  // namespace metal

using ulong2 = metal::vec<ulong, 2>;
