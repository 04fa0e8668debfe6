//! run 4 4
// A let from the loop body keeps its value in break-if even though its source variable changed since.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(1)
fn main() {
  var level = out[63];
  var bodies = 0u;
  loop {
    let was_full = level >= 3u;
    bodies++;
    continuing {
      level++;
      break if was_full;
    }
  }
  out[0] = level;
  out[1] = bodies;
}
