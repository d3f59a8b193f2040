#include "resolvent/games/code777/commentary.h"

#include "resolvent/games/code777/notation.h"

/* For a card that asks "... more red or more pink?", one of those two; otherwise which of them. */
static void write_side(const char *question, bool is_first, text_t *out)
{
    static const char OR[] = " or ";
    const char *first = strstr(question, "more ");
    const char *middle = first ? strstr(first, " or more ") : NULL;
    if (!middle)
        text_add(out, is_first ? "the first" : "the second");
    else if (is_first)
        text_add_bytes(out, first, (size_t)(middle - first));
    else
        text_add_bytes(out, middle + strlen(OR), strcspn(middle + strlen(OR), "?"));
}

void commentary_reply(const edition_t *edition, const round_t *round, uint32_t answer, text_t *out)
{
    const card_t *card = &edition->cards.items[round->card];
    const value_t value = card->answers[round->answerer].items[answer].value;
    if (card->question->form == FORM_YES_NO)
        text_add(out, value ? "yes" : "no");
    else if (card->question->form == FORM_SIGN && value == 0)
        text_add(out, "equal");
    else if (card->question->form == FORM_SIGN)
        write_side(card->text, value > 0, out);
    else
        program_write_value(edition->program, value, out);
}

void commentary_answer(const edition_t *edition, const round_t *round, text_t *out)
{
    commentary_reply(edition, round, round->answer, out);
}

void commentary_seat(const card_table_t *table, seat_t seat, text_t *out)
{
    if (seat == table_human(table))
        text_add(out, "you");
    else
        deck_write_seat(table_deck(table), seat, out);
}

void commentary_subject(const card_table_t *table, seat_t seat, const char *verb, text_t *out)
{
    commentary_seat(table, seat, out);
    text_format(out, " %s%s", verb, seat == table_human(table) ? "" : "s");
}

void commentary_asking(const card_table_t *table, const round_t *round, text_t *out)
{
    const bool asks = round->asker != round->answerer;
    text_t subject = {0};
    commentary_subject(table, round->asker, asks ? "ask" : "draw", &subject);
    text_add_capitalized(out, subject.bytes);
    text_free(&subject);
    text_add(out, asks ? " " : "");
    if (asks)
        commentary_seat(table, round->answerer, out);
    text_add(out, ": ");
}

void commentary_round(const card_table_t *table, const round_t *round, text_t *out)
{
    const edition_t *edition = table->common.edition;
    commentary_asking(table, round, out);
    text_format(out, "%s Answer: ", edition->cards.items[round->card].text);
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
        [AGENT_ANNOYING] = {"who seems closest to winning. Racks each may have left:", "", -1, 0},
        [AGENT_SMART1] = {"who would gain most if another answered. Racks each would rule out:", "",
                          1, 1},
        [AGENT_SMART2] =
            {"who would be closest to winning if another answered. Racks each would have left:", "",
             -1, 1},
        [AGENT_EXPERT] = {"whose answer wins most trial games. Its wins if each answers:", "%", 100,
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

static void write_winners(const card_table_t *table, text_t *out)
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
        text_format(out, " (%s, ",
                    seat == table_human(table) ? "you"
                                               : agent_name(table->common.lineup.agents[seat]));
        deck_write_rack(deck, table->deal.racks[seat], out);
        text_add(out, ")");
    }
    text_add(out, count == 1 ? " wins after " : " share the win after ");
    text_add_count(out, table->rounds.count, "question");
    text_add(out, ".");
}

void commentary_provable(const card_table_t *table, text_t *out)
{
    const seat_t human = table_human(table);
    text_add(out, "Your rack, ");
    deck_write_rack(table_deck(table), table->deal.racks[human], out);
    if (table->provable_at == NOT_PROVABLE)
        text_format(out, ", was not provable yet: %u racks still fitted.",
                    table->viewpoints[human].count);
    else if (table->provable_at == 0)
        text_add(out, ", was provable from the deal on.");
    else
        text_format(out, ", first became provable after question %u.", table->provable_at);
}

void commentary_outcome(const card_table_t *table, text_t *out)
{
    const seat_t human = table_human(table);
    const bool failed = table_claim_failed(table);
    if (table->claimed != NO_RACK) {
        text_add(out, "Your claim of ");
        rack_write_claim(table_deck(table), table->claimed, table->common.lineup.drawer_answers,
                         out);
        text_add(out, failed ? " is wrong, so you lose. " : " is right! ");
    } else if (table_claimant(table) != NO_SEAT && table->winners &&
               table->provable_at != NOT_PROVABLE) {
        text_add(out, "You have made no claim, and are too late. ");
    }
    if (table->winners || !failed)
        write_winners(table, out);
    else
        text_truncate(out, out->length - 1);
    if (human == NO_SEAT || (table_claimant(table) == NO_SEAT && table_share(table, human) > 0))
        return;
    text_add(out, " ");
    commentary_provable(table, out);
}

void commentary_racks(const card_table_t *table, text_t *out)
{
    const deck_t *deck = &table->common.edition->deck;
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        deck_write_seat(deck, seat, out);
        text_format(out, " (%s) holds ", agent_name(table->common.lineup.agents[seat]));
        if (seat == table_human(table) && !table->over)
            text_add(out, "the rack that you cannot see");
        else
            deck_write_rack(deck, table->deal.racks[seat], out);
        text_add(out, ".\n");
    }
}

void commentary_sheet(const card_table_t *table, const sheet_t *sheet, text_t *out)
{
    const deck_t *deck = table_deck(table);
    text_add(out, "tile  colour  in the deck  unseen  yours?\n");
    for (tile_t tile = 0; tile < deck->kind_count; tile++) {
        const uint32_t unseen = deck_unseen(deck, table->viewpoints[table_human(table)].seen, tile);
        text_t name = {0};
        text_t colour = {0};
        deck_write_tile(deck, tile, &name);
        program_write_value(deck->program, deck->kinds[tile].colour, &colour);
        text_format(out, "%-5s %-7s %11u %7u  ", name.bytes, colour.bytes, deck->kinds[tile].copies,
                    unseen);
        if (unseen > 0)
            sheet_write_mark(sheet, tile, out);
        text_add(out, unseen > 0 ? "\n" : "no\n");
        text_free(&name);
        text_free(&colour);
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
    text_take_paragraph(out, lead.bytes, &text);
    text_free(&lead);
    if (human == NO_SEAT)
        commentary_reason(table, round, &text);
    text_take_paragraph(out, "    ", &text);
    if (table_claimant(table) != NO_SEAT)
        return;
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        if (human != NO_SEAT && seat != human)
            continue;
        text_add(&text, text.length > 0 ? ", " : "Own racks left: ");
        deck_write_seat(deck, seat, &text);
        text_format(&text, " %u", round->counts[seat]);
    }
    text_add(&text, ".");
    text_take_paragraph(out, "    ", &text);
}

void commentary_transcript(const card_table_t *table, text_t *out)
{
    text_t text = {0};
    commentary_racks(table, out);
    for (uint32_t i = 0; i < table->rounds.count; i++)
        commentary_turn(table, i, out);
    text_add(out, "\n");
    commentary_outcome(table, &text);
    text_take_paragraph(out, "", &text);
}
