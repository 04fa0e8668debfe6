@group(0) @binding(0) var<storage, read_write> out: array<i32>;

//! case constructors infer their type
const a: vec2u = vec2(1, 2);
const b: vec3f = vec3(vec2(1, 2), 3.5);
const c: mat2x2f = mat2x2(1, 2, 3, 4);
const d: array<vec2f, 2> = array(vec2(1), vec2(2f));
const e: vec2<bool> = vec2(true, false);
const f: vec4u = vec4();
const_assert all(vec2i(vec2(1.9, -1.9)) == vec2(1, -1)) && c[1][0] == 3 && u32(4e9) == 4000000000;

//! case what constructors refuse
struct S { a: i32, b: f32 }
const a = vec3(1, 2);               //! error no matching constructor for vec3(
const b = vec2(1i, 2u);             //! error no matching constructor
const c = vec2<i32>(1.5, 2);        //! error expected a value of type 'i32'
const d = mat2x2(1i, 2i, 3i, 4i);   //! error no matching constructor
const e = mat2x2f(vec2f(), 1, 2);   //! error no matching constructor
const f = array();                  //! error no elements
const g = array(1i, 2u);            //! error one type
const h = array<i32, 3>(1, 2);      //! error has 3 elements, but is given 2
const i = S(1);                     //! error has 2 members
const j = i32(vec2(1));             //! error no matching constructor
const k = atomic<i32>();            //! error not constructible
const l = u32(-1);                  //! error cannot be represented

//! case run-time constructors
struct S { v: vec3i, m: mat2x2f }
@compute @workgroup_size(1) fn main() {
    let one = out[63] + 1;
    let x = f32(one);
    let s = S(vec3(vec2(one), 3), mat2x2(x, 2, x + 2, 4));
    out[0] = s.v.y + s.v.z;
    out[1] = vec2i(s.m[1]).x;
    out[2] = array(5, one, 7)[2 * one];
}
//! run 4 3 7

//! case accesses
fn f(v: vec2f, a: array<i32, 2>) {
    var m: mat2x2f;
    _ = v.z;       //! error no member 'z'
    _ = v.xg;      //! error cannot mix
    _ = v.xxxxx;   //! error no member
    _ = v.x.x;     //! error 'f32' has no member 'x'
    _ = v[1.0];    //! error an index must be an i32 or u32
    _ = v.x[0];    //! error cannot be indexed
    _ = a[2];      //! error index 2
    _ = m[-1];     //! error index -1
    _ = out[-1];   //! error index -1
}

//! case references and pointers
@group(0) @binding(1) var t: texture_2d<f32>;
var<workgroup> n: atomic<i32>;
fn f(x: i32) {
    var v: vec3f;
    _ = &x;      //! error not memory that has an address
    _ = &t;      //! error not memory that has an address
    _ = &v.x;    //! error components have no address
    _ = &v[1];   //! error components have no address
    _ = &v.xy;   //! error components have no address
    _ = *x;      //! error not a pointer
    _ = n;       //! error atomicLoad
    _ = out;     //! error cannot be loaded
}

//! case a pointer can stand for its reference
struct S { a: array<vec2i, 2> }
@compute @workgroup_size(1) fn main() {
    var s: S;
    let p = &s;
    let q = &p.a;
    q[1].y = 5;
    let r = &(*q)[1];
    r.x = r.yx.x + 1;
    out[0] = (*&s).a[1].x;
}
//! run 6

//! case operands are evaluated from left to right
var<private> n = 0;
fn next() -> i32 { n++; return n; }
@compute @workgroup_size(1) fn main() {
    out[0] = n + 10 * next() + 100 * n;
    out[next() - 1] = next();
    n += next();
    out[2] = n;
    let v = vec3(n, next(), n);
    out[3] = v.x * 100 + v.y * 10 + v.z;
}
//! run 110 3 7 788

//! case short circuits skip their right side
var<private> calls = 0;
fn count(result: bool) -> bool { calls++; return result; }
@compute @workgroup_size(1) fn main() {
    out[0] = i32(count(false) && count(true));
    out[1] = i32(count(true) || count(true));
    out[2] = i32(count(false) || (count(true) && count(true)));
    out[3] = i32(false && count(true));
    out[4] = calls;
}
//! run 0 1 1 0 5

//! case what a constant short circuit skips raises no error
const zero = 0;
const_assert !(false && 1 / zero == 0);
const_assert true || (true && sqrt(-1.0) > 0);
@compute @workgroup_size(1) fn main() {
    var a = array(1, 2);
    var v = vec3(1);
    out[0] = i32(true || a[5] / zero > v.zx[2] + vec2(a[0])[3]);
}
//! run 1

//! case but its types must still be sound
@group(0) @binding(1) var t: texture_2d<f32>;
@group(0) @binding(2) var s: sampler;
const a = false && 1;                              //! error no matching overload
const b = false && array<bool, 1 / (1 - 1)>()[0];  //! error cannot be computed
const c = (false && true) || 1 / 0 == 0;           //! error zero
fn f() { _ = false && textureGather(9, t, s, vec2f()).x > 0; }  //! error component

//! case calls
@must_use fn one(a: i32) -> i32 { return a; }
@fragment fn entry() {}
fn f(n: i32) {
    _ = one();           //! error takes 1 argument, but is given 0
    _ = one(1u);         //! error expected a value of type 'i32', found 'u32'
    one(1);              //! error must be used
    abs(n);              //! error must be used
    i32(n);              //! error must be used
    entry();             //! error entry point
    _ = dot(n, n);       //! error no matching overload for dot(i32, i32)
    _ = abs<i32>(n);     //! error no matching overload
    _ = subgroupAdd(n);  //! error enable subgroups;
}
