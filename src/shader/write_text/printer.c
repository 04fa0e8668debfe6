// Lines, types and declarations.
#include "shader/write_text/printer.h"

// Deeper blocks are indented no further, which keeps the text's size linear.
enum { MAX_INDENTATION = 24 };

Printer printer_make(const Language *language, const Module *module, Namer namer) {
    Arena *arena = namer.arena;
    Printer p = {
        .language = language,
        .module = module,
        .arena = arena,
        .text = {.arena = arena},
        .declarations = {.arena = arena},
        .namer = namer,
        .type_names = ARENA_NEW(arena, const char *, type_id_limit(module)),
        .global_names = ARENA_NEW(arena, const char *, module->globals.count),
        .function_names = ARENA_NEW(arena, const char *, module->functions.count),
        .function_writes = ARENA_NEW(arena, bool, module->functions.count),
    };
    enum { BYTES_PER_INSTRUCTION = 16, MIN_BYTES = 1000 };
    size_t expected = MIN_BYTES;
    ARRAY_EACH(function, &module->functions)
        expected += (size_t)BYTES_PER_INSTRUCTION * (*function)->code.insts.count;
    ARRAY_RESERVE(arena, &p.text, expected);
    ARRAY_RESERVE(arena, &p.declarations, MIN_BYTES);
    return p;
}

// Returns where it stopped: at the end, or at `mark`.
static inline const char *print_until(Printer *p, const char *text, char mark) {
    enum { BATCH = 16 };
    for (;; p->text.count += BATCH, text += BATCH) {
        ARRAY_RESERVE(p->arena, &p->text, BATCH + 1);
        char *out = p->text.items + p->text.count;
#pragma GCC unroll 16
        for (uint32_t i = 0; i < BATCH; i++) {
            char c = out[i] = text[i];
            if (c && c != mark) continue;
            p->text.count += i;
            return text + i;
        }
    }
}

void print_string(Printer *p, const char *text) { print_until(p, text, 0); }

static void print_list(Printer *p, const char *format, va_list arguments) {
    for (; *(format = print_until(p, format, '%')); format += 2) {
        if (format[1] == 's')
            print_string(p, va_arg(arguments, const char *));
        else if (format[1] == 'u')
            text_integer(&p->text, va_arg(arguments, uint32_t));
        else
            print_string(p, spelling_of(p, va_arg(arguments, const Type *)));
    }
}

const char *take_printed(Printer *p, uint32_t start) {
    const char *string = arena_string(p->arena, p->text.items + start, p->text.count - start);
    p->text.count = start;
    return string;
}

const char *formatted(Printer *p, const char *format, ...) {
    uint32_t start = p->text.count;
    va_list arguments;
    va_start(arguments, format);
    print_list(p, format, arguments);
    va_end(arguments);
    return take_printed(p, start);
}

void print_format(Printer *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(p, format, arguments);
    va_end(arguments);
}

void print_indentation(Printer *p) {
    ARRAY_RESERVE(p->arena, &p->text, 4 * MAX_INDENTATION + 1);
    memset(p->text.items + p->text.count, ' ', (size_t)4 * MAX_INDENTATION);
    p->text.count += 4 * MIN(p->indentation, MAX_INDENTATION);
}

void print_line(Printer *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_indentation(p);
    print_list(p, format, arguments);
    print(p, "\n");
    va_end(arguments);
}

Suspended begin_declaration(Printer *p) {
    Suspended suspended = {p->text.count, p->indentation, p->current};
    p->indentation = 0;
    p->current = NULL;
    return suspended;
}

static void resume(Printer *p, Suspended suspended) {
    p->text.count = suspended.start;
    p->indentation = suspended.indentation;
    p->current = suspended.current;
}

const char *end_string(Printer *p, Suspended suspended) {
    const char *string = take_printed(p, suspended.start);
    resume(p, suspended);
    return string;
}

void end_declaration(Printer *p, Suspended suspended) {
    print(p, "\n");
    text_append(&p->declarations, p->text.items + suspended.start, p->text.count - suspended.start);
    resume(p, suspended);
}
