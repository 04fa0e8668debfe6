// Brackets as SPIR-V's constructs, and functions with their returns merged.
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

//! case break and continue from a switch in a loop
//! run 1021 5
@compute @workgroup_size(1)
fn main() {
    var i = out[63];
    loop {
        let step = 1u;
        switch i {
            case 0, 3: { out[0] += 10; }
            case 1: { continue; }
            case 2: { if out[0] > 0 { break; } out[0] += 100; }
            default: { out[0] += 1000; }
        }
        if i == 4 { out[0]++; }
        continuing {
            i += step;
            break if i == 5;
        }
    }
    out[1] = i;
}

//! case short circuits nest, and skip their effects
//! run 1 3
fn note(result: bool) -> bool {
    out[1]++;
    return result;
}
@compute @workgroup_size(1)
fn main() {
    out[0] = u32((note(false) && note(true)) || (note(true) && (note(true) || note(false))));
}

//! case every way out of a function is a return
//! run 4 9
fn find(wanted: u32) -> u32 {
    for (var i = 0u; ; i++) {
        if i * i >= wanted { return i; }
    }
}
fn choose(x: u32) -> u32 {
    if x > 0 { return 8; } else { switch x { default: { return 9; } } }
}
@compute @workgroup_size(1)
fn main() {
    out[0] = find(out[63] + 10);
    out[1] = choose(out[63]);
}

//! case a loop's exit test is a plain branch
//! options -O0 --bounds off
//! spirv lacks OpSelectionMerge
@compute @workgroup_size(1)
fn main() {
    for (var i = 0u; i < out[1]; i++) { out[0] += i; }
}

//! case returns are merged where a barrier can follow the call
//! spirv count 1 OpReturnValue
//! run 100 21 7 42
fn search(wanted: u32) -> u32 {
    if wanted == 0 { return 100; }
    for (var i = 0u; i < 5; i++) {
        for (var j = 0u; j < 3; j++) {
            switch wanted {
                case 2: { if j == 1 { break; } continue; }
                default: { if i == 2 * wanted - 2 * (wanted / 3) && j == wanted - wanted / 3 { return 10 * i + j; } }
            }
        }
    }
    return 7;
}
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
    let found = search(i);
    workgroupBarrier();
    out[i] = found;
}

//! case or can come before it in a loop, or follow its caller
//! options -O0
//! spirv count 3 OpReturnValue
fn inner(x: u32) -> u32 { if x == 1 { return 2; } return 3; }
fn outer(x: u32) -> u32 { return inner(x); }
fn repeated(x: u32) -> u32 { if x == 1 { return 2; } return 3; }
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
    out[i] = outer(i);
    for (var n = 0; n < 2; n++) {
        workgroupBarrier();
        out[i] += repeated(i);
    }
}

//! case other functions keep their returns
//! options -O0
//! spirv count 2 OpReturnValue
fn early(x: u32) -> u32 { if x == 1 { return 2; } return 3; }
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
    workgroupBarrier();
    out[i] = early(i);
}

//! case discard demotes
//! spirv has OpDemoteToHelperInvocation
//! spirv lacks OpKill
@fragment
fn main(@location(0) x: f32) -> @location(0) f32 {
    if x < 0 { discard; }
    return dpdxFine(x);
}
