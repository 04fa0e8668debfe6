// Seeded random cases for memory layout. Each copies a buffer of some nested type to `out`, which
// must then hold every byte of every number, at the offset that reflection gives, and no padding.
#include "routes.h"
#include "support/random.h"

enum { CASE_COUNT = 60, MAX_DEPTH = 3 };

typedef struct {
    Text text;  // the struct declarations
    uint64_t seed;
    uint32_t struct_count;
    bool has_halves;
} Generator;

static uint32_t below(Generator *g, uint32_t limit) { return random_below(&g->seed, limit); }

static const char *random_type(Generator *g, uint32_t depth);

static const char *random_struct(Generator *g, uint32_t depth) {
    Text members = {.arena = g->text.arena};
    for (uint32_t i = 0, count = 1 + below(g, 4); i < count; i++) {
        // A size or alignment is given only where it is sure to be large enough.
        uint32_t attribute = below(g, 8);
        const char *type = random_type(g, attribute < 2 ? MAX_DEPTH + 1 : depth + 1);
        if (attribute == 0) text_format(&members, "@align(%u) ", 16 << below(g, 2));
        if (attribute == 1) text_format(&members, "@size(%u) ", 16 + 2 * below(g, 16));
        text_format(&members, "m%u: %s, ", i, type);
    }
    text_format(&g->text, "struct S%u { %s}\n", g->struct_count, text_string(&members));
    return arena_format(g->text.arena, "S%u", g->struct_count++);
}

static const char *random_type(Generator *g, uint32_t depth) {
    Arena *arena = g->text.arena;
    const char *real = g->has_halves && below(g, 2) ? "f16" : "f32";
    const char *scalar = below(g, 3) ? real : below(g, 2) ? "u32" : "i32";
    uint32_t size = 2 + below(g, 3);
    switch (below(g, depth > MAX_DEPTH ? 3 : depth == MAX_DEPTH ? 4 : 7)) {
    case 0: return scalar;
    case 1:
    case 2: return arena_format(arena, "vec%u<%s>", size, scalar);
    case 3: return arena_format(arena, "mat%ux%u<%s>", size, 2 + below(g, 3), real);
    case 4: return arena_format(arena, "array<%s, %u>", random_type(g, depth + 1), size + 1);
    default: return random_struct(g, depth);
    }
}

static void copy_numbers(const AlbaType *type, uint32_t offset, Word *words) {
    if (type->kind == ALBA_TYPE_SCALAR) {
        uint32_t mask = type->size == 4 ? UINT32_MAX : 0xFFFFU << offset % 4 * 8;
        words[offset / 4].bits |= pattern_word(offset / 4) & mask;
    } else {
        for (uint32_t i = 0; i < type->count; i++) {
            bool is_struct = type->kind == ALBA_TYPE_STRUCT;
            copy_numbers(is_struct ? type->members[i].type : type->element,
                         offset + (is_struct ? type->members[i].offset : i * type->stride), words);
        }
    }
}

static void expect_copy(Arena *arena, Case *test) {
    AlbaShader *shader = alba_read_wgsl(test->source, test->length, NULL);
    if (shader->status != ALBA_OK) give_up("%s\n%s", shader->diagnostics->message, test->source);
    const AlbaType *type = NULL;
    for (uint32_t i = 0; i < shader->reflection.struct_count; i++)
        if (strcmp(shader->reflection.structs[i]->name, "Whole") == 0)
            type = shader->reflection.structs[i];
    for (uint32_t i = 0; type && i < (type->size + 3) / 4; i++)
        ARRAY_PUSH(arena, &test->words, (Word){.text = "the word of `pattern`, less padding"});
    if (type) copy_numbers(type, 0, test->words.items);
    alba_shader_free(shader);
}

void add_layout_cases(Suite *suite) {
    // The spaces, the buffers' types and the statement.
    static const char *const variants[][3] = {
        {"uniform", "Whole", "out = pattern;"},
        {"storage", "Whole", "out = pattern;"},
        {"uniform", "buffer<16384>",
         "*bufferView<Whole>(&out, 0) = *bufferView<Whole>(&pattern, 0);"},
        {"uniform", "Whole", "var copy = pattern; out = copy;"},
    };
    Arena *arena = &suite->arena;
    for (uint32_t i = 0; i < CASE_COUNT; i++) {
        Generator g = {{.arena = arena}, .seed = i, .has_halves = i % 3 == 0};
        const char *const *variant = variants[i % COUNT_OF(variants)];
        if (g.has_halves) text_add(&g.text, "enable f16;\n");
        const char *first = random_type(&g, 0), *second = random_type(&g, 1);
        text_format(&g.text,
                    "struct Whole { first: %s, second: %s }\n"
                    "@group(0) @binding(0) var<storage, read_write> out: %s;\n"
                    "@group(0) @binding(1) var<%s> pattern: %s;\n"
                    "@compute @workgroup_size(1) fn main() { %s }\n",
                    first, second, variant[1], variant[0], variant[1], variant[2]);
        Case test = {"layouts", "", i, text_string(&g.text), g.text.count};
        expect_copy(arena, &test);
        ARRAY_PUSH(arena, &suite->cases, test);
    }
}
