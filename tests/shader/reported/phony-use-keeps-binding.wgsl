//! run 0 0
// A phony assignment in a called function is a static use, so the binding must be in the reflected (auto) layout.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn keep() { _ = &out; }

@compute @workgroup_size(1)
fn main() { keep(); }
