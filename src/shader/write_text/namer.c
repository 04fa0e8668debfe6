#include "shader/write_text/namer.h"

#include <stdlib.h>

#include "base/unicode.h"

// GLSL refuses identifiers of more than 1024 characters, and nobody reads that far.
enum { MAX_ASCII_LENGTH = 200 };

static int compare_words(const void *name, const void *word) { return strcmp(name, word); }

bool is_listed(const char *words, size_t count, size_t size, const char *name) {
    return bsearch(name, words, count, size, compare_words);
}

bool starts_with(const char *name, const char *prefix) {
    while (*prefix && *name == *prefix) name++, prefix++;
    return !*prefix;
}

static bool is_letter(uint32_t c) { return (c | 32) - 'a' < 26; }
static bool is_alphanumeric(uint32_t c) { return is_letter(c) || c - '0' < 10; }

static bool is_unicode_identifier(const char *name) {
    if (!name[0] || (name[0] == '_' && (!name[1] || name[1] == '_'))) return false;
    for (const char *at = name; *at;) {
        uint32_t c = (uint8_t)*at;
        if (c < 0x80) {
            if (c != '_' && !(at == name ? is_letter(c) : is_alphanumeric(c))) return false;
            at++;
            continue;
        }
        CodePoint point = decode_utf8(at);
        if (!point.length || !(at == name ? is_xid_start : is_xid_continue)(point.value))
            return false;
        at += point.length;
    }
    return true;
}

// GLSL keeps `gl_` for itself, and a number must not turn `gl` into that.
static bool has_gl_prefix(const char *name) {
    return (starts_with(name, "gl") || starts_with(name, "GL")) && (!name[2] || name[2] == '_');
}

static bool is_ascii_identifier(const char *name) {
    if (has_gl_prefix(name)) return false;
    size_t length = 0;
    while (is_alphanumeric((uint8_t)name[length]) ||
           (length && name[length] == '_' && name[length - 1] != '_'))
        length++;
    return is_letter((uint8_t)name[0]) && !name[length] && length <= MAX_ASCII_LENGTH;
}

static bool is_identifier(const Namer *namer, const char *name) {
    return namer->style == NAMES_ASCII ? is_ascii_identifier(name) : is_unicode_identifier(name);
}

// The hint's runs of ASCII letters and digits, joined by underscores.
static const char *make_identifier(Arena *arena, const char *hint) {
    Text text = {.arena = arena};
    for (const char *at = hint; *at && text.count < MAX_ASCII_LENGTH; at++) {
        if (!is_alphanumeric((uint8_t)*at)) continue;
        if (!text.count && !is_letter((uint8_t)*at))
            text_char(&text, 'v');
        else if (text.count && !is_alphanumeric((uint8_t)at[-1]))
            text_char(&text, '_');
        text_char(&text, *at);
    }
    const char *name = text.count ? text_string(&text) : "v";
    return has_gl_prefix(name) ? arena_format(arena, "v%s", name) : name;
}

// `text` must outlive the namer.
static uint32_t find_entry(Namer *namer, const char *text, bool check_reserved) {
    Probe probe = index_probe(namer->arena, &namer->index, hash_bytes(text, strlen(text)));
    for (uint32_t id; (id = index_next(&probe));)
        if (!strcmp(namer->entries.items[id - 1].text, text)) return id - 1;
    bool taken = check_reserved && namer->is_reserved(namer->context, text);
    ARRAY_PUSH(namer->arena, &namer->entries, (NameEntry){text, 0, taken});
    index_insert(&probe, namer->entries.count);
    return namer->entries.count - 1;
}

// Counts from 1: a to Z, then aa, ba and so on.
static const char *short_name(Arena *arena, uint32_t number) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    char name[8];
    size_t length = 0;
    for (; number; number = (number - 1) / 52) name[length++] = letters[(number - 1) % 52];
    return arena_string(arena, name, length);
}

static const char *numbered_name(Arena *arena, const char *base, uint32_t number) {
    size_t length = strlen(base), digits = 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10) digits++;
    // After `v` comes `v1`, and after `x1` comes `x1_1`.
    size_t gap = length > 1 && base[length - 1] != '_';
    char *name = arena_alloc(arena, length + gap + digits + 1), *end = name + length + gap + digits;
    memcpy(name, base, length + 1);
    name[length] = '_';
    for (*end = 0; digits--; number /= 10) *--end = (char)('0' + number % 10);
    return name;
}

static LocalName take(Namer *namer, const char *hint) {
    bool is_short = namer->style == NAMES_SHORT;
    if (is_short || !hint) hint = "v";
    if (!is_identifier(namer, hint)) hint = make_identifier(namer->arena, hint);
    LocalName name = {.base = find_entry(namer, hint, true)};
    name.entry = name.base;
    while (namer->entries.items[name.entry].taken || (is_short && !name.suffix)) {
        name.suffix = ++namer->entries.items[name.base].last_suffix;
        const char *text = is_short ? short_name(namer->arena, name.suffix)
                                    : numbered_name(namer->arena, hint, name.suffix);
        name.entry = find_entry(namer, text, true);
    }
    namer->entries.items[name.entry].taken = true;
    return name;
}

const char *name_global(Namer *namer, const char *hint) {
    uint32_t entry = take(namer, hint).entry;
    return namer->entries.items[entry].text;
}

const char *name_local(Namer *namer, const char *hint) {
    LocalName name = take(namer, hint);
    ARRAY_PUSH(namer->arena, &namer->locals, name);
    return namer->entries.items[name.entry].text;
}

bool name_exactly(Namer *namer, const char *name) {
    if (!name || !is_identifier(namer, name)) return false;
    uint32_t entry = find_entry(namer, name, false);
    if (namer->entries.items[entry].taken) return false;
    return namer->entries.items[entry].taken = true;
}

// The search for a free suffix resumes at the freed one, so no taken name is passed over twice.
void scope_end(Namer *namer, uint32_t scope) {
    while (namer->locals.count > scope) {
        LocalName name = ARRAY_POP(&namer->locals);
        namer->entries.items[name.entry].taken = false;
        if (name.suffix) namer->entries.items[name.base].last_suffix = name.suffix - 1;
    }
}
