// Subgroup operations, on four invocations: the least that a subgroup holds.
enable subgroups;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

//! case reductions, scans and votes
//! run 10 6 24 -4 4 15 1 0
@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
    let n = lane + 1;
    let results = array(subgroupAdd(n), subgroupExclusiveAdd(n), subgroupInclusiveMul(n),
                        u32(subgroupMin(-i32(n))), u32(subgroupMax(f32(n))), subgroupBallot(true).x,
                        u32(subgroupAny(n == 2)), u32(subgroupAll(n == 2)));
    if lane == 3 { for (var i = 0; i < 8; i++) { out[i] = results[i]; } }
}

//! case moves between invocations
//! run 12 13 10 12 10 10 13 12
@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
    let n = lane + 10;
    let results = array(subgroupBroadcast(n, 2i), subgroupShuffle(n, i32(lane) + 2),
                        subgroupShuffleUp(n, 1), subgroupShuffleDown(n, 1), subgroupShuffleXor(n, 1),
                        quadSwapX(n), quadSwapY(n), quadSwapDiagonal(n));
    if lane == 1 { for (var i = 0; i < 8; i++) { out[i] = results[i]; } }
}

//! case a shuffle's id stays within the largest subgroup
//! spirv matches OpBitwiseAnd %uint %[0-9]+ %uint_127
@compute @workgroup_size(4)
fn main() { out[0] = subgroupShuffle(out[1], out[2]); }

//! case invocations meet again after returning by different ways
//! run 4 4 4 4
fn wander(lane: u32) {
    for (var i = 0u; i < 4; i++) {
        if i == lane { return; }
        out[8 + lane]++;
    }
}
@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
    wander(lane);
    out[lane] = subgroupAdd(1u);
}
