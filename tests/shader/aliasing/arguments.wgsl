// Two pointer arguments with one root identifier.
alias Pointer = ptr<function, i32>;
fn add(a: Pointer, b: Pointer) -> i32 { return *a + *b; }
fn copy(to: Pointer, origin: Pointer) { *to = *origin; }
fn ignore(to: Pointer, unused: Pointer) { *to = 1; }

//! case reading twice, or not using one
fn f() {
    var x = 0;
    var y = 0;
    _ = add(&x, &x);
    ignore(&x, &x);
    copy(&x, &y);
    copy(&y, &x);
}

//! case writing through one
fn f() {
    var x = 0;
    copy(&x,  //! note the other argument is here
         &x);  //! error two point into 'x', and 'copy' writes through one
}

//! case different parts still share a root
fn f() {
    var a = array(1, 2);
    let whole = &a;
    let second = &whole[1];
    copy(&a[0], second);  //! error two point into 'a'
}

//! case accesses count through calls
fn relay(a: Pointer, b: Pointer) { copy(b, a); }
fn f(p: Pointer) { relay(p, p); }  //! error two point into 'p'

//! case an increment writes
fn bump(a: Pointer, b: Pointer) { (*a)++; _ = *b; }
fn f(p: Pointer) { bump(p, p); }  //! error aliased
