// Lazy zeroing. Memory starts out as whatever it last held, and is cleared just before a use that
// could see that: not at all if the first use overwrites it.
#include "gpu/queue/plan.h"
#include "gpu/resources/buffer.h"
#include "gpu/resources/texture.h"

// Holds a row of blocks of the widest texture.
enum { ZEROS_BYTES = 1 << 20 };

// ---- Buffers

static void clear_bytes(Planner *planner, Buffer *buffer, uint64_t begin, uint64_t end) {
    if (begin >= end) return;
    ResourceUse use = {&buffer->resource, USE_COPY_DESTINATION, .begin = begin, .end = end};
    PLAN_COMMAND(planner, &use, 1, COMMAND_CLEAR_BUFFER, ClearBufferCommand, buffer, begin,
                 end - begin);
}

// Around a copy, only the rest needs clearing.
void zero_buffer(Planner *planner, const ResourceUse *use) {
    Buffer *buffer = (Buffer *)use->resource;
    buffer->state.initialised = true;
    clear_bytes(planner, buffer, 0, use->begin);
    clear_bytes(planner, buffer, use->end, buffer->allocated_size);
}

// ---- Textures

static Buffer *zeros(Planner *planner) {
    if (planner->zeros) return planner->zeros;
    Error error;
    Buffer *buffer =
        buffer_create_internal(planner->device, ZEROS_BYTES, WGPUBufferUsage_CopySrc, &error);
    if (buffer) zero_buffer(planner, &(ResourceUse){&buffer->resource, .begin = 0});
    return planner->zeros = buffer;
}

static void copy_zeros(Planner *planner, const ResourceUse *cleared) {
    Buffer *buffer = zeros(planner);
    if (!buffer) {
        planner->failed = true;
        return;
    }
    ResourceUse uses[] = {*cleared, {&buffer->resource, USE_COPY_SOURCE, .begin = 0}};
    plan_step(planner, uses, COUNT_OF(uses), NULL, NULL);

    Texture *texture = (Texture *)cleared->resource;
    const FormatInfo *format = texture_format(texture);
    Subresources range = cleared->range;
    WGPUExtent3D size = level_extent(texture, range.first_level);
    uint32_t row_bytes = size.width / format->block_width * format->block_bytes;
    uint32_t band = ZEROS_BYTES / row_bytes * format->block_height;
    uint32_t end = texture->dimension == WGPUTextureDimension_3D
                       ? size.depthOrArrayLayers
                       : (uint32_t)range.first_layer + range.layer_count;
    for (uint32_t z = range.first_layer; z < end; z++) {
        for (uint32_t y = 0; y < size.height; y += band) {
            uint32_t height = MIN(band, size.height - y);
            PLAN_COMMAND(planner, NULL, 0, COMMAND_COPY_BUFFER_TO_TEXTURE, CopyTexelsCommand,
                         {size.width, height, 1},
                         {texture, range.first_level, ASPECT_COLOR, {0, y, z}}, buffer, 0,
                         row_bytes, height / format->block_height);
        }
    }
}

static void clear_layers(Planner *planner, Texture *texture, Subresources range) {
    ResourceUse use = {&texture->resource, USE_COPY_DESTINATION, .range = range};
    if (format_is_compressed(texture_format(texture)))
        copy_zeros(planner, &use);
    else
        PLAN_COMMAND(planner, &use, 1, COMMAND_CLEAR_TEXTURE, ClearTextureCommand, range, texture);
}

static void zero_level(Planner *planner, const ResourceUse *use, Aspect aspect, uint32_t level) {
    Texture *texture = (Texture *)use->resource;
    SubresourceState *states = level_states(texture, aspect, level);
    uint32_t end = use->range.first_layer + use->range.layer_count;
    for (uint32_t layer = use->range.first_layer; layer < end; layer++) {
        uint32_t first = layer;
        while (layer < end && !states[layer].initialised) states[layer++].initialised = true;
        if (layer > first && !use->overwrites)
            clear_layers(planner, texture, (Subresources){aspect, level, 1, first, layer - first});
    }
}

void zero_texture(Planner *planner, const ResourceUse *use) {
    if (((Texture *)use->resource)->settled_reads) return;
    EACH_ASPECT(aspect, use->range.aspects) {
        for (uint32_t i = 0; i < use->range.level_count; i++)
            zero_level(planner, use, aspect, use->range.first_level + i);
    }
}

// ---- Attachments

static SubresourceState *attachment_state(const TextureView *view, Aspect aspect) {
    return level_states(view->texture, aspect, view->range.first_level) + view->range.first_layer;
}

// A pass draws to one slice of a 3D texture, so that is zeroed like any other use.
static bool becomes_clear(const TextureView *view, Aspect aspect, AttachmentOps *ops) {
    if (!view || !(view->range.aspects & aspect) || ops->clear || ops->read_only) return false;
    if (view->dimension == WGPUTextureViewDimension_3D) return false;
    return ops->clear = !attachment_state(view, aspect)->initialised;
}

void clear_unwritten_attachments(BeginRenderPassCommand *pass) {
    for (ColorAttachment *color = pass->colors; color < pass->colors + pass->color_count; color++)
        if (becomes_clear(color->view, ASPECT_COLOR, &color->ops))
            memset(&color->clear_value, 0, sizeof color->clear_value);
    if (becomes_clear(pass->depth_stencil, ASPECT_DEPTH, &pass->depth_ops))
        pass->depth_clear_value = 0;
    if (becomes_clear(pass->depth_stencil, ASPECT_STENCIL, &pass->stencil_ops))
        pass->stencil_clear_value = 0;
}

// The encoder follows a discarded slice of a 3D texture with a pass that clears it.
static void forget_if_discarded(const TextureView *view, Aspect aspect, AttachmentOps ops) {
    if (!view || !(view->range.aspects & aspect) || ops.store || ops.read_only) return;
    if (view->dimension == WGPUTextureViewDimension_3D) return;
    attachment_state(view, aspect)->initialised = false;
}

void forget_discarded_attachments(const BeginRenderPassCommand *pass) {
    for (uint32_t i = 0; i < pass->color_count; i++)
        forget_if_discarded(pass->colors[i].view, ASPECT_COLOR, pass->colors[i].ops);
    forget_if_discarded(pass->depth_stencil, ASPECT_DEPTH, pass->depth_ops);
    forget_if_discarded(pass->depth_stencil, ASPECT_STENCIL, pass->stencil_ops);
}
