// C = A x B in f32, row-major. A workgroup computes a BM x BN tile of C from BK-deep slices of A
// and B, and each thread keeps 8 x 8 sums in registers. Dimensions must be multiples of the tile's.
const BM = 128u;
const BN = 128u;
const BK = 16u;
const SIDE = 16u;  // threads along each side of the tile
const THREADS = SIDE * SIDE;
const ROWS = BM / SIDE;  // for each thread
const VECTORS = BN / SIDE / 4u;

struct Dims { m: u32, k: u32, n: u32 }

@group(0) @binding(0) var<storage, read> a: array<vec4f>;
@group(0) @binding(1) var<storage, read> b: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> c: array<vec4f>;
@group(0) @binding(3) var<uniform> dims: Dims;

var<workgroup> a_tile: array<array<vec4f, BK / 4u>, BM>;
var<workgroup> b_tile: array<array<vec4f, BN / 4u>, BK>;

fn load_tiles(corner: vec2u, thread: u32, k: u32) {
  for (var i = 0u; i < BM * BK / 4u / THREADS; i++) {
    let row = (thread + i * THREADS) / (BK / 4u);
    let column = thread % (BK / 4u);
    a_tile[row][column] = a[((corner.y + row) * dims.k + k) / 4u + column];
  }
  for (var i = 0u; i < BK * BN / 4u / THREADS; i++) {
    let row = (thread + i * THREADS) / (BN / 4u);
    let column = thread % (BN / 4u);
    b_tile[row][column] = b[((k + row) * dims.n + corner.x) / 4u + column];
  }
}

@compute @workgroup_size(SIDE, SIDE)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u,
        @builtin(local_invocation_index) thread: u32) {
  let corner = group.xy * vec2(BN, BM);
  var sums: array<array<vec4f, VECTORS>, ROWS>;

  for (var k = 0u; k < dims.k; k += BK) {
    load_tiles(corner, thread, k);
    workgroupBarrier();
    for (var step = 0u; step < BK / 4u; step++) {
      var right: array<mat4x4f, VECTORS>;
      for (var j = 0u; j < VECTORS; j++) {
        for (var i = 0u; i < 4u; i++) { right[j][i] = b_tile[step * 4u + i][local.x + j * SIDE]; }
      }
      for (var row = 0u; row < ROWS; row++) {
        let left = a_tile[local.y + row * SIDE][step];
        for (var j = 0u; j < VECTORS; j++) {
          for (var i = 0u; i < 4u; i++) { sums[row][j] += left[i] * right[j][i]; }
        }
      }
    }
    workgroupBarrier();
  }

  for (var row = 0u; row < ROWS; row++) {
    for (var j = 0u; j < VECTORS; j++) {
      let first = ((corner.y + local.y + row * SIDE) * dims.n + corner.x) / 4u;
      c[first + local.x + j * SIDE] = sums[row][j];
    }
  }
}
