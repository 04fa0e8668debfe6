// Constant evaluation of operators.
enable f16;

//! case concrete integers wrap
const_assert 2147483647i + 1i == -2147483647i - 1i;
const_assert 0u - 1u == 4294967295u;
const_assert 65536u * 65537u == 65536u;
const_assert 4294967295u * 4294967295u == 1u;
const_assert -(-2147483647i - 1i) == -2147483647i - 1i;
const_assert ~0u == 4294967295u && ~5i == -6i && ~5 == -6;

//! case abstract integers have 64 bits and do not wrap
const_assert 4611686018427387904 + 4611686018427387903 == 9223372036854775807;
const a = 9223372036854775807 + 1;  //! error '9223372036854775807 + 1' overflows abstract-int
const b = -9223372036854775807 - 2;  //! error overflows
const c = 4294967296 * 2147483648;  //! error overflows
//! errors 3

//! case division truncates
const_assert -7 / 2 == -3 && -7 % 2 == -1 && 7 % -2 == 1;
const_assert 4294967295u / 2u == 2147483647u;
const_assert -5.5 % 2.0 == -1.5 && 5.5f % -2f == 1.5f;

//! case division by zero
const a = 1 / 0;  //! error integer division by zero
const b = vec2(1u) % vec2(1u, 0u);  //! error integer division by zero
const c = 1.0 / 0.0;  //! error divides by zero
const d = 1f % -0f;  //! error divides by zero

//! case the lowest integer over minus one
const a = (-2147483647i - 1i) / -1i;  //! error overflows i32
const b = (-2147483647i - 1i) % -1i;  //! error overflows i32
const c = (-9223372036854775807 - 1) / -1;  //! error overflows abstract-int

//! case shifts
const_assert (1 << 62u) == 4611686018427387904 && (-1 << 63u) == -9223372036854775807 - 1;
const_assert (0 << 100u) == 0 && (-8 >> 100u) == -1 && (8 >> 100u) == 0;
const_assert (1u << 31u) == 2147483648u && (-1i << 31u) == -2147483647i - 1i;
const_assert (-8i >> 1u) == -4i && (4294967295u >> 31u) == 1u;

//! case a left shift may lose no bits
const a = 1i << 31u;  //! error overflows i32
const b = 2u << 31u;  //! error overflows u32
const c = 1 << 63u;  //! error overflows abstract-int
const d = 1 << 64u;  //! error overflows abstract-int
const e = 0u >> 32u;  //! error shift count 32

//! case each step is rounded to its type
const_assert 16777216f + 1f + 1f == 16777216f;
const_assert 16777216.0 + 1.0 + 1.0 == 16777218.0;
const_assert 2048h + 1h + 1h == 2048h;
const_assert 2050h + 1h == 2052h;
const_assert 0x1p-149f / 2f == 0f;

//! case floats must stay finite
const a = 3e38f + 3e38f;  //! error is not finite in f32
const b = 256h * 256h;  //! error '256.0 * 256.0' is not finite in f16
const c = 1e308 * 10;  //! error is not finite in abstract-float

//! case zeros of either sign are equal but stay apart
const_assert 0f == -0f && !(-0f < 0f);
const_assert bitcast<u32>(-0f) == 0x80000000u && bitcast<u32>(0f) == 0u;

//! case scalars mix with vectors
const_assert all(10 - vec3(1, 2, 3) == vec3(9, 8, 7));
const_assert all(vec2(7u, 9u) % 4 == vec2(3u, 1u));
const_assert all((vec2(1, 5) <= vec2(1, 4)) == vec2(true, false));
const_assert all((vec2(true, false) | vec2(false)) == !vec2(false, true));

//! case matrix products
const m = mat2x3(1, 2, 3, 4, 5, 6);
const n = mat3x2(1, 0, 0, 1, 2, 3);
const_assert all(m * vec2(1, 10) == vec3(41, 52, 63));
const_assert all(vec3(1, 10, 100) * m == vec2(321, 654));
const_assert all((m * n)[2] == vec3(14, 19, 24)) && all((n * m)[1] == vec2(16, 23));
const_assert all((2 * m - m)[1] == m[1]) && all((m * 2 + m)[0] == vec3(3, 6, 9));
