/* The actions that ask about the position without changing it. */
#include "bulls.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/export.h"
#include "resolvent/games/bulls/comparison.h"
#include "resolvent/games/bulls/query.h"

enum { CODES_LISTED = 20000, CODES_ACROSS = 64 };

bool bulls_make_question(const void *self, const char *text, const budget_t *budget,
                         question_t *question, failure_t *failure)
{
    const position_t *position = bulls_position(self);
    return query_parse(position->rulebook, position->theory, text, budget, question, failure);
}

explain_options_t bulls_view_explain_options(const void *self)
{
    const bulls_t *bulls = self;
    return bulls_explain_options(bulls->game->rulebook, bulls->engine);
}

static void build_query(bulls_t *bulls, bool placed)
{
    const variant_t *variant = &bulls->game->record.variant;
    chooser_t symbols = {.title = variant_has_digits_only(variant) ? "Which digit?"
                                  : variant->lexicon               ? "Which letter?"
                                                                   : "Which symbol?"};
    for (const char *symbol = variant->symbols; *symbol; symbol++)
        chooser_add(&symbols, "", "%c", *symbol);
    if (!dialog_choose(bulls->tui, &symbols))
        return;
    chooser_t positions = {.title = "In which position?"};
    for (uint32_t i = 1; placed && i <= variant->length; i++)
        chooser_add(&positions, "", "%u", i);
    if (placed && !dialog_choose(bulls->tui, &positions))
        return;
    text_t query = {0};
    text_format(&query, "%c ", variant->symbols[symbols.selected]);
    if (placed)
        text_format(&query, "at %u", positions.selected + 1);
    else
        text_add(&query, "anywhere");
    bulls->cell = rulebook_cell(bulls->game->rulebook, symbols.selected,
                                placed ? positions.selected : variant->length);
    bulls->hints.revealed[bulls->cell] = true;
    queries_ask(&bulls->queries, query.bytes);
    text_free(&query);
}

void act_query(void *self)
{
    bulls_t *bulls = self;
    const char *noun = variant_noun(&bulls->game->record.variant);
    chooser_t chooser = {.title = "Query"};
    const bool has_words = bulls_variant(bulls)->lexicon;
    chooser_add(&chooser, has_words ? "e at 2" : "4 at 2", "A %s in a position...", noun);
    chooser_add(&chooser, has_words ? "e anywhere" : "4 anywhere", "A %s anywhere...", noun);
    if (queries_menu(
            &bulls->queries, &chooser,
            has_words
                ? "Type 'e at 2', 'e anywhere', or a formula such as 'Times(e,2) or D(s,1)'."
                : "Type '4 at 2', '4 anywhere', or a formula such as 'Occurs(4) implies D(4,1) "
                  "or D(4,2)'."))
        build_query(bulls, chooser.selected == 0);
}

void act_hint(void *self)
{
    static const char *const titles[] = {"", "Hint 1 of 4", "Hint 2 of 4", "Hint 3 of 4",
                                         "Hint 4 of 4"};
    static const char *const next[] = {"", " Press h for the fact.", " Press h for its proof.",
                                       " Press h for the best guess.", ""};
    bulls_t *bulls = self;
    const position_t *position = game_position(bulls->game, SIDE_USER);
    text_t hint = {0};
    stepper_close(&bulls->stepper);
    bulls->side = SIDE_USER;
    bulls->turn = position->turns.count;
    hint_next(&bulls->hints, position, &bulls->game->record.pencil, &hint);
    tui_say(bulls->tui, titles[bulls->hints.grade], "%s%s", hint.bytes, next[bulls->hints.grade]);
    text_free(&hint);
    if (bulls->hints.grade == HINT_PROOF)
        queries_ask_literal(&bulls->queries, position->theory,
                            position_literal(position, bulls->hints.cell));
}

/* The entries of the menu: every clause, then each rule's, then each turn's. */
static bool is_listed(const theory_t *theory, clause_id_t id, uint32_t entry)
{
    const uint32_t rules = theory->program->rules.count;
    if (entry == 0 || entry > rules)
        return entry == 0 || store_tag(theory->store, id).group == entry - rules;
    return theory_origin(theory, id)->rule == &theory->program->rules.items[entry - 1];
}

void act_clauses(void *self)
{
    bulls_t *bulls = self;
    const position_t *position = bulls_position(bulls);
    const theory_t *theory = position->theory;
    const uint32_t rules = theory->program->rules.count;
    chooser_t chooser = {.title = "Clauses"};
    for (uint32_t entry = 0; entry <= rules + position->turns.count; entry++) {
        uint32_t count = 0;
        for (clause_id_t id = 0; id < store_clause_count(theory->store); id++)
            count += is_listed(theory, id, entry);
        text_t note = {0};
        text_format(&note, "%u", count);
        if (entry > rules)
            chooser_add(&chooser, note.bytes, "turn %u", entry - rules);
        else
            chooser_add(&chooser, note.bytes, "%s%s", entry > 0 ? "rule " : "all clauses",
                        entry > 0 ? theory->program->rules.items[entry - 1].name : "");
        text_free(&note);
    }
    if (!dialog_choose(bulls->tui, &chooser))
        return;
    text_t text = {0};
    for (clause_id_t id = 0; id < store_clause_count(theory->store);
         id = theory_run_end(theory, id))
        if (is_listed(theory, id, chooser.selected))
            export_clause_run(theory, id, &text);
    text_add(&text, text.length == 0 ? "This rule gives no clauses yet." : "");
    dialog_browse(bulls->tui, "Clauses", &text);
}

void act_codes(void *self)
{
    bulls_t *bulls = self;
    const position_t *position = bulls_position(bulls);
    const variant_t *variant = &position->rulebook->variant;
    const codes_t *codes = &position->candidates.codes;
    text_t text = {0};
    text_add(&text, "# ");
    narrate_count(position->total.count, position->total.exact, &text);
    if (codes->count > CODES_LISTED)
        text_format(&text, "; the first %d", CODES_LISTED);
    for (uint32_t i = 0; i < SMALLER(codes->count, CODES_LISTED); i++)
        text_format(&text, "%s%s", i % (CODES_ACROSS / (variant->length + 2)) == 0 ? "\n" : "  ",
                    code_spell(variant, &codes->items[i]).string);
    dialog_browse(bulls->tui, variant->lexicon ? "Remaining words" : "Remaining codes", &text);
}

typedef struct {
    const position_t *position;
    comparison_t comparison;
} comparing_t;

static bool compare(void *context, budget_t *budget, failure_t *failure)
{
    comparing_t *comparing = context;
    return comparison_make(comparing->position, budget, &comparing->comparison, failure);
}

/* It is about the position in which the selected guess was made; after a win, the last such. */
void act_compare(void *self)
{
    bulls_t *bulls = self;
    const position_t *latest = bulls_position(bulls);
    const uint32_t last =
        latest->turns.count - turns_won(&latest->rulebook->variant, &latest->turns);
    comparing_t comparing = {.position =
                                 bulls->game->positions[bulls->side][SMALLER(bulls->turn, last)]};
    const position_t *position = comparing.position;
    if (!tui_attempt(bulls->tui, "Playing each strategy out", compare, &comparing))
        return;
    text_t text = {0};
    text_format(&text, "# Guess %u, among ", position->turns.count + 1);
    narrate_count(position->total.count, position->total.exact, &text);
    text_add(&text, "\n");
    comparison_write(position, &comparing.comparison, &text);
    text_add(&text, "\n# What each aims for\n");
    for (uint32_t i = 0; i < STRATEGY_COUNT; i++) {
        const strategy_t strategy = comparing.comparison.contenders[i].strategy;
        text_format(&text, "  %-10s%s\n", STRATEGY_NAMES[strategy], STRATEGY_AIMS[strategy]);
    }
    dialog_browse(bulls->tui, "Compare", &text);
}
