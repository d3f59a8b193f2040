#include "review_pane.h"

enum { LOW_GRAPH = 4, TALL_GRAPH = 8, TALL_PANE = 24, LOW_PANE = 10 };

static const style_t GRADE_STYLES[GRADE_COUNT] = {STYLE_GOOD, STYLE_PLAIN, STYLE_ACCENT, STYLE_MARK,
                                                  STYLE_BAD};

const assessment_t *review_pane_selection(const review_pane_t *pane)
{
    return pane->is_open ? &pane->review.moves.items[pane->selected] : NULL;
}

static void select_move(review_pane_t *pane, uint32_t index)
{
    pane->selected = index;
    pane->look(pane->self, index);
}

/* Until the user takes over, the selection is on the worst move so far; of equals, the last. */
static void select_worst(review_pane_t *pane)
{
    const review_t *review = &pane->review;
    uint32_t worst = review->moves.count - 1;
    for (uint32_t i = worst; i-- > review->waiting;)
        if (assessment_is_fault(&review->moves.items[i]) &&
            review->moves.items[i].grade > review->moves.items[worst].grade)
            worst = i;
    select_move(pane, worst);
}

void review_pane_open(review_pane_t *pane)
{
    failure_t failure = {0};
    if (!review_is_current(&pane->review, pane->session)) {
        review_close(&pane->review);
        pane->is_steered = false;
        if (!review_open(&pane->review, pane->session, NULL, &failure)) {
            tui_complain(pane->tui, &failure);
            return;
        }
    }
    pane->is_open = true;
    pane->is_stopped = false;
    if (pane->is_steered)
        select_move(pane, pane->selected);
    else
        select_worst(pane);
    tui_focus(pane->tui, PANE_RIGHT);
}

static bool has_work(const review_pane_t *pane)
{
    return pane->review.waiting > 0 || review_lacks_options(&pane->review, pane->selected);
}

bool review_pane_can_go_on(const review_pane_t *pane)
{
    return pane->is_open && pane->is_stopped && has_work(pane);
}

void review_pane_jump(review_pane_t *pane, int direction)
{
    uint32_t index = pane->selected;
    pane->is_steered = true;
    if (review_find_fault(&pane->review, direction, &index))
        select_move(pane, index);
    else
        tui_say(pane->tui, "Review", "No %s move is marked%s.", direction > 0 ? "later" : "earlier",
                direction < 0 && pane->review.waiting > 0 ? " yet" : "");
    tui_focus(pane->tui, PANE_RIGHT);
}

/* What the user is looking at comes first. */
static bool work_job(void *self, budget_t *budget, failure_t *failure)
{
    review_pane_t *pane = self;
    if (review_lacks_options(&pane->review, pane->selected))
        return review_rate_options(&pane->review, pane->selected, budget, failure);
    return review_step(&pane->review, budget, failure);
}

static void work(review_pane_t *pane)
{
    failure_t failure = {0};
    text_t doing = {0};
    if (review_lacks_options(&pane->review, pane->selected))
        text_format(&doing, "Valuing every choice at move %u", pane->selected + 1);
    else
        text_format(&doing, "Rating move %u", pane->review.waiting);
    if (!tui_work_until_key(pane->tui, doing.bytes, work_job, pane, &failure) &&
        failure.kind != FAILURE_CANCELLED) {
        pane->is_stopped = true;
        tui_complain(pane->tui, &failure);
    }
    if (!pane->is_steered)
        select_worst(pane);
    text_free(&doing);
}

static uint32_t pace(const void *self)
{
    const review_pane_t *pane = self;
    return !pane->is_stopped && has_work(pane);
}

static void press(void *self, keypress_t key)
{
    review_pane_t *pane = self;
    uint32_t index = pane->selected;
    if (key == PRESS_TICK) {
        work(pane);
    } else if (key == PRESS_ENTER) {
        pane->go_to(pane->self, pane->selected);
    } else if (key == PRESS_NONE || press_moves(key, pane->review.moves.count, &index)) {
        pane->is_steered = true;
        select_move(pane, index);
    }
}

/* The first Esc only stops the work, so that what is done can be read in peace. */
static void close_pane(void *self)
{
    review_pane_t *pane = self;
    if (!pane->is_stopped && pane->review.waiting > 0) {
        pane->is_stopped = true;
        return;
    }
    pane->is_open = false;
    pane->look(pane->self, session_length(pane->session));
}

static void put_graph_row(const review_pane_t *pane, graph_size_t size, uint32_t row, page_t *page)
{
    const review_t *review = &pane->review;
    for (uint32_t column = 0; column < review_graph_width(review, size); column++) {
        const uint32_t index = review_graph_move(review, size, column);
        const assessment_t *move = &review->moves.items[index];
        style_t style = assessment_is_fault(move) ? GRADE_STYLES[move->grade] : STYLE_FAINT;
        const char *cell = review_graph_cell(review, size, row, column);
        if (review_graph_covers(review, size, column, pane->selected)) {
            style = style == STYLE_FAINT ? STYLE_STRONG : style;
            cell = row > size.height && review_graph_is_centre(review, size, column) ? "▲" : cell;
        }
        page_begin_item(page);
        page_put(page, style, cell);
        page_end_item(page, index, false);
    }
}

static void put_graph(const review_pane_t *pane, page_t *page)
{
    const rater_t *rater = pane->review.rater;
    const uint32_t margin = rater->sides[0] ? glyphs_width(rater->sides[0]) + 2 : 1;
    const graph_size_t size = {page->width - margin - 1,
                               page->height >= TALL_PANE ? TALL_GRAPH : LOW_GRAPH};
    for (uint32_t row = 0; row <= size.height + 1; row++) {
        if (rater->sides[0] && (row == 0 || row == size.height - 1))
            page_format(page, STYLE_FAINT, " %s", rater->sides[row > 0]);
        page_pad(page, margin);
        put_graph_row(pane, size, row, page);
        page_break(page);
    }
    page_pin(page);
}

static void put_move(const review_pane_t *pane, uint32_t index, page_t *page)
{
    enum { WIDE = 40 };
    const assessment_t *move = &pane->review.moves.items[index];
    page_begin_entry(page, index == pane->selected, false);
    page_format(page, STYLE_FAINT, "%2u ", index + 1);
    if (move->mover.length > 0)
        page_format(page, STYLE_PLAIN, page->width >= WIDE ? "%s " : "%.1s ", move->mover.bytes);
    page_format(page, STYLE_STRONG, "%s ", text_string(&move->move));
    if (move->is_rated) {
        page_put(page, GRADE_STYLES[move->grade], GRADE_NAMES[move->grade]);
        if (page->column + 1 + glyphs_width(text_string(&move->worth)) <= page->width)
            page_put_right(page, STYLE_FAINT, text_string(&move->worth));
    }
    page_end_entry(page, index, index == pane->selected);
}

void review_pane_explain(const review_pane_t *pane, page_t *strip)
{
    const assessment_t *move = review_pane_selection(pane);
    text_t summary = {0};
    text_format(&strip->title, "%u. %s%s%s", pane->selected + 1, text_string(&move->mover),
                move->mover.length > 0 ? " " : "", text_string(&move->move));
    if (move->is_rated) {
        text_format(&strip->title, ": %s", GRADE_NAMES[move->grade]);
        page_paragraph(strip, STYLE_PLAIN, text_string(&move->text));
    } else {
        page_paragraph(strip, STYLE_PLAIN,
                       "Not rated yet: the review works from the last move back.");
    }
    if (move->argument.length > 0) {
        page_put(strip, STYLE_ACCENT, "Why: ");
        page_paragraph(strip, STYLE_PLAIN, move->argument.bytes);
    }
    review_summarise(&pane->review, &summary);
    page_take(strip, STYLE_FAINT, &summary);
    if (page_rows(strip) < strip->height)
        page_paragraph(strip, STYLE_FAINT,
                       pace(pane) && pane->review.waiting > 0
                           ? "Up and Down select  Enter plays on from here  Esc stops rating"
                           : "Up and Down select  Enter plays on from here  Esc closes");
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const review_pane_t *pane = self;
    const review_t *review = &pane->review;
    if (review->waiting > 0)
        text_format(&page->title, " · %u/%u%s", review->moves.count - review->waiting,
                    review->moves.count, pane->is_stopped ? ", stopped" : "");
    else if (!review->rater->sides[0])
        text_format(&page->title, " · %s", review->rater->value_name);
    if (page->height >= LOW_PANE)
        put_graph(pane, page);
    for (uint32_t i = 0; i < review->moves.count; i++)
        put_move(pane, i, page);
    if (strip)
        review_pane_explain(pane, strip);
}

static bool is_open(const void *self)
{
    return ((const review_pane_t *)self)->is_open;
}

pane_t review_pane(review_pane_t *pane)
{
    return (pane_t){.self = pane,
                    .place = PANE_RIGHT,
                    .title = "Review",
                    .compose = compose,
                    .press = press,
                    .selection = &pane->selected,
                    .is_open = is_open,
                    .close = close_pane,
                    .pace = pace};
}
