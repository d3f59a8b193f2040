/* The search for a model of one theory, the *proposer*, that the other, the *judge*, rejects.
 *
 * The judge accepts a model if some values of its hidden atoms fit it, so one call of the prover
 * cannot settle this. Instead the proposer offers a model, and if the judge finds values that fit,
 * the proposer learns to offer no model that those same values fit. When the judge has no hidden
 * preds, one such lesson is enough. (This is refinement by counterexamples, after Janota and
 * Marques-Silva.) */
#include "resolvent/classroom/equivalence.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/search.h"

typedef struct {
    const theory_t *proposer, *judge;
    atom_t *counterparts; /* for each of the judge's atoms, the proposer's; NO_ATOM if hidden */
    word_t *defined;      /* the judge's helpers, whose values follow from those of the others */
    store_t *offers;      /* the proposer's clauses, and what it has learnt */
    budget_t *budget;
} contest_t;

const char *strength_name(strength_t relation)
{
    static const char *const names[] = {[STRENGTH_EQUIVALENT] = "equivalent",
                                        [STRENGTH_STRONGER] = "stronger",
                                        [STRENGTH_WEAKER] = "weaker",
                                        [STRENGTH_INCOMPARABLE] = "incomparable"};
    return names[relation];
}

/* Fills in the counterparts. Returns a shown atom of the judge's that has none, or NO_ATOM. */
static atom_t match_atoms(contest_t *contest)
{
    const theory_t *proposer = contest->proposer;
    const theory_t *judge = contest->judge;
    namespace_t names = {0};
    indices_t atoms = {0};
    arena_t arena = {0};
    text_t name = {0};
    for (atom_t atom = 0; atom < proposer->program->atom_count; atom++) {
        if (!bitset_has(proposer->shown, atom))
            continue;
        text_truncate(&name, 0);
        vocabulary_write(&proposer->vocabulary, literal_of(atom, true), "", &name);
        namespace_add(&names, arena_string(&arena, name.bytes, name.length));
        VECTOR_PUSH(atoms, atom);
    }
    atom_t unmatched = NO_ATOM;
    contest->counterparts = memory_new(store_atom_count(judge->store), sizeof(atom_t));
    for (atom_t atom = store_atom_count(judge->store); atom-- > 0;) {
        contest->counterparts[atom] = NO_ATOM;
        if (atom >= judge->program->atom_count || !bitset_has(judge->shown, atom))
            continue;
        uint32_t index = 0;
        text_truncate(&name, 0);
        vocabulary_write(&judge->vocabulary, literal_of(atom, true), "", &name);
        if (atoms.count > 0 && namespace_find(&names, name.bytes, &index))
            contest->counterparts[atom] = atoms.items[index];
        else
            unmatched = atom;
    }
    text_free(&name);
    arena_free(&arena);
    VECTOR_FREE(atoms);
    VECTOR_FREE(names.names);
    hash_free(&names.known);
    return unmatched;
}

static bool is_definition(const theory_t *theory, clause_id_t id)
{
    return id + theory_origin(theory, id)->definitions >=
           theory_origin_end(theory, store_tag(theory->store, id).origin);
}

static word_t *defined_helpers(const theory_t *theory)
{
    word_t *defined = bitset_new(store_atom_count(theory->store));
    for (clause_id_t id = 0; id < store_clause_count(theory->store); id++) {
        const clause_t clause = store_clause(theory->store, id);
        for (uint32_t i = 0; i < clause.length && is_definition(theory, id); i++) {
            const atom_t atom = literal_atom(clause.literals[i]);
            const atom_entry_t *entry = vocabulary_entry(&theory->vocabulary, atom);
            if (entry && entry->kind != ATOM_DECLARED)
                bitset_add(defined, atom);
        }
    }
    return defined;
}

/* Puts a clause of the judge's in the proposer's atoms, with the hidden atoms as in `fit`, and the
 * helpers numbered from `first_helper`. Returns false if a hidden atom makes it true. */
static bool translate(const contest_t *contest, clause_t clause, const word_t *fit,
                      atom_t first_helper, literals_t *out)
{
    out->count = 0;
    for (uint32_t i = 0; i < clause.length; i++) {
        const atom_t atom = literal_atom(clause.literals[i]);
        const bool sign = literal_is_positive(clause.literals[i]);
        if (contest->counterparts[atom] != NO_ATOM)
            VECTOR_PUSH(*out, literal_of(contest->counterparts[atom], sign));
        else if (bitset_has(contest->defined, atom))
            VECTOR_PUSH(
                *out, literal_of(first_helper + atom - contest->judge->program->atom_count, sign));
        else if (literal_holds(clause.literals[i], fit))
            return false;
    }
    return clause_normalize(out);
}

static void add_offer(contest_t *contest, clause_t clause)
{
    store_add(contest->offers, clause, (clause_tag_t){0});
}

/* From now on, with the judge's hidden atoms as in `fit`, one of its clauses must be false. */
static void learn(contest_t *contest, const word_t *fit)
{
    const theory_t *judge = contest->judge;
    const atom_t first_helper = store_atom_count(contest->offers);
    atom_t selector = first_helper + store_atom_count(judge->store) - judge->program->atom_count;
    literals_t clause = {0};
    literals_t some_is_false = {0};
    for (clause_id_t id = 0; id < store_clause_count(judge->store); id++) {
        if (!translate(contest, store_clause(judge->store, id), fit, first_helper, &clause) ||
            store_find(contest->offers, clause_of(&clause)) != NO_CLAUSE)
            continue;
        if (is_definition(judge, id)) {
            add_offer(contest, clause_of(&clause));
            continue;
        }
        for (uint32_t i = 0; i < clause.count; i++) {
            const literal_t pair[] = {literal_negate(clause.items[i]), literal_of(selector, false)};
            add_offer(contest, (clause_t){pair, 2});
        }
        VECTOR_PUSH(some_is_false, literal_of(selector, true));
        selector++;
    }
    add_offer(contest, clause_of(&some_is_false));
    /* That rules out the model just offered. Saying so outright makes sure of progress. */
    clause.count = 0;
    for (atom_t atom = 0; atom < judge->program->atom_count; atom++)
        if (contest->counterparts[atom] != NO_ATOM)
            VECTOR_PUSH(clause, literal_of(contest->counterparts[atom], !bitset_has(fit, atom)));
    add_offer(contest, clause_of(&clause));
    VECTOR_FREE(clause);
    VECTOR_FREE(some_is_false);
}

/* Decides the judge's clauses together with the shown part of an offered model. */
static result_t hear(const contest_t *contest, const word_t *model)
{
    store_t *store = store_copy(contest->judge->store);
    for (atom_t atom = 0; atom < contest->judge->program->atom_count; atom++) {
        if (contest->counterparts[atom] == NO_ATOM)
            continue;
        const literal_t literal = literal_of(atom, bitset_has(model, contest->counterparts[atom]));
        store_add(store, (clause_t){&literal, 1}, (clause_tag_t){0});
    }
    const result_t result = search_decide(store, NULL, contest->budget);
    store_free(store);
    return result;
}

/* One clause of each rule or fact that a refutation uses, but for observed facts. */
static indices_t objectors_of(const theory_t *judge, const proof_t *refutation)
{
    indices_t used = {0};
    for (step_id_t id = 0; id < proof_length(refutation); id++)
        if (proof_step(refutation, id).input < store_clause_count(judge->store))
            VECTOR_PUSH(used, proof_step(refutation, id).input);
    VECTOR_SORT_UNIQUE(used);
    indices_t objectors = {0};
    for (uint32_t i = 0; i < used.count; i++) {
        const origin_t *origin = theory_origin(judge, used.items[i]);
        const bool is_new =
            origin->rule ? i == 0 || theory_origin(judge, used.items[i - 1])->rule != origin->rule
                         : origin->fact->predicate->kind != PREDICATE_OBSERVED;
        if (is_new)
            VECTOR_PUSH(objectors, used.items[i]);
    }
    VECTOR_FREE(used);
    return objectors;
}

/* Returns OUTCOME_SATISFIABLE if there is a model that the judge rejects. */
static outcome_t separate(contest_t *contest, separation_t *separation)
{
    while (store_clause_count(contest->offers) <= CLAUSE_LIMIT &&
           budget_spend(contest->budget, contest->offers->clauses.literals.count)) {
        search_t *search = search_new(contest->offers, (search_options_t){0});
        const outcome_t offered = search_solve(search, (clause_t){0}, contest->budget);
        result_t heard = {0};
        if (offered == OUTCOME_SATISFIABLE)
            heard = hear(contest, search_model(search));
        if (heard.outcome == OUTCOME_UNSATISFIABLE) {
            separation->model =
                memory_copy(search_model(search), bitset_words(store_atom_count(contest->offers)),
                            sizeof(word_t));
            separation->objectors = objectors_of(contest->judge, &heard.refutation);
        }
        search_free(search);
        const outcome_t verdict = heard.outcome;
        if (verdict == OUTCOME_SATISFIABLE)
            learn(contest, heard.model);
        result_free(&heard);
        if (offered != OUTCOME_SATISFIABLE || verdict == OUTCOME_UNSATISFIABLE)
            return offered;
    }
    return OUTCOME_UNKNOWN;
}

static bool refuse_atom(const theory_t *theory, atom_t atom, const char *shows, const char *lacks,
                        failure_t *failure)
{
    text_t name = {0};
    vocabulary_write(&theory->vocabulary, literal_of(atom, true), "", &name);
    failure_set(failure, FAILURE_INPUT,
                "%s shows %s, and %s does not; both files must show the same atoms, and 'show' "
                "leaves the others out",
                shows, name.bytes, lacks);
    text_free(&name);
    return false;
}

bool equivalence_decide(const theory_t *const theories[2], const char *const names[2],
                        budget_t *budget, equivalence_t *result, failure_t *failure)
{
    *result = (equivalence_t){0};
    contest_t contests[2];
    bool good = true;
    for (unsigned side = 0; side < 2; side++) {
        contests[side] = (contest_t){.proposer = theories[side],
                                     .judge = theories[!side],
                                     .defined = defined_helpers(theories[!side]),
                                     .offers = store_copy(theories[side]->store),
                                     .budget = budget};
        const atom_t unmatched = match_atoms(&contests[side]);
        if (good && unmatched != NO_ATOM)
            good = refuse_atom(theories[!side], unmatched, names[!side], names[side], failure);
    }
    for (unsigned side = 0; side < 2; side++) {
        if (good && separate(&contests[side], &result->only[side]) == OUTCOME_UNKNOWN)
            good = failure_set(failure, FAILURE_LIMIT,
                               "the budget, or the room for clauses, ran out before the files "
                               "were compared");
        free(contests[side].counterparts);
        free(contests[side].defined);
        store_free(contests[side].offers);
    }
    if (result->only[0].model)
        result->relation = result->only[1].model ? STRENGTH_INCOMPARABLE : STRENGTH_WEAKER;
    else
        result->relation = result->only[1].model ? STRENGTH_STRONGER : STRENGTH_EQUIVALENT;
    if (!good)
        equivalence_free(result);
    return good;
}

void equivalence_free(equivalence_t *result)
{
    for (unsigned side = 0; side < 2; side++) {
        free(result->only[side].model);
        VECTOR_FREE(result->only[side].objectors);
    }
    *result = (equivalence_t){0};
}
