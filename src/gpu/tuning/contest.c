// The contest of one case. Its challengers differ from the champion by one form each, and all have
// the case's constants. They take turns with the champion, so that a drift in the GPU's clock falls
// on all alike. One that wins brings on its own neighbours.
//
// Compiling is dear, so a case earns its challengers by the time that it has spent on the GPU.
#include <float.h>

#include "gpu/tuning/tuner.h"

enum { WARM_USES = 3, MILLISECOND = 1000000 };

// In the order in which they are earned.
static const struct Change {
    uint32_t form;
    float spent;
    uint32_t least_workgroups;
} changes[ENTRANTS - 1] = {
    {0, 0.25F * MILLISECOND},
    {ALBA_FORM_PREFETCHED, 0.25F * MILLISECOND},
    {ALBA_FORM_MERGED_X, 1 * MILLISECOND, 64},
    {ALBA_FORM_MERGED_Y, 1 * MILLISECOND, 64},
    {ALBA_FORM_PADDED_ROWS, 4 * MILLISECOND},
    {ALBA_FORM_ROLLED, 8 * MILLISECOND},
    {ALBA_FORM_PADDED_MATRICES, 64 * MILLISECOND},
};

// What a challenger's time must be under, over the champion's: to win, and to be timed again.
static const float winning_ratio = 0.985F, hopeful_ratio = 1.3F;

static bool is_eager(const Case *contest) { return contest->tuner->device->toggles.eager_tuning; }

void contest_begin(Case *contest) {
    for (uint32_t i = 0; i < ENTRANTS; i++) contest->entrants[i].owner = contest;
    contest->archivist.owner = contest;
    contest->champion = contest->entrants;
    contest->champion->standing = READY;
    contest->champion->forms = contest->tuner->pipeline->recipe->forms;
    contest->next_look = is_eager(contest) ? 0 : changes->spent;
}

// ---- Times

static float best_time(const Entrant *entrant) {
    float best = FLT_MAX;
    for (uint32_t i = 0; i < MIN(entrant->finished, SAMPLES); i++)
        best = MIN(best, entrant->times[i]);
    return best;
}

// For tests the time is made up: the more forms the better, and any variant beats the original.
void tuning_note_time(Entrant *entrant, uint64_t nanoseconds) {
    if (is_eager(entrant->owner)) nanoseconds = entrant->variant ? 64 - entrant->forms : 70;
    if (nanoseconds == NO_TIME)
        entrant->started--;
    else
        entrant->times[entrant->finished++ % SAMPLES] = (float)nanoseconds;
    object_release(entrant->owner->tuner->pipeline);
}

// ---- Verdicts

static void bury(Tuner *tuner, Pipeline *variant, Recording *graveyard) {
    if (graveyard) recording_hold(graveyard, variant);
    if (graveyard && graveyard->out_of_memory) {
        variant->shared.next = tuner->orphans;
        tuner->orphans = &variant->shared;
    } else {
        object_release(variant);
    }
}

static void dismiss(Entrant *entrant, Recording *graveyard) {
    if (entrant->variant) bury(entrant->owner->tuner, entrant->variant, graveyard);
    entrant->owner->tuner->device->state->variant_count -= entrant->is_counted;
    entrant->variant = NULL;
    entrant->is_counted = false;
    entrant->standing = VACANT;
}

static bool is_decided(const Entrant *challenger, const Entrant *champion) {
    if (challenger->standing != READY) return challenger->standing == FAILED;
    if (challenger->finished != challenger->started) return false;
    return challenger->finished >= SAMPLES ||
           (challenger->finished > 1 &&
            best_time(challenger) > hopeful_ratio * best_time(champion));
}

static void judge_challengers(Case *contest, Recording *graveyard) {
    for (Entrant *entrant = contest->entrants; entrant < contest->entrants + ENTRANTS; entrant++) {
        Entrant *champion = contest->champion;
        if (entrant == champion || !is_decided(entrant, champion)) continue;
        bool wins =
            entrant->standing == READY && best_time(entrant) < winning_ratio * best_time(champion);
        // With the constants, it may have had no use for some of the forms that it was asked for.
        contest->record.tried |= (uint64_t)1 << entrant->forms;
        dismiss(wins ? champion : entrant, graveyard);
        contest->challenger_count--;
        contest->is_unsaved = true;
        if (!wins) continue;
        contest->champion = entrant;
        contest->record = (Record){contest->record.tried, entrant->forms, true};
    }
}

// ---- Challengers

static bool is_free(const Entrant *entrant) {
    return entrant->standing == VACANT && entrant->started == entrant->finished;
}

static void add_challenger(Case *contest, uint32_t forms, uint32_t changed_form) {
    Entrant *entrant = contest->entrants;
    while (entrant < contest->entrants + ENTRANTS && !is_free(entrant)) entrant++;
    atomic_uint *variant_count = &contest->tuner->device->state->variant_count;
    if (entrant == contest->entrants + ENTRANTS || *variant_count >= MOST_VARIANTS) return;
    ++*variant_count;
    *entrant = (Entrant){.owner = contest,
                         .standing = WITH_JOB,
                         .forms = forms,
                         .changed_form = changed_form,
                         .is_counted = true};
    contest->record.tried |= (uint64_t)1 << forms;
    contest->challenger_count++;
    build_entrant(entrant);
}

// On a CPU, everything takes so long that it would be hot at once, and a compile takes its cores.
static float price_of(const Case *contest, const struct Change *change) {
    if (is_eager(contest)) return 0;
    return change->spent *
           (contest->tuner->device->adapter->type == WGPUAdapterType_CPU ? 2000 : 1);
}

static void add_neighbours(Case *contest) {
    const uint32_t *size = contest->key.values;
    double workgroups = (double)size[0] * size[1] * size[2];
    contest->next_look = FLT_MAX;
    for (const struct Change *change = changes; change < changes + COUNT_OF(changes); change++) {
        uint32_t forms = contest->champion->forms ^ change->form;
        if (contest->record.tried >> forms & 1) continue;
        if (workgroups < change->least_workgroups && !is_eager(contest)) continue;
        if (contest->spent >= price_of(contest, change))
            add_challenger(contest, forms, change->form);
        else
            contest->next_look = MIN(contest->next_look, price_of(contest, change));
    }
    if (contest->challenger_count) contest->next_look = 0;
}

// What won in an earlier run must win again, but what lost there is not made at all.
static void look_for_challengers(Case *contest) {
    struct Archivist *archivist = &contest->archivist;
    if (contest->spent < price_of(contest, changes)) return;
    if (!contest->is_recalled && archivist->standing == VACANT) recall_record(contest);
    if (archivist->standing == WITH_JOB) return;
    if (!contest->is_recalled) {
        contest->is_recalled = true;
        contest->record.tried = archivist->record.tried;
        if (archivist->record.has_winner)
            add_challenger(contest, archivist->record.best_forms % 64, 0);
        if (contest->challenger_count) return;
    }
    if (contest->is_unsaved) {
        contest->is_unsaved = false;
        archivist->record = contest->record;
        save_record(contest);
    }
    add_neighbours(contest);
}

// ---- Turns

static bool wants_turn(const Case *contest, const Entrant *entrant) {
    return entrant != contest->champion && entrant->standing == READY && entrant->started < SAMPLES;
}

// A round is the champion, then each challenger that wants a turn. NULL if none does.
static Entrant *next_in_turn(Case *contest) {
    for (uint32_t i = contest->turn; i && i <= ENTRANTS; i++) {
        if (!wants_turn(contest, &contest->entrants[i - 1])) continue;
        contest->turn = i + 1;
        return &contest->entrants[i - 1];
    }
    contest->turn = 0;
    for (uint32_t i = 0; i < ENTRANTS; i++)
        if (wants_turn(contest, &contest->entrants[i])) contest->turn = 1;
    return contest->turn ? contest->champion : NULL;
}

static Entrant *next_to_time(Case *contest, Recording *graveyard) {
    Entrant *champion = contest->champion;
    if (contest->uses < UINT32_MAX) contest->uses++;
    if (!champion->finished) {
        bool is_warm = contest->uses >= WARM_USES || is_eager(contest);
        return is_warm && !champion->started ? champion : NULL;
    }
    contest->spent = (float)contest->uses * best_time(champion);
    if (contest->challenger_count) judge_challengers(contest, graveyard);
    if (!contest->challenger_count && contest->spent >= contest->next_look)
        look_for_challengers(contest);
    return contest->challenger_count ? next_in_turn(contest) : NULL;
}

Entrant *contest_choose(Case *contest, Recording *graveyard, bool *is_timed) {
    Entrant *timed = next_to_time(contest, graveyard);
    if (!timed) return contest->champion;
    timed->started++;
    object_retain(contest->tuner->pipeline);
    *is_timed = true;
    return timed;
}

// ---- The end

bool contest_is_busy(const Case *contest) {
    bool is_busy = contest->archivist.standing == WITH_JOB;
    for (const Entrant *at = contest->entrants; at < contest->entrants + ENTRANTS; at++)
        is_busy |= at->standing == WITH_JOB || at->started != at->finished;
    return is_busy;
}

void contest_end(Case *contest, Recording *graveyard) {
    for (uint32_t i = 0; i < ENTRANTS; i++) dismiss(&contest->entrants[i], graveyard);
}
