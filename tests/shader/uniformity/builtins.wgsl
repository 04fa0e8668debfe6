// Builtin functions and values, at workgroup and subgroup scope.
enable subgroups;
enable subgroup_matrix;
var<workgroup> counter: atomic<u32>;
var<workgroup> tile: array<f32, 256>;
var<private> noise: u32;
alias Tile = subgroup_matrix_result<f32, 8, 8>;

//! case uniform inputs
struct Ids { @builtin(workgroup_id) group: vec3u, @builtin(subgroup_size) size: u32 }
@compute @workgroup_size(64)
fn main(ids: Ids, @builtin(num_workgroups) count: vec3u) {
    if ids.group.x + ids.size < count.x { workgroupBarrier(); }
}

//! case one non-uniform member spoils a struct
struct Ids { @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32 }
@compute @workgroup_size(64)
fn main(ids: Ids) {  //! note the input 'ids' may be non-uniform
    if ids.group.x > 0 { workgroupBarrier(); }  //! error uniform control flow
}

//! case what is uniform within a subgroup
@compute @workgroup_size(64)
fn main(@builtin(subgroup_id) id: u32) {
    if id > 0 && subgroupAny(true) { _ = subgroupAdd(1); }
    if id > 0 { subgroupMatrixStore<row_major>(&tile, id * 64, Tile(f32(id)), 8); }
}

//! case is not uniform in the workgroup
@compute @workgroup_size(64)
fn main(@builtin(subgroup_id) id: u32) {  //! note 'id' may differ between subgroups
    if id > 0 { workgroupBarrier(); }  //! error uniform control flow
}

//! case results that vary
@group(0) @binding(0) var image: texture_storage_1d<r32uint, read_write>;
fn f() {
    if atomicLoad(&counter) > 0 { workgroupBarrier(); }  //! error uniform control flow
    if textureLoad(image, 0).x > 0 { workgroupBarrier(); }  //! error uniform control flow
    if subgroupElect() { _ = subgroupAdd(1); }  //! error subgroup-uniform control flow
}
fn g() { if dpdx(1.0) > 0 { _ = dpdy(1.0); } }  //! error 'dpdy'

//! case results that do not
@group(0) @binding(0) var<storage, read_write> list: array<u32>;
fn f() { if workgroupUniformLoad(&counter) < arrayLength(&list) { workgroupBarrier(); } }

//! case arguments that must be uniform
//! errors 4
fn f() {
    _ = subgroupShuffle(noise, noise) + subgroupShuffleUp(noise, 1);
    _ = workgroupUniformLoad(&tile[noise]);  //! error @30 argument of 'workgroupUniformLoad'
    _ = subgroupShuffleXor(1, noise);  //! error @31 must be subgroup-uniform
    _ = Tile(f32(noise));  //! error (subgroup_matrix_uniformity)
    _ = subgroupMatrixLoad<Tile, row_major>(&tile, noise, 8);  //! error 'subgroupMatrixLoad'
}
