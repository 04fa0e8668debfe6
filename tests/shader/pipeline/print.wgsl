//! case print does nothing unless it is asked for
//! ir lacks print
//! ir lacks debug
//! wgsl has requires chromium_print;
//! run 7
requires chromium_print;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
fn next() -> u32 { out[0] += 7; return out[0]; }
@compute @workgroup_size(1)
fn main() { print(next()); print(vec3(1.5)); print(true); }

//! case it must be required
fn f() { print(1); }  //! error requires chromium_print

//! case a shader may have its own
fn print(x: i32) {}
fn f() { print(1); }

//! case only scalars and vectors
requires chromium_print;
fn f() { print(mat2x2f()); }  //! error no matching overload

//! case not in a vertex shader
requires chromium_print;
//! error vertex
@vertex fn main() -> @builtin(position) vec4f { print(1); return vec4f(); }
