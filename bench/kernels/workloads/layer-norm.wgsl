// Normalises each row to mean 0 and variance 1, then applies a gain and a bias.
const THREADS = 128u;
const EPSILON = 1e-5;

@group(0) @binding(0) var<storage, read> values: array<vec4f>;
@group(0) @binding(1) var<storage, read> gain: array<vec4f>;
@group(0) @binding(2) var<storage, read> bias: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> result: array<vec4f>;
@group(0) @binding(4) var<uniform> width: u32;

var<workgroup> moments: array<vec2f, THREADS>;  // sums of values and of their squares

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let vectors = width / 4u;
  let row = group.x * vectors;

  var sums = vec2f();
  for (var i = local.x; i < vectors; i += THREADS) {
    let x = values[row + i];
    sums += vec2f(dot(x, vec4f(1.0)), dot(x, x));
  }
  moments[local.x] = sums;
  workgroupBarrier();
  var remaining = THREADS;
  while remaining > 1u {
    remaining /= 2u;
    if local.x < remaining { moments[local.x] += moments[local.x + remaining]; }
    workgroupBarrier();
  }

  let means = moments[0] / f32(width);
  let scale = inverseSqrt(means.y - means.x * means.x + EPSILON);
  for (var i = local.x; i < vectors; i += THREADS) {
    result[row + i] = (values[row + i] - means.x) * scale * gain[i] + bias[i];
  }
}
