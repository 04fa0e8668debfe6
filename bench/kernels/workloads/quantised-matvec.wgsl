// A matrix of 4-bit weights times a vector, as in a language model's decoding step. Each block of
// 32 weights has a scale, and a workgroup computes four rows.
const THREADS = 64u;
const ROWS = 4u;

@group(0) @binding(0) var<storage, read> weights: array<vec4u>;  // one block each
@group(0) @binding(1) var<storage, read> scales: array<f32>;
@group(0) @binding(2) var<storage, read> vector: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> result: array<f32>;
@group(0) @binding(4) var<uniform> columns: u32;

var<workgroup> partials: array<array<f32, THREADS>, ROWS>;

fn unpack_four(bits: u32) -> vec4f {
  return vec4f((vec4u(bits) >> vec4u(0, 4, 8, 12)) & vec4u(15)) - 8.0;
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let blocks = columns / 32u;
  var sums: array<f32, ROWS>;
  for (var block = thread; block < blocks; block += THREADS) {
    var x: array<vec4f, 8>;
    for (var i = 0u; i < 8u; i++) { x[i] = vector[block * 8u + i]; }
    for (var row = 0u; row < ROWS; row++) {
      let at = (group.x * ROWS + row) * blocks + block;
      let packed = weights[at];
      var sum = 0.0;
      for (var i = 0u; i < 4u; i++) {
        sum += dot(unpack_four(packed[i]), x[2u * i]);
        sum += dot(unpack_four(packed[i] >> 16u), x[2u * i + 1u]);
      }
      sums[row] += sum * scales[at];
    }
  }

  for (var row = 0u; row < ROWS; row++) { partials[row][thread] = sums[row]; }
  workgroupBarrier();
  for (var half = THREADS / 2u; half > 0u; half >>= 1u) {
    if thread < half {
      for (var row = 0u; row < ROWS; row++) { partials[row][thread] += partials[row][thread + half]; }
    }
    workgroupBarrier();
  }
  if thread < ROWS { result[group.x * ROWS + thread] = partials[thread][0]; }
}
