//! case the high half decides, then the low
//! spirv has Int64Atomics
//! hlsl unsupported atomic<vec2u>
//! run 3 2 0 0
enable atomic_vec2u_min_max;
@group(0) @binding(0) var<storage, read_write> out: array<atomic<vec2u>>;
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) me: u32) {
  atomicStoreMax(&out[0], vec2(me, 2));
  atomicStoreMax(&out[0], vec2(100, 1));
  atomicStoreMin(&out[1], vec2(me, 2));
}

//! case it must be enabled
alias Wide = atomic<vec2u>;  //! error enable atomic_vec2u_min_max

//! case only in storage buffers
enable atomic_vec2u_min_max;
var<workgroup> wide: array<atomic<vec2u>, 2>;  //! error needs 'storage, read_write'

//! case no other atomic function takes it
enable atomic_vec2u_min_max;
@group(0) @binding(0) var<storage, read_write> wide: atomic<vec2u>;
fn f() { atomicAdd(&wide, 1u); }  //! error no matching overload
