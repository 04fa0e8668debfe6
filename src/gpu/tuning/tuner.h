// What the files of this folder ask of each other.
#pragma once

#include "gpu/core/device.h"
#include "gpu/pipelines/variant.h"
#include "gpu/tuning/tuning.h"

enum {
    MOST_CASES = 64,      // of a pipeline
    MOST_VARIANTS = 512,  // of a device
    AXES = 3,
    KEY_WORDS = AXES + ALBA_MAX_WORDS,
    SAMPLES = 3,   // that a verdict rests on
    ENTRANTS = 8,  // the champion, its own forms with constants, and a change of each form
};

typedef struct Tuner Tuner;
typedef struct Case Case;

// The workgroup counts, then the recipe's words. What is unknown, or varies too much, is 0.
typedef struct {
    uint64_t known;  // a bit for each of the words
    uint32_t values[KEY_WORDS];
} CaseKey;

// While a job has something, only the job touches it.
typedef enum { VACANT, WITH_JOB, READY, FAILED } Standing;

struct Entrant {
    Job job;
    Case *owner;
    _Atomic Standing standing;
    Pipeline *variant;  // NULL for the pipeline itself
    uint32_t forms;
    uint32_t changed_form;       // from the champion's; without that change it is not worth making
    bool is_counted;             // among the device's variants
    uint32_t started, finished;  // samples
    float times[SAMPLES];        // the latest, in nanoseconds
};

// What is kept on disk of a contest. `tried` has a bit for each set of forms.
typedef struct {
    uint64_t tried;
    uint32_t best_forms, has_winner;
} Record;

struct Case {
    Tuner *tuner;
    CaseKey key;
    uint32_t uses;
    float spent;      // on the GPU so far, in nanoseconds
    float next_look;  // how much that must be for more challengers

    Entrant *champion;
    uint32_t challenger_count, turn;
    Entrant entrants[ENTRANTS];

    Record record;
    bool is_recalled, is_unsaved;
    struct Archivist {
        Job job;
        Case *owner;
        _Atomic Standing standing;
        Record record;
    } archivist;
};

// The words of one binding.
typedef struct {
    EntryPlace place;  // its group is ALBA_EXTRA_GROUP for the immediates
    bool is_dynamic;
    uint32_t first, end;  // among the recipe's
} Source;

struct Tuner {
    Pipeline *pipeline;
    Device *device;
    Source sources[ALBA_MAX_WORDS];
    uint32_t source_count;

    uint64_t steady_words;  // those that may be part of a key
    bool has_steady_size;
    uint32_t case_count;
    uint32_t hashes[MOST_CASES];
    Case *cases[MOST_CASES];
    Shared *orphans;  // variants that the graveyard had no memory for
};

// ---- contest.c

void contest_begin(Case *contest);
// Who runs this dispatch. Sets `is_timed`.
Entrant *contest_choose(Case *contest, Recording *graveyard, bool *is_timed);
// Whether a job or a timing still points to it.
bool contest_is_busy(const Case *contest);
// `graveyard` is NULL once the GPU has finished with the pipeline.
void contest_end(Case *contest, Recording *graveyard);

// ---- jobs.c

// Leaves the entrant READY or FAILED.
void build_entrant(Entrant *entrant);
// These leave the archivist READY. The first fills in its record, and the second stores that.
void recall_record(Case *contest);
void save_record(Case *contest);
