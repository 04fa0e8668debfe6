@group(0) @binding(0) var<storage, read_write> out: array<i32>;

//! case what cannot be assigned
@group(0) @binding(1) var<uniform> u: i32;
var<workgroup> n: atomic<i32>;
fn f(p: ptr<function, i32>) {
    let a = 1;   //! note only what is declared with 'var'
    var x = 1.0;
    var v = vec2(1);
    a = 2;       //! error cannot assign to 'a'
    p = 2;       //! error cannot assign to 'p'
    u = 2;       //! error read-only 'uniform'
    n = 2;       //! error not constructible
    x++;         //! error need an i32 or u32
    x += vec2f();  //! error the result has type
    v.xx = v;    //! error repeats a component
    v.x /= 0;    //! error zero
}

//! case a forgotten access mode or '&' is named
@group(0) @binding(1) var<storage> input: array<i32>;
var<workgroup> n: atomic<i32>;
fn f() {
    input[0] = 1;            //! error declare it with 'read_write'
    _ = arrayLength(input);  //! error '&input' points to it
    atomicAdd(n, 1);         //! error pass '&n'
}

//! case swizzles can be assigned
@compute @workgroup_size(1) fn main() {
    var v = vec4(1, 2, 3, 4);
    let p = &v;
    v.yx = v.xy;
    p.wz += vec2(10, 20);
    v.wzy.xz.y *= 7;
    v.wx[out[63] + 1] += 100;
    v.zy[0]++;
    for (var i = 0; i < 4; i++) { out[i] = v[i]; }
}
//! run 102 7 24 14

//! case a compound assignment evaluates its target once
var<private> calls = 0;
fn place() -> i32 { calls++; return 0; }
@compute @workgroup_size(1) fn main() {
    out[place()] += 6;
    out[place()] <<= 2;
    out[place()]--;
    out[1] = calls;
}
//! run 23 3

//! case every kind of loop and branch
fn sort(n: i32) -> i32 {
    if n < 0 { return -1; } else if n == 0 { return 0; } else if n < 10 { return 1; }
    return 2;
}
@compute @workgroup_size(1) fn main() {
    for (var i = 0; i < 6; i++) {
        switch i {
            case 0, 2 { continue; }
            case 1, default { out[0] += i; if i == 3 { break; } out[0] += 100; }
        }
    }
    var sum = out[1];
    while sum < 5 { sum += 2; }
    out[1] = sum;
    loop {
        let step = 3;
        if out[2] == 3 { continue; }
        out[3]++;
        continuing { out[2] += step; break if out[2] > 8; }
    }
    out[4] = sort(out[1]) + 10 * sort(out[0]);
}
//! run 313 6 9 2 21

//! case jumps out of place
fn a() { break; }                                    //! error inside a loop or a switch
fn b() { switch 1 { default { continue; } } }        //! error inside a loop
fn c() { loop { break; continuing { break; } } }     //! error only 'break if'
fn d() { loop { break; continuing { continue; } } }  //! error cannot be used in 'continuing'
fn e() { loop { break; continuing { loop { return; } } } }  //! error must not return
fn f() { return 1; }                                 //! error no return type
fn g() -> i32 { return; }                            //! error must return a value
//! errors 7

//! case continue must not skip what continuing uses
fn f(b: bool) {
    loop {
        if b { continue; }  //! error skips 'step'
        let step = 1;
        continuing { out[0] += step; break if b; }
    }
}

//! case behaviours
fn a(b: bool) -> i32 { if b { return 1; } }                    //! error reach its end
fn b() -> i32 { while true { return 1; } }                     //! error reach its end
fn c() { loop { continue; break; } }                           //! error never ends
fn d() { for (;;) { switch 1 { default { break; } } } }        //! error never ends
fn e() -> i32 { discard; }                                     //! error reach its end
//! errors 5

//! case ends that cannot be reached need no return
fn a(n: i32) -> i32 { switch n { case 1 { return 1; } default { return 2; } } }
fn b(n: i32) -> i32 { loop { if n > 0 { return 3; } } }
fn c() -> i32 { loop { return 4; continuing { break if true; } } }
fn d() -> i32 { return 5; _ = 1; }
@compute @workgroup_size(1) fn main() { out[0] = a(out[63]) + b(1) + c() + d(); }
//! run 14

//! case switches
fn f(i: i32, x: f32) {
    switch i { case 1 {} }                       //! error no 'default'
    switch i { default {} case default {} }      //! error only one 'default'
    switch i { case 1, 2 {} case 1 + 1 {} default {} }  //! error 2 appears twice
    switch i { case 1u {} default {} }           //! error the switch is on 'i32'
    switch x { default {} }                      //! error must be an i32 or u32
    switch i { case i {} default {} }            //! error const-expression
    switch 1 { case 1u, -1 {} default {} }       //! error cannot be represented
    if i {}                                      //! error expected a value of type 'bool'
}
