//! run 11 12 13 10 101 102 103 100
// A workgroup load placed between two barriers must not be moved past the second one to where it is used.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

var<workgroup> ring: array<u32, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) me: u32) {
  let right = (me + 1u) % 4u;
  ring[me] = 10u + me + out[63];
  workgroupBarrier();
  let early = ring[right];
  workgroupBarrier();
  ring[me] = 100u + me;
  workgroupBarrier();
  out[me] = early;
  out[4u + me] = ring[right];
}
