// The operating system: threads, locks, the clock, shared libraries and the environment. Files are
// in base/files.h. All text is UTF-8.
#pragma once

#include "base/common.h"

#ifdef _WIN32
typedef void *NativeLock, *NativeCondition, *NativeThread;
#else
#include <pthread.h>
typedef pthread_mutex_t NativeLock;
typedef pthread_cond_t NativeCondition;
typedef pthread_t NativeThread;
#endif

typedef struct {
    NativeLock native;
} Lock;

void lock_init(Lock *lock);
void lock_destroy(Lock *lock);
void lock_acquire(Lock *lock);
void lock_release(Lock *lock);

typedef struct {
    NativeCondition native;
} Condition;

#define NO_DEADLINE UINT64_MAX

void condition_init(Condition *condition);
void condition_destroy(Condition *condition);
void condition_wake_one(Condition *condition);
void condition_wake_all(Condition *condition);
// May return early. `deadline` is a time on `clock_nanoseconds`.
void condition_wait(Condition *condition, Lock *lock, uint64_t deadline);

// Drivers compile shaders on our threads, and macOS would give them a sixteenth of this.
enum { THREAD_STACK_BYTES = 8 << 20 };

// Must stay where it is until `run` has begun.
typedef struct {
    NativeThread native;
    void (*run)(void *argument);
    void *argument;
} Thread;

bool thread_start(Thread *thread, void (*run)(void *), void *argument);
// Waits for the thread to end. A thread that joins itself is left to end on its own.
void thread_join(Thread *thread);
// Lets another thread have the processor, if one is ready.
void thread_yield(void);
// For a loop that waits for what is near. A yield there can cost a whole time slice, where another
// library's threads are spinning too.
static inline void thread_spin(void) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#endif
}
// Puts this thread behind the program's own, where the system can do that without starving it.
void thread_lower_priority(void);
// The process's exit waits for a thread that is between these. False, once that has begun.
bool exit_delay_begin(void);
void exit_delay_end(void);
// Never 0, and never the same for two threads of a process. The system's own ids are reused, which
// would hand a new thread a dead one's error scopes.
uint64_t thread_id(void);
uint32_t processor_count(void);

enum { NANOSECONDS_PER_SECOND = 1000000000 };

// Monotonic.
uint64_t clock_nanoseconds(void);

typedef void (*LibraryFunction)(void);

// Both give NULL for what is not there.
void *library_open(const char *name);
LibraryFunction library_function(void *library, const char *name);
void library_close(void *library);
// Keeps the library that this code is in loaded until the process ends.
void library_pin_self(void);

// A copy to free, or NULL if the variable is unset or empty.
char *environment_variable(const char *name);
// Adds the line break.
void print_to_standard_error(const char *line);
