// A 3 x 3 convolution with zero padding and ReLU, over images whose channels come last. A thread
// computes four output channels of four neighbouring pixels.
const PIXELS = 4;

struct Shape { width: i32, height: i32, in_vectors: i32, out_vectors: i32 }

@group(0) @binding(0) var<storage, read> input: array<vec4f>;
@group(0) @binding(1) var<storage, read> weights: array<vec4f>;  // [tap][in channel][out vector]
@group(0) @binding(2) var<storage, read_write> output: array<vec4f>;
@group(0) @binding(3) var<uniform> shape: Shape;

fn pixel_index(image: i32, x: i32, y: i32) -> i32 {
  return (image * shape.height + y) * shape.width + x;
}

fn read_input(image: i32, x: i32, y: i32, vector: i32) -> vec4f {
  if x < 0 || y < 0 || x >= shape.width || y >= shape.height { return vec4f(); }
  return input[pixel_index(image, x, y) * shape.in_vectors + vector];
}

@compute @workgroup_size(16, 4)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let x = i32(group.x * 4u + local.y) * PIXELS;
  let y = i32(group.y);
  let image = i32(group.z);
  for (var out = i32(local.x); out < shape.out_vectors; out += 16) {
    var sums: array<vec4f, PIXELS>;
    for (var dy = 0; dy < 3; dy++) {
      for (var dx = 0; dx < 3; dx++) {
        for (var vector = 0; vector < shape.in_vectors; vector++) {
          let channel = ((dy * 3 + dx) * shape.in_vectors + vector) * 4;
          var block: mat4x4f;
          for (var i = 0; i < 4; i++) { block[i] = weights[(channel + i) * shape.out_vectors + out]; }
          for (var p = 0; p < PIXELS; p++) {
            sums[p] += block * read_input(image, x + p + dx - 1, y + dy - 1, vector);
          }
        }
      }
    }
    for (var p = 0; p < PIXELS; p++) {
      output[pixel_index(image, x + p, y) * shape.out_vectors + out] = max(sums[p], vec4f());
    }
  }
}
