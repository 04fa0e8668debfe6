// WGSL, "Overload Resolution". No two signatures of an operation fit the same shapes, so the first
// that fits is the only one, and ranking comes down to choosing T.
#include "shader/ir/overloads/patterns.h"

// ---- Scalars, vectors and matrices

static bool bind_size(Match *match, Size size, uint32_t value) {
    if (!match->sizes[size]) match->sizes[size] = (uint8_t)value;
    return match->sizes[size] == value;
}

static bool narrow(Match *match, uint32_t scalars) { return (match->scalars &= scalars) != 0; }

static bool fits_shape(Match *match, const PatternInfo *pattern, const Type *type) {
    if (pattern->columns)
        return type->kind == TYPE_MATRIX && bind_size(match, pattern->columns, type->count) &&
               bind_size(match, pattern->rows, type->element->count);
    if (type->kind == TYPE_SCALAR ? pattern->flags & VECTOR : type->kind != TYPE_VECTOR)
        return false;
    return bind_size(match, pattern->rows, type->count);
}

static bool fits_numeric(Match *match, const PatternInfo *pattern, const Type *type) {
    if (!fits_shape(match, pattern, type)) return false;
    uint32_t scalars = conversions_of(type->scalar);
    if (pattern->scalars == OF_T) return narrow(match, scalars);
    return scalars & pattern->scalars;
}

static const Type *numeric_type(const Match *match, const PatternInfo *pattern, Scalar scalar) {
    uint32_t rows = match->sizes[pattern->rows];
    return pattern->columns ? type_matrix(scalar, match->sizes[pattern->columns], rows)
                            : type_vector(scalar, rows);
}

// An abstract vector may become either 16 or 32 bits wide, and the template argument says which.
static bool fits_bitcast(Match *match, const Type *from, const Type *to) {
    if (!is_scalar_or_vector(from) || !is_scalar_or_vector(to)) return false;
    if (!(CONCRETE_NUMBERS >> to->scalar & 1)) return false;
    uint32_t scalars = to->size == 4 * from->count   ? CONCRETE_INTEGERS | F32S
                       : to->size == 2 * from->count ? F16S
                                                     : 0;
    if (from->scalar == SCALAR_ABSTRACT_INT && to == type_vector(SCALAR_U32, from->count))
        scalars = ABSTRACT_INTS;
    return narrow(match, scalars & conversions_of(from->scalar));
}

// ---- Textures

bool texture_in_set(Texture texture, uint32_t set) {
    static const uint8_t kinds[] = {
        [TEXTURE_SAMPLED] = SAMPLED, [TEXTURE_DEPTH] = DEPTH, [TEXTURE_EXTERNAL] = EXTERNAL};
    uint32_t kind = kinds[texture.kind];
    if (texture.kind == TEXTURE_STORAGE)
        kind = (texture.access & ALBA_ACCESS_READ ? READABLE : 0) |
               (texture.access & ALBA_ACCESS_WRITE ? WRITABLE : 0);
    uint32_t shape = MULTISAMPLED << (texture.multisampled ? 0 : texture.dimension);
    return (set & kind) && (set & shape);
}

bool match_texture(Match *match, const Signature *signature, const Type *texture) {
    if (texture->kind != TYPE_TEXTURE || !texture_in_set(texture->texture, signature->textures))
        return false;
    uint32_t shape = MULTISAMPLED << texture->texture.dimension;
    match->texture = texture;
    match->sizes[EXTENTS] = shape == LINE_1D ? 1 : shape == SOLID_3D ? 3 : 2;
    match->sizes[AXES] = shape & GRIDS ? match->sizes[EXTENTS] : 3;
    match->sizes[CHANNELS] = texture->texture.kind == TEXTURE_DEPTH ? 1 : 4;
    return narrow(match, 1u << texture->element->scalar);
}

bool parameter_applies(const Match *match, Pattern pattern) {
    if (pattern == LAYER) return is_arrayed(match->texture->texture.dimension);
    if (pattern == OFFSET)
        return texture_in_set(match->texture->texture, ANY_KIND | FLAT_2D | ARRAY_2D | SOLID_3D);
    return true;
}

// ---- Pointers

static bool points_to(const Type *type, TypeKind kind) {
    return type->kind == TYPE_POINTER && type->element->kind == kind;
}

static bool is_shared_memory(const Type *pointer, AlbaAccess access) {
    return (pointer->space == SPACE_STORAGE || pointer->space == SPACE_WORKGROUP) &&
           (pointer->access & access) == access;
}

static bool is_viewable(const Type *type) {
    return (type->flags & TYPE_HOST_SHAREABLE) && type->kind != TYPE_BUFFER &&
           !(type->flags & (TYPE_HAS_ATOMIC | TYPE_OVERRIDE_SIZED));
}

// ---- Subgroup matrices

static Scalar shader_scalar(const Type *matrix) {
    if (matrix->scalar == SCALAR_I8) return SCALAR_I32;
    return matrix->scalar == SCALAR_U8 ? SCALAR_U32 : matrix->scalar;
}

static bool is_subgroup_matrix(const Type *type, AlbaMatrixUse use) {
    return type->kind == TYPE_SUBGROUP_MATRIX && type->matrix.use == use;
}

// The form with `col_major: bool` counts components, so its array must be made of them.
static bool fits_memory(const Call *call, const Type *matrix) {
    const Type *array = call->arguments[0]->element, *element = array->element;
    if (matrix->kind != TYPE_SUBGROUP_MATRIX) return false;
    if (!call->has_majorness) return element == type_scalar(shader_scalar(matrix));
    return is_scalar_or_vector(element) && element->scalar != SCALAR_BOOL &&
           array->stride >= matrix->element->size;
}

// The product of the first two arguments, given its component type or its whole type; or NULL.
static const Type *product_type(const Match *match, const Type *wanted) {
    const Type *left = match->call->arguments[0], *right = match->call->arguments[1];
    bool is_whole = wanted->kind == TYPE_SUBGROUP_MATRIX;
    if (!is_whole && wanted->kind != TYPE_SCALAR) return NULL;
    if (wanted->scalar == SCALAR_BOOL || is_float(wanted->scalar) != is_float(left->scalar))
        return NULL;
    const Type *product = type_subgroup_matrix(match->module, ALBA_MATRIX_RESULT, wanted->scalar,
                                               right->count, left->matrix.rows);
    return !is_whole || product == wanted ? product : NULL;
}

// ---- Signatures

static bool fits_other(Match *match, const Signature *signature, Pattern pattern,
                       const Type *type) {
    const Call *call = match->call;
    switch (pattern) {
    case SAME_SIZE: return call->template_type && fits_bitcast(match, type, call->template_type);
    case ATOMIC:
        return points_to(type, TYPE_ATOMIC) && is_shared_memory(type, ALBA_ACCESS_READ_WRITE) &&
               !(type->element->flags & TYPE_HAS_WIDE_ATOMIC) &&
               narrow(match, 1u << type->element->scalar);
    case WIDE_ATOMIC:
        return points_to(type, TYPE_ATOMIC) && type->element->flags & TYPE_HAS_WIDE_ATOMIC;
    case SHARED:
        return type->kind == TYPE_POINTER && type->space == SPACE_WORKGROUP &&
               (points_to(type, TYPE_ATOMIC) || (type->element->flags & TYPE_CONSTRUCTIBLE));
    case RUNTIME_ARRAY:
        return points_to(type, TYPE_ARRAY) && (type->element->flags & TYPE_RUNTIME_SIZED);
    case BUFFER: return points_to(type, TYPE_BUFFER);
    case TEXTURE: return match_texture(match, signature, type);
    case SAMPLER: return type->kind == TYPE_SAMPLER;
    case COMPARER: return type->kind == TYPE_COMPARISON_SAMPLER;
    case SOURCE: return points_to(type, TYPE_ARRAY) && is_shared_memory(type, ALBA_ACCESS_READ);
    case DESTINATION:
        return points_to(type, TYPE_ARRAY) && is_shared_memory(type, ALBA_ACCESS_WRITE);
    case STORED_MATRIX: return fits_memory(call, type);
    case MATRIX:
        return type->kind == TYPE_SUBGROUP_MATRIX && narrow(match, 1u << shader_scalar(type));
    case LEFT: return is_subgroup_matrix(type, ALBA_MATRIX_LEFT);
    case RIGHT:
        return is_subgroup_matrix(type, ALBA_MATRIX_RIGHT) &&
               type->scalar == call->arguments[0]->scalar &&
               type->matrix.rows == call->arguments[0]->count;
    case ACCUMULATOR: return product_type(match, type) == type;
    default: return false;
    }
}

static uint32_t scalars_for(const Call *call) {
    return overloads_of[call->op].scalars & (call->all_constant ? SCALARS : ~ABSTRACTS);
}

Match match_begin(Module *module, const Call *call) {
    return (Match){module, call, scalars_for(call), .sizes = {0, 1, 2, 3, 4}};
}

bool match_arguments(Match *match, const Signature *signature) {
    const Call *call = match->call;
    for (const uint8_t *pattern = signature->patterns + 1; *pattern; pattern++) {
        if (match->texture && !parameter_applies(match, *pattern)) continue;
        if (match->matched == call->count) return *pattern == OFFSET;
        const Type *argument = call->arguments[match->matched];
        const PatternInfo *info = &pattern_info[*pattern];
        if (!argument || !(info->rows ? fits_numeric(match, info, argument)
                                      : fits_other(match, signature, *pattern, argument)))
            return false;
        match->patterns[match->matched++] = *pattern;
    }
    return match->matched == call->count;
}

static bool fits_template(const Match *match, Pattern result) {
    const Call *call = match->call;
    const Type *type = call->template_type;
    bool wants_majorness =
        op_accesses_matrix(call->op) && match->patterns[call->count - 2] != COLUMN_MAJOR;
    if (call->has_majorness != wants_majorness) return false;
    if (!type) return !takes_template(result);
    switch (result) {
    case CAST: return true;
    case VIEW: return is_viewable(type);
    case ARRAY_VIEW: return is_viewable(type) && (type->flags & TYPE_RUNTIME_SIZED);
    case LOADED_MATRIX: return fits_memory(call, type);
    case PRODUCT: return product_type(match, type) != NULL;
    case ACCUMULATOR: return type == call->arguments[2];
    default: return false;
    }
}

static const Type *parameter_type(const Match *match, Pattern pattern, const Type *argument,
                                  Scalar t) {
    const PatternInfo *info = &pattern_info[pattern];
    if (!(argument->flags & TYPE_ABSTRACT)) return argument;
    if (pattern == SAME_SIZE) return type_vector(t, argument->count);
    if (info->scalars == OF_T) return numeric_type(match, info, t);
    if ((info->flags & LIKE_T) && t == SCALAR_ABSTRACT_FLOAT) return argument;
    return numeric_type(match, info, best_scalar(info->scalars & conversions_of(argument->scalar)));
}

static const Type *result_type(const Match *match, Pattern pattern, Scalar t) {
    const PatternInfo *info = &pattern_info[pattern];
    if (info->rows)
        return numeric_type(match, info, info->scalars == OF_T ? t : best_scalar(info->scalars));

    Module *module = match->module;
    const Type *const *arguments = match->call->arguments, *wanted = match->call->template_type;
    switch (pattern) {
    case FREXP_RESULT:
        return type_result_struct(module, RESULT_FREXP, type_vector(t, arguments[0]->count));
    case MODF_RESULT:
        return type_result_struct(module, RESULT_MODF, type_vector(t, arguments[0]->count));
    case EXCHANGE_RESULT:
        return type_result_struct(module, RESULT_COMPARE_EXCHANGE, type_scalar(t));
    case LOADED:
        return points_to(arguments[0], TYPE_ATOMIC) ? arguments[0]->element->element
                                                    : arguments[0]->element;
    case VIEW:
    case ARRAY_VIEW: return type_pointer_like(module, arguments[0], wanted);
    case MATRIX: return arguments[0];
    case PRODUCT: return product_type(match, wanted);
    case ACCUMULATOR: return arguments[2];
    case CAST:
    case LOADED_MATRIX: return wanted;
    default: return NULL;
    }
}

static void assign_slots(const Match *match, Overload *overload) {
    const Call *call = match->call;
    for (uint32_t i = 0; i < call->count; i++)
        overload->slots[i] = pattern_info[match->patterns[i]].slot;
    if (match->texture) {
        overload->operand_count = SLOT_COUNT;
    } else if (!call->has_majorness) {
        const Type *matrix = overload->result ? overload->result : call->arguments[2];
        overload->operand_count--;
        overload->units_per_element =
            (uint8_t)(call->arguments[0]->element->stride / matrix->element->size);
    }
}

static void describe_result(const Call *call, const Type *result, Overload *overload) {
    overload->result = result;
    overload->must_use = result && !op_has(call->op, IS_ATOMIC);
    overload->must_be_constant = 0;
    overload->operand_count = (uint8_t)call->count;
    overload->units_per_element = 1;
}

static void describe_overload(const Match *match, Pattern result, Overload *overload) {
    const Call *call = match->call;
    Scalar t = best_scalar(match->scalars);
    describe_result(call, result_type(match, result, t), overload);
    for (uint32_t i = 0; i < call->count; i++) {
        Pattern pattern = match->patterns[i];
        overload->parameters[i] = parameter_type(match, pattern, call->arguments[i], t);
        overload->slots[i] = (uint8_t)i;
        if (pattern_info[pattern].flags & CONSTANT) overload->must_be_constant |= 1u << i;
    }
    if (match->texture || op_accesses_matrix(call->op)) assign_slots(match, overload);
}

// Most calls are like `a + b` or `min(a, b)` on a single type, which leaves nothing to work out.
static bool match_single_type(const Call *call, Overload *overload) {
    const Overloads *overloads = &overloads_of[call->op];
    const uint8_t *patterns = overloads->signatures->patterns;
    if (!call->count || call->template_type || call->has_majorness) return false;
    const Type *type = call->arguments[0];
    if (!type || !is_scalar_or_vector(type) || !(scalars_for(call) >> type->scalar & 1))
        return false;
    for (uint32_t i = 0; i < call->count; i++) {
        if (patterns[i + 1] != NT || call->arguments[i] != type) return false;
        overload->parameters[i] = type;
        overload->slots[i] = (uint8_t)i;
    }
    if (patterns[call->count + 1] || (patterns[0] != NT && patterns[0] != N_BOOL)) return false;
    describe_result(call, patterns[0] == NT ? type : type_vector(SCALAR_BOOL, type->count),
                    overload);
    return true;
}

static bool match_signatures(Module *module, const Call *call, Overload *overload) {
    const Overloads *overloads = &overloads_of[call->op];
    for (uint32_t i = 0; i < overloads->count; i++) {
        const Signature *signature = &overloads->signatures[i];
        Match match = match_begin(module, call);
        if (!match_arguments(&match, signature)) continue;
        if (!fits_template(&match, signature->patterns[0])) return false;
        describe_overload(&match, signature->patterns[0], overload);
        return true;
    }
    return false;
}

bool match_overload(Module *module, const Call *call, Overload *overload) {
    return match_single_type(call, overload) || match_signatures(module, call, overload);
}
