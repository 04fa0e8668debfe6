// The sum of an array: a partial sum for each workgroup, then one workgroup over those.
const THREADS = 256u;

@group(0) @binding(0) var<storage, read> values: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> total: f32;
@group(0) @binding(2) var<storage, read_write> partials: array<f32>;

var<workgroup> sums: array<f32, THREADS>;

fn sum_across_threads(thread: u32, value: f32) -> f32 {
  sums[thread] = value;
  workgroupBarrier();
  for (var half = THREADS / 2u; half > 0u; half >>= 1u) {
    if thread < half { sums[thread] += sums[thread + half]; }
    workgroupBarrier();
  }
  return sums[0];
}

@compute @workgroup_size(THREADS)
fn sum_values(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32,
              @builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u) {
  var sum = vec4f();
  for (var i = id.x; i < arrayLength(&values); i += groups.x * THREADS) { sum += values[i]; }
  let partial = sum_across_threads(thread, sum.x + sum.y + sum.z + sum.w);
  if thread == 0u { partials[group.x] = partial; }
}

@compute @workgroup_size(THREADS)
fn sum_partials(@builtin(local_invocation_index) thread: u32) {
  var sum = 0.0;
  for (var i = thread; i < arrayLength(&partials); i += THREADS) { sum += partials[i]; }
  let result = sum_across_threads(thread, sum);
  if thread == 0u { total = result; }
}
