#include "gpu/queue/porters.h"

#include <string.h>

// Below the second, the copy is over about as soon as a thread has woken.
enum { PIECE_BYTES = 128 << 10, LEAST_SHARED_BYTES = 1 << 20 };

// One core alone copies more than this, so a slower copy has waited for a processor.
enum { LEAST_BYTES_PER_NANOSECOND = 2, SHORTEST_REST = 4, LONGEST_REST = 256 };

static void carry_pieces(Porters *porters) {
    for (size_t left = porters->unclaimed; left;) {
        if (!atomic_compare_exchange_weak(&porters->unclaimed, &left, left - 1)) continue;
        size_t offset = --left * PIECE_BYTES;
        memcpy(porters->to + offset, porters->from + offset,
               MIN(porters->size - offset, PIECE_BYTES));
        porters->unfinished--;
    }
}

static void answer_call(Job *job) {
    struct Porter *porter = (struct Porter *)job;
    porter->is_called = false;
    carry_pieces(porter->all);
}

void porters_init(Porters *porters, Device *device) {
    workers_init(&porters->workers, device, MIN(processor_count() / 2, MOST_PORTERS));
    for (size_t i = 0; i < MOST_PORTERS; i++)
        porters->each[i] = (struct Porter){{.run = answer_call}, porters};
}

static void share_copy(Porters *porters, void *to, const void *from, size_t size) {
    porters->to = to;
    porters->from = from;
    porters->size = size;
    porters->unclaimed = porters->unfinished = (size + PIECE_BYTES - 1) / PIECE_BYTES;
    for (uint32_t i = 0; i < porters->workers.max_threads; i++)
        if (!atomic_exchange(&porters->each[i].is_called, true))
            workers_run(&porters->workers, &porters->each[i].job);
    carry_pieces(porters);
    while (porters->unfinished) thread_spin();
}

// Where every processor is taken, waking a porter costs somebody a time slice.
void porters_copy(Porters *porters, void *to, const void *from, size_t size) {
    if (size < LEAST_SHARED_BYTES || porters->rest) {
        porters->rest -= size >= LEAST_SHARED_BYTES;
        memcpy(to, from, size);
        return;
    }
    uint64_t start = clock_nanoseconds();
    share_copy(porters, to, from, size);
    if (clock_nanoseconds() - start > size / LEAST_BYTES_PER_NANOSECOND) {
        porters->rest = MAX(porters->next_rest, SHORTEST_REST);
        porters->next_rest = MIN(2 * porters->rest, LONGEST_REST);
    } else if (porters->next_rest) {
        porters->next_rest--;
    }
}
