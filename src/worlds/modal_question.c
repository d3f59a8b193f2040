/* Questions about knowledge. The worlds give the verdict. Where it comes down to a fact that an
 * agent knows, the question handed on is that fact, over the agent's own premises, so the prover
 * shows how the agent knows. */
#include "account.h"

#include "resolvent/worlds/ruling.h"

/* Adds the sights with this truth value that narrow `possible` down. */
static bool add_sights(const account_t *account, bool value, word_t *possible,
                       extension_t *extension, failure_t *failure)
{
    const worlds_t *worlds = account->situation->worlds;
    bool good = true;
    for (part_id_t id = 0; good && id < worlds->sights.parts.count; id++) {
        const part_t *sight = &worlds->sights.parts.items[id];
        if (sight->kind != PART_SEES || sight->agent != account->known->agent)
            continue;
        word_t *seen = worlds_where(worlds, possible, &worlds->sights,
                                    part_input(&worlds->sights, sight, 0), NULL);
        if (bitset_has(seen, account->known_in) == value &&
            worlds_first(worlds, possible, seen, !value) != NO_WORLD) {
            good =
                extension_add_instance(extension, *sight->about, value, account->budget, failure);
            for (uint32_t i = 0; i < worlds->words; i++)
                possible[i] &= value ? seen[i] : ~seen[i];
        }
        free(seen);
    }
    return good;
}

/* The announcements, and unless the knowledge is common, what the agent sees. */
static extension_t *premises_of(const account_t *account, const situation_t *situation,
                                failure_t *failure)
{
    const worlds_t *worlds = situation->worlds;
    const program_t *program = situation->base->program;
    if (account->known->kind == PART_COMMON)
        return situation_premises(situation, NULL, account->budget, failure);
    word_t *alike = worlds_reachable(worlds, worlds->all, account->known, account->known_in);
    extension_t *extension = situation_premises(situation, alike, account->budget, failure);
    free(alike);
    if (!extension || program->sights.count == 0)
        return extension;
    text_t name = {0};
    program_write_value(program, domain_value(program->agents, account->known->agent), &name);
    text_add(&name, " sees it");
    extension_begin(extension, name.bytes, NULL, program->sights.items[0].place);
    text_free(&name);
    word_t *possible = worlds_copy(worlds, worlds->all);
    const bool good = add_sights(account, true, possible, extension, failure) &&
                      add_sights(account, false, possible, extension, failure);
    free(possible);
    if (!good)
        extension_free(extension);
    return good ? extension : NULL;
}

/* All that has been heard where the account ends, what its "after"s suppose included. */
static situation_t situation_of_account(const account_t *account)
{
    situation_t heard = situation_heard_in(account->situation, account->known_in);
    const worlds_t *worlds = heard.worlds;
    for (uint32_t i = 0; i < account->supposed.count; i++) {
        announcement_t supposed = account->supposed.items[i];
        word_t *kept = worlds_copy(worlds, situation_after(&heard, heard.announcements.count));
        for (uint32_t k = 0; k < worlds->words; k++)
            kept[k] &= supposed.kept[k];
        supposed.kept = kept;
        situation_add(&heard, supposed);
        free(kept);
    }
    return heard;
}

static bool ask_for_proof(account_t *account, const char *text, verdict_t verdict,
                          question_t *question, failure_t *failure)
{
    situation_t heard = situation_of_account(account);
    extension_t *premises = premises_of(account, &heard, failure);
    situation_free(&heard);
    if (!premises || !question_of_instance(premises->theory, text, *account->known->about,
                                           account->budget, question, failure)) {
        extension_free(premises);
        return false;
    }
    question->owned = premises;
    question->literal = NO_LITERAL;
    /* The prover's verdict must be the query's, so a false query claims the opposite of the fact.
     */
    const bool claimed = account->known_value == (verdict == VERDICT_TRUE);
    text_t claim = {0};
    account_write_fact(account, claimed, &claim);
    ruling_attach(question, RULED_BY_PROOF)->proof.claim =
        arena_take_text(&question->vocabulary.arena, &claim);
    if (!claimed) {
        const clause_list_t affirmed = question->query.affirmed;
        question->query.affirmed = question->query.denied;
        question->query.denied = affirmed;
        question->assertion.value = false;
    }
    text_format(&account->text, " The proof derives this fact from %swhat was announced.",
                account->known->kind == PART_COMMON ? "" : "what the agent sees and ");
    return true;
}

static const word_t *keep_world(const worlds_t *worlds, world_t world, question_t *question)
{
    if (world == NO_WORLD)
        return NULL;
    word_t *model = arena_new(&question->vocabulary.arena,
                              bitset_words(question->query.atom_count) + 1, sizeof *model);
    worlds_model(worlds, world, model);
    return model;
}

static void keep_account(text_t *text, question_t *question)
{
    question->ruling->account = arena_take_text(&question->vocabulary.arena, text);
}

static void write_extent(account_t *account, uint32_t holding, uint32_t count, world_t example)
{
    if (count == 1)
        text_format(&account->text, "It is %s in the %s, ", holding > 0 ? "true" : "false",
                    account->situation->focus ? "actual world" : "one world left");
    else
        text_format(&account->text, "It is true in %u of the %u possible worlds. Take ", holding,
                    count);
    account_write_world(account, example);
    text_add(&account->text, ".");
}

static bool rule_on(account_t *account, const char *text, part_id_t root, question_t *question,
                    failure_t *failure)
{
    const situation_t *situation = account->situation;
    const worlds_t *worlds = situation->worlds;
    const word_t *focus = situation->focus ? situation->focus : account->remaining;
    word_t *truth =
        worlds_where(worlds, account->remaining, account->proposition, root, account->budget);
    for (uint32_t i = 0; i < worlds->words; i++)
        truth[i] &= focus[i];
    const world_t examples[] = {worlds_first(worlds, focus, truth, false),
                                worlds_first(worlds, focus, truth, true)};
    const verdict_t verdict = examples[false] == NO_WORLD  ? VERDICT_TRUE
                              : examples[true] == NO_WORLD ? VERDICT_FALSE
                                                           : VERDICT_NEITHER;
    /* Where its premise is false, an implication is true for no reason worth telling. */
    const world_t premised =
        verdict == VERDICT_TRUE ? account_find_premise(account, root, truth) : NO_WORLD;
    const world_t example = premised != NO_WORLD ? premised : examples[verdict == VERDICT_TRUE];
    write_extent(account, worlds_count(worlds, truth), worlds_count(worlds, focus), example);
    free(truth);
    account_give(account, root, example);
    if (!worlds_within_budget(account->budget, failure))
        return false;
    if (!account->known || verdict == VERDICT_NEITHER) {
        question_without_clauses(situation_theory(situation), text, question);
        ruling_t *ruling = ruling_attach(question, RULED_BY_WORLDS);
        ruling->worlds.verdict = verdict;
        for (unsigned value = 0; value < 2 && verdict == VERDICT_NEITHER; value++)
            ruling->worlds.witnesses[value] = keep_world(worlds, examples[value], question);
    } else if (!ask_for_proof(account, text, verdict, question, failure)) {
        return false;
    }
    question->ruling->possible = keep_world(worlds, account->possible, question);
    keep_account(&account->text, question);
    return true;
}

/* With no world left, the prover finds the contradiction, whatever is asked. */
static void ask_of_nothing(const situation_t *situation, const char *text, question_t *question)
{
    text_t fault = {0};
    question_without_clauses(situation_theory(situation), text, question);
    clause_list_add(&question->query.denied, (clause_t){0});
    text_add(&fault, "No world is left: ");
    if (situation_write_fault(situation, &fault)) {
        text_add(&fault, ".");
        ruling_attach(question, RULED_BY_PROOF);
        keep_account(&fault, question);
    }
    text_free(&fault);
}

bool situation_question(situation_t *situation, const char *text, const node_t *formula,
                        budget_t *budget, question_t *question, failure_t *failure)
{
    *question = (question_t){0};
    if (formula->modal && !situation_list_worlds(situation, budget, failure))
        return false;
    const word_t *remaining =
        situation->worlds ? situation_after(situation, situation->announcements.count) : NULL;
    if (remaining && worlds_count(situation->worlds, remaining) == 0) {
        ask_of_nothing(situation, text, question);
        return true;
    }
    if (!formula->modal || !remaining)
        return question_of_instance(situation_theory(situation), text, instance_of(formula), budget,
                                    question, failure);
    proposition_t proposition = {0};
    part_id_t root = 0;
    account_t account = {.situation = situation,
                         .remaining = remaining,
                         .proposition = &proposition,
                         .budget = budget};
    const bool good = proposition_add(&proposition, situation->base, instance_of(formula), budget,
                                      &root, failure) &&
                      rule_on(&account, text, root, question, failure);
    account_free(&account);
    proposition_free(&proposition);
    return good;
}

bool situation_parse(situation_t *situation, const char *text, budget_t *budget,
                     question_t *question, failure_t *failure)
{
    arena_t arena = {0};
    const node_t *formula =
        formula_parse(situation->base->program, text, CONSTANTS_FIRST, &arena, failure);
    const bool good =
        formula && situation_question(situation, text, formula, budget, question, failure);
    return question_keep_syntax(question, &arena, good);
}
