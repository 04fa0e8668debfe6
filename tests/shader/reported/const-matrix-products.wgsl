//! run 31 46 23 53 93 16 23 31 46
// Matrix products and sums are const-expressions and give the same column-major results as at run time.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

const wide = mat3x2f(2, 3, 7, 11, 5, 7);
const applied = wide * vec3f(1, 2, 3);
const from_left = vec2f(10, 1) * mat3x2f(2, 3, 5, 3, 9, 3);
const chained = wide * mat2x3f(1, 0, 0, 1, 0, 1) + mat2x2f(0, 0, 9, 13);

@compute @workgroup_size(1)
fn main() {
  out[0] = u32(applied.x);
  out[1] = u32(applied.y);
  out[2] = u32(from_left.x);
  out[3] = u32(from_left.y);
  out[4] = u32(from_left.z);
  out[5] = u32(chained[1].x);
  out[6] = u32(chained[1].y);
  let live = wide * vec3f(f32(out[63]) + 1, 2, 3);
  out[7] = u32(live.x);
  out[8] = u32(live.y);
}
