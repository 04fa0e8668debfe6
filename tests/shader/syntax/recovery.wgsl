// Each mistake gives one message, and the next is still found.

//! case a missing semicolon is reported on its own line
fn f() {
    let a = 1  //! error @13 expected ';'
    let b = ;  //! error expected an expression, found ';'
}
//! errors 2

//! case mistakes in nested blocks
fn f() {
    if true { let = 1; } else { var 2; }  //! error expected a name, found '='
    for (int i = 0; i < 4; i++) { }       //! error expected an assignment
    switch 1 { case 1 1 {} default {} }   //! error expected '{'
    while ) { let a = 1; }                //! error expected an expression
    let c = true ? 1 : 2;                 //! error use 'select
}
const d = ;  //! error expected an expression
//! errors 7

//! case mistakes in declarations
struct S { a: i32; b: i32; }  //! error expected ',' or '}'
fn f(a i32) { return; }       //! error expected ':'
alias = i32;                  //! error expected an alias's name
//! errors 3

//! case unclosed braces give one message
//! error the source ends here
//! errors 1
fn f() { if true { loop {
