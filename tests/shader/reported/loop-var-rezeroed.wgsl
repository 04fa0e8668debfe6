//! run 1 2 3 1 2 3
// A variable declared in a loop body without an initializer starts from zero on every pass.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let passes = out[63] + 3u;
  for (var k = 0u; k < passes; k++) {
    var tally: u32;
    var pair: array<u32, 2>;
    tally += k + 1u;
    pair[k & 1u] += k + 1u;
    out[k] = tally;
    out[3u + k] = pair[0] + pair[1];
  }
}
