#include "dxil.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/number.h"

// ---- The listing

// `declare RESULT @dx.op.NAME(TYPE, ...)` becomes a function that passes everything in memory.
static void define_operation(Text *text, char *declaration) {
    const char *result = strsep(&declaration, " "), *name = strsep(&declaration, "(");
    char *parameters = strsep(&declaration, ")");
    Text stores = {.arena = text->arena};
    text_format(text, "define internal %s %s(", result, name);
    for (int i = 0; parameters; i++) {
        const char *type = strsep(&parameters, ",");
        text_format(text, "%s%s %%a%d", i ? "," : "", type, i);
        text_format(&stores,
                    "%%s%d = getelementptr i64, i64* %%slots, i32 %d\nstore i64 0, i64* %%s%d\n"
                    "%%p%d = bitcast i64* %%s%d to %s*\nstore %s %%a%d, %s* %%p%d\n",
                    i, i, i, i, i, type, type, i, type, i);
    }
    text_format(text,
                ") {\n%%slots = alloca i64, i32 16\n%%result = alloca i64, i32 4\n%s"
                "%%run = load void (i64*, i64*, i32)*, void (i64*, i64*, i32)** @dx_operation\n"
                "call void %%run(i64* %%slots, i64* %%result, i32 %d)\n",
                text_string(&stores), strstr(name, "16") && !strstr(name, "legacy") ? 2 : 4);
    if (strcmp(result, "void") == 0)
        text_add(text, "ret void\n}\n");
    else
        text_format(
            text,
            "%%at = bitcast i64* %%result to %s*\n%%value = load %s, %s* %%at\nret %s %%value\n}\n",
            result, result, result, result);
}

// Each becomes private to its kernel. A static variable also belongs to one invocation.
static void define_global(Text *text, char *line) {
    const char *name = strsep(&line, "="), *rest = line + 1;
    char *alignment = strstr(line, ", align");
    if (alignment) *alignment = 0;
    bool is_external = after_prefix(rest, "external ");
    if (is_external || after_prefix(rest, "internal ")) rest += strlen("internal ");
    bool is_static = strstr(rest, "global ") && !strstr(rest, "addrspace");
    text_format(text, "%s= internal %s%s%s, align 16\n", name, is_static ? "thread_local " : "",
                rest, is_external ? " undef" : "");
}

const char *dxil_for_clang(Arena *arena, char *listing, const char *name) {
    Text text = {.arena = arena};
    text_add(&text, "@dx_operation = weak global void (i64*, i64*, i32)* null\n");
    for (char *line; (line = strsep(&listing, "\n"));) {
        char *metadata = strstr(line, ", !");
        if (metadata) *metadata = 0;
        if (line[0] == '!' || after_prefix(line, "target ")) continue;
        if (after_prefix(line, "declare "))
            define_operation(&text, line + strlen("declare "));
        else if (after_prefix(line, "define "))
            text_format(&text, "define void @%s() {\n", name);
        else if (line[0] == '@')
            define_global(&text, line);
        else
            text_format(&text, "%s\n", line);
    }
    return text_string(&text);
}

// ---- The operations, numbered as in the DXIL specification

typedef struct {
    const Job *job;
    void (*kernel)(void);
    pthread_barrier_t *barrier;
    uint32_t index;
    pthread_t thread;
} Invocation;

static _Thread_local const Invocation *invocation;

static float to_float(uint64_t bits, uint32_t size) {
    float value;
    memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
    return size == 2 ? (float)half_to_double((uint16_t)bits) : value;
}

static uint32_t from_float(float value, uint32_t size) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return size == 2 ? half_from_double(value) : bits;
}

static float saturate(float x) { return fminf(fmaxf(x, 0), 1); }
static float fraction(float x) { return x - floorf(x); }
static float inverse_root(float x) { return 1 / sqrtf(x); }

static float on_floats(const uint64_t *operands, uint32_t size) {
    static float (*const unary[])(float) = {[6] = fabsf,  saturate, [12] = cosf, sinf,  tanf,
                                            acosf,        asinf,    atanf,       coshf, sinhf,
                                            tanhf,        exp2f,    fraction,    log2f, sqrtf,
                                            inverse_root, rintf,    floorf,      ceilf, truncf};
    uint64_t operation = operands[0];
    float a = to_float(operands[1], size), sum = 0;
    if (operation < COUNT_OF(unary) && unary[operation]) return unary[operation](a);
    float b = to_float(operands[2], size);
    if (operation == 35 || operation == 36) return operation == 35 ? fmaxf(a, b) : fminf(a, b);
    if (operation == 46) return a * b + to_float(operands[3], size);
    if (operation < 54 || operation > 56) give_up("no DXIL operation %d", (int)operation);
    for (uint64_t count = operation - 52, i = 1; i <= count; i++)
        sum += to_float(operands[i], size) * to_float(operands[i + count], size);
    return sum;
}

static uint32_t reversed(uint32_t bits) {
    uint32_t result = 0;
    for (int i = 0; i < 32; i++) result |= (bits >> i & 1) << (31 - i);
    return result;
}

static uint32_t leading_zeros(uint32_t bits) {
    return bits ? (uint32_t)__builtin_clz(bits) : UINT32_MAX;
}

// Add, and, or, xor, signed min and max, unsigned min and max, and exchange.
static uint32_t combine(uint64_t kind, uint32_t a, uint32_t b) {
    bool is_less = (int32_t)a < (int32_t)b;
    const uint32_t results[] = {a + b,           a & b,     a | b,     a ^ b, is_less ? a : b,
                                is_less ? b : a, MIN(a, b), MAX(a, b), b};
    return results[kind];
}

static uint32_t coordinate(uint64_t axis) {
    const uint32_t *size = invocation->job->output->workgroup_size;
    return invocation->index / (axis > 0 ? size[0] : 1) / (axis > 1 ? size[1] : 1) % size[axis];
}

// A handle is an index into the job's buffers.
static uint32_t find_buffer(uint64_t resource_class, uint32_t slot) {
    const AlbaOutput *output = invocation->job->output;
    uint32_t i = 0;
    while (output->bindings[i].slot_class[0] != "tub"[resource_class] ||
           output->bindings[i].target_binding != slot)
        i++;
    return i;
}

// As on a device, an access past the end does no harm.
static void *bytes_at(uint64_t handle, uint64_t offset) {
    static _Thread_local uint32_t nowhere[4];
    memset(nowhere, 0, sizeof nowhere);
    if (offset >= invocation->job->buffers[handle].size) return nowhere;
    return (char *)invocation->job->buffers[handle].words + offset;
}

static uint32_t update(uint32_t *word, uint64_t kind, uint32_t value) {
    uint32_t old = __atomic_load_n(word, __ATOMIC_SEQ_CST);
    while (!__atomic_compare_exchange_n(word, &old, combine(kind, old, value), false,
                                        __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
    }
    return old;
}

static uint32_t word_result(const uint64_t *operands, uint32_t size) {
    uint32_t a = (uint32_t)operands[1], b = (uint32_t)operands[2];
    switch (operands[0]) {
    case 30: return reversed(a);
    case 31: return (uint32_t)__builtin_popcount(a);
    case 32: return leading_zeros(reversed(a));
    case 33: return leading_zeros(a);
    case 34: return leading_zeros(a >> 31 ? ~a : a);
    case 37: return combine(5, a, b);
    case 38: return combine(4, a, b);
    case 39: return MAX(a, b);
    case 40: return MIN(a, b);
    case 57: return find_buffer(a, (uint32_t)operands[3]);
    case 72: return invocation->job->buffers[a].size;
    case 78: return update(bytes_at(a, operands[3]), b, (uint32_t)operands[6]);
    case 79:
        return __sync_val_compare_and_swap((uint32_t *)bytes_at(a, b), (uint32_t)operands[5],
                                           (uint32_t)operands[6]);
    case 80: return (uint32_t)pthread_barrier_wait(invocation->barrier);
    case 93:
    case 95: return coordinate(a);
    case 94: return 0;
    case 96: return invocation->index;
    case 130: return half_from_double(to_float(a, 4));
    case 131: return from_float(to_float(a, 2), 4);
    default: return from_float(on_floats(operands, size), size);
    }
}

void dxil_operation(const uint64_t *operands, void *result, uint32_t size) {
    switch (operands[0]) {
    case 59: memcpy(result, bytes_at(operands[1], operands[2] * 16), 16); break;
    case 68:
    case 139: memcpy(result, bytes_at(operands[1], operands[2]), (size_t)4 * size); break;
    case 69:
    case 140:
        for (uint64_t i = 0; i < 4; i++)
            if (operands[8] >> i & 1)
                memcpy(bytes_at(operands[1], operands[2] + i * size), &operands[4 + i], size);
        break;
    default: *(uint64_t *)result = word_result(operands, size);
    }
}

static void *start(void *context) {
    invocation = context;
    invocation->kernel();
    return NULL;
}

void run_dxil(const Job *job, void (*kernel)(void)) {
    const uint32_t *size = job->output->workgroup_size;
    uint32_t count = size[0] * size[1] * size[2];
    pthread_barrier_t barrier;
    pthread_barrier_init(&barrier, NULL, count);
    Invocation *all = allocate(count, sizeof *all);
    for (uint32_t i = 0; i < count; i++) {
        all[i] = (Invocation){job, kernel, &barrier, i};
        if (pthread_create(&all[i].thread, NULL, start, &all[i])) give_up("cannot start a thread");
    }
    for (uint32_t i = 0; i < count; i++) pthread_join(all[i].thread, NULL);
    pthread_barrier_destroy(&barrier);
    free(all);
}
