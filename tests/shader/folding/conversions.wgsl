// Conversions of constants, by value and by bits.
enable f16;

//! case floats saturate at an integer that their own type holds
const_assert i32(3.9f) == 3 && i32(-3.9f) == -3 && u32(-1f) == 0;
const_assert i32(1e20f) == 2147483520 && u32(1e20f) == 4294967040;
const_assert i32(1e20) == 2147483647 && u32(1e20) == 4294967295;
const_assert i32(-1e20f) == -2147483648 && u32(65504h) == 65504;

//! case integers keep their bits, and anything but zero is true
const_assert u32(-1i) == 4294967295 && i32(4294967295u) == -1;
const_assert !bool(-0f) && bool(0x1p-149f) && bool(4294967296) && f16(true) == 1;

//! case a value must lie in its new type's range
const a = u32(-1);  //! error value -1 cannot be represented as u32
const b: i32 = 2147483648;  //! error cannot be represented as i32
const c = f16(65505);  //! error value 65505 cannot be represented as f16
const d = f32(1e39);  //! error cannot be represented as f32
const e: array<vec2u, 2> = array(vec2(1, 2), vec2(3, -4));  //! error value -4

//! case a builtin's result struct converts member by member
fn f() {
    let parts = frexp(vec2(8.0, 0.75));
    let exponents: vec2i = parts.exp;
    let fractions: vec2f = parts.fract;
}

//! case bitcast
const_assert bitcast<u32>(1f) == 0x3f800000 && bitcast<f32>(0xc0000000u) == -2;
const_assert bitcast<i32>(vec2(1h, -2h)) == i32(0xc0003c00u);
const_assert all(bitcast<vec4h>(vec2(0x40003c00u, 0x44004200u)) == vec4h(1, 2, 3, 4));
const_assert all(bitcast<vec2u>(vec4h(1, 2, 3, 4)) == vec2(0x40003c00u, 0x44004200u));
const_assert bitcast<u32>(4294967295) == 4294967295 && bitcast<u32>(-1) == 4294967295;
const_assert bitcast<u32>(vec2(1.0, 1.0)) == 0x3c003c00;

//! case bitcast gives only finite floats
const a = bitcast<f32>(0x7f800000u);  //! error is not finite in f32
const b = bitcast<vec2h>(0x7e000000u);  //! error has no value
const c = bitcast<u32>(4294967296);  //! error cannot be represented as u32
const d = bitcast<i32>(4294967295);  //! error cannot be represented as i32
