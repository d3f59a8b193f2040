#include "resolvent/games/code777/knowledge.h"

#include "resolvent/games/code777/commentary.h"
#include "resolvent/games/code777/notation.h"
#include "resolvent/worlds/ruling.h"
#include "resolvent/worlds/situation.h"

void knowledge_write_deal(const void *context, const word_t *model, text_t *out)
{
    const deck_t *deck = context;
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        text_add(out, seat > 0 ? ", " : "");
        deck_write_seat(deck, seat, out);
        text_add(out, " ");
        deck_write_rack(deck, deck_rack_in(deck, model, seat), out);
    }
}

static void add_silences(situation_t *situation, common_t *common, uint32_t count, uint32_t answers)
{
    for (uint32_t i = 0; i < count; i++) {
        text_t name = {0};
        text_format(&name, "silence %u.%u", answers, i + 1);
        common_hear_silence(common);
        situation_add(situation,
                      (announcement_t){.name = name.bytes,
                                       .reading = "someone would have won, and nobody had",
                                       .place = common->edition->deck.number->place,
                                       .kept = common->remaining});
        text_free(&name);
    }
}

static void add_answer(situation_t *situation, common_t *common, const round_t *round,
                       uint32_t number)
{
    const edition_t *edition = common->edition;
    const card_t *card = &edition->cards.items[round->card];
    text_t name = {0};
    text_t reading = {0};
    text_format(&name, "answer %u", number);
    deck_write_seat(&edition->deck, round->answerer, &reading);
    text_add(&reading, " said ");
    commentary_answer(edition, round, &reading);
    text_format(&reading, " to \"%s\"", card->text);
    common_hear(common, round->card, round->answerer, round->answer);
    situation_add(situation,
                  (announcement_t){.name = name.bytes,
                                   .reading = reading.bytes,
                                   .place = card->question->definition.place,
                                   .said = card->answers[round->answerer].items[round->answer].said,
                                   .kept = common->remaining});
    text_free(&name);
    text_free(&reading);
}

/* The game so far, as announcements. */
static situation_t situation_of(const card_table_t *table)
{
    const edition_t *edition = table->common.edition;
    situation_t situation = {.base = edition->theory,
                             .worlds = edition->worlds,
                             .write_world = knowledge_write_deal,
                             .context = &edition->deck};
    common_t common = common_begin(edition, table->common.lineup);
    add_silences(&situation, &common, table->first_silences, 0);
    for (uint32_t i = 0; i < table->rounds.count; i++) {
        add_answer(&situation, &common, &table->rounds.items[i], i + 1);
        add_silences(&situation, &common, table->rounds.items[i].silences, i + 1);
    }
    common_free(&common);
    return situation;
}

static bool add_sight(extension_t *premises, const viewpoint_t *viewpoint, failure_t *failure)
{
    const deck_t *deck = &viewpoint->common->edition->deck;
    text_t name = {0};
    deck_write_seat(deck, viewpoint->seat, &name);
    text_add(&name, " sees it");
    extension_begin(premises, name.bytes, NULL, deck->program->sights.items[0].place);
    text_free(&name);
    for (atom_t atom = 0; atom < deck->program->atom_count; atom++) {
        const rack_t rack = viewpoint->seen.racks[deck->atoms[atom].seat];
        const literal_t seen =
            literal_of(atom, rack != NO_RACK && bitset_has(deck->atoms[atom].racks.words, rack));
        if (rack != NO_RACK && !extension_add_clause(premises, (clause_t){&seen, 1}, failure))
            return false;
    }
    return true;
}

static void write_slot_formula(const edition_t *edition, seat_t seat, uint32_t slot, tile_t tile,
                               text_t *out)
{
    const deck_t *deck = &edition->deck;
    const vocabulary_t *vocabulary = &edition->theory->vocabulary;
    vocabulary_write(vocabulary, literal_of(deck_atom(deck, deck->number, seat, slot, tile), true),
                     "", out);
    text_add(out, " and ");
    vocabulary_write(vocabulary, literal_of(deck_atom(deck, deck->colour, seat, slot, tile), true),
                     "", out);
}

/* Asks a formula from a seat's point of view. It releases the situation and both texts. */
static bool ask_as_seat(const viewpoint_t *viewpoint, situation_t *situation, text_t *formula,
                        text_t *wording, const budget_t *budget, question_t *question,
                        failure_t *failure)
{
    const program_t *program = viewpoint->common->edition->program;
    extension_t *premises = situation_premises(situation, NULL, budget, failure);
    situation_free(situation);
    arena_t arena = {0};
    const node_t *claim =
        premises && add_sight(premises, viewpoint, failure)
            ? formula_parse(program, formula->bytes, VALUES_FIRST, &arena, failure)
            : NULL;
    const bool good = claim && question_of_instance(premises->theory, wording->bytes,
                                                    instance_of(claim), budget, question, failure);
    if (good)
        question->owned = premises;
    else
        extension_free(premises);
    text_free(formula);
    text_free(wording);
    return question_keep_syntax(question, &arena, good);
}

bool knowledge_ask_rack(const card_table_t *table, seat_t seat, rack_t rack, const budget_t *budget,
                        question_t *question, failure_t *failure)
{
    const edition_t *edition = table->common.edition;
    const deck_t *deck = &edition->deck;
    const viewpoint_t *viewpoint = &table->viewpoints[seat];
    situation_t situation = deck_ways(deck, viewpoint->seen, rack) > 0
                                ? situation_of(table)
                                : (situation_t){.base = edition->theory};
    text_t formula = {0};
    text_t wording = {0};
    for (uint32_t slot = 0; slot < deck->slots; slot++) {
        text_add(&formula, slot > 0 ? " and " : "");
        write_slot_formula(edition, seat, slot, deck->racks[rack].kinds[slot], &formula);
    }
    deck_write_seat(deck, seat, &wording);
    text_add(&wording, " holds ");
    deck_write_rack(deck, rack, &wording);
    return ask_as_seat(viewpoint, &situation, &formula, &wording, budget, question, failure);
}

bool knowledge_ask_tile(const card_table_t *table, seat_t seat, tile_t tile, uint32_t copies,
                        const budget_t *budget, question_t *question, failure_t *failure)
{
    const edition_t *edition = table->common.edition;
    const deck_t *deck = &edition->deck;
    const viewpoint_t *viewpoint = &table->viewpoints[seat];
    situation_t situation = deck_unseen(deck, viewpoint->seen, tile) >= copies
                                ? situation_of(table)
                                : (situation_t){.base = edition->theory};
    text_t formula = {0};
    text_t wording = {0};
    /* One case for each set of that many slots. */
    for (word_t slots = 1; slots < bitset_bit(deck->slots); slots++) {
        if (word_count(slots) != copies)
            continue;
        text_add(&formula, formula.length > 0 ? " or " : "");
        for (word_t left = slots; left;) {
            write_slot_formula(edition, seat, word_take(&left, 0), tile, &formula);
            text_add(&formula, left ? " and " : "");
        }
    }
    deck_write_seat(deck, seat, &wording);
    text_add(&wording, " holds ");
    tile_write_copies(deck, tile, copies, &wording);
    return ask_as_seat(viewpoint, &situation, &formula, &wording, budget, question, failure);
}

/* The actual world, or all that the human cannot tell from it. */
static word_t *focus_of(const card_table_t *table)
{
    const edition_t *edition = table->common.edition;
    const seat_t human = lineup_human(&table->common.lineup, edition->deck.seats);
    word_t *focus = bitset_new(edition->worlds->count);
    if (human == NO_SEAT)
        bitset_add(focus, edition_world(edition, table->deal));
    for (uint32_t i = 0; human != NO_SEAT && i < table->viewpoints[human].count; i++)
        bitset_add(focus,
                   edition_world(edition, deal_with(table->deal, human,
                                                    table->viewpoints[human].candidates[i])));
    return focus;
}

static bool ask_worlds(const card_table_t *table, const char *typed, const char *text,
                       budget_t *budget, question_t *question, failure_t *failure)
{
    const edition_t *edition = table->common.edition;
    arena_t arena = {0};
    const node_t *formula =
        formula_parse(edition->program, typed, CONSTANTS_FIRST, &arena, failure);
    bool good = formula &&
                (edition->worlds || !formula->modal ||
                 failure_set(failure, FAILURE_LIMIT,
                             "this game has too many worlds for a typed question about knowledge; "
                             "the query menu has those that it can answer"));
    situation_t situation = situation_of(table);
    word_t *focus = edition->worlds ? focus_of(table) : NULL;
    situation.focus = focus;
    good = good && situation_settle(&situation, budget, failure) &&
           situation_question(&situation, text, formula, budget, question, failure);
    if (good && !question->owned) {
        question->owned = situation.announced;
        situation.announced = NULL;
    }
    situation_free(&situation);
    free(focus);
    return question_keep_syntax(question, &arena, good);
}

bool knowledge_ask_formula(const card_table_t *table, const char *text, budget_t *budget,
                           question_t *question, failure_t *failure)
{
    return ask_worlds(table, text, text, budget, question, failure);
}

static void write_chain(const deck_t *deck, chain_t chain, text_t *text, text_t *formula)
{
    for (uint32_t i = 0; i < chain.length; i++) {
        const bool last = i + 1 == chain.length;
        text_add(text, i == 0 ? "Does " : " that ");
        deck_write_seat(deck, chain.seats[i], text);
        text_add(text, i == 0 ? " know" : last && chain.ignorant ? " does not know" : " knows");
        text_add(formula, !last ? "" : chain.ignorant ? "not solved(" : "solved(");
        program_write_value(deck->program, domain_value(deck->program->agents, chain.seats[i]),
                            formula);
        text_add(formula, last ? ")" : " knows ");
    }
    text_add(text, " their own rack");
}

/* Answers a chain of one or two links from the first seat's local models. */
static verdict_t judge_locally(const card_table_t *table, chain_t chain, text_t *account)
{
    const deck_t *deck = &table->common.edition->deck;
    const viewpoint_t *viewpoint = &table->viewpoints[chain.seats[0]];
    const seat_t last = chain.seats[chain.length - 1];
    deck_write_seat(deck, viewpoint->seat, account);
    if (last == viewpoint->seat) {
        text_add(account, " has ");
        text_add_count(account, viewpoint->count, "rack");
        text_add(account, " left.");
        return (viewpoint->count == 1) != chain.ignorant ? VERDICT_TRUE : VERDICT_FALSE;
    }
    for (uint32_t row = 0; row < viewpoint->count; row++) {
        const uint32_t count = deck_count(deck, viewpoint_row(viewpoint, last, row));
        if ((count == 1) != chain.ignorant)
            continue;
        text_add(account, " cannot rule out holding ");
        deck_write_rack(deck, viewpoint->candidates[row], account);
        text_add(account, ", and then ");
        deck_write_seat(deck, last, account);
        text_add(account, " would have ");
        text_add_count(account, count, "rack");
        text_add(account, " left.");
        return VERDICT_FALSE;
    }
    text_add(account, " has ");
    text_add_count(account, viewpoint->count, "rack");
    text_add(account, " left, and with each of them ");
    deck_write_seat(deck, last, account);
    text_add(account, chain.ignorant ? " would have more than one." : " would have only one.");
    return VERDICT_TRUE;
}

bool knowledge_ask_chain(const card_table_t *table, chain_t chain, budget_t *budget,
                         question_t *question, failure_t *failure)
{
    const edition_t *edition = table->common.edition;
    const seat_t human = lineup_human(&table->common.lineup, edition->deck.seats);
    text_t text = {0};
    text_t formula = {0};
    text_t account = {0};
    write_chain(&edition->deck, chain, &text, &formula);
    bool good = true;
    if (edition->worlds) {
        good = ask_worlds(table, formula.bytes, text.bytes, budget, question, failure);
    } else if (chain.length > 2 || (human != NO_SEAT && human != chain.seats[0])) {
        good = failure_set(failure, FAILURE_LIMIT, "%s",
                           chain.length > 2
                               ? "this game has too many worlds for knowledge nested three deep"
                               : "that answer would give your rack away; start from your own seat");
    } else {
        question_without_clauses(edition->theory, text.bytes, question);
        ruling_t *ruling = ruling_attach(question, RULED_BY_WORLDS);
        ruling->worlds.verdict = judge_locally(table, chain, &account);
        ruling->account = arena_string(&question->vocabulary.arena, account.bytes, account.length);
    }
    text_free(&text);
    text_free(&formula);
    text_free(&account);
    return good;
}
