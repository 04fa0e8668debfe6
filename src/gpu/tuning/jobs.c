// What tuning does off the queue's thread: compiling variants, and reading and writing records.
// The jobs have threads of their own, so no pipeline that the user waits for queues behind them.
// Each holds the pipeline, and so its case.
#include <stdlib.h>

#include "gpu/core/cache.h"
#include "gpu/tuning/tuner.h"

static void run_in_background(Case *contest, Job *job, void (*run)(Job *job)) {
    Device *device = contest->tuner->device;
    job->run = run;
    object_retain(contest->tuner->pipeline);
    if (device->toggles.eager_tuning)
        run(job);
    else
        workers_run(&device->state->tuners, job);
}

// Once the standing is out, the case may be dropped.
static void finish(const Case *contest, _Atomic Standing *standing, Standing outcome) {
    Pipeline *pipeline = contest->tuner->pipeline;
    *standing = outcome;
    object_release(pipeline);
}

static bool is_wanted(const Case *contest) { return !contest->tuner->device->state->lost; }

// ---- Variants

static Pipeline *compile_entrant(const Entrant *entrant) {
    const Pipeline *original = entrant->owner->tuner->pipeline;
    const CaseKey *key = &entrant->owner->key;
    AlbaWord words[ALBA_MAX_WORDS];
    AlbaVariant variant = {
        words, 0, {key->values[0], key->values[1], key->values[2]}, entrant->forms};
    for (uint32_t i = 0; i < original->recipe->word_count; i++) {
        words[variant.word_count] = original->recipe->words[i];
        words[variant.word_count].value = key->values[AXES + i];
        variant.word_count += key->known >> i & 1;
    }
    return variant_compile(original, &variant);
}

static bool make_variant(Entrant *entrant) {
    TRY(entrant->variant = compile_entrant(entrant));
    uint32_t forms = entrant->variant->stages->output->forms;
    TRY(!((forms ^ entrant->forms) & entrant->changed_form));
    entrant->forms = forms;
    TRY(is_wanted(entrant->owner) && exit_delay_begin());
    bool is_built = variant_build(entrant->variant);
    exit_delay_end();
    return is_built;
}

static void run_build(Job *job) {
    Entrant *entrant = (Entrant *)job;
    bool is_made = is_wanted(entrant->owner) && make_variant(entrant);
    finish(entrant->owner, &entrant->standing, is_made ? READY : FAILED);
}

void build_entrant(Entrant *entrant) {
    run_in_background(entrant->owner, &entrant->job, run_build);
}

// ---- Records

static CacheKey record_key(const Case *contest) {
    const Recipe *recipe = contest->tuner->pipeline->recipe;
    const StageRequest *stage = &recipe->stage;
    const Device *device = contest->tuner->device;
    CacheKey key = cache_key(device, "tuning");
    cache_key_add(&key, &device->toggles.disable_robustness, sizeof(bool));
    cache_key_add(&key, stage->shader->shared.key, stage->shader->shared.key_size);
    cache_key_add(&key, stage->entry->name, strlen(stage->entry->name));
    cache_key_add(&key, stage->constants, stage->constant_count * sizeof *stage->constants);
    cache_key_add(&key, &contest->key.known, sizeof contest->key.known);
    cache_key_add(&key, contest->key.values, (AXES + recipe->word_count) * sizeof(uint32_t));
    return key;
}

static void run_recall(Job *job) {
    struct Archivist *archivist = (struct Archivist *)job;
    const Case *contest = archivist->owner;
    size_t size = 0;
    void *blob = NULL;
    if (is_wanted(contest) && exit_delay_begin()) {
        blob = cache_load(contest->tuner->device, record_key(contest), &size);
        exit_delay_end();
    }
    if (blob && size == sizeof archivist->record) memcpy(&archivist->record, blob, size);
    free(blob);
    finish(contest, &archivist->standing, READY);
}

static void run_save(Job *job) {
    struct Archivist *archivist = (struct Archivist *)job;
    const Case *contest = archivist->owner;
    if (exit_delay_begin()) {
        cache_store(contest->tuner->device, record_key(contest), &archivist->record,
                    sizeof archivist->record);
        exit_delay_end();
    }
    finish(contest, &archivist->standing, READY);
}

// Made-up times must not reach the disk, nor real ones a test.
static void send_archivist(Case *contest, void (*run)(Job *job)) {
    const Device *device = contest->tuner->device;
    bool goes = cache_is_on(device) && !device->toggles.eager_tuning;
    contest->archivist.standing = goes ? WITH_JOB : READY;
    if (goes) run_in_background(contest, &contest->archivist.job, run);
}

void recall_record(Case *contest) { send_archivist(contest, run_recall); }
void save_record(Case *contest) { send_archivist(contest, run_save); }
