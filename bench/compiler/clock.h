// How the compiler benchmarks repeat and time things.
#pragma once

#include <stdbool.h>
#include <time.h>

// The thread's own time, so that a busy machine distorts long runs less.
static inline double microseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
}

// The best run counts, since other work on the machine can only add time.
static inline bool wants_another_run(int runs, double started) {
    return runs < 3 || microseconds_now() - started < 50e3;
}
