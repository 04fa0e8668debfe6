@group(0) @binding(0) var<storage, read_write> out: array<u32>;

//! case one function serves several places
//! run 5 7 12
struct Pair { first: u32, rest: array<u32, 3> }
fn add(p: ptr<function, u32>, by: u32) { *p += by; }
fn add_twice(p: ptr<function, array<u32, 3>>, i: i32) { add(&p[i], 3); add(&p[i], 4); }
fn put(p: ptr<storage, u32, read_write>, value: u32) { *p = value; }
@compute @workgroup_size(1)
fn main() {
  var pair: Pair;
  add(&pair.first, 5);
  add_twice(&pair.rest, i32(out[63]) + 2);
  put(&out[0], pair.first);
  put(&out[out[63] + 1], pair.rest[2]);
  put(&out[2], out[0] + out[1]);
}

//! case the index is read when the pointer is made
//! run 1 0
var<private> at: u32;
fn move_and_put(p: ptr<storage, u32, read_write>) { at = 1; *p = 1; }
@compute @workgroup_size(1)
fn main() { move_and_put(&out[at]); }

//! case arrayLength through a parameter
//! run 64
fn length_of(p: ptr<storage, array<u32>, read_write>) -> u32 { return arrayLength(p); }
@compute @workgroup_size(1)
fn main() { out[0] = length_of(&out); }
