// WebGPU, "Bind Group Creation".
#include "gpu/pipelines/bind_group.h"

#include "gpu/core/device.h"
#include "gpu/core/external_texture.h"
#include "gpu/pipelines/layout.h"
#include "gpu/resources/buffer.h"
#include "gpu/resources/texture.h"

static void finish_bind_group(Object *object) {
    BindGroup *group = (BindGroup *)object;
    if (!group->layout) return;
    for (uint32_t i = 0; i < group->layout->entry_count; i++) {
        const TextureView *view = group->bindings[i].view;
        if (group->layout->entries[i].kind == BINDING_EXTERNAL_TEXTURE && view)
            object_release(view->texture->frame);
        object_release(group->bindings[i].object);
        object_release(group->bindings[i].paired);
    }
    object_release(group->layout);
}

const ObjectClass bind_group_class = {"bind group", sizeof(BindGroup), finish_bind_group};

Resource *bound_resource(const LayoutEntry *entry, const Binding *binding) {
    return entry_is_buffer(entry) ? &binding->buffer->resource : &binding->view->texture->resource;
}

// ---- Rules for each kind of resource

static bool read_buffer(const Device *device, const LayoutEntry *entry,
                        const WGPUBindGroupEntry *given, Binding *binding, Error *error) {
    bool uniform = entry->kind == BINDING_UNIFORM_BUFFER;
    Buffer *buffer = given->buffer;
    TRY(check_buffer(device, buffer, uniform ? WGPUBufferUsage_Uniform : WGPUBufferUsage_Storage,
                     error));
    uint64_t size = size_or_rest(buffer, given->offset, given->size);
    TRY(check_buffer_range(buffer, given->offset, size, error));
    REQUIRE(error, size, "the range of %s is empty", NAME(buffer));
    REQUIRE(error, size >= entry->min_size,
            "%" PRIu64 " bytes of %s are bound, but the layout's minBindingSize is %" PRIu64, size,
            NAME(buffer), entry->min_size);
    if (uniform) {
        REQUIRE_LIMIT(error, size, device, maxUniformBufferBindingSize, "the size");
    } else {
        REQUIRE_LIMIT(error, size, device, maxStorageBufferBindingSize, "the size");
        REQUIRE_MULTIPLE(error, size, 4, "the size");
    }
    REQUIRE_MULTIPLE(error, given->offset, offset_alignment(device, entry), "the offset");
    *binding = (Binding){.buffer = buffer, .offset = given->offset, .size = size};
    return true;
}

static bool read_sampler(const Device *device, const LayoutEntry *entry, const Handle *sampler,
                         Binding *binding, Error *error) {
    TRY(check_object(device, sampler, OBJECT_SAMPLER_HANDLE, error));
    binding->sampler = sampler->sampler;
    const WGPUSamplerDescriptor *descriptor = &binding->sampler->descriptor;
    REQUIRE(error,
            !descriptor->compare == (entry->sampler_type != WGPUSamplerBindingType_Comparison),
            "the layout wants %s, but %s has %s comparison", describe_entry(entry), NAME(sampler),
            descriptor->compare ? "a" : "no");
    bool filters = descriptor->minFilter == WGPUFilterMode_Linear ||
                   descriptor->magFilter == WGPUFilterMode_Linear ||
                   descriptor->mipmapFilter == WGPUMipmapFilterMode_Linear;
    REQUIRE(error, !filters || entry->sampler_type != WGPUSamplerBindingType_NonFiltering,
            "the layout wants a non-filtering sampler, but %s has a linear filter", NAME(sampler));
    return true;
}

static bool has_sample_type(const Device *device, WGPUTextureFormat format, uint32_t type) {
    const FormatInfo *info = &texture_formats[format];
    switch (type) {
    case WGPUTextureSampleType_Float: return format_can(device, format, CAN_FILTER);
    case WGPUTextureSampleType_UnfilterableFloat: return info->numeric == NUMERIC_FLOAT;
    case WGPUTextureSampleType_Depth: return info->aspects == ASPECT_DEPTH;
    case WGPUTextureSampleType_Sint: return info->numeric == NUMERIC_SINT;
    default: return info->numeric == NUMERIC_UINT;
    }
}

static bool check_shape(const TextureView *view, uint32_t dimension, bool multisampled,
                        Error *error) {
    REQUIRE(error, view->dimension == dimension, "the layout wants a %s view, but %s is %s",
            view_dimension_name(dimension), NAME(view), view_dimension_name(view->dimension));
    REQUIRE(error, (view->texture->sample_count > 1) == multisampled,
            "the layout is%s multisampled, but %s has a sample count of %u",
            multisampled ? "" : " not", NAME(view->texture), view->texture->sample_count);
    return true;
}

static bool check_one_level(const TextureView *view, Error *error) {
    REQUIRE(error, view->range.level_count == 1, "%s must have one mip level, not %u", NAME(view),
            view->range.level_count);
    return true;
}

static bool check_texture(const Device *device, const LayoutEntry *entry, const TextureView *view,
                          Error *error) {
    TRY(check_view(device, view, WGPUTextureUsage_TextureBinding, error));
    REQUIRE(error, is_power_of_two(view->range.aspects),
            "%s has both depth and stencil, but only one aspect can be bound", NAME(view));
    REQUIRE(error, has_sample_type(device, view_format(view), entry->sample_type),
            "the layout's sample type is %s, which the format %s of %s does not have",
            sample_type_name(entry->sample_type), format_name(view_format(view)), NAME(view));
    return check_shape(view, entry->view_dimension, entry->multisampled, error) &&
           check_view_can_be_bound(view, error);
}

static bool check_storage_texture(const Device *device, const LayoutEntry *entry,
                                  const TextureView *view, Error *error) {
    TRY(check_view(device, view, WGPUTextureUsage_StorageBinding, error));
    REQUIRE(error, view->format == entry->format, "the layout's format is %s, but that of %s is %s",
            format_name(entry->format), NAME(view), format_name(view->format));
    REQUIRE(error, !view_is_swizzled(view), "%s is swizzled, which a storage texture cannot be",
            NAME(view));
    return check_one_level(view, error) && check_shape(view, entry->view_dimension, false, error) &&
           check_view_can_be_bound(view, error);
}

// At the compatibility level the specification refuses one layer of several, but the conformance
// suite expects it to be taken.
static bool check_external_texture(const Device *device, const TextureView *view, Error *error) {
    TRY(check_view(device, view, WGPUTextureUsage_TextureBinding, error));
    REQUIRE(error,
            view->format == WGPUTextureFormat_RGBA8Unorm ||
                view->format == WGPUTextureFormat_BGRA8Unorm ||
                view->format == WGPUTextureFormat_RGBA16Float,
            "an external texture is rgba8unorm, bgra8unorm or rgba16float, but %s is %s",
            NAME(view), format_name(view->format));
    return check_one_level(view, error) &&
           check_shape(view, WGPUTextureViewDimension_2D, false, error);
}

static bool read_resource(const Device *device, const LayoutEntry *entry,
                          const WGPUBindGroupEntry *given, Binding *binding, Error *error) {
    if (entry_is_buffer(entry)) return read_buffer(device, entry, given, binding, error);
    if (entry->kind == BINDING_SAMPLER)
        return read_sampler(device, entry, (const Handle *)given->sampler, binding, error);
    const TextureView *view = binding->view = given->textureView;
    if (entry->kind == BINDING_TEXTURE) return check_texture(device, entry, view, error);
    if (entry->kind == BINDING_STORAGE_TEXTURE)
        return check_storage_texture(device, entry, view, error);
    return check_external_texture(device, view, error);
}

// The group holds the frame, as well as the view of its picture.
static bool read_frame(const BindGroup *group, const LayoutEntry *entry,
                       const WGPUBindGroupEntry *given, Binding *binding, Error *error) {
    Extension chained = {WGPUSType_ExternalTextureBindingEntry};
    TRY(read_chain(given->nextInChain, &chained, 1, error));
    REQUIRE(error,
            entry->kind == BINDING_EXTERNAL_TEXTURE && !given->buffer && !given->sampler &&
                !given->textureView,
            "the layout wants %s, and nothing else", describe_entry(entry));
    ExternalTexture *frame = ((WGPUExternalTextureBindingEntry *)chained.found)->externalTexture;
    TRY(check_object(group->object.device, frame, OBJECT_EXTERNAL_TEXTURE, error));
    object_retain(frame);
    binding->view = object_retain(frame->picture);
    return true;
}

static bool stand_in_for_layer(const Device *device, const TextureView *view, Binding *binding,
                               Error *error) {
    ExternalTexture *frame = device->state->upper_calls->frame_of_layer(view, error);
    if (frame) binding->view = object_retain(frame->picture);
    return frame;
}

static bool read_entry(BindGroup *group, const WGPUBindGroupEntry *given, Error *error) {
    const LayoutEntry *entry = find_entry(group->layout, given->binding);
    REQUIRE(error, entry, "the layout has no such binding");
    Binding *slot = &group->bindings[entry - group->layout->entries], binding = {0};
    REQUIRE(error, !slot->object, "it has two entries");

    if (UNLIKELY(given->nextInChain)) return read_frame(group, entry, given, slot, error);
    bool present = entry_is_buffer(entry)           ? !!given->buffer
                   : entry->kind == BINDING_SAMPLER ? !!given->sampler
                                                    : !!given->textureView;
    REQUIRE(error, present && !!given->buffer + !!given->sampler + !!given->textureView == 1,
            "the layout wants %s, and nothing else", describe_entry(entry));
    const Device *device = group->object.device;
    TRY(read_resource(device, entry, given, &binding, error));
    if (UNLIKELY(entry->kind == BINDING_EXTERNAL_TEXTURE) && device->abilities.lacks_layer_views &&
        binding.view->texture->binding_dimension != WGPUTextureViewDimension_2D)
        return stand_in_for_layer(device, binding.view, slot, error);
    *slot = binding;
    object_retain(binding.object);
    return true;
}

// ---- Uses

// A runtime that keeps all its tensors in one buffer binds separate parts of it as writable.
static bool may_conflict(const BindGroup *group, const ResourceUse *a, const ResourceUse *b) {
    if (a->resource != b->resource || !((a->use | b->use) & USE_WRITES)) return false;
    bool are_fixed_parts = uses_buffer(a) && !group->layout->dynamic_count;
    return !(are_fixed_parts && a->use == b->use && (a->end <= b->begin || b->end <= a->begin));
}

static void note_conflicts(BindGroup *group, const ResourceUse *use) {
    uint64_t bit = (uint64_t)1 << ((uintptr_t)use->resource * 0x9E3779B97F4A7C15u >> 58);
    bool writes = use->use & USE_WRITES;
    if (bit & (writes ? group->touched : group->written))
        for (const ResourceUse *other = group->uses; other < use; other++)
            group->may_conflict |= may_conflict(group, other, use);
    group->touched |= bit;
    if (writes) group->written |= bit;
}

static void find_uses(BindGroup *group) {
    for (uint32_t i = 0; i < group->layout->entry_count; i++) {
        const LayoutEntry *entry = &group->layout->entries[i];
        if (entry->kind == BINDING_SAMPLER) continue;
        ResourceUse *use = &group->uses[group->use_count++];
        use->resource = bound_resource(entry, &group->bindings[i]);
        use->use = entry_use(entry);
        if (entry_is_buffer(entry)) {
            use->begin = group->bindings[i].offset;
            use->end = use->begin + bound_size(entry, &group->bindings[i]);
        } else {
            use->range = group->bindings[i].view->range;
            use->write_only = entry->access == ALBA_ACCESS_WRITE;
        }
        note_conflicts(group, use);
    }
}

// ---- Creation

static BindGroup *allocate(Device *device, GroupLayout *layout, WGPUStringView label,
                           Error *error) {
    size_t count = layout ? layout->entry_count : 0;
    BindGroup *group = object_create(device, OBJECT_BIND_GROUP, label,
                                     count * (sizeof(Binding) + sizeof(ResourceUse)), error);
    if (!group) return NULL;
    group->layout = object_retain(layout);
    group->bindings = object_extra(group);
    group->uses = (ResourceUse *)(group->bindings + count);
    return group;
}

// A group with a destroyed resource is valid, but can never be submitted, so it needs no more.
static bool complete(BindGroup *group, Error *error) {
    find_uses(group);
    uint32_t pinned = 0;
    bool usable = group->layout->entry_count;
    while (usable && pinned < group->use_count) {
        Resource *resource = group->uses[pinned].resource;
        usable = !resource->destroyed && resource_pin(resource);
        pinned += usable;
    }
    bool ok = !usable || object_create_native(group, error);
    while (pinned) resource_unpin(group->uses[--pinned].resource);
    return ok;
}

BindGroup *bind_group_create_internal(GroupLayout *layout, const Binding *bindings, Error *error) {
    BindGroup *group = allocate(layout->shared.object.device, layout, NO_LABEL, error);
    if (!group) return NULL;
    for (uint32_t i = 0; i < layout->entry_count; i++) {
        group->bindings[i] = bindings[i];
        object_retain(bindings[i].object);
        object_retain(bindings[i].paired);
    }
    if (complete(group, error)) return group;
    object_release(group);
    return NULL;
}

static bool has_array(const GroupLayout *layout) {
    for (uint32_t i = 0; i < layout->entry_count; i++)
        if (layout->entries[i].array_size) return true;
    return false;
}

static bool fill(BindGroup *group, const WGPUBindGroupDescriptor *descriptor, Error *error) {
    const Handle *layout = (const Handle *)descriptor->layout;
    group->owner = layout->owner;
    REQUIRE(error, descriptor->entryCount == group->layout->entry_count,
            "there are %zu entries, but %s has %u%s", descriptor->entryCount, NAME(layout),
            group->layout->entry_count,
            has_array(group->layout) ? " (an array takes an entry for each element)"
            : layout->owner ? " (an automatic layout has only the bindings that its shaders use)"
                            : "");
    for (size_t i = 0; i < descriptor->entryCount; i++)
        if (!read_entry(group, &descriptor->entries[i], error))
            return FAIL_IN(error, "binding %u", descriptor->entries[i].binding);
    return complete(group, error);
}

WGPUBindGroup wgpuDeviceCreateBindGroup(WGPUDevice device,
                                        const WGPUBindGroupDescriptor *descriptor) {
    Error error;
    const Handle *layout = (const Handle *)descriptor->layout;
    bool ok = check_alive(device, &error) &&
              check_object(device, layout, OBJECT_GROUP_LAYOUT_HANDLE, &error);
    BindGroup *group =
        allocate(device, ok ? layout->group_layout : NULL, descriptor->label, &error);
    ok = ok && group && fill(group, descriptor, &error);
    return object_deliver(device, OBJECT_BIND_GROUP, group, ok, &error, __func__);
}
