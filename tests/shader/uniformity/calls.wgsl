// What passes between a function and its callers.
var<private> noise: u32;
fn sync_if(condition: u32) { if condition > 0 { workgroupBarrier(); } }
fn first(a: u32, b: u32) -> u32 { return a; }
fn copy(to: ptr<function, u32>, value: u32) { *to = value; }

//! case a result depends only on the parameters that reach it
fn f() { sync_if(first(1, noise)); }

//! case the chain of reasons crosses functions
//! error 'workgroupBarrier' must only be called from uniform control flow
fn fetch() -> u32 { return noise; }  //! note 'noise' is writable private memory
fn relay(x: u32) { sync_if(x + 1); }  //! note so this argument of 'sync_if' must be uniform
fn f() {
    let x = fetch();  //! note the result of 'fetch' may be non-uniform
    relay(x);  //! note so this argument of 'relay' must be uniform
}

//! case a callee can clean a variable
fn f() {
    var x = noise;
    copy(&x, 1);
    sync_if(x);
}

//! case but not through a pointer to a part
//! error uniform control flow
fn f() {
    var a = array(noise, 0);
    copy(&a[1], 1);
    sync_if(a[0]);
}

//! case nor on the right of a short circuit
//! error uniform control flow
fn clean(p: ptr<function, u32>) -> bool { *p = 0; return true; }
fn f(skip: bool) {
    var x = noise;
    _ = skip || clean(&x);
    sync_if(x);
}

//! case a callee can spoil a variable
//! error uniform control flow
fn f() {
    var x = 0u;
    copy(&x, noise);  //! note what 'copy' writes through a pointer
    sync_if(x);
}

//! case a callee that only reads changes nothing
fn look(p: ptr<function, u32>) { for (var i = 0u; i < *p; i++) {} }
fn f() {
    var x = 0u;
    if noise > 0 { look(&x); }
    sync_if(x);
}

//! case each written pointer has its own sources
//! errors 1
fn sums(a: ptr<function, u32>, b: ptr<function, u32>, c: ptr<function, u32>) {
    *c += 1;
    *b += *c;
    *a += *b;
}
fn f() {
    var a = 0u;
    var b = noise;
    var c = 0u;
    sums(&a, &b, &c);
    if c > 0 { workgroupBarrier(); }
    if a > 0 { storageBarrier(); }  //! error 'storageBarrier'
}

//! case a pointer's contents may be required
//! error uniform control flow
fn sync_through(p: ptr<function, u32>) { sync_if(*p); }
fn f() {
    var x = noise;
    sync_through(&x);  //! note so this argument of 'sync_through'
}

//! case a pointer into read-only memory carries its index
//! error uniform control flow
@group(0) @binding(0) var<storage> table: array<u32>;
fn read_at(p: ptr<storage, u32>) -> u32 { return *p; }
fn f() { sync_if(read_at(&table[noise])); }
