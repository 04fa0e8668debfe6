// A texture builtin's parameters and result follow from its texture.
@group(0) @binding(0) var line: texture_1d<f32>;
@group(0) @binding(1) var layers: texture_2d_array<f32>;
@group(0) @binding(2) var integers: texture_2d<i32>;
@group(0) @binding(3) var cube: texture_cube<f32>;
@group(0) @binding(4) var shadow: texture_depth_2d;
@group(0) @binding(5) var samples: texture_multisampled_2d<u32>;
@group(0) @binding(6) var volume: texture_storage_3d<rgba8uint, write>;
@group(0) @binding(7) var video: texture_external;
@group(1) @binding(0) var plain: sampler;
@group(1) @binding(1) var comparing: sampler_comparison;

//! case accepted forms
@fragment
fn main() {
    let a: u32 = textureDimensions(line, 0);
    let b: vec2u = textureDimensions(cube) + textureDimensions(video);
    let c: vec3u = textureDimensions(volume);
    let d: vec4f = textureSample(layers, plain, vec2(0), 1u, vec2(1));
    let e: vec4f = textureSampleGrad(cube, plain, vec3(0), vec3(0), vec3(0));
    let f: f32 = textureSampleLevel(shadow, plain, vec2(0), 1);
    let g: f32 = textureSampleCompare(shadow, comparing, vec2(0), 0.5);
    let h: vec4i = textureGather(1, integers, plain, vec2(0));
    let i: vec4f = textureGather(shadow, plain, vec2(0)) + textureLoad(video, vec2u());
    let j: vec4u = textureLoad(samples, vec2u(), 1i);
    textureStore(volume, vec3(0), vec4(1));
}

//! case refused forms
//! errors 8
fn f() {
    _ = textureSample(cube, plain, vec3(0), vec3(0));  //! error no matching overload
    _ = textureSample(line, plain, 0, 0);  //! error no matching overload
    _ = textureSample(shadow, comparing, vec2(0));  //! error no matching overload
    _ = textureSampleLevel(shadow, plain, vec2(0), 1.0);  //! error no matching overload
    _ = textureDimensions(samples, 0);  //! error no matching overload
    _ = textureLoad(volume, vec3(0));  //! error no matching overload
    _ = textureLoad(cube, vec3(0), 0);  //! error no matching overload
    textureStore(volume, vec3(0), vec4f());  //! error no matching overload
}

//! case the candidate is spelt for the texture
fn f() { _ = textureSample(layers, plain, vec2(0)); }  //! error no matching overload
//! note (texture_2d_array<f32>, sampler, coords: vec2<f32>, array_index: i32 or u32, optional

//! case a texture of the wrong kind
fn f() { _ = textureSample(integers, plain, vec2(0)); }  //! error no matching overload
//! note textureSample takes sampled or depth f32 textures

//! case an offset is a constant
fn f(at: vec2i) { _ = textureSample(shadow, plain, vec2(0), at); }  //! error const
