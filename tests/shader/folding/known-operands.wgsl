// Errors that need only some operands to be constants or overrides.
enable f16;
enable subgroups;
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
var<private> i: i32;
var<private> x: f32;

//! case just inside each limit
fn f() {
    _ = x / 0.0;
    _ = i << 31;
    _ = extractBits(i, 16, 16) + insertBits(i, i, u32(i), 33);
    _ = clamp(x, 1, 1) + smoothstep(1, 0, x) + ldexp(x, 128);
    _ = textureGather(3, image, smooth_sampler, vec2(x), vec2(-8, 7));
    _ = subgroupBroadcast(x, 127) + quadBroadcast(x, 3) + subgroupShuffleXor(x, 127);
}

//! case just outside each limit
//! errors 12
fn f() {
    _ = vec2(i) % vec2(1, 0);  //! error integer division by zero
    _ = i << 32;  //! error shift count 32 is out of bounds [0, 31]
    _ = extractBits(i, 16, 17);  //! error offset 16 plus count 17
    _ = insertBits(i, i, 4294967295, 1);  //! error exceeds the bit width
    _ = clamp(vec2(x), vec2(0, 2), vec2(1));  //! error low bound, 2.0, is greater
    _ = smoothstep(1, 1, x);  //! error edges are both 1.0
    _ = ldexp(f16(x), 17);  //! error exponent 17 is greater than 16
    _ = textureGather(4, image, smooth_sampler, vec2(x));  //! error component 4
    _ = textureSample(image, smooth_sampler, vec2(x), vec2(0, 8));  //! error offset 8
    _ = subgroupShuffle(x, -1);  //! error id -1
    _ = subgroupShuffleUp(x, 128);  //! error delta 128
    _ = quadBroadcast(x, 4);  //! error id 4
}

//! case an override's value is checked with the pipeline
override low = 2.0;
@compute @workgroup_size(1)
fn main() { x = clamp(x, low, 1); }  //! pipeline-error low bound, 2.0
