// Guards that the ranges make idle.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> n: vec2u;

//! case idle
//! ir count 5 [in range]
@compute @workgroup_size(1)
fn main() {
  if n.y != 0 { out[0] = n.x / n.y; }
  out[0] += n.x % max(n.y, 1);
  out[0] += n.x << (n.y & 31);
  out[0] += extractBits(n.x, n.y & 15, 16);
  out[0] += clamp(n.x, n.y & 7, 9);
}

//! case needed
//! ir lacks [in range]
@compute @workgroup_size(1)
fn main() {
  out[0] = n.x / n.y;
  if n.y != 0 { out[0] += u32(i32(n.x) / i32(n.y)); }
  out[0] += n.x << (n.y & 63);
  out[0] += extractBits(n.x, n.y & 31, 2);
  out[0] += clamp(n.x, n.y & 15, 9);
}
