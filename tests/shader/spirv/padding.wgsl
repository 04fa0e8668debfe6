// A store of a whole value leaves the padding in it alone.

//! case structs, matrices and arrays are stored a part at a time
//! options -O0
//! spirv lacks OpCopyLogical
//! run 1 0 0 0 2.0 3.0 4.0 0 5.0 6.0 7.0 0 8 9 10 0 11 12 13 0
struct Padded { first: u32, matrix: mat2x3f, rows: array<vec3u, 2> }
@group(0) @binding(0) var<storage, read_write> out: Padded;
@compute @workgroup_size(1)
fn main() {
    out = Padded(out.first + 1, mat2x3f(2, 3, 4, 5, 6, 7), array(vec3(8, 9, 10), vec3(11, 12, 13)));
}

//! case a long array is stored by a loop
//! options -O0
//! spirv count 2 OpLoopMerge
//! run 0 0 0 0 1 1 1 0 2 2 2 0 3 3 3 0 4 4 4 0 5 5 5 0
@group(0) @binding(0) var<storage, read_write> out: array<vec3u, 6>;
@compute @workgroup_size(1)
fn main() {
    var rows: array<vec3u, 6>;
    for (var i = 0u; i < 6; i++) { rows[i] = vec3(i); }
    out = rows;
}

//! case a value without padding is stored whole
//! options -O0
//! spirv count 1 OpStore
//! run 1 2 3 4
struct Tight { a: vec2u, b: array<u32, 2> }
@group(0) @binding(0) var<storage, read_write> out: Tight;
@compute @workgroup_size(1)
fn main() { out = Tight(vec2(1, 2), array(3, 4)); }

//! case padding that nothing can see is not kept
//! options -O0
//! spirv count 2 OpStore
@group(0) @binding(0) var<storage, read_write> out: array<f32>;
var<workgroup> shared_matrix: mat3x3f;
@compute @workgroup_size(1)
fn main() {
    shared_matrix = mat3x3f() * out[1];
    out[0] = shared_matrix[1].x;
}
