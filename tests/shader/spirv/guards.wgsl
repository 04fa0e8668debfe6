// What WGSL defines and Vulkan leaves open. `out` starts as zeros, so `hide` hides a value from
// every optimiser.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn hide_u(x: u32) -> u32 { return x + out[63]; }
fn hide_i(x: i32) -> i32 { return x + i32(out[63]); }
fn hide_f(x: f32) -> f32 { return bitcast<f32>(hide_u(bitcast<u32>(x))); }
const MIN = i32(-2147483648);

//! case dividing by zero gives the dividend, and no remainder
//! run 7 0 -7 0
@compute @workgroup_size(1)
fn main() {
    out[0] = 7 / hide_u(0);
    out[1] = 7 % hide_u(0);
    out[2] = u32(-7 / hide_i(0));
    out[3] = u32(-7 % hide_i(0));
}

//! case dividing the most negative integer by -1
//! run 0x80000000 0 0x80000000 -5 0x40000000
@compute @workgroup_size(1)
fn main() {
    out[0] = u32(hide_i(MIN) / hide_i(-1));
    out[1] = u32(hide_i(MIN) % hide_i(-1));
    out[2] = u32(hide_i(MIN) / -1);
    out[3] = u32(hide_i(5) / hide_i(-1));
    out[4] = u32(hide_i(MIN) / hide_i(-2));
}

//! case each component of a division has its own guard
//! run 9 4 0x80000000 6 3 1 0
@compute @workgroup_size(1)
fn main() {
    let q = vec3(9, 9, hide_i(MIN)) / vec3(hide_i(0), 2, -1);
    let by_vector = hide_u(6) / vec2(hide_u(0), 2);
    let by_scalar = vec2(hide_i(1), MIN) % hide_i(-2);
    out[0] = u32(q.x);
    out[1] = u32(q.y);
    out[2] = u32(q.z);
    out[3] = by_vector.x;
    out[4] = by_vector.y;
    out[5] = u32(by_scalar.x);
    out[6] = u32(by_scalar.y);
}

//! case a remainder has the sign of the dividend
//! run -1 1 -1 -1.5
//! spirv lacks OpSRem
@compute @workgroup_size(1)
fn main() {
    out[0] = u32(hide_i(-7) % hide_i(3));
    out[1] = u32(hide_i(7) % hide_i(-3));
    out[2] = u32(hide_i(-7) % -3);
    out[3] = bitcast<u32>(hide_f(-5.5) % hide_f(2));
}

//! case constants need no guard
//! options -O0 --bounds off
//! spirv lacks OpSelect
//! spirv lacks OpBitwiseAnd
//! spirv lacks UMin
//! spirv lacks UMax
//! spirv has SClamp
@compute @workgroup_size(1)
fn main() {
    out[0] = (out[1] / 3) << 2;
    out[2] = u32(clamp(i32(out[3]) / 7, -1, 1));
    out[4] = extractBits(out[5], 4, 8);
}

//! case a shift count is taken modulo 32
//! run 2 0x40000000 -4 8 1
@compute @workgroup_size(1)
fn main() {
    out[0] = 1u << hide_u(33);
    out[1] = 0x80000000u >> hide_u(65);
    out[2] = u32(-16i >> hide_u(34));
    let v = vec2(1u) << vec2(hide_u(35), hide_u(32));
    out[3] = v.x;
    out[4] = v.y;
}

//! case signed arithmetic wraps, even where a driver would like to assume otherwise
//! run 0 0x80000000 0x80000000 1 0
@compute @workgroup_size(1)
fn main() {
    let most = hide_i(2147483647);
    out[0] = u32(most + 1 > most);
    out[1] = u32(-hide_i(MIN));
    out[2] = u32(abs(hide_i(MIN)));
    out[3] = u32(abs(hide_i(MIN)) < 0);
    out[4] = u32(most * 2 / 2 == most);
}

//! case a float saturates on its way to an integer
//! run 0 4294967040 2147483520 0x80000000 3 -3 0 7
@compute @workgroup_size(1)
fn main() {
    out[0] = u32(hide_f(-1));
    out[1] = u32(hide_f(1e20));
    out[2] = u32(i32(hide_f(1e20)));
    out[3] = u32(i32(hide_f(-1e20)));
    out[4] = u32(hide_f(3.9));
    out[5] = u32(i32(hide_f(-3.9)));
    let v = vec2u(vec2(hide_f(-2), 7.5));
    out[6] = v.x;
    out[7] = v.y;
}

//! case a bit field is cut off at the top of the word
//! run 0xa 0 -6 0xabcd1234 0xf0000000 5
@compute @workgroup_size(1)
fn main() {
    let word = hide_u(0xabcd1234);
    out[0] = extractBits(word, hide_u(28), hide_u(9));
    out[1] = extractBits(word, hide_u(40), hide_u(4));
    out[2] = u32(extractBits(i32(word), 28, hide_u(0xffffffff)));
    out[3] = extractBits(word, hide_u(0), hide_u(99));
    out[4] = insertBits(0u, hide_u(0xff), hide_u(28), 8);
    out[5] = insertBits(5u, word, hide_u(32), hide_u(8));
}

//! case the upper bound wins when an integer clamp's bounds cross
//! run 2 -9
@compute @workgroup_size(1)
fn main() {
    out[0] = clamp(hide_u(0), hide_u(8), 2);
    out[1] = u32(clamp(hide_i(20), 3, hide_i(-9)));
}
