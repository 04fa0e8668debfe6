// Constant evaluation of the builtins that work on bits.

//! case counting
const_assert all(countLeadingZeros(vec3(0, 1, -1)) == vec3(32, 31, 0));
const_assert all(countTrailingZeros(vec3(0u, 8u, 0x80000000u)) == vec3(32u, 3u, 31u));
const_assert countOneBits(-1) == 32 && countOneBits(0xf0u) == 4;
const_assert all(firstLeadingBit(vec4(0, -1, 5, -6)) == vec4(-1, -1, 2, 2));
const_assert all(firstLeadingBit(vec2(0u, 0xffffffffu)) == vec2(0xffffffffu, 31u));
const_assert firstTrailingBit(0u) == 0xffffffffu && firstTrailingBit(-8) == 3;
const_assert reverseBits(3u) == 0xc0000000u && reverseBits(1) == -2147483648;

//! case fields
const_assert extractBits(0xabcdu, 4, 8) == 0xbc && extractBits(0xabcd, 4, 8) == -0x44;
const_assert extractBits(-2, 0, 32) == -2 && extractBits(-1, 32, 0) == 0;
const_assert insertBits(0xffffu, 0x1a5u, 4, 8) == 0xfa5f;
const_assert insertBits(1, -2, 0, 32) == -2 && insertBits(1, -2, 32, 0) == 1;

//! case packing floats
const_assert pack4x8unorm(vec4(-1, 0.5, 1, 2)) == 0xffff8000;
const_assert pack4x8snorm(vec4(-2, -0.5, 0.5, 1)) == 0x7f40c181;
const_assert pack2x16unorm(vec2(0.5, 1)) == 0xffff8000;
const_assert pack2x16snorm(vec2(-1, 1)) == 0x7fff8001;
const_assert pack2x16float(vec2(1, -65504)) == 0xfbff3c00;

//! case unpacking floats
const_assert all(unpack4x8unorm(0x00ff3300) == vec4f(0, 0.2, 1, 0));
const_assert all(unpack4x8snorm(0x7f008180) == vec4f(-1, -1, 0, 1));
const_assert all(unpack2x16unorm(0xffff0000) == vec2f(0, 1));
const_assert all(unpack2x16snorm(0x7fff8000) == vec2f(-1, 1));
const_assert all(unpack2x16float(0x0001c000) == vec2f(-2, 0x1p-24));

//! case halves must be finite
const a = pack2x16float(vec2(0, 65505));  //! error cannot be represented as f16
const b = unpack2x16float(0x7c00);  //! error is not finite in f16

//! case bytes
const_assert pack4xI8(vec4(1, -1, 256, 130)) == 0x8200ff01;
const_assert pack4xU8(vec4(1, 2, 259, 4)) == 0x04030201;
const_assert pack4xI8Clamp(vec4(1, -200, 256, -1)) == 0xff7f8001;
const_assert pack4xU8Clamp(vec4(1, 200, 256, 0)) == 0x00ffc801;
const_assert all(unpack4xI8(0x8200ff01) == vec4(1, -1, 0, -126));
const_assert all(unpack4xU8(0x8200ff01) == vec4(1, 255, 0, 130));
const_assert dot4U8Packed(0xff020304, 0xff010101) == 65034;
const_assert dot4I8Packed(0xff020304, 0x7f010101) == -118;
