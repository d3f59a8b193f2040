#include "verdicts.h"

#include <inttypes.h>

typedef struct {
    const narrator_t *narrator;
    const asp_program_t *program;
} judge_t;

static const char *name_of(const asp_term_t *reason)
{
    return *reason->name ? reason->name : reason->text;
}

static bool is_same_kind(const asp_term_t *a, const asp_term_t *b)
{
    return a->arguments[2].number == b->arguments[2].number &&
           strcmp(name_of(a->arguments), name_of(b->arguments)) == 0;
}

static int by_level(const void *a, const void *b)
{
    const asp_term_t *x = ((const asp_term_t *)a)->arguments;
    const asp_term_t *y = ((const asp_term_t *)b)->arguments;
    if (x[2].number != y[2].number)
        return x[2].number > y[2].number ? -1 : 1;
    const int order = strcmp(name_of(x), name_of(y));
    return order != 0 ? order : strcmp(x->text, y->text);
}

/* Makes one penalty of some reasons of one name, which `predicate` derives. */
static penalty_t describe(const judge_t *judge, const asp_answer_t *answer, const char *predicate,
                          const asp_term_t *const *reasons, uint32_t count)
{
    text_t name = {0};
    const terms_t terms = {answer, reasons, count};
    text_t place = {0};
    text_add(&name, name_of(reasons[0]));
    asp_program_find(judge->program, predicate, reasons[0]->name, &place);
    return (penalty_t){.name = arena_take_text(&judge->narrator->decision->arena, &name),
                       .phrase = terms_reading(judge->narrator, terms),
                       .contrary = terms_lacking(judge->narrator, terms),
                       .place = arena_take_text(&judge->narrator->decision->arena, &place)};
}

static void collect_penalties(const judge_t *judge, const asp_answer_t *answer,
                              alternative_t *alternative)
{
    VECTOR(asp_term_t) atoms = {0};
    VECTOR(const asp_term_t *) reasons = {0};
    for (const asp_term_t *atom = NULL; (atom = asp_answer_next(answer, "penalty", 3, atom));)
        VECTOR_PUSH(atoms, *atom);
    if (atoms.count > 0)
        qsort(atoms.items, atoms.count, sizeof *atoms.items, by_level);
    penalty_t *penalties =
        arena_new(&judge->narrator->decision->arena, atoms.count, sizeof *penalties);
    for (uint32_t first = 0, next = 0; first < atoms.count; first = next) {
        int64_t weight = 0;
        reasons.count = 0;
        do {
            VECTOR_PUSH(reasons, &atoms.items[next].arguments[0]);
            weight += atoms.items[next++].arguments[1].number;
        } while (next < atoms.count && is_same_kind(&atoms.items[first], &atoms.items[next]));
        penalty_t *penalty = &penalties[alternative->penalty_count++];
        *penalty = describe(judge, answer, "penalty", reasons.items, reasons.count);
        penalty->weight = weight;
        penalty->level = atoms.items[first].arguments[2].number;
    }
    alternative->penalties = penalties;
    VECTOR_FREE(atoms);
    VECTOR_FREE(reasons);
}

difference_t find_difference(const alternative_t *better, const alternative_t *worse)
{
    difference_t found = {0};
    const alternative_t *const both[] = {better, worse};
    for (uint32_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < both[side]->penalty_count; i++) {
            const penalty_t *penalty = &both[side]->penalties[i];
            const int64_t level = penalty->level;
            const int64_t gap = alternative_charge(worse, level, penalty->name) -
                                alternative_charge(better, level, penalty->name);
            if (alternative_charge(worse, level, NULL) == alternative_charge(better, level, NULL))
                continue;
            /* Where both have it, a fault is told of the worse move and a merit of the better. */
            if (!found.penalty || level > found.penalty->level ||
                (level == found.penalty->level &&
                 (gap > found.gap || (gap == found.gap && penalty->weight > 0))))
                found = (difference_t){penalty, both[side], gap};
        }
    }
    if (found.penalty && alternative_charge(worse, found.penalty->level, NULL) <
                             alternative_charge(better, found.penalty->level, NULL))
        found.penalty = NULL;
    return found;
}

static void write_rule(const penalty_t *penalty, text_t *out)
{
    text_format(out, "Rule %s%s%s", penalty->name, *penalty->place ? " at " : "", penalty->place);
}

/* Ends a verdict on `subject` with what parts it from `rival`. */
static void write_difference(difference_t difference, alternative_t *subject,
                             const alternative_t *rival, text_t *out)
{
    const penalty_t *penalty = difference.penalty;
    if (!penalty) {
        text_add(out, ", by a weak constraint that names no penalty.");
        return;
    }
    text_add(out, difference.owner == subject ? ": it" : ", which");
    text_format(out, " %s. ", penalty->phrase);
    write_rule(penalty, out);
    text_format(out, "; at priority %" PRId64 " the move costs %" PRId64 " against %" PRId64 ".",
                penalty->level, alternative_charge(subject, penalty->level, NULL),
                alternative_charge(rival, penalty->level, NULL));
    subject->rule = penalty->name;
    subject->place = penalty->place;
}

static void write_comparison(const judge_t *judge, const ranked_move_t *ranked, uint32_t index,
                             text_t *out)
{
    alternative_t *all = judge->narrator->decision->alternatives.items;
    const uint32_t rival = index == 0 ? 1 : 0;
    const int order = asp_answer_compare(ranked[index].answer, ranked[rival].answer);
    text_add(out, order == 0 ? "As good as " : order < 0 ? "Better than " : "Worse than ");
    judge->narrator->game->write_move(all[rival].move, out);
    if (order == 0)
        text_add(out, ": the seed chose between them.");
    else
        write_difference(find_difference(&all[0], &all[index + rival]), &all[index], &all[rival],
                         out);
}

/* Says why a move has no answer set, going by the forbidden/2 atoms of another move's. */
static void write_veto(const judge_t *judge, const asp_answer_t *answer, alternative_t *alternative,
                       text_t *out)
{
    text_t term = {0};
    judge->narrator->game->write_term(alternative->move, &term);
    const asp_term_t *atom = asp_answer_next(answer, "forbidden", 2, NULL);
    while (atom && strcmp(atom->arguments[0].text, term.bytes) != 0)
        atom = asp_answer_next(answer, "forbidden", 2, atom);
    text_free(&term);
    text_add(out, "Move ");
    judge->narrator->game->write_move(alternative->move, out);
    if (!atom) {
        text_add(out, " is forbidden: no answer set has it.");
        return;
    }
    const asp_term_t *reason = &atom->arguments[1];
    const penalty_t veto = describe(judge, answer, "forbidden", &reason, 1);
    text_format(out, " is forbidden: it %s. ", veto.phrase);
    write_rule(&veto, out);
    text_add(out, ".");
    alternative->rule = veto.name;
    alternative->place = veto.place;
    alternative->summary = veto.phrase;
}

void alternatives_collect(const narrator_t *narrator, const asp_program_t *program,
                          const ranked_move_t *ranked, uint32_t count)
{
    const judge_t judge = {narrator, program};
    decision_t *decision = narrator->decision;
    for (uint32_t i = 0; i < count; i++) {
        const asp_answer_t *answer = ranked[i].answer;
        alternative_t alternative = {
            .move = ranked[i].move, .admitted = answer, .rule = "", .place = "", .summary = ""};
        if (answer) {
            alternative.costs = arena_copy(&decision->arena, answer->costs, answer->cost_count,
                                           sizeof *answer->costs);
            alternative.cost_count = answer->cost_count;
            collect_penalties(&judge, answer, &alternative);
        }
        VECTOR_PUSH(decision->alternatives, alternative);
    }
    for (uint32_t i = 0; i < count; i++) {
        alternative_t *alternative = &decision->alternatives.items[i];
        text_t verdict = {0};
        if (!ranked[i].answer) {
            write_veto(&judge, ranked[0].answer, alternative, &verdict);
        } else if (count == 1) {
            text_add(&verdict, "It is the only legal move.");
        } else if (!ranked[1].answer) {
            text_add(&verdict, "It is the only move left. ");
            write_veto(&judge, ranked[0].answer, &decision->alternatives.items[1], &verdict);
            alternative->rule = decision->alternatives.items[1].rule;
            alternative->place = decision->alternatives.items[1].place;
        } else {
            write_comparison(&judge, ranked, i, &verdict);
        }
        alternative->verdict = arena_take_text(&decision->arena, &verdict);
    }
}
