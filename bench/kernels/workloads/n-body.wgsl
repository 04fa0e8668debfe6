// The gravitational acceleration of each body by all the others, a tile of them at a time.
const TILE = 256u;
const SOFTENING = 0.01;

@group(0) @binding(0) var<storage, read> bodies: array<vec4f>;  // position and mass
@group(0) @binding(1) var<storage, read_write> accelerations: array<vec3f>;
@group(0) @binding(2) var<uniform> count: u32;

var<workgroup> tile: array<vec4f, TILE>;

@compute @workgroup_size(TILE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
  let position = bodies[id.x].xyz;
  var acceleration = vec3f();
  for (var first = 0u; first < count; first += TILE) {
    tile[thread] = bodies[first + thread];
    workgroupBarrier();
    for (var i = 0u; i < TILE; i++) {
      let other = tile[i];
      let offset = other.xyz - position;
      let closeness = inverseSqrt(dot(offset, offset) + SOFTENING);
      acceleration += offset * (other.w * closeness * closeness * closeness);
    }
    workgroupBarrier();
  }
  accelerations[id.x] = acceleration;
}
