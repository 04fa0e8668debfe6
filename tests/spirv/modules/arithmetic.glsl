// Operators and GLSL.std.450. `words` starts as zeros, which hides a value from every optimiser.
#version 450
layout(binding = 0) buffer Out { uint words[]; };

uint u(uint x) { return x + words[63]; }
int i(int x) { return x + int(words[63]); }
float f(float x) { return x + float(words[63]); }
void put(uint at, float x) { words[at] = floatBitsToUint(x); }

//! case integers take their sign from the opcode
//! run -3 2 -2 0 -2 0x7ffffffe 1 0 -5 31 30 0xfffffffa 0x12345ff8
void main() {
    words[0] = i(-7) / i(2);
    words[1] = i(-7) % i(3);
    words[2] = i(7) % i(-3);
    words[3] = i(-6) % i(3);
    words[4] = i(-4) >> u(1);
    words[5] = u(0xfffffffcu) >> i(1);
    words[6] = uint(i(-1) < i(1));
    words[7] = uint(uint(i(-1)) < u(1));
    words[8] = -u(5);
    words[9] = findMSB(u(0x80000000u));
    words[10] = findMSB(i(0x80000000));
    words[11] = bitfieldExtract(i(0xa0), i(4), i(4));
    words[12] = bitfieldInsert(u(0x12345678u), u(0xffu), i(4), i(8));
}

//! case carries and wide products
//! run 1 1 0xffffffff 1 0xfffffffe 1 0xffffffff 0xfffffffa 0x3fffffff 1
void main() {
    uint carry, high, low;
    words[0] = uaddCarry(u(0xffffffffu), u(2), carry);
    words[1] = carry;
    words[2] = usubBorrow(u(1), u(2), carry);
    words[3] = carry;
    umulExtended(u(0xffffffffu), u(0xffffffffu), high, low);
    words[4] = high;
    words[5] = low;
    ivec2 signed_high, signed_low;
    imulExtended(ivec2(i(-2), -2147483647), ivec2(3, i(-2147483647)), signed_high, signed_low);
    words[6] = signed_high.x;
    words[7] = signed_low.x;
    words[8] = signed_high.y;
    words[9] = signed_low.y;
}

//! case floats
//! run 0.5 -0.75 -2.0 0.75 3 -1.0 -3.0 2.0 1 0 1 0 0x3c00
void main() {
    put(0, mod(f(-5.5), f(2)));
    float whole;
    put(1, modf(f(-2.75), whole));
    put(2, whole);
    int exponent;
    put(3, frexp(f(6), exponent));
    words[4] = exponent;
    put(5, normalize(f(-3)));
    put(6, reflect(f(3), f(1)));
    put(7, roundEven(f(2.5)));
    float infinite = uintBitsToFloat(u(0xff800000u)), nan = uintBitsToFloat(u(0x7fc00000u));
    words[8] = uint(isinf(infinite));
    words[9] = uint(isinf(nan));
    words[10] = uint(isnan(nan));
    words[11] = uint(isnan(infinite));
    words[12] = packHalf2x16(vec2(f(1), 0));
}

//! case matrices
//! run ~-2.0 ~1.5 ~-24.0 ~-15.0 ~-0.5 ~0.25 ~-3.0 8.0 15.0
void main() {
    mat2 two = inverse(mat2(f(1), 2, 3, 4));
    put(0, two[0][0]);
    put(1, two[1][0]);
    mat3 three = inverse(mat3(f(1), 2, 3, 0, 1, 4, 5, 6, 0));
    put(2, three[0][0]);
    put(3, three[1][1]);
    mat4 four = inverse(mat4(f(2), 0, 0, 0, 0, 4, 0, 0, 0, 0, 1, 0, 1, 2, 3, 1));
    put(4, four[3][0]);
    put(5, four[1][1]);
    put(6, four[3][2]);
    mat3x2 outer = outerProduct(vec2(f(1), 2), vec3(3, 4, f(15)));
    put(7, outer[1][1]);
    put(8, transpose(outer)[0][2]);
}

//! case composites
//! run 9.0 2.0 8.0 7.0 5 1 4
struct Pair { uint a; uint b[6]; };
void main() {
    vec4 v = vec4(f(1), 2, 3, 4);
    v.zx = vec2(f(8), 9);
    v[i(3)] = 7;
    for (int n = 0; n < 4; n++) put(n, v[n]);
    Pair first = Pair(1u, uint[](0u, 1u, 2u, 3u, 4u, u(5))), second = first;
    second.b[5] = 4u;
    Pair chosen = u(1) == 1u ? first : second;
    words[4] = chosen.b[u(5)];
    words[5] = uint(first != second);
    words[6] = second.b[5];
}

//! case constants that WGSL would refuse to evaluate
//! run 0x7f800000 0xff800000 3
const vec2 extremes = vec2(1.0 / 0.0, -1.0 / 0.0);
void main() {
    put(0, 1.0 / 0.0);
    put(1, extremes[i(1)]);
    words[2] = 3u;
    if (u(0) == 1u) words[2] = u(1) / 0u + (u(1) << 40u);
}

//! case parameters are copied in and out
//! run 2 1 12
void exchange(inout uint a, inout uint b) { uint t = a; a = b; b = t; }
void fill(out uint values[3], uint x) { for (int n = 0; n < 3; n++) values[n] = x + n; }
uint total = 10u;
void main() {
    uint pair[2] = uint[](u(1), u(2)), three[3];
    exchange(pair[0], pair[1]);
    fill(three, total);
    words[0] = pair[0];
    words[1] = pair[1];
    words[2] = three[2];
}

//! case specialisation constants become overrides
//! options --set 7=5 --set WIDE=1
//! run 5 11 2.5 1 0 10 10 0
//! wgsl has @id(7) override COUNT
layout(constant_id = 7) const int COUNT = 3;
layout(constant_id = 8) const float SCALE = 2.5;
layout(constant_id = 9) const bool WIDE = false;
layout(constant_id = 10) const uint NONE = 0u;
layout(local_size_x_id = 11) in;
const int ODD = COUNT * 2 + 1;
const ivec2 BOTH = ivec2(COUNT, ODD);
shared uint tile[COUNT * 2];
void main() {
    words[0] = COUNT;
    words[1] = BOTH.y;
    put(2, SCALE);
    words[3] = WIDE ? 1u : 0u;
    words[4] = NONE > 0u ? u(9) / NONE : 0u;
    tile[9] = 10u;
    words[5] = tile[i(9)];
    words[6] = tile.length();
    words[7] = gl_WorkGroupSize.x - 1u;
}

//! case doubles
//! refused OpTypeFloat at word
void main() { words[0] = uint(double(words[1]) * 0.5lf); }
