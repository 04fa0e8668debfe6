// A loop that might not end counts its passes, so that a driver cannot assume anything from it.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> n: u32;

//! case loops that must end need no count
//! ir lacks passes
@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < n; i++) { out[0] += i; }
  for (var i = 0u; i < out[1]; i++) { if i == 3 { continue; } out[0] += i; }
  for (var i = i32(n); i > 0; i--) { out[0]++; }
  for (var i = n; i != 0; i /= 10) { out[0]++; }
  for (var i = n; i > 0; i >>= 1) { out[0]++; }
  for (var i = n; i < arrayLength(&out); i += 1000) { out[0]++; }
}

//! case a power-of-two stride only caps its limit
//! ir lacks passes
//! ir has 4294967040u
@compute @workgroup_size(1)
fn main() { for (var i = 0u; i < n; i += 256) { out[0] += i; } }

//! case each of these can run for ever
//! ir count 5 passes_low
@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i <= n; i++) { out[0] += i; }
  for (var i = 0u; i < n; i += 6) { out[0] += i; }
  for (var i = 0u; i < 1000; i += n) { out[0] += i; }
  for (var i = n; i < 1000; i *= 2) { out[0] += i; }
  while out[0] > 0 { out[0] ^= n; }
}

//! case a strided loop may wrap on purpose when it has another way out
//! run 6
@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < ~n; i += 0x40000000) {
    out[0]++;
    if out[0] == 6 { break; }
  }
}

//! case the cap leaves the last pass of a loop that ends
//! run 3
@compute @workgroup_size(1)
fn main() { for (var i = 5u; i < 0xC0000003 + n; i += 0x40000000) { out[0]++; } }

//! case no count without bounds checks
//! options --bounds off
//! ir lacks passes
@compute @workgroup_size(1)
fn main() { while out[0] > 0 { out[0] ^= n; } }
