//! run 31 4294967295 4294967295 31 30 3
// firstLeadingBit finds the top set bit of a u32 but the top bit that differs from the sign of an i32.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let z = out[63];
  let ones = ~z;
  out[0] = firstLeadingBit(ones);
  out[1] = bitcast<u32>(firstLeadingBit(bitcast<i32>(ones)));
  let u = firstLeadingBit(vec2(z, z | 0x80000000u));
  out[2] = u.x;
  out[3] = u.y;
  let s = firstLeadingBit(bitcast<vec2<i32>>(vec2(z | 0x80000000u, ones - 15u)));
  out[4] = bitcast<u32>(s.x);
  out[5] = bitcast<u32>(s.y);
}
