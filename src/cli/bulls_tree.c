/* The commands that play a strategy against every secret. */
#include "bulls.h"
#include "commands.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/transcript.h"
#include "resolvent/games/bulls/tree.h"

#include <inttypes.h>
#include <unistd.h>

enum { THREADS_MAX = 64, BAR_WIDTH = 50, STEPS_BETWEEN_REPORTS = 1 << 21 };

typedef struct {
    const options_t *options;
    const record_t *record;
    outlook_t outlook;
    tree_t tree;
    uint64_t next_report;
} growth_t;

static bool report_growth(void *context, uint64_t spent)
{
    growth_t *growth = context;
    if (spent >= growth->next_report) {
        growth->next_report = spent + STEPS_BETWEEN_REPORTS;
        print_progress("Choosing guess %u; %u of %u secrets found; %" PRIu64 "M steps",
                       growth->tree.histogram.count + 1, growth->tree.found,
                       growth->outlook.candidates->count, spent / 1000000);
    }
    return false;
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
    add_histogram(growth, &text);
    print_text(&text);
}

static json_t *json_of_tree(const growth_t *growth)
{
    const tree_t *tree = &growth->tree;
    return json_pack(
        "{ss sI sI sI so}", "strategy", STRATEGY_NAMES[record_policy(growth->record).strategy],
        "secrets", (json_int_t)tree->found, "total", (json_int_t)tree->total, "max",
        (json_int_t)tree->histogram.count, "histogram", json_of_indices(&tree->histogram));
}

static bool grow_and_print(growth_t *growth, uint32_t threads, failure_t *failure)
{
    const options_t *options = growth->options;
    const char *path = options->values[FLAG_OUT];
    budget_t budget = {options->budget, .cancelled = report_growth, .context = growth};
    if (!tree_grow(&growth->tree, record_policy(growth->record), growth->outlook, threads, &budget,
                   failure))
        return false;
    text_t lines = {0};
    if (path) {
        tree_write(&growth->tree, growth->outlook, &lines);
        if (!write_output(options, path, &lines, failure))
            return false;
    }
    if (options->values[FLAG_JSON])
        print_json(json_of_tree(growth));
    else if (!path || strcmp(path, "-") != 0)
        print_summary(growth);
    return true;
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

static uint32_t thread_count(const options_t *options, failure_t *failure)
{
    const long processors = sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t threads = (uint64_t)SMALLER(LARGER(processors, 1), THREADS_MAX);
    return options_number(options, FLAG_THREADS, 1, THREADS_MAX, &threads, failure)
               ? (uint32_t)threads
               : 0;
}

static exit_code_t tree(inspection_t *inspection)
{
    const record_t *record = &inspection->record;
    failure_t *failure = &inspection->failure;
    const uint32_t threads = thread_count(inspection->options, failure);
    if (threads == 0)
        return report_usage(failure->cause);
    if (turns_won(&record->variant, inspection->turns)) {
        failure_set(failure, FAILURE_INPUT, "the secret has been found, so there is no tree");
        return report_failure(failure);
    }
    if (!tree_check_variant(&record->variant, record_policy(record), failure) ||
        (record->rules[0] && !check_own_rules(inspection, failure)))
        return report_failure(failure);
    codes_t secrets = codes_fitting(&record->variant, inspection->turns);
    growth_t growth = {inspection->options,
                       record,
                       {&record->variant, &secrets, true, true, inspection->turns, NULL},
                       .next_report = STEPS_BETWEEN_REPORTS};
    const exit_code_t code = secrets.count == 0 ? inspect_status(inspection)
                             : grow_and_print(&growth, threads, failure) ? EXIT_DONE
                                                                         : report_failure(failure);
    tree_free(&growth.tree);
    VECTOR_FREE(secrets);
    return code;
}

exit_code_t command_bulls_tree(const options_t *options)
{
    const char *path = options->values[FLAG_OUT];
    if (path && strcmp(path, "-") == 0 && options->values[FLAG_JSON])
        return report_usage("--json and --out - cannot share standard output");
    return inspect(options, game_operand(options), tree);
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
