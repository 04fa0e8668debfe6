// Buffers become arrays of words, or of halves where an f16 is stored.
//! case views of one buffer see each other's bytes
//! run 1.0 2.0 3.0 0 7 0x40000000 256 60 3
@group(0) @binding(0) var<storage, read_write> out: buffer;
struct Pair { position: vec3f, @align(16) tag: i32 }
struct List { header: vec4u, items: array<u32> }
@compute @workgroup_size(1) fn main() {
    let words = bufferView<array<u32>>(&out, 0);
    *bufferView<Pair>(&out, words[9]) = Pair(vec3(1, 2, 3), 7);
    words[5] = words[1];
    words[6] = bufferLength(&out);
    words[7] = arrayLength(&bufferView<List>(&out, 0).items);
    words[8] = arrayLength(bufferArrayView<array<vec2u>>(&out, 8, words[9] + 28));
}

//! case an offset is rounded down to the type's alignment
//! run 0 0 5 6
@group(0) @binding(0) var<storage, read_write> out: buffer;
@compute @workgroup_size(1) fn main() {
    *bufferView<vec2u>(&out, *bufferView<i32>(&out, 36) + 15) = vec2(5, 6);
}

//! case a parameter's size limits the buffer from there on
//! run 128 32 8 128
@group(0) @binding(0) var<storage, read_write> out: array<u32, 64>;
var<workgroup> memory: buffer<128>;
fn size(p: ptr<workgroup, buffer>) -> u32 { return bufferLength(p); }
fn small(p: ptr<workgroup, buffer<32>>) -> vec2u {
    return vec2(size(p), arrayLength(bufferView<array<f32>>(p, 0)));
}
@compute @workgroup_size(1) fn main() {
    out[0] = bufferLength(&memory);
    out[1] = small(&memory).x;
    out[2] = small(&memory).y;
    out[3] = size(&memory);
}

//! case arrays and matrices in workgroup memory
//! run 0 3.0 4.0 9
@group(0) @binding(0) var<storage, read_write> out: array<u32, 64>;
var<workgroup> memory: buffer<256>;
@compute @workgroup_size(1) fn main() {
    *bufferView<array<mat2x3f, 2>>(&memory, 32) = array(mat2x3f(), mat2x3f(1, 2, 3, 4, 5, 6));
    *bufferView<u32>(&memory, 252) = 9;
    let rows = *bufferView<array<vec4u, 6>>(&memory, out[9]);
    out[0] = rows[4].w;
    out[1] = rows[4].z;
    out[2] = rows[5].x;
    out[3] = workgroupUniformLoad(bufferView<vec2u>(&memory, 248)).y;
}

//! case a view past the end stays inside the buffer
//! run 0
@group(0) @binding(0) var<storage, read_write> out: array<u32, 64>;
var<workgroup> memory: buffer<16>;
@compute @workgroup_size(1) fn main() {
    bufferView<array<u32>>(&memory, 0)[1000] = 0;
    *bufferView<vec4u>(&memory, out[9] - 16) = vec4u();
    out[0] = arrayLength(bufferView<array<u32>>(&memory, out[9] + 64));
}

//! case invocations store neighbouring halves
//! run 0x40003c00 0x44004200 0x44004200
enable f16;
@group(0) @binding(0) var<storage, read_write> out: buffer;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
    bufferView<array<f16>>(&out, 0)[i] = f16(i + 1);
    storageBarrier();
    if i == 0 { *bufferView<u32>(&out, 8) = *bufferView<u32>(&out, 4); }
}
