#include "listed.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/lexicon.h"
#include "resolvent/logic/models.h"
#include "resolvent/logic/verdicts.h"
#include "resolvent/rules/extension.h"

typedef struct {
    const rulebook_t *rulebook;
    store_t *store;
    clause_tag_t tag;
    literals_t start; /* what each clause starts with: the premises, then the letters so far */
    literals_t sorted;
    codes_t found;
} speller_t;

static literal_t cell_is(const speller_t *speller, uint32_t symbol, uint32_t column, bool value)
{
    return literal_of(speller->rulebook->atoms[rulebook_cell(speller->rulebook, symbol, column)],
                      value);
}

static void add_clause(speller_t *speller)
{
    speller->sorted.count = 0;
    VECTOR_APPEND(speller->sorted, speller->start.items, speller->start.count);
    VECTOR_SORT_UNIQUE(speller->sorted);
    store_add(speller->store, clause_of(&speller->sorted), speller->tag);
}

/* The sorted words share their letters before `position`. One clause says what may come next. */
static void spell_words(speller_t *speller, const code_t *words, uint32_t count, uint32_t position)
{
    if (position == speller->rulebook->variant.length)
        return;
    const uint32_t before = speller->start.count;
    for (uint32_t i = 0; i < count; i++)
        if (i == 0 || words[i].symbols[position] != words[i - 1].symbols[position])
            VECTOR_PUSH(speller->start,
                        cell_is(speller, words[i].symbols[position], position, true));
    add_clause(speller);
    speller->start.count = before;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        const uint8_t symbol = words[first].symbols[position];
        while (end < count && words[end].symbols[position] == symbol)
            end++;
        VECTOR_PUSH(speller->start, cell_is(speller, symbol, position, false));
        spell_words(speller, words + first, end - first, position + 1);
        speller->start.count = before;
    }
}

static void note_word(void *context, const word_t *model)
{
    speller_t *speller = context;
    VECTOR_PUSH(speller->found, rulebook_decode(speller->rulebook, model));
}

/* The listed words that the clauses of group 0, and of the turns that are `kept`, allow. */
static codes_t sift(const rulebook_t *rulebook, const theory_t *theory, const bool *kept,
                    uint32_t limit)
{
    const codes_t *secrets = &rulebook->variant.lexicon->secrets;
    speller_t speller = {.rulebook = rulebook, .store = store_new(store_atom_count(theory->store))};
    for (clause_id_t id = 0; id < store_clause_count(theory->store); id++) {
        const group_t group = store_tag(theory->store, id).group;
        if (group == 0 || !kept || kept[group])
            store_add(speller.store, store_clause(theory->store, id), speller.tag);
    }
    spell_words(&speller, secrets->items, secrets->count, 0);
    word_t *shown = rulebook_code_atoms(rulebook, theory);
    budget_t budget = budget_of(UINT64_MAX);
    models_enumerate(
        speller.store,
        (enumeration_t){.shown = shown, .limit = limit, .visit = note_word, .context = &speller},
        &budget);
    if (speller.found.count > 1)
        qsort(speller.found.items, speller.found.count, sizeof(code_t), code_compare);
    free(shown);
    store_free(speller.store);
    VECTOR_FREE(speller.start);
    VECTOR_FREE(speller.sorted);
    return speller.found;
}

codes_t listed_words_allowed(const rulebook_t *rulebook, const theory_t *theory)
{
    return sift(rulebook, theory, NULL, WORDS_MAX);
}

/* When no word fits, leaves out each turn that is not to blame. */
static void drop_innocent(const rulebook_t *rulebook, const theory_t *theory, bool *kept)
{
    for (group_t turn = store_group_count(theory->store); turn-- > 1;) {
        kept[turn] = false;
        codes_t words = sift(rulebook, theory, kept, 1);
        kept[turn] = words.count > 0;
        VECTOR_FREE(words);
    }
}

/* One observed atom stands for each turn that is wanted, and is then no longer wanted. */
static void cite_turns(speller_t *speller, const theory_t *theory, bool *wanted)
{
    const vocabulary_t *vocabulary = &theory->vocabulary;
    for (atom_t atom = vocabulary->first; atom < vocabulary_size(vocabulary); atom++) {
        const group_t group = vocabulary_entry(vocabulary, atom)->group;
        if (!vocabulary_is_observed(vocabulary, atom) || group == 0 || !wanted[group])
            continue;
        wanted[group] = false;
        speller->tag.group = LARGER(speller->tag.group, group);
        VECTOR_PUSH(speller->start, literal_of(atom, false));
    }
}

/* A player sees at a glance what all the words have in common, where resolution would go through
 * them. So that is stated too, unless the scoring alone proves it. */
static void state_common(speller_t *speller, const codes_t *words, const verdict_t *verdicts)
{
    const uint32_t length = speller->rulebook->variant.length;
    for (cell_t cell = 0; cell < speller->rulebook->cell_count; cell++) {
        const uint32_t symbol = cell / (length + 1);
        const uint32_t column = cell % (length + 1);
        uint32_t count = 0;
        for (uint32_t i = 0; i < words->count; i++)
            count += column < length ? words->items[i].symbols[column] == symbol
                                     : memchr(words->items[i].symbols, (int)symbol, length) != NULL;
        if (verdicts[cell] != VERDICT_NEITHER || (count > 0 && count < words->count))
            continue;
        VECTOR_PUSH(speller->start, cell_is(speller, symbol, column, count > 0));
        add_clause(speller);
        speller->start.count--;
    }
}

void listed_add_clauses(const rulebook_t *rulebook, theory_t *theory)
{
    verdict_t verdicts[CELLS_MAX];
    budget_t budget = budget_of(BUDGET_DEFAULT);
    verdicts_of_atoms(theory->store, rulebook->atoms, rulebook->cell_count, ENGINE_SEARCH, &budget,
                      verdicts);
    if (verdicts[0] == VERDICT_INCONSISTENT)
        return;
    bool cited[TURN_LIMIT + 1];
    for (group_t turn = 0; turn <= TURN_LIMIT; turn++)
        cited[turn] = true;
    codes_t words = listed_words_allowed(rulebook, theory);
    if (words.count == 0)
        drop_innocent(rulebook, theory, cited);
    speller_t speller = {.rulebook = rulebook,
                         .store = theory->store,
                         .tag.origin = theory_begin_instance(theory, rulebook->listed)};
    cite_turns(&speller, theory, cited);
    if (words.count > 0)
        state_common(&speller, &words, verdicts);
    spell_words(&speller, words.items, words.count, 0);
    VECTOR_FREE(words);
    VECTOR_FREE(speller.start);
    VECTOR_FREE(speller.sorted);
}
