// Runs one threadgroup of a kernel, with a thread for each invocation.
#pragma once

#include <pthread.h>

#include <metal_stdlib>

extern "C" void *aligned_alloc(size_t, size_t);
extern "C" int printf(const char *, ...);

// Becomes whatever pointer or reference a kernel takes.
struct Memory {
    void *bytes;
    template <class T> operator T *() const { return static_cast<T *>(bytes); }
    template <class T> operator T &() const { return *static_cast<T *>(bytes); }
};

// Its members are named as the attributes of a kernel's parameters are.
struct Invocation {
    uint3 thread_position_in_threadgroup, thread_position_in_grid;
    uint3 threadgroup_position_in_grid = 0u, threadgroups_per_grid = 1u;
    uint thread_index_in_threadgroup;
    uint **buffers;
    void *shared;
    void (*run)(const Invocation &);

    Memory buffer(int slot) const { return {buffers[slot]}; }
    Memory workgroup(int) const { return {shared}; }
};

static pthread_barrier_t barrier;
void metal::threadgroup_barrier(metal::mem_flags) { pthread_barrier_wait(&barrier); }

inline uint *allocate(size_t size, int filling) {
    size = (size + 16) / 16 * 16;
    return static_cast<uint *>(__builtin_memset(aligned_alloc(16, size), filling, size));
}

// Threadgroup memory starts out dirty, as it does on a device.
inline void launch(void (*run)(const Invocation &), uint3 size, uint **buffers,
                   size_t shared_size) {
    uint count = size.x * size.y * size.z;
    auto *threads = new pthread_t[count];
    auto *invocations = new Invocation[count];
    void *shared = allocate(shared_size, 0xAB);
    pthread_barrier_init(&barrier, nullptr, count);
    for (uint i = 0; i < count; i++) {
        uint3 position(i % size.x, i / size.x % size.y, i / size.x / size.y);
        invocations[i] = {position, position, 0u, 1u, i, buffers, shared, run};
        auto start = [](void *invocation) -> void * {
            static_cast<Invocation *>(invocation)->run(*static_cast<Invocation *>(invocation));
            return nullptr;
        };
        pthread_create(&threads[i], nullptr, start, &invocations[i]);
    }
    for (uint i = 0; i < count; i++) pthread_join(threads[i], nullptr);
}
