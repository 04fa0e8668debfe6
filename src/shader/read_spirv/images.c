// Image instructions. Each gathers the arguments of a texture builtin in WGSL's order, and leaves
// it to the overload table to say whether the texture has that builtin.
#include "shader/read_spirv/reader.h"

const ImageAccess *find_image_access(uint32_t opcode) {
    static const ImageAccess accesses[] = {
        {SpvOpImageSampleImplicitLod},
        {SpvOpImageSampleExplicitLod},
        {SpvOpImageSampleDrefImplicitLod, .compares = true},
        {SpvOpImageSampleDrefExplicitLod, .compares = true},
        {SpvOpImageSampleProjImplicitLod, .projects = true},
        {SpvOpImageSampleProjExplicitLod, .projects = true},
        {SpvOpImageSampleProjDrefImplicitLod, .compares = true, .projects = true},
        {SpvOpImageSampleProjDrefExplicitLod, .compares = true, .projects = true},
        {SpvOpImageGather, .gathers = true},
        {SpvOpImageDrefGather, .gathers = true, .compares = true},
    };
    for (size_t i = 0; i < COUNT_OF(accesses); i++)
        if (accesses[i].opcode == opcode) return &accesses[i];
    return NULL;
}

typedef struct {
    Reader *r;
    const Texture *texture;
    Value slots[SLOT_COUNT];
    uint32_t options;  // the mask of image operands
} TextureCall;

static TextureCall begin_call(Reader *r) {
    const Entity *handle = entity_of_kind(r, operand(r, 0), ENTITY_HANDLE);
    if (!has_value(handle->value)) malformed(r, "%%%u is not an image", handle->id);
    TextureCall call = {r, &type_of_value(r, handle->value)->texture};
    call.slots[SLOT_TEXTURE] = handle->value;
    return call;
}

static Value finish_call(const TextureCall *call, Op op) {
    Value arguments[SLOT_COUNT];
    uint32_t count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (has_value(call->slots[slot])) arguments[count++] = call->slots[slot];
    return apply(call->r, op, arguments, count);
}

// Components `first` onwards, of which SPIR-V may give more than are used.
static Value components_of(Reader *r, Value value, uint32_t first, uint32_t count) {
    enum { IN_ORDER = 0xE4 };  // xyzw
    const Type *type = type_of_value(r, value);
    if (!is_scalar_or_vector(type) || first + count > type->count)
        malformed(r, "an operand has too few components");
    if (count == type->count) return value;
    return swizzle(r, value, IN_ORDER >> 2 * first & ((1u << 2 * count) - 1), count);
}

static void read_coordinates(TextureCall *call, bool projects) {
    Reader *r = call->r;
    Value given = value_operand(r, 1), *slots = call->slots;
    uint32_t count = coordinate_count(call->texture->dimension);
    slots[SLOT_COORDINATES] = components_of(r, given, 0, count);
    if (projects) {
        Value divisor = components_of(r, given, count, 1);
        slots[SLOT_COORDINATES] = APPLY(r, OP_DIVIDE, slots[SLOT_COORDINATES], divisor);
        if (has_value(slots[SLOT_DEPTH]))
            slots[SLOT_DEPTH] = APPLY(r, OP_DIVIDE, slots[SLOT_DEPTH], divisor);
    } else if (is_arrayed(call->texture->dimension)) {
        Value layer = components_of(r, given, count, 1);
        bool is_rounded = is_float(type_of_value(r, layer)->scalar);
        slots[SLOT_LAYER] = is_rounded ? convert(r, APPLY(r, OP_ROUND, layer), SCALAR_I32) : layer;
    }
}

static void read_options(TextureCall *call, uint32_t next) {
    enum {
        LEVELS = SpvImageOperandsBiasMask | SpvImageOperandsLodMask,
        OFFSETS = SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask,
        // These change nothing that WGSL does not already imply.
        HINTS = SpvImageOperandsMakeTexelAvailableMask | SpvImageOperandsMakeTexelVisibleMask |
                SpvImageOperandsNonPrivateTexelMask | SpvImageOperandsVolatileTexelMask |
                SpvImageOperandsSignExtendMask | SpvImageOperandsZeroExtendMask |
                SpvImageOperandsNontemporalMask,
        KNOWN = LEVELS | OFFSETS | HINTS | SpvImageOperandsGradMask | SpvImageOperandsSampleMask,
    };
    Reader *r = call->r;
    uint32_t options = call->options = next < r->now.count ? operand(r, next++) : 0;
    if (options & ~KNOWN) unsupported(r, "WGSL has nothing like ConstOffsets, Offsets or MinLod");
    if (options & LEVELS) call->slots[SLOT_LEVEL] = value_operand(r, next++);
    if (options & SpvImageOperandsGradMask) {
        call->slots[SLOT_DDX] = value_operand(r, next++);
        call->slots[SLOT_DDY] = value_operand(r, next++);
    }
    if (options & OFFSETS) call->slots[SLOT_OFFSET] = cast(r, value_operand(r, next++), SCALAR_I32);
    if (options & SpvImageOperandsSampleMask) call->slots[SLOT_LEVEL] = value_operand(r, next);
}

// Fills up with (0, 0, 0, 1), as Vulkan does for a format without some channels.
static Value whole_texel(Reader *r, Value value) {
    const Type *type = type_of_value(r, value);
    if (!is_scalar_or_vector(type)) malformed(r, "its texel is not a scalar or vector");
    Value parts[4] = {value};
    uint32_t count = 1;
    for (uint32_t i = type->count; i < 4; i++)
        parts[count++] = number_value(&r->b, type_scalar(type->scalar), i == 3);
    return count == 1 ? value : construct(r, type_vector(type->scalar, 4), parts, count);
}

static void define_texel(Reader *r, Value texel) {
    const Type *type = result_type(r);
    if (type->count > type_of_value(r, texel)->count) texel = whole_texel(r, texel);
    define(r, components_of(r, texel, 0, MIN(type->count, 4)));
}

// ---- Sampling

static Op comparing_op(TextureCall *call) {
    Reader *r = call->r;
    if (!has_value(call->slots[SLOT_LEVEL]) && !has_value(call->slots[SLOT_DDX]))
        return OP_TEXTURE_SAMPLE_COMPARE;
    // GLSL has no level for some shadow samplers, so shaders ask for level 0 by gradients of zero.
    for (int slot = SLOT_LEVEL; slot <= SLOT_DDY; slot++) {
        const Constant *constant = constant_of(r->module, call->slots[slot]);
        if (has_value(call->slots[slot]) && !(constant && constant->is_zero))
            unsupported(r, "WGSL compares depths only at level 0 or at the implicit level");
        call->slots[slot] = NO_VALUE;
    }
    return call->options & SpvImageOperandsBiasMask ? OP_TEXTURE_SAMPLE_COMPARE
                                                    : OP_TEXTURE_SAMPLE_COMPARE_LEVEL;
}

static Op sampling_op(TextureCall *call) {
    if (call->options & SpvImageOperandsBiasMask) return OP_TEXTURE_SAMPLE_BIAS;
    if (call->options & SpvImageOperandsGradMask) return OP_TEXTURE_SAMPLE_GRAD;
    if (!(call->options & SpvImageOperandsLodMask)) return OP_TEXTURE_SAMPLE;
    if (call->texture->kind == TEXTURE_DEPTH)
        call->slots[SLOT_LEVEL] =
            convert(call->r, APPLY(call->r, OP_ROUND, call->slots[SLOT_LEVEL]), SCALAR_I32);
    return OP_TEXTURE_SAMPLE_LEVEL;
}

static void read_sample(Reader *r, const ImageAccess *access) {
    TextureCall call = begin_call(r);
    call.slots[SLOT_SAMPLER] = entity_of(r, operand(r, 0))->sampler;
    if (!has_value(call.slots[SLOT_SAMPLER])) malformed(r, "its image has no sampler");
    if (access->compares)
        call.slots[SLOT_DEPTH] = value_operand(r, 2);
    else if (access->gathers && call.texture->kind != TEXTURE_DEPTH)
        call.slots[SLOT_COMPONENT] = value_operand(r, 2);
    read_coordinates(&call, access->projects);
    read_options(&call, access->compares || access->gathers ? 3 : 2);

    Op op = access->gathers    ? (access->compares ? OP_TEXTURE_GATHER_COMPARE : OP_TEXTURE_GATHER)
            : access->compares ? comparing_op(&call)
                               : sampling_op(&call);
    define_texel(r, finish_call(&call, op));
}

// ---- Texels and sizes

static TextureCall begin_texel_access(Reader *r, uint32_t options_at) {
    TextureCall call = begin_call(r);
    Value *slots = call.slots;
    read_coordinates(&call, false);
    read_options(&call, options_at);
    if (has_value(slots[SLOT_OFFSET])) {
        Value position = cast(r, slots[SLOT_COORDINATES], SCALAR_I32);
        slots[SLOT_COORDINATES] = APPLY(r, OP_ADD, position, slots[SLOT_OFFSET]);
        slots[SLOT_OFFSET] = NO_VALUE;
    }
    if (!has_value(slots[SLOT_LEVEL]) && call.texture->kind != TEXTURE_STORAGE)
        slots[SLOT_LEVEL] = u32_value(&r->b, 0);
    return call;
}

static void read_load(Reader *r) {
    TextureCall call = begin_texel_access(r, 2);
    define_texel(r, finish_call(&call, OP_TEXTURE_LOAD));
}

static void read_write(Reader *r) {
    TextureCall call = begin_texel_access(r, 3);
    Scalar channel = type_of_value(r, call.slots[SLOT_TEXTURE])->element->scalar;
    call.slots[SLOT_TEXEL] = whole_texel(r, cast(r, value_operand(r, 2), channel));
    finish_call(&call, OP_TEXTURE_STORE);
}

static void read_size(Reader *r) {
    TextureCall call = begin_call(r);
    if (r->now.opcode == SpvOpImageQuerySizeLod) call.slots[SLOT_LEVEL] = value_operand(r, 1);
    Value size = finish_call(&call, OP_TEXTURE_DIMENSIONS);
    if (is_arrayed(call.texture->dimension)) {
        Value layers = APPLY(r, OP_TEXTURE_NUM_LAYERS, call.slots[SLOT_TEXTURE]);
        size = construct(r, type_vector(SCALAR_U32, 3), (Value[]){size, layers}, 2);
    }
    define(r, size);
}

static void read_count(Reader *r, Op op) {
    TextureCall call = begin_call(r);
    define(r, finish_call(&call, op));
}

bool read_image_operation(Reader *r) {
    const ImageAccess *access = find_image_access(r->now.opcode);
    switch (r->now.opcode) {
    case SpvOpSampledImage: {
        Value sampler = entity_of_kind(r, operand(r, 1), ENTITY_HANDLE)->sampler;
        define_handle(r, begin_call(r).slots[SLOT_TEXTURE], sampler);
        break;
    }
    case SpvOpImage: define_handle(r, begin_call(r).slots[SLOT_TEXTURE], NO_VALUE); break;
    case SpvOpImageFetch:
    case SpvOpImageRead: read_load(r); break;
    case SpvOpImageWrite: read_write(r); break;
    case SpvOpImageQuerySize:
    case SpvOpImageQuerySizeLod: read_size(r); break;
    case SpvOpImageQueryLevels: read_count(r, OP_TEXTURE_NUM_LEVELS); break;
    case SpvOpImageQuerySamples: read_count(r, OP_TEXTURE_NUM_SAMPLES); break;
    default:
        if (!access) return false;
        read_sample(r, access);
    }
    return true;
}
