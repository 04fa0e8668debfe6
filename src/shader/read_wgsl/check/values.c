// The load rule, automatic conversions, and the one place where an operation meets its operands:
// constants fold at once, override-expressions become the module's override code at once, and the
// rest waits for the lowering.
#include <inttypes.h>

#include "shader/ir/fold.h"
#include "shader/read_wgsl/check/checker.h"
#include "shader/read_wgsl/emit.h"

const Type *load_slowly(Checker *checker, NodeId node) {
    const Fact *fact = &checker->facts[node];
    if (!fact_is_memory(fact))
        wrong_kind(checker, node, "a value");
    else if (fact->type->kind == TYPE_ATOMIC)
        error_at(checker, node,
                 "an atomic cannot be read directly; pass '&%s' to a function such as 'atomicLoad'",
                 quote(checker, node));
    else
        error_at(checker, node,
                 "'%s' cannot be loaded whole, since it is not constructible; '&%s' points to it",
                 spelling(checker, fact->type), quote(checker, node));
    return NULL;
}

bool as_values(Checker *checker, NodeList nodes) {
    bool sound = true;
    for (uint32_t i = 0; i < nodes.count; i++) sound &= as_value(checker, nodes.items[i]) != NULL;
    return sound;
}

// ---- Folding

static bool is_evaluated(const Checker *checker, NodeId node) {
    return node >= checker->unevaluated_until;
}

static bool fold_into(Checker *checker, NodeId node, const Operation *operation) {
    Diagnostics *diagnostics = is_evaluated(checker, node) ? checker->module->diagnostics : NULL;
    Folder folder = {checker->module, diagnostics, node_span(checker->tree, node)};
    const Constant *result = fold(&folder, operation);
    if (UNLIKELY(!result)) {
        if (is_evaluated(checker, node)) return false;
        checker->last_uncomputed = node;
        result = constant_zero(checker->module, operation->result);
    }
    set_constant(checker, node, result);
    return true;
}

// ---- Conversions

static bool convert_constant(Checker *checker, NodeId node, const Type *type) {
    const Constant *constant = constant_at(checker, node);
    Operation conversion = {OP_CONVERT, 0, type, 1, &constant, &constant->type};
    if (type->kind != TYPE_ARRAY) return fold_into(checker, node, &conversion);

    // A long table may be named at many places.
    uint64_t key = (uint64_t)constant->id << 32 | type->id;
    uint32_t known = map_get(&checker->conversions, key);
    if (known) {
        set_constant(checker, node, checker->module->constants.items[known - 1]);
        return true;
    }
    if (!fold_into(checker, node, &conversion)) return false;
    if (checker->last_uncomputed != node)
        map_put(checker->scratch, &checker->conversions, key, constant_at(checker, node)->id + 1);
    return true;
}

bool convert_slowly(Checker *checker, NodeId node, const Type *type) {
    const Type *from = checker->facts[node].type;
    REQUIRE(checker, node, converts_to(from, type), "expected a value of type '%s', found '%s'",
            spelling(checker, type), spelling(checker, from));
    return convert_constant(checker, node, type);
}

const Type *as_concrete_value(Checker *checker, NodeId node) {
    const Type *type = as_value(checker, node);
    if (!type || !(type->flags & TYPE_ABSTRACT)) return type;
    type = concrete_type(checker->module, type);
    return convert_constant(checker, node, type) ? type : NULL;
}

bool require_stage(Checker *checker, NodeId node, FactKind latest, const char *what) {
    if (checker->facts[node].kind <= latest) return true;
    error_at(checker, node, "%s must be %s", what,
             latest == FACT_CONSTANT ? "a const-expression" : "a const- or override-expression");
    for (NodeId at = first_node(checker->tree, node); at <= node; at++) {
        FactKind kind = checker->facts[at].kind;
        if (checker->nodes[at].kind != NODE_DECLARED || kind <= latest || kind == FACT_TYPE)
            continue;
        DeclarationId id = checker->nodes[at].declared.id;
        note_in(checker, id, "it depends on '%s', declared here",
                declaration_name(checker->tree, id));
        break;
    }
    return false;
}

bool as_integer(Checker *checker, NodeId node, FactKind latest, const char *what) {
    const Type *type = as_concrete_value(checker, node);
    if (!type) return false;
    REQUIRE(checker, node, type == I32_TYPE || type == U32_TYPE,
            "%s must be an i32 or u32, not '%s'", what, spelling(checker, type));
    return require_stage(checker, node, latest, what);
}

bool as_count(Checker *checker, NodeId node, FactKind latest, const char *what) {
    if (!as_integer(checker, node, latest, what)) return false;
    // A type needs its counts even where its expression is not evaluated.
    REQUIRE(checker, node,
            checker->last_uncomputed < first_node(checker->tree, node) ||
                checker->last_uncomputed > node,
            "%s cannot be computed", what);
    const Constant *count = constant_at(checker, node);
    REQUIRE(checker, node, !count || count->integer > 0, "%s must be positive, but is %" PRId64,
            what, count->integer);
    return true;
}

// ---- Operations

static Operation known_operation(Checker *checker, const Application *application) {
    NodeList operands = application->operands;
    ARRAY_RESERVE(checker->scratch, &checker->constants, operands.count);
    ARRAY_RESERVE(checker->scratch, &checker->types, operands.count);
    for (uint32_t i = 0; i < operands.count; i++) {
        checker->constants.items[i] = constant_at(checker, operands.items[i]);
        checker->types.items[i] = checker->facts[operands.items[i]].type;
    }
    return (Operation){application->op, application->literal,     application->result,
                       operands.count,  checker->constants.items, checker->types.items};
}

bool check_constant_operands(Checker *checker, NodeId node, const Application *application) {
    // A texture's offset and the like are part of the instruction, whether or not it ever runs.
    if (!is_evaluated(checker, node) && op_has(application->op, FOLDS)) return true;
    Folder folder = {checker->module, checker->module->diagnostics, node_span(checker->tree, node)};
    Operation operation = known_operation(checker, application);
    return check_known_operands(&folder, &operation);
}

static Value emit_override_expression(Checker *checker, NodeId node,
                                      const Application *application) {
    NodeList operands = application->operands;
    ARRAY_RESERVE(checker->scratch, &checker->values, operands.count);
    for (uint32_t i = 0; i < operands.count; i++)
        checker->values.items[i] = checker->facts[operands.items[i]].value;

    Builder *builder = &checker->override_code;
    builder->source = checker->nodes[node].offset;
    if (application->op == OP_CONSTRUCT)
        return emit_construct(builder, application->result, checker->values.items, operands.count);
    Inst inst = {.op = application->op,
                 .count = (uint16_t)operands.count,
                 .literal = application->literal,
                 .type = application->result};
    return emit_inst(builder, inst, checker->values.items);
}

bool apply(Checker *checker, NodeId node, const Application *application) {
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < application->operands.count; i++)
        kinds |= 1u << checker->facts[application->operands.items[i]].kind;
    bool is_early = kinds < 1u << FACT_RUNTIME && op_has(application->op, FOLDS);

    if (is_early && !(kinds & 1u << FACT_OVERRIDE)) {
        Operation operation = known_operation(checker, application);
        return fold_into(checker, node, &operation);
    }
    if (kinds & 1u << FACT_CONSTANT && application->op != OP_CONSTRUCT &&
        !check_constant_operands(checker, node, application))
        return false;
    Fact fact = {application->result, .kind = application->result ? FACT_RUNTIME : FACT_NOTHING};
    if (is_early) {
        fact.kind = FACT_OVERRIDE;
        fact.value = emit_override_expression(checker, node, application);
    }
    checker->facts[node] = fact;
    return true;
}
