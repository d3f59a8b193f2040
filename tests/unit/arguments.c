/* The finder and the checker of arguments, against truth tables and against lists of codes. */
#include "suites.h"

#include "../support/games.h"
#include "../support/small_theories.h"

#include "resolvent/base/memory.h"
#include "resolvent/deduce/checker.h"
#include "resolvent/explain/reasons.h"
#include "resolvent/games/bulls/dialect.h"

enum { CORRUPTIONS = 9, LITERALS_LIMIT = 2 * CELLS_MAX };

/* What a run has met, to show that the generator makes every kind of case. */
typedef struct {
    uint32_t links[LINK_QUERY + 1];
    uint32_t rejected[CORRUPTIONS];
} coverage_t;

static bool is_provable(const small_theory_t *small, literal_t literal)
{
    for (assignment_t world = 0; world < SMALL_WORLDS; world++)
        if (small->is_model[world] && !naive_literal(literal, world))
            return false;
    return true;
}

/* Returns a copy of some literals with one negated. */
static clause_t flipped(clause_t literals, arena_t *arena, random_t *random)
{
    literal_t *copy = arena_copy(arena, literals.literals, literals.length, sizeof *copy);
    if (literals.length > 0)
        copy[random_below(random, literals.length)] ^= 1;
    return (clause_t){copy, literals.length};
}

static void corrupt(argument_step_t *step, step_index_t index, uint32_t kind, arena_t *arena,
                    const theory_t *theory, random_t *random)
{
    link_t *link = &step->links[random_below(random, step->link_count)];
    constraint_t *cited =
        &link->citations[random_below(random, LARGER(link->citation_count, 1))].constraint;
    switch (kind) {
    case 0:
        link->conclusions = flipped(link->conclusions, arena, random);
        break;
    case 1:
        step->supposing.length = 0;
        break;
    case 2:
        step->uses.count -= step->uses.count > 0;
        break;
    case 3:
        link->citation_count -= link->citation_count > 0;
        break;
    case 4:
        cited->claim.low++;
        break;
    case 5:
        cited->claim.literals = flipped(cited->claim.literals, arena, random);
        break;
    case 6:
        cited->claim.when.length = 0;
        break;
    case 7:
        cited->origin = random_below(random, theory->origins.count);
        break;
    default:
        step->uses = (indices_t){.items = arena_copy(arena, &index, 1, sizeof index), .count = 1};
    }
}

/* A corruption may happen to leave an argument sound. If it does not, the checker must see that. */
static void try_corruptions(const small_theory_t *small, const question_t *question,
                            argument_t *argument, coverage_t *coverage, random_t *random)
{
    for (uint32_t kind = 0; kind < CORRUPTIONS; kind++) {
        const step_index_t index = random_below(random, argument->steps.count);
        const argument_step_t original = argument->steps.items[index];
        corrupt(&argument->steps.items[index], index, kind, &argument->arena, small->theory,
                random);
        failure_t failure = {0};
        if (!naive_argument_holds(small, argument, question->literal)) {
            ck_assert_msg(!argument_check(argument, question, VERDICT_TRUE, &failure),
                          "corruption %u of step %u passes for %s in\n%s", kind, index + 1,
                          question->text, small->program->sources.items[0]->text);
            coverage->rejected[kind]++;
        }
        argument->steps.items[index] = original;
    }
}

static void argue_literal(const small_theory_t *small, literal_t literal, coverage_t *coverage,
                          random_t *random)
{
    const char *source = small->program->sources.items[0]->text;
    question_t question;
    argument_t argument;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    question_of_literal(small->theory, literal, &question);
    const bool found = argument_find((thesis_t){.question = &question, .verdict = VERDICT_TRUE},
                                     &budget, &argument);
    ck_assert_msg(found == is_provable(small, literal), "%s in\n%s", question.text, source);
    if (found) {
        failure_t failure = {0};
        ck_assert_msg(naive_argument_holds(small, &argument, literal), "%s in\n%s", question.text,
                      source);
        ck_assert(!argument_check(&argument, &question, VERDICT_FALSE, &failure));
        for (step_index_t i = 0; i < argument.steps.count; i++)
            coverage->links[argument.steps.items[i].links[0].kind]++;
        try_corruptions(small, &question, &argument, coverage, random);
    }
    argument_free(&argument);
    question_free(&question);
}

static void argue_small_theories(uint64_t seed, unsigned rounds)
{
    random_t random = {seed};
    coverage_t coverage = {0};
    for (unsigned round = 0; round < rounds; round++) {
        small_theory_t small;
        small_theory_make(&small, &random);
        for (literal_t literal = 0; literal < 2 * SMALL_ATOMS; literal++)
            if (is_provable(&small, literal) || literal == round % (2 * SMALL_ATOMS))
                argue_literal(&small, literal, &coverage, &random);
        small_theory_free(&small);
    }
    for (link_kind_t kind = LINK_RULE; kind <= LINK_CLOSE; kind++)
        ck_assert(coverage.links[kind] > 0 || kind == LINK_SWEEP); /* only moves have sweeps */
    for (uint32_t kind = 0; kind < CORRUPTIONS; kind++)
        ck_assert_msg(coverage.rejected[kind] > 0, "corruption %u never did harm", kind);
}

START_TEST(sound_arguments_pass_and_corrupted_ones_do_not)
{
    argue_small_theories(1, 150);
}
END_TEST

START_TEST(the_same_for_many_more_rule_files)
{
    argue_small_theories(2, 20000);
}
END_TEST

static bool code_has(const position_t *position, const code_t *code, literal_t literal)
{
    const rulebook_t *rulebook = position->rulebook;
    const ground_atom_t atom =
        vocabulary_atom(&position->theory->vocabulary, literal_atom(literal));
    value_t times = 0;
    for (uint32_t i = 0; i < rulebook->variant.length; i++)
        times += rulebook->values[code->symbols[i]] == atom.arguments[0];
    bool value = times >= (atom.predicate->arity == 1 ? 1 : atom.arguments[1]);
    if (strcmp(atom.predicate->name, "D") == 0)
        value = rulebook->values[code->symbols[atom.arguments[1] - 1]] == atom.arguments[0];
    return value == literal_is_positive(literal);
}

static uint32_t count_true(const position_t *position, const code_t *code, clause_t literals)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < literals.length; i++)
        count += code_has(position, code, literals.literals[i]);
    return count;
}

/* Each step must be true of every candidate, and so must what it cites as known. */
static void expect_true_of_candidates(const position_t *position, const argument_t *argument)
{
    const codes_t *codes = &position->candidates.codes;
    const uint32_t stride = codes->count / 40 + 1;
    for (step_index_t i = 0; i < argument->steps.count; i++) {
        const argument_step_t *step = &argument->steps.items[i];
        const link_t *last = step_last_link(step);
        bool good = true;
        for (uint32_t k = 0; good && k < codes->count; k += stride) {
            const code_t *code = &codes->items[k];
            good = count_true(position, code, step->known) == step->known.length &&
                   (count_true(position, code, step->supposing) < step->supposing.length ||
                    (!link_is_contradiction(last) &&
                     count_true(position, code, last->conclusions) == last->conclusions.length));
        }
        ck_assert(good);
    }
}

/* Wherever the words say what a guess scored, that must be what it scored. */
static void expect_true_scores(const position_t *position, const char *text)
{
    for (uint32_t i = 0; i < position->turns.count; i++) {
        const turn_t *turn = &position->turns.items[i];
        text_t lead = {0};
        text_format(&lead, "%s score",
                    code_spell(&position->rulebook->variant, &turn->guess).string);
        const char *rest = strstr(text, lead.bytes);
        rest = rest ? rest + lead.length : "";
        const uint32_t bulls = turn->reply.bulls;
        const uint32_t cows = turn->reply.cows;
        char *end = NULL;
        const bool just = strncmp(rest, "d just", 6) == 0;
        const unsigned long number = strtoul(rest + (just ? 6 : *rest != '\0'), &end, 10);
        ck_assert_msg(!just || bulls * cows == 0, "%s", text);
        ck_assert_msg(strncmp(end, " bull", 5) != 0 || number == bulls, "%s", text);
        ck_assert_msg(strncmp(end, " cow", 4) != 0 || number == cows, "%s", text);
        ck_assert_msg(strncmp(end, " in all", 7) != 0 || number == bulls + cows, "%s", text);
        ck_assert_msg(strncmp(rest, "d no bulls", 10) != 0 || bulls == 0, "%s", text);
        ck_assert_msg(strncmp(rest, "d no cows", 9) != 0 || cows == 0, "%s", text);
        ck_assert_msg(strncmp(rest, "d nothing", 9) != 0 || bulls + cows == 0, "%s", text);
        text_free(&lead);
    }
}

typedef enum { UNSEEN, BEING_ARGUED, ARGUED } progress_t;

/* Argues a literal and, in their turn, those that it cites. */
static void open_all_the_way(const position_t *position, literal_t literal, progress_t *progress)
{
    ck_assert_msg(progress[literal] != BEING_ARGUED, "the citations form a circle");
    if (progress[literal] == ARGUED)
        return;
    progress[literal] = BEING_ARGUED;
    question_t question;
    reasons_t reasons;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    question_of_literal(position->theory, literal, &question);
    reasons_find(&question, VERDICT_TRUE, NULL,
                 bulls_explain_options(position->rulebook, ENGINE_SEARCH), &budget, &reasons);
    ck_assert_msg(reasons_have_argument(&reasons), "%s has no argument", question.text);
    expect_true_of_candidates(position, &reasons.argument);
    for (step_index_t i = 0; i < reasons.argument.steps.count; i++) {
        const clause_t known = reasons.argument.steps.items[i].known;
        expect_true_scores(position, reasons.texts.items[i]);
        for (uint32_t k = 0; k < known.length; k++)
            open_all_the_way(position, known.literals[k], progress);
    }
    progress[literal] = ARGUED;
    reasons_free(&reasons);
    question_free(&question);
}

static const variant_t VARIANTS[] = {
    {.length = 4, .symbols = "0123456789"},
    {.length = 4, .symbols = "123456", .repeats = true},
    {.length = 3, .symbols = "0123456789"},
    {.length = 4, .symbols = "0123456789", .no_leading_zero = true},
    {.length = 4, .symbols = "123456", .repeats = true, .replies = REPLIES_BULLS_ONLY},
    {.length = 4, .symbols = "ABCDEFG", .replies = REPLIES_BULLS_ONLY},
    {.length = 5, .symbols = "12345678"},
};

static void argue_positions(const variant_t *variant, uint64_t seed, unsigned rounds)
{
    rulebook_t *rulebook = load_rules(variant);
    random_t random = {seed};
    for (unsigned round = 0; round < rounds; round++) {
        const turns_t turns = random_game(variant, 2 + round % 5, &random);
        position_t *position = analyse(rulebook, &turns, STRATEGY_FIRST);
        progress_t progress[LITERALS_LIMIT] = {UNSEEN};
        ck_assert_uint_le(2 * rulebook->program->atom_count, LITERALS_LIMIT);
        for (cell_t cell = 0; cell < rulebook->cell_count; cell++)
            if (position_decides(position, cell))
                open_all_the_way(position, position_literal(position, cell), progress);
        position_free(position);
    }
    rulebook_free(rulebook);
}

START_TEST(every_fact_of_a_position_has_an_argument_with_no_circle)
{
    argue_positions(&VARIANTS[_i], 3, 4);
}
END_TEST

START_TEST(the_same_for_thousands_of_positions)
{
    argue_positions(&VARIANTS[_i], 4, 500);
}
END_TEST

void add_argument_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "arguments");
    tcase_add_test(tests, sound_arguments_pass_and_corrupted_ones_do_not);
    ADD_TABLE_TEST(tests, every_fact_of_a_position_has_an_argument_with_no_circle, VARIANTS);
    tests = long_case(suite, "arguments at length");
    tcase_add_test(tests, the_same_for_many_more_rule_files);
    ADD_TABLE_TEST(tests, the_same_for_thousands_of_positions, VARIANTS);
}
