//! case only const keeps an abstract type
const big = 1 << 40;
const_assert big / (1 << 39) == 2;
fn f() { let a = big; }  //! error cannot be represented

//! case initializers must be early enough
override o = 1;  //! note it depends on 'o'
var<private> p = o;
fn f() -> i32 { return 1; }
const a = o + 1;        //! error must be a const-expression
override b = p;         //! error const- or override-expression
var<private> c = f();   //! error only inside a function
fn g(x: i32) { const d = x; }  //! error must be a const-expression

//! case variables
var a: i32;                                  //! error needs an address space
var<function> b: i32;                        //! error inside a function
var<private> c;                              //! error needs a type or an initializer
var<workgroup> d = 1;                        //! error can have an initializer
var<uniform> e: i32;                         //! error needs @group and @binding
@group(0) var<private> f: i32;               //! error cannot be applied
@group(-1) @binding(0) var g: sampler;       //! error at least 0
@id(0) const h = 1;                          //! error cannot be applied
fn i() { var<private> j: i32; }              //! error at module scope

//! case overrides
override a: vec2f;             //! error must be a scalar
@id(65536) override b = 1;     //! error at most 65535
@id(7) override c = 1;
@id(7) override d = 1;         //! error @id(7) is used twice

//! case override-expressions of every shape
@group(0) @binding(0) var<storage, read_write> out: array<f32>;
override a = 2.0;
override i = 1;
var<private> m = mat2x2(a, 0, 1, a * a);
const table = array(10, 20, 30);
@compute @workgroup_size(1) fn main() {
    out[0] = m[1].y;
    out[1] = f32(table[i]);
    out[2] = vec3(a, 3, 4).zx.y + f32(i > 0 && a > 5);
}
//! run 4.0 20.0 2.0

//! case a let hides its constant from early errors
@group(0) @binding(0) var<storage, read_write> out: array<i32>;
override none = 0;
@compute @workgroup_size(1) fn main() {
    let zero = 0;
    let late = none;
    let far = 9;
    let shift = 33u;
    var a = array(1, 2, 3);
    let v = vec2(4, 5);
    out[0] = 7 / zero;
    out[1] = (out[63] + 8) / late;
    out[2] = 1 << shift;
    out[3] = a[far] + v[far] + array(1, 2)[far];
}
//! run 7 8 2

//! case an unused override-expression still counts
override d = 0;
@compute @workgroup_size(1) fn main() { let a = 1 / d; }  //! pipeline-error zero

//! case a let can hold a texture, a sampler or a pointer
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
var<private> uv: vec2f;
@fragment fn main() -> @location(0) vec4f {
    let image = t;
    let filtering = s;
    let p = &uv;
    return textureSample(image, filtering, *p);
}

//! case assertions
const_assert 1 + 1 == 3;             //! error const assertion failed: 1 + 1 == 3
const_assert 1;                      //! error expected a value of type 'bool'
fn f(b: bool) { const_assert b; }    //! error must be a const-expression
