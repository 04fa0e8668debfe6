//! case what generators refuse
alias A = vec2<vec2f>;                      //! error a vector must hold
alias B = mat2x2<i32>;                      //! error a matrix must hold
alias C = atomic<f32>;                      //! error an atomic must hold
alias D = texture_2d<bool>;                 //! error sampled type
alias E = texture_storage_2d<read, read>;   //! error not a texel format
alias F = texture_storage_2d<r32uint>;      //! error needs 2 template arguments
alias G = vec2f<f32>;                       //! error too many template arguments
alias H = array<array<i32>, 2>;             //! error elements cannot have type
alias I = array<sampler, 2>;                //! error elements cannot have type
alias J = vec2<f32, f32>;                   //! error too many template arguments

//! case array counts
var<private> n = 1;
alias A = array<i32, 0>;     //! error must be positive
alias B = array<i32, 1.0>;   //! error must be an i32 or u32
alias C = array<i32, n>;     //! error const- or override-expression
alias D = array<vec4f, 268435456>;  //! error 4 GiB

//! case counts compare by value
const a: array<i32, 2i> = array<i32, 2u>();

//! case override counts compare by name
override n = 4;
var<workgroup> a: array<i32, n>;
var<workgroup> b: array<i32, n + 0>;
fn f(p: ptr<workgroup, array<i32, n>>, q: ptr<workgroup, array<i32, n + 0>>) {}
fn g(p: ptr<workgroup, array<i32, i32(n)>>) {}
fn h() {
    f(&a, &b);  //! error @11 expected a value of type
    g(&a);      //! error expected a value of type
}
//! errors 2

//! case members
struct A { a: array<i32>, b: i32 }           //! error only the last member
struct B { a: ptr<function, i32> }           //! error a member cannot have type
struct Tail { a: array<i32> }
struct C { a: Tail }                         //! error a member cannot have type
struct D { @align(3) a: i32 }                //! error power of two
struct E { @align(8) a: vec4f }              //! error multiple of 16
struct F { @size(8) a: vec3f }               //! error at least 12
struct G { @size(16) a: array<i32> }         //! error runtime-sized
struct H { @group(0) a: i32 }                //! error cannot be applied to a member

//! case layout attributes move members
struct S { @size(8) a: u32, b: u32, @align(32) c: u32 }
@group(0) @binding(0) var<storage, read_write> out: S;
@compute @workgroup_size(1) fn main() { out = S(1, 2, 3); }
//! run 1 0 2 0 0 0 0 0 3

//! case what each address space holds
struct Counter { n: atomic<u32> }
override n = 4;
var<private> a: Counter;                              //! error not constructible
var<private> b: array<i32, n>;                        //! error not constructible
var<workgroup> c: array<i32>;                         //! error only a storage buffer
var<immediate> d: array<i32, 2>;                      //! error contains an array
@group(0) @binding(0) var<uniform> e: bool;           //! error not host-shareable
@group(0) @binding(1) var<storage> f: Counter;        //! error atomics need
@group(0) @binding(2) var<storage, write> g: i32;     //! error 'read' or 'read_write'
@group(0) @binding(3) var<uniform, read> h: i32;      //! error only the 'storage'
@group(0) @binding(4) var<uniform> i: sampler;        //! error no address space
@group(0) @binding(5) var<storage> j: array<i32, n>;  //! error only workgroup memory
alias P = ptr<function, Counter>;                     //! error not constructible

//! case uniform buffers use the standard layout
struct S { a: f32, b: array<f32, 3>, c: array<vec2f, 2> }
@group(0) @binding(0) var<uniform> u: S;
@fragment fn main() -> @location(0) f32 { return u.b[1] + u.c[1].x; }

//! case buffers
@group(0) @binding(0) var<storage, read_write> out: buffer<64>;
fn put(p: ptr<storage, buffer, read_write>) { *bufferView<u32>(p, 4) = bufferLength(p); }
fn narrow(p: ptr<storage, buffer<32>, read_write>) { put(p); }
@compute @workgroup_size(1) fn main() { *bufferView<u32>(&out, 0) = 7; narrow(&out); }
//! run 7 32

//! case what buffers refuse
alias A = buffer<6>;                              //! error multiple of 4
var<workgroup> b: buffer;                         //! error only a storage buffer
var<private> c: buffer<4>;                        //! error not constructible
struct D { a: buffer<4> }                         //! error a member cannot have type
var<workgroup> small: buffer<16>;
fn large(p: ptr<workgroup, buffer<32>>) {}
fn f() { large(&small); }                         //! error expected a value of type
fn g() { _ = small; }                             //! error cannot be loaded

//! case subgroup matrices need their extension
alias A = subgroup_matrix_left<f32, 8, 8>;  //! error subgroup_matrix;
alias B = u8;                               //! error subgroup_matrix;

//! case what subgroup matrices refuse
enable subgroup_matrix;
alias M = subgroup_matrix_result<f32, 8, 8>;
alias A = subgroup_matrix_left<bool, 8, 8>;   //! error must hold
alias B = subgroup_matrix_left<f32, 0, 8>;    //! error must be positive
alias C = vec2<u8>;                           //! error a vector must hold
alias D = array<i8, 4>;                       //! error elements cannot have type
var<workgroup> e: array<M, 2>;                //! error contains a subgroup matrix
const f = M();                                //! error const-expression
fn g() { let a: u8 = 1; }                     //! error expected a value of type 'u8'
fn h() { _ = M()[0]; }                        //! error cannot be indexed
fn i() { _ = M(1u); }                         //! error expected a value of type 'f32'
@fragment fn main() { var m: M; }             //! error cannot be used in a fragment shader

//! case both forms of subgroup matrix access
enable chromium_experimental_subgroup_matrix;
alias Bytes = subgroup_matrix_left<u8, 8, 8>;
@group(0) @binding(0) var<storage, read_write> words: array<u32>;
@compute @workgroup_size(64) fn main(@builtin(workgroup_id) id: vec3u) {
    let m = subgroupMatrixLoad<Bytes>(&words, id.x, true, 8);
    subgroupMatrixStore<row_major>(&words, i32(id.y), m, 2);
}

//! case an override stride is checked in either form
enable subgroup_matrix;
override stride = 4i;
@group(0) @binding(0) var<storage> words: array<u32>;
@compute @workgroup_size(64) fn main() {
    _ = subgroupMatrixLoad<subgroup_matrix_left<u8, 8, 8>>(&words, 0, true, stride);  //! pipeline-error stride
}
