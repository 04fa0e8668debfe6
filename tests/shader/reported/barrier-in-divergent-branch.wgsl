//! error
// A workgroup barrier may not be reached under a condition that depends on the invocation index.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) me: u32) {
  if me < 8u {
    out[me] = me;
    workgroupBarrier();
  }
}
