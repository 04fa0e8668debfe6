//! run 1 12 23 4
// A pointer to a nested member or element can be a call argument, and writes through it reach the caller's variable.
requires unrestricted_pointer_parameters;

@group(0) @binding(0) var<storage, read_write> out: array<u32>;

struct Slots { v: array<u32, 2> }
struct Crate { head: u32, slots: Slots, tail: u32 }

fn bump(p: ptr<function, u32>, by: u32) { *p += by; }

fn bump_slots(c: ptr<function, Crate>, i: u32) {
  bump(&(*c).slots.v[i], 10u);
  bump(&(*c).slots.v[i + 1u], 20u);
}

@compute @workgroup_size(1)
fn main() {
  var c = Crate(1u, Slots(array(2u, 3u)), 4u);
  bump_slots(&c, out[63]);
  out[0] = c.head;
  out[1] = c.slots.v[0];
  out[2] = c.slots.v[1];
  out[3] = c.tail;
}
