//! run 4294967293 3 4294967293 4294967294 4294967295 2
// Signed integer remainder truncates, so a non-zero result has the sign of the left operand.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let z = i32(out[63]);
  out[0] = bitcast<u32>((z - 17) % (z + 7));
  out[1] = bitcast<u32>((z + 17) % (z - 7));
  out[2] = bitcast<u32>((z - 17) % (z - 7));
  out[3] = bitcast<u32>((z - 2) % 100);
  let v = vec2(z - 10, z + 11) % vec2(z + 3, z - 3);
  out[4] = bitcast<u32>(v.x);
  out[5] = bitcast<u32>(v.y);
}
