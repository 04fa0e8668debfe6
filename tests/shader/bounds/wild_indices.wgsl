// A wild index may land anywhere in its own variable, or nowhere; its neighbours keep their values.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
const wild = array(4u, 5u, 64u, 0x40000000u, 0x7fffffffu, 0x80000000u, 0xfffffffcu, 0xffffffffu);

fn sum(values: array<u32, 4>) -> u32 { return values[0] + values[1] + values[2] + values[3]; }

//! case function arrays
//! run 4 8 1
@compute @workgroup_size(1)
fn main() {
  var before = array(1u, 1, 1, 1);
  var middle = array(7u, 7, 7, 7);
  var after = array(2u, 2, 2, 2);
  var own = true;
  for (var k = out[63]; k < 8; k++) {
    middle[wild[k]] = 7;
    middle[i32(wild[k])] = 7;
    before[k & 3] = 1;
    after[k & 3] = 2;
    own &= middle[wild[k]] == 7;
  }
  out[0] = sum(before);
  out[1] = sum(after);
  out[2] = u32(own);
}

//! case workgroup arrays, which start as zeros
//! run 0 0 7
var<workgroup> before: array<u32, 4>;
var<workgroup> middle: array<u32, 4>;
var<workgroup> after: array<u32, 4>;
@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) me: u32) {
  for (var k = 0; k < 8 && me == 0; k++) { middle[wild[k] + out[63]] = 7; }
  workgroupBarrier();
  if me == 0 {
    out[0] = sum(before);
    out[1] = sum(after);
    out[2] = middle[3];
  }
}

//! case private vectors and matrices
//! run 1 2 3
struct Parts { a: u32, v: vec3u, b: u32, m: mat2x2f, c: u32 }
var<private> parts = Parts(1, vec3(), 2, mat2x2f(), 3);
@compute @workgroup_size(1)
fn main() {
  for (var k = out[63]; k < 8; k++) {
    parts.v[wild[k]] = 9;
    parts.m[wild[k]][i32(wild[k])] = 9;
  }
  out[0] = parts.a;
  out[1] = parts.b;
  out[2] = parts.c;
}

//! case an index that only the optimiser finds to be constant
//! run 4
@compute @workgroup_size(1)
fn main() {
  var values = array(1u, 2, 3, 4);
  var far = 100;
  out[0] = values[far];
}
