#include "bulls_checkpoints.h"

#include "resolvent/base/countdown.h"
#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"
#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/reader.h"

enum {
    CHECKPOINT_LIMIT = 32 << 20,
    FIRST_INTERVAL = 500,
    LONGEST_INTERVAL = 60000,
    JOBS_NAMED = 8
};

/* Only what bears on the search is written, so that two ways to state one search give one text. */
static void write_search(const record_t *record, text_t *out)
{
    record_t search = {.variant = record->variant,
                       .mode = MODE_ASSIST,
                       .policy = record_policy(record),
                       .strategy_stated = true};
    search.variant.letters.count = 0;
    search.turns[SIDE_PROGRAM] = record->turns[record_main_side(record)];
    record_write(&search, out);
}

saver_t saver_new(const char *path, const record_t *record, search_means_t means,
                  findings_t *findings)
{
    saver_t saver = {.path = path,
                     .heading = {.seed = means.seed, .job = means.job},
                     .findings = findings,
                     .due = clock_milliseconds() + FIRST_INTERVAL,
                     .interval = FIRST_INTERVAL};
    write_search(record, &saver.heading.game);
    return saver;
}

/* A checkpoint that has been read, but not yet taken into any findings. */
typedef struct {
    text_t text;
    checkpoint_t heading;
    record_t record;
} loaded_t;

static bool load(const char *path, loaded_t *loaded, failure_t *failure)
{
    text_t notes = {0};
    const bool good =
        file_read_text(path, CHECKPOINT_LIMIT, &loaded->text, failure) &&
        checkpoint_read(path, text_string(&loaded->text), &loaded->heading, NULL, failure) &&
        record_read(&(game_source_t){.path = path, .text = text_string(&loaded->heading.game)},
                    &loaded->record, &notes, failure);
    text_free(&notes);
    return good;
}

static void unload(loaded_t *loaded)
{
    text_free(&loaded->text);
    text_free(&loaded->heading.game);
}

static bool take_in(saver_t *saver, const char *path, loaded_t *loaded, failure_t *failure)
{
    text_t game = {0};
    write_search(&loaded->record, &game);
    const bool is_same_game = strcmp(game.bytes, saver->heading.game.bytes) == 0;
    text_free(&game);
    if (!is_same_game)
        return failure_set(failure, FAILURE_INPUT,
                           "%s is the checkpoint of another game, position or strategy; its first "
                           "lines say which",
                           path);
    if (loaded->heading.seed != saver->heading.seed)
        return failure_set(failure, FAILURE_INPUT,
                           "%s is the checkpoint of a search with another --seed", path);
    return checkpoint_read(path, loaded->text.bytes, &loaded->heading, saver->findings, failure);
}

/* An empty file, as mktemp makes, has nothing to lose. */
static bool has_contents(const char *path)
{
    text_t contents = {0};
    const bool is_empty =
        !file_exists(path) || file_read_bytes(path, 0, &contents, &(failure_t){0});
    text_free(&contents);
    return !is_empty;
}

/* Jobs that were given one file would overwrite each other's work. */
static bool check_job(const saver_t *saver, job_t found, failure_t *failure)
{
    const job_t own = saver->heading.job;
    return found.count == 0 || (found.number == own.number && found.count == own.count) ||
           failure_set(failure, FAILURE_INPUT,
                       "%s is the checkpoint of job %u/%u; each job needs a file of its own",
                       saver->path, found.number, found.count);
}

bool saver_resume(saver_t *saver, failure_t *failure)
{
    loaded_t loaded = {0};
    const bool good =
        !saver->path || !has_contents(saver->path) ||
        (load(saver->path, &loaded, failure) && check_job(saver, loaded.heading.job, failure) &&
         take_in(saver, saver->path, &loaded, failure));
    unload(&loaded);
    return good && saver_save(saver, failure);
}

static void warn_of(const failure_t *failure, const char *outcome)
{
    text_t warning = {0};
    failure_describe(failure, &warning);
    text_format(&warning, "; %s", outcome);
    print_warnings(&warning);
}

/* `finished` has the jobs that are done, out of `count`. */
static void warn_of_missing(const indices_t *finished, uint32_t count)
{
    bool *is_done = memory_new(count + 1, sizeof *is_done);
    for (uint32_t i = 0; i < finished->count; i++)
        is_done[finished->items[i]] = true;
    text_t numbers = {0};
    uint32_t missing = 0;
    for (uint32_t number = 1; number <= count; number++) {
        missing += !is_done[number];
        if (!is_done[number] && missing <= JOBS_NAMED)
            text_format(&numbers, "%s%u", missing > 1 ? ", " : "", number);
    }
    text_t warning = {0};
    if (missing > 0)
        text_format(&warning,
                    "%u of the %u jobs %s missing or unfinished (%s%s), so that work is done now",
                    missing, count, missing == 1 ? "is" : "are", numbers.bytes,
                    missing > JOBS_NAMED ? ", ..." : "");
    print_warnings(&warning);
    text_free(&numbers);
    free(is_done);
}

/* A job that was lost may have left no file, or half of one. Neither stops the merge. */
bool saver_merge(saver_t *saver, const strings_t *paths, failure_t *failure)
{
    indices_t finished = {0};
    uint32_t jobs = 0;
    bool good = true;
    for (uint32_t i = 0; good && i < paths->count; i++) {
        loaded_t loaded = {0};
        failure_t unreadable = {0};
        if (load(paths->items[i], &loaded, &unreadable)) {
            const job_t job = loaded.heading.job;
            good = take_in(saver, paths->items[i], &loaded, failure);
            jobs = jobs > 0 ? jobs : job.count;
            if (loaded.heading.is_finished && job.count == jobs)
                VECTOR_PUSH(finished, job.number);
        } else {
            warn_of(&unreadable, "it is left out");
        }
        unload(&loaded);
    }
    if (good)
        warn_of_missing(&finished, jobs);
    VECTOR_FREE(finished);
    return good;
}

bool saver_save(saver_t *saver, failure_t *failure)
{
    if (!saver->path)
        return true;
    text_t text = {0};
    checkpoint_write(&saver->heading, saver->findings, &text);
    const bool good =
        inputs_check_save(saver->path, failure) && file_write(saver->path, &text, failure);
    text_free(&text);
    return good;
}

void saver_save_or_warn(saver_t *saver)
{
    failure_t failure = {0};
    if (!saver_save(saver, &failure))
        warn_of(&failure, "the checkpoint is as it was");
}

void saver_tick(saver_t *saver)
{
    if (!saver->path || clock_milliseconds() < saver->due)
        return;
    saver_save_or_warn(saver);
    saver->interval = SMALLER(2 * saver->interval, LONGEST_INTERVAL);
    saver->due = clock_milliseconds() + saver->interval;
}

void saver_free(saver_t *saver)
{
    findings_free(saver->findings);
    text_free(&saver->heading.game);
}

bool checkpoints_game(const strings_t *paths, record_t *record, uint64_t *seed, failure_t *failure)
{
    bool found = false;
    for (uint32_t i = 0; !found && i < paths->count; i++) {
        loaded_t loaded = {0};
        found = load(paths->items[i], &loaded, i == 0 ? failure : &(failure_t){0});
        *record = loaded.record;
        *seed = loaded.heading.seed;
        unload(&loaded);
    }
    return found;
}
