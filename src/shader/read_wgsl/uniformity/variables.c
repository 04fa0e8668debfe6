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
}
