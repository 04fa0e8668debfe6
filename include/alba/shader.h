// Alba's shader compiler as a library. It needs no GPU and has no global state.
//
//     AlbaShader *shader = alba_read_wgsl(text, length, NULL);
//     AlbaOutput *output = alba_compile(shader, &(AlbaCompileOptions){.entry_point = "main"});
//     if (output->status == ALBA_OK) use(output->code, output->size);
//     alba_output_free(output);
//     alba_shader_free(shader);
//
// No function returns NULL: look at `status`. Results are read-only, so any number of threads may
// compile one shader at once. In every options struct, zero means the default. Strings are UTF-8.
#ifndef ALBA_SHADER_H
#define ALBA_SHADER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define ALBA_API __attribute__((visibility("default")))
#else
#define ALBA_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    ALBA_OK,
    ALBA_INVALID,      // the shader, or what the options ask of it, breaks a rule or a limit
    ALBA_UNSUPPORTED,  // the shader is valid, but the target cannot express it
    ALBA_OUT_OF_MEMORY,
} AlbaStatus;

// ---- Diagnostics

// A note belongs to the error, warning or info before it.
typedef enum { ALBA_ERROR, ALBA_WARNING, ALBA_INFO, ALBA_NOTE } AlbaSeverity;

typedef struct {
    uint32_t offset, length;  // in bytes
    uint32_t line, column;    // from 1, the column in bytes; 0 when there is no place to show
} AlbaSpan;

typedef struct {
    AlbaSeverity severity;
    const char *message;
    AlbaSpan span;
} AlbaDiagnostic;

// ---- Reflection

// What WGSL's `enable` directive names.
typedef enum {
    ALBA_EXTENSION_F16 = 1 << 0,
    ALBA_EXTENSION_CLIP_DISTANCES = 1 << 1,
    ALBA_EXTENSION_DUAL_SOURCE_BLENDING = 1 << 2,
    ALBA_EXTENSION_SUBGROUPS = 1 << 3,
    ALBA_EXTENSION_PRIMITIVE_INDEX = 1 << 4,
    ALBA_EXTENSION_SUBGROUP_SIZE_CONTROL = 1 << 5,
    ALBA_EXTENSION_SUBGROUP_MATRIX = 1 << 6,
    ALBA_EXTENSION_ATOMIC_VEC2U_MIN_MAX = 1 << 7,
    ALBA_EXTENSION_PRINT = 1 << 8,  // `requires chromium_print`, which is always available
} AlbaExtension;

typedef enum { ALBA_STAGE_VERTEX, ALBA_STAGE_FRAGMENT, ALBA_STAGE_COMPUTE } AlbaStage;

typedef enum {
    ALBA_SCALAR_NONE,
    ALBA_SCALAR_BOOL,
    ALBA_SCALAR_I32,
    ALBA_SCALAR_U32,
    ALBA_SCALAR_F32,
    ALBA_SCALAR_F16,
    ALBA_SCALAR_I8,  // this and the next only in subgroup matrices
    ALBA_SCALAR_U8,
} AlbaScalar;

typedef enum {
    ALBA_TYPE_SCALAR,
    ALBA_TYPE_ATOMIC,
    ALBA_TYPE_VECTOR,
    ALBA_TYPE_MATRIX,
    ALBA_TYPE_ARRAY,
    ALBA_TYPE_STRUCT,
    ALBA_TYPE_OPAQUE,  // a texture, a sampler, a `buffer` or a subgroup matrix
} AlbaTypeKind;

typedef struct AlbaType AlbaType;

typedef struct {
    const char *name;
    const AlbaType *type;
    uint32_t offset, size, alignment;
} AlbaMember;

struct AlbaType {
    AlbaTypeKind kind;
    const char *name;          // as WGSL spells it
    AlbaScalar scalar;         // of a scalar, atomic, vector or matrix
    uint32_t size, alignment;  // a runtime-sized array counts as one element
    // Components, columns, elements (0 when sized at run time) or members.
    uint32_t count;
    uint32_t stride;  // between components, columns or elements
    const AlbaType *element;
    const AlbaMember *members;
};

typedef enum {
    ALBA_BINDING_UNIFORM_BUFFER,
    ALBA_BINDING_STORAGE_BUFFER,
    ALBA_BINDING_SAMPLER,
    ALBA_BINDING_COMPARISON_SAMPLER,
    ALBA_BINDING_SAMPLED_TEXTURE,
    ALBA_BINDING_DEPTH_TEXTURE,
    ALBA_BINDING_STORAGE_TEXTURE,
    ALBA_BINDING_EXTERNAL_TEXTURE,  // compiled as one 2D texture of floats
} AlbaBindingKind;

typedef enum {
    ALBA_ACCESS_READ = 1,
    ALBA_ACCESS_WRITE = 2,
    ALBA_ACCESS_READ_WRITE = ALBA_ACCESS_READ | ALBA_ACCESS_WRITE,
} AlbaAccess;

typedef enum {
    ALBA_DIMENSION_NONE,
    ALBA_DIMENSION_1D,
    ALBA_DIMENSION_2D,
    ALBA_DIMENSION_2D_ARRAY,
    ALBA_DIMENSION_CUBE,
    ALBA_DIMENSION_CUBE_ARRAY,
    ALBA_DIMENSION_3D,
} AlbaDimension;

typedef struct {
    const char *name;
    uint32_t group, binding;
    AlbaBindingKind kind;
    AlbaAccess access;  // as declared
    // What the entry point's code can do to the contents: part of `access`, and 0 if it only names
    // the resource or asks for its size.
    AlbaAccess performed;
    const AlbaType *type;
    uint64_t min_size;  // of a buffer
    // The rest describes a texture.
    AlbaDimension dimension;
    AlbaScalar sample_type;
    bool multisampled;
    bool is_texture_argument, is_loaded;  // it is passed to any texture builtin; to `textureLoad`
    const char *texel_format;             // of a storage texture, such as "rgba8unorm"
    uint32_t array_size;                  // of a `binding_array`, or 0
} AlbaBinding;

// A texture and a sampler used in one call, as indices into the entry point's bindings.
typedef struct {
    uint32_t texture, sampler;
} AlbaSamplingPair;

typedef enum {
    ALBA_BUILTIN_NONE,
    ALBA_BUILTIN_VERTEX_INDEX,
    ALBA_BUILTIN_INSTANCE_INDEX,
    ALBA_BUILTIN_CLIP_DISTANCES,
    ALBA_BUILTIN_POSITION,
    ALBA_BUILTIN_FRONT_FACING,
    ALBA_BUILTIN_FRAG_DEPTH,
    ALBA_BUILTIN_PRIMITIVE_INDEX,
    ALBA_BUILTIN_SAMPLE_INDEX,
    ALBA_BUILTIN_SAMPLE_MASK,
    ALBA_BUILTIN_LOCAL_INVOCATION_ID,
    ALBA_BUILTIN_LOCAL_INVOCATION_INDEX,
    ALBA_BUILTIN_GLOBAL_INVOCATION_ID,
    ALBA_BUILTIN_GLOBAL_INVOCATION_INDEX,
    ALBA_BUILTIN_WORKGROUP_ID,
    ALBA_BUILTIN_WORKGROUP_INDEX,
    ALBA_BUILTIN_NUM_WORKGROUPS,
    ALBA_BUILTIN_SUBGROUP_INVOCATION_ID,
    ALBA_BUILTIN_SUBGROUP_SIZE,
    ALBA_BUILTIN_SUBGROUP_ID,
    ALBA_BUILTIN_NUM_SUBGROUPS,
    // Only SPIR-V has these: the `vertex_index` and `instance_index` that a draw counts from.
    ALBA_BUILTIN_BASE_VERTEX,
    ALBA_BUILTIN_BASE_INSTANCE,
} AlbaBuiltin;

typedef enum {
    ALBA_INTERPOLATION_PERSPECTIVE,
    ALBA_INTERPOLATION_LINEAR,
    ALBA_INTERPOLATION_FLAT,
} AlbaInterpolation;

typedef enum {
    ALBA_SAMPLING_CENTER,
    ALBA_SAMPLING_CENTROID,
    ALBA_SAMPLING_SAMPLE,
    ALBA_SAMPLING_FIRST,
    ALBA_SAMPLING_EITHER,
} AlbaSampling;

// An input or output of a stage, with structs flattened and defaults filled in.
typedef struct {
    const char *name;
    const AlbaType *type;
    AlbaBuiltin builtin;
    const char *builtin_name;  // NULL for a value at a location, which the rest describes
    uint32_t location;
    int32_t blend_source;  // -1 without `@blend_src`
    AlbaInterpolation interpolation;
    AlbaSampling sampling;
} AlbaStageValue;

typedef struct {
    const char *name;
    AlbaScalar type;
    int32_t id;  // -1 without `@id`
    bool has_default;
} AlbaOverride;

// Each list holds what the entry point statically uses. Bindings are sorted by group and binding.
typedef struct {
    const char *name;
    AlbaStage stage;
    const AlbaBinding *bindings;
    const AlbaSamplingPair *sampling_pairs;
    const AlbaStageValue *inputs, *outputs;
    const uint32_t *overrides;  // indices into the shader's overrides
    uint32_t binding_count, sampling_pair_count, input_count, output_count, override_count;
    const AlbaType *immediate_type;  // of its `var<immediate>`, or NULL
    // Of a compute shader, by the overrides' defaults. Zeros where those give no valid size.
    uint32_t workgroup_size[3];
    uint64_t workgroup_storage_size;
    bool uses_fine_derivatives;
} AlbaEntryPoint;

typedef struct {
    uint32_t extensions;  // AlbaExtension bits
    const AlbaEntryPoint *entry_points;
    const AlbaOverride *overrides;
    const AlbaType *const *structs;
    uint32_t entry_point_count, override_count, struct_count;
} AlbaReflection;

// ---- Reading

typedef struct {
    uint32_t group, binding, target_group, target_binding;
    // Chooses among the slots of a texture that is combined with samplers. Otherwise: its first.
    bool has_sampler;
    uint32_t sampler_group, sampler_binding;
} AlbaBindingMap;

typedef struct {
    uint32_t unavailable_extensions;     // AlbaExtension bits that a shader may not enable
    bool allow_non_uniform_derivatives;  // when SPIR-V is written as WGSL
    // As wgpu does, takes WGSL with derivatives in non-uniform control flow, and with integers
    // between stages that are not marked flat.
    bool wgpu_dialect;
} AlbaReadOptions;

typedef struct {
    AlbaStatus status;
    const AlbaDiagnostic *diagnostics;
    uint32_t diagnostic_count;
    const char *source;  // a copy of the WGSL; empty for SPIR-V
    size_t source_length;
    AlbaReflection reflection;  // empty unless the status is ALBA_OK
    // SPIR-V only. A combined image sampler is split: its texture keeps the binding, and its
    // sampler takes the next one that is free in the group. So does a sampler that shares an
    // image's.
    const AlbaBindingMap *moved_samplers;
    uint32_t moved_sampler_count;
    // SPIR-V only. A specialisation constant may size a buffer or an input, so a pipeline, and
    // alba_link, need the reflection from alba_specialise.
    bool needs_specialising;
} AlbaShader;

// Reads and fully validates a shader. `options` may be NULL.
ALBA_API AlbaShader *alba_read_wgsl(const char *text, size_t length,
                                    const AlbaReadOptions *options);
ALBA_API AlbaShader *alba_read_spirv(const uint32_t *words, size_t count,
                                     const AlbaReadOptions *options);

typedef struct {
    const char *key;  // the override's name, or its `@id` in decimal
    double value;
} AlbaOverrideValue;

// A new shader that has these values as its overrides' defaults, and reflection to match.
ALBA_API AlbaShader *alba_specialise(const AlbaShader *shader, const AlbaOverrideValue *values,
                                     uint32_t count);

ALBA_API void alba_shader_free(AlbaShader *shader);

// The names that WGSL's `requires` directive accepts, by index; NULL past the last.
ALBA_API const char *alba_language_feature(uint32_t index);

// Writes `file:line:column: error: message`, the source line and a caret, as snprintf would: the
// result is the full length, even where that did not fit. `colour` adds ANSI escapes.
ALBA_API size_t alba_format_diagnostic(const AlbaShader *shader, const AlbaDiagnostic *diagnostic,
                                       const char *file, bool colour, char *buffer, size_t size);

// ---- Targets

typedef enum {
    ALBA_TARGET_SPIRV,  // for Vulkan 1.3
    ALBA_TARGET_NONE,   // only apply overrides, for the errors and sizes that depend on them
    ALBA_TARGET_IR,     // Alba's IR after the optimiser and bounds checks, for people to read
    ALBA_TARGET_WGSL,
    ALBA_TARGET_MSL,
    ALBA_TARGET_HLSL,
    ALBA_TARGET_GLSL,
} AlbaTarget;

// `print` and `bounds` make the shader write to a log: see alba_read_log.
typedef struct {
    bool print;   // otherwise `print` does nothing
    bool bounds;  // report each access that is out of bounds, and keep it safe whatever else is set
    uint32_t group, binding;  // of the log, a storage buffer
    bool source;       // put the WGSL text and its lines in SPIR-V, for debuggers and profilers
    const char *file;  // the name to give that text
} AlbaDebugOptions;

// ---- Linking: what the stages of a pipeline agree on, with each other and with the host

// What the shader does in place of the API. Each target adds what its language lacks, and drops
// what can make no difference there: AlbaInterface.emulate has the result.
typedef enum {
    // `arrayLength` and the bounds of runtime-sized arrays come from ALBA_HOST_BUFFER_SIZE.
    ALBA_EMULATE_BUFFER_SIZES = 1 << 0,
    ALBA_EMULATE_TEXTURE_COUNTS = 1 << 1,  // of levels and samples
    // The index counts from the host value, though the draw still passes its own. HLSL's native
    // indices include neither. SPIR-V's and MSL's include both, so their base is taken off, which
    // needs Vulkan's `shaderDrawParameters`. GLSL's include only the first vertex, and keep it.
    ALBA_EMULATE_FIRST_VERTEX = 1 << 2,
    ALBA_EMULATE_FIRST_INSTANCE = 1 << 3,
    ALBA_EMULATE_WORKGROUP_COUNTS = 1 << 4,
    // A storage buffer with a dynamic offset is bound from its static offset, far enough for any
    // dynamic one. That offset, a multiple of 16, and the binding's size are host values.
    ALBA_EMULATE_DYNAMIC_OFFSETS = 1 << 5,
    // The vertex stage has no attributes, and reads each vertex buffer as a storage buffer of whole
    // words. An attribute that does not lie within the size is decoded from zeros.
    ALBA_EMULATE_VERTEX_PULLING = 1 << 6,
    ALBA_EMULATE_DEPTH_CLAMP = 1 << 7,  // of `frag_depth`, to the viewport's range
    ALBA_EMULATE_POINT_SIZE = 1 << 8,   // the vertex stage writes a size of 1
    ALBA_EMULATE_SAMPLE_MASK = 1 << 9,  // AlbaLinkOptions.sample_mask is ANDed into the output
    ALBA_EMULATE_COMBINED_SAMPLERS = 1 << 10,  // a slot for each pair of a texture and a sampler
    ALBA_EMULATE_FLIP_Y = 1 << 11,             // the position's y is negated
    ALBA_EMULATE_SIGNED_DEPTH = 1 << 12,       // its z is moved from 0..w to -w..w
    ALBA_EMULATE_BGRA_VERTICES = 1 << 13,      // the API fetches `unorm8x4-bgra` as `unorm8x4`
} AlbaEmulation;

// Resources that have no binding in WGSL are mapped and reported as bindings of this group: two
// uniform buffers, and then vertex buffer `i`, when it is pulled, at ALBA_EXTRA_VERTEX_BUFFERS + i.
// In SPIR-V they keep these numbers, in the set `extra_set`, where combined image samplers follow
// them. The immediates are push constants there, and have no slot.
enum { ALBA_EXTRA_GROUP = INT32_MAX };
enum { ALBA_EXTRA_IMMEDIATES, ALBA_EXTRA_HOST_VALUES, ALBA_EXTRA_VERTEX_BUFFERS };

typedef struct {
    uint32_t group, binding;
    AlbaBindingKind kind;
    AlbaAccess access;    // of a storage buffer or storage texture
    uint32_t visibility;  // the bits `1 << AlbaStage`, which are WGPUShaderStage's
    bool has_dynamic_offset, multisampled;
} AlbaLayoutEntry;

typedef struct {
    const AlbaLayoutEntry *entries;  // in any order
    uint32_t entry_count, immediate_size;
} AlbaLayout;

typedef struct {
    uint32_t stride;
    bool per_instance;
} AlbaVertexBuffer;

typedef struct {
    uint32_t location, buffer, offset;
    uint32_t format;  // a WGPUVertexFormat
} AlbaVertexAttribute;

typedef struct {
    const AlbaShader *shader;  // NULL where the pipeline lacks this stage
    const char *entry_point;   // may be NULL when the shader has just one for the stage
} AlbaLinkStage;

typedef struct {
    AlbaTarget target;
    bool glsl_desktop;
    // A compute stage; or a vertex stage, a fragment stage or both; or none, to place a layout.
    AlbaLinkStage vertex, fragment, compute;
    // With a layout, the slots of its entries, the immediates and the host values, and the offsets
    // of its entries' host values, are the same whatever the stages. Only the slots of textures
    // that are combined with samplers are not. Without one, the stages' own bindings are placed.
    const AlbaLayout *layout;
    const AlbaVertexBuffer *vertex_buffers;
    const AlbaVertexAttribute *vertex_attributes;
    const AlbaBindingMap *binding_map;  // bindings that it does not list get the target's default
    uint32_t vertex_buffer_count, vertex_attribute_count, binding_map_count;

    uint32_t emulate;  // AlbaEmulation bits
    uint32_t sample_mask;
    uint32_t extra_set;      // SPIR-V: the descriptor set that ALBA_EXTRA_GROUP becomes
    AlbaDebugOptions debug;  // as the stages will be compiled, so that the log gets a slot
} AlbaLinkOptions;

// Where a resource is in the target. `target_group` is SPIR-V's set and HLSL's register space.
typedef struct {
    uint32_t group, binding, target_group, target_binding;
    // In the code, where GLSL adds "vertex" or "fragment" to it in those stages. Empty for an entry
    // of the layout that no stage uses.
    const char *name;
    // Slots of different classes are counted apart. MSL has "buffer", "texture" and "sampler", HLSL
    // "b", "t", "u" and "s", GLSL "uniform", "buffer", "texture" and "image", and SPIR-V "binding".
    const char *slot_class;
    // A texture combined with a sampler. GLSL has no samplers on their own, and has a texture on
    // its own only where no sampler but a comparison one is used with it.
    bool has_sampler;
    uint32_t sampler_group, sampler_binding;
    AlbaBindingKind kind;
    AlbaAccess access;
    // The bits `1 << AlbaStage`. MSL counts slots for each stage, so two resources that are never
    // visible together can have the same.
    uint32_t visibility;
    uint32_t stages;  // those that statically use it
} AlbaTargetBinding;

// The first 16 bytes of the host values have fixed places, given here, so that a kernel can fill
// them in for an indirect command. The layout's values follow, and then the vertex buffers'.
typedef enum {
    ALBA_HOST_BUFFER_SIZE,  // of a binding, in bytes
    ALBA_HOST_TEXTURE_LEVELS,
    ALBA_HOST_TEXTURE_SAMPLES,
    ALBA_HOST_FIRST_VERTEX,    // at 0; the base vertex, in an indexed draw
    ALBA_HOST_FIRST_INSTANCE,  // at 4
    ALBA_HOST_WORKGROUPS_X,    // at 0
    ALBA_HOST_WORKGROUPS_Y,    // at 4
    ALBA_HOST_WORKGROUPS_Z,    // at 8
    ALBA_HOST_MIN_DEPTH,       // at 8; the bits of an f32
    ALBA_HOST_MAX_DEPTH,       // at 12; likewise
    ALBA_HOST_DYNAMIC_OFFSET,  // in bytes
    // Where a vertex buffer starts in its binding, a multiple of 4, and its bytes from there on.
    ALBA_HOST_VERTEX_BUFFER_OFFSET,
    ALBA_HOST_VERTEX_BUFFER_SIZE,
} AlbaHostValueKind;

// A u32 that the host writes to the uniform buffer ALBA_EXTRA_HOST_VALUES.
typedef struct {
    AlbaHostValueKind kind;
    const char *kind_name;    // such as "buffer_size"
    uint32_t group, binding;  // of the buffer or texture that it describes, if `has_binding`
    uint32_t offset;          // in bytes
    bool has_binding;
} AlbaHostValue;

// What the vertex stage passes on at a location.
typedef struct {
    uint32_t location;
    AlbaScalar scalar;
    uint32_t components;
    AlbaInterpolation interpolation;
    AlbaSampling sampling;
    bool is_read;  // by the fragment stage
} AlbaInterStageVariable;

typedef struct {
    AlbaStatus status;
    const AlbaDiagnostic *diagnostics;  // which have no place in a source
    uint32_t diagnostic_count;

    uint32_t emulate;                   // the AlbaEmulation bits in effect
    const AlbaTargetBinding *bindings;  // by group and binding
    // All that the stages may read, by offset. AlbaOutput lists those that one really does.
    const AlbaHostValue *host_values;
    const AlbaInterStageVariable *variables;  // by location
    uint32_t binding_count, host_value_count, variable_count;
    uint32_t host_size;  // in bytes, a multiple of 16; 0 when ALBA_EXTRA_HOST_VALUES has no slot
} AlbaInterface;

// Needs only the shaders' reflection. The result stays valid after they are freed, and serves any
// overrides and compile options. Give it a shader that `needs_specialising` from alba_specialise.
ALBA_API AlbaInterface *alba_link(const AlbaLinkOptions *options);
ALBA_API void alba_interface_free(AlbaInterface *linked);

// ---- Compiling

// Accesses whose bounds the device checks, so that the shader need not. A device knows only the
// size of a binding, so in a buffer this covers runtime-sized arrays alone, and a uniform one has
// none.
typedef enum {
    ALBA_OMIT_UNIFORM = 1 << 0,
    ALBA_OMIT_STORAGE = 1 << 1,
    ALBA_OMIT_TEXTURES = 1 << 2,
    ALBA_OMIT_STORAGE_MATRICES = 1 << 3,  // subgroup matrix loads and stores
} AlbaOmitBounds;

// What a driver gets wrong or lacks, and the code must avoid. All but the first and last are for
// SPIR-V.
typedef enum {
    ALBA_WORKAROUND_LOOPS_ABANDONED = 1 << 0,             // it may leave any loop early
    ALBA_WORKAROUND_LARGE_ARRAY_LENGTH = 1 << 1,          // OpArrayLength gives 0 from 2 GiB
    ALBA_WORKAROUND_FLOAT_SIGN_OPERATIONS = 1 << 2,       // negate and take `abs` on the bits
    ALBA_WORKAROUND_NULL_WORKGROUP_INITIALISER = 1 << 3,  // zero workgroup memory by stores
    // It counts a subgroup matrix's stride in components, and not in the array's elements.
    ALBA_WORKAROUND_MATRIX_STRIDE_UNIT = 1 << 4,
    ALBA_WORKAROUND_NO_16_BIT_IMMEDIATES = 1 << 5,   // it lacks `storagePushConstant16`
    ALBA_WORKAROUND_DEEP_BRANCHES_IGNORED = 1 << 6,  // it ignores those inside 80 others
} AlbaWorkaround;

typedef struct {
    bool write_point_size;  // Vulkan needs it to draw points
    // Clamp `frag_depth` between two f32 push constants at this byte offset.
    bool clamp_depth;
    uint32_t depth_range_offset;
    bool vulkan_memory_model;  // implied by subgroup matrices
    // The device has `uniformBufferStandardLayout` turned on. Otherwise a uniform buffer that
    // breaks the std140 rules is declared as an array of 16-byte rows.
    bool standard_uniform_layout;
    // Under sample shading, the driver gives these of `position` for the pixel's centre.
    bool z_is_centred, w_is_centred;
    bool version_1_3;  // for Vulkan 1.1, in place of 1.6
    // Overrides that are given no value stay, as specialisation constants. A workgroup size that
    // depends on one is reported as 0, and so is the storage of such an array.
    bool keep_overrides;
    // The device has `quadDivergentImplicitLod`. Otherwise, sampling an array of textures at an
    // index that is not constant works out its own derivatives.
    bool divergent_implicit_lod;
} AlbaSpirvOptions;

// Ways to arrange a compute shader. None changes its results, and each may be quicker or slower.
typedef enum {
    ALBA_FORM_PADDED_MATRICES = 1 << 0,  // gaps in workgroup arrays that hold subgroup matrices
    ALBA_FORM_PADDED_ROWS = 1 << 1,      // and in the others
    ALBA_FORM_PREFETCHED = 1 << 2,       // a loop with a barrier loads one pass ahead
    // Each workgroup does the work of two, so dispatch half as many along that axis.
    ALBA_FORM_MERGED_X = 1 << 3,
    ALBA_FORM_MERGED_Y = 1 << 4,
    ALBA_FORM_ROLLED = 1 << 5,  // the driver is asked to unroll no loop that Alba has left
} AlbaForm;

enum { ALBA_MAX_WORDS = 64 };

// An i32 or a u32 in a uniform buffer, or in ALBA_EXTRA_IMMEDIATES of ALBA_EXTRA_GROUP.
typedef struct {
    uint32_t group, binding, offset;
    uint32_t value;
} AlbaWord;

// A compute shader for just the dispatches that have these words and workgroup counts.
typedef struct {
    const AlbaWord *words;  // some of those that the usual output lists
    uint32_t word_count;
    uint32_t workgroups[3];  // zeros for any
    uint32_t forms;          // the AlbaForm bits to take where they apply
} AlbaVariant;

typedef struct {
    AlbaTarget target;
    // May be NULL when there is just one. For WGSL, NULL keeps them all, and the overrides.
    const char *entry_point;
    uint32_t stages;  // bits `1 << AlbaStage` to look among, as SPIR-V can repeat a name
    const AlbaOverrideValue *overrides;
    const AlbaBindingMap *binding_map;  // bindings that it does not list get the target's default
    uint32_t override_count, binding_map_count;

    bool disable_bounds;
    uint32_t omit_bounds;  // AlbaOmitBounds bits
    bool explain_bounds;
    bool disable_optimiser;
    uint32_t workarounds;  // AlbaWorkaround bits
    // Subgroup sizes that the pipeline can run with. Bounds proofs rely on them. Default 4 and 128.
    uint32_t min_subgroup_size, max_subgroup_size;

    AlbaDebugOptions debug;
    AlbaSpirvOptions spirv;
    bool minify;        // WGSL
    bool glsl_desktop;  // GLSL 4.40 instead of ES 3.10
    bool hlsl_fxc;      // shader model 5.1, for FXC, instead of HLSL 2021 for DXC
    // From alba_link, for this target and with this entry point as a stage. It takes the place of
    // `binding_map`. With NULL the stage is linked alone, and its host values have no gaps.
    const AlbaInterface *linked;

    const AlbaVariant *variant;  // NULL leaves the forms to the optimiser
    // The bytes that the optimiser may let the workgroup variables grow to. Default 16384.
    uint32_t workgroup_storage_limit;
} AlbaCompileOptions;

typedef enum { ALBA_BOUNDS_PROVEN, ALBA_BOUNDS_OMITTED, ALBA_BOUNDS_CHECKED } AlbaBoundsVerdict;

// What became of one dynamic access.
typedef struct {
    AlbaSpan span;
    const char *space;  // an address space, "texture", or "value" for an index into a `let`
    AlbaBoundsVerdict verdict;
    const char *reason;
} AlbaBoundsNote;

typedef enum { ALBA_MATRIX_LEFT, ALBA_MATRIX_RIGHT, ALBA_MATRIX_RESULT } AlbaMatrixUse;

typedef struct {
    AlbaMatrixUse use;
    AlbaScalar component;
    uint32_t columns, rows;
} AlbaMatrixType;

typedef struct {
    AlbaScalar component, result_component;
    uint32_t m, n, k;
} AlbaMatrixProduct;

typedef struct AlbaLog AlbaLog;

typedef struct {
    AlbaStatus status;
    const AlbaDiagnostic *diagnostics;
    uint32_t diagnostic_count;

    const void *code;        // SPIR-V words, or text with a NUL behind it
    size_t size;             // in bytes
    const char *entry_name;  // the entry point's name in `code`

    uint32_t workgroup_size[3];
    uint64_t workgroup_storage_size;  // what the code needs, with the optimiser's padding
    uint32_t subgroup_size;           // from `@subgroup_size`, or 0

    // What a driver faces: the IR's size with every call inlined and every hinted loop unrolled,
    // and the bytes of one invocation's private variables and large function variables.
    uint64_t inlined_instructions, invocation_storage_size;

    // The subgroup matrices that the device must support.
    const AlbaMatrixType *matrix_types;
    const AlbaMatrixProduct *matrix_products;
    uint32_t matrix_type_count, matrix_product_count;

    const AlbaBoundsNote *bounds;  // with `explain_bounds`, in source order
    uint32_t bounds_count;

    // The parts of the interface that the code has.
    const AlbaTargetBinding *bindings;
    const AlbaHostValue *host_values;
    uint32_t binding_count, host_value_count;

    const AlbaLog *log;  // NULL unless the shader writes to one
    size_t log_size;     // in bytes

    // Of an optimised compute shader: the words that a variant could fix, without values; and the
    // AlbaForm bits that the code has.
    const AlbaWord *words;
    uint32_t word_count, forms;

    uint64_t declared_workgroup_storage_size;  // what counts against WebGPU's limit
} AlbaOutput;

// Compiles one entry point. The output stays valid after the shader is freed. `options` may be
// NULL.
ALBA_API AlbaOutput *alba_compile(const AlbaShader *shader, const AlbaCompileOptions *options);
ALBA_API void alba_output_free(AlbaOutput *output);

// ---- Debugging

typedef enum { ALBA_LOG_PRINT, ALBA_LOG_BOUNDS } AlbaLogKind;
typedef void (*AlbaLogCallback)(AlbaLogKind kind, const char *line, void *userdata);

// `contents` is the log's `log_size` bytes, which were zero before the shader ran. Gives `callback`
// a line for each print and each place that strayed, starting `file:line:column:`, and zeroes the
// contents again.
ALBA_API void alba_read_log(const AlbaOutput *output, void *contents, const char *file,
                            AlbaLogCallback callback, void *userdata);

#ifdef __cplusplus
}
#endif

#endif
