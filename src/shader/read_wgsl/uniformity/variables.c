#include "shader/read_wgsl/uniformity/variables.h"

void assign_variable(Variables *variables, DeclarationId variable, VertexId value) {
    Binding before = {variable, variables->values[variable]};
    if (before.value == value) return;
    ARRAY_PUSH(variables->graph->arena, &variables->log, before);
    variables->values[variable] = value;
}

static bool is_first_in_scan(Variables *variables, DeclarationId variable) {
    if (variables->seen[variable] == variables->scan) return false;
    variables->seen[variable] = variables->scan;
    return true;
}

void rewind_variables(Variables *variables, uint32_t log_count) {
    variables->scan++;
    for (uint32_t i = log_count, end = variables->log.count; i < end; i++) {
        Binding before = variables->log.items[i];
        if (is_first_in_scan(variables, before.variable))
            assign_variable(variables, before.variable, before.value);
    }
}

void junction_arrive(Variables *variables, Junction *junction) {
    Arena *arena = variables->graph->arena;
    variables->scan++;
    for (; junction->cursor < variables->log.count; junction->cursor++) {
        Binding before = variables->log.items[junction->cursor];
        if (before.variable > junction->last_variable ||
            !is_first_in_scan(variables, before.variable))
            continue;
        // The path before this one brought the old value, but could not know that it mattered.
        if (junction->is_reached) ARRAY_PUSH(arena, &junction->arrivals, before);
        ARRAY_PUSH(arena, &junction->arrivals,
                   (Binding){before.variable, variables->values[before.variable]});
    }
    junction->is_reached = true;
}

// Readers of the log want only each variable's first change after their cursor. Dropping the rest
// keeps a statement from reading all over again what its inner statements did.
static void shorten_log(Variables *variables, uint32_t start) {
    uint32_t kept = start;
    variables->scan++;
    for (uint32_t at = start;; at++) {
        for (Jump jump = 0; jump < JUMP_KINDS; jump++) {
            Junction *target = variables->targets[jump];
            if (!target || target->cursor != at) continue;
            target->cursor = kept;
            variables->scan++;
        }
        if (at == variables->log.count) break;
        Binding change = variables->log.items[at];
        if (is_first_in_scan(variables, change.variable)) variables->log.items[kept++] = change;
    }
    variables->log.count = kept;
}

void junction_end(Variables *variables, Junction *junction) {
    rewind_variables(variables, junction->cursor);
    variables->scan++;
    ARRAY_EACH(arrival, &junction->arrivals) {
        VertexId *value = &variables->values[arrival->variable];
        if (is_first_in_scan(variables, arrival->variable)) {
            ARRAY_PUSH(variables->graph->arena, &variables->log,
                       (Binding){arrival->variable, *value});
            *value = arrival->value;
        } else {
            *value = both(variables->graph, *value, arrival->value);
        }
    }
    ARRAY_RELEASE(variables->graph->arena, &junction->arrivals);
    shorten_log(variables, junction->start);
}
