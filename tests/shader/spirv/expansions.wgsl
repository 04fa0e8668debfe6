// The builtins that SPIR-V has no opcode for, or not with WGSL's meaning.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn hide_u(x: u32) -> u32 { return x + out[63]; }
fn hide_i(x: i32) -> i32 { return x + i32(out[63]); }
fn hide_f(x: f32) -> f32 { return x + f32(out[63]); }
fn put(at: u32, x: f32) { out[at] = bitcast<u32>(x); }

//! case counting zeros
//! run 32 31 0 0 32 4 31 28 0
@compute @workgroup_size(1)
fn main() {
    out[0] = countLeadingZeros(hide_u(0));
    out[1] = countLeadingZeros(hide_u(1));
    out[2] = countLeadingZeros(hide_u(0x80000000));
    out[3] = u32(countLeadingZeros(hide_i(-1)));
    out[4] = countTrailingZeros(hide_u(0));
    out[5] = u32(countTrailingZeros(hide_i(-16)));
    out[6] = countTrailingZeros(hide_u(0x80000000));
    let v = countLeadingZeros(vec2(hide_i(8), -8));
    out[7] = u32(v.x);
    out[8] = u32(v.y);
}

//! case saturate, and smoothstep with rising and falling edges
//! run 0.0 0.25 1.0 ~0.15625 ~0.84375 1.0
@compute @workgroup_size(1)
fn main() {
    let s = saturate(vec3(hide_f(-3), 0.25, 9));
    put(0, s.x);
    put(1, s.y);
    put(2, s.z);
    put(3, smoothstep(0, 4, hide_f(1)));
    put(4, smoothstep(4, 0, hide_f(1)));
    put(5, smoothstep(4, 0, hide_f(-1)));
}

//! case integer dot products
//! run 32 -12 -5 1285
@compute @workgroup_size(1)
fn main() {
    out[0] = dot(vec3(hide_u(1), 2, 3), vec3(4, 5, 6));
    out[1] = u32(dot(vec2(hide_i(-3), 0), vec2(4, 5)));
    out[2] = u32(dot4I8Packed(hide_u(0xff020301), 0x0f010202));
    out[3] = dot4U8Packed(hide_u(0xff020301), 0x05010202);
}

//! case bytes in a word
//! run 0x04fe0201 0x00ff0201 0x7f80fe01 0xffff0201 1 -2 127 -128 254 128
@compute @workgroup_size(1)
fn main() {
    out[0] = pack4xI8(vec4(hide_i(257), 2, -2, 4));
    out[1] = pack4xU8(vec4(hide_u(1), 258, 255, 256));
    out[2] = pack4xI8Clamp(vec4(hide_i(1), -2, -300, 300));
    out[3] = pack4xU8Clamp(vec4(hide_u(1), 2, 256, 0xffffffff));
    let with_signs = unpack4xI8(hide_u(0x807ffe01));
    for (var i = 0; i < 4; i++) { out[4 + i] = u32(with_signs[i]); }
    let without = unpack4xU8(hide_u(0x807ffe01));
    out[8] = without.y;
    out[9] = without.w;
}

//! case operands of mixed shapes
//! run 6.0 10.0 -1.0 14.0 10.0 22.0 5.0 2.0 3
@compute @workgroup_size(1)
fn main() {
    let m = mat2x2(hide_f(1), 2, 3, 4);
    let v = vec2(hide_f(1), 3);
    put(0, (m + m)[1].x);
    put(1, (m * v).x);
    put(2, (m - 2 * m)[0].x);
    put(3, (m * v).y);
    put(4, (m * m)[0].y);
    put(5, (m * m)[1].y);
    put(6, (8 - v).y);
    put(7, mix(v, vec2(3.0), hide_f(0.5)).x);
    out[8] = select(vec2(1u, 2), vec2(4u, 3), all(hide_u(1) == 1)).y;
}

//! case conversions to and from bool, and results that are structs
//! run 1 0 1.0 0.75 3 0.5 -2.0
@compute @workgroup_size(1)
fn main() {
    let flags = vec2<bool>(vec2(hide_f(0.5), -0.0));
    out[0] = vec2u(flags).x;
    out[1] = u32(vec2i(flags).y);
    put(2, f32(bool(hide_i(-4))));
    let split = frexp(hide_f(6));
    put(3, split.fract);
    out[4] = u32(split.exp);
    put(5, -modf(hide_f(-2.5)).fract);
    put(6, modf(vec2(hide_f(-2.5))).whole.y);
}

//! case the linear indices count positions
//! run 0 1 2 3 4 5 6 7 8 9 10 11
//! spirv has NumWorkgroups
struct Inputs {
    @builtin(workgroup_index) group: u32,
    @builtin(global_invocation_id) id: vec3u,
}
@compute @workgroup_size(2, 3, 2)
fn main(@builtin(global_invocation_index) index: u32, inputs: Inputs) {
    out[inputs.id.x + 2 * inputs.id.y + 6 * inputs.id.z] = index + inputs.group;
}

//! case sampling stays half a texel from the edge, and a bias within its range
//! spirv has OpImageQuerySizeLod
//! spirv matches NClamp .* %float_n16 %float_15_9
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var video: texture_external;
@group(0) @binding(3) var smoothly: sampler;
@fragment
fn main(@location(0) at: vec3f) -> @location(0) vec4f {
    return textureSampleBaseClampToEdge(video, smoothly, at.xy) +
           textureSampleBias(picture, smoothly, at.xy, at.z);
}
