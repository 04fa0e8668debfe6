// Module-scope declarations may come in any order, but never in a cycle. A depth-first search with
// its own stack puts each after those that it mentions, and otherwise keeps the source's order.
#include "shader/read_wgsl/check/checker.h"

enum { MOST_CYCLE_NOTES = 8 };

typedef enum { UNVISITED, ON_PATH, PLACED } Visit;

typedef struct {
    DeclarationId id;
    uint32_t next;  // the mention to follow next
} Step;

typedef struct {
    Checker *checker;
    uint8_t *visits;  // by index in the tree's globals
    ARRAY(Step) path;
    U32Array order;
} Sorter;

static uint8_t *visit_of(const Sorter *sorter, DeclarationId id) {
    return &sorter->visits[declaration_in(sorter->checker, id)->global - 1];
}

static void report_cycle(const Sorter *sorter, DeclarationId id) {
    Checker *checker = sorter->checker;
    Diagnostics *diagnostics = checker->module->diagnostics;
    if (diagnostics->reported > LIMIT_DIAGNOSTICS && diagnostics->status != ALBA_OK) return;
    bool is_function = declaration_in(checker, id)->kind == DECLARATION_FUNCTION;
    error_in(checker, id, "'%s' %s", declaration_name(checker->tree, id),
             is_function ? "is recursive, which WGSL does not allow" : "depends on itself");

    uint32_t start = sorter->path.count - 1;
    while (sorter->path.items[start].id != id) start--;
    for (uint32_t i = start; i < MIN(sorter->path.count, start + MOST_CYCLE_NOTES); i++) {
        Step step = sorter->path.items[i];
        NodeId mention = mentions_of(checker, step.id).items[step.next - 1];
        report(diagnostics, ALBA_NOTE, node_span(checker->tree, mention), "'%s' uses '%s' here",
               declaration_name(checker->tree, step.id), quote(checker, mention));
    }
}

static void enter(Sorter *sorter, DeclarationId id) {
    if (*visit_of(sorter, id) == ON_PATH) report_cycle(sorter, id);
    if (*visit_of(sorter, id) != UNVISITED) return;
    *visit_of(sorter, id) = ON_PATH;
    ARRAY_PUSH(sorter->checker->scratch, &sorter->path, (Step){id, 0});
}

static void take_step(Sorter *sorter) {
    const Checker *checker = sorter->checker;
    Step *step = &ARRAY_LAST(&sorter->path);
    NodeList mentions = mentions_of(checker, step->id);
    if (step->next < mentions.count) {
        NameId name = checker->nodes[mentions.items[step->next++]].name.id;
        DeclarationId used = checker->tree->names.list.items[name].binding;
        if (used) enter(sorter, used);
        return;
    }
    *visit_of(sorter, step->id) = PLACED;
    ARRAY_PUSH(checker->scratch, &sorter->order, step->id);
    sorter->path.count--;
}

U32Array order_globals(Checker *checker) {
    uint32_t count = checker->tree->globals.count;
    Sorter sorter = {checker, ARENA_NEW(checker->scratch, uint8_t, count)};
    ARRAY_RESERVE(checker->scratch, &sorter.order, count);
    ARRAY_EACH(global, &checker->tree->globals) {
        enter(&sorter, global->declaration);
        while (sorter.path.count) take_step(&sorter);
    }
    return sorter.order;
}
