#include "resolvent/games/bulls/rulebook.h"

#include "words/listed.h"

#include "resolvent/base/memory.h"

static const predicate_t *require(const program_t *program, const char *name, predicate_kind_t kind,
                                  uint32_t arity, const char *declaration, failure_t *failure)
{
    const predicate_t *predicate = program_predicate(program, name);
    if (predicate && predicate->kind == kind && predicate->arity == arity)
        return predicate;
    failure_set(failure, FAILURE_INPUT, "%s must declare '%s' for the game to use it",
                program->sources.items[0]->name, declaration);
    return NULL;
}

static bool find_atoms(rulebook_t *rulebook, failure_t *failure)
{
    const program_t *program = rulebook->program;
    const variant_t *variant = &rulebook->variant;
    const predicate_t *placed =
        require(program, "D", PREDICATE_UNKNOWN, 2, "pred D(digit, pos)", failure);
    const predicate_t *occurs =
        require(program, "Occurs", PREDICATE_UNKNOWN, 1, "pred Occurs(digit)", failure);
    if (!placed || !occurs)
        return false;
    for (uint32_t symbol = 0; variant->symbols[symbol]; symbol++) {
        const char name[] = {variant->symbols[symbol], '\0'};
        if (!program_name_value(program, name, &rulebook->values[symbol]))
            rulebook->values[symbol] = name[0] - '0';
        for (uint32_t column = 0; column <= variant->length; column++) {
            const value_t arguments[] = {rulebook->values[symbol], (value_t)column + 1};
            const predicate_t *predicate = column < variant->length ? placed : occurs;
            const atom_t atom = predicate_atom(predicate, arguments);
            if (atom == NO_ATOM)
                return fail_at(failure, FAILURE_INPUT, predicate->place,
                               "%s must range over the domain 'digit'%s", predicate->name,
                               predicate == placed ? " and the positions 1..N" : "");
            rulebook->atoms[rulebook->cell_count++] = atom;
        }
    }
    return true;
}

static bool find_tiles(rulebook_t *rulebook, failure_t *failure)
{
    static const char *const NAMES[TILE_KINDS][2] = {
        {"Grey", "observed Grey(digit, pos, turn)"},
        {"Yellow", "observed Yellow(digit, pos, turn)"},
        {"Green", "observed Green(digit, pos, turn)"}};
    for (tile_colour_t tile = TILE_GREY; tile < TILE_KINDS; tile++)
        rulebook->tiles[tile] = require(rulebook->program, NAMES[tile][0], PREDICATE_OBSERVED, 3,
                                        NAMES[tile][1], failure);
    return failure->kind == FAILURE_NONE;
}

static bool find_observed(rulebook_t *rulebook, failure_t *failure)
{
    const program_t *program = rulebook->program;
    /* The word list's file is read last. */
    if (rulebook->variant.lexicon)
        rulebook->listed = &VECTOR_LAST(program->rules);
    if (rulebook->variant.replies == REPLIES_EACH_POSITION)
        return find_tiles(rulebook, failure);
    rulebook->guessed =
        require(program, "G", PREDICATE_OBSERVED, 3, "observed G(digit, pos, turn)", failure);
    if (rulebook->variant.replies == REPLIES_TOTAL) {
        rulebook->total =
            require(program, "T", PREDICATE_OBSERVED, 2, "observed T(score, turn)", failure);
        rulebook->won =
            require(program, "Won", PREDICATE_OBSERVED, 1, "observed Won(turn)", failure);
        return failure->kind == FAILURE_NONE;
    }
    rulebook->bulls =
        require(program, "B", PREDICATE_OBSERVED, 2, "observed B(score, turn)", failure);
    if (rulebook->variant.replies != REPLIES_BULLS_ONLY)
        rulebook->cows =
            require(program, "C", PREDICATE_OBSERVED, 2, "observed C(score, turn)", failure);
    return failure->kind == FAILURE_NONE;
}

static program_t *load_program(const variant_t *variant, const char *folder, const char *path,
                               failure_t *failure)
{
    text_t own = {0};
    text_t leading = {0};
    text_t listed = {0};
    const char *plain = variant->repeats ? "repeats" : "classic";
    text_format(&own, "%s/bulls/%s.rules", folder,
                variant_has_word_replies(variant) ? REPLIES_NAMES[variant->replies] : plain);
    text_format(&listed, "%s/bulls/word-list.rules", folder);
    text_format(&leading, "%s/bulls/no-leading-zero.rules", folder);
    const char *const paths[] = {*path ? path : own.bytes,
                                 variant->lexicon ? listed.bytes : leading.bytes};
    const constant_t constants[] = {{"N", variant->length, false},
                                    {"COWS", variant->replies != REPLIES_BULLS_ONLY, true},
                                    {"REPEATS", variant->repeats, true}};
    program_t *program = program_load(
        paths, variant->no_leading_zero || variant->lexicon ? 2 : 1,
        (overrides_t){.constants = constants,
                      .constant_count = LENGTH_OF(constants) - !variant_has_word_replies(variant),
                      .domain = "digit",
                      .symbols = variant->symbols},
        failure);
    text_free(&own);
    text_free(&leading);
    text_free(&listed);
    return program;
}

rulebook_t *rulebook_load(const variant_t *variant, const char *folder, const char *path,
                          failure_t *failure)
{
    rulebook_t *rulebook = memory_new(1, sizeof *rulebook);
    rulebook->variant = *variant;
    failure->kind = FAILURE_NONE;
    rulebook->program = load_program(variant, folder, path, failure);
    if (rulebook->program && find_atoms(rulebook, failure) && find_observed(rulebook, failure) &&
        opening_load(variant, folder, &rulebook->opening, failure))
        return rulebook;
    rulebook_free(rulebook);
    return NULL;
}

void rulebook_free(rulebook_t *rulebook)
{
    if (!rulebook)
        return;
    program_free(rulebook->program);
    opening_free(rulebook->opening);
    free(rulebook);
}

static void tell_turn(const rulebook_t *rulebook, const turn_t *turn, group_t number,
                      facts_t *facts)
{
    fact_t fact = {rulebook->guessed, {0, 0, number}, true, number, {0}};
    for (uint32_t i = 0; i < rulebook->variant.length; i++) {
        if (!rulebook->guessed)
            fact.predicate = rulebook->tiles[reply_tile(turn->reply, i)];
        fact.arguments[0] = rulebook->values[turn->guess.symbols[i]];
        fact.arguments[1] = (value_t)i + 1;
        VECTOR_PUSH(*facts, fact);
    }
    if (rulebook->won && turn->reply.bulls > 0)
        VECTOR_PUSH(*facts, (fact_t){rulebook->won, {number}, true, number, {0}});
    else if (rulebook->total)
        VECTOR_PUSH(*facts,
                    (fact_t){rulebook->total, {turn->reply.cows, number}, true, number, {0}});
    if (rulebook->bulls)
        VECTOR_PUSH(*facts,
                    (fact_t){rulebook->bulls, {turn->reply.bulls, number}, true, number, {0}});
    if (rulebook->cows)
        VECTOR_PUSH(*facts,
                    (fact_t){rulebook->cows, {turn->reply.cows, number}, true, number, {0}});
}

/* A fact outside its domains would be false, and the turn lost without a word. */
static bool fits_domains(const fact_t *fact, failure_t *failure)
{
    const predicate_t *predicate = fact->predicate;
    for (uint32_t i = 0, index = 0; i < predicate->arity; i++)
        if (!domain_find(predicate->domains[i], fact->arguments[i], &index))
            return fail_at(failure, FAILURE_INPUT, predicate->place,
                           "turn %u does not fit the domain '%s' of %s", fact->group,
                           predicate->domains[i]->name, predicate->name);
    return true;
}

theory_t *rulebook_ground(const rulebook_t *rulebook, const turns_t *turns, const budget_t *budget,
                          failure_t *failure)
{
    facts_t facts = {0};
    for (uint32_t i = 0; i < turns->count; i++)
        tell_turn(rulebook, &turns->items[i], i + 1, &facts);
    bool good = true;
    failure->kind = FAILURE_NONE;
    for (uint32_t i = 0; good && i < facts.count; i++)
        good = fits_domains(&facts.items[i], failure);
    theory_t *theory =
        good ? theory_ground(rulebook->program, facts.items, facts.count, budget, failure) : NULL;
    VECTOR_FREE(facts);
    if (theory && rulebook->listed)
        listed_add_clauses(rulebook, theory);
    return theory;
}
