// WGSL, "Statements", with their behaviour analysis.
#include <inttypes.h>

#include "shader/read_wgsl/check/checker.h"

// ---- Assignments

static void report_immutable(Checker *checker, NodeId target) {
    const Fact *fact = &checker->facts[target];
    const Node *root = &checker->nodes[first_node(checker->tree, target)];
    if (!fact_is_value(fact) || root->kind != NODE_DECLARED) {
        wrong_kind(checker, target, "memory that can be assigned");
        return;
    }
    error_at(checker, target, "cannot assign to '%s', which is a value of type '%s'",
             quote(checker, target), spelling(checker, fact->type));
    if (fact->type->kind == TYPE_POINTER)
        note_in(checker, root->declared.id, "write '*' before a pointer to reach its memory");
    else if (declaration_in(checker, root->declared.id)->kind != DECLARATION_VAR)
        note_in(checker, root->declared.id, "only what is declared with 'var' can change");
}

static bool repeats_a_component(const Fact *view) {
    uint32_t seen = 0;
    for (uint32_t i = 0; i < view->type->count; i++)
        seen |= 1u << swizzle_component(view->detail, i);
    return (uint32_t)__builtin_popcount(seen) != view->type->count;
}

// The store type of an assignment's left side.
static const Type *check_target(Checker *checker, NodeId target) {
    check_expression(checker, target);
    const Fact *fact = &checker->facts[target];
    if (!fact_is_memory(fact)) {
        report_immutable(checker, target);
        return NULL;
    }
    REQUIRE(checker, target, fact->access & ALBA_ACCESS_WRITE,
            "cannot assign to '%s', which is in read-only '%s' memory%s", quote(checker, target),
            space_name(fact->space),
            fact->space == SPACE_STORAGE ? "; declare it with 'read_write'" : "");
    REQUIRE(checker, target, fact->type->flags & TYPE_CONSTRUCTIBLE,
            "'%s' cannot be assigned, since it is not constructible",
            spelling(checker, fact->type));
    REQUIRE(checker, target, fact->kind == FACT_REFERENCE || !repeats_a_component(fact),
            "cannot assign to a swizzle that repeats a component");
    return fact->type;
}

static void check_assignment(Checker *checker, const Node *statement) {
    NodeId target = statement->binary.left, value = statement->binary.right;
    if (target)
        check_value_as(checker, value, check_target(checker, target));
    else
        check_value(checker, value);
}

static bool check_update(Checker *checker, NodeId node) {
    const Node *statement = &checker->nodes[node];
    NodeId target = statement->binary.left, value = statement->binary.right;
    const Type *type = check_target(checker, target);
    Fact *fact = &checker->facts[node];
    if (!value) {
        REQUIRE(checker, target, !type || type == I32_TYPE || type == U32_TYPE,
                "'++' and '--' need an i32 or u32, not '%s'", spelling(checker, type));
        fact->op = statement->op == TOKEN_PLUS ? OP_ADD : OP_SUBTRACT;
        return true;
    }
    if (!check_value(checker, value) || !type ||
        !check_binary_operator(checker, node, target, value))
        return false;
    REQUIRE(checker, node, fact->type == type, "the result has type '%s', but '%s' holds '%s'",
            spelling(checker, fact->type), quote(checker, target), spelling(checker, type));
    *fact = (Fact){.op = fact->detail};
    return true;
}

static void check_call_statement(Checker *checker, NodeId call) {
    check_expression(checker, call);
    if (checker->facts[call].kind && call_must_be_used(checker, call))
        error_at(checker, call, "the result of '%s' must be used; assign it to '_' to drop it",
                 quote(checker, checker->nodes[call].call.callee));
}

// ---- Jumps

static void check_return(Checker *checker, NodeId node) {
    const Declaration *function = declaration_in(checker, checker->function);
    NodeId value = checker->nodes[node].unary.operand;
    if (checker->flow.in_continuing) error_at(checker, node, "'continuing' must not return");
    if (!value != !function->has_result)
        error_at(checker, node,
                 value ? "'%s' has no return type, so it cannot return a value"
                       : "'%s' must return a value",
                 declaration_name(checker->tree, checker->function));
    else if (value)
        check_value_as(checker, value,
                       checker->declared[checker->function + function->count + 1].type);
}

static void check_break(Checker *checker, NodeId node) {
    if (checker->flow.may_break) return;
    error_at(checker, node, "%s",
             checker->flow.in_continuing ? "only 'break if' can leave 'continuing'"
                                         : "'break' must be inside a loop or a switch");
}

static void check_continue(Checker *checker, NodeId node) {
    if (!checker->flow.may_continue)
        error_at(checker, node, "%s",
                 checker->flow.in_continuing ? "'continue' cannot be used in 'continuing'"
                                             : "'continue' must be inside a loop");
    else if (!checker->first_continue)
        checker->first_continue = node;
}

// ---- Branches

static Behaviour check_if(Checker *checker, const Node *statement) {
    NodeList clauses = tree_list(checker->tree, statement->branch.clauses);
    Behaviour behaviour = 0;
    for (uint32_t i = 0; i < clauses.count; i += 2) {
        check_value_as(checker, clauses.items[i], BOOL_TYPE);
        behaviour |= check_block(checker, clauses.items[i + 1]);
    }
    NodeId otherwise = statement->branch.otherwise;
    return behaviour | (otherwise ? check_block(checker, otherwise) : BEHAVIOUR_NEXT);
}

// Narrows `type`, which all the selectors so far convert to, by one more. NULL after an error.
static const Type *join_selector(Checker *checker, NodeId selector, const Type *type) {
    const Type *own = check_value(checker, selector);
    if (!own || !type) return NULL;
    REQUIRE(checker, selector, own->kind == TYPE_SCALAR && is_integer(own->scalar),
            "a selector must be an i32 or u32, not '%s'", spelling(checker, own));
    const Type *common = common_type(type, own);
    REQUIRE(checker, selector, common, "this selector has type '%s', but the switch is on '%s'",
            spelling(checker, own), spelling(checker, type));
    return common;
}

static bool check_case_value(Checker *checker, NodeId node, NodeId selector, const Type *type) {
    if (!require_stage(checker, selector, FACT_CONSTANT, "a case selector") ||
        !convert(checker, selector, type))
        return false;
    int64_t value = constant_at(checker, selector)->integer;
    REQUIRE(checker, selector, !is_repeat(checker, node, (uint32_t)value),
            "the case %" PRId64 " appears twice", value);
    return true;
}

static NodeList selectors_of(const Checker *checker, NodeId clause) {
    return tree_list(checker->tree, checker->nodes[clause].clause.selectors);
}

static bool check_selectors(Checker *checker, NodeId node, NodeList cases) {
    NodeId subject = checker->nodes[node].selection.selector;
    const Type *type = join_selector(checker, subject, type_scalar(SCALAR_ABSTRACT_INT));
    uint32_t total = 0, defaults = 0;
    for (uint32_t i = 0; i < cases.count; i++) {
        NodeList selectors = selectors_of(checker, cases.items[i]);
        total += selectors.count;
        for (uint32_t j = 0; j < selectors.count; j++) {
            if (selectors.items[j])
                type = join_selector(checker, selectors.items[j], type);
            else
                REQUIRE(checker, cases.items[i], !defaults++, "a switch has only one 'default'");
        }
    }
    REQUIRE(checker, subject, defaults, "this switch has no 'default'");
    REQUIRE(checker, subject, total <= LIMIT_CASE_SELECTORS,
            "this switch has more than %d selectors, which is the limit", LIMIT_CASE_SELECTORS);
    if (!type) return false;

    type = concrete_type(checker->module, type);
    for (uint32_t i = 0; i < cases.count; i++) {
        NodeList selectors = selectors_of(checker, cases.items[i]);
        for (uint32_t j = 0; j < selectors.count; j++)
            if (selectors.items[j]) check_case_value(checker, node, selectors.items[j], type);
    }
    return convert(checker, subject, type);
}

static Behaviour leave_by_break(Behaviour inner) {
    return inner & BEHAVIOUR_BREAK ? (inner & ~BEHAVIOUR_BREAK) | BEHAVIOUR_NEXT : inner;
}

static Behaviour check_switch(Checker *checker, NodeId node) {
    NodeList cases = tree_list(checker->tree, checker->nodes[node].selection.cases);
    check_selectors(checker, node, cases);
    Flow outer = checker->flow;
    checker->flow.may_break = true;
    Behaviour behaviour = 0;
    for (uint32_t i = 0; i < cases.count; i++) {
        Behaviour own = check_block(checker, checker->nodes[cases.items[i]].clause.body);
        checker->facts[cases.items[i]].detail = own;
        behaviour |= own;
    }
    checker->flow = outer;
    return leave_by_break(behaviour);
}

// ---- Loops

// `continue` must not skip a declaration that the `continuing` block uses.
static void check_skipped_declarations(Checker *checker, const Node *loop, NodeId jump) {
    uint32_t from = checker->nodes[jump].offset, to = checker->nodes[loop->loop.continuing].offset;
    for (NodeId at = loop->loop.body + 1; at < loop->loop.continuing; at++) {
        if (checker->nodes[at].kind != NODE_DECLARED) continue;
        DeclarationId id = checker->nodes[at].declared.id;
        uint32_t offset = declaration_in(checker, id)->offset;
        if (offset < from || offset > to) continue;
        error_at(checker, jump, "this 'continue' skips '%s', which 'continuing' uses",
                 declaration_name(checker->tree, id));
        note_in(checker, id, "it is declared here");
        return;
    }
}

static Behaviour check_loop(Checker *checker, NodeId node) {
    const Node *loop = &checker->nodes[node];
    Flow outer = checker->flow;
    NodeId outer_continue = checker->first_continue;
    checker->flow = (Flow){true, true, outer.in_continuing};
    checker->first_continue = 0;
    Behaviour behaviour = check_block(checker, loop->loop.body);
    if (loop->loop.continuing) {
        checker->flow = (Flow){.in_continuing = true};
        Behaviour continuing = check_block(checker, loop->loop.continuing);
        if (behaviour != BEHAVIOUR_RETURN) behaviour |= continuing;
        if (checker->first_continue)
            check_skipped_declarations(checker, loop, checker->first_continue);
    }
    checker->flow = outer;
    checker->first_continue = outer_continue;

    behaviour = leave_by_break(behaviour & ~(BEHAVIOUR_NEXT | BEHAVIOUR_CONTINUE));
    if (behaviour) return behaviour;
    error_at(checker, node, "this loop never ends: it has no way to 'break' or 'return'");
    return BEHAVIOUR_RETURN;
}

// ---- Any statement

static Behaviour check_statement(Checker *checker, NodeId node) {
    const Node *statement = &checker->nodes[node];
    switch (statement->kind) {
    case NODE_BLOCK: return check_block(checker, node);
    case NODE_IF: return check_if(checker, statement);
    case NODE_SWITCH: return check_switch(checker, node);
    case NODE_LOOP: return check_loop(checker, node);
    case NODE_BREAK: check_break(checker, node); return BEHAVIOUR_BREAK;
    case NODE_CONTINUE: check_continue(checker, node); return BEHAVIOUR_CONTINUE;
    case NODE_RETURN: check_return(checker, node); return BEHAVIOUR_RETURN;
    case NODE_BREAK_IF:
    case NODE_BREAK_UNLESS:
        check_value_as(checker, statement->unary.operand, BOOL_TYPE);
        return BEHAVIOUR_BREAK | BEHAVIOUR_NEXT;
    case NODE_DECLARE: check_value_declaration(checker, statement->declared.id); break;
    case NODE_ASSIGN: check_assignment(checker, statement); break;
    case NODE_UPDATE: check_update(checker, node); break;
    case NODE_EVALUATE: check_call_statement(checker, statement->unary.operand); break;
    case NODE_ASSERT: check_assertion(checker, statement->unary.operand); break;
    default: limit_stages(checker, node, 1u << ALBA_STAGE_FRAGMENT); break;  // `discard`
    }
    return BEHAVIOUR_NEXT;
}

Behaviour check_block(Checker *checker, NodeId block) {
    NodeList statements = tree_list(checker->tree, checker->nodes[block].block.statements);
    Behaviour behaviour = BEHAVIOUR_NEXT;
    for (uint32_t i = 0; i < statements.count; i++) {
        Behaviour own = check_statement(checker, statements.items[i]);
        checker->facts[statements.items[i]].detail = own;
        if (behaviour & BEHAVIOUR_NEXT) behaviour = (behaviour & ~BEHAVIOUR_NEXT) | own;
    }
    checker->facts[block].detail = behaviour;
    return behaviour;
}
