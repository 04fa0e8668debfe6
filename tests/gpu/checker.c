// A second opinion on the planner. It knows nothing of recordings or their uses: it works out what
// each command touches, word by word and image by image, and demands a barrier for each hazard.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fake.h"
#include "gpu/core/bits.h"

static void demand(bool condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "the submission is wrong: %s\n", what);
    abort();
}

// ---- Buffers

// Barriers chain: what one put before a use, the next puts before all that wait for that use.
static void cross_buffer_barrier(Checker *checker, const Step *step) {
    for (int use = 0; use < USE_BIT_COUNT; use++) {
        uint64_t *row = checker->barrier_at[use],
                 reach = step->before >> use & 1 ? checker->now : 0;
        EACH_BIT(before, step->before) reach = MAX(reach, row[before]);
        EACH_BIT(after, step->after) row[after] = MAX(row[after], reach);
    }
}

static bool is_ordered(const Checker *checker, Access earlier, Use later) {
    if (earlier.at == checker->now) return true;
    EACH_BIT(before, earlier.use)
        EACH_BIT(after, later)
            if (checker->barrier_at[before][after] < earlier.at) return false;
    return true;
}

static void touch_word(const Checker *checker, struct Word *word, Use use, bool host_wrote) {
    demand(use == USE_COPY_DESTINATION || word->write.use || host_wrote,
           "unwritten bytes are read");
    demand(is_ordered(checker, word->write, use), "a buffer is used too soon after a write");
    if (!(use & USE_WRITES)) {
        EACH_BIT(bit, use) word->read_at[bit] = checker->now;
        return;
    }
    for (int bit = 0; bit < USE_BIT_COUNT; bit++)
        demand(!word->read_at[bit] ||
                   is_ordered(checker, (Access){word->read_at[bit], 1u << bit}, use),
               "a buffer is written too soon after a read");
    *word = (struct Word){.write = {checker->now, use}};
}

// The host writes mappable buffers unseen, and only kernels write the front's scratch space.
static void touch_buffer(const Checker *checker, Buffer *buffer, uint64_t offset, uint64_t size,
                         Use use) {
    demand(buffer->resource.pins, "a freed buffer is used");
    demand(range_fits(offset, size, buffer->allocated_size), "a buffer is overrun");
    bool exempt = buffer->host_memory || (!buffer->resource.listed && !buffer->resource.destroyed &&
                                          buffer->usage == WGPUBufferUsage_Indirect);
    for (uint64_t i = offset / 4; i < MIN((offset + size + 3) / 4, CHECKED_WORDS); i++)
        touch_word(checker, &((CheckedBuffer *)buffer)->words[i], use, exempt);
}

// ---- Textures

typedef enum { KEEPS, OVERWRITES, DISCARDS } Effect;

// Gives the next followed image of the range, starting from an `*index` of 0; or NULL.
static struct Image *next_image(Texture *texture, Subresources range, uint32_t *index) {
    while (*index < 2 * 8 * 8) {
        uint32_t stencil = *index / 64, level = *index / 8 % 8, layer = *index % 8;
        ++*index;
        if (range.aspects & (stencil ? ASPECT_STENCIL : ASPECT_COLOR | ASPECT_DEPTH) &&
            level - range.first_level < range.level_count &&
            layer - range.first_layer < range.layer_count)
            return &((CheckedTexture *)texture)->images[stencil][level][layer];
    }
    return NULL;
}

static void cross_texture_barrier(const TextureBarrier *barrier) {
    uint32_t index = 0;
    for (struct Image *image; (image = next_image(barrier->texture, barrier->range, &index));) {
        demand(!(image->since_barrier & ~barrier->before), "a barrier overlooks a use");
        demand(barrier->before || !image->defined, "a barrier throws contents away");
        demand(!(barrier->before & ~image->ready_for), "a barrier has the wrong layout");
        image->ready_for = barrier->after;
        image->since_barrier = 0;
    }
}

// Zeros are copied into a compressed texture in bands, which is the one run of writes with no
// barrier.
static void touch_texture(const Checker *checker, Texture *texture, Subresources range, Use use,
                          Effect effect) {
    demand(texture->resource.pins, "a freed texture is used");
    bool banded = format_is_compressed(&texture_formats[texture->format]);
    uint32_t index = 0;
    for (struct Image *image; (image = next_image(texture, range, &index));) {
        demand(!(use & ~image->ready_for), "a texture is not ready for its use");
        demand(effect != KEEPS || image->defined || (banded && use == USE_COPY_DESTINATION),
               "unwritten texels are kept");
        demand(!(image->since_barrier & USE_WRITES) || image->used_at == checker->now || banded,
               "a texture is used too soon after a write");
        image->since_barrier |= use;
        image->used_at = checker->now;
        image->defined = effect != DISCARDS;
    }
}

static void touch_place(const Checker *checker, const TexturePlace *place, WGPUExtent3D extent,
                        Use use) {
    Texture *texture = place->texture;
    bool volume = texture->dimension == WGPUTextureDimension_3D;
    bool whole =
        extent.width >= MAX(texture->size.width >> place->level, 1) &&
        extent.height >= MAX(texture->size.height >> place->level, 1) &&
        (!volume || extent.depthOrArrayLayers >= texture->size.depthOrArrayLayers >> place->level);
    Subresources range = {place->aspects, place->level, 1, volume ? 0 : place->origin.z,
                          volume ? 1 : extent.depthOrArrayLayers};
    touch_texture(checker, texture, range, use,
                  whole && use == USE_COPY_DESTINATION ? OVERWRITES : KEEPS);
}

static void touch_attachment(const Checker *checker, const TextureView *view, Aspect aspect,
                             AttachmentOps ops) {
    if (!view || !(view->range.aspects & aspect)) return;
    Subresources range = view->range;
    range.aspects = aspect;
    Use use = ops.read_only ? USE_READ_ONLY_ATTACHMENT : USE_ATTACHMENT;
    bool slice = view->dimension == WGPUTextureViewDimension_3D;
    touch_texture(checker, view->texture, range, use, ops.clear && !slice ? OVERWRITES : KEEPS);
    if (!ops.store && !ops.read_only && !slice)
        touch_texture(checker, view->texture, range, use, DISCARDS);
}

// ---- Commands

static void touch_group(const Checker *checker, const SetBindGroupCommand *set, Use stages) {
    const uint32_t *dynamic = set->offsets;
    demand(set->group->object.has_native, "a bind group has no back-end part");
    for (uint32_t i = 0; i < set->group->layout->entry_count; i++) {
        const LayoutEntry *entry = &set->group->layout->entries[i];
        const Binding *binding = &set->group->bindings[i];
        uint64_t offset = binding->offset + (entry->has_dynamic_offset ? *dynamic++ : 0);
        Use use = entry->kind == BINDING_UNIFORM_BUFFER ? USE_UNIFORM
                  : entry->access & ALBA_ACCESS_WRITE   ? USE_STORAGE_WRITE
                  : entry->access                       ? USE_STORAGE_READ
                                                        : USE_SAMPLED;
        use &= stages & USE_IN_VERTEX * entry->visibility;
        if (!use || entry->kind == BINDING_SAMPLER) continue;
        if (entry->kind == BINDING_UNIFORM_BUFFER || entry->kind == BINDING_STORAGE_BUFFER)
            touch_buffer(checker, binding->buffer, offset, binding->size, use);
        else
            touch_texture(checker, binding->view->texture, binding->view->range, use, KEEPS);
    }
}

static void run_shaders(const Checker *checker) {
    demand(checker->pipeline && !checker->pipeline->render == !checker->pass,
           "the pipeline is wrong");
    const Layout *layout = checker->pipeline->layout;
    for (uint32_t i = 0; i < layout->group_count; i++) {
        if (!layout->groups[i]->entry_count) continue;
        const SetBindGroupCommand *set = checker->groups[i];
        demand(set && set->group->layout == layout->groups[i], "a bind group is not bound");
        touch_group(checker, set, checker->pass ? USE_IN_VERTEX | USE_IN_FRAGMENT : USE_IN_COMPUTE);
    }
}

// As Vulkan does, forgets the groups from the first whose layout differs.
static void set_pipeline(Checker *checker, const Pipeline *pipeline) {
    bool kept = checker->pipeline && !checker->pipeline->render == !pipeline->render;
    for (uint32_t i = 0; i < MAX_BIND_GROUPS; i++) {
        kept = kept && checker->pipeline->layout->groups[i] == pipeline->layout->groups[i];
        if (!kept) checker->groups[i] = NULL;
    }
    checker->pipeline = pipeline;
}

static void begin_pass(Checker *checker, const BeginRenderPassCommand *pass) {
    checker->pass = pass;
    checker->pipeline = NULL;
    for (uint32_t i = 0; i < pass->color_count; i++) {
        touch_attachment(checker, pass->colors[i].view, ASPECT_COLOR, pass->colors[i].ops);
        touch_attachment(checker, pass->colors[i].resolve_target, ASPECT_COLOR,
                         (AttachmentOps){true, true});
    }
    touch_attachment(checker, pass->depth_stencil, ASPECT_DEPTH, pass->depth_ops);
    touch_attachment(checker, pass->depth_stencil, ASPECT_STENCIL, pass->stencil_ops);
}

static void copy_texels(const Checker *checker, const CopyTexelsCommand *copy, bool uploads) {
    const FormatInfo *format = &texture_formats[copy->place.texture->format];
    uint32_t row_bytes =
        copy->extent.width / format->block_width * format_aspect_bytes(format, copy->place.aspects);
    for (uint64_t z = 0; z < copy->extent.depthOrArrayLayers; z++)
        for (uint64_t y = 0; y < copy->extent.height / format->block_height; y++)
            touch_buffer(checker, copy->buffer,
                         copy->offset + (z * copy->rows_per_image + y) * copy->bytes_per_row,
                         row_bytes, uploads ? USE_COPY_SOURCE : USE_COPY_DESTINATION);
    touch_place(checker, &copy->place, copy->extent,
                uploads ? USE_COPY_DESTINATION : USE_COPY_SOURCE);
}

typedef union {
    Command header;
    CopyBufferCommand copy_buffer;
    CopyTexelsCommand copy_texels;
    CopyTextureCommand copy_texture;
    ClearBufferCommand clear_buffer;
    ClearTextureCommand clear_texture;
    ResolveQueriesCommand resolve;
    IndirectCommand indirect;
    SetPipelineCommand set_pipeline;
    SetBufferCommand set_buffer;
} AnyCommand;

static void run_command(Checker *checker, const Command *command) {
    AnyCommand as;
    memcpy(&as, command, MIN(command->size, sizeof as));
    demand(checker->pass ? command->kind >= COMMAND_SET_PIPELINE
                         : command->kind < COMMAND_SET_VIEWPORT,
           "a command is on the wrong side of a pass");
    switch (command->kind) {
    case COMMAND_COPY_BUFFER:
        touch_buffer(checker, as.copy_buffer.source, as.copy_buffer.source_offset,
                     as.copy_buffer.size, USE_COPY_SOURCE);
        touch_buffer(checker, as.copy_buffer.destination, as.copy_buffer.destination_offset,
                     as.copy_buffer.size, USE_COPY_DESTINATION);
        break;
    case COMMAND_COPY_BUFFER_TO_TEXTURE: copy_texels(checker, &as.copy_texels, true); break;
    case COMMAND_COPY_TEXTURE_TO_BUFFER: copy_texels(checker, &as.copy_texels, false); break;
    case COMMAND_COPY_TEXTURE:
        touch_place(checker, &as.copy_texture.source, as.copy_texture.extent, USE_COPY_SOURCE);
        touch_place(checker, &as.copy_texture.destination, as.copy_texture.extent,
                    USE_COPY_DESTINATION);
        break;
    case COMMAND_CLEAR_BUFFER:
        touch_buffer(checker, as.clear_buffer.buffer, as.clear_buffer.offset, as.clear_buffer.size,
                     USE_COPY_DESTINATION);
        break;
    case COMMAND_CLEAR_TEXTURE:
        touch_texture(checker, as.clear_texture.texture, as.clear_texture.range,
                      USE_COPY_DESTINATION, OVERWRITES);
        break;
    case COMMAND_RESOLVE_QUERIES:
        touch_buffer(checker, as.resolve.buffer, as.resolve.offset, 8 * (uint64_t)as.resolve.count,
                     USE_COPY_DESTINATION);
        break;
    case COMMAND_BEGIN_RENDER_PASS:
        begin_pass(checker, (const BeginRenderPassCommand *)command);
        break;
    case COMMAND_END_RENDER_PASS: checker->pass = NULL; break;
    case COMMAND_SET_PIPELINE: set_pipeline(checker, as.set_pipeline.pipeline); break;
    case COMMAND_SET_BIND_GROUP: {
        const SetBindGroupCommand *set = (const SetBindGroupCommand *)command;
        checker->groups[set->index] = set;
        break;
    }
    case COMMAND_SET_VERTEX_BUFFER:
    case COMMAND_SET_INDEX_BUFFER:
        touch_buffer(checker, as.set_buffer.buffer, as.set_buffer.offset, as.set_buffer.size,
                     command->kind == COMMAND_SET_INDEX_BUFFER ? USE_INDEX : USE_VERTEX);
        break;
    case COMMAND_DISPATCH_INDIRECT:
    case COMMAND_DRAW_INDIRECT:
    case COMMAND_DRAW_INDEXED_INDIRECT:
        touch_buffer(checker, as.indirect.buffer, as.indirect.offset, 12, USE_INDIRECT);
        run_shaders(checker);
        break;
    case COMMAND_DISPATCH:
    case COMMAND_DRAW:
    case COMMAND_DRAW_INDEXED: run_shaders(checker); break;
    default: break;
    }
}

// All of a render pass is one moment, and so is a run of the front's checking kernel.
static bool starts_a_moment(const Checker *checker, const Command *command, bool after_barrier) {
    const SetBindGroupCommand *first = checker->groups[0];
    bool in_kernel = command->kind >= COMMAND_DISPATCH && first && !first->group->object.valid;
    return !checker->pass &&
           (after_barrier || !in_kernel || command->kind == COMMAND_BEGIN_RENDER_PASS);
}

void check_submission(Checker *checker, const Submission *submission) {
    checker->pipeline = NULL;
    memset(checker->groups, 0, sizeof checker->groups);
    for (uint32_t i = 0; i < submission->step_count; i++) {
        const Step *step = &submission->steps[i];
        bool barrier = step->after || step->texture_barrier_count;
        demand(!checker->pass || !barrier, "a barrier is inside a pass");
        cross_buffer_barrier(checker, step);
        for (uint32_t j = 0; j < step->texture_barrier_count; j++)
            cross_texture_barrier(&submission->texture_barriers[step->first_texture_barrier + j]);
        for (const Command *command = step->first; command != step->end;
             command = command_next(command)) {
            checker->now += starts_a_moment(checker, command, barrier && command == step->first);
            run_command(checker, command);
        }
    }
    demand(!checker->pass, "a pass does not end");
}
