// WGSL, "Functions": the signature, the attributes that make an entry point, and the body.
#include <inttypes.h>

#include "shader/read_wgsl/check/checker.h"

// ---- Entry point attributes

static bool check_workgroup_size(Checker *checker, NodeId attribute, EntryPoint *entry) {
    NodeList arguments = arguments_of(checker, attribute);
    const Type *type = NULL;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *own = check_value(checker, arguments.items[i]);
        if (!own) return false;
        type = type ? common_type(type, own) : own;
        REQUIRE(checker, arguments.items[i], type, "workgroup sizes must be all i32 or all u32");
    }
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (!convert(checker, arguments.items[i], type) ||
            !as_count(checker, arguments.items[i], FACT_OVERRIDE, "a workgroup size"))
            return false;
        entry->workgroup_size[i] = checker->facts[arguments.items[i]].value;
    }
    for (uint32_t i = arguments.count; i < COUNT_OF(entry->workgroup_size); i++)
        entry->workgroup_size[i] =
            number_value(&checker->override_code, checker->facts[arguments.items[0]].type, 1);
    return true;
}

static bool check_subgroup_size(Checker *checker, NodeId attribute, EntryPoint *entry) {
    if (!require_extension(checker, attribute, ALBA_EXTENSION_SUBGROUP_SIZE_CONTROL)) return false;
    NodeId argument = arguments_of(checker, attribute).items[0];
    check_expression(checker, argument);
    if (!as_count(checker, argument, FACT_OVERRIDE, "a subgroup size")) return false;
    const Constant *size = constant_at(checker, argument);
    REQUIRE(checker, argument, !size || is_power_of_two((uint64_t)size->integer),
            "a subgroup size must be a power of two, but is %" PRId64, size->integer);
    entry->subgroup_size = checker->facts[argument].value;
    return true;
}

static void check_compute_attributes(Checker *checker, DeclarationId id, const AttributeSet *set,
                                     EntryPoint *entry) {
    NodeId workgroup = set->of[ATTRIBUTE_WORKGROUP_SIZE],
           subgroup = set->of[ATTRIBUTE_SUBGROUP_SIZE];
    if (!entry || entry->stage != ALBA_STAGE_COMPUTE) {
        if (workgroup) error_at(checker, workgroup, "@workgroup_size needs @compute");
        if (subgroup) error_at(checker, subgroup, "@subgroup_size needs @compute");
        return;
    }
    if (workgroup)
        check_workgroup_size(checker, workgroup, entry);
    else
        error_in(checker, id, "a compute shader needs @workgroup_size");
    if (subgroup) check_subgroup_size(checker, subgroup, entry);
}

// NULL for a function without a stage attribute.
static EntryPoint *make_entry_point(Checker *checker, DeclarationId id, const AttributeSet *set) {
    static const AttributeKind kinds[STAGE_COUNT] = {[ALBA_STAGE_VERTEX] = ATTRIBUTE_VERTEX,
                                                     [ALBA_STAGE_FRAGMENT] = ATTRIBUTE_FRAGMENT,
                                                     [ALBA_STAGE_COMPUTE] = ATTRIBUTE_COMPUTE};
    Arena *arena = checker->module->arena;
    EntryPoint *entry = NULL;
    for (uint32_t stage = 0; stage < STAGE_COUNT; stage++) {
        NodeId attribute = set->of[kinds[stage]];
        if (!attribute) continue;
        if (entry) error_at(checker, attribute, "a function can have only one stage");
        entry = ARENA_NEW(arena, EntryPoint, 1);
        entry->stage = stage;
        entry->parameters = ARENA_NEW(arena, Io, declaration_in(checker, id)->count);
    }
    return entry;
}

// ---- The signature

// A parameter or the result. `io` is NULL unless the function is an entry point.
static bool check_signature_part(Checker *checker, DeclarationId id, Io *io) {
    const Declaration *syntax = declaration_in(checker, id);
    const Type *type = check_type(checker, syntax->type);
    if (!type) return false;
    bool is_result = syntax->kind == DECLARATION_RESULT;
    bool is_opaque = type->kind == TYPE_POINTER || is_handle(type);
    REQUIRE(checker, syntax->type, type->flags & TYPE_CONSTRUCTIBLE || (is_opaque && !is_result),
            "a function cannot %s '%s'", is_result ? "return" : "take", spelling(checker, type));
    checker->declared[id] = (Fact){.type = type, .kind = FACT_RUNTIME};
    if (!syntax->attributes) return true;

    const char *what = io          ? "an entry point's parameter or result"
                       : is_result ? "the result of a function that is not an entry point"
                                   : "a parameter of a function that is not an entry point";
    AttributeSet set = gather_attributes(checker, id, io ? IO_ATTRIBUTES : 0, what);
    return !io || check_io_attributes(checker, &set, type, io);
}

static bool check_signature(Checker *checker, DeclarationId id, EntryPoint *entry) {
    const Declaration *syntax = declaration_in(checker, id);
    bool sound = true;
    for (uint32_t i = 0; i < syntax->count; i++)
        sound &= check_signature_part(checker, id + 1 + i, entry ? &entry->parameters[i] : NULL);
    if (syntax->has_result)
        sound &=
            check_signature_part(checker, id + 1 + syntax->count, entry ? &entry->result : NULL);
    return sound;
}

static void declare_function(Checker *checker, DeclarationId id, EntryPoint *entry, bool must_use) {
    const Declaration *syntax = declaration_in(checker, id);
    const Type *result = syntax->has_result ? checker->declared[id + 1 + syntax->count].type : NULL;
    checker->declared[id] = (Fact){.type = result,
                                   .function = checker->module->functions.count,
                                   .kind = FACT_FUNCTION,
                                   .must_use = must_use};
    Function *function =
        module_add_function(checker->module, module_string(checker, syntax->name), result);
    function->span = declaration_span(checker->tree, id);
    function->entry = entry;
    ARRAY_PUSH(checker->scratch, &checker->program->functions, id);
}

void check_function(Checker *checker, DeclarationId id) {
    const Declaration *syntax = declaration_in(checker, id);
    uint32_t allowed = ATTRIBUTE_BIT(VERTEX) | ATTRIBUTE_BIT(FRAGMENT) | ATTRIBUTE_BIT(COMPUTE) |
                       ATTRIBUTE_BIT(WORKGROUP_SIZE) | ATTRIBUTE_BIT(SUBGROUP_SIZE) |
                       ATTRIBUTE_BIT(MUST_USE);
    AttributeSet set = gather_attributes(checker, id, allowed, "a function");
    NodeId must_use = set.of[ATTRIBUTE_MUST_USE];
    if (must_use && !syntax->has_result)
        error_at(checker, must_use, "@must_use needs a return type");
    EntryPoint *entry = make_entry_point(checker, id, &set);
    check_compute_attributes(checker, id, &set, entry);
    if (check_signature(checker, id, entry)) {
        declare_function(checker, id, entry, must_use);
        if (entry) check_stage_interface(checker, id, entry);
    }

    checker->function = id;
    if (check_block(checker, syntax->value) & BEHAVIOUR_NEXT && syntax->has_result)
        error_in(checker, id, "'%s' can reach its end without returning a value",
                 declaration_name(checker->tree, id));
    checker->function = 0;
}
