// The values of function-scope variables, and of what pointers to them reach.
var<private> noise: u32;
@group(0) @binding(0) var<storage> setting: u32;

//! case a full assignment replaces the value
fn f() {
    var x = noise;
    x = setting;
    var v = vec2(noise);
    v.yx = vec2(1);
    if x > v.x { workgroupBarrier(); }
}

//! case a partial or compound assignment does not
fn f() {
    var a = array(noise);
    a[0] = 1;
    if a[0] > 0 { workgroupBarrier(); }  //! error uniform control flow
    var x = noise;
    x *= 0;
    if x > 0 { storageBarrier(); }  //! error uniform control flow
}

//! case a write in non-uniform control flow, or at a non-uniform index
fn f() {
    var x = 0;
    if noise > 0 { x = 1; }  //! note what is written to 'x' here
    if x > 0 { workgroupBarrier(); }  //! error uniform control flow
    var a = array(0, 0);
    a[noise] = 1;
    if a[0] > 0 { storageBarrier(); }  //! error uniform control flow
}

//! case a value counts only on paths that arrive
fn f() {
    var x = noise;
    if setting > 0 { x = 1; } else if setting > 1 { return; } else { x = 2; }
    loop { if setting > 2 { break; } x = noise; x = 3; }
    if x > 0 { workgroupBarrier(); }
}

//! case a value that an earlier break carried out
fn f() {
    var x = noise;
    loop { if setting > 0 { break; } x = 0; break; }
    if x > 0 { workgroupBarrier(); }  //! error uniform control flow
}

//! case a value that takes several iterations to arrive
fn f() {
    var a = 0u;
    var b = 0u;
    for (var i = 0; i < 4; i++) {
        if a > 0 { workgroupBarrier(); }  //! error uniform control flow
        a = b;
        b = noise;
    }
}

//! case continue skips a later assignment
fn f() {
    loop {
        var x = noise;
        if setting > 0 { continue; }
        x = 0;
        continuing {
            if x > 0 { workgroupBarrier(); }  //! error uniform control flow
            break if true;
        }
    }
}

//! case a write through a pointer made outside the loop
fn f() {
    var x = 0u;
    let p = &x;
    for (var i = 0; i < 2; i++) {
        if x > 0 { workgroupBarrier(); }  //! error uniform control flow
        *p = noise;
    }
}

//! case a pointer keeps the index that it was made with
fn f() {
    var a = array(0, 0);
    var i = 0u;
    let p = &a[i];
    i = noise;
    if *p > 0 { workgroupBarrier(); }
}
