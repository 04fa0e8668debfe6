// A second opinion on the scheduler. It knows nothing of recordings or their uses: it works out
// what each command touches, word by word and image by image, and demands a barrier for each
// hazard.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fake.h"
#include "gpu/core/bits.h"

static void demand(bool condition, const char *what) {
    if (condition) return;
    fake.faults_found++;
    if (fake.dropped_barrier) return;
    fprintf(stderr, "the submission is wrong: %s\n", what);
    abort();
}

// ---- Buffers

// Barriers chain: what one put before a use, the next puts before all that wait for that use.
static void cross_global_barrier(Checker *checker, const BarrierCommand *barrier) {
    for (int use = 0; use < USE_BIT_COUNT; use++) {
        uint64_t *row = checker->barrier_at[use],
                 reach = barrier->before >> use & 1 ? checker->now : 0;
        EACH_BIT(before, barrier->before) reach = MAX(reach, row[before]);
        EACH_BIT(after, barrier->after) row[after] = MAX(row[after], reach);
    }
}

static void cross_buffer_barrier(const Checker *checker, const ResourceBarrier *barrier) {
    CheckedBuffer *buffer = (CheckedBuffer *)barrier->resource;
    demand(barrier->before == buffer->ready_for, "a barrier has a buffer's state wrong");
    demand(barrier->is_first == (buffer->ready_in != checker->serial), "a barrier is not first");
    demand(!(barrier->after & USE_WRITES) || !(barrier->after & ~USE_STORAGE_WRITE) ||
               barrier->after == USE_COPY_DESTINATION,
           "a buffer is in two states");
    buffer->ready_for = barrier->after;
    buffer->ready_in = checker->serial;
    buffer->ready_at = checker->now;
}

static bool is_ordered(const Checker *checker, const CheckedBuffer *buffer, Access earlier,
                       Use later) {
    if (earlier.at == checker->now || earlier.at <= MAX(buffer->ready_at, checker->finished_at))
        return true;
    EACH_BIT(before, earlier.use)
        EACH_BIT(after, later)
            if (checker->barrier_at[before][after] < earlier.at) return false;
    return true;
}

static void touch_word(const Checker *checker, CheckedBuffer *buffer, uint64_t index, Use use,
                       bool host_wrote) {
    struct Word *word = &buffer->words[index];
    demand(use == USE_COPY_DESTINATION || word->write.use || host_wrote,
           "unwritten bytes are read");
    demand(is_ordered(checker, buffer, word->write, use),
           "a buffer is used too soon after a write");
    if (!(use & USE_WRITES)) {
        EACH_BIT(bit, use) word->read_at[bit] = checker->now;
        return;
    }
    for (int bit = 0; bit < USE_BIT_COUNT; bit++)
        demand(!word->read_at[bit] ||
                   is_ordered(checker, buffer, (Access){word->read_at[bit], 1u << bit}, use),
               "a buffer is written too soon after a read");
    *word = (struct Word){.write = {checker->now, use}};
}

// The host writes mappable buffers unseen, and the front does not zero its scratch space.
static void touch_buffer(const Checker *checker, Buffer *buffer, uint64_t offset, uint64_t size,
                         Use use) {
    demand(buffer->resource.pins, "a freed buffer is used");
    demand(range_fits(offset, size, buffer->allocated_size), "a buffer is overrun");
    CheckedBuffer *checked = (CheckedBuffer *)buffer;
    demand(buffer->resource.object.device->abilities.global_barriers ||
               (checked->ready_in == checker->serial && !(use & ~checked->ready_for)),
           "a buffer is not ready for its use");
    bool exempt = buffer->host_memory || (!buffer->resource.listed && !buffer->resource.destroyed &&
                                          buffer->usage != WGPUBufferUsage_CopySrc);
    for (uint64_t i = offset / 4; i < MIN((offset + size + 3) / 4, CHECKED_WORDS); i++)
        touch_word(checker, checked, i, use, exempt);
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

static void cross_texture_barrier(const ResourceBarrier *barrier) {
    uint32_t index = 0;
    for (struct Image *image;
         (image = next_image((Texture *)barrier->resource, barrier->range, &index));) {
        demand(!(image->since_barrier & ~barrier->before), "a barrier overlooks a use");
        demand(barrier->before || !image->defined, "a barrier throws contents away");
        demand(barrier->before == image->ready_for, "a barrier has a texture's state wrong");
        image->ready_for = barrier->after;
        image->since_barrier = 0;
    }
}

// Zeros are copied into a texture in bands, which is the one run of writes with no
// barrier.
static void touch_texture(const Checker *checker, Texture *texture, Subresources range, Use use,
                          Effect effect) {
    demand(texture->resource.pins, "a freed texture is used");
    bool banded = checker->copies_zeros;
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

static Use true_use(const Checker *checker, uint32_t group, uint32_t binding, Use use) {
    const Pipeline *pipeline = checker->pipeline;
    if (pipeline->render || !pipeline->shared.object.device->abilities.global_barriers) return use;
    AlbaAccess performed = ((const CheckedPipeline *)pipeline)->performed[group][binding % 8];
    if (use & USE_WRITES && performed == ALBA_ACCESS_READ) return USE_STORAGE_READ & USE_IN_COMPUTE;
    return performed ? use : 0;
}

static bool is_rendering(const Checker *checker) {
    return checker->pass && checker->pass->kind == COMMAND_BEGIN_RENDER_PASS;
}

static void touch_group(const Checker *checker, const SetBindGroupCommand *set, Use stages) {
    const uint32_t *dynamic = set->offsets;
    demand(set->group->object.has_native, "a bind group has no back-end part");
    for (uint32_t i = 0; i < set->group->layout->entry_count; i++) {
        const LayoutEntry *entry = &set->group->layout->entries[i];
        const Binding *binding = &set->group->bindings[i];
        uint64_t offset =
            binding->offset +
            (is_offset_by_back_end(set->group->object.device, entry) ? *dynamic++ : 0);
        Use use = entry->kind == BINDING_UNIFORM_BUFFER ? USE_UNIFORM
                  : entry->access & ALBA_ACCESS_WRITE   ? USE_STORAGE_WRITE
                  : entry->access                       ? USE_STORAGE_READ
                                                        : USE_SAMPLED;
        use &= stages & USE_IN_VERTEX * entry->visibility;
        bool is_buffer =
            entry->kind == BINDING_UNIFORM_BUFFER || entry->kind == BINDING_STORAGE_BUFFER;
        if (is_buffer) use = true_use(checker, set->index, entry->binding, use);
        if (!use || entry->kind == BINDING_SAMPLER) continue;
        if (is_buffer)
            touch_buffer(checker, binding->buffer, offset, bound_size(entry, binding), use);
        else
            touch_texture(checker, binding->view->texture, binding->view->range, use, KEEPS);
    }
}

static void run_shaders(const Checker *checker) {
    demand(checker->pipeline && !checker->pipeline->render == !is_rendering(checker),
           "the pipeline is wrong");
    const Layout *layout = checker->pipeline->bound_layout;
    for (uint32_t i = 0; i < layout->group_count; i++) {
        if (!layout->groups[i]->entry_count) continue;
        const SetBindGroupCommand *set = checker->groups[i];
        demand(set && set->group->layout == layout->groups[i], "a bind group is not bound");
        touch_group(checker, set,
                    is_rendering(checker) ? USE_IN_VERTEX | USE_IN_FRAGMENT : USE_IN_COMPUTE);
    }
}

// As Vulkan does, forgets the groups from the first whose layout differs.
static void set_pipeline(Checker *checker, const Pipeline *pipeline) {
    bool kept = checker->pipeline && !checker->pipeline->render == !pipeline->render;
    for (uint32_t i = 0; i < MAX_BIND_GROUPS; i++) {
        kept =
            kept && checker->pipeline->bound_layout->groups[i] == pipeline->bound_layout->groups[i];
        if (!kept) checker->groups[i] = NULL;
    }
    checker->pipeline = pipeline;
}

static void touch_attachments(const Checker *checker, const BeginRenderPassCommand *pass) {
    for (uint32_t i = 0; i < pass->color_count; i++) {
        touch_attachment(checker, pass->colors[i].view, ASPECT_COLOR, pass->colors[i].ops);
        touch_attachment(checker, pass->colors[i].resolve_target, ASPECT_COLOR,
                         (AttachmentOps){true, true});
    }
    touch_attachment(checker, pass->depth_stencil, ASPECT_DEPTH, pass->depth_ops);
    touch_attachment(checker, pass->depth_stencil, ASPECT_STENCIL, pass->stencil_ops);
}

static void copy_texels(Checker *checker, const CopyTexelsCommand *copy, bool uploads) {
    const Abilities *abilities = &copy->buffer->resource.object.device->abilities;
    uint32_t layer_alignment = MAX(abilities->copy_layer_alignment, 1);
    demand(copy->bytes_per_row % MAX(abilities->copy_row_alignment, 1) == 0 &&
               copy->offset % layer_alignment == 0 &&
               (copy->extent.depthOrArrayLayers == 1 ||
                (uint64_t)copy->bytes_per_row * copy->rows_per_image % layer_alignment == 0),
           "a copy is not aligned");
    checker->copies_zeros =
        !copy->buffer->resource.listed && copy->buffer->usage == WGPUBufferUsage_CopySrc;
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
    checker->copies_zeros = false;
}

static void cross_barrier(Checker *checker, const BarrierCommand *barrier) {
    if (++checker->barrier_count == fake.dropped_barrier) return;
    cross_global_barrier(checker, barrier);
    for (uint32_t i = 0; i < barrier->resource_count; i++) {
        if (barrier->resources[i].resource->object.kind == OBJECT_BUFFER)
            cross_buffer_barrier(checker, &barrier->resources[i]);
        else
            cross_texture_barrier(&barrier->resources[i]);
    }
}

// CommandKind lists the commands by where they may go.
static bool is_in_its_place(const Checker *checker, CommandKind kind) {
    if (!checker->pass) return kind <= COMMAND_DEBUG_MARKER;
    if (is_rendering(checker))
        return kind >= COMMAND_SET_PIPELINE ||
               (kind >= COMMAND_PUSH_DEBUG_GROUP && kind <= COMMAND_DEBUG_MARKER);
    return kind == COMMAND_BARRIER ||
           (checker->pass->kind == COMMAND_BEGIN_COPY_PASS
                ? kind >= COMMAND_WRITE_BUFFER && kind <= COMMAND_END_PASS
                : kind >= COMMAND_END_PASS && kind <= COMMAND_SET_IMMEDIATES);
}

typedef union {
    Command header;
    BarrierCommand barrier;
    WriteBufferCommand write_buffer;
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
    demand(is_in_its_place(checker, command->kind), "a command is in the wrong pass");
    if (command->kind <= COMMAND_BEGIN_RENDER_PASS) {
        checker->pass = command;
        checker->pipeline = NULL;
    }
    switch (command->kind) {
    case COMMAND_BARRIER: cross_barrier(checker, &as.barrier); break;
    case COMMAND_WRITE_BUFFER:
        touch_buffer(checker, as.write_buffer.buffer, as.write_buffer.offset, as.write_buffer.size,
                     USE_COPY_DESTINATION);
        break;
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
        touch_attachments(checker, (const BeginRenderPassCommand *)command);
        break;
    case COMMAND_END_PASS:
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
    bool in_kernel =
        checker->pass && command->kind >= COMMAND_DISPATCH && first && !first->group->object.valid;
    return !is_rendering(checker) && (after_barrier || !in_kernel);
}

void check_submission(Checker *checker, const Submission *submission) {
    checker->serial = submission->serial;
    memset(checker->groups, 0, sizeof checker->groups);
    bool after_barrier = false;
    EACH_COMMAND(command, submission) {
        checker->now += starts_a_moment(checker, command, after_barrier);
        run_command(checker, command);
        after_barrier = command->kind == COMMAND_BARRIER;
    }
    demand(!checker->pass, "a pass does not end");
}
