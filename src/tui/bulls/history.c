/* The History pane: the turns, the next guess, and how a guess splits the candidates. */
#include "bulls.h"

#include "resolvent/base/memory.h"

#include <stdio.h>

enum { WIDE_SCREEN = 110, CHART_COLUMN = 19 };

static int guess_width(const variant_t *variant)
{
    if (variant->replies == REPLIES_EACH_POSITION)
        return (int)variant->length * TILE_WIDTH;
    return (int)LARGER(variant->length, 5);
}

static int score_width(const variant_t *variant)
{
    return variant->length < 10 ? 1 : 2;
}

static int score_columns(const variant_t *variant)
{
    if (variant->replies == REPLIES_EACH_POSITION)
        return 0;
    return variant->replies == REPLIES_BULLS_ONLY || variant->replies == REPLIES_TOTAL ? 1 : 2;
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    const variant_t *variant = bulls_variant(self);
    const int scores = (1 + score_width(variant)) * score_columns(variant);
    const uint32_t needed =
        LARGER((uint32_t)(10 + guess_width(variant) + scores) + (variant_size(variant) > 9999),
               variant->lexicon ? KEYBOARD_WIDTH + 1 : 0);
    return columns < WIDE_SCREEN ? needed : needed + SMALLER(columns / 12, 14);
}

static void put_left(page_t *page, const position_t *position)
{
    const model_count_t total = position->total;
    text_t text = {0};
    /* A lower bound tells only how long the count went on, so it is not worth a figure. */
    if (!total.exact)
        text_add(&text, total.count > 1 ? "many" : "?");
    else if (total.count < 100000)
        text_format(&text, "%u", (unsigned)total.count);
    else
        text_add_short_number(&text, total.count);
    text_add(&text, " ");
    page_put_right(page, candidates_none(&position->candidates) ? STYLE_BAD : STYLE_PLAIN,
                   text.bytes);
    text_free(&text);
}

static void put_turn(const variant_t *variant, const turn_t *turn, style_t style, page_t *page)
{
    if (variant->replies == REPLIES_EACH_POSITION) {
        bulls_put_tiles(page, variant, turn);
        return;
    }
    bulls_put_code(page, turn->reply.bulls == variant->length ? STYLE_GOOD : style, variant,
                   &turn->guess);
    page_pad(page, page->column + (uint32_t)guess_width(variant) - variant->length);
    page_format(page, STYLE_GOOD, " %*u", score_width(variant),
                turn->reply.bulls + (variant->replies == REPLIES_TOTAL ? turn->reply.cows : 0U));
    if (score_columns(variant) == 2)
        page_format(page, STYLE_ACCENT, " %*u", score_width(variant),
                    reply_second(variant, turn->reply));
}

static void put_turns(const bulls_t *bulls, side_t side, page_t *page)
{
    const variant_t *variant = &bulls->game->record.variant;
    const turns_t *turns = &bulls->game->record.turns[side];
    for (uint32_t i = 0; i < turns->count; i++) {
        const turn_t *turn = &turns->items[i];
        const bool own = side == bulls->side;
        const bool touched =
            own &&
            (stepper_rests_on(&bulls->stepper, &bulls_position(bulls)->diagnosis.conflict, i + 1) ||
             preview_rests_on(bulls_preview(bulls), i + 1));
        const bool selected = own && i == bulls->turn;
        page_begin_entry(page, selected, touched);
        page_format(page, STYLE_FAINT, "%2u ", i + 1);
        put_turn(variant, turn, touched ? STYLE_MARK : STYLE_STRONG, page);
        const position_t *before = bulls->game->positions[side][i];
        if (side == SIDE_USER && before->choice.count > 0 && page->width > page->column + 12)
            page_format(page, STYLE_FAINT, " %4u%%", guess_merit(before, &turn->guess));
        put_left(page, bulls->game->positions[side][i + 1]);
        if (own)
            page_end_entry(page, i, selected);
        else
            page_break(page);
    }
}

/* The marker alone shows that the row is selected: reversing it would spoil the tiles. */
static void put_typing_row(const bulls_t *bulls, page_t *page)
{
    const uint32_t index = bulls_position(bulls)->turns.count;
    page_begin_item(page);
    page_put(page, STYLE_ACCENT, bulls->turn == index ? ">" : " ");
    page_format(page, STYLE_FAINT, "%2u ", index + 1);
    bulls_put_typed(page, bulls_variant(bulls), text_string(&bulls->typed));
    page_end_item(page, index, false);
    if (bulls->turn == index)
        page_follow(page);
    page_break(page);
}

static void put_heading(const variant_t *variant, page_t *page)
{
    page_format(page, STYLE_FAINT, "  # %-*s", guess_width(variant), "guess");
    if (score_columns(variant) > 0)
        page_format(page, STYLE_FAINT, " %*s", score_width(variant),
                    variant->replies == REPLIES_TOTAL ? "T" : "B");
    if (score_columns(variant) == 2)
        page_format(page, STYLE_FAINT, " %*s", score_width(variant),
                    variant->replies == REPLIES_BULLS_TOTAL ? "T" : "C");
    page_put_right(page, STYLE_FAINT, "left ");
    page_break(page);
    page_pin(page);
}

static void put_indented(page_t *page, style_t style, text_t *text)
{
    page_pad(page, 1);
    page_flow(page, style, 1, text_string(text));
    page_break(page);
    text_free(text);
}

static void put_next(const bulls_t *bulls, page_t *page)
{
    const position_t *position = bulls_position(bulls);
    const rating_t *best = &position->choice.ranked[0];
    const bool selected = bulls->turn == position->turns.count && !bulls_awaits_word(bulls);
    const bool known =
        position->choice.count > 0 && !bulls_conceals(bulls) && !game_is_over(bulls->game);
    if (bulls_awaits_word(bulls) && bulls_conceals(bulls))
        return;
    page_begin_entry(page, selected, false);
    if (game_is_over(bulls->game)) {
        const bool has_won = turns_won(&position->rulebook->variant, &position->turns);
        page_put(page, has_won ? STYLE_GOOD : STYLE_BAD, has_won ? "Solved!" : "Beaten to it");
    } else if (known) {
        page_put(page, STYLE_PLAIN, bulls->game->record.mode == MODE_WATCH ? "Next: " : "Best: ");
        bulls_put_code(page, STYLE_STRONG, &position->rulebook->variant, &best->guess);
    } else {
        page_put(page, STYLE_PLAIN,
                 bulls_conceals(bulls)        ? "Your guess"
                 : position->candidates.exact ? "No guess fits"
                                              : "No guess yet");
    }
    page_end_entry(page, position->turns.count, selected);
    text_t text = {0};
    if (!known)
        return;
    if (position->candidates.exact && position->candidates.codes.count == 1)
        text_add(&text, "the only one left");
    else if (position->choice.plan == PLAN_EXACT || position->choice.width > 0)
        text_format(&text, "%s: %.2f guesses to go on average%s",
                    position->choice.width > 0 ? "lookahead" : "optimal",
                    choice_guesses_to_go(&position->choice),
                    best->is_candidate ? "" : "; not a candidate, but it is quicker");
    else
        text_format(&text, "leaves %.1f on average, %u at most%s%s",
                    rating_figure(STRATEGY_EXPECTED, best), best->largest,
                    position->choice.scope == SCOPE_SAMPLE ? ", of a sample" : "",
                    best->is_candidate ? "" : "; not a candidate, but it tells more");
    put_indented(page, STYLE_FAINT, &text);
    if (position->choice.plan > PLAN_EXACT && position->choice.width == 0 &&
        position->candidates.codes.count > 1) {
        text_add(&text, "not exact: chosen as 'expected'");
        put_indented(page, STYLE_MARK, &text);
    }
}

static void put_runners_up(const position_t *position, page_t *page)
{
    static const char *const headings[STRATEGY_COUNT] = {
        [STRATEGY_EXPECTED] = "leave ", [STRATEGY_MINIMAX] = "most ",
        [STRATEGY_FIRST] = "leave ",    [STRATEGY_ENTROPY] = "bits ",
        [STRATEGY_PARTS] = "parts ",    [STRATEGY_OPTIMAL] = "leave "};
    const strategy_t strategy = position->analysis.policy.strategy;
    rating_t runners_up[RANKS - 1];
    const uint32_t count = position_runners_up(position, runners_up);
    if (count == 0 || page_rows(page) + count + 2 > page->height)
        return;
    page_break(page);
    page_put(page, STYLE_FAINT, " Runners-up");
    page_put_right(page, STYLE_FAINT, headings[strategy]);
    page_break(page);
    for (uint32_t i = 0; i < count; i++) {
        text_t figure = {0};
        text_format(&figure, "%.*f ",
                    strategy == STRATEGY_ENTROPY                                 ? 2
                    : strategy == STRATEGY_MINIMAX || strategy == STRATEGY_PARTS ? 0
                                                                                 : 1,
                    rating_figure(strategy, &runners_up[i]));
        page_pad(page, 1);
        bulls_put_code(page, STYLE_PLAIN, &position->rulebook->variant, &runners_up[i].guess);
        if (runners_up[i].is_candidate &&
            page->column + figure.length + strlen(" fits ") <= page->width)
            page_put(page, STYLE_FAINT, " fits");
        page_put_right(page, STYLE_PLAIN, figure.bytes);
        page_break(page);
        text_free(&figure);
    }
}

/* A guess, with the candidates that it was made among. */
typedef struct {
    const variant_t *variant;
    rating_t rating;
    split_t split;
    const reply_t *reply; /* what it got, or NULL */
} chart_t;

static void put_bar(const chart_t *chart, page_t *page, reply_t reply, uint32_t width)
{
    const uint32_t size = chart->split.sizes[reply_index(chart->variant, reply)];
    const bool came = chart->reply && reply_equal(*chart->reply, reply);
    const uint32_t end = page->column + width;
    page_put(page, STYLE_MARK, came ? "*" : " ");
    if (variant_has_word_replies(chart->variant)) {
        text_t text = {0};
        reply_describe(chart->variant, reply, &text);
        page_format(page, came ? STYLE_MARK : STYLE_PLAIN, "%-*s",
                    chart->variant->replies == REPLIES_TOTAL ? 9 : 0, text.bytes);
        text_free(&text);
    } else {
        page_format(page, came ? STYLE_MARK : STYLE_PLAIN, "%uB", reply.bulls);
    }
    if (score_columns(chart->variant) == 2)
        page_format(page, came ? STYLE_MARK : STYLE_PLAIN, "%u%c",
                    reply_second(chart->variant, reply),
                    chart->variant->replies == REPLIES_BULLS_TOTAL ? 'T' : 'C');
    page_format(page, STYLE_FAINT, " %*u ", snprintf(NULL, 0, "%u", chart->rating.largest), size);
    page_bar(page, came ? STYLE_MARK : STYLE_ACCENT,
             end > page->column + 1 ? end - page->column - 1 : 1, size, chart->rating.largest);
    page_pad(page, end);
}

/* One bar for each reply that the guess can get, running down each of `columns` in turn. */
static void put_chart(const chart_t *chart, page_t *page, uint32_t columns)
{
    VECTOR(reply_t) replies = {0};
    for (uint32_t i = 0; i < reply_index_count(chart->variant); i++)
        if (chart->split.sizes[i] > 0)
            VECTOR_PUSH(replies, reply_at(chart->variant, i));
    const uint32_t rows = (replies.count + columns - 1) / columns;
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t i = row; i < replies.count; i += rows)
            put_bar(chart, page, replies.items[i], page->width / columns);
        page_break(page);
    }
    VECTOR_FREE(replies);
}

static void explain_guess(const position_t *before, const code_t *guess, page_t *strip)
{
    text_t text = {0};
    text_format(&strip->title, "How %s splits the candidates",
                code_spell(&before->rulebook->variant, guess).string);
    if (before->choice.count > 0 && code_compare(guess, &before->choice.ranked[0].guess) == 0) {
        narrate_choice(before, &text);
        text_add(&text, " ");
        if (strip->width > WIDE_SCREEN)
            narrate_runners_up(before, &text);
    } else {
        narrate_comparison(before, guess, &text);
    }
    page_take(strip, STYLE_PLAIN, &text);
}

static void put_selection(const bulls_t *bulls, page_t *page, page_t *strip)
{
    const position_t *latest = bulls_position(bulls);
    const position_t *before = bulls->game->positions[bulls->side][bulls->turn];
    const turn_t *turn =
        bulls->turn < latest->turns.count ? &latest->turns.items[bulls->turn] : NULL;
    if (position_rated(before)->count == 0 ||
        (!turn && (before->choice.count == 0 || bulls_conceals(bulls)))) {
        if (strip)
            page_paragraph(strip, STYLE_PLAIN,
                           "Up and Down select a turn; e edits it and x removes it.");
        return;
    }
    const code_t *guess = turn ? &turn->guess : &before->choice.ranked[0].guess;
    chart_t chart = {.variant = &latest->rulebook->variant, .reply = turn ? &turn->reply : NULL};
    chart.rating = rating_of(chart.variant, position_rated(before), guess, &chart.split);
    const bool fits = page_rows(page) + chart.rating.parts + 2 <= page->height;
    if (strip)
        explain_guess(before, guess, strip);
    if (fits && chart.rating.among > 1) {
        page_break(page);
        page_format(page, STYLE_FAINT, " Replies to %s", code_spell(chart.variant, guess).string);
        page_break(page);
        put_chart(&chart, page, 1);
    } else if (strip) {
        put_chart(&chart, strip, strip->width / CHART_COLUMN);
    }
}

/* The user gave this secret, or had it drawn, and the guesser never sees it. */
static void put_secret(const record_t *record, page_t *page)
{
    const referee_t *referee = &record->referees[SIDE_PROGRAM];
    if (!referee->present || (record->mode != MODE_WATCH && record->mode != MODE_DUEL))
        return;
    page_put(page, STYLE_FAINT, " Your secret ");
    bulls_put_code(page, STYLE_ACCENT, &record->variant, &referee->secret);
    page_break(page);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const bulls_t *bulls = self;
    const record_t *record = &bulls->game->record;
    const side_t other = bulls->side == SIDE_USER ? SIDE_PROGRAM : SIDE_USER;
    static const char *const names[SIDE_COUNT] = {" The program", " You"};
    if (record->mode == MODE_DUEL)
        page_paragraph(page, STYLE_ACCENT, names[bulls->side]);
    if (bulls->side == SIDE_PROGRAM)
        put_secret(record, page);
    put_heading(&record->variant, page);
    put_turns(bulls, bulls->side, page);
    if (bulls_awaits_word(bulls))
        put_typing_row(bulls, page);
    if (bulls_awaits_word(bulls)
            ? !bulls_conceals(bulls)
            : record->turns[bulls->side].count > 0 && record->mode != MODE_DUEL)
        page_break(page);
    put_next(bulls, page);
    if (record->variant.lexicon)
        bulls_put_keyboard(page, &record->variant, &record->turns[bulls->side]);
    if (record->mode == MODE_DUEL) {
        page_break(page);
        page_paragraph(page, STYLE_ACCENT, names[other]);
        if (other == SIDE_PROGRAM)
            put_secret(record, page);
        put_turns(bulls, other, page);
    } else if (!bulls_conceals(bulls)) {
        put_runners_up(bulls_position(bulls), page);
    }
    put_selection(bulls, page, strip);
}

static void press(void *self, keypress_t key)
{
    bulls_t *bulls = self;
    const uint32_t turns = bulls_position(bulls)->turns.count;
    if (key == PRESS_ENTER)
        (bulls->turn < turns ? act_edit : act_next)(bulls);
    else
        press_moves(key, turns + 1, &bulls->turn);
}

pane_t history_pane(bulls_t *bulls)
{
    return (pane_t){.self = bulls,
                    .place = PANE_LEFT,
                    .title = "History",
                    .compose = compose,
                    .press = press,
                    .selection = &bulls->turn,
                    .width = wanted_width};
}
