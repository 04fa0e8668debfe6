struct Block { fixed: array<vec4f, 4>, rest: array<mat2x2f> }
@group(0) @binding(0) var<storage> block: Block;
@group(0) @binding(1) var<uniform> table: array<vec4i, 4>;
@group(0) @binding(2) var image: texture_2d<f32>;
@group(0) @binding(3) var<storage, read_write> out: f32;
var<private> own: array<f32, 4>;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  let i = table[id.x][id.y];
  out = block.fixed[i][i] + block.rest[i][i][i] + own[i] + textureLoad(image, id.xy, i).x;
}

//! case neither
//! bounds checked 9 omitted 0
//! case uniform
//! options --omit-bounds uniform
//! bounds checked 7 omitted 2
//! case storage
//! options --omit-bounds storage
//! bounds checked 4 omitted 5
//! ir lacks arrayLength
//! case both
//! options --omit-bounds uniform,storage
//! bounds checked 2 omitted 7
//! case textures
//! options --omit-bounds textures
//! bounds checked 8 omitted 1
//! ir lacks textureDimensions
//! case all of them
//! options --bounds off
//! bounds checked 0 omitted 9
//! ir lacks min
