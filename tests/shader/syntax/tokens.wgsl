//! case block comments nest
/* a /* b */ const_assert false; */ const_assert 1 /**/+/*/ */ 1 == 2;

//! case an open comment is reported at its start
const a = 1; /* /* */  //! error @14 never closed

//! case identifiers may use any script
const Δέλτα = 1; const 朝焼け = 2; const a·b = 3; const 𐰓𐰏𐰇 = 4; const _1 = 5;
const_assert Δέλτα + 朝焼け + a·b + 𐰓𐰏𐰇 + _1 == 15;

//! case names that share eight bytes differ
const abcdefgh = 1; const abcdefghi = 2; const abcdefghj = 3; const abcdefg = 4;
const_assert abcdefgh == 1 && abcdefghi == 2 && abcdefghj == 3 && abcdefg == 4;

//! case an emoji is no identifier
const 😀 = 1;  //! error only in a comment

//! case there is no preprocessor
#define SIZE 4  //! error no preprocessor

//! case underscores
const __a = 1;  //! error two underscores
const _ = 1;    //! error expected a name, found '_'

//! case integer literals
const_assert 0x1f == 31 && 0X1Fu == 31u && 2147483647i > 0 && 4294967295u > 0;
const_assert 9223372036854775807 == 0x7fffffffffffffff;

//! case integer literals out of range
const a = 2147483648i;          //! error does not fit in 'i32'
const b = 0x100000000u;         //! error does not fit in 'u32'
const c = 9223372036854775808;  //! error does not fit
const d = -2147483648i;         //! error does not fit in 'i32'

//! case malformed numbers
const a = 012;   //! error leading zeros
const b = 1e;    //! error not a valid number
const c = 0x;    //! error not a valid number
const d = 1.0u;  //! error not a valid number
const e = 01f;   //! error leading zeros

//! case float literals
enable f16;
const_assert 1. == 1 && .5 == 0.5 && 01.5 == 1.5 && 1e3 == 1000 && 1f == 1 && 25e-2h == 0.25;
const_assert 0x1.8 == 1.5 && 0x.8p1f == 1 && 0x1.f == 1.9375 && 0x1p-149f > 0 && 0x1p-24h > 0;
const_assert 0.1f != 0.1 + 1e-8 && 1e-400 == 0;

//! case float literals out of range
enable f16;
const a = 1e39f;            //! error does not fit in 'f32'
const b = 65536h;           //! error does not fit in 'f16'
const c = 1e309;            //! error does not fit
const d = 0x1.000001p0f;    //! error exactly
const e = 0x1p-150f;        //! error exactly
const f = 0x1p-2000f;       //! error exactly
const g = 0x1.00000000000000001p0f;  //! error exactly

//! case f16 needs its extension
const a = 1h;        //! error enable f16;
alias B = vec2h;     //! error enable f16;
alias C = vec2<f16>; //! error enable f16;

//! case a token is split where only its half fits
const a = 3;
const_assert a--a == 6 && --a == 3;
const b: vec2<i32>=vec2(1);
alias C = array<vec2<i32>>;
var<private> d: array<vec2<i32>,2>=array<vec2<i32>,2>();

//! case template lists and comparisons
const a = 1; const b = 2;
const_assert a < b || b > a;
const_assert all(vec2(a < b, (b > a)));
alias A = array<i32, select(1, 2, a > b)>;
alias B = array<i32, 1 << 2>;
alias C = array<i32, (8 >> 1),>;
const c: B = C();

//! case two comparisons in one list read as a template
const a = 1; const b = 2;
const c = vec2(a < b, b > a);  //! error expected ')'
