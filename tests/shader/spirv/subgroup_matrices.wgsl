// What subgroup matrices become. Their results depend on the device's sizes, so the tests of the
// API check those.
enable f16;
enable subgroup_matrix;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage> words: array<vec4u>;

//! case matrices bring the Vulkan memory model, and its barriers make memory visible
//! spirv has OpMemoryModel Logical Vulkan
//! spirv matches OpCooperativeMatrixLoadKHR .* NonPrivatePointer
//! spirv has OpControlBarrier %uint_2 %uint_2 %uint_24840
//! spirv lacks Coherent
var<workgroup> tile: array<vec4u, 64>;
@compute @workgroup_size(128)
fn main() {
    tile[0] = words[0];
    workgroupBarrier();
    let left = subgroupMatrixLoad<subgroup_matrix_left<f16, 8, 8>, row_major>(&tile, 0, 1);
    let right = subgroupMatrixLoad<subgroup_matrix_right<f16, 8, 8>, col_major>(&words, 0, 1);
    let product = subgroupMatrixMultiply<subgroup_matrix_result<f16, 8, 8>>(left, right);
    subgroupMatrixStore<row_major>(&out, 0, product, 4);
    storageBarrier();
}

//! case 8-bit components are clamped, and signed by their type
//! spirv has SClamp
//! spirv has MatrixASignedComponentsKHR|MatrixBSignedComponentsKHR|MatrixCSignedComponentsKHR
@compute @workgroup_size(128)
fn main() {
    let left = subgroup_matrix_left<i8, 8, 8>(i32(words[0].x));
    let right = subgroupMatrixScalarAdd(subgroup_matrix_right<i8, 8, 8>(), 3);
    let sum = subgroupMatrixMultiplyAccumulate(left, right, subgroup_matrix_result<i32, 8, 8>(1));
    subgroupMatrixStore<row_major>(&out, 0, subgroupMatrixScalarMultiply(sum, 2), 8);
}
