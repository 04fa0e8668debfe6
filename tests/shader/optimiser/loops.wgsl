@group(0) @binding(0) var<storage, read_write> out: array<u32>;

//! case a short loop over a buffer runs four passes at a time, then the rest
//! ir count 2 [keep rolled]
//! run 0 1 2 3 4 5 6 7 8 9 10 0
@compute @workgroup_size(1)
fn main() {
  let count = out[63] + 11;
  for (var i = 1u; i < count; i++) { out[i] = out[i - 1] + 1; }
}

//! case the limit may be below the four strides
//! run 3 0
@compute @workgroup_size(1)
fn main() {
  let end = i32(out[63]) - 2147483643;
  for (var i = -2147483647 - 1; i < end; i += 2) { out[0]++; }
}

//! case a limit that changes is tested on every pass
//! ir lacks [keep rolled]
//! run 5
@compute @workgroup_size(1)
fn main() { for (var i = 0u; i < 10 - out[0]; i++) { out[0]++; } }

//! case a loop with a barrier stays as it is
//! spirv has DontUnroll
@group(0) @binding(1) var<uniform> count: u32;
@compute @workgroup_size(8)
fn main() { for (var i = 0u; i < count; i++) { out[i]++; storageBarrier(); } }

//! case a long one gets no hint
//! spirv lacks DontUnroll
@group(0) @binding(1) var<uniform> count: u32;
@compute @workgroup_size(8)
fn main() {
  var sums: array<u32, 32>;
  for (var i = 0u; i < count; i++) {
    for (var j = 0u; j < 32; j++) {
      for (var k = 0u; k < 32; k++) { sums[k] = sums[k] * j + out[k]; }
    }
    storageBarrier();
  }
  out[0] = sums[0] + sums[count];
}

//! case a test that was made before the loop is no counter's
//! run 6 0
@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < out[63] + 2; i++) { out[0] += out[62] + 1; }
  let limit = out[63] + 2;
  for (var i = 0u; i < limit; i++) { out[0] += out[62] + 1; }
  let is_open = out[61] < 1;
  var i = 0u;
  while is_open { if i >= limit { break; } out[0]++; i++; }
}
