// The work that each contender does in its own way, and the benchmark times.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    COMMANDS = 2000,  // draws or dispatches in a pass, each after setting a bind group
    BUFFERS = 64,     // each has a bind group, and a pass takes them in turn
    SMALL_BYTES = 256,
    LARGE_BYTES = 32 << 20,
    TARGET_SIZE = 64,
    MOST_THREADS = 4,
};

#define COMPUTE_SHADER                                             \
    "@group(0) @binding(0) var<storage, read_write> counter: u32;" \
    "@compute @workgroup_size(1) fn count() { counter++; }"

#define RENDER_SHADER                                                                \
    "@group(0) @binding(0) var<uniform> place: vec4f;"                               \
    "@vertex fn corner(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {" \
    "  return vec4f(place.xy + vec2f(f32(i & 1u), f32(i >> 1u)) / 32.0, 0.0, 1.0);"  \
    "}"                                                                              \
    "@fragment fn paint() -> @location(0) vec4f { return vec4f(1.0); }"

typedef struct Gpu Gpu;

typedef struct {
    Gpu *(*open)(char adapter_name[256]);
    void (*close)(Gpu *gpu);
    void (*wait)(Gpu *gpu);  // until the device is idle

    // These two go from creating an encoder through submitting it.
    void (*submit_draws)(Gpu *gpu);
    // Over the first `buffers` buffers: with 1, each dispatch depends on the one before.
    void (*submit_dispatches)(Gpu *gpu, uint32_t buffers);
    // One dispatch on the first buffer, whose counter is then copied out, mapped and returned.
    uint32_t (*round_trip)(Gpu *gpu);
    // Encodes a pass of draws and drops it. Several threads call this at once.
    void (*encode_draws)(Gpu *gpu, uint32_t thread);

    // Vulkan has no single way to do these, so they may be NULL.
    void (*create_groups)(Gpu *gpu);  // COMMANDS of them, which are then released
    void (*submit_writes)(Gpu *gpu, const void *bytes, size_t size, uint32_t count);
} Contender;

__attribute__((visibility("default"))) extern const Contender contender;

#define GIVE_UP(...) (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr), exit(2))
