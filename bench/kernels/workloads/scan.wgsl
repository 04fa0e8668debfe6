// An exclusive prefix sum: scan each block, scan the blocks' totals, and add those back.
const THREADS = 256u;
const ITEMS = 8u;  // for each thread
const BLOCK = THREADS * ITEMS;

@group(0) @binding(0) var<storage, read> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> sums: array<u32>;
@group(0) @binding(2) var<storage, read_write> totals: array<u32>;

var<workgroup> running: array<u32, THREADS>;

// The sum of `value` over the threads before this one.
fn scan_threads(thread: u32, value: u32) -> u32 {
  running[thread] = value;
  for (var distance = 1u; distance < THREADS; distance <<= 1u) {
    workgroupBarrier();
    var earlier = 0u;
    if thread >= distance { earlier = running[thread - distance]; }
    workgroupBarrier();
    running[thread] += earlier;
  }
  return running[thread] - value;
}

@compute @workgroup_size(THREADS)
fn scan_blocks(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let first = group.x * BLOCK + thread * ITEMS;
  let count = arrayLength(&values);
  var before: array<u32, ITEMS>;
  var sum = 0u;
  for (var i = 0u; i < ITEMS; i++) {
    before[i] = sum;
    if first + i < count { sum += values[first + i]; }
  }
  let offset = scan_threads(thread, sum);
  for (var i = 0u; i < ITEMS; i++) {
    if first + i < count { sums[first + i] = offset + before[i]; }
  }
  if thread == THREADS - 1u { totals[group.x] = offset + sum; }
}

@compute @workgroup_size(THREADS)
fn scan_totals(@builtin(local_invocation_index) thread: u32) {
  let count = arrayLength(&totals);
  let each = (count + THREADS - 1u) / THREADS;
  let end = min((thread + 1u) * each, count);
  var sum = 0u;
  for (var i = thread * each; i < end; i++) { sum += totals[i]; }
  var offset = scan_threads(thread, sum);
  for (var i = thread * each; i < end; i++) {
    let total = totals[i];
    totals[i] = offset;
    offset += total;
  }
}

@compute @workgroup_size(THREADS)
fn add_totals(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let offset = totals[group.x];
  for (var i = 0u; i < ITEMS; i++) {
    let at = group.x * BLOCK + i * THREADS + thread;
    if at < arrayLength(&sums) { sums[at] += offset; }
  }
}
