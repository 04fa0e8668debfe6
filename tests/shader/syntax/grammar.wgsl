//! case precedence and associativity
const_assert 1 + 2 * 3 == 7 && 7 - 2 - 1 == 4 && 12 / 2 / 3 == 2 && -2 * -3 % 4 == 2;
const_assert (1 << 2) == 4 && (1 | 2 | 4) == 7 && !false && ~0 == -1;

//! case some operators never mix without parentheses
const a = 1 + 2 & 3;               //! error mixing '+' and '&'
const b = true && true || true;    //! error mixing '&&' and '||'
const c = 1 << 2 << 3;             //! error mixing '<<' and '<<'
const d = 1 == 2 == true;          //! error mixing '==' and '=='
const e = 1 << 2 + 3;              //! error mixing '<<' and '+'
const f = 1 & 2 == 2;              //! error mixing '&' and '=='
const g = 1 & 2 | 3;               //! error mixing '&' and '|'

//! case trailing commas and stray semicolons
enable f16,;
requires pointer_composite_access, buffer_view,;
diagnostic(off, derivative_uniformity,);
;
struct S { @align(8,) a: vec2<i32,>, };
fn f(a: i32,) { ;; switch a { case 1, 2,: {} case 3, default, {} } _ = max(a, a,); }

//! case directives come first
const a = 1;
enable f16;  //! error before all declarations

//! case unknown directives
enable subgroup;          //! error did you mean 'subgroups'?
requires buffer_views;    //! error did you mean 'buffer_view'?

//! case subgroup_size_control implies subgroups
enable subgroup_size_control;
@compute @workgroup_size(32) @subgroup_size(32) fn main() { _ = subgroupElect(); }

//! case filters may repeat only in directives, and only if they agree
diagnostic(off, derivative_uniformity);
diagnostic(off, derivative_uniformity);
diagnostic(info, derivative_uniformity);  //! error conflicting
@diagnostic(off, a.b) @diagnostic(off, a.b) fn f() {}  //! error conflicting
@diagnostic(off, a.b) fn g() @diagnostic(info, a.b) {}
//! errors 2

//! case an unknown rule is only a warning
diagnostic(off, derivative_uniformty);  //! warning did you mean 'derivative_uniformity'?
diagnostic(off, vendor.rule);

//! case a rule's name is no keyword or reserved word
diagnostic(off, diagnostic);     //! error is a keyword
diagnostic(off, vendor.filter);  //! error reserved word

//! case a filter ends with its statement
@fragment fn main(@location(0) x: f32) {
    @diagnostic(off, derivative_uniformity) if x > 0 { _ = dpdx(x); } else { _ = dpdy(x); }
    if x > 0 { _ = dpdx(x); }  //! error uniform
}
//! errors 1

//! case where filters and attributes cannot go
@diagnostic(off, a.b) const a = 1;       //! error applies only to functions
fn f() { @diagnostic(off, a.b) return; } //! error after the attribute
fn g() { @must_use {} }                  //! error cannot be applied to a statement
@diagnostic(loud, a.b) fn h() {}         //! error not a severity

//! case malformed attributes
@vertx fn a() {}                          //! error did you mean 'vertex'?
@fragment() fn b() {}                     //! error takes no arguments
@fragment @fragment fn c() {}             //! error given twice
@compute @workgroup_size(1, 1, 1, 1) fn d() {}  //! error too many arguments

//! case statements out of place
fn a() { loop { break if true; } }                      //! error only end a 'continuing'
fn b() { loop { continuing { break if true; _ = 1; } } }  //! error must come last
fn c() { loop { continuing {} break; } }                //! error must come last
fn d() { (c()); }                                       //! error expected an assignment
fn e() { if true return; }                              //! error expected '{'
fn f() { switch 1 {} }                                  //! error 'case' or 'default'
struct S {}                                             //! error at least one member
let x = 1;                                              //! error only for functions
//! errors 8
