//! error
// Addition and bitwise xor have no relative precedence, so mixing them needs parentheses.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(1)
fn main() { out[0] = out[1] + 9u ^ out[2]; }
