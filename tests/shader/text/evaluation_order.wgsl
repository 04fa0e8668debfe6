// The writers of text move values into expressions. None may pass a write that it could notice.
@group(0) @binding(0) var<storage, read_write> out: array<i32, 64>;
var<private> count: i32;
fn next() -> i32 {
    count++;
    return count;
}
fn bump(p: ptr<function, i32>) -> i32 {
    *p += 10;
    return 1;
}

//! case operands go from left to right
//! run 1 -1 34 5 6
fn pair(a: i32, b: i32) -> i32 { return a * 10 + b; }
@compute @workgroup_size(1) fn main() {
    out[0] = count + next();
    out[1] = count - next();
    out[2] = pair(next(), next());
    out[count - 1] = next();
    out[4] = select(next(), 0, false);
}

//! case a load keeps the value from before a store
//! run 1 2 3 14 13
@compute @workgroup_size(1) fn main() {
    var x = out[9] + 1;
    let before = x;
    x = 2;
    out[0] = before;
    out[1] = x;
    x += bump(&x);
    out[2] = x;
    out[3] = bump(&x) + x;
    out[4] = x;
}

//! case a pointer keeps its index
//! run 0 7 0 8
@compute @workgroup_size(1) fn main() {
    var i = out[9] + 1;
    let p = &out[i];
    i = 3;
    *p = 3;
    *p += 4;
    out[i] = *p + 1;
}

//! case only && and || skip an operand
//! run 0 1 2 3 4 5
@compute @workgroup_size(1) fn main() {
    let yes = out[9] == 0;
    if (!yes && next() > 0) || (yes || next() > 0) {}
    out[0] = count;
    if yes | (next() > 0) {}
    out[1] = count;
    if !yes & (next() > 0) {}
    out[2] = count;
    _ = select(next(), 0, yes);
    out[3] = count;
    if yes && next() + next() * 0 > count - 2 { out[4] = count - 1; }
    out[5] = count;
}

//! case a condition is not carried past a store
//! run 1 0
@compute @workgroup_size(1) fn main() {
    var x = out[9] + 1;
    let old = x;
    let was_positive = out[8] == 0 && old > 0 && old < 5;
    x = -1;
    out[0] = i32(was_positive);
    out[1] = x + old;
}

//! case a value from before a loop survives the loop's stores
//! run 15 8
@compute @workgroup_size(1) fn main() {
    var x = out[9] + 5;
    let first = x;
    for (var i = out[8]; i < 3; i++) {
        out[0] += first;
        x++;
    }
    out[1] = x;
}
