// The inlining rule. A value with one use, in its own block, is printed at that use, unless that
// would move a read past a write, or a write past any access. So no expression depends on the order
// in which a language evaluates operands. A forward walk numbers blocks and accesses, and a
// backward walk decides, since a value moves as far as its user does.
//
// A pointer is printed at every use, as C has no other way; its indices then get names. So is a
// variable that keeps its value from a load to the last use of that.
#include "shader/write_text/printer.h"

// Expressions are cut at this depth, which bounds our recursion and the next compiler's.
enum { MAX_DEPTH = 48 };

static const Inst *inst_at(const Printer *p, uint32_t at) { return &p->code->insts.items[at]; }

// ---- The forward walk

// Whether `marker` belongs to an IF with a result, which no jump leaves.
static bool is_in_expression(const Printer *p, const Inst *marker) {
    if (marker->op < OP_IF || marker->op > OP_END_IF) return false;
    while (marker->op != OP_END_IF) marker = inst_at(p, marker->literal);
    return marker->type;
}

// Whether a caller could notice the instruction's effect.
static bool escapes(const Printer *p, const Inst *inst) {
    if (inst->op == OP_CALL) return p->function_writes[inst->literal];
    if (inst->op == OP_STORE) {
        Value root = pointer_root(p->code, operand(p, inst, 0));
        return !is_inst(root) || inst_of(p->code, root)->op != OP_VARIABLE;
    }
    return inst->op >= OP_DISCARD && op_has(inst->op, HAS_EFFECT);
}

static bool writes(const Printer *p, const Inst *inst) {
    if (!op_has(inst->op, HAS_EFFECT)) return false;
    return inst->op == OP_CALL ? p->function_writes[inst->literal] : !is_in_expression(p, inst);
}

static void count_operands(Printer *p, uint32_t at) {
    const Inst *inst = inst_at(p, at);
    for (uint32_t i = 0; i < inst->count; i++) {
        Value value = operand(p, inst, i);
        if (!is_inst(value)) continue;
        Slot *slot = &p->slots.items[value_index(value)];
        slot->uses++;
        // END_IF's first result is used where its block ends, at the ELSE.
        slot->last_use = inst->op == OP_END_IF && i == 0 ? inst_at(p, inst->literal)->literal : at;
    }
}

static bool survey(Printer *p) {
    Slot *slots = p->slots.items;
    uint32_t block = 0, loop = 0, write_count = 0, access_count = 0;
    bool has_effect = false;
    EACH_INST(at, p->code) {
        const Inst *inst = inst_at(p, at);
        slots[at] =
            (Slot){.block = block, .writes = write_count, .accesses = access_count, .loop = loop};
        count_operands(p, at);
        bool is_write = writes(p, inst);
        write_count += is_write;
        access_count += is_write || inst->op == OP_IF || op_has(inst->op, READS | IS_COLLECTIVE);
        if (inst->op == OP_LOOP) loop = at;
        if (inst->op == OP_END_LOOP) loop = slots[inst->literal].loop;
        if (inst->op == OP_CONTINUE) slots[loop].has_continue = true;
        has_effect = has_effect || (is_write && escapes(p, inst));
        if (op_has(inst->op, OPENS))
            block = at;
        else if (op_has(inst->op, CLOSES))
            block = slots[inst->literal].block;
    }
    return has_effect;
}

// ---- The backward walk

// Whether the instructions from `first` to `last` can be evaluated by `user` instead.
static bool can_move(const Slot *slots, uint32_t first, uint32_t last, const Slot *user) {
    const Slot *before = &slots[first], *after = &slots[last + 1], *target = &slots[user->moment];
    if (!user->moment || user->block != before->block || user->depth >= MAX_DEPTH) return false;
    if (after->writes != before->writes) return target->accesses == after->accesses;
    return after->accesses == before->accesses || target->writes == after->writes;
}

static bool keeps_name(const Printer *p, const Inst *inst) {
    if (inst->op == OP_VARIABLE || inst->op == OP_PARAMETER || p->language->needs_name(p, inst))
        return true;
    if (!inst->name || (p->language->c_syntax && is_access_step(inst))) return false;
    return !p->minify || slot_of(p, inst)->uses > 1;
}

// `first` is where the value's instructions begin: at itself, or at the IF of an END_IF.
static bool try_inlining(Printer *p, uint32_t first, uint32_t at) {
    Slot *slots = p->slots.items, *slot = &slots[at];
    const Slot *user = &slots[slot->last_use];
    if (slot->uses != 1 || keeps_name(p, inst_at(p, at)) || !can_move(slots, first, at, user))
        return false;
    bool is_write = slots[at + 1].writes != slots[first].writes;
    slot->moment = is_write ? at : user->moment;
    slot->depth = user->depth + 1;
    return true;
}

// Whether `load` reads a variable that is not written again before `moment`.
static bool stays_until(const Printer *p, const Inst *load, uint32_t moment) {
    if (load->op != OP_LOAD || !is_inst(operand(p, load, 0))) return false;
    const Inst *variable = inst_of(p->code, operand(p, load, 0));
    uint32_t write = slot_of(p, variable)->next_write;
    // A write in a later loop may come round again before a use.
    return variable->op == OP_VARIABLE &&
           (!write || (write >= moment && p->slots.items[write].loop < index_of(p, load)));
}

static void plan_value(Printer *p, uint32_t at) {
    const Inst *inst = inst_at(p, at);
    Slot *slot = &p->slots.items[at];
    if (try_inlining(p, at, at)) return;
    if (keeps_name(p, inst))
        slot->role = ROLE_NAMED;
    else if (slot->uses && (is_access_step(inst) || stays_until(p, inst, slot->last_moment)))
        slot->moment = 0;
    else
        slot->role = slot->uses ? ROLE_NAMED : ROLE_STATEMENT;
}

static const Inst *single_use(const Printer *p, Value value) {
    if (!is_inst(value)) return NULL;
    const Inst *inst = inst_of(p->code, value);
    return slot_of(p, inst)->uses == 1 && !keeps_name(p, inst) ? inst : NULL;
}

static bool can_compound(const Printer *p, const Inst *store, const Inst *operation) {
    return !p->language->can_compound || p->language->can_compound(p, store, operation);
}

// In `a += b` the load of `a` has no text, so it does not count as a use.
static void plan_store(Printer *p, const Inst *store) {
    Value pointer = operand(p, store, 0);
    const Inst *operation = single_use(p, operand(p, store, 1));
    if (!operation || operation->op < OP_ADD || operation->op > OP_SHIFT_RIGHT) return;
    const Inst *load = single_use(p, operand(p, operation, 0));
    if (!load || load->op != OP_LOAD || !same_value(operand(p, load, 0), pointer)) return;
    Slot *slot = slot_of(p, store);
    if (slot_of(p, operation)->block != slot->block ||
        !can_move(p->slots.items, index_of(p, load), index_of(p, load), slot) ||
        !can_compound(p, store, operation))
        return;
    if (is_inst(pointer)) p->slots.items[value_index(pointer)].uses--;
}

bool is_compound_store(const Printer *p, const Inst *store) {
    const Inst *operation = inlined(p, operand(p, store, 1));
    if (!operation || operation->op < OP_ADD || operation->op > OP_SHIFT_RIGHT) return false;
    const Inst *load = inlined(p, operand(p, operation, 0));
    return load && load->op == OP_LOAD && same_value(operand(p, load, 0), operand(p, store, 0)) &&
           can_compound(p, store, operation);
}

Op logical_operator(const Printer *p, const Inst *end_if) {
    if (end_if->type != BOOL_TYPE) return OP_NONE;
    const Constant *first = constant_of(p->module, operand(p, end_if, 0));
    const Constant *second = constant_of(p->module, operand(p, end_if, 1));
    uint32_t opening = end_if->literal, middle = inst_at(p, opening)->literal;
    if (second && second->is_zero && middle + 1 == index_of(p, end_if)) return OP_LOGICAL_AND;
    return first && !first->is_zero && opening + 1 == middle ? OP_LOGICAL_OR : OP_NONE;
}

// The blocks of an IF with a result are planned before it is known whether the whole will be an
// expression, so they are given the depth that they would have there.
static void plan_end_if(Printer *p, uint32_t at) {
    Slot *slots = p->slots.items, *slot = &slots[at];
    uint32_t depth = slot->uses == 1 ? slots[slot->last_use].depth + 1 : 0;
    slot->depth = depth < MAX_DEPTH ? depth : 0;
    slot->role = ROLE_INLINE;
}

// `next_statement` is the first instruction after the IF that has text of its own.
static void plan_if(Printer *p, uint32_t at, uint32_t next_statement) {
    uint32_t middle = inst_at(p, at)->literal, end = inst_at(p, middle)->literal;
    Slot *slots = p->slots.items;
    if (next_statement < end || !logical_operator(p, inst_at(p, end))) {
        slots[middle].role = slots[end].role = ROLE_STATEMENT;
        return;
    }
    slots[at].role = ROLE_INLINE;
    if (slots[end].depth && try_inlining(p, at, end)) {
        slots[at].depth = slots[end].depth;
        if (slots[end].moment != end) slots[at].moment = slots[end].moment;
    } else {
        slots[end].role = ROLE_NAMED;
    }
}

// Returns the first instruction from `at` on that has text of its own.
static uint32_t plan_instruction(Printer *p, uint32_t at, uint32_t next_statement) {
    const Inst *inst = inst_at(p, at);
    Slot *slot = &p->slots.items[at];
    slot->moment = at;
    if (inst->op == OP_NONE) return next_statement;
    if (!is_in_expression(p, inst)) {
        if (inst->type)
            plan_value(p, at);
        else
            slot->role = ROLE_STATEMENT;
        if (inst->op == OP_STORE) plan_store(p, inst);
    } else if (inst->op == OP_END_IF) {
        plan_end_if(p, at);
    } else if (inst->op == OP_ELSE) {
        slot->depth = p->slots.items[inst->literal].depth;
    } else {
        slot->role = ROLE_STATEMENT;
        plan_if(p, at, next_statement);
        uint32_t end = inst_at(p, inst->literal)->literal;
        if (p->slots.items[end].role == ROLE_NAMED) return end;
    }
    return slot->role == ROLE_INLINE ? next_statement : at;
}

// Tells the operands when they are needed, and a variable that it may be written here.
static void inform_operands(Printer *p, uint32_t at) {
    const Inst *inst = inst_at(p, at);
    Slot *slots = p->slots.items;
    const Slot *user = &slots[at];
    bool is_repeated = user->role == ROLE_INLINE && !user->moment;
    for (uint32_t i = 0; i < inst->count; i++) {
        Value value = operand(p, inst, i);
        if (!is_inst(value)) continue;
        Slot *slot = &slots[value_index(value)];
        slot->last_moment = MAX(slot->last_moment, is_repeated ? user->last_moment : user->moment);
        if (is_repeated) {
            slot->last_use = MAX(slot->last_use, user->last_use);
            slot->uses += slot->uses == 1;
        }
        if (inst->op == OP_CALL || (inst->op == OP_STORE && i == 0)) {
            Value root = pointer_root(p->code, value);
            if (is_inst(root)) slots[value_index(root)].next_write = at;
        }
    }
}

void plan_function(Printer *p, uint32_t function) {
    p->code = &p->module->functions.items[function]->code;
    uint32_t count = p->code->insts.count;
    p->slots.count = 0;
    ARRAY_RESERVE(p->arena, &p->slots, count + 1);
    p->function_writes[function] = survey(p);
    for (uint32_t at = count, next_statement = count; at-- > 1;) {
        next_statement = plan_instruction(p, at, next_statement);
        inform_operands(p, at);
    }
}
