// A dynamic index into an array or matrix that is a value, not a variable.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

//! case a constant is indexed where it lies
//! run 30 4
//! spirv has NonWritable
//! spirv lacks _ptr_Function
const table = array(10u, 20, 30);
const grid = array(array(1u, 2), array(3u, 4));
@compute @workgroup_size(1)
fn main() {
    let one = out[63] + 1;
    out[0] = table[2 * one];
    out[1] = grid[one][one];
}

//! case a value from read-only memory is never copied
//! options -O0
//! spirv lacks OpCopyLogical
//! spirv lacks _ptr_Function
struct Scene { count: u32, lights: array<vec4u, 200> }
@group(0) @binding(1) var<uniform> scene: Scene;
@compute @workgroup_size(1)
fn main() {
    let copy = scene;
    out[1] = 1;
    out[0] = copy.lights[out[63]].x;
}

//! case nor is one whose memory has not been written since
//! options -O0
//! spirv lacks _ptr_Function
var<workgroup> tile: array<u32, 300>;
@compute @workgroup_size(1)
fn main() {
    let i = out[63];
    let copy = tile;
    out[0] = copy[i];
}

//! case a value keeps what its memory held when it was loaded
//! run 2 7 4 1 1
var<private> rows: array<array<u32, 2>, 2>;
fn overwrite() { rows[1][1] = 9; }
@compute @workgroup_size(1)
fn main() {
    let one = out[63] + 1;
    rows = array(array(1, 2), array(3, 4));
    let before = rows;
    rows[0][1] = 7;
    out[0] = before[0][one];
    out[1] = rows[0][one];
    let now = rows;
    let row = now[one];
    overwrite();
    out[2] = row[one];
    let first = rows[0];
    for (var i = 0u; i < 2; i++) {
        out[3 + i] = first[one - 1];
        rows[0][0] = 5;
    }
}

//! case parameters, results and matrices
//! run 6 5 4.0
fn pick(values: array<u32, 3>, other: array<u32, 3>, i: u32) -> u32 { return values[i] + other[i]; }
fn make(x: u32) -> array<u32, 3> { return array(x, x + 1, x + 2); }
@compute @workgroup_size(1)
fn main() {
    let one = out[63] + 1;
    out[0] = pick(make(one), make(3), one);
    out[1] = make(4)[one];
    out[2] = bitcast<u32>(mat2x2(f32(one), 2, 3, 4)[one][one]);
}
