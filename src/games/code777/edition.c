#include "resolvent/games/code777/edition.h"

#include "resolvent/base/memory.h"
#include "resolvent/rules/reading.h"

/* The most entries in the index of worlds, and the shuffles within which a legal deal must come. */
enum { INDEX_LIMIT = 1 << 22, SHUFFLE_LIMIT = 5000 };

typedef struct {
    edition_t *edition;
    const question_rule_t *question;
    uint32_t next[SEAT_LIMIT]; /* the card that each seat's next visit is for */
    const budget_t *budget;
    failure_t *failure;
} printer_t;

void edition_path(const char *rules_folder, bool full, text_t *out)
{
    text_format(out, "%s/code777/%s.rules", rules_folder, full ? "full" : "reduced");
}

static word_t seats_mentioned(const edition_t *edition, part_id_t id)
{
    const part_t *part = &edition->proposition.parts.items[id];
    word_t seats = part->kind == PART_ATOM ? bitset_bit(edition->deck.atoms[part->atom].seat) : 0;
    for (uint32_t i = 0; i < part->count; i++)
        seats |= seats_mentioned(edition, part_input(&edition->proposition, part, i));
    return seats;
}

static void add_card(const printer_t *printer, const value_t *parameters)
{
    edition_t *edition = printer->edition;
    const question_rule_t *question = printer->question;
    text_t text = {0};
    if (question->reading)
        reading_fill(edition->program, question->reading, parameters, 1, "you", &text);
    else
        text_add(&text, question->definition.name);
    for (uint32_t i = 1; !question->reading && i + 1 < question->definition.arity; i++) {
        text_add(&text, " ");
        program_write_value(edition->program, parameters[i], &text);
    }
    text_add(&text, question->reading ? "" : "?");
    VECTOR_PUSH(edition->cards,
                (card_t){.question = question, .text = arena_take_text(&edition->arena, &text)});
}

static bool print_card(void *context, const value_t *parameters, const value_t *answers,
                       uint32_t count)
{
    printer_t *printer = context;
    edition_t *edition = printer->edition;
    const predicate_t *definition = &printer->question->definition;
    seat_t seat = 0;
    domain_find(edition->program->agents, parameters[0], &seat);
    if (printer->next[seat] == CARD_LIMIT)
        return fail_at(printer->failure, FAILURE_LIMIT, definition->place,
                       "there are more than %d question cards, which is the limit", CARD_LIMIT);
    if (printer->next[seat] == edition->cards.count)
        add_card(printer, parameters);
    card_t *card = &edition->cards.items[printer->next[seat]++];
    card->answers[seat].items = arena_new(&edition->arena, count, sizeof(card_answer_t));
    card->answers[seat].count = count;
    for (uint32_t i = 0; i < count; i++) {
        card_answer_t *answer = &card->answers[seat].items[i];
        value_t *variables =
            arena_copy(&edition->arena, parameters, definition->arity, sizeof *variables);
        answer->value = variables[definition->arity - 1] = answers[i];
        answer->said = (instance_t){definition->body, variables, definition->arity};
        if (!proposition_add(&edition->proposition, edition->theory, answer->said, printer->budget,
                             &answer->part, printer->failure))
            return false;
        if (seats_mentioned(edition, answer->part) & bitset_bit(seat))
            return fail_at(
                printer->failure, FAILURE_INPUT, definition->place,
                "the question '%s' depends on the rack of the one who answers, who cannot see it",
                definition->name);
    }
    return true;
}

static bool print_cards(edition_t *edition, const budget_t *budget, failure_t *failure)
{
    const program_t *program = edition->program;
    printer_t printer = {.edition = edition, .budget = budget, .failure = failure};
    for (uint32_t i = 0; i < program->questions.count; i++) {
        printer.question = program->questions.items[i];
        if (!question_for_each_card(edition->theory, printer.question, print_card, &printer,
                                    failure))
            return false;
        for (seat_t seat = 0; seat < edition->deck.seats; seat++)
            if (printer.next[seat] != edition->cards.count)
                return fail_at(failure, FAILURE_INPUT, printer.question->definition.place,
                               "a question must make the same cards whoever answers");
    }
    return edition->cards.count > 0 || fail_at(failure, FAILURE_INPUT, edition->deck.number->place,
                                               "Code 777 needs at least one 'question'");
}

/* The players' models are built on this, so a file that says otherwise must not be played. */
static bool check_sights(const edition_t *edition, const budget_t *budget, failure_t *failure)
{
    const deck_t *deck = &edition->deck;
    const program_t *program = edition->program;
    proposition_t sights = {0};
    uint32_t *seers = memory_new(program->atom_count, sizeof *seers);
    bool good = proposition_add_sights(&sights, edition->theory, budget, failure);
    for (part_id_t id = 0; good && id < sights.parts.count; id++) {
        const part_t *sight = &sights.parts.items[id];
        const part_t *seen =
            sight->kind == PART_SEES ? &sights.parts.items[part_input(&sights, sight, 0)] : NULL;
        good = !seen || seen->kind == PART_ATOM;
        if (seen && good)
            seers[seen->atom] |= 1U << sight->agent;
    }
    for (atom_t atom = 0; atom < program->atom_count; atom++)
        good = good && (seers[atom] ^ 1U << deck->atoms[atom].seat) == (1U << deck->seats) - 1;
    free(seers);
    proposition_free(&sights);
    if (program->announcements.count > 0)
        return fail_at(failure, FAILURE_INPUT, program->announcements.items[0].place,
                       "in Code 777 only answers are announced; make this a rule");
    return good ||
           fail_at(failure, FAILURE_INPUT,
                   program->sights.count > 0 ? program->sights.items[0].place : deck->number->place,
                   "in Code 777 a seat sees each Number and Colour of the other racks, and nothing "
                   "else");
}

static void require(edition_t *edition, part_id_t id)
{
    const part_t *part = &edition->proposition.parts.items[id];
    if (part->kind != PART_AND)
        VECTOR_PUSH(edition->requirements, (requirement_t){id, seats_mentioned(edition, id)});
    for (uint32_t i = 0; part->kind == PART_AND && i < part->count; i++)
        require(edition, part_input(&edition->proposition, part, i));
}

static bool expand_rules(edition_t *edition, const budget_t *budget, failure_t *failure)
{
    const program_t *program = edition->program;
    for (uint32_t i = 0; i < program->facts.count; i++)
        if (program->facts.items[i].predicate->kind == PREDICATE_UNKNOWN)
            return fail_at(failure, FAILURE_INPUT, program->facts.items[i].place,
                           "in Code 777, say this with a rule and not a fact");
    for (uint32_t i = 0; i < program->rules.count; i++) {
        part_id_t root = 0;
        if (!proposition_add(&edition->proposition, edition->theory,
                             instance_of(program->rules.items[i].formula), budget, &root, failure))
            return false;
        require(edition, root);
    }
    return true;
}

static void index_worlds(edition_t *edition, size_t places)
{
    const worlds_t *worlds = edition->worlds;
    edition->index = memory_new(places, sizeof *edition->index);
    memset(edition->index, 0xFF, places * sizeof *edition->index);
    deal_t *deals = memory_new(worlds->count, sizeof *deals);
    for (world_t world = 0; world < worlds->count; world++) {
        /* Whoever sits next sees this rack, so the first world that looks the same has it too. */
        word_t *model = NULL;
        for (seat_t seat = 0; seat < edition->deck.seats; seat++) {
            const world_t alike = worlds_views(worlds, seat == 0)[world];
            if (alike == world && !model) {
                model = bitset_new(edition->program->atom_count);
                worlds_model(worlds, world, model);
            }
            deals[world].racks[seat] = alike == world ? deck_rack_in(&edition->deck, model, seat)
                                                      : deals[alike].racks[seat];
        }
        edition->index[edition_place(edition, deals[world])] = world;
        free(model);
    }
    free(deals);
}

static void tabulate_replies(edition_t *edition, uint32_t card, seat_t seat)
{
    const worlds_t *worlds = edition->worlds;
    const card_t *asked = &edition->cards.items[card];
    uint8_t *replies = edition_replies(edition, card, seat);
    for (uint32_t answer = 1; answer < asked->answers[seat].count; answer++) {
        word_t *set = worlds_where(worlds, worlds->all, &edition->proposition,
                                   asked->answers[seat].items[answer].part, NULL);
        for (uint32_t i = 0; i < worlds->words; i++)
            while (set[i])
                replies[word_take(&set[i], i)] = (uint8_t)answer;
        free(set);
    }
}

static bool list_if_few(edition_t *edition, budget_t *budget, failure_t *failure)
{
    const deck_t *deck = &edition->deck;
    uint64_t places = 1;
    for (seat_t seat = 0; seat < deck->seats; seat++)
        places *= deck->rack_count;
    edition->world_count = deck_deal_count(deck);
    if (places > INDEX_LIMIT || edition->world_count > WORLD_LIMIT)
        return true;
    edition->worlds = worlds_new(edition->theory, budget, failure);
    if (!edition->worlds)
        return false;
    edition->world_count = edition->worlds->count;
    index_worlds(edition, places);
    edition->replies =
        memory_new((size_t)edition->cards.count * deck->seats, edition->worlds->count);
    for (uint32_t card = 0; card < edition->cards.count; card++)
        for (seat_t seat = 0; seat < deck->seats; seat++)
            tabulate_replies(edition, card, seat);
    return true;
}

static bool can_deal(const edition_t *edition, failure_t *failure)
{
    random_t random = {0};
    deal_t deal;
    for (uint32_t i = 0; i < SHUFFLE_LIMIT; i++)
        if (edition_try_deal(edition, &random, &deal))
            return true;
    return fail_at(failure, FAILURE_LIMIT, edition->deck.number->place,
                   "%d shuffles gave no deal that the rules allow, which is the limit",
                   SHUFFLE_LIMIT);
}

edition_t *edition_load(const char *path, budget_t *budget, failure_t *failure)
{
    edition_t *edition = memory_new(1, sizeof *edition);
    edition->program = program_load(&path, 1, (overrides_t){0}, failure);
    if (edition->program)
        edition->theory = theory_ground(edition->program, NULL, 0, budget, failure);
    if (edition->theory && deck_read(&edition->deck, edition->theory, budget, failure) &&
        check_sights(edition, budget, failure) && expand_rules(edition, budget, failure) &&
        print_cards(edition, budget, failure) && list_if_few(edition, budget, failure) &&
        can_deal(edition, failure))
        return edition;
    edition_free(edition);
    return NULL;
}

void edition_free(edition_t *edition)
{
    if (!edition)
        return;
    worlds_free(edition->worlds);
    free(edition->index);
    free(edition->replies);
    VECTOR_FREE(edition->cards);
    VECTOR_FREE(edition->requirements);
    proposition_free(&edition->proposition);
    deck_free(&edition->deck);
    theory_free(edition->theory);
    program_free(edition->program);
    arena_free(&edition->arena);
    free(edition);
}
