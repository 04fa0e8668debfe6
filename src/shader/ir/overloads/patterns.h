// The language in which builtins.def and the operator table write their signatures.
//
// A signature is a list of patterns over one scalar variable, T, and a few size variables. Matching
// narrows the set of scalars that T could be and binds each size where it first appears.
#pragma once

#include "shader/ir/overloads.h"

// Sets of Scalar.
enum {
    BOOLS = 1 << SCALAR_BOOL,
    I32S = 1 << SCALAR_I32,
    U32S = 1 << SCALAR_U32,
    F32S = 1 << SCALAR_F32,
    F16S = 1 << SCALAR_F16,
    ABSTRACT_INTS = 1 << SCALAR_ABSTRACT_INT,
    ABSTRACT_FLOATS = 1 << SCALAR_ABSTRACT_FLOAT,

    ABSTRACTS = ABSTRACT_INTS | ABSTRACT_FLOATS,
    CONCRETE_INTEGERS = I32S | U32S,
    INTEGERS = CONCRETE_INTEGERS | ABSTRACT_INTS,
    FLOATS = F32S | F16S | ABSTRACT_FLOATS,
    NUMBERS = INTEGERS | FLOATS,
    SIGNED_NUMBERS = NUMBERS & ~U32S,
    CONCRETE_NUMBERS = NUMBERS & ~ABSTRACTS,
    SCALARS = NUMBERS | BOOLS,
};

// What a scalar converts to automatically, itself included.
static inline uint32_t conversions_of(Scalar scalar) {
    if (scalar == SCALAR_ABSTRACT_INT) return NUMBERS;
    return scalar == SCALAR_ABSTRACT_FLOAT ? FLOATS : 1u << scalar;
}

// WGSL, "Conversion Rank": the member of a set that costs least to convert to.
static inline Scalar best_scalar(uint32_t scalars) {
    if (scalars & ABSTRACT_INTS) return SCALAR_ABSTRACT_INT;
    if ((scalars & ABSTRACT_FLOATS) && !(scalars & CONCRETE_INTEGERS)) return SCALAR_ABSTRACT_FLOAT;
    return (Scalar)__builtin_ctz(scalars);
}

// A set of textures names kinds and shapes, and holds each texture that has one of both.
enum {
    SAMPLED = 1 << 0,
    DEPTH = 1 << 1,
    READABLE = 1 << 2,  // this and the next are storage textures
    WRITABLE = 1 << 3,
    EXTERNAL = 1 << 4,
    ANY_KIND = SAMPLED | DEPTH | READABLE | WRITABLE | EXTERNAL,

    MULTISAMPLED = 1 << 8,
    LINE_1D = MULTISAMPLED << ALBA_DIMENSION_1D,
    FLAT_2D = MULTISAMPLED << ALBA_DIMENSION_2D,
    ARRAY_2D = MULTISAMPLED << ALBA_DIMENSION_2D_ARRAY,
    CUBE = MULTISAMPLED << ALBA_DIMENSION_CUBE,
    CUBE_ARRAY = MULTISAMPLED << ALBA_DIMENSION_CUBE_ARRAY,
    SOLID_3D = MULTISAMPLED << ALBA_DIMENSION_3D,
    FACES = FLAT_2D | ARRAY_2D | CUBE | CUBE_ARRAY,
    GRIDS = LINE_1D | FLAT_2D | ARRAY_2D | SOLID_3D,
    MIPMAPPED = FACES | GRIDS,
    ANY_SHAPE = MIPMAPPED | MULTISAMPLED,
};

// The numbers 1 to 4 stand for themselves, and these follow. The texture binds the last three.
typedef enum { SIZE_N = 5, SIZE_C, SIZE_R, SIZE_K, AXES, EXTENTS, CHANNELS, SIZE_COUNT } Size;

typedef enum {
    VECTOR = 1 << 0,    // may not be a scalar
    CONSTANT = 1 << 1,  // must be a const-expression
    LIKE_T = 1 << 2,    // may stay abstract where T is
} PatternFlag;

// For a pattern's scalars: T itself, or i32 or u32 whatever T is.
enum { OF_T = 0, INDICES = CONCRETE_INTEGERS };

// clang-format off
// Scalars, vectors and matrices. Only matrices have columns. `slot` is for textures and subgroup
// matrices; any other builtin takes its operands in order.
//    pattern       name           scalars  columns rows      flags     slot
#define NUMERIC_PATTERNS(X) \
    X(T,            "",            OF_T,    0,      1,        0,        0) \
    X(NT,           "",            OF_T,    0,      SIZE_N,   0,        0) \
    X(VT,           "",            OF_T,    0,      SIZE_N,   VECTOR,   0) \
    X(VEC2_T,       "",            OF_T,    0,      2,        0,        0) \
    X(VEC3_T,       "",            OF_T,    0,      3,        0,        0) \
    X(VEC4_T,       "",            OF_T,    0,      4,        0,        0) \
    X(VEC_C,        "",            OF_T,    0,      SIZE_C,   VECTOR,   0) \
    X(VEC_R,        "",            OF_T,    0,      SIZE_R,   VECTOR,   0) \
    X(MAT_CR,       "",            OF_T,    SIZE_C, SIZE_R,   0,        0) \
    X(MAT_RC,       "",            OF_T,    SIZE_R, SIZE_C,   0,        0) \
    X(MAT_CC,       "",            OF_T,    SIZE_C, SIZE_C,   0,        0) \
    X(MAT_KR,       "",            OF_T,    SIZE_K, SIZE_R,   0,        0) \
    X(MAT_CK,       "",            OF_T,    SIZE_C, SIZE_K,   0,        0) \
    X(BOOL,         "",            BOOLS,   0,      1,        0,        0) \
    X(N_BOOL,       "",            BOOLS,   0,      SIZE_N,   0,        0) \
    X(U32,          "",            U32S,    0,      1,        0,        0) \
    X(N_U32,        "",            U32S,    0,      SIZE_N,   0,        0) \
    X(INTEGER,      "",            INDICES, 0,      1,        0,        0) \
    X(N_EXPONENT,   "",            I32S,    0,      SIZE_N,   LIKE_T,   0) \
    X(LANE,         "id",          INDICES, 0,      1,        CONSTANT, 0) \
    X(SIZE,         "",            U32S,    0,      EXTENTS,  0,        0) \
    X(CHANNEL,      "component",   INDICES, 0,      1,        CONSTANT, SLOT_COMPONENT) \
    X(COORDS,       "coords",      F32S,    0,      AXES,     0,        SLOT_COORDINATES) \
    X(POSITION,     "coords",      INDICES, 0,      AXES,     0,        SLOT_COORDINATES) \
    X(LAYER,        "array_index", INDICES, 0,      1,        0,        SLOT_LAYER) \
    X(REFERENCE,    "depth_ref",   F32S,    0,      1,        0,        SLOT_DEPTH) \
    X(LEVEL,        "level",       INDICES, 0,      1,        0,        SLOT_LEVEL) \
    X(FLOAT_LEVEL,  "level",       F32S,    0,      1,        0,        SLOT_LEVEL) \
    X(BIAS,         "bias",        F32S,    0,      1,        0,        SLOT_LEVEL) \
    X(SAMPLE,       "sample",      INDICES, 0,      1,        0,        SLOT_LEVEL) \
    X(DDX,          "ddx",         F32S,    0,      AXES,     0,        SLOT_DDX) \
    X(DDY,          "ddy",         F32S,    0,      AXES,     0,        SLOT_DDY) \
    X(OFFSET,       "offset",      I32S,    0,      AXES,     CONSTANT, SLOT_OFFSET) \
    X(TEXEL,        "value",       OF_T,    0,      CHANNELS, 0,        SLOT_TEXEL) \
    X(START,        "offset",      INDICES, 0,      1,        0,        MATRIX_OFFSET) \
    X(STRIDE,       "stride",      INDICES, 0,      1,        0,        MATRIX_STRIDE) \
    X(COLUMN_MAJOR, "col_major",   BOOLS,   0,      1,        CONSTANT, MATRIX_COLUMN_MAJOR)

// Everything else, each with a rule of its own in match.c.
//    pattern          spelling                                               slot
#define OTHER_PATTERNS(X) \
    X(VOID,            "",                                                    0) \
    X(SAME_SIZE,       "a numeric scalar or vector of the size of X",         0) \
    X(CAST,            "X",                                                   0) \
    X(FREXP_RESULT,    "{fract, exp}",                                        0) \
    X(MODF_RESULT,     "{fract, whole}",                                      0) \
    X(EXCHANGE_RESULT, "{old_value, exchanged}",                              0) \
    X(ATOMIC,          "ptr<storage or workgroup, atomic<T>, read_write>",    0) \
    X(WIDE_ATOMIC,     "ptr<storage, atomic<vec2<u32>>, read_write>",         0) \
    X(SHARED,          "ptr<workgroup, a constructible or atomic type E>",    0) \
    X(LOADED,          "E",                                                   0) \
    X(RUNTIME_ARRAY,   "ptr<S, array<E>>",                                    0) \
    X(BUFFER,          "ptr<S, buffer>",                                      0) \
    X(VIEW,            "ptr<S, X>",                                           0) \
    X(ARRAY_VIEW,      "ptr<S, X>",                                           0) \
    X(TEXTURE,         "texture",                                             SLOT_TEXTURE) \
    X(SAMPLER,         "sampler",                                             SLOT_SAMPLER) \
    X(COMPARER,        "sampler_comparison",                                  SLOT_SAMPLER) \
    X(SOURCE,          "ptr<storage or workgroup, array<E>>",                 MATRIX_ARRAY) \
    X(DESTINATION,     "ptr<storage or workgroup, array<E>, read_write>",     MATRIX_ARRAY) \
    X(LOADED_MATRIX,   "X",                                                   0) \
    X(STORED_MATRIX,   "subgroup_matrix",                                     MATRIX_VALUE) \
    X(MATRIX,          "subgroup_matrix<T>",                                  0) \
    X(LEFT,            "subgroup_matrix_left<E, K, M>",                       0) \
    X(RIGHT,           "subgroup_matrix_right<E, N, K>",                      0) \
    X(PRODUCT,         "subgroup_matrix_result<X, N, M>",                     0) \
    X(ACCUMULATOR,     "subgroup_matrix_result<R, N, M>",                     0)
// clang-format on

typedef enum {
    NO_PATTERN,
#define X(pattern, ...) pattern,
    NUMERIC_PATTERNS(X) OTHER_PATTERNS(X)
#undef X
        PATTERN_COUNT
} Pattern;

typedef struct {
    uint16_t scalars;
    uint8_t columns, rows;  // Size; `rows` is 0 for a pattern that is not numeric
    uint8_t flags;          // PatternFlag
    uint8_t slot;
} PatternInfo;

extern const PatternInfo pattern_info[PATTERN_COUNT];

typedef struct {
    uint16_t textures;
    // The result and then the parameters, with NO_PATTERN behind them.
    uint8_t patterns[MAX_BUILTIN_ARGUMENTS + 2];
} Signature;

typedef struct {
    const Signature *signatures;
    uint16_t count;
    uint16_t scalars;  // that T may be
} Overloads;

extern const Overloads overloads_of[OP_COUNT];

// One attempt to fit a call to a signature.
typedef struct {
    Module *module;
    const Call *call;
    uint32_t scalars;  // that T may still be
    uint8_t sizes[SIZE_COUNT];
    const Type *texture;
    uint32_t matched;                         // how many arguments have fitted
    uint8_t patterns[MAX_BUILTIN_ARGUMENTS];  // that they fitted
} Match;

Match match_begin(Module *module, const Call *call);
bool match_arguments(Match *match, const Signature *signature);

// Whether the signature is for this texture; if so it binds T and the texture's sizes.
bool match_texture(Match *match, const Signature *signature, const Type *texture);
bool texture_in_set(Texture texture, uint32_t set);
// False for a parameter that the matched texture has no use for.
bool parameter_applies(const Match *match, Pattern pattern);

static inline bool takes_template(Pattern result) {
    return result == CAST || result == VIEW || result == ARRAY_VIEW || result == LOADED_MATRIX ||
           result == PRODUCT;
}
