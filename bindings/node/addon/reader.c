#include "reader.h"

#include <stdlib.h>
#include <string.h>

struct Allocation {
    Allocation *next;
    max_align_t contents[];
};

static void fail(Reader *reader, const char *fault) {
    if (!reader->fault) reader->fault = fault;
    reader->at = reader->end;
}

static void *require_memory(Reader *reader, void *memory) {
    if (!memory) fail(reader, "Out of memory");
    return memory;
}

uint32_t reader_reject(Reader *reader) {
    fail(reader, "The WebGPU addon was given a malformed call");
    return 0;
}

void *reader_allocate(Reader *reader, size_t count, size_t size) {
    size_t bytes = (count * size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    if (bytes <= sizeof reader->scratch - reader->scratch_used) {
        reader->scratch_used += bytes;
        return reader->scratch + reader->scratch_used - bytes;
    }
    Allocation *allocation = require_memory(reader, malloc(sizeof *allocation + bytes));
    if (!allocation) return NULL;
    allocation->next = reader->allocations;
    reader->allocations = allocation;
    return allocation->contents;
}

uint32_t reader_keep(Reader *reader, Kind kind, void *object) {
    uint32_t id = handles_add(reader->handles, kind, object);
    if (object && !id) require_memory(reader, NULL);
    return id;
}

WGPUStringView read_string(Reader *reader) {
    double room = (double)(reader->end - reader->at - 1) * sizeof(double);
    size_t length = (size_t)read_between(reader, 0, room);
    WGPUStringView text = {(const char *)reader->at, length};
    reader->at += (length + sizeof(double) - 1) / sizeof(double);
    return text;
}

const char *read_cstring(Reader *reader) {
    WGPUStringView text = read_string(reader);
    char *copy = reader_allocate(reader, text.length + 1, 1);
    if (!copy) return NULL;
    memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    return copy;
}

Event *read_event(Reader *reader) {
    uint32_t ticket = read_u32(reader);
    return reader->fault ? NULL : require_memory(reader, mailbox_expect(reader->mailbox, ticket));
}

void *read_ticket(Reader *reader) {
    return (void *)(uintptr_t)read_u32(reader);  // NOLINT(performance-no-int-to-ptr)
}

uint32_t run_calls(Reader *reader) {
    uint32_t result = 0;
    reader->fault = NULL;
    reader->allocations = NULL;
    while (reader->at < reader->end) {
        reader->scratch_used = 0;
        result = run_call(reader);
        for (Allocation *next; reader->allocations; reader->allocations = next) {
            next = reader->allocations->next;
            free(reader->allocations);
        }
    }
    return result;
}
