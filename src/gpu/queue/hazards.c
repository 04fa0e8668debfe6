// Finds the barrier that a usage scope needs. A buffer remembers its last write and the reads
// since, and when they were; each subresource of a texture remembers its use, since a change of use
// may be a change of layout.
#include "gpu/core/bits.h"
#include "gpu/core/list.h"
#include "gpu/queue/plan.h"
#include "gpu/resources/buffer.h"
#include "gpu/resources/texture.h"

// ---- Buffers

// Makes `after` wait for `before`, which happened at `time`, unless a barrier since has seen to it.
static inline void order(Planner *planner, Use before, uint64_t time, Use after) {
    EACH_BIT(earlier, before)
        EACH_BIT(later, after) {
            if (planner->ordered_at[earlier][later] > time) continue;
            planner->barrier.before |= 1u << earlier;
            planner->barrier.after |= 1u << later;
        }
}

// Copies into separate parts of a buffer, as a run of queue writes makes, can go side by side.
static bool copies_beside_others(const struct BufferState *state, const ResourceUse *use) {
    return use->use == USE_COPY_DESTINATION && state->last_write == USE_COPY_DESTINATION &&
           !state->reads && use->begin < use->end &&
           (use->begin >= state->copied_end || use->end <= state->copied_begin);
}

static void order_buffer(Planner *planner, const ResourceUse *use) {
    const struct BufferState *state = &((Buffer *)use->resource)->state;
    if (copies_beside_others(state, use)) return;
    order(planner, state->last_write, state->written_at, use->use);
    if (use->use & USE_WRITES) order(planner, state->reads, state->read_at, use->use);
}

static void note_copy(Planner *planner, Buffer *buffer, const ResourceUse *use) {
    struct BufferState *state = &buffer->state;
    enum { COPY = __builtin_ctz(USE_COPY_DESTINATION) };
    bool beside =
        copies_beside_others(state, use) && planner->ordered_at[COPY][COPY] <= state->written_at;
    uint64_t end = use->begin < use->end ? use->end : UINT64_MAX;
    state->copied_begin = beside ? MIN(state->copied_begin, use->begin) : use->begin;
    state->copied_end = beside ? MAX(state->copied_end, end) : end;
    planner->wrote_mappable |= (buffer->usage & MAP_USAGES) != 0;
}

static void note_buffer_use(Planner *planner, const ResourceUse *use) {
    Buffer *buffer = (Buffer *)use->resource;
    struct BufferState *state = &buffer->state;
    if (!(use->use & USE_WRITES)) {
        state->reads |= use->use;
        state->read_at = planner->now;
        return;
    }
    if (use->use == USE_COPY_DESTINATION) note_copy(planner, buffer, use);
    state->last_write = state->written_at == planner->now ? state->last_write | use->use : use->use;
    state->written_at = planner->now;
    state->reads = 0;
}

// ---- Textures

// The barrier that the scope at hand already has for a subresource, or NULL.
static TextureBarrier *barrier_in_scope(const Planner *planner, const SubresourceState *state,
                                        const Texture *texture, Subresources one) {
    if (state->barrier - planner->barrier.first_texture_barrier >=
        planner->barrier.texture_barrier_count)
        return NULL;
    TextureBarrier *barrier = &planner->texture_barriers.items[state->barrier];
    return barrier->texture == texture && subresources_overlap(barrier->range, one) ? barrier
                                                                                    : NULL;
}

// Grows a run of layers in one level, or a run of levels in one layer.
static bool extend(TextureBarrier *barrier, const TextureBarrier *next) {
    Subresources *range = &barrier->range, one = next->range;
    TRY(barrier->texture == next->texture && barrier->before == next->before &&
        barrier->after == next->after && range->aspects == one.aspects);
    if (range->level_count == 1 && range->first_level == one.first_level &&
        range->first_layer + range->layer_count == one.first_layer)
        return ++range->layer_count;
    if (range->layer_count == 1 && range->first_layer == one.first_layer &&
        range->first_level + range->level_count == one.first_level)
        return ++range->level_count;
    return false;
}

static void add_texture_barrier(Planner *planner, const TextureBarrier *barrier) {
    if (planner->barrier.texture_barrier_count &&
        extend(&ARRAY_LAST(&planner->texture_barriers), barrier))
        return;
    if (LIST_PUSH(&planner->texture_barriers, *barrier))
        planner->barrier.texture_barrier_count++;
    else
        planner->failed = true;
}

static bool is_shared_read(Use use) { return use && !(use & ~USE_SHARED_READS); }

static void order_subresource(Planner *planner, Texture *texture, Subresources one,
                              SubresourceState *state, Use use) {
    if (!(use & USE_WRITES) && !(use & ~state->use)) return;
    TextureBarrier *earlier = barrier_in_scope(planner, state, texture, one);
    if (earlier) {
        earlier->after |= use;
        state->use |= use;
        return;
    }
    Use after = is_shared_read(state->use) && is_shared_read(use) ? state->use | use : use;
    add_texture_barrier(planner, &(TextureBarrier){texture, one, state->use, after});
    state->use = after;
    state->barrier = planner->texture_barriers.count - 1;
}

static void order_texture(Planner *planner, const ResourceUse *use) {
    Texture *texture = (Texture *)use->resource;
    Subresources range = use->range;
    if (!(use->use & ~texture->settled_reads)) return;
    EACH_ASPECT(aspect, range.aspects) {
        for (int level = range.first_level; level < range.first_level + range.level_count;
             level++) {
            SubresourceState *states = level_states(texture, aspect, level);
            for (int layer = range.first_layer; layer < range.first_layer + range.layer_count;
                 layer++)
                order_subresource(planner, texture, (Subresources){aspect, level, 1, layer, 1},
                                  &states[layer], use->use);
        }
    }
    if (!is_shared_read(use->use))
        texture->settled_reads = 0;
    else if (subresources_equal(range, whole_texture(texture)))
        texture->settled_reads |= use->use;
}

// Buffers move on in a second walk, or one that is bound twice would be a hazard to itself.
void find_hazards(Planner *planner, const ResourceUse *uses, uint32_t count) {
    planner->now++;
    planner->barrier = (Step){.first_texture_barrier = planner->texture_barriers.count};
    for (uint32_t i = 0; i < count; i++) {
        if (uses_buffer(&uses[i]))
            order_buffer(planner, &uses[i]);
        else
            order_texture(planner, &uses[i]);
    }
    EACH_BIT(earlier, planner->barrier.before)
        EACH_BIT(later, planner->barrier.after) planner->ordered_at[earlier][later] = planner->now;
    for (uint32_t i = 0; i < count; i++)
        if (uses_buffer(&uses[i])) note_buffer_use(planner, &uses[i]);
}
