enable subgroups;
var<workgroup> partial: array<u32, 8>;
var<workgroup> lanes: array<u32, 32>;

//! case the device's subgroup size bounds both ids
//! options --subgroup-sizes 32,32
@compute @workgroup_size(256)
fn main(@builtin(subgroup_id) subgroup: u32, @builtin(subgroup_invocation_id) lane: u32) {
  partial[subgroup] = lanes[lane];  //! proven
}

//! case without it, they may be anything that WebGPU allows
@compute @workgroup_size(256)
fn main(@builtin(subgroup_id) subgroup: u32, @builtin(subgroup_invocation_id) lane: u32) {
  partial[subgroup] = lanes[lane];  //! checked
}

//! case a narrow workgroup need not fill its subgroups
//! options --subgroup-sizes 32,32
@compute @workgroup_size(16, 16)
fn main(@builtin(subgroup_id) subgroup: u32) { partial[subgroup] = 1; }  //! checked

//! case only SPIR-V promises full subgroups
//! options --subgroup-sizes 32,32
//! ir lacks min
//! msl has min(
@compute @workgroup_size(256)
fn main(@builtin(subgroup_id) subgroup: u32) { partial[subgroup] = 1; }
