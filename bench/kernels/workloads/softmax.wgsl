// The softmax of each row, with a workgroup for each.
const THREADS = 256u;

@group(0) @binding(0) var<storage, read> scores: array<f32>;
@group(0) @binding(1) var<storage, read_write> probabilities: array<f32>;
@group(0) @binding(2) var<uniform> width: u32;

var<workgroup> maxima: array<f32, THREADS>;
var<workgroup> sums: array<f32, THREADS>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let row = group.x * width;

  var largest = -3.4e38;
  for (var i = thread; i < width; i += THREADS) { largest = max(largest, scores[row + i]); }
  maxima[thread] = largest;
  workgroupBarrier();
  for (var half = THREADS / 2u; half > 0u; half /= 2u) {
    if thread < half { maxima[thread] = max(maxima[thread], maxima[thread + half]); }
    workgroupBarrier();
  }
  largest = maxima[0];

  var sum = 0.0;
  for (var i = thread; i < width; i += THREADS) { sum += exp(scores[row + i] - largest); }
  sums[thread] = sum;
  workgroupBarrier();
  for (var half = THREADS / 2u; half > 0u; half /= 2u) {
    if thread < half { sums[thread] += sums[thread + half]; }
    workgroupBarrier();
  }

  let scale = 1.0 / sums[0];
  for (var i = thread; i < width; i += THREADS) {
    probabilities[row + i] = exp(scores[row + i] - largest) * scale;
  }
}
