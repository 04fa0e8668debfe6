// Stage inputs and outputs, and the resources that need a capability or a decoration.
enable f16;
enable clip_distances;
enable dual_source_blending;
enable primitive_index;

//! case only what is rasterised is interpolated
//! spirv count 1 Flat
//! spirv count 1 NoPerspective
//! spirv has Centroid
//! spirv has Invariant
//! spirv has ClipDistance
struct Outputs {
    @builtin(position) @invariant position: vec4f,
    @builtin(clip_distances) clip: array<f32, 2>,
    @location(0) @interpolate(flat) id: u32,
    @location(1) @interpolate(linear, centroid) at: vec2f,
}
@vertex
fn main(@location(0) @interpolate(flat) id: u32, @builtin(vertex_index) i: u32) -> Outputs {
    return Outputs(vec4f(), array(1, 2), id + i, vec2f());
}

//! case f16 travels as f32
//! spirv has _ptr_Input_v2float
//! spirv has _ptr_Output_v4float
//! spirv count 2 OpFConvert
@fragment
fn main(@location(0) at: vec2h) -> @location(0) vec4h { return at.xyxy; }

//! case a fragment's builtins
//! spirv has FragCoord
//! spirv has SampleRateShading
//! spirv has DepthReplacing
//! spirv has DepthGreater
//! spirv has Index 1
struct Outputs {
    @location(0) @blend_src(0) colour: vec4f,
    @location(0) @blend_src(1) weight: vec4f,
    @builtin(frag_depth, greater) depth: f32,
    @builtin(sample_mask) mask: u32,
}
@fragment
fn main(@builtin(position) at: vec4f, @builtin(sample_index) sample: u32,
        @builtin(sample_mask) mask: u32, @builtin(primitive_index) primitive: u32,
        @builtin(front_facing) front: bool) -> Outputs {
    if front { return Outputs(); }
    return Outputs(at, at, at.z, mask & sample & primitive);
}

//! case a position goes back to the pixel's centre when the shader runs for each sample
//! spirv has Floor
//! spirv has OpDPdyFine
struct Inputs { @location(0) @interpolate(linear, sample) x: f32, @builtin(position) at: vec4f }
@fragment
fn main(inputs: Inputs) -> @location(0) vec4f { return inputs.at * inputs.x; }

//! case and only then
//! spirv lacks Floor
@fragment
fn main(@builtin(position) at: vec4f) -> @location(0) vec4f { return at; }

//! case immediates are push constants
//! spirv has StoragePushConstant16
struct Settings { scale: f16, offset: vec4f }
var<immediate> settings: Settings;
@vertex
fn main() -> @builtin(position) vec4f { return settings.offset * f32(settings.scale); }

//! case storage textures
//! spirv has StorageImageWriteWithoutFormat
//! spirv has StorageImageExtendedFormats
//! spirv has OpDecorate %swapped NonReadable
//! spirv has OpDecorate %narrow NonWritable
@group(0) @binding(0) var swapped: texture_storage_2d_array<bgra8unorm, write>;
@group(0) @binding(1) var narrow: texture_storage_1d<rg32float, read>;
@compute @workgroup_size(1)
fn main() { textureStore(swapped, vec2(0i), 1u, textureLoad(narrow, textureDimensions(narrow))); }

//! case an entry point keeps its name, whatever its script
//! spirv matches OpEntryPoint GLCompute %[_a-z0-9]* "größe"
@compute @workgroup_size(1)
fn größe() {}

//! case f16 saturates on its way to an integer
//! run 0 65504 -65504 2
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@compute @workgroup_size(1)
fn main() {
    let zero = f16(out[63]);
    out[0] = u32(zero - 3);
    out[1] = u32(zero + 65504);
    out[2] = u32(i32(zero - 65504));
    out[3] = u32(mat2x2f(mat2x2h(zero, 1, 2, 3))[1].x);
}
