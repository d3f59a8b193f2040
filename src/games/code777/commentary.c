#include "resolvent/games/code777/commentary.h"

void commentary_answer(const edition_t *edition, const round_t *round, text_t *out)
{
    const card_t *card = &edition->cards.items[round->card];
    const value_t value = card->answers[round->answerer].items[round->answer].value;
    if (card->question->form == FORM_YES_NO)
        text_add(out, value ? "yes" : "no");
    else if (card->question->form == FORM_SIGN)
        text_add(out, value > 0 ? "the first" : value < 0 ? "the second" : "equal");
    else
        program_write_value(edition->program, value, out);
}

void commentary_round(const card_table_t *table, const round_t *round, text_t *out)
{
    const edition_t *edition = table->common.edition;
    deck_write_seat(&edition->deck, round->asker, out);
    text_add(out, round->asker == round->answerer ? " draws" : " asks ");
    if (round->asker != round->answerer)
        deck_write_seat(&edition->deck, round->answerer, out);
    text_format(out, ": %s Answer: ", edition->cards.items[round->card].text);
    commentary_answer(edition, round, out);
    text_add(out, round->silences > 0 ? ". That nobody has won then tells more." : ".");
}

void commentary_reason(const card_table_t *table, const round_t *round, text_t *out)
{
    static const struct {
        const char *lead, *unit;
        double scale;
        int decimals;
    } ways[] = {
        [AGENT_ANNOYING] = {"who seems closest to winning. Racks attributed:", "", -1, 0},
        [AGENT_SMART1] = {"who would gain most if another answered. Racks each would rule out:", "",
                          1, 1},
        [AGENT_SMART2] =
            {"who would be closest to winning if another answered. Racks each would have left:", "",
             -1, 1},
        [AGENT_EXPERT] = {"whose answer wins most rollouts. Its wins if each answers:", "%", 100,
                          0}};
    const deck_t *deck = &table->common.edition->deck;
    const agent_t method = round->appraisal.method;
    if (round->asker == round->answerer || method == AGENT_HUMAN)
        return;
    text_format(out, "Why: %s asks ", agent_name(table->common.lineup.agents[round->asker]));
    if (method == AGENT_RANDOM) {
        text_add(out, "whom a coin picks.");
        return;
    }
    text_format(out, "the one %s", ways[method].lead);
    for (seat_t seat = 0, listed = 0; seat < deck->seats; seat++) {
        if (seat == round->asker)
            continue;
        text_add(out, listed++ > 0 ? ", " : " ");
        deck_write_seat(deck, seat, out);
        text_format(out, " %.*f%s", ways[method].decimals,
                    ways[method].scale * round->appraisal.ratings[seat] + 0.0, ways[method].unit);
    }
    text_add(out, round->tied ? "; a coin breaks the tie." : ".");
}

void commentary_outcome(const card_table_t *table, seat_t hidden, text_t *out)
{
    const deck_t *deck = &table->common.edition->deck;
    const uint32_t count = word_count(table->winners);
    if (count == 0) {
        text_add(out, table->rounds.count == ROUND_LIMIT
                          ? "A draw: the limit on questions is reached."
                          : "A draw: no question can tell anyone more.");
        return;
    }
    word_t winners = table->winners;
    for (uint32_t i = 0; i < count; i++) {
        const seat_t seat = word_take(&winners, 0);
        text_add_separator(out, i, count, "and");
        deck_write_seat(deck, seat, out);
        text_format(out, " (%s", agent_name(table->common.lineup.agents[seat]));
        if (seat != hidden || deck_count(deck, table->suspects[seat].words) == 1) {
            text_add(out, ", ");
            deck_write_rack(deck, table->deal.racks[seat], out);
        }
        text_add(out, ")");
    }
    text_add(out, count == 1 ? " wins after " : " share the win after ");
    text_add_count(out, table->rounds.count, "question");
    text_add(out, ".");
}

static void write_paragraph(const char *lead, text_t *paragraph, text_t *out)
{
    if (paragraph->length > 0)
        text_add_wrapped(out, lead, paragraph->bytes, TEXT_WIDTH);
    text_free(paragraph);
}

void commentary_racks(const card_table_t *table, text_t *out)
{
    const deck_t *deck = &table->common.edition->deck;
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        deck_write_seat(deck, seat, out);
        text_format(out, " (%s) holds ", agent_name(table->common.lineup.agents[seat]));
        if (seat == table_human(table))
            text_add(out, "the rack that you cannot see");
        else
            deck_write_rack(deck, table->deal.racks[seat], out);
        text_add(out, ".\n");
    }
}

void commentary_turn(const card_table_t *table, uint32_t index, text_t *out)
{
    const deck_t *deck = &table->common.edition->deck;
    const round_t *round = &table->rounds.items[index];
    const seat_t human = table_human(table);
    text_t text = {0};
    text_t lead = {0};
    text_format(&lead, "%2u. ", index + 1);
    text_add(out, "\n");
    commentary_round(table, round, &text);
    write_paragraph(lead.bytes, &text, out);
    text_free(&lead);
    if (human == NO_SEAT)
        commentary_reason(table, round, &text);
    write_paragraph("    ", &text, out);
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        if (human != NO_SEAT && seat != human)
            continue;
        text_add(&text, text.length > 0 ? ", " : "Own racks left: ");
        deck_write_seat(deck, seat, &text);
        text_format(&text, " %u", round->counts[seat]);
    }
    text_add(&text, ".");
    write_paragraph("    ", &text, out);
}

void commentary_transcript(const card_table_t *table, text_t *out)
{
    text_t text = {0};
    commentary_racks(table, out);
    for (uint32_t i = 0; i < table->rounds.count; i++)
        commentary_turn(table, i, out);
    text_add(out, "\n");
    commentary_outcome(table, table_human(table), &text);
    write_paragraph("", &text, out);
}
