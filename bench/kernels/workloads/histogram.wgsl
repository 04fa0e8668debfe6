// How often each byte value occurs, counted in workgroup memory first.
const BINS = 256u;

@group(0) @binding(0) var<storage, read> pixels: array<u32>;
@group(0) @binding(1) var<storage, read_write> bins: array<atomic<u32>, BINS>;

var<workgroup> local_bins: array<atomic<u32>, BINS>;

@compute @workgroup_size(BINS)
fn clear(@builtin(local_invocation_index) bin: u32) { atomicStore(&bins[bin], 0u); }

@compute @workgroup_size(BINS)
fn count(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) bin: u32,
         @builtin(num_workgroups) groups: vec3u) {
  for (var i = id.x; i < arrayLength(&pixels); i += groups.x * BINS) {
    let pixel = pixels[i];
    for (var channel = 0u; channel < 4u; channel++) {
      atomicAdd(&local_bins[(pixel >> (8u * channel)) & 0xffu], 1u);
    }
  }
  workgroupBarrier();
  atomicAdd(&bins[bin], atomicLoad(&local_bins[bin]));
}
