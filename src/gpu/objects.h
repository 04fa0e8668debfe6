// The objects that back ends see. A back end's own struct starts with one of these:
//
//     typedef struct { Buffer base; VkBuffer handle; } VulkanBuffer;
//
// The front allocates the whole, zeroed, and fills in the base with valid values, every default
// applied. It is constant from then on, but for the parts marked as the front's.
#pragma once

#include <alba/extensions.h>
#include <alba/shader.h>
#include <stdatomic.h>

#include "base/array.h"
#include "gpu/faults.h"
#include "gpu/format.h"

// The front lowers an adapter's limits to these.
enum {
    MAX_BIND_GROUPS = 8,
    MAX_DYNAMIC_UNIFORM_BUFFERS = 16,
    MAX_DYNAMIC_STORAGE_BUFFERS = 16,
    MAX_VERTEX_BUFFERS = 16,
    MAX_VERTEX_ATTRIBUTES = 32,
    MAX_INTER_STAGE_VARIABLES = 32,
    MAX_COLOR_ATTACHMENTS = 8,
    MAX_IMMEDIATE_BYTES = 128,
    MAX_MATRIX_CONFIGS = 64,
    MAX_MEMORY_HEAPS = 16,
    MAX_QUERIES = 4096,
    MAX_ARRAY_TEXTURES = 4096,
    MAX_COLOR_MODES = 48,
};

typedef struct Backend Backend;
typedef struct WGPUInstanceImpl Instance;
typedef struct WGPUAdapterImpl Adapter;
typedef struct WGPUDeviceImpl Device;
typedef struct WGPUBufferImpl Buffer;
typedef struct WGPUTextureImpl Texture;
typedef struct WGPUTextureViewImpl TextureView;
typedef struct WGPUQuerySetImpl QuerySet;
typedef struct WGPUBindGroupImpl BindGroup;

// Submissions are numbered from 1.
typedef uint64_t Serial;

// The ways in which the GPU touches a resource. Those of shaders have a bit for each stage, in
// the order of WGPUShaderStage.
typedef enum {
    USE_COPY_SOURCE = 1 << 0,
    USE_COPY_DESTINATION = 1 << 1,  // also of clears and query resolves
    USE_INDEX = 1 << 2,
    USE_VERTEX = 1 << 3,
    USE_INDIRECT = 1 << 4,
    USE_ATTACHMENT = 1 << 5,  // also as a resolve target
    USE_READ_ONLY_ATTACHMENT = 1 << 6,
    USE_HOST_READ = 1 << 7,
    USE_PRESENT = 1 << 8,  // also of shared memory, as it changes hands
    USE_UNIFORM = 7 << 9,
    USE_SAMPLED = 7 << 12,
    USE_STORAGE_READ = 7 << 15,
    USE_STORAGE_WRITE = 7 << 18,  // may read too

    USE_IN_VERTEX = 1 << 9 | 1 << 12 | 1 << 15 | 1 << 18,
    USE_IN_FRAGMENT = USE_IN_VERTEX << 1,
    USE_IN_COMPUTE = USE_IN_VERTEX << 2,
    USE_WRITES = USE_COPY_DESTINATION | USE_ATTACHMENT | USE_STORAGE_WRITE,
    // A texture can be in any mix of these at once, so they must share a layout. Every other use
    // of a texture comes alone.
    USE_SHARED_READS = USE_SAMPLED | USE_STORAGE_READ | USE_READ_ONLY_ATTACHMENT,
} UseBit;
enum { USE_BIT_COUNT = 21 };
typedef uint32_t Use;

// The scheduler numbers its waves from 1, and never twice.
typedef uint64_t Time;

typedef struct {
    Use use;
    Time time;
} Touch;

// A 3D texture has one layer.
typedef struct {
    uint8_t aspects, first_level, level_count;
    uint16_t first_layer, layer_count;
} Subresources;

typedef enum {
    OBJECT_ADAPTER,
    OBJECT_DEVICE,
    OBJECT_BUFFER,
    OBJECT_TEXTURE,
    OBJECT_TEXTURE_VIEW,
    OBJECT_SAMPLER,
    OBJECT_QUERY_SET,
    OBJECT_GROUP_LAYOUT,
    OBJECT_LAYOUT,
    OBJECT_BIND_GROUP,
    OBJECT_PIPELINE,
    OBJECT_FENCE,
    BACKEND_OBJECT_KINDS,

    // Back ends never see the rest.
    OBJECT_GROUP_LAYOUT_HANDLE = BACKEND_OBJECT_KINDS,
    OBJECT_LAYOUT_HANDLE,
    OBJECT_SAMPLER_HANDLE,
    OBJECT_PIPELINE_HANDLE,
    OBJECT_SHADER,
    OBJECT_SHADER_MODULE,
    OBJECT_COMMAND_ENCODER,
    OBJECT_COMPUTE_PASS,
    OBJECT_RENDER_PASS,
    OBJECT_BUNDLE_ENCODER,
    OBJECT_BUNDLE,
    OBJECT_COMMAND_BUFFER,
    OBJECT_QUEUE,
    OBJECT_SURFACE,
    OBJECT_SHARED_MEMORY,
    OBJECT_EXTERNAL_TEXTURE,
    OBJECT_KINDS,
} ObjectKind;

typedef struct {
    // The front's. The gap keeps the count off the cache line of the rest, which threads that
    // encode with the same objects read all the time.
    atomic_uint references;
    char gap[60];

    Device *device;
    uint8_t kind;

    // The front's.
    bool valid;
    bool has_native;   // the back end has created its part
    bool is_stand_in;  // see `object_deliver`
    uint8_t census_row;
    char *label;
} Object;

// The front's part of what `destroy()` can free early: a buffer, a texture or a query set.
typedef struct Resource {
    Object object;
    // Back ends see this one: the resource in shared memory whose back-end part it borrows, or
    // NULL.
    struct Resource *origin;
    atomic_uint pins;  // the back end's part lives while this is not 0
    atomic_bool destroyed;
    bool is_shared;    // its memory can be reached from outside the device
    bool is_withheld;  // it has an origin, and no access to it
    bool listed;       // on its device's list
    Serial last_use;
    Time ready_at, used_at;  // its latest barrier of its own, and its latest use
    struct Resource *previous, *next;
} Resource;

// The front's part of an object that equal descriptors share.
typedef struct Shared {
    Object object;
    struct Shared *next;
    uint64_t hash;
    void *key;
    size_t key_size;
} Shared;

// A back end's state for one instance.
typedef struct {
    const Backend *backend;
    uint32_t adapter_count;
    bool has_only_cpus;  // if that is known before describing them, which can be slow
} Driver;

typedef struct {
    bool disable_robustness, disable_optimiser;
    bool ignore_device_robustness;  // shaders check every bound, even those that the device would
    bool force_fallbacks;
    bool disable_tuning, eager_tuning;
    bool disable_blob_cache;
    bool watch_on_request;  // see albaQueueWatch
    bool debug_print, debug_bounds, debug_source;
    bool debug_driver;  // OpenGL's debug output goes to the log
    FaultToggles faults;
} Toggles;

typedef struct {
    uint64_t size;
    WGPUHeapProperty properties;  // all that it can be had with
    // What the adapter's devices have from the driver, and how much of that their resources fill.
    _Atomic uint64_t held, occupied;
} MemoryHeap;

struct CopyTextureCommand;

// What a back end can do. The front makes up for the rest.
typedef struct {
    // Otherwise each device has a thread for all calls that concern it, except those that create
    // and destroy the kinds of object with a bit `1 << ObjectKind` here.
    bool any_thread;
    uint32_t kinds_on_any_thread;
    // It sets `host_memory`. Otherwise the front does, to a copy that `is_incoherent`.
    bool maps_buffers;
    // One barrier can order every buffer. Otherwise each barrier names its buffers, and each buffer
    // is ready for one kind of write, or for some kinds of read, at a time.
    bool global_barriers;
    // With those: none is needed between a submission that `wait` has seen done and a later one.
    bool orders_finished_work;
    // COMMAND_CLEAR_TEXTURE. Otherwise textures are zeroed by copies, and by render passes if they
    // have depth, stencil or several samples.
    bool clears_textures;
    // In a copy between a buffer and a texture, what each row and each layer must start at a
    // multiple of. Powers of two, and at most 256 for rows; 0 asks for no more than WebGPU does.
    uint32_t copy_row_alignment, copy_layer_alignment;
    // Whether a copy between colour textures of one sample can do without a buffer. NULL is yes.
    bool (*copies_directly)(const struct CopyTextureCommand *copy);
    // Whether it can copy from this texture to a buffer. Otherwise a kernel reads it, which none
    // can do for an sRGB or a compressed one. NULL is yes.
    bool (*reads_directly)(const Texture *texture);
    // Its copies take the bytes of a BGRA texel in the order of RGBA, and cannot give them back.
    bool lacks_bgra_copies;
    // It can bind a texture only whole, and as its `binding_dimension`.
    bool lacks_layer_views;
    // An index buffer can be set only from its start, so a draw's first index counts from there.
    bool lacks_index_offsets;
    // AlbaEmulation bits, for all that shaders must do in the API's place.
    uint32_t emulate;
    uint32_t largest_write;       // of COMMAND_WRITE_BUFFER; with 0, all data goes through staging
    uint32_t largest_multi_draw;  // of COMMAND_MULTI_DRAW; with 0, the front sends single draws
} Abilities;

struct WGPUAdapterImpl {
    Object object;
    Driver *driver;

    // The back end fills these in.
    char vendor[32], architecture[32], name[256], description[256];
    WGPUAdapterType type;
    uint32_t vendor_id, device_id;
    DriverFamily driver_family;
    uint32_t driver_version;  // a DRIVER_VERSION, or 0 if it is not known
    MemoryHeap heaps[MAX_MEMORY_HEAPS];
    uint32_t heap_count;
    uint32_t min_subgroup_size, max_subgroup_size;
    uint32_t max_subgroups_per_workgroup;  // for `@subgroup_size`
    // The front withdraws any feature that `format_capabilities` does not bear out.
    Features features;
    uint16_t format_capabilities[TEXTURE_FORMAT_COUNT];
    WGPULimits limits;
    // The front also sets this for one whose limits or formats fall short of the core level's.
    bool is_compatibility_only;
    WGPUCompatibilityModeLimits stage_limits;  // needed only if the back end sets that
    Abilities abilities;
    bool has_vertex_stores;  // which only a debugging log needs
    float timestamp_period;  // nanoseconds a tick; the front converts resolved timestamps
    WGPUSubgroupMatrixConfig matrix_configs[MAX_MATRIX_CONFIGS];
    uint32_t matrix_config_count;
    // The sampled textures that a stage can have, with those in arrays. 0 if it has no arrays.
    uint32_t max_array_textures;
    uint32_t host_pointer_alignment;  // 0 if no buffer can be in the user's memory
    bool has_uuids;
    uint8_t device_uuid[16], driver_uuid[16];

    // The front's.
    Instance *instance;
    Toggles toggles;
    bool defaults_to_core;  // or its devices are at the compatibility level unless they ask
    atomic_bool consumed;
};

struct WGPUDeviceImpl {
    Object object;
    const Backend *backend;
    Adapter *adapter;
    Features features;
    // As the user asked. The front's own work uses immediates whatever these say.
    WGPULimits limits;
    WGPUCompatibilityModeLimits stage_limits;
    Toggles toggles;
    Faults faults;        // those to work round
    Abilities abilities;  // the adapter's, or with `force_fallbacks` the least

    // The front's.
    struct DeviceState *state;
    struct WGPUQueueImpl *queue;
};

// Or it is at the compatibility level.
static inline bool device_is_core(const Device *device) {
    return device->features & feature_bit(WGPUFeatureName_CoreFeaturesAndLimits);
}

#define MAP_USAGES (WGPUBufferUsage_MapRead | WGPUBufferUsage_MapWrite)

struct WGPUBufferImpl {
    Resource resource;
    uint64_t size;
    // What to allocate: never 0, and a multiple of 4. Any buffer may be cleared or copied to.
    uint64_t allocated_size;
    WGPUBufferUsage usage;           // as the user gave it
    WGPUBufferUsage internal_usage;  // with what the front's own work needs
    // The host will write it often and never read it, so it is best in memory of the device's that
    // the host can see. Where there is little or none, this makes no difference.
    bool is_streamed;
    // Set by the back end: 16-byte aligned, and the same for life. A buffer with a Map usage needs
    // it; for any other it saves the front a copy.
    void *host_memory;
    // `host_memory` is a cache or a copy: see `fetch_range`. Only with a Map usage.
    bool is_incoherent;

    // The front's.
    struct BufferState {
        Touch write, reads;  // of the whole: the last write, and the reads since
        struct BufferParts *parts;
        Use use;           // without `global_barriers`, what it is ready for
        uint32_t barrier;  // and its latest, as an index that may be stale
        bool initialised;
    } state;
    struct Mirror *mirror;
    WGPUCallback dispose;  // of the user's memory
    void *dispose_userdata;
    struct Mapping {
        WGPUBufferMapState state;
        WGPUMapMode mode;
        uint64_t offset, size;
        struct Future *request;
        void *shadow;
    } mapping;
};

// Any texture that is not a transient attachment may be cleared or copied to.
struct WGPUTextureImpl {
    Resource resource;
    WGPUTextureFormat format;
    WGPUTextureDimension dimension;
    WGPUExtent3D size;
    uint32_t level_count, layer_count, sample_count;
    WGPUTextureUsage usage;           // as the user gave it
    WGPUTextureUsage internal_usage;  // with what the front's own work needs
    bool has_twin_views;              // views may have the format's `srgb_twin`
    struct Surface *surface;          // whose image this is, or NULL
    // That of every view that is bound, at the compatibility level. Otherwise undefined.
    WGPUTextureViewDimension binding_dimension;

    // The front's.
    struct SubresourceState *states;
    Use settled_reads;                      // those that every subresource is ready for
    struct WGPUExternalTextureImpl *frame;  // the one that it holds the picture of, or NULL
};

struct WGPUTextureViewImpl {
    Object object;
    Texture *texture;
    WGPUTextureFormat format;  // the texture's or its twin, even for a view of one aspect
    WGPUTextureViewDimension dimension;
    Subresources range;
    WGPUTextureUsage usage;
    WGPUTextureComponentSwizzle swizzle;
};

// What a WGPUSampler refers to. Equal ones are one object, since drivers allow only so many.
typedef struct {
    Shared shared;
    WGPUSamplerDescriptor descriptor;  // `compare` stays undefined for a plain sampler
} Sampler;

typedef struct {
    uint64_t words[MAX_QUERIES / 64];
} QueryBits;

static inline bool query_bit(const QueryBits *bits, uint32_t query) {
    return bits->words[query / 64] >> query % 64 & 1;
}
static inline void set_query_bit(QueryBits *bits, uint32_t query) {
    bits->words[query / 64] |= (uint64_t)1 << query % 64;
}

struct WGPUQuerySetImpl {
    Resource resource;
    WGPUQueryType type;
    uint32_t count;  // may be 0

    QueryBits written;  // the front's
};

typedef enum {
    BINDING_UNIFORM_BUFFER,
    BINDING_STORAGE_BUFFER,
    BINDING_SAMPLER,
    BINDING_TEXTURE,
    BINDING_STORAGE_TEXTURE,
    BINDING_EXTERNAL_TEXTURE,  // to a back end, just a texture
    // Only among a pipeline's extras. Its number is the slot that the interface gave the pair.
    BINDING_COMBINED_SAMPLER,
} BindingKind;

typedef struct {
    uint64_t min_size;
    uint32_t binding;
    uint8_t kind;
    uint8_t visibility;  // WGPUShaderStage; may be 0
    bool has_dynamic_offset, multisampled;
    uint8_t access;          // AlbaAccess, of a storage buffer or texture
    uint8_t sampler_type;    // WGPUSamplerBindingType
    uint8_t sample_type;     // WGPUTextureSampleType
    uint8_t view_dimension;  // WGPUTextureViewDimension
    WGPUTextureFormat format;
    // An array of textures is an entry for each element, at bindings in a row, and its shaders name
    // the first. Both are 0 for any other entry.
    uint32_t array_size, element;
} LayoutEntry;

// What a WGPUBindGroupLayout refers to. Equal ones are one object.
typedef struct {
    Shared shared;
    const LayoutEntry *entries;  // sorted by binding
    uint32_t entry_count, dynamic_count;
} GroupLayout;

// What a WGPUPipelineLayout refers to. Equal ones are one object.
typedef struct {
    Shared shared;
    GroupLayout *groups[MAX_BIND_GROUPS];  // an unused one is an empty layout, never NULL
    uint32_t group_count, immediate_size;
} Layout;

typedef struct {
    union {
        Buffer *buffer;
        TextureView *view;
        Sampler *sampler;
        Object *object;
    };
    uint64_t offset, size;
    Sampler *paired;  // with `view`, in a combined sampler
} Binding;

// Where dynamic offsets are emulated, a storage buffer is bound as far as `storage_reach` instead.
static inline bool is_offset_by_back_end(const Device *device, const LayoutEntry *entry) {
    return entry->has_dynamic_offset && !(entry->kind == BINDING_STORAGE_BUFFER &&
                                          device->abilities.emulate & ALBA_EMULATE_DYNAMIC_OFFSETS);
}

// The most of a buffer that a storage binding at this offset can cover.
static inline uint64_t storage_reach(const Buffer *buffer, uint64_t offset) {
    const Adapter *adapter = buffer->resource.object.device->adapter;
    return MIN(buffer->allocated_size - offset, adapter->limits.maxStorageBufferBindingSize);
}

// The bytes of a buffer that the back end binds.
static inline uint64_t bound_size(const LayoutEntry *entry, const Binding *binding) {
    bool is_emulated = entry->has_dynamic_offset &&
                       !is_offset_by_back_end(binding->buffer->resource.object.device, entry);
    return is_emulated ? storage_reach(binding->buffer, binding->offset) : binding->size;
}

// A back end never sees one whose layout is empty.
struct WGPUBindGroupImpl {
    Object object;
    GroupLayout *layout;
    Binding *bindings;  // one for each entry of the layout

    // The front's.
    uint64_t owner;  // see `Handle`
    struct ResourceUse *uses;
    uint32_t use_count;
    uint32_t bytes;             // of its allocation
    uint64_t touched, written;  // Bloom filters of its resources
    bool may_conflict;          // it binds a resource twice, and writes to it
};

typedef struct {
    uint32_t stride;
    WGPUVertexStepMode step_mode;  // undefined for an unused slot
    uint32_t attributes_end;       // the bytes that its last element needs
} VertexBufferState;

typedef struct {
    uint32_t location, slot, offset;
    WGPUVertexFormat format;
} VertexAttributeState;

typedef struct {
    uint32_t write_mask;  // WGPUColorWriteMask
    uint32_t blends;
    WGPUBlendState blend;
} ColorTargetState;

// What a pipeline, a bundle and a pass must agree on. An absent attachment has no format.
typedef struct {
    WGPUTextureFormat colors[MAX_COLOR_ATTACHMENTS];
    uint32_t color_count;  // up to the last that is present
    WGPUTextureFormat depth_stencil;
    uint32_t sample_count;
} AttachmentFormats;

// Has no padding, since it is compared as bytes.
typedef struct {
    VertexBufferState buffers[MAX_VERTEX_BUFFERS];
    VertexAttributeState attributes[MAX_VERTEX_ATTRIBUTES];
    uint32_t buffer_count, attribute_count;

    WGPUPrimitiveTopology topology;
    WGPUIndexFormat strip_index_format;
    WGPUFrontFace front_face;
    WGPUCullMode cull_mode;
    WGPUBool unclipped_depth;

    AttachmentFormats formats;
    ColorTargetState targets[MAX_COLOR_ATTACHMENTS];
    uint32_t sample_mask;
    WGPUBool alpha_to_coverage;

    WGPUBool depth_write;
    WGPUCompareFunction depth_compare;
    WGPUStencilFaceState stencil_front, stencil_back;
    uint32_t stencil_read_mask, stencil_write_mask;
    int32_t depth_bias;
    float depth_bias_slope_scale, depth_bias_clamp;
} RenderState;

typedef struct {
    const AlbaEntryPoint *entry;
    AlbaOutput *output;  // only until `create_pipeline` returns
} PipelineStage;

// What a WGPUComputePipeline or WGPURenderPipeline refers to. Equal ones are one object.
typedef struct Pipeline {
    Shared shared;
    Layout *layout;
    // What a back end uses: the same, then perhaps a group for the log, then perhaps the *extras*.
    // Those are the interface's rows in ALBA_EXTRA_GROUP that the code has, by their numbers there
    // and without the immediates, and then its combined samplers. The host values are a uniform
    // buffer with a dynamic offset.
    Layout *bound_layout;
    const RenderState *render;  // NULL for a compute pipeline
    AlbaInterface *linked;
    PipelineStage stages[2];  // compute; or vertex, and perhaps fragment
    uint32_t stage_count;

    // The front's.
    struct Shader *shaders[2];
    struct PipelineNeeds *needs;
    struct PipelineLog *log;  // NULL unless it is being debugged
    struct NativeBuild *build;
    char *name;                       // for the trace; may be NULL
    struct Recipe *recipe;            // NULL unless it is to be tuned
    const struct Pipeline *original;  // of a variant, which has none of the others here
} Pipeline;

// The most resources that an interface can have beyond its layout's, combined samplers aside.
enum { EXTRA_MAP_ROWS = ALBA_EXTRA_VERTEX_BUFFERS + MAX_VERTEX_BUFFERS };

// A back end's side of a WGPUSurface.
typedef struct Surface {
    Driver *driver;
    union SurfaceSource {
        WGPUChainedStruct chain;  // its `sType` says which
        WGPUSurfaceSourceXlibWindow xlib;
        WGPUSurfaceSourceXCBWindow xcb;
        WGPUSurfaceSourceWaylandSurface wayland;
        WGPUSurfaceSourceWindowsHWND windows;
        WGPUSurfaceSourceMetalLayer metal;
        WGPUSurfaceSourceAndroidNativeWindow android;
    } source;
} Surface;

typedef struct {
    WGPUTextureFormat format;
    WGPUPredefinedColorSpace space;
    WGPUToneMappingMode tone_mapping;
} ColorMode;

typedef struct {
    WGPUTextureUsage usages;
    WGPUTextureFormat formats[16];  // best first; none if the adapter cannot present here
    WGPUPresentMode present_modes[4];
    WGPUCompositeAlphaMode alpha_modes[4];
    uint32_t format_count, present_mode_count, alpha_mode_count;
    // Those beyond sRGB with standard tone mapping, which is what `formats` have.
    ColorMode color_modes[MAX_COLOR_MODES];
    uint32_t color_mode_count;
} SurfaceSupport;

typedef struct {
    Device *device;
    WGPUTextureFormat format;
    WGPUTextureUsage usage;
    uint32_t width, height;
    bool has_twin_views;
    WGPUCompositeAlphaMode alpha_mode;
    WGPUPresentMode present_mode;
    WGPUPredefinedColorSpace color_space;
    WGPUToneMappingMode tone_mapping;
} SurfaceSettings;
