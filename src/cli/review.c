#include "review.h"

#include <signal.h>
#include <time.h>

enum { GRAPH_WIDTH = 64, GRAPH_HEIGHT = 6 };

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

typedef struct {
    const review_t *review;
    time_t started, shown;
} progress_t;

static bool show_progress(void *context, uint64_t spent)
{
    (void)spent;
    progress_t *progress = context;
    const time_t now = time(NULL);
    if (now > progress->shown)
        print_progress(
            "Reviewing move %u of %u, last to first: %.0f s. Ctrl-C prints what is done.",
            progress->review->waiting, progress->review->moves.count,
            difftime(now, progress->started));
    progress->shown = now;
    return interrupted;
}

/* Each move has a budget of its own. */
static bool rate_moves(const options_t *options, review_t *review, uint32_t first,
                       failure_t *failure)
{
    progress_t progress = {review, time(NULL), time(NULL)};
    interrupted = 0;
    void (*const handler)(int) = signal(SIGINT, note_interrupt);
    if (handler == SIG_IGN)
        signal(SIGINT, SIG_IGN);
    bool good = true;
    while (good && review->waiting >= first) {
        budget_t budget = {
            .limit = options->budget, .cancelled = show_progress, .context = &progress};
        good = budget_cancelled(&budget) ? budget_allowed(&budget, failure)
                                         : review_step(review, &budget, failure);
    }
    signal(SIGINT, handler);
    return good;
}

static json_t *json_of_move(const rater_t *rater, const text_t *move)
{
    return rater->moves_are_numbers ? json_integer(strtol(move->bytes, NULL, 10))
                                    : json_string(text_string(move));
}

static json_t *json_of_value(const rater_t *rater, double value)
{
    return rater->decimals > 0 ? json_real(value) : json_integer((json_int_t)value);
}

static json_t *json_of_assessment(const rater_t *rater, uint32_t index, const assessment_t *move)
{
    json_t *object =
        json_pack("{si so so so so sb ss ss}", "ply", (int)index + 1, "move",
                  json_of_move(rater, &move->move), "best", json_of_move(rater, &move->best),
                  "value", json_of_value(rater, move->value), "best_value",
                  json_of_value(rater, move->best_value), "exact", move->is_exact, "grade",
                  GRADE_NAMES[move->grade], "text", text_string(&move->text));
    if (move->mover.length > 0)
        json_put(object, "player", json_string(move->mover.bytes));
    if (move->argument.length > 0)
        json_put(object, "argument", json_string(move->argument.bytes));
    for (uint32_t i = 0; i < move->figures.count; i++) {
        const figure_t *figure = &move->figures.items[i];
        json_put(object, figure->name,
                 figure->is_count ? json_integer((json_int_t)figure->value)
                                  : json_real(figure->value));
    }
    return object;
}

static json_t *json_of_review(const review_t *review)
{
    json_t *moves = json_array();
    text_t summary = {0};
    for (uint32_t i = review->waiting; i < review->moves.count; i++)
        json_array_append_new(moves, json_of_assessment(review->rater, i, &review->moves.items[i]));
    review_summarise(review, &summary);
    return json_pack("{so sb so}", "moves", moves, "complete", review->waiting == 0, "summary",
                     json_of_text(&summary));
}

static void write_graph(const review_t *review, text_t *out)
{
    const graph_size_t size = {GRAPH_WIDTH, GRAPH_HEIGHT};
    const char *const *sides = review->rater->sides;
    if (!sides[0])
        text_format(out, "The %s:\n", review->rater->value_name);
    for (uint32_t row = 0; row <= size.height; row++) {
        const bool is_labelled = sides[0] && (row == 0 || row == size.height - 1);
        text_format(out, "%-6s", is_labelled ? sides[row > 0] : "");
        for (uint32_t column = 0; column < review_graph_width(review, size); column++)
            text_add(out, review_graph_cell(review, size, row, column));
        while (out->length > 0 && out->bytes[out->length - 1] == ' ')
            text_truncate(out, out->length - 1);
        text_add(out, "\n");
    }
}

/* A move that was the best needs no sentence, unless the game has more to say of it. */
static void write_assessment(uint32_t index, const assessment_t *move, text_t *out)
{
    static const char INDENT[] = "     ";
    text_format(out, "%3u. %s%s%s: %s (%s)\n", index + 1, text_string(&move->mover),
                move->mover.length > 0 ? " " : "", text_string(&move->move),
                GRADE_NAMES[move->grade], text_string(&move->worth));
    if (move->grade != GRADE_BEST || move->figures.count > 0)
        text_add_wrapped(out, INDENT, text_string(&move->text), TEXT_WIDTH);
    if (move->argument.length > 0)
        text_add_wrapped(out, "     Why: ", move->argument.bytes, TEXT_WIDTH);
}

static void print_in_words(const review_t *review)
{
    text_t text = {0};
    write_graph(review, &text);
    for (uint32_t i = review->waiting; i < review->moves.count; i++)
        write_assessment(i, &review->moves.items[i], &text);
    text_add(&text, "\n");
    print_text(&text);
    review_summarise(review, &text);
    print_paragraph(&text);
}

bool review_print(const options_t *options, const session_t *session, uint32_t first,
                  failure_t *failure)
{
    review_t review;
    if (!review_open(&review, session, options->values[FLAG_ANALYST], failure))
        return false;
    if (first < 1 || first > review.moves.count) {
        failure_set(failure, FAILURE_INPUT, "a review can start from move 1 to %u",
                    review.moves.count);
        review_close(&review);
        return false;
    }
    const bool good = rate_moves(options, &review, first, failure);
    const bool has_results = review.waiting < review.moves.count;
    if (has_results && options->values[FLAG_JSON])
        print_json(json_of_review(&review));
    else if (has_results)
        print_in_words(&review);
    review_close(&review);
    return good;
}

exit_code_t review_command(const options_t *options, const session_t *session)
{
    failure_t failure = {0};
    uint64_t first = 1;
    if (!options_number(options, FLAG_FROM, 1, UINT16_MAX, &first, &failure))
        return report_usage(failure.cause);
    if (review_print(options, session, (uint32_t)first, &failure))
        return EXIT_DONE;
    /* It dies of the signal, so that a script that is running it stops too. */
    if (interrupted) {
        output_finish(EXIT_DONE);
        raise(SIGINT);
    }
    return report_failure(&failure);
}
