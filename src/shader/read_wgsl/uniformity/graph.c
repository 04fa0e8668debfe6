// Searches of the uniformity graph. Loops make it cyclic and chains of assignments make it deep, so
// sets of sources are gathered in one pass over its strongly connected components (DeRemer and
// Pennello's "digraph"), with a stack of our own.
#include "shader/read_wgsl/uniformity/graph.h"

#include <string.h>

typedef struct Visit {
    VertexId vertex;
    uint32_t depth;  // its place in `component`, from 1
    uint32_t edge;
} Visit;

// A vertex's mark is 0 before its visit, then the least depth that it reaches, and then this.
#define FINISHED UINT32_MAX

static size_t vertex_count(const Reach *reach) {
    return reach->graph->vertices.count - reach->first;
}

Reach reach_begin(const Graph *graph, VertexId first, uint32_t source_count) {
    Reach reach = {graph, first, (source_count + 63) / 64};
    reach.sets = arena_alloc(graph->arena, vertex_count(&reach) * reach.words * sizeof(uint64_t));
    reach.marks = ARENA_NEW(graph->arena, uint32_t, vertex_count(&reach));
    return reach;
}

void reach_end(Reach *reach) {
    Arena *arena = reach->graph->arena;
    arena_release(arena, reach->sets, vertex_count(reach) * reach->words * sizeof(uint64_t));
    arena_release(arena, reach->marks, vertex_count(reach) * sizeof(uint32_t));
    ARRAY_RELEASE(arena, &reach->component);
    ARRAY_RELEASE(arena, &reach->visits);
}

static uint64_t *set_of(const Reach *reach, VertexId vertex) {
    return reach->sets + (size_t)(vertex - reach->first) * reach->words;
}

static uint32_t *mark_of(const Reach *reach, VertexId vertex) {
    return &reach->marks[vertex - reach->first];
}

static void enter(Reach *reach, VertexId vertex) {
    uint64_t *set = set_of(reach, vertex);
    for (uint32_t i = 0; i < reach->words; i++) set[i] = 0;
    uint32_t source = reach->graph->vertices.items[vertex].source;
    if (source) {
        set[source / 64] = UINT64_C(1) << source % 64;
        *mark_of(reach, vertex) = FINISHED;
        return;
    }
    ARRAY_PUSH(reach->graph->arena, &reach->component, vertex);
    ARRAY_PUSH(reach->graph->arena, &reach->visits, (Visit){vertex, reach->component.count});
    *mark_of(reach, vertex) = reach->component.count;
}

static void absorb(Reach *reach, VertexId vertex, VertexId next) {
    *mark_of(reach, vertex) = MIN(*mark_of(reach, vertex), *mark_of(reach, next));
    uint64_t *set = set_of(reach, vertex);
    const uint64_t *other = set_of(reach, next);
    for (uint32_t i = 0; i < reach->words; i++) set[i] |= other[i];
}

// The first vertex of a component has gathered the sources of all of it.
static void leave(Reach *reach) {
    Visit visit = ARRAY_POP(&reach->visits);
    if (*mark_of(reach, visit.vertex) != visit.depth) return;
    while (reach->component.count >= visit.depth) {
        VertexId member = ARRAY_POP(&reach->component);
        if (member != visit.vertex) absorb(reach, member, visit.vertex);
        *mark_of(reach, member) = FINISHED;
    }
}

const uint64_t *reached_sources(Reach *reach, VertexId vertex) {
    if (!*mark_of(reach, vertex)) enter(reach, vertex);
    while (reach->visits.count) {
        Visit *visit = &ARRAY_LAST(&reach->visits);
        if (visit->edge == 2) {
            leave(reach);
            continue;
        }
        VertexId next = reach->graph->vertices.items[visit->vertex].next[visit->edge];
        if (next != UNIFORM && !*mark_of(reach, next)) {
            enter(reach, next);
            continue;
        }
        if (next != UNIFORM) absorb(reach, visit->vertex, next);
        visit->edge++;
    }
    return set_of(reach, vertex);
}

uint32_t next_in_set(const uint64_t *set, uint32_t words, uint32_t source) {
    for (; source < 64 * words; source = (source | 63) + 1) {
        uint64_t rest = set[source / 64] >> source % 64;
        if (rest) return source + (uint32_t)__builtin_ctzll(rest);
    }
    return source;
}

U32Array path_to_source(const Graph *graph, VertexId from, Source last) {
    Arena *arena = graph->arena;
    VertexId *parents = ARENA_NEW(arena, VertexId, graph->vertices.count), at = from;
    U32Array queue = {0}, path = {0};
    parents[from] = from;
    for (uint32_t head = 0;; at = queue.items[head++]) {
        const Vertex *vertex = &graph->vertices.items[at];
        if (vertex->source && vertex->source <= last && vertex->next[0] == UNIFORM) break;
        for (const VertexId *next = vertex->next; next < vertex->next + 2; next++) {
            if (*next == UNIFORM || parents[*next]) continue;
            parents[*next] = at;
            ARRAY_PUSH(arena, &queue, *next);
        }
        if (head == queue.count) break;
    }
    for (; at != from; at = parents[at]) ARRAY_PUSH(arena, &path, at);
    ARRAY_PUSH(arena, &path, from);
    ARRAY_RELEASE(arena, &queue);
    arena_release(arena, parents, graph->vertices.count * sizeof *parents);
    return path;
}
