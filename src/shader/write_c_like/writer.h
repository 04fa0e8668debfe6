// One printer serves the three C-like languages. It writes the types, constants and functions. A
// Dialect spells the types, gives a pattern for each operation that is not plain C, and wraps the
// functions in the target's own resources and entry point.
//
// In a pattern:
//
//     $0 to $3    an operand                  #0   the same, in parentheses unless it is primary
//     $t $c ...   a texture operand, by the initial in TEXTURE_LETTERS
//     %i0 %u0 %f0 an operand converted to int, uint or float, where it is not that already
//     $*          all the operands            $C   the function that builtins.def names
//     $T $S       the result's type and its scalar
//     $I $U $F $B the result's shape over int, uint, float and bool
//     $A          the first operand's type
//     $R          the result's name, in an operation that is a statement
//     $N          a new name                  $P $O   the buffer and offset of a view in $0
//
// "; " separates statements. A pattern that starts with `{ ` is the body of a helper function, so
// it may repeat an operand.
#pragma once

#include "shader/passes/passes.h"
#include "shader/write_text/printer.h"

// Component, texture, sampler, coordinates, layer, depth, level, ddx, ddy, offset and texel.
#define TEXTURE_LETTERS "ktscldvxyoe"

typedef struct CWriter CWriter;

// Something with a slot in the target.
typedef struct {
    AlbaTargetBinding binding;
    const Type *type;       // as a global's
    Value global, sampler;  // the host values have no global
} Resource;

typedef struct {
    uint32_t index;    // below 4
    const char *name;  // as AlbaTargetBinding's `slot_class`
    uint32_t count;    // of slots; 0 when only the device knows
} SlotClass;

typedef struct {
    const char *name;
    const char *const *calls;     // by Op, from builtins.def
    const char *const *patterns;  // by Op, for those that need no thought
    // NULL leaves it to `patterns`, then to `calls`, and then to plain C.
    const char *(*pattern)(CWriter *w, const Inst *inst);
    uint32_t statement_flags;  // OpFlags of the operations that cannot be expressions

    bool (*is_reserved)(const char *name);
    // Any type but a struct.
    const char *(*type_name)(CWriter *w, const Type *type);
    SlotClass (*slot_class)(const Type *type);
    const char *float_suffix, *half_suffix;

    // The output is the preamble, the declarations, the globals, the functions and the entry point.
    void (*print_preamble)(CWriter *w);
    void (*print_globals)(CWriter *w);
    void (*print_entry)(CWriter *w);  // calls `place_resources`
} Dialect;

extern const Dialect msl_dialect, hlsl_dialect, glsl_dialect;

typedef struct {
    const char **members;
    const char *maker, *zero;  // helper functions
    uint32_t alignment;        // of a struct, in the target
    bool is_laid_out;          // must have WGSL's layout
    bool is_padded;            // has members that only fill gaps
} TypeInfo;

struct CWriter {
    Printer printer;  // first, so that a Printer is also its CWriter
    const Compilation *compilation;
    const Dialect *dialect;
    AlbaTarget target;
    const Function *entry, *prologue;
    Value discarded;
    StageValues inputs, outputs;  // the last input may be one that only the prologue needs

    Namer member_namer;
    TypeInfo *types;
    const char **constant_names;
    bool called_helper;  // since it was last cleared, so the text is no constant expression
    Map helpers;         // to a place in `helper_names`, counted from 1
    ARRAY(const char *) helper_names;
    ARRAY(const char *) extensions;  // GLSL
    bool needs_es_32;                // GLSL
    bool has_arrays;                 // MSL

    ARRAY(Resource) resources;
    Map sampled;  // GLSL: from a texture and a sampler to a resource, counted from 1
    ARRAY(AlbaHostValue) host_values;
    Map host_value_index;
    const char *host_name;
};

static inline CWriter *c_writer_of(Printer *p) { return (CWriter *)p; }
static inline bool is_msl(const CWriter *w) { return w->target == ALBA_TARGET_MSL; }
static inline bool is_hlsl(const CWriter *w) { return w->target == ALBA_TARGET_HLSL; }
static inline bool is_glsl(const CWriter *w) { return w->target == ALBA_TARGET_GLSL; }
static inline bool is_pointer_to(const Type *type, Space space) {
    return type->kind == TYPE_POINTER && type->space == space;
}

static inline const char *digit(uint32_t number) {
    static const char digits[][2] = {"0", "1", "2", "3", "4"};
    return digits[number];
}

// ---- write.c

// Reports "TARGET has no ...", at the current instruction, and lets the printing run on.
void target_lacks(CWriter *w, const char *what);
// A line for each global of `space`.
void print_variables(CWriter *w, Space space, const char *qualifier);
// Calls the prologue and the entry point, given an expression for each input.
void print_entry_call(CWriter *w, const char *const *sources);
// The rest of an entry point that returns its outputs as the struct `_out`.
void finish_entry(CWriter *w, const char *(*input_expression)(CWriter *, const Io *),
                  void (*print_output)(CWriter *, const StageValue *));
// The expression for one of the outputs, after the call.
const char *output_expression(CWriter *w, const StageValue *output);

// The name of an input or output in the struct that carries them.
const char *field_name(CWriter *w, const Io *io);
// `centroid`, `sample` or nothing, with a space behind it.
const char *sampling_qualifier(const Io *io);

// ---- types.c

// As in MSL and HLSL: int, uint3 or float4x4.
const char *suffixed_type_name(CWriter *w, const Type *type, const char *half);
void mark_laid_out(CWriter *w, const Type *type);
const char *c_type_name(Printer *p, const Type *type);
const char *c_member_name(CWriter *w, const Type *type, uint32_t index);
// Whether MSL must declare this vec3 member with its 3 components and no fourth.
bool is_packed_member(const Type *type, uint32_t index);
// A line for each member, with the padding before it.
void print_members(CWriter *w, const Type *type);
void print_construction(CWriter *w, const Inst *inst);
Precedence print_c_constant(CWriter *w, const Constant *constant, bool implied);
Precedence print_zero(CWriter *w, const Type *type);

// ---- patterns.c

extern const Language c_language;

// Joins the pieces up to a NULL, for a pattern that is put together.
const char *join_pieces(CWriter *w, ...);
#define JOIN(w, ...) join_pieces(w, __VA_ARGS__, (const char *)NULL)

static inline bool has_slot(const CWriter *w, const Inst *inst, TextureSlot slot) {
    return has_value(operand(&w->printer, inst, slot));
}
// `piece` if the texture call has this operand, otherwise nothing.
static inline const char *if_slot(const CWriter *w, const Inst *inst, TextureSlot slot,
                                  const char *piece) {
    return has_slot(w, inst, slot) ? piece : "";
}
static inline Texture texture_of(const CWriter *w, const Inst *inst) {
    return operand_type(&w->printer, inst, SLOT_TEXTURE)->texture;
}
// How many numbers give a texture's size, not counting layers.
static inline uint32_t texture_rank(Texture texture) {
    return texture.dimension == ALBA_DIMENSION_1D   ? 1
           : texture.dimension == ALBA_DIMENSION_3D ? 3
                                                    : 2;
}
static inline bool is_cube(Texture texture) {
    return texture.dimension == ALBA_DIMENSION_CUBE ||
           texture.dimension == ALBA_DIMENSION_CUBE_ARRAY;
}

// ---- resources.c

void collect_resources(CWriter *w);
// GLSL's name for the texture of a call, combined with its sampler.
const char *combined_name(CWriter *w, const Inst *inst);
// The expression that reads it. `value` is the global that it describes, or NO_VALUE.
const char *host_value(CWriter *w, AlbaHostValueKind kind, Value value);
// Once every host value is known: declares their struct and gives each resource its slot.
void place_resources(CWriter *w);
// The type of what a buffer holds.
const char *contents_name(CWriter *w, const Resource *buffer);
void report_resources(const CWriter *w);

// ---- Each dialect's operations

extern const char *const msl_patterns[OP_COUNT], *const hlsl_patterns[OP_COUNT],
                                                     *const glsl_patterns[OP_COUNT];
extern const char *const msl_calls[OP_COUNT], *const hlsl_calls[OP_COUNT],
                                                  *const glsl_calls[OP_COUNT];
const char *msl_pattern(CWriter *w, const Inst *inst);
const char *hlsl_pattern(CWriter *w, const Inst *inst);
const char *glsl_pattern(CWriter *w, const Inst *inst);
// Whether a buffer that holds just a vec3 is declared as a packed one.
bool is_packed_buffer(const Type *pointer);
// Adds an `#extension` line; the second only for OpenGL ES.
void require_in_glsl(CWriter *w, const char *name);
void require_in_es(CWriter *w, const char *name);

// ---- words.c

bool is_msl_reserved(const char *name);
bool is_hlsl_reserved(const char *name);
bool is_glsl_reserved(const char *name);
