override SIZE = 1u;
@group(0) @binding(0) var<storage, read_write> größen: array<u32>;

@compute @workgroup_size(SIZE)
fn fill(@builtin(global_invocation_id) id: vec3u) { größen[id.x] = id.x; }
