// Scalars, vectors, matrices and atomics.
#pragma once

using size_t = __SIZE_TYPE__;
using ushort = unsigned short;
using uint = unsigned;
using ulong = unsigned long;

namespace detail {

template <bool, class T> struct only_if {};
template <class T> struct only_if<true, T> { using type = T; };
template <bool condition, class T = int> using when = typename only_if<condition, T>::type;
// Keeps a parameter out of template deduction.
template <class T> using given = when<true, T>;

constexpr float power_of_two(int exponent) {
    return __builtin_bit_cast(float, uint(exponent + 127) << 23);
}

constexpr ushort half_bits(float value) {
    uint bits = __builtin_bit_cast(uint, value), sign = bits >> 16 & 0x8000;
    int exponent = int(bits >> 23 & 255) - 127;
    if (exponent > 15) return sign | (value != value ? 0x7E00 : 0x7C00);
    if (exponent < -14) exponent = -14;
    // Adding 2^23 rounds to the nearest even integer.
    float scaled = (sign ? -value : value) * power_of_two(10 - exponent);
    return sign | (((exponent + 14) << 10) + int(scaled + 8388608.0f) - 8388608);
}

}  // namespace detail

struct half {
    ushort bits;
    half() = default;
    template <class T> explicit constexpr half(T value) : bits(detail::half_bits(float(value))) {}
    explicit constexpr operator float() const {
        int field = bits >> 10 & 31, fraction = bits & 1023;
        float magnitude = field == 31 ? (fraction ? __builtin_nanf("") : __builtin_inff())
                          : field     ? (fraction + 1024) * detail::power_of_two(field - 25)
                                      : fraction * detail::power_of_two(-24);
        return bits >> 15 ? -magnitude : magnitude;
    }
    explicit operator int() const { return int(float(*this)); }
    explicit operator uint() const { return uint(float(*this)); }
    explicit operator bool() const { return float(*this) != 0; }
    constexpr half operator-() const { return half(-float(*this)); }
};
constexpr half operator""h(long double value) { return half(value); }

#define ARITHMETIC(X) X(+) X(-) X(*) X(/)
#define BITWISE(X) X(%) X(&) X(|) X(^)
#define SHIFTS(X) X(<<) X(>>)
#define COMPARISONS(X) X(==) X(!=) X(<) X(<=) X(>) X(>=)

#define HALF_ARITHMETIC(op)                                                      \
    inline half operator op(half a, half b) { return half(float(a) op float(b)); } \
    inline half &operator op##=(half &a, half b) { return a = a op b; }
#define HALF_COMPARISON(op) \
    inline bool operator op(half a, half b) { return float(a) op float(b); }
ARITHMETIC(HALF_ARITHMETIC)
COMPARISONS(HALF_COMPARISON)

namespace metal {
template <class T, int N> struct vec;
}

namespace detail {

template <class T> struct shape {
    using scalar = T;
    static constexpr int count = 1;
    template <class U> using over = U;
};
template <class T, int N> struct shape<metal::vec<T, N>> {
    using scalar = T;
    static constexpr int count = N;
    template <class U> using over = metal::vec<U, N>;
};
template <class T> using scalar_of = typename shape<T>::scalar;
template <class T, class U> using over = typename shape<T>::template over<U>;

template <class T> T part(T value, int) { return value; }
template <class T, int N> T part(metal::vec<T, N> value, int i) { return value[i]; }

// Applies `f` to each component of scalars or vectors.
template <class R, class F, class... A> R each(F f, A... operands) {
    R result;
    for (int i = 0; i < shape<R>::count; i++)
        reinterpret_cast<scalar_of<R> *>(&result)[i] = scalar_of<R>(f(part(operands, i)...));
    return result;
}

template <class T, int N> struct components;
template <class T> struct components<T, 2> { T x, y; };
template <class T> struct components<T, 3> { T x, y, z; };
template <class T> struct components<T, 4> { T x, y, z, w; };

}  // namespace detail

#define SWIZZLE(name, N, ...)                                            \
    vec<T, N> get_##name() const { return vec<T, N>(__VA_ARGS__); } \
    __declspec(property(get = get_##name)) vec<T, N> name;
#define SWIZZLE4(a, b, c, d) SWIZZLE(a##b##c##d, 4, this->a, this->b, this->c, this->d)
#define SWIZZLE3(a, b, c)                          \
    SWIZZLE(a##b##c, 3, this->a, this->b, this->c) \
    SWIZZLE4(a, b, c, x) SWIZZLE4(a, b, c, y) SWIZZLE4(a, b, c, z) SWIZZLE4(a, b, c, w)
#define SWIZZLE2(a, b)                 \
    SWIZZLE(a##b, 2, this->a, this->b) \
    SWIZZLE3(a, b, x) SWIZZLE3(a, b, y) SWIZZLE3(a, b, z) SWIZZLE3(a, b, w)
#define SWIZZLES(a) SWIZZLE2(a, x) SWIZZLE2(a, y) SWIZZLE2(a, z) SWIZZLE2(a, w)

#define VECTOR_OPERATOR(op)                                                        \
    friend vec operator op(vec a, vec b) {                                         \
        return detail::each<vec>([](T left, T right) { return left op right; }, a, b); \
    }                                                                              \
    vec &operator op##=(vec b) { return *this = *this op b; }
#define VECTOR_SHIFT(op)                                                              \
    template <class U> vec operator op(U b) const {                                   \
        return detail::each<vec>([](T left, uint right) { return left op right; }, *this, b); \
    }                                                                                 \
    template <class U> vec &operator op##=(U b) { return *this = *this op b; }
#define VECTOR_COMPARISON(op)                                                               \
    friend vec<bool, N> operator op(vec a, vec b) {                                         \
        return detail::each<vec<bool, N>>([](T left, T right) { return left op right; }, a, b); \
    }

namespace metal {

template <class T, int N>
struct alignas(sizeof(T) * (N == 3 ? 4 : N)) vec : detail::components<T, N> {
    vec() = default;
    vec(T value) {
        for (int i = 0; i < N; i++) (*this)[i] = value;
    }
    template <class U> explicit vec(vec<U, N> other) {
        for (int i = 0; i < N; i++) (*this)[i] = T(other[i]);
    }
    template <class A, class B, class... C> vec(A a, B b, C... c) {
        static_assert(detail::shape<A>::count + (detail::shape<B>::count + ... + detail::shape<C>::count) == N, "");
        T *next = &this->x;
        append(next, a), append(next, b), (append(next, c), ...);
    }
    T &operator[](uint i) { return (&this->x)[i]; }
    const T &operator[](uint i) const { return (&this->x)[i]; }

    vec operator-() const { return detail::each<vec>([](T a) { return -a; }, *this); }
    vec operator~() const { return detail::each<vec>([](T a) { return ~a; }, *this); }
    vec operator!() const { return detail::each<vec>([](T a) { return !a; }, *this); }
    ARITHMETIC(VECTOR_OPERATOR)
    BITWISE(VECTOR_OPERATOR)
    SHIFTS(VECTOR_SHIFT)
    COMPARISONS(VECTOR_COMPARISON)
    SWIZZLES(x) SWIZZLES(y) SWIZZLES(z) SWIZZLES(w)

  private:
    template <class A> static void append(T *&next, A value) {
        for (int i = 0; i < detail::shape<A>::count; i++) *next++ = detail::part(value, i);
    }
};

template <class T> struct packed_vec3 {
    T x, y, z;
    packed_vec3() = default;
    packed_vec3(vec<T, 3> v) : x(v.x), y(v.y), z(v.z) {}
    operator vec<T, 3>() const { return {x, y, z}; }
    T &operator[](uint i) { return (&x)[i]; }
    const T &operator[](uint i) const { return (&x)[i]; }
};

template <class T, int C, int R> struct matrix {
    vec<T, R> columns[C];
    matrix() = default;
    explicit matrix(T diagonal) {
        for (int c = 0; c < C; c++)
            for (int r = 0; r < R; r++) columns[c][r] = c == r ? diagonal : T(0);
    }
    template <class U> explicit matrix(matrix<U, C, R> other) {
        for (int c = 0; c < C; c++) columns[c] = vec<T, R>(other[c]);
    }
    template <class... V, detail::when<sizeof...(V) == C> = 0> matrix(V... given) : columns{given...} {}
    vec<T, R> &operator[](uint i) { return columns[i]; }
    const vec<T, R> &operator[](uint i) const { return columns[i]; }

    template <class F> static matrix from(F column) {
        matrix result;
        for (int c = 0; c < C; c++) result[c] = column(c);
        return result;
    }
    friend matrix operator+(matrix a, matrix b) { return from([&](int c) { return a[c] + b[c]; }); }
    friend matrix operator-(matrix a, matrix b) { return from([&](int c) { return a[c] - b[c]; }); }
    friend matrix operator*(matrix a, T b) { return from([&](int c) { return a[c] * b; }); }
    friend matrix operator*(T a, matrix b) { return b * a; }
    friend vec<T, R> operator*(matrix a, vec<T, C> b) {
        vec<T, R> sum = a[0] * b[0];
        for (int c = 1; c < C; c++) sum += a[c] * b[c];
        return sum;
    }
    friend vec<T, C> operator*(vec<T, R> a, matrix b) { return transpose(b) * a; }
    template <int K> matrix<T, K, R> operator*(matrix<T, K, C> b) const {
        return matrix<T, K, R>::from([&](int k) { return *this * b[k]; });
    }
};

template <class T, int C, int R> matrix<T, R, C> transpose(matrix<T, C, R> m) {
    matrix<T, R, C> result;
    for (int c = 0; c < C; c++)
        for (int r = 0; r < R; r++) result[r][c] = m[c][r];
    return result;
}

#define MATRICES(T, C)                  \
    using T##C##x2 = matrix<T, C, 2>; \
    using T##C##x3 = matrix<T, C, 3>; \
    using T##C##x4 = matrix<T, C, 4>;
MATRICES(float, 2) MATRICES(float, 3) MATRICES(float, 4)
MATRICES(half, 2) MATRICES(half, 3) MATRICES(half, 4)

enum memory_order { memory_order_relaxed };
template <class T> struct atomic {
    T value;
    void operator=(const atomic &) = delete;
};
using atomic_int = atomic<int>;
using atomic_uint = atomic<uint>;

#define ATOMIC(result, name, builtin)                                                      \
    template <class T> result atomic_##name##_explicit(atomic<T> *at, T operand, memory_order) { \
        return builtin(&at->value, operand, __ATOMIC_RELAXED);                             \
    }
#define ATOMIC_FETCH(name) ATOMIC(T, fetch_##name, __atomic_fetch_##name)
ATOMIC(void, store, __atomic_store_n) ATOMIC(T, exchange, __atomic_exchange_n)
ATOMIC_FETCH(add) ATOMIC_FETCH(sub) ATOMIC_FETCH(min) ATOMIC_FETCH(max)
ATOMIC_FETCH(and) ATOMIC_FETCH(or) ATOMIC_FETCH(xor)

template <class T> T atomic_load_explicit(atomic<T> *at, memory_order) {
    return __atomic_load_n(&at->value, __ATOMIC_RELAXED);
}
template <class T>
bool atomic_compare_exchange_weak_explicit(atomic<T> *at, T *expected, T desired, memory_order,
                                           memory_order) {
    return __atomic_compare_exchange_n(&at->value, expected, desired, false, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED);
}

enum class mem_flags { mem_device, mem_threadgroup, mem_texture };
void threadgroup_barrier(mem_flags);

}  // namespace metal

#define VECTORS(T)                     \
    using T##2 = metal::vec<T, 2>; \
    using T##3 = metal::vec<T, 3>; \
    using T##4 = metal::vec<T, 4>; \
    using packed_##T##3 = metal::packed_vec3<T>;
VECTORS(bool) VECTORS(int) VECTORS(uint) VECTORS(float) VECTORS(half)

template <class T, class U> T as_type(U value) { return __builtin_bit_cast(T, value); }
