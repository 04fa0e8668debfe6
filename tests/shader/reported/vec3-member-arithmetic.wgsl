//! run 4294967291 4 2147483648 77
// A vec3<i32> member with a scalar packed right behind it takes part in wrapping arithmetic like any other vec3.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

struct Cell { at: vec3<i32>, tag: u32 }

fn relative(c: Cell, origin: vec3<i32>) -> vec3<i32> { return c.at - origin; }

@compute @workgroup_size(1)
fn main() {
  let z = i32(out[63]);
  var c = Cell(vec3(z + 1, z + 9, z + 2147483647), 77u);
  c.at = relative(c, vec3(6, 5, -1));
  let bits = bitcast<vec3<u32>>(c.at);
  out[0] = bits.x;
  out[1] = bits.y;
  out[2] = bits.z;
  out[3] = c.tag;
}
