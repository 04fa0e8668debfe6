// The uniformity analysis against a plain model of the specification, on random programs with one
// barrier. The model carries every variable along every path, iterates loops until nothing changes
// and walks into each call, so it shares none of the analysis's short cuts.
#include "alba/shader.h"
#include "base/text.h"
#include "support/random.h"
#include "support/test.h"

enum { PROGRAMS = 3000, VARIABLES = 4, FUNCTIONS = 3, MAX_STATEMENTS = 200 };
// An operand is a variable or one of these.
enum { CONSTANT = VARIABLES, NOISE };

typedef enum { BREAK, CONTINUE, RETURN, ASSIGN, ADD, CALL, IF, SWITCH, LOOP, BARRIER } Kind;

typedef struct Statement Statement;
struct Statement {
    Kind kind;
    uint32_t target, operand;
    Statement *blocks[2], *next;  // only the first block of an IF or SWITCH ends in a jump
};

typedef struct {
    uint64_t seed;
    Statement statements[MAX_STATEMENTS], *bodies[FUNCTIONS];
    uint32_t count, function;
} Program;

// ---- Generating

static Statement *add(Program *program, Kind kind, Statement *next) {
    uint32_t target = random_below(&program->seed, VARIABLES);
    uint32_t operand = MIN(random_below(&program->seed, VARIABLES + 2), CONSTANT);
    if (!random_below(&program->seed, 12)) operand = NOISE;
    Statement *statement = &program->statements[program->count++];
    *statement = (Statement){kind, target, operand, .next = next};
    return statement;
}

static Statement *add_jump(Program *program, uint32_t allowed) {
    Kind kind = (Kind)random_below(&program->seed, RETURN + 2);
    return allowed >> kind & 1 ? add(program, kind, NULL) : NULL;
}

// `jumps` has a bit for each kind that is allowed here.
static Statement *add_block(Program *program, uint32_t depth, uint32_t jumps, Statement *last) {
    for (uint32_t i = random_below(&program->seed, 4) + (depth == 0) * 2; i--;) {
        if (program->count > MAX_STATEMENTS - 20) break;
        Kind kind = ASSIGN + random_below(&program->seed, depth < 3 ? 9 : 3);
        if (kind > LOOP || (kind == CALL && !program->function)) kind = ASSIGN;
        last = add(program, kind, last);
        if (kind < IF) continue;
        uint32_t inner = jumps | (kind != IF) << BREAK | (kind == LOOP) << CONTINUE;
        Statement *jump = kind == LOOP ? NULL : add_jump(program, inner);
        last->blocks[0] = add_block(program, depth + 1, inner, jump);
        last->blocks[1] = add_block(program, depth + 1, kind == LOOP ? 0 : inner, NULL);
    }
    return last;
}

// One assignment becomes `if operand > 0 { workgroupBarrier(); }`.
static void generate(Program *program) {
    program->count = 0;
    for (program->function = 0; program->function < FUNCTIONS; program->function++)
        program->bodies[program->function] = add_block(program, 0, 1 << RETURN, NULL);
    Statement *chosen = &program->statements[random_below(&program->seed, program->count)];
    if (chosen->kind == ASSIGN || chosen->kind == ADD)
        *chosen = (Statement){BARRIER, .operand = chosen->target, .next = chosen->next};
}

// ---- Writing

static void write_block(Text *text, const Statement *statement, uint32_t function);

static void write_statement(Text *text, const Statement *statement, uint32_t function) {
    static const char *const operands[] = {"*p0", "*p1", "*p2", "*p3", "1", "noise"};
    static const char *const jumps[] = {"break;", "continue;", "return;"};
    const char *operand = operands[statement->operand], *between = "} else {", *end = "}";
    uint32_t target = statement->target;
    switch (statement->kind) {
    case ASSIGN: text_format(text, "*p%u = %s;", target, operand); return;
    case ADD: text_format(text, "*p%u += %s;", target, operand); return;
    case BARRIER: text_format(text, "if %s > 0 { workgroupBarrier(); }", operand); return;
    case CALL:
        text_format(text, "f%u(", function - 1);
        for (uint32_t i = 0; i < VARIABLES; i++) text_format(text, "p%u,", i ^ target);
        text_add(text, ");");
        return;
    case IF: text_format(text, "if %s > 0 {", operand); break;
    case SWITCH:
        text_format(text, "switch %s { case 0 {", operand);
        between = "} default {";
        end = "}}";
        break;
    case LOOP:
        text_add(text, "loop {");
        between = "continuing {";
        end = arena_format(text->arena, "break if %s > 0; }}", operand);
        break;
    default: text_add(text, jumps[statement->kind]); return;
    }
    write_block(text, statement->blocks[0], function);
    text_add(text, between);
    write_block(text, statement->blocks[1], function);
    text_add(text, end);
}

static void write_block(Text *text, const Statement *statement, uint32_t function) {
    for (; statement; statement = statement->next) {
        write_statement(text, statement, function);
        text_char(text, '\n');
    }
}

static void write_program(Text *text, const Program *program) {
    text_add(text, "var<private> noise: i32;\nalias P = ptr<function, i32>;\n");
    for (uint32_t function = 0; function < FUNCTIONS; function++) {
        text_format(text, "fn f%u(p0: P, p1: P, p2: P, p3: P) {\n", function);
        write_block(text, program->bodies[function], function);
        text_add(text, "}\n");
    }
}

// ---- The model

// A state has a bit for each operand that may be non-uniform, and these.
enum { DIVERGED = 1 << (NOISE + 1), REACHED = DIVERGED << 1, START = REACHED | 1 << NOISE };

typedef struct {
    const Program *program;
    uint32_t function;
    uint32_t jumps[RETURN + 1];  // the states in which each is taken
    bool fails;
} Model;

static uint32_t run_block(Model *model, const Statement *statement, uint32_t state);

static uint32_t branch(uint32_t state, uint32_t operand) {
    return state >> operand & 1 ? state | DIVERGED : state;
}

static uint32_t with_flow(uint32_t state, uint32_t flow) {
    return (state & ~DIVERGED) | (flow & DIVERGED);
}

static uint32_t permute(uint32_t state, uint32_t key) {
    uint32_t permuted = state >> VARIABLES << VARIABLES;
    for (uint32_t i = 0; i < VARIABLES; i++) permuted |= (state >> (i ^ key) & 1) << i;
    return permuted;
}

static uint32_t run_function(Model *caller, uint32_t function, uint32_t state) {
    Model model = {caller->program, function};
    uint32_t end = run_block(&model, model.program->bodies[function], state);
    caller->fails |= model.fails;
    return with_flow(end | model.jumps[RETURN], state);
}

static void run_loop(Model *model, const Statement *loop, uint32_t state) {
    for (uint32_t head = 0, end = state; (head | end) != head;) {
        head |= end;
        uint32_t body = run_block(model, loop->blocks[0], head) | model->jumps[CONTINUE];
        end = branch(run_block(model, loop->blocks[1], body), loop->operand);
        model->jumps[BREAK] |= end;
    }
    model->jumps[CONTINUE] = 0;
}

// Control flow is as it was before, unless some jump leaves the statement.
static uint32_t run_compound(Model *outer, const Statement *statement, uint32_t state) {
    Model model = {outer->program, outer->function};
    uint32_t end = 0;
    if (statement->kind == LOOP) run_loop(&model, statement, state);
    for (int i = 0; statement->kind != LOOP && i < 2; i++)
        end |= run_block(&model, statement->blocks[i], branch(state, statement->operand));
    if (statement->kind != IF) {
        end |= model.jumps[BREAK];
        model.jumps[BREAK] = 0;
    }
    uint32_t leaving = 0;
    for (Kind kind = BREAK; kind <= RETURN; kind++) {
        outer->jumps[kind] |= model.jumps[kind];
        leaving |= model.jumps[kind];
    }
    outer->fails |= model.fails;
    return with_flow(end, leaving ? end | leaving : state);
}

static uint32_t run_block(Model *model, const Statement *statement, uint32_t state) {
    for (; statement; statement = statement->next) {
        uint32_t target = statement->target;
        bool varies = branch(state, statement->operand) & DIVERGED;
        switch (statement->kind) {
        case BREAK:
        case CONTINUE:
        case RETURN: model->jumps[statement->kind] |= state; return 0;
        case ASSIGN: state = (state & ~(1u << target)) | (uint32_t)varies << target; break;
        case ADD: state |= (uint32_t)varies << target; break;
        case BARRIER: model->fails |= varies; break;
        case CALL:
            state = run_function(model, model->function - 1, permute(state, target));
            state = permute(state, target);
            break;
        default: state = run_compound(model, statement, state);
        }
    }
    return state;
}

static bool model_accepts(const Program *program) {
    Model model = {program};
    for (uint32_t function = 0; function < FUNCTIONS; function++)
        run_function(&model, function, START);
    return !model.fails;
}

static void verdicts_match_the_model(void **state) {
    (void)state;
    Program program = {.seed = 1};
    uint32_t refused = 0;
    for (uint32_t i = 0; i < PROGRAMS; i++) {
        Arena arena = arena_make(NULL, SIZE_MAX);
        Text text = {.arena = &arena};
        generate(&program);
        write_program(&text, &program);
        AlbaShader *shader = alba_read_wgsl(text.items, text.count, NULL);
        bool accepted = shader->status == ALBA_OK;
        const char *message = accepted ? "accepted" : shader->diagnostics->message;
        if (accepted != model_accepts(&program) || !(accepted || strstr(message, "uniform")))
            fail_msg("%s:\n%s", message, text_string(&text));
        refused += !accepted;
        alba_shader_free(shader);
        arena_free(&arena);
    }
    assert_in_range(refused, PROGRAMS / 10, PROGRAMS / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(verdicts_match_the_model)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
