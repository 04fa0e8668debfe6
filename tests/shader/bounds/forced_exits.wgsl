// A loop that might not end is made to, so the code after it cannot rely on the loop's own test.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
var<workgroup> tile: array<u32, 64>;

//! case a capped limit lets the counter out early
@compute @workgroup_size(1)
fn main() {
  var i = out[0];
  for (; i < 0xfffffff0u; i += 0x40000000u) {}
  tile[i - 0xfffffff0u] = 1;  //! checked
}

//! case the block that breaks cannot rely on it either
//! ir has passes_low
@compute @workgroup_size(1)
fn main() {
  var i = out[0];
  loop {
    if i >= 0xfffffff0u {
      tile[i - 0xfffffff0u] = 1;  //! proven
      break;
    }
    i += 0x40000000u;
  }
}

//! case a count lets any value out
@compute @workgroup_size(1)
fn main() {
  var i = out[0];
  while i >= 64 { i ^= 1024; }
  tile[i] = 1;  //! checked
}

//! case an endless loop is no guard
@compute @workgroup_size(1)
fn main() {
  let i = out[0];
  if i >= 64 { loop { if false { break; } } }
  tile[i] = 1;  //! checked
}

//! case what holds on every pass holds afterwards
@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  while out[0] != 0 { i = (i + 1) % 64; }
  tile[i] = 1;  //! proven
}

//! case a function that only returns from inside a loop has a result when the count runs out
//! spirv lacks OpUnreachable
fn wait() -> u32 { loop { if out[0] > 0 { return 1; } } }
@compute @workgroup_size(1)
fn main() { out[1] = wait(); }

//! case an argument makes a loop endless on the right of &&
fn f(done: bool) -> bool {
  loop { if done { break; } }
  return out[0] > 1;
}
@compute @workgroup_size(1)
fn main() { if out[1] > 0 && f(false) { out[2] = 1; } }
