/* The length of arguments, and the time to find, check and tell them: every fact of the grid that
 * the last turn of a seeded position proved. Facts that are cited are not counted. With SHOW set,
 * each argument is printed too. */
#include "bench.h"

#include "resolvent/explain/reasons.h"
#include "resolvent/games/bulls/dialect.h"

enum { SEEDED_POSITIONS = 600, SLOW = 8 };

typedef struct {
    figures_t steps, words, times;
    figures_t notable_steps, notable_words; /* of the facts that the screen lists */
    uint32_t missing;
} measures_t;

static double argue(const position_t *position, cell_t cell, reasons_t *reasons)
{
    question_t question;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    reasons_free(reasons);
    const double start = processor_now();
    question_of_literal(position->theory, position_literal(position, cell), &question);
    reasons_find(&question, VERDICT_TRUE, NULL,
                 bulls_explain_options(position->rulebook, ENGINE_SEARCH), &budget, reasons);
    question_free(&question);
    return processor_now() - start;
}

static uint32_t count_words(const reasons_t *reasons)
{
    uint32_t words = 0;
    for (uint32_t i = 0; i < reasons->texts.count; i++) {
        words++;
        for (const char *cursor = reasons->texts.items[i]; *cursor; cursor++)
            words += *cursor == ' ';
    }
    return words;
}

static void show(const position_t *position, const reasons_t *reasons)
{
    for (uint32_t i = 0; i < position->turns.count; i++) {
        const turn_t *turn = &position->turns.items[i];
        printf("%s %u %u; ", code_spell(&position->rulebook->variant, &turn->guess).string,
               turn->reply.bulls, turn->reply.cows);
    }
    printf("%u steps\n", reasons->texts.count);
    for (uint32_t i = 0; i < reasons->texts.count; i++)
        printf("%*s- %s\n", 2 + 2 * (int)reasons->argument.steps.items[i].depth, "",
               reasons->texts.items[i]);
}

static void measure_fact(const position_t *position, cell_t cell, bool notable,
                         measures_t *measures)
{
    reasons_t reasons = {0};
    double time = argue(position, cell, &reasons);
    /* The slowest would otherwise be those that the system happened to interrupt. */
    for (unsigned again = 0; again < 2 && time > SLOW; again++) {
        const double other = argue(position, cell, &reasons);
        time = other < time ? other : time;
    }
    VECTOR_PUSH(measures->times, time);
    VECTOR_PUSH(measures->steps, reasons.argument.steps.count);
    VECTOR_PUSH(measures->words, count_words(&reasons));
    if (notable) {
        VECTOR_PUSH(measures->notable_steps, reasons.argument.steps.count);
        VECTOR_PUSH(measures->notable_words, count_words(&reasons));
    }
    measures->missing += !reasons_have_argument(&reasons);
    if (notable && getenv("SHOW"))
        show(position, &reasons);
    reasons_free(&reasons);
}

static void measure_position(const rulebook_t *rulebook, turns_t turns, measures_t *measures)
{
    position_t *position = analyse(rulebook, &turns, STRATEGY_FIRST);
    turns.count--;
    position_t *before = analyse(rulebook, &turns, STRATEGY_FIRST);
    indices_t learned = position_learned(position, before, false);
    indices_t notable = position_learned(position, before, true);
    /* The notable facts come first in both lists. */
    for (uint32_t i = 0; i < learned.count; i++)
        measure_fact(position, learned.items[i], i < notable.count, measures);
    VECTOR_FREE(learned);
    VECTOR_FREE(notable);
    position_free(before);
    position_free(position);
}

static void report_lengths(figures_t *steps, figures_t *words)
{
    report_at_most("  steps: median", quantile(steps, 0.5), "", 2);
    report_at_most("  p90", quantile(steps, 0.9), "", 7);
    report_at_most("  p99", quantile(steps, 0.99), "", 14);
    report("  most", quantile(steps, 1), "");
    report_at_most("  words: p90", quantile(words, 0.9), "", 130);
    VECTOR_FREE(*steps);
    VECTOR_FREE(*words);
}

static void measure_preset(const preset_t *preset)
{
    rulebook_t *rulebook = load_rules(&preset->variant);
    measures_t measures = {0};
    random_t random = {2};
    for (uint32_t i = 0; i < SEEDED_POSITIONS; i++)
        measure_position(rulebook, random_game(&rulebook->variant, 1 + i % 6, &random), &measures);
    report(preset->name, measures.steps.count, "new facts");
    report_lengths(&measures.steps, &measures.words);
    report("of them, listed on the screen", measures.notable_steps.count, "");
    report_lengths(&measures.notable_steps, &measures.notable_words);
    report("time to find, check and tell: median", quantile(&measures.times, 0.5), "ms");
    report_at_most("p99", quantile(&measures.times, 0.99), "ms", 16);
    report("most", quantile(&measures.times, 1), "ms");
    report_at_most("facts with no argument", measures.missing, "", 0);
    VECTOR_FREE(measures.times);
    rulebook_free(rulebook);
}

void bench_arguments(void)
{
    for (const preset_t *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++)
        if (preset == PRESETS || strcmp(preset->name, "Mastermind") == 0)
            measure_preset(preset);
}
