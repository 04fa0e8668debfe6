//! case module-scope declarations come in any order
@group(G) @binding(0) var<storage, read_write> out: Words;
@compute @workgroup_size(1) fn main() { out[0] = twice(S(N).a); }
fn twice(x: u32) -> u32 { return 2 * x; }
struct S { a: u32 }
alias Words = array<u32>;
const N = G + 21;
const G = 0;
//! run 42

//! case a local hides a global only after its declaration
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
const a = 1u;
@compute @workgroup_size(1) fn main() {
    let a = a + 1;
    { let a = a * 10; out[0] = a; }
    for (var a = 5u; a < 6; a++) { let a = a + 1; out[1] = a; }
    out[2] = a;
}
//! run 20 6 2

//! case predeclared names can be hidden
alias f32 = u32;
fn min(vec3: vec3<f32>, i32: i32) -> f32 { let array = vec3.x; return array; }
const_assert f32(1.5) == 1u;

//! case a hidden enumerant is gone
const read = 1;  //! note declared here
@group(0) @binding(0) var<storage, read> a: i32;  //! error not an access mode

//! case a hidden global is no dependency
fn f() { let g = 1; _ = g; }
fn g() { f(); }

//! case cycles
fn f() { g(); }  //! error 'f' is recursive
fn g() { f(); }  //! note 'g' uses 'f' here
struct S { a: array<S, 2> }  //! error 'S' depends on itself
const c = c;     //! error 'c' depends on itself
//! errors 3

//! case two declarations in one scope
const a = 1;  //! note first declaration
fn a() {}     //! error already declared
fn f(p: i32) { let p = 1; }   //! error 'p' is already declared
struct S { m: i32, m: u32 }   //! error 'm' is already declared

//! case suggestions
struct Light { colour: vec3f }
fn f(light: Light, distance: f32) {
    _ = distnace;        //! error @9 did you mean 'distance'?
    _ = light.color;     //! error @15 did you mean 'colour'?
    _ = normalise(light.colour);  //! error did you mean 'normalize'?
    var a: float;        //! error did you mean 'f32'?
    var b: Lihgt;        //! error did you mean 'Light'?
    var<handle> c: i32;  //! error unknown name 'handle'
}
//! errors 6

//! case one mistake does not spread
fn f() -> i32 {
    let a = missing;      //! error unknown name
    let b: i32 = 1.5;     //! error expected a value of type 'i32'
    var c = a + 1;
    c = max(a, b);
    return b + 1u;        //! error no matching overload for operator + (i32, u32)
}
//! errors 3

//! case a name of the wrong kind
fn g() {}
fn f(p: i32) {
    let a = i32;      //! error 'i32' is a type, not a value
    var b: p;         //! error is a value of type 'i32', not a type
    let c = g;        //! error is a function, not a value
    let d = g();      //! error a call without a result
    let e = sin;      //! error a builtin function
    var h: vec3;      //! error lacks its template list
    p();              //! error not something that can be called
    g<i32>();         //! error does not take template arguments
}
