/* The commands that play a strategy against every secret. */
#include "bulls_checkpoints.h"
#include "commands.h"
#include "matches.h"

#include "resolvent/base/countdown.h"
#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"
#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/transcript.h"
#include "resolvent/games/bulls/tree.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

/* Progress shows after QUIET_MILLISECONDS. A log gets a line every LOG_MILLISECONDS. */
enum {
    THREADS_MAX = 64,
    BAR_WIDTH = 50,
    MEGABYTES_MAX = 1 << 18,
    QUIET_MILLISECONDS = 300,
    LOG_MILLISECONDS = 60000
};

typedef struct {
    const options_t *options;
    const record_t *record;
    const strings_t *merged; /* the checkpoints of jobs, or NULL */
    outlook_t outlook;
    tree_tools_t tools;
    saver_t saver;
    tree_t tree;
    budget_t interruption;
    int64_t started, logged;
} growth_t;

/* Appends what is known of the total, such as "the total is at most 81200", and returns whether
 * that is anything. */
static bool add_bounds(const growth_t *growth, text_t *out)
{
    const cost_range_t cost = growth->tree.progress.cost;
    const uint32_t played = growth->outlook.turns->count * growth->outlook.candidates->count;
    if (cost.least > 0 && cost.least == cost.most)
        text_format(out, "the total is %u", played + cost.most);
    else if (cost.least > 0 && cost.most > 0)
        text_format(out, "the total is between %u and %u", played + cost.least, played + cost.most);
    else if (cost.least > 0 || cost.most > 0)
        text_format(out, "the total is at %s %u", cost.most > 0 ? "most" : "least",
                    played + cost.least + cost.most);
    return cost.least > 0 || cost.most > 0;
}

static void add_progress(const growth_t *growth, int64_t milliseconds, text_t *out)
{
    const tree_t *tree = &growth->tree;
    const variant_t *variant = growth->outlook.variant;
    text_format(out, "%" PRId64 ":%02" PRId64 "  ", milliseconds / 60000, milliseconds / 1000 % 60);
    if (tree->progress.has_turn) {
        text_add(out, "Searching after ");
        turn_write(variant, &tree->progress.turn, out);
    } else if (tree->histogram.count == growth->outlook.turns->count) {
        text_add(out, "Searching");
    } else {
        text_format(out, "Choosing guess %u; %u of %u secrets found", tree->histogram.count + 1,
                    tree->found, growth->outlook.candidates->count);
        return;
    }
    text_t bounds = {0};
    if (add_bounds(growth, &bounds))
        text_format(out, "; %s", bounds.bytes);
    text_free(&bounds);
}

static bool watch_growth(void *context, uint64_t spent)
{
    growth_t *growth = context;
    (void)spent;
    if (match_progress_is_due()) {
        const int64_t now = clock_milliseconds();
        text_t line = {0};
        add_progress(growth, now - growth->started, &line);
        if (now - growth->started >= QUIET_MILLISECONDS)
            print_progress("%s", line.bytes);
        if (now - growth->logged >= LOG_MILLISECONDS) {
            print_logged_progress(line.bytes);
            growth->logged = now;
        }
        text_free(&line);
        saver_tick(&growth->saver);
    }
    return budget_cancelled(&growth->interruption);
}

static void add_histogram(const growth_t *growth, text_t *out)
{
    const indices_t *histogram = &growth->tree.histogram;
    uint32_t tallest = 1;
    for (uint32_t i = 0; i < histogram->count; i++)
        tallest = LARGER(tallest, histogram->items[i]);
    text_add(out, "\nguesses  secrets\n");
    for (uint32_t i = growth->outlook.turns->count; i < histogram->count; i++) {
        text_format(out, "%7u  %7u%s", i + 1, histogram->items[i], histogram->items[i] ? "  " : "");
        for (uint32_t bar = 0; bar * tallest < histogram->items[i] * BAR_WIDTH; bar++)
            text_add(out, "#");
        text_add(out, "\n");
    }
}

static void print_summary(const growth_t *growth)
{
    const tree_t *tree = &growth->tree;
    text_t text = {0};
    text_add(&text, "The secret is ");
    variant_describe(growth->outlook.variant, &text);
    text_add(&text, ".\n");
    transcript_turns(growth->outlook.variant, growth->outlook.turns, &text);
    text_add(&text, "Strategy: ");
    policy_describe(record_policy(growth->record), &text);
    text_format(&text, ".\n\nTotal: %" PRIu64 " guess%s for ", tree->total,
                tree->total == 1 ? "" : "es");
    text_add_count(&text, tree->found, "secret");
    text_format(&text, ", %.3f on average.\nWorst case: %u.\n", (double)tree->total / tree->found,
                tree->histogram.count);
    if (record_policy(growth->record).width > 0)
        text_add(&text, "Not every guess was tried, so a better strategy may exist.\n");
    add_histogram(growth, &text);
    print_text(&text);
}

static json_t *json_of_tree(const growth_t *growth)
{
    const tree_t *tree = &growth->tree;
    const policy_t policy = record_policy(growth->record);
    json_t *object = json_pack("{ss sI sI sI so}", "strategy", policy_name(policy), "secrets",
                               (json_int_t)tree->found, "total", (json_int_t)tree->total, "max",
                               (json_int_t)tree->histogram.count, "histogram",
                               json_of_indices(&tree->histogram));
    if (policy.width > 0)
        json_put(object, "width", json_integer(policy.width));
    return object;
}

static void print_job(const growth_t *growth)
{
    const job_t job = growth->tools.means.job;
    if (growth->options->values[FLAG_JSON])
        print_json(
            json_pack("{sI sI}", "job", (json_int_t)job.number, "jobs", (json_int_t)job.count));
    else
        print_format("Job %u of %u is done, and saved in %s.\n", job.number, job.count,
                     growth->saver.path);
}

static bool print_tree(const growth_t *growth, failure_t *failure)
{
    const options_t *options = growth->options;
    const char *path = options->values[FLAG_OUT];
    text_t lines = {0};
    if (path) {
        tree_write(&growth->tree, growth->outlook, &lines);
        if (!write_output(options, path, &lines, failure)) {
            text_format(&lines, "the tree has a total of %" PRIu64 ", but is not saved",
                        growth->tree.total);
            print_warnings(&lines);
            return false;
        }
    }
    if (options->values[FLAG_JSON])
        print_json(json_of_tree(growth));
    else if (!path || strcmp(path, "-") != 0)
        print_summary(growth);
    return true;
}

/* Says what a search that was stopped has to show. */
static void print_unfinished(const growth_t *growth)
{
    text_t lines = {0};
    if (add_bounds(growth, &lines))
        text_add(&lines, ", as far as the search got\n");
    if (growth->saver.path)
        text_format(&lines, "the same command goes on from %s\n", growth->saver.path);
    print_warnings(&lines);
}

static bool grow(growth_t *growth, failure_t *failure)
{
    const options_t *options = growth->options;
    budget_t budget = {options->values[FLAG_BUDGET] ? options->budget : UINT64_MAX,
                       .cancelled = watch_growth, .context = growth};
    growth->interruption = match_begin(options);
    growth->started = growth->logged = clock_milliseconds();
    const bool grown = tree_grow(&growth->tree, record_policy(growth->record), growth->outlook,
                                 &growth->tools, &budget, failure);
    growth->saver.heading.is_finished = budget.state == BUDGET_OPEN;
    /* A tree is worth more than its checkpoint, but a job has nothing else. */
    const bool is_job = growth->tools.means.job.count > 0;
    if (grown && !is_job)
        saver_save_or_warn(&growth->saver);
    else if (!saver_save(&growth->saver, failure))
        return false;
    if (budget.state != BUDGET_OPEN)
        print_unfinished(growth);
    match_stop_if_interrupted();
    return grown;
}

/* Sets up the findings of a search, and fills them from its checkpoints. */
static bool prepare(growth_t *growth, failure_t *failure)
{
    const policy_t policy = record_policy(growth->record);
    tree_tools_t *tools = &growth->tools;
    if (!tree_keeps_findings(growth->outlook.variant, policy))
        return true;
    tools->means.has_checkpoints = growth->merged || growth->options->values[FLAG_CHECKPOINT];
    tools->findings =
        findings_new(growth->outlook.candidates->count, policy, &tools->means, failure);
    if (!tools->findings)
        return false;
    growth->saver = saver_new(growth->options->values[FLAG_CHECKPOINT], growth->record,
                              tools->means, tools->findings);
    return (!growth->merged || saver_merge(&growth->saver, growth->merged, failure)) &&
           saver_resume(&growth->saver, failure);
}

/* A search may take hours, so a file that cannot take its tree is refused first. */
static bool check_out(const char *path, failure_t *failure)
{
    if (!path || strcmp(path, "-") == 0)
        return true;
    text_t folder = {0};
    file_beside(path, ".", &folder);
    const int problem = access(file_exists(path) ? path : folder.bytes, W_OK) == 0 ? 0 : errno;
    text_free(&folder);
    return inputs_check_exports(&path, 1, failure) &&
           (problem == 0 ||
            failure_set(failure, FAILURE_INPUT, "cannot write %s: %s", path, strerror(problem)));
}

static exit_code_t grow_and_print(growth_t *growth, failure_t *failure)
{
    bool good = prepare(growth, failure) && check_out(growth->options->values[FLAG_OUT], failure) &&
                grow(growth, failure);
    if (good && growth->tools.means.job.count > 0)
        print_job(growth);
    else
        good = good && print_tree(growth, failure);
    saver_free(&growth->saver);
    tree_free(&growth->tree);
    return good ? EXIT_DONE : report_failure(failure);
}

/* A tree is made by direct scoring. A rule file that says otherwise must not be passed over. */
static bool check_own_rules(const inspection_t *inspection, failure_t *failure)
{
    const variant_t *variant = &inspection->record.variant;
    budget_t budget = budget_from(inspection->options);
    theory_t *theory = rulebook_ground(inspection->rulebook, inspection->turns, &budget, failure);
    if (!theory)
        return false;
    candidates_t candidates = candidates_list(inspection->rulebook, theory, &budget);
    code_t disputed;
    const agreement_t agreement =
        candidates_compare(variant, &candidates, inspection->turns, &disputed);
    VECTOR_FREE(candidates.codes);
    theory_free(theory);
    return agreement == AGREEMENT ||
           failure_set(failure, FAILURE_INPUT,
                       "the rules disagree with direct scoring about %s, so no tree is made; "
                       "'bulls status' says more",
                       code_spell(variant, &disputed).string);
}

/* The flags that make sense only together, whatever the game. */
static bool check_flags(const options_t *options, failure_t *failure)
{
    const char *const *values = options->values;
    const char *out = values[FLAG_OUT];
    const char *checkpoint = values[FLAG_CHECKPOINT];
    const char *cause = NULL;
    if (out && strcmp(out, "-") == 0 && values[FLAG_JSON])
        cause = "--json and --out - cannot share standard output";
    else if (values[FLAG_JOB] && (!checkpoint || out))
        cause = "a job makes no tree: give it --checkpoint FILE, and give --out to 'bulls merge'";
    else if (checkpoint &&
             (strcmp(checkpoint, "-") == 0 || (out && inputs_same_destination(checkpoint, out))))
        cause = "--checkpoint needs a file of its own";
    return !cause || failure_set(failure, FAILURE_INPUT, "%s", cause);
}

static bool read_means(const options_t *options, search_means_t *means, failure_t *failure)
{
    const long processors = sysconf(_SC_NPROCESSORS_ONLN);
    const char *job = options->values[FLAG_JOB];
    /* Whoever hands out jobs runs one for each processor. */
    uint64_t threads = job ? 1 : (uint64_t)SMALLER(LARGER(processors, 1), THREADS_MAX);
    const bool good =
        check_flags(options, failure) &&
        options_number(options, FLAG_THREADS, 1, THREADS_MAX, &threads, failure) &&
        options_number(options, FLAG_MEMORY, 1, MEGABYTES_MAX, &means->megabytes, failure) &&
        (!job || job_parse(job, &means->job) ||
         failure_set(failure, FAILURE_INPUT,
                     "--job takes K/N, as in 3/8, with K from 1 to N and N up to %d; not '%s'",
                     JOBS_MAX, job));
    means->threads = (uint32_t)threads;
    means->seed = options->values[FLAG_SEED] ? options->seed : 0;
    return good;
}

static bool check_position(const growth_t *growth, const turns_t *turns, failure_t *failure)
{
    const record_t *record = growth->record;
    const options_t *options = growth->options;
    if (turns_won(&record->variant, turns))
        return failure_set(failure, FAILURE_INPUT,
                           "the secret has been found, so there is no tree");
    if ((options->values[FLAG_CHECKPOINT] || options->values[FLAG_MEMORY] || growth->merged) &&
        !tree_keeps_findings(&record->variant, record_policy(record)))
        return failure_set(
            failure, FAILURE_INPUT,
            "--memory, checkpoints and jobs are for --strategy optimal or --width, in a game of "
            "bulls and cows without a word list");
    return tree_check_variant(&record->variant, record_policy(record), failure);
}

/* Grows the tree of an inspection's position. */
static exit_code_t tree_of(inspection_t *inspection, growth_t *growth)
{
    const record_t *record = &inspection->record;
    failure_t *failure = &inspection->failure;
    growth->options = inspection->options;
    growth->record = record;
    if (!check_position(growth, inspection->turns, failure) ||
        (record->rules[0] && !check_own_rules(inspection, failure)))
        return report_failure(failure);
    codes_t secrets = codes_fitting(&record->variant, inspection->turns);
    growth->outlook = (outlook_t){.variant = &record->variant,
                                  .candidates = &secrets,
                                  .complete = true,
                                  .trusted = true,
                                  .turns = inspection->turns};
    const exit_code_t code =
        secrets.count == 0 ? inspect_status(inspection) : grow_and_print(growth, failure);
    VECTOR_FREE(secrets);
    return code;
}

static exit_code_t tree(inspection_t *inspection)
{
    growth_t growth = {0};
    if (!read_means(inspection->options, &growth.tools.means, &inspection->failure))
        return report_usage(inspection->failure.cause);
    return tree_of(inspection, &growth);
}

exit_code_t command_bulls_tree(const options_t *options)
{
    return inspect(options, game_operand(options), tree);
}

exit_code_t command_bulls_merge(const options_t *options)
{
    inspection_t inspection = {.options = options, .budget = budget_from(options)};
    record_t *record = &inspection.record;
    growth_t growth = {.merged = &options->operands};
    if (!read_means(options, &growth.tools.means, &inspection.failure))
        return report_usage(inspection.failure.cause);
    if (checkpoints_game(growth.merged, record, &growth.tools.means.seed, &inspection.failure))
        inspection.rulebook =
            rulebook_load(&record->variant, options->rules_folder, "", &inspection.failure);
    inspection.turns = &record->turns[record_main_side(record)];
    const exit_code_t code =
        inspection.rulebook ? tree_of(&inspection, &growth) : report_failure(&inspection.failure);
    rulebook_free(inspection.rulebook);
    return code;
}

exit_code_t command_bulls_book(const options_t *options)
{
    const char *path = options->values[FLAG_OUT];
    if (!path)
        return report_usage("'book' needs --out FILE");
    budget_t budget = budget_from(options);
    failure_t failure = {0};
    text_t book = {0};
    uint32_t count = 0;
    const bool good = opening_make(&book, &count, &budget, &failure) &&
                      write_output(options, path, &book, &failure);
    text_free(&book);
    if (!good)
        return report_failure(&failure);
    if (options->values[FLAG_JSON] && strcmp(path, "-") != 0)
        print_json(json_pack("{sI}", "positions", (json_int_t)count));
    else if (strcmp(path, "-") != 0)
        print_format("Wrote %u positions to %s.\n", count, path);
    return EXIT_DONE;
}
