// A bitonic sort of a power of two of keys. Exchanges within a block use workgroup memory.
const THREADS = 256u;
const BLOCK = 2u * THREADS;

struct Stage { run: u32, distance: u32 }

@group(0) @binding(0) var<storage, read> unsorted: array<u32>;
@group(0) @binding(1) var<storage, read_write> keys: array<u32>;
@group(0) @binding(2) var<uniform> stage: Stage;

var<workgroup> block: array<u32, BLOCK>;

// The lower index of the nth pair.
fn pair_start(n: u32, distance: u32) -> u32 { return 2u * n - (n & (distance - 1u)); }

fn merge_block(first: u32, thread: u32, run: u32) {
  for (var distance = min(run, BLOCK) / 2u; distance > 0u; distance /= 2u) {
    workgroupBarrier();
    let low = pair_start(thread, distance);
    let a = block[low];
    let b = block[low + distance];
    if (a > b) == (((first + low) & run) == 0u) {
      block[low] = b;
      block[low + distance] = a;
    }
  }
}

fn store_block(first: u32, thread: u32) {
  workgroupBarrier();
  for (var i = thread; i < BLOCK; i += THREADS) { keys[first + i] = block[i]; }
}

@compute @workgroup_size(THREADS)
fn sort_blocks(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let first = group.x * BLOCK;
  for (var i = thread; i < BLOCK; i += THREADS) { block[i] = unsorted[first + i]; }
  for (var run = 2u; run <= BLOCK; run *= 2u) { merge_block(first, thread, run); }
  store_block(first, thread);
}

@compute @workgroup_size(THREADS)
fn merge_across_blocks(@builtin(global_invocation_id) id: vec3u) {
  let low = pair_start(id.x, stage.distance);
  let a = keys[low];
  let b = keys[low + stage.distance];
  if (a > b) == ((low & stage.run) == 0u) {
    keys[low] = b;
    keys[low + stage.distance] = a;
  }
}

@compute @workgroup_size(THREADS)
fn merge_within_blocks(@builtin(workgroup_id) group: vec3u,
                       @builtin(local_invocation_index) thread: u32) {
  let first = group.x * BLOCK;
  for (var i = thread; i < BLOCK; i += THREADS) { block[i] = keys[first + i]; }
  merge_block(first, thread, stage.run);
  store_block(first, thread);
}
