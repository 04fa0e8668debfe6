// Layouts, zeroing, atomics and the memory model.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

//! case without a storage barrier, a buffer is not Coherent
//! spirv lacks Coherent
//! spirv count 1 NonWritable
@group(0) @binding(1) var<storage> input: array<u32>;
@compute @workgroup_size(2)
fn main() {
    out[0] = input[0];
    workgroupBarrier();
}

//! case a storage barrier shares what was written
//! spirv has OpDecorate %out Coherent
//! spirv count 1 Coherent
//! run 2 3 4 1
@group(0) @binding(1) var<storage, read_write> only_read: array<u32>;
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
    out[8 + i] = i + 1 + only_read[0];
    storageBarrier();
    out[i] = out[8 + (i + 1) % 4];
}

//! case a texture barrier shares texels
//! spirv has OpDecorate %image Coherent
//! spirv count 1 Coherent
@group(0) @binding(1) var image: texture_storage_2d<r32uint, read_write>;
@compute @workgroup_size(2)
fn main(@builtin(local_invocation_id) id: vec3u) {
    textureStore(image, id.xy, vec4(1));
    textureBarrier();
    out[id.x] = textureLoad(image, id.yx).x;
}

//! case workgroup and private memory start as zeros
//! run 0 0 0 5
var<workgroup> tile: array<vec2u, 4>;
var<workgroup> counter: atomic<u32>;
var<private> unset: u32;
var<private> preset = 5u;
@compute @workgroup_size(1)
fn main() {
    out[0] = tile[out[63] + 3].y;
    out[1] = atomicLoad(&counter);
    out[2] = unset;
    out[3] = preset;
}

//! case atomics
//! run 0 -5 0xfffffff0 3 0 3 1 9
var<workgroup> signed_word: atomic<i32>;
var<workgroup> word: atomic<u32>;
@compute @workgroup_size(1)
fn main() {
    out[0] = u32(atomicMin(&signed_word, -5));
    out[1] = u32(atomicMax(&signed_word, 3));
    atomicMax(&word, 0xfffffff0);
    out[2] = atomicExchange(&word, 9);
    let failed = atomicCompareExchangeWeak(&signed_word, 4, 8);
    out[3] = u32(failed.old_value);
    out[4] = u32(failed.exchanged);
    loop {
        let result = atomicCompareExchangeWeak(&signed_word, 3, 8);
        out[5] = u32(result.old_value);
        out[6] = u32(result.exchanged);
        if result.exchanged { break; }
    }
    out[7] = atomicLoad(&word);
}

//! case a uniform load lets a barrier depend on memory
//! run 3 3
var<workgroup> rounds: u32;
@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) i: u32) {
    if i == 1 { rounds = 3; }
    let count = workgroupUniformLoad(&rounds);
    for (var n = 0u; n < count; n++) {
        workgroupBarrier();
        out[i]++;
    }
}

//! case a struct moves between a buffer and a variable
//! run 7 8 64 15
struct Pair { a: u32, b: array<u32, 2> }
struct Pairs { head: vec4u, pairs: array<vec4u> }
@group(0) @binding(1) var<storage, read_write> pair: Pair;
@group(0) @binding(2) var<storage, read_write> more: Pairs;
@compute @workgroup_size(1)
fn main() {
    var local = pair;
    local.a += 7;
    local.b[out[63] + 1] = 8;
    pair = local;
    out[0] = pair.a;
    out[1] = pair.b[1];
    out[2] = arrayLength(&out);
    out[3] = arrayLength(&more.pairs);
}

//! case a uniform buffer that keeps to std140 keeps its types
//! spirv has MatrixStride 16
struct Roomy { a: f32, m: mat2x3f, rows: array<vec4f, 2>, b: f32 }
@group(0) @binding(1) var<uniform> roomy: Roomy;
@compute @workgroup_size(1)
fn main() { out[0] = u32(roomy.m[1].x + roomy.b); }

//! case any other becomes rows, unless the device has the standard layout
//! spirv lacks MatrixStride
struct Inner { a: f32 }
struct Close { inner: Inner, b: f32 }
@group(0) @binding(1) var<uniform> narrow: mat2x2f;
@group(0) @binding(2) var<uniform> dense: array<f32, 8>;
@group(0) @binding(3) var<uniform> close: Close;
@compute @workgroup_size(1)
fn main() { out[0] = u32(narrow[1].x + dense[out[1]] + close.b); }
