// Constant evaluation of the numeric builtins.
enable f16;

//! case logic
const_assert all(vec3(true)) && !all(vec2(true, false)) && any(vec2(false, true)) && !any(false);
const_assert all(select(vec2(1, 2), vec2(3, 4), vec2(true, false)) == vec2(3, 2));
const_assert all(select(vec2(1, 2), vec2(3, 4), true) == vec2(3, 4));

//! case comparing
const_assert abs(-3) == 3 && abs(-2.5h) == 2.5 && abs(i32(-2147483648)) == -2147483648;
const_assert all(sign(vec3(-9, 0, 4)) == vec3(-1, 0, 1)) && sign(-0.25) == -1;
const_assert min(4294967295u, 1u) == 1 && max(-1, -2) == -1 && min(-1.5, 1) == -1.5;
const_assert all(clamp(vec3(-5, 2, 9), vec3(0), vec3(3)) == vec3(0, 2, 3));
const_assert all(saturate(vec3(-1, 0.5, 2)) == vec3(0, 0.5, 1));
const_assert step(1, 1) == 1 && step(1, 0.5) == 0;

//! case rounding
const_assert all(round(vec4(0.5, 1.5, 2.5, -2.5)) == vec4(0, 2, 2, -2));
const_assert floor(-1.5) == -2 && ceil(-1.5) == -1 && trunc(-1.5) == -1 && fract(-1.25) == 0.75;
const_assert modf(-1.25).whole == -1 && modf(vec2(1, -1.25f)).fract.y == -0.25;
const_assert quantizeToF16(2049f) == 2048 && quantizeToF16(2051f) == 2052;

//! case blending
const_assert fma(2, 3, 4) == 10 && mix(2, 10, 0.25) == 4;
const_assert all(mix(vec2(0, 4), vec2(8, 0), 0.5) == vec2(4, 2));
const_assert smoothstep(0, 4, 1) == 0.15625 && smoothstep(4, 0, 1) == 0.84375;

//! case powers
const_assert pow(2, 10) == 1024 && pow(0, 2) == 0 && sqrt(9) == 3 && inverseSqrt(4) == 0.5;
const_assert exp2(-1) == 0.5 && log2(8) == 3 && abs(log(exp(2)) - 2) < 1e-12;
const_assert frexp(12).fract == 0.75 && frexp(12).exp == 4 && frexp(vec2(0h)).exp.x == 0;
const_assert ldexp(0.75, 4) == 12 && ldexp(1, 1000i) == 0x1p1000 && ldexp(1, -4294967296) == 0;

//! case angles
const PI = 3.141592653589793;
const_assert abs(degrees(PI) - 180) < 1e-12 && abs(radians(90) - PI / 2) < 1e-12;
const_assert abs(atan2(1, -1) - 0.75 * PI) < 1e-12;
const_assert all(abs(vec3(sin(PI / 6), cos(PI / 3), tan(PI / 4) / 2) - 0.5) < vec3(1e-12));
const_assert all(abs(vec3(asin(0.5) * 6, acos(0.5) * 3, atan(1) * 4) - PI) < vec3(1e-12));
const_assert all(abs(vec3(sinh(log(2)), cosh(log(2)), tanh(log(2))) - vec3(0.75, 1.25, 0.6))
                 < vec3(1e-12));
const_assert all(abs(vec3(asinh(0.75), acosh(1.25), atanh(0.6)) - log(2)) < vec3(1e-12));

//! case outside a function's domain
const a = sqrt(-1);  //! error 'sqrt(-1.0)' has no value
const b = log(0f);  //! error is not finite in f32
const c = acos(vec2(0, 1.5));  //! error has no value
const d = pow(-2, 2);  //! error has no value
const e = pow(0, 0);  //! error has no value
const f = exp(12h);  //! error is not finite in f16
const g = quantizeToF16(70000f);  //! error cannot be represented as f16
const h = normalize(vec2(0f));  //! error divides by zero
const i = inverseSqrt(0);  //! error is not finite

//! case geometry
const_assert dot(vec3(1, 2, 3), vec3(4, -5, 6)) == 12;
const_assert dot(vec2(65536u), vec2(65536u, 1u)) == 65536;
const_assert all(cross(vec3(1, 2, 3), vec3(4, 5, 6)) == vec3(-3, 6, -3));
const_assert length(vec2(3, 4)) == 5 && distance(vec2(4, 5), vec2(1)) == 5;
const_assert length(-3e38f) == 3e38f;
const_assert all(normalize(vec2(0, -2)) == vec2(0, -1));
const_assert all(faceForward(vec2(1, 2), vec2(1, 0), vec2(-1, 0)) == vec2(1, 2));
const_assert all(faceForward(vec2(1, 2), vec2(1, 0), vec2(0, 1)) == vec2(-1, -2));
const_assert all(reflect(vec2(1, -1), vec2(0, 1)) == vec2(1, 1));
const_assert all(refract(vec2(1, 0), vec2(0, 1), 2) == vec2(0));
const_assert all(abs(refract(vec2(0.8, -0.6), vec2(0, 1), 0.75) - vec2(0.6, -0.8)) < vec2(1e-12));

//! case matrices
const_assert determinant(mat2x2(1, 2, 3, 4)) == -2;
const_assert determinant(mat3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18;
const_assert determinant(mat4x4(1, 0, 2, -1, 3, 0, 0, 5, 2, 1, 4, -3, 1, 0, 5, 0)) == 30;
const_assert all(transpose(mat2x3(1, 2, 3, 4, 5, 6))[2] == vec2(3, 6));

//! case an intermediate result may not overflow
const a = length(vec2(300h, 0h));  //! error is not finite in f16
const b = dot(vec2(3e38f), vec2(2f, -2f));  //! error is not finite in f32
const c = mix(3e38f, 3e38f, 3f);  //! error is not finite in f32
