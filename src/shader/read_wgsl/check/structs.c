// WGSL, "Structure Types".
#include "shader/read_wgsl/check/checker.h"

static bool check_layout_attributes(Checker *checker, const AttributeSet *set, Member *member) {
    const Type *type = member->type;
    NodeId align = set->of[ATTRIBUTE_ALIGN], size = set->of[ATTRIBUTE_SIZE];
    if (align) {
        int64_t alignment = attribute_integer(checker, align, 1, UINT32_MAX);
        if (alignment < 0) return false;
        member->alignment = (uint32_t)alignment;
        REQUIRE(checker, align, is_power_of_two(member->alignment),
                "@align must be a power of two, but is %u", member->alignment);
        REQUIRE(checker, align, member->alignment >= type->alignment,
                "@align must be a multiple of %u for '%s'", type->alignment,
                spelling(checker, type));
    }
    if (size) {
        int64_t bytes = attribute_integer(checker, size, 1, UINT32_MAX);
        if (bytes < 0) return false;
        member->size = (uint32_t)bytes;
        REQUIRE(checker, size, !(type->flags & TYPE_RUNTIME_SIZED),
                "@size cannot be applied to a runtime-sized array");
        REQUIRE(checker, size, member->size >= type->size, "@size must be at least %u for '%s'",
                type->size, spelling(checker, type));
    }
    return true;
}

static bool check_member_declaration(Checker *checker, DeclarationId id, bool is_last,
                                     Member *member) {
    const Declaration *syntax = declaration_in(checker, id);
    const Type *type = check_type(checker, syntax->type);
    if (!type) return false;
    if (type->kind == TYPE_ARRAY && type->flags & TYPE_RUNTIME_SIZED)
        REQUIRE(checker, syntax->type, is_last,
                "only the last member can be a runtime-sized array");
    else
        REQUIRE(checker, syntax->type, is_fixed_plain_type(type), "a member cannot have type '%s'",
                spelling(checker, type));
    *member = (Member){.name = module_string(checker, syntax->name), .type = type};
    if (!syntax->attributes) return true;

    uint32_t allowed =
        IO_ATTRIBUTES | ATTRIBUTE_BIT(BLEND_SOURCE) | ATTRIBUTE_BIT(ALIGN) | ATTRIBUTE_BIT(SIZE);
    AttributeSet set = gather_attributes(checker, id, allowed, "a member");
    return check_layout_attributes(checker, &set, member) &&
           check_io_attributes(checker, &set, type, &member->io);
}

// WGSL, "Input-output Locations". These hold whether or not an entry point uses the struct.
static bool check_locations(Checker *checker, DeclarationId id, const Member *members) {
    uint32_t count = declaration_in(checker, id)->count, located = 0, blended = 0;
    const Type *blended_type = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const Io *io = &members[i].io;
        if (!io->has_location) continue;
        located++;
        if (io->has_blend_source) {
            if (blended_type && blended_type != members[i].type)
                return error_in(checker, id + 1 + i, "both blend sources must have the same type");
            blended |= 1u << io->blend_source;
            blended_type = members[i].type;
        } else if (is_repeat(checker, declaration_in(checker, id + 1)->type, io->location)) {
            return error_in(checker, id + 1 + i, "@location(%u) is used twice", io->location);
        }
    }
    if (!blended || (blended == 3 && located == 2)) return true;
    return error_in(checker, id,
                    "a struct with @blend_src must have one @blend_src(0), one @blend_src(1) and "
                    "no other @location");
}

// ---- Finding members

enum { LARGEST_UNINDEXED_STRUCT = 8 };

static uint64_t member_key(const Type *type, NameId name) {
    return (uint64_t)type->id << 32 | name;
}

static void remember_members(Checker *checker, DeclarationId id, const Type *type) {
    while (checker->structs.count < type->id) ARRAY_PUSH(checker->scratch, &checker->structs, 0);
    ARRAY_PUSH(checker->scratch, &checker->structs, id);
    for (uint32_t i = 1; type->count > LARGEST_UNINDEXED_STRUCT && i <= type->count; i++)
        map_put(checker->scratch, &checker->members,
                member_key(type, declaration_in(checker, id + i)->name), i);
}

uint32_t find_member(const Checker *checker, const Type *type, NameId name) {
    if (type->count > LARGEST_UNINDEXED_STRUCT)
        return map_get(&checker->members, member_key(type, name));
    for (uint32_t i = 1; i <= type->count; i++) {
        // The structs that builtins return have no declaration.
        if (type->result
                ? name_equals(&checker->tree->names, name, type->members[i - 1].name)
                : declaration_in(checker, struct_declaration(checker, type) + i)->name == name)
            return i;
    }
    return 0;
}

// ---- The whole declaration

void check_struct(Checker *checker, DeclarationId id) {
    const Declaration *syntax = declaration_in(checker, id);
    Member *members = ARENA_NEW(checker->module->arena, Member, syntax->count);
    bool sound = true;
    for (uint32_t i = 0; i < syntax->count; i++)
        sound &= check_member_declaration(checker, id + 1 + i, i + 1 == syntax->count, &members[i]);
    if (!sound || !check_locations(checker, id, members)) return;

    const Type *type =
        type_struct(checker->module, module_string(checker, syntax->name), members, syntax->count);
    if (!check_type_limits(checker, declaration_span(checker->tree, id), type)) return;
    remember_members(checker, id, type);
    checker->declared[id] = (Fact){.type = type, .kind = FACT_TYPE};
}
