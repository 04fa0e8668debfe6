// Prints GLSL test cases of random control flow for runner.c: branches, three kinds of loop,
// switches that fall through, and jumps out of them all. Each function hashes the path that it
// takes, and the hash that is expected comes from walking the same tree here.
//
//     random_flow CASES [FIRST_SEED]
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "support/random.h"

enum { FUNCTIONS = 8, INPUTS = 8, DEEPEST = 4, TRIPS = 3, ARMS = 4, SELECTORS = 5 };

typedef enum { STEP, SWAP, IF, FOR, DO, FOREVER, SWITCH, BREAK, CONTINUE, RETURN, KINDS } Kind;

typedef struct Statement {
    Kind kind;
    uint32_t number;  // a constant for a step or a condition; a switch's default arm
    struct Statement *arms[ARMS], *next;
} Statement;

typedef struct {
    Arena *arena;
    uint64_t seed;
} Generator;

typedef struct {
    int depth;
    bool in_loop, in_switch;
} Context;

static Kind random_kind(Generator *g, Context context) {
    Kind kind = random_below(&g->seed, KINDS);
    bool nests = kind >= IF && kind <= SWITCH;
    if ((nests && context.depth == DEEPEST) || (kind == CONTINUE && !context.in_loop) ||
        (kind == BREAK && !context.in_loop && !context.in_switch) ||
        (kind == RETURN && (context.depth < 2 || random_below(&g->seed, 2))))
        return STEP;
    return kind;
}

static Statement *random_block(Generator *g, Context context, uint32_t length) {
    if (!length) return NULL;
    Statement *statement = ARENA_NEW(g->arena, Statement, 1);
    Kind kind = statement->kind = random_kind(g, context);
    statement->number = random_below(&g->seed, 1000);
    Context inner = {context.depth + 1, context.in_loop || (kind >= FOR && kind <= FOREVER),
                     context.in_switch || kind == SWITCH};
    int arms = kind == SWITCH ? ARMS : kind == IF ? 2 : kind >= FOR && kind <= FOREVER;
    for (int i = 0; i < arms; i++)
        statement->arms[i] = random_block(g, inner, random_below(&g->seed, 3) + (arms == 1));
    if (kind < BREAK) statement->next = random_block(g, context, length - 1);
    return statement;
}

// ---- As GLSL

static void print_block(const Statement *s, int depth);

static void print_body(const Statement *s, int depth, const char *after) {
    print_block(s, depth + 1);
    printf("%s\n", after);
}

// With a number past the arms, there is no default.
static void print_switch(const Statement *s, int depth) {
    printf("switch ((h >> 3) %% %du) {\n", SELECTORS);
    for (uint32_t i = 0; i < ARMS; i++) {
        printf(i == s->number % (ARMS + 1) ? "default:\n" : "case %uu:\n", i);
        print_block(s->arms[i], depth + 1);
    }
    puts("h += 1u; }");
}

static void print_block(const Statement *s, int depth) {
    for (; s; s = s->next) {
        switch (s->kind) {
        case STEP: printf("h = h * 31u + %uu;\n", s->number); break;
        case SWAP: puts("{ uint t = h; h = g; g = t; }"); break;
        case IF:
            printf("if ((h + %uu) %% 3u == 0u || (g++ & 2u) == 0u) {\n", s->number);
            print_body(s->arms[0], depth, "} else {");
            print_body(s->arms[1], depth, "}");
            break;
        case FOR:
            printf("for (uint i%d = 0u; i%d < %du; i%d++, g += h) {\n", depth, depth, TRIPS, depth);
            print_body(s->arms[0], depth, "}");
            break;
        case DO:
            printf("{ uint i%d = 0u; do {\n", depth);
            print_body(s->arms[0], depth, "}");
            printf("while (++i%d < %du); }\n", depth, TRIPS);
            break;
        case FOREVER:
            printf("{ uint i%d = 0u; while (true) { if (i%d++ == %du) break;\n", depth, depth,
                   TRIPS);
            print_body(s->arms[0], depth, "} }");
            break;
        case SWITCH: print_switch(s, depth); break;
        case BREAK: puts("break;"); break;
        case CONTINUE: puts("continue;"); break;
        default: puts("return h ^ g;");
        }
    }
}

// ---- Its meaning. Each of these returns the jump that left it, or STEP.

typedef struct {
    uint32_t h, g;
} State;

static Kind run_block(const Statement *s, State *state);

static Kind run_loop(const Statement *s, State *state) {
    for (int i = 0; i < TRIPS; i++) {
        Kind jump = run_block(s->arms[0], state);
        if (jump == RETURN) return jump;
        if (jump == BREAK) break;
        if (s->kind == FOR) state->g += state->h;
    }
    return STEP;
}

static Kind run_switch(const Statement *s, State *state) {
    uint32_t arm = (state->h >> 3) % SELECTORS;
    if (arm >= ARMS) arm = s->number % (ARMS + 1);
    if (arm >= ARMS) return STEP;
    for (; arm < ARMS; arm++) {
        Kind jump = run_block(s->arms[arm], state);
        if (jump != STEP) return jump == BREAK ? STEP : jump;
    }
    state->h++;
    return STEP;
}

static Kind run_statement(const Statement *s, State *state) {
    switch (s->kind) {
    case STEP: state->h = state->h * 31 + s->number; return STEP;
    case SWAP: *state = (State){state->g, state->h}; return STEP;
    case IF: {
        bool taken = (state->h + s->number) % 3 == 0 || (state->g++ & 2) == 0;
        return run_block(s->arms[!taken], state);
    }
    case FOR:
    case DO:
    case FOREVER: return run_loop(s, state);
    case SWITCH: return run_switch(s, state);
    default: return s->kind;
    }
}

static Kind run_block(const Statement *s, State *state) {
    Kind jump = STEP;
    for (; s && jump == STEP; s = s->next) jump = run_statement(s, state);
    return jump;
}

static void print_case(uint64_t seed) {
    Arena arena = arena_make(NULL, SIZE_MAX);
    Generator g = {&arena, seed};
    printf("//! case seed %llu\n", (unsigned long long)seed);
    for (int f = 0; f < FUNCTIONS; f++) {
        const Statement *body = random_block(&g, (Context){0}, 4);
        printf("uint f%d(uint h) {\nuint g = 7u;\n", f);
        print_body(body, 0, "return h ^ g; }");
        for (uint32_t input = 0; input < INPUTS; input++) {
            State state = {input * 77, 7};
            run_block(body, &state);
            printf("//! run %u\n", state.h ^ state.g);
        }
    }
    puts("void main() { uint i = gl_LocalInvocationIndex;");
    for (int f = 0; f < FUNCTIONS; f++) printf("words[%du + i] = f%d(i * 77u);\n", f * INPUTS, f);
    puts("}");
    arena_free(&arena);
}

int main(int argc, char **argv) {
    uint64_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 0;
    printf("#version 450\nlayout(local_size_x = %d) in;\n", INPUTS);
    puts("layout(binding = 0) buffer Out { uint words[]; };");
    for (uint64_t seed = first; seed < first + count; seed++) print_case(seed);
    return 0;
}
