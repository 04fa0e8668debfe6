// Where control flow diverges, and where it is uniform again.
var<private> varying_flag: bool;
@group(0) @binding(0) var<uniform> setting: u32;

//! case a uniform condition
fn f() { if setting > 0 { workgroupBarrier(); } }

//! case both arms of a non-uniform condition
fn f() {
    if varying_flag {  //! note control flow depends on this value
    } else if setting > 0 {
        workgroupBarrier();  //! error must only be called from uniform control flow
    }
}
//! note 'varying_flag' is writable private memory

//! case statements that only fall through reconverge
fn f() {
    if varying_flag {}
    switch u32(varying_flag) { case 1 { break; } default {} }
    while varying_flag { if varying_flag { continue; } }
    workgroupBarrier();
}

//! case an early return does not
fn f() {
    if varying_flag { return; }
    workgroupBarrier();  //! error uniform control flow
}

//! case a later arm of the chain does not spoil an earlier return
fn f() {
    if setting > 0 { return; } else if varying_flag {}
    workgroupBarrier();
}

//! case a return inside a loop or switch
fn f() {
    loop { if varying_flag { break; } if setting > 0 { return; } }
    workgroupBarrier();  //! error uniform control flow
}
fn g() {
    switch setting { case 0 { if varying_flag { return; } } default {} }
    storageBarrier();  //! error 'storageBarrier'
}

//! case a break affects the next iteration
fn f() {
    loop {
        workgroupBarrier();  //! error uniform control flow
        continuing { break if varying_flag; }
    }
}

//! case a loop that cannot repeat
fn f() { loop { workgroupBarrier(); if varying_flag { break; } break; } }

//! case unreachable code is not analysed
fn f() { return; if varying_flag { workgroupBarrier(); } }

//! case discard keeps the invocation running
fn f() -> f32 { if varying_flag { discard; } return dpdx(1.0); }

//! case the right side of a short circuit
fn synced() -> bool {
    workgroupBarrier();  //! error uniform control flow
    return true;
}
fn f() { _ = varying_flag && synced(); }  //! note so this call to 'synced' must be uniform

//! case the left side of a short circuit, and what follows it
fn synced() -> bool { workgroupBarrier(); return true; }
fn f() { _ = (synced() || varying_flag) != synced(); }
