#include "resolvent/classroom/inference.h"

#include "resolvent/base/memory.h"

enum {
    LITERALS_NAMED = 4,     /* in one list of a message */
    QUOTED_BYTES = 100,     /* of a clause in a message */
    SUGGESTION_LIMIT = 5000 /* atoms that are compared with a misspelt one */
};

const char *mistake_name(mistake_t mistake)
{
    static const char *const names[] = {[MISTAKE_NONE] = "",
                                        [MISTAKE_NOT_A_PREMISE] = "not-a-premise",
                                        [MISTAKE_NO_CLASH] = "no-clash",
                                        [MISTAKE_TWO_CLASHES] = "two-clashes",
                                        [MISTAKE_WRONG_RESOLVENT] = "wrong-resolvent",
                                        [MISTAKE_BAD_REFERENCE] = "bad-reference",
                                        [MISTAKE_UNREADABLE] = "unreadable",
                                        [MISTAKE_UNFINISHED] = "unfinished"};
    return names[mistake];
}

static bool holds(clause_t sorted, literal_t literal)
{
    return indices_contain(sorted.literals, sorted.length, literal);
}

atom_t clause_first_clash(clause_t a, clause_t b)
{
    for (uint32_t i = 0; i < a.length; i++)
        if (holds(b, literal_negate(a.literals[i])))
            return literal_atom(a.literals[i]);
    return NO_ATOM;
}

/* The atoms that two clauses clash on, as positive literals. */
static literals_t clashes_of(clause_t a, clause_t b)
{
    literals_t clashes = {0};
    for (uint32_t i = 0; i < a.length; i++)
        if (holds(b, literal_negate(a.literals[i])))
            VECTOR_PUSH(clashes, literal_of(literal_atom(a.literals[i]), true));
    VECTOR_SORT_UNIQUE(clashes);
    return clashes;
}

static literals_t difference(clause_t a, clause_t b)
{
    literals_t rest = {0};
    for (uint32_t i = 0; i < a.length; i++)
        if (!holds(b, a.literals[i]))
            VECTOR_PUSH(rest, a.literals[i]);
    return rest;
}

static void quote(const names_t *names, clause_t clause, text_t *out)
{
    text_t text = {0};
    names_write_clause(names, clause, &text);
    text_shorten(&text, QUOTED_BYTES);
    text_add(out, text.bytes);
    text_free(&text);
}

static void write_list(const names_t *names, const literals_t *literals, text_t *out)
{
    const uint32_t named = SMALLER(literals->count, LITERALS_NAMED);
    for (uint32_t i = 0; i < named; i++) {
        text_add_separator(out, i, literals->count, "and");
        quote(names, (clause_t){&literals->items[i], 1}, out);
    }
    if (named < literals->count)
        text_format(out, " and %u more", literals->count - named);
}

/* If a clause has an atom that the task has not, says so and returns true. It sorts last. */
static bool write_invented(const names_t *names, clause_t clause, text_t *out)
{
    const atom_t atom = clause.length > 0 ? literal_atom(clause.literals[clause.length - 1]) : 0;
    if (clause.length == 0 || !names_is_invented(names, atom))
        return false;
    text_t name = {0};
    quote(names, (clause_t){&(literal_t){literal_of(atom, true)}, 1}, &name);
    text_format(out, "there is no atom %s", name.bytes);
    if (names->task->atoms.names.count <= SUGGESTION_LIMIT)
        namespace_suggest(&names->task->atoms, name.bytes, out);
    text_free(&name);
    return true;
}

/* It does not give the resolvent away, which the student may be about to try again. */
static void write_difference(const names_t *names, clause_t right, clause_t written, atom_t pivot,
                             text_t *why)
{
    literals_t lost = difference(right, written);
    literals_t gained = difference(written, right);
    if (lost.count > 0) {
        write_list(names, &lost, why);
        text_format(why, " %s lost: only the clashing pair drops out",
                    lost.count == 1 ? "is" : "are");
    }
    if (gained.count > 0) {
        const bool kept_pivot = gained.count == 1 && literal_atom(gained.items[0]) == pivot;
        text_add(why, lost.count > 0 ? "; " : "");
        write_list(names, &gained, why);
        text_format(why, " %s gained: %s", gained.count == 1 ? "is" : "are",
                    kept_pivot ? "the atom that clashes drops out, with both its signs"
                               : "a resolvent has only what is left of its two parents");
    }
    VECTOR_FREE(lost);
    VECTOR_FREE(gained);
}

static mistake_t judge_resolvent(const names_t *names, inference_t inference, atom_t pivot,
                                 const clause_t *written, literals_t *resolvent, text_t *why)
{
    /* Not clause_resolve(): a parent that a student wrote may hold an atom with both signs. */
    resolvent->count = 0;
    for (unsigned side = 0; side < 2; side++)
        for (uint32_t i = 0; i < inference.parents[side].length; i++)
            if (literal_atom(inference.parents[side].literals[i]) != pivot)
                VECTOR_PUSH(*resolvent, inference.parents[side].literals[i]);
    VECTOR_SORT_UNIQUE(*resolvent);
    if (!written || clause_equal(*written, clause_of(resolvent)))
        return MISTAKE_NONE;
    if (!write_invented(names, *written, why))
        write_difference(names, clause_of(resolvent), *written, pivot, why);
    return MISTAKE_WRONG_RESOLVENT;
}

mistake_t inference_judge(const names_t *names, inference_t inference, const clause_t *written,
                          literals_t *resolvent, text_t *why)
{
    literals_t clashes = clashes_of(inference.parents[0], inference.parents[1]);
    mistake_t mistake = clashes.count == 0 ? MISTAKE_NO_CLASH : MISTAKE_TWO_CLASHES;
    if (clashes.count == 1) {
        mistake = judge_resolvent(names, inference, literal_atom(clashes.items[0]), written,
                                  resolvent, why);
    } else if (clashes.count == 0) {
        text_format(why, "%u and %u do not clash: no atom is plain in one and negated in the other",
                    inference.numbers[0], inference.numbers[1]);
    } else {
        text_format(why, "%u and %u clash on ", inference.numbers[0], inference.numbers[1]);
        write_list(names, &clashes, why);
        text_add(why, ": a step removes only one pair, and what is left would always be true");
    }
    VECTOR_FREE(clashes);
    return mistake;
}

mistake_t premise_judge(const names_t *names, clause_t clause, text_t *why)
{
    if (task_has_premise(names->task, clause))
        return MISTAKE_NONE;
    if (!write_invented(names, clause, why)) {
        quote(names, clause, why);
        text_format(why, " cites no lines, and is no clause of the file or of the %s",
                    names->task->verdict == VERDICT_FALSE ? "query" : "denied query");
    }
    return MISTAKE_NOT_A_PREMISE;
}
