// Scaled dot-product attention with a running softmax. A thread owns one query, and the workgroup
// shares a tile of keys and values at a time.
const HEAD = 16u;  // vectors in a row: 64 values
const QUERIES = 64u;
const TILE = 16u;
const SCALE = inverseSqrt(f32(4u * HEAD));

@group(0) @binding(0) var<storage, read> queries: array<vec4f>;
@group(0) @binding(1) var<storage, read> keys: array<vec4f>;
@group(0) @binding(2) var<storage, read> values: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> result: array<vec4f>;
@group(0) @binding(4) var<uniform> positions: u32;

var<workgroup> key_tile: array<array<vec4f, HEAD>, TILE>;
var<workgroup> value_tile: array<array<vec4f, HEAD>, TILE>;

@compute @workgroup_size(QUERIES)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
  let head = id.y * positions * HEAD;
  let row = head + id.x * HEAD;
  var query: array<vec4f, HEAD>;
  for (var d = 0u; d < HEAD; d++) { query[d] = queries[row + d] * SCALE; }

  var output: array<vec4f, HEAD>;
  var largest = -3.4e38;
  var total = 0.0;
  for (var first = 0u; first < positions; first += TILE) {
    for (var i = thread; i < TILE * HEAD; i += QUERIES) {
      key_tile[i / HEAD][i % HEAD] = keys[head + first * HEAD + i];
      value_tile[i / HEAD][i % HEAD] = values[head + first * HEAD + i];
    }
    workgroupBarrier();

    var scores: array<f32, TILE>;
    var new_largest = largest;
    for (var j = 0u; j < TILE; j++) {
      var score = 0.0;
      for (var d = 0u; d < HEAD; d++) { score += dot(query[d], key_tile[j][d]); }
      scores[j] = score;
      new_largest = max(new_largest, score);
    }
    let shrink = exp(largest - new_largest);
    largest = new_largest;
    total *= shrink;
    for (var d = 0u; d < HEAD; d++) { output[d] *= shrink; }
    for (var j = 0u; j < TILE; j++) {
      let weight = exp(scores[j] - largest);
      total += weight;
      for (var d = 0u; d < HEAD; d++) { output[d] += weight * value_tile[j][d]; }
    }
    workgroupBarrier();
  }
  for (var d = 0u; d < HEAD; d++) { result[row + d] = output[d] / total; }
}
