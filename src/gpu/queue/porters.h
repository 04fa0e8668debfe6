// One core copies at a fraction of the memory's speed, so a large copy is shared among a few.
#pragma once

#include "gpu/core/workers.h"

enum { MOST_PORTERS = 3 };

typedef struct Porters {
    Workers workers;
    struct Porter {
        Job job;
        struct Porters *all;
        atomic_bool is_called;
    } each[MOST_PORTERS];

    // Copies to make alone, since porters were late; and how many the next such rest will have.
    uint32_t rest, next_rest;

    // The copy in hand, which stays until every piece is finished.
    char *to;
    const char *from;
    size_t size;
    atomic_size_t unclaimed, unfinished;
} Porters;

void porters_init(Porters *porters, Device *device);
// As memcpy, for one caller at a time. It never waits for a porter to wake.
void porters_copy(Porters *porters, void *to, const void *from, size_t size);
