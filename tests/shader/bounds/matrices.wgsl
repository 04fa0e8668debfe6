enable f16;
enable subgroup_matrix;
alias Left = subgroup_matrix_left<f16, 8, 8>;
@group(0) @binding(0) var<storage, read_write> data: array<f16>;
@group(0) @binding(1) var<uniform> n: u32;
var<workgroup> tile: array<f16, 256>;

//! case workgroup matrices
@compute @workgroup_size(64)
fn main() {
  let a = subgroupMatrixLoad<Left, row_major>(&tile, (n & 1) * 136, 16);  //! proven
  subgroupMatrixStore<row_major>(&tile, (n & 1) * 144, a, 16);            //! checked
  subgroupMatrixStore<row_major>(&tile, 0, a, n & 16);                    //! checked
  subgroupMatrixStore<col_major>(&tile, 0, a, 8 + (n & 24));              //! proven
}

//! case a binding has room for one packed matrix
@compute @workgroup_size(64)
fn main() {
  let a = subgroupMatrixLoad<Left, row_major>(&data, 0, 8);  //! proven
  subgroupMatrixStore<row_major>(&data, 8, a, 8);            //! checked
}

//! case omitting storage checks does not cover matrices
//! options --omit-bounds storage
@compute @workgroup_size(64)
fn main() { subgroupMatrixStore<row_major>(&data, n, Left(), n); }  //! checked
