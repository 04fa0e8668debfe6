@group(0) @binding(0) var<storage, read_write> out: array<u32>;

//! case a counted loop
//! ir lacks loop
//! run 0 1 4 9
@compute @workgroup_size(1)
fn main() { for (var i = 0u; i < 4; i++) { out[i] = i * i; } }

//! case halving, while and break if
//! ir lacks loop
//! run 31 3 10
@compute @workgroup_size(1)
fn main() {
  for (var h = 16u; h > 0; h >>= 1) { out[0] += h; }
  var left = 100;
  while left != 1 { left -= 33; out[1]++; }
  var i = 0u;
  loop { continuing { i++; out[2] += i; break if i == 4; } }
}

//! case an inner loop whose length follows the outer counter
//! ir lacks loop
//! run 0 1 2 3
@compute @workgroup_size(1)
fn main() { for (var i = 0; i < 4; i++) { for (var j = 0; j < i; j++) { out[i]++; } } }

//! case every invocation takes the same number of strides
//! ir lacks loop
//! run 0 1 2 3 4 5 6 7
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_id) id: vec3u) { for (var i = id.x; i < 8; i += 4) { out[i] = i; } }

//! case some take one more
//! ir has end_loop
//! run 0 1 2 3 4 5 0 0
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_id) id: vec3u) { for (var i = id.x; i < 6; i += 4) { out[i] = i; } }

//! case constant jumps
//! ir lacks loop
//! run 1 0 1 0
@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 100; i++) {
    if i == 1 { continue; }
    if i == 3 { break; }
    out[i] = 1;
  }
}

//! case a run-time bound stays
//! ir count 1 end_loop
//! ir lacks [unroll]
//! run 3
@compute @workgroup_size(1)
fn main() { for (var i = 0u; i < out[63] + 3; i++) { out[0]++; } }

//! case a long loop stays
//! ir count 1 end_loop
//! run 1000
@compute @workgroup_size(1)
fn main() { var sum = 0u; for (var i = 0; i < 1000; i++) { sum++; } out[0] = sum; }

//! case run-time jumps leave the unrolling to the driver
//! ir count 1 [unroll]
//! run 2
@compute @workgroup_size(1)
fn main() {
  var seen: array<u32, 4>;
  for (var i = 0u; i < 4; i++) {
    if (i & 1) == out[63] { continue; }
    seen[i] = 1;
  }
  out[0] = seen[0] + seen[1] + seen[2] + seen[3];
}

//! case an array that stays in memory is not worth many copies
//! ir has end_loop
@compute @workgroup_size(1)
fn main() {
  var table: array<array<u32, 64>, 64>;
  for (var x = 0u; x < 64; x++) { table[out[0]][x] = out[1] * x + out[2] / (x + out[3]); }
  out[0] = table[out[1]][out[2]];
}

//! case nested loops stop at the budget
//! ir has end_loop
@compute @workgroup_size(1)
fn main() {
  var sums: array<u32, 16>;
  for (var a = 0; a < 16; a++) { for (var b = 0; b < 16; b++) { for (var c = 0; c < 16; c++) {
    for (var d = 0; d < 16; d++) { for (var e = 0; e < 16; e++) { sums[e] += out[a + b + c + d]; } }
  } } }
  out[0] = sums[out[1]];
}

//! case a constant argument unrolls the callee's loop
//! ir lacks loop
//! ir lacks call
//! run 8
fn power(base: u32, exponent: u32) -> u32 {
  var result = 1u;
  for (var i = 0u; i < exponent; i++) { result *= base; }
  return result;
}
@compute @workgroup_size(1)
fn main() { out[0] = power(out[63] + 2, 3); }

//! case -O0 leaves it alone
//! options -O0
//! ir count 1 end_loop
@compute @workgroup_size(1)
fn main() { for (var i = 0u; i < 4; i++) { out[i] = i; } }
