/* Words are tied to meaning by reading them back. The readings are symbolic, "P3+" and "P3-", so a
 * sentence can be parsed into literals and counts, and those judged by truth tables. */
#include "suites.h"

#include "../support/small_theories.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/english.h"
#include "resolvent/explain/reasons.h"

#include <strings.h>

/* A set of literals: bit l stands for literal l. */
typedef uint32_t literal_set_t;

typedef struct {
    uint32_t lower, upper, exact; /* the counts of each kind that were read */
} counts_read_t;

static literal_set_t set_of(clause_t literals)
{
    literal_set_t set = 0;
    for (uint32_t i = 0; i < literals.length; i++)
        set |= 1U << literals.literals[i];
    return set;
}

static literal_set_t read_literals(const char *start, const char *end)
{
    literal_set_t set = 0;
    for (; start + 2 < end; start++)
        if (start[0] == 'P' && start[1] >= '1' && start[1] <= '8' && strchr("+-", start[2]))
            set |= 1U << literal_of((atom_t)(start[1] - '1'), start[2] == '+');
    return set;
}

static uint32_t count_true(literal_set_t set, assignment_t world)
{
    uint32_t count = 0;
    for (word_t rest = set; rest;)
        count += naive_literal(word_take(&rest, 0), world);
    return count;
}

static bool ends_with(const char *start, const char *end, const char *words)
{
    const size_t length = strlen(words);
    return (size_t)(end - start) >= length && strncasecmp(end - length, words, length) == 0;
}

/* Reads the quantity that ends at `end` into a claim's bounds. */
static claim_t read_quantity(const char *start, const char *end, counts_read_t *read)
{
    if (ends_with(start, end, "none"))
        return (claim_t){.low = 0, .high = 0};
    const uint32_t number = (uint32_t)(end[-1] - '0');
    if (ends_with(start, end - 1, "at least ")) {
        read->lower++;
        return (claim_t){.low = number, .high = UINT32_MAX};
    }
    if (ends_with(start, end - 1, "at most ")) {
        read->upper++;
        return (claim_t){.low = 0, .high = number};
    }
    ck_assert_msg(ends_with(start, end - 1, "exactly "), "%s", start);
    read->exact++;
    return (claim_t){.low = number, .high = number};
}

/* A sentence that tells a count must be true in every model in which `granted` is. */
static void expect_true_count(const small_theory_t *small, const char *start, const char *end,
                              literal_set_t granted, counts_read_t *read)
{
    const char *list = strstr(start, " of these ");
    const claim_t bounds = read_quantity(start, list, read);
    const literal_set_t conditions = granted | read_literals(start, list);
    const literal_set_t counted = read_literals(list, end);
    const char *name = strstr(list, "(rule r");
    ck_assert_msg(name && name < end, "%s", start);
    bool good = true;
    for (assignment_t world = 0; good && world < SMALL_WORLDS; world++)
        good =
            !small->allows[name[strlen("(rule r")] - '0'][world] ||
            count_true(conditions, world) < word_count(conditions) ||
            (count_true(counted, world) >= bounds.low && count_true(counted, world) <= bounds.high);
    ck_assert_msg(good, "this is false: %.*s", (int)(end - start), start);
}

/* Where the conclusions of a sentence start, or NULL if it draws none. */
static const char *find_conclusions(const char *start, const char *end)
{
    for (const char *cursor = end; cursor > start; cursor--)
        if (ends_with(start, cursor, ", so ") ||
            (cursor - start <= 5 &&
             (ends_with(start, cursor, "so ") || ends_with(start, cursor, "then "))))
            return cursor;
    return NULL;
}

/* A sum tells a need for one of some literals as "A or B". */
static void expect_true_need(const small_theory_t *small, const char *start, const char *end,
                             literal_set_t premises)
{
    for (assignment_t world = 0; world < SMALL_WORLDS; world++)
        if (small->is_model[world] && count_true(premises, world) == word_count(premises))
            ck_assert_msg(count_true(read_literals(start, end), world) > 0, "this is false: %s",
                          start);
}

typedef struct {
    literal_set_t supposed, mentioned, concluded;
    bool contradiction;
} told_t;

static told_t read_step(const small_theory_t *small, const char *text, literal_set_t premises,
                        bool is_sum, counts_read_t *read)
{
    told_t told = {0};
    for (const char *start = text; *start;) {
        const char *end = strstr(start, ". ") ? strstr(start, ". ") + 2 : start + strlen(start);
        const char *count = strstr(start, " of these ");
        const char *conclusions = find_conclusions(start, end);
        const bool of_open = is_sum && !conclusions && !(read_literals(start, end) & premises);
        if (count && count < end)
            expect_true_count(small, start, end, premises, read);
        else if (strncmp(start, "Suppose", 7) == 0)
            told.supposed |= read_literals(start, end);
        else if (of_open && *start == 'P')
            expect_true_need(small, start, end, premises);
        else if (!of_open)
            told.mentioned |= read_literals(start, end);
        if (conclusions && !(count && count < end))
            told.concluded |= read_literals(conclusions, end);
        start = end;
    }
    told.contradiction = strstr(text, "contradiction") || strstr(text, "impossible");
    return told;
}

static void expect_step_told(const small_theory_t *small, const reasons_t *reasons,
                             step_index_t index, counts_read_t *read)
{
    const argument_step_t *step = &reasons->argument.steps.items[index];
    const char *text = reasons->texts.items[index];
    literal_set_t premises = 0;
    literal_set_t conclusions = 0;
    literal_set_t drawn = 0; /* from premises, and so told after a "so" or a "then" */
    for (const link_t *link = step->links; link < step->links + step->link_count; link++) {
        premises |= set_of(link->premises);
        conclusions |= set_of(link->conclusions);
        drawn |= link->premises.length > 0 ? set_of(link->conclusions) : 0;
    }
    const told_t told = read_step(small, text, premises, step->links[0].kind == LINK_SUM, read);
    const clause_t supposed = {step->supposing.literals + step->supposing.length -
                                   step->newly_supposed,
                               step->newly_supposed};
    const literal_set_t just_said = index > 0 ? set_of(step_last_link(step - 1)->conclusions) : 0;
    ck_assert_msg(told.supposed == set_of(supposed), "%s", text);
    ck_assert_msg(told.contradiction == link_is_contradiction(step_last_link(step)), "%s", text);
    ck_assert_msg((told.concluded & ~conclusions) == 0 && (drawn & ~told.concluded) == 0, "%s",
                  text);
    ck_assert_msg((told.mentioned & ~(premises | conclusions)) == 0, "%s", text);
    ck_assert_msg((conclusions & ~told.mentioned) == 0, "%s", text);
    ck_assert_msg((premises & ~(told.mentioned | set_of(step->supposing) | just_said)) == 0, "%s",
                  text);
}

START_TEST(sentences_read_back_as_their_steps)
{
    random_t random = {5};
    counts_read_t read = {0};
    for (unsigned round = 0; round < 150; round++) {
        small_theory_t small;
        small_theory_make(&small, &random);
        assignment_t model = 0;
        while (!small.is_model[model])
            model++;
        for (atom_t atom = 0; atom < SMALL_ATOMS; atom++) {
            question_t question;
            reasons_t reasons;
            budget_t budget = budget_of(BUDGET_DEFAULT);
            question_of_literal(small.theory, literal_of(atom, model >> atom & 1), &question);
            reasons_find(&question, VERDICT_TRUE, NULL, (explain_options_t){0}, &budget, &reasons);
            for (step_index_t i = 0; i < reasons.argument.steps.count; i++)
                expect_step_told(&small, &reasons, i, &read);
            reasons_free(&reasons);
            question_free(&question);
        }
        small_theory_free(&small);
    }
    ck_assert(read.lower > 0 && read.upper > 0 && read.exact > 0);
}
END_TEST

/* Two literals of one sign, joined by "and" and by "or". */
static const struct {
    const char *readings;
    bool value;
    const char *both, *either;
} LISTS[] = {
    {"\"{1} is in the bag\"", true, "1 and 2 are in the bag", "1 or 2 is in the bag"},
    {"\"{1} is married\"", true, "1 and 2 are both married", "1 or 2 is married"},
    {"\"{1} is a mine\"", true, "1 and 2 are each a mine", "1 or 2 is a mine"},
    {"\"the key is in room {1}\"", true, "the key is in room 1 and the key is in room 2",
     "the key is in room 1 or 2"},
    {"\"the key is in room {1}\" / \"the key is not in room {1}\"", false,
     "the key is not in room 1 or 2", "the key is not in room 1 or the key is not in room 2"},
    {"\"{1} flies\" / \"{1} does not fly\"", false, "neither 1 nor 2 flies",
     "1 does not fly or 2 does not fly"},
    {"\"there is no pit in room {1}\"", true,
     "there is no pit in room 1 and there is no pit in room 2",
     "there is no pit in room 1 or there is no pit in room 2"},
    {"\"the light is on in room {1}\" / \"the light is off in room {1}\"", false,
     "the light is off in room 1 and the light is off in room 2",
     "the light is off in room 1 or the light is off in room 2"},
    {"\"ann avoids {1}\"", true, "ann avoids 1 and ann avoids 2", "ann avoids 1 or ann avoids 2"},
    {"\"nobody is in room {1}\"", true, "nobody is in room 1 and nobody is in room 2",
     "nobody is in room 1 or nobody is in room 2"},
    {"\"{1} is red or blue\"", true, "\"1 is red or blue\" and \"2 is red or blue\"",
     "\"1 is red or blue\" or \"2 is red or blue\""},
    {"\"{1} is lit\"", false, "\"1 is lit\" is false and \"2 is lit\" is false",
     "\"1 is lit\" is false or \"2 is lit\" is false"},
    {"", false, "P(1) is false and P(2) is false", "P(1) is false or P(2) is false"},
};

START_TEST(words_are_shared_only_where_they_cannot_be_misread)
{
    text_t text = {0};
    failure_t failure = {0};
    text_format(&text, "domain d = 1..2. pred P(d) %s.", LISTS[_i].readings);
    program_t *program = program_parse("words", text.bytes, (overrides_t){0}, &failure);
    ck_assert_msg(program, "%s", failure.cause);
    const vocabulary_t vocabulary = {.program = program, .first = program->atom_count};
    const literal_t literals[] = {literal_of(0, LISTS[_i].value), literal_of(1, LISTS[_i].value)};
    for (join_t join = JOIN_AND; join <= JOIN_OR; join++) {
        text_free(&text);
        english_list(&vocabulary, (clause_t){literals, 2}, join, &text);
        ck_assert_str_eq(text.bytes, join == JOIN_AND ? LISTS[_i].both : LISTS[_i].either);
    }
    text_free(&text);
    program_free(program);
}
END_TEST

void add_word_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "words");
    tcase_add_test(tests, sentences_read_back_as_their_steps);
    ADD_TABLE_TEST(tests, words_are_shared_only_where_they_cannot_be_misread, LISTS);
}
