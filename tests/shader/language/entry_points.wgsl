//! case a pipeline with every kind of input and output
enable clip_distances, dual_source_blending, primitive_index;
struct Varyings {
    @builtin(position) @invariant position: vec4f,
    @location(0) @interpolate(linear, centroid) colour: vec3f,
    @location(1) @interpolate(flat, either) id: u32,
}
struct Clipped { @builtin(position) p: vec4f, @builtin(clip_distances) d: array<f32, 2> }
struct Blend {
    @location(0) @blend_src(0) a: vec4f,
    @location(0) @blend_src(1) b: vec4f,
    @builtin(frag_depth, less) depth: f32,
}
@vertex fn vs(@location(0) id: u32, @builtin(vertex_index) i: u32) -> Varyings { return Varyings(); }
@vertex fn clipped() -> Clipped { return Clipped(); }
@fragment fn fs(v: Varyings, @builtin(primitive_index) i: u32) -> Blend { return Blend(); }

//! case stage attributes
override n: u32;
@compute fn a() {}                               //! error needs @workgroup_size
@fragment @workgroup_size(1) fn b() {}           //! error needs @compute
@compute @workgroup_size(1i, n) fn c() {}        //! error all i32 or all u32
@compute @workgroup_size(1, 0) fn d() {}         //! error must be positive
@compute @workgroup_size(1.0) fn e() {}          //! error must be an i32 or u32
@vertex @fragment fn f() {}                      //! error only one stage
@compute @workgroup_size(1) @subgroup_size(4) fn g() {}  //! error subgroup_size_control
@must_use fn h() {}                              //! error needs a return type
fn i(@location(0) x: f32) {}                     //! error not an entry point
fn j() -> ptr<function, i32> {}                  //! error cannot return
fn k(a: array<i32>) {}                           //! error cannot take

//! case attributes of inputs and outputs
struct A { @builtin(positon) a: vec4f }                  //! error did you mean 'position'?
struct B { @builtin(position) a: vec3f }                 //! error must have type 'vec4<f32>'
struct C { @builtin(position, less) a: vec4f }           //! error only 'frag_depth'
struct D { @builtin(subgroup_size) a: u32 }              //! error enable subgroups;
struct E { @location(0) a: bool }                        //! error numeric scalar or vector
struct F { @location(0) @builtin(frag_depth) a: f32 }    //! error cannot be given with
struct G { @interpolate(flat) a: f32 }                   //! error needs @location
struct H { @location(0) @interpolate(flat, center) a: f32 }  //! error 'first' or 'either'
struct I { @location(0) @invariant a: vec4f }            //! error needs @builtin(position)
struct J { @location(0) a: f32, @location(0) b: f32 }    //! error used twice

//! case blend sources
enable dual_source_blending;
struct A { @location(0) @blend_src(0) a: f32 }           //! error one @blend_src(1)
struct B { @location(1) @blend_src(0) a: f32 }           //! error needs @location(0)
struct C { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: u32 }  //! error same type
struct D { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: f32 }  //! error outputs
@fragment fn main(d: D) {}

//! case interfaces
struct Plain { a: f32 }                                         //! error @builtin or @location
struct One { @location(0) a: f32 }
@fragment fn a(p: Plain) {}
@fragment fn b(o: One, @location(0) x: f32) {}                  //! error used twice
@fragment fn c(@location(0) i: i32) {}                          //! error @interpolate(flat)
@fragment fn d(@builtin(vertex_index) i: u32) {}                //! error not an input of fragment
@fragment fn e(@builtin(sample_mask) a: u32, @builtin(sample_mask) b: u32) {}  //! error used twice
@vertex fn f() {}                                               //! error must return @builtin(position)
@compute @workgroup_size(1) fn g(@location(0) x: f32) {}        //! error cannot use @location
@compute @workgroup_size(1) fn h() -> i32 { return 1; }         //! error cannot return

//! case stage limits pass through calls
var<workgroup> tile: f32;
@group(0) @binding(0) var<storage, read_write> sink: f32;
fn drop() { discard; }             //! error 'discard' cannot be used in a compute shader
fn slope() { _ = dpdx(1.0); }      //! error 'dpdx' cannot be used in a vertex shader
fn share() { _ = tile; }           //! error the workgroup variable 'tile'
fn store() { _ = &sink; }          //! error the writable resource 'sink'
fn indirect() { drop(); }
@compute @workgroup_size(1) fn a() { indirect(); }  //! note entry point 'a'
@vertex fn b() -> @builtin(position) vec4f { slope(); return vec4f(); }
@fragment fn c() { if false { share(); } }
@vertex fn d() -> @builtin(position) vec4f { store(); return vec4f(); }

//! case entry points may share a binding point
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(0) var<storage> b: f32;
var<immediate> c: f32;
var<immediate> d: f32;
@fragment fn one() { _ = a + c; }
@fragment fn two() { _ = b + d; }

//! case one entry point may not
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(0) var<storage> b: f32;  //! error uses both 'a' and 'b'
var<immediate> c: f32;
var<immediate> d: f32;                      //! error two 'immediate' variables
fn helper() { _ = b + d; }
@fragment fn one() { _ = a + c; }
@fragment fn two() { _ = a + c; helper(); }
