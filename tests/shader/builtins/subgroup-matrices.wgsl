enable subgroup_matrix;
alias Left = subgroup_matrix_left<f32, 4, 8>;
alias Right = subgroup_matrix_right<f32, 2, 4>;
alias Result = subgroup_matrix_result<f32, 2, 8>;
alias Bytes = subgroup_matrix_left<i8, 8, 8>;
@group(0) @binding(0) var<storage, read_write> floats: array<f32, 32>;
@group(0) @binding(1) var<storage, read_write> words: array<i32, 16>;
@group(0) @binding(2) var<storage> vectors: array<vec4f, 8>;

//! case both call forms, each filling its array exactly
@compute @workgroup_size(64)
fn main() {
    subgroupMatrixStore<col_major>(&floats, 0, subgroupMatrixLoad<Left>(&floats, 0, false, 4), 8);
    subgroupMatrixStore(&floats, 0, subgroupMatrixLoad<Left, row_major>(&vectors, 0, 1), true, 8);
    subgroupMatrixStore<row_major>(&words, 0, subgroupMatrixLoad<Bytes>(&words, 0, false, 8), 2);
}

//! case products
fn f() {
    let a: Result = subgroupMatrixMultiply<f32>(Left(), Right());
    let b: Result = subgroupMatrixMultiply<Result>(Left(), Right());
    let c: Result = subgroupMatrixMultiplyAccumulate(Left(), Right(), a);
    let d: Bytes = subgroupMatrixScalarAdd(Bytes(), -1);
}

//! case mismatched operands
//! errors 8
fn f() {
    _ = subgroupMatrixMultiply(Left(), Right());  //! error no matching overload
    _ = subgroupMatrixMultiply<f32>(Right(), Left());  //! error no matching overload
    _ = subgroupMatrixMultiply<f32>(Left(), subgroup_matrix_right<f32, 4, 2>());  //! error no match
    _ = subgroupMatrixScalarAdd(Bytes(), 1u);  //! error no matching overload
    _ = subgroupMatrixLoad<Left>(&floats, 0, 4);  //! error no matching overload
    _ = subgroupMatrixLoad<Left, row_major>(&floats, 0, true, 4);  //! error no matching overload
    _ = subgroupMatrixLoad<Left>(&words, 0, true, 8);  //! error no matching overload
    subgroupMatrixStore<row_major>(&vectors, 0, Left(), 1);  //! error no matching overload
}

//! case strides and offsets
fn f(n: u32) {
    _ = subgroupMatrixLoad<Left, row_major>(&floats, 0, 3);  //! error less than a row, of 4
    _ = subgroupMatrixLoad<Left, col_major>(&floats, n, 7);  //! error less than a column, of 8
    _ = subgroupMatrixLoad<Left, row_major>(&floats, 1, n);  //! error overruns an array of 32
    _ = subgroupMatrixLoad<Left, row_major>(&floats, n, 4294967295u);  //! error overruns
    _ = subgroupMatrixLoad<Left, row_major>(&words, n, n);  //! error overruns an array of 16
}
