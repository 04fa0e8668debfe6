// Reads the stream of calls that lib/stream.js writes. Every word is a double. A call is its code
// and then its arguments; an array or string is its length and then its contents; a struct is, for
// each member, whether it is present and then its value.
//
// Nothing in the stream is trusted. After a fault every read gives zero and no call is made.
#pragma once

#include <float.h>

#include "handles.h"
#include "mailbox.h"

typedef struct Allocation Allocation;

typedef struct {
    const double *at, *end;
    void *bytes;  // the data of a write or read, which is passed beside the stream
    size_t byte_count;
    Handles *handles;
    Mailbox *mailbox;
    const char *fault;

    // Memory for the arguments of one call. Most need no more than `scratch`.
    Allocation *allocations;
    size_t scratch_used;
    _Alignas(max_align_t) char scratch[2048];
} Reader;

// Generated. Makes one call, and gives its status or the id of the object that it made.
uint32_t run_call(Reader *reader);

// Makes every call, and gives the result of the last.
uint32_t run_calls(Reader *reader);

uint32_t reader_reject(Reader *reader);
void *reader_allocate(Reader *reader, size_t count, size_t size);
uint32_t reader_keep(Reader *reader, Kind kind, void *object);

static inline double read_f64(Reader *reader) {
    return reader->at < reader->end ? *reader->at++ : reader_reject(reader);
}

static inline double read_between(Reader *reader, double least, double most) {
    double word = read_f64(reader);
    return word >= least && word <= most ? word : reader_reject(reader);
}

static inline float read_f32(Reader *reader) {
    return (float)read_between(reader, -FLT_MAX, FLT_MAX);
}

static inline uint16_t read_u16(Reader *reader) {
    return (uint16_t)read_between(reader, 0, UINT16_MAX);
}

static inline uint32_t read_u32(Reader *reader) {
    return (uint32_t)read_between(reader, 0, UINT32_MAX);
}

static inline int32_t read_i32(Reader *reader) {
    return (int32_t)read_between(reader, INT32_MIN, INT32_MAX);
}

// -1 stands for the largest value, with which the API says "up to the end".
static inline uint64_t read_u64(Reader *reader) {
    return (uint64_t)(int64_t)read_between(reader, -1, 0x1p53);
}

static inline size_t read_usize(Reader *reader) { return (size_t)read_u64(reader); }

// The length of an array. Each element takes a word at least, which bounds what is allocated.
static inline size_t read_count(Reader *reader) {
    return (size_t)read_between(reader, 0, (double)(reader->end - reader->at - 1));
}

static inline void *read_optional_object(Reader *reader, Kind kind) {
    uint32_t id = read_u32(reader);
    void *object = handles_find(reader->handles, id, kind);
    if (id && !object) reader_reject(reader);
    return object;
}

static inline void *read_object(Reader *reader, Kind kind) {
    void *object = read_optional_object(reader, kind);
    if (!object) reader_reject(reader);
    return object;
}

WGPUStringView read_string(Reader *reader);
const char *read_cstring(Reader *reader);

// A ticket, as the userdata of a one-time callback and of a listener.
Event *read_event(Reader *reader);
void *read_ticket(Reader *reader);
