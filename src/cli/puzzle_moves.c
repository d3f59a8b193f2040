/* The command `explain`: a puzzle's solution, move by move. */
#include "puzzles.h"

typedef struct {
    const options_t *options;
    const theory_t *theory;
    puzzle_solver_t *solver;
    json_t *moves;   /* NULL when printing text */
    indices_t costs; /* of the moves so far */
    uint32_t tally[TECHNIQUE_COUNT];
    uint32_t drawn; /* the literals that were settled when the board was last drawn */
    technique_t previous;
} account_t;

static json_t *json_of_move(const account_t *account, const puzzle_move_t *move,
                            const reasons_t *reasons)
{
    const vocabulary_t *vocabulary = &account->theory->vocabulary;
    text_t result = {0};
    move_write_result(account->theory, move, &result);
    json_t *object = json_pack("{so so sI ss so}", "text", json_of_text(&result), "settles",
                               json_of_literals(vocabulary, clause_of(&move->settles)), "cost",
                               (json_int_t)move->cost, "technique", technique_name(move->technique),
                               "reasons", json_of_reasons(reasons));
    question_t question;
    question_of_literal(account->theory, move->settles.items[0], &question);
    if (reasons_have_argument(reasons))
        json_put(object, "argument", json_of_argument(&question, reasons));
    question_free(&question);
    return object;
}

static void print_move(const account_t *account, const puzzle_move_t *move,
                       const reasons_t *reasons)
{
    static const char *const HOW[TECHNIQUE_COUNT] = {"", "", ", by counting", ", by a supposition",
                                                     ", by the prover"};
    text_t lead = {0};
    text_t result = {0};
    text_t heading = {0};
    text_t text = {0};
    text_format(&lead, "%u. ", account->costs.count);
    move_write_result(account->theory, move, &result);
    text_add_capitalized(&heading, text_string(&result));
    text_add(&heading, HOW[move->technique]);
    if (move->technique == TECHNIQUE_RULE)
        move_write_place(account->theory, move, ": see ", &heading);
    text_add(&heading, ".");
    text_add_wrapped(&text, lead.bytes, heading.bytes, TEXT_WIDTH);
    move_write_reasons(reasons,
                       move->technique != TECHNIQUE_GIVENS || account->options->values[FLAG_UNFOLD],
                       &text);
    print_text(&text);
    text_free(&lead);
    text_free(&result);
    text_free(&heading);
}

/* A move that has no argument gets the prover's Steps. Returns false if those fail too. */
static bool add_steps(const account_t *account, literal_t literal, json_t *object)
{
    question_t question;
    explanation_t explanation;
    failure_t failure = {0};
    budget_t budget = budget_from(account->options);
    question_of_literal(account->theory, literal, &question);
    const bool proved =
        explain(question, (explain_options_t){0}, &budget, &explanation, &failure) &&
        explanation.answer.verdict == VERDICT_TRUE;
    if (proved && object)
        json_put(object, "answer", json_of_explanation(&explanation));
    else if (proved)
        print_explanation(account->options, &explanation);
    explanation_free(&explanation);
    return proved;
}

/* Draws the board with the first `count` settled literals, unless that has just been done. What has
 * been placed since the board before stands out. */
static void draw(account_t *account, uint32_t count)
{
    const literal_t *settled = puzzle_solver_settled(account->solver).literals;
    const uint32_t old = account->drawn > 0 ? account->drawn : count;
    if (!account->moves && count > account->drawn)
        print_board(account->theory, (clause_t){settled, count},
                    (clause_t){settled + old, count - old});
    account->drawn = count;
}

/* The turning points are the givens, and wherever a harder technique than the last is called for.
 */
static bool tell_move(account_t *account, puzzle_move_t *move)
{
    const uint32_t settled = puzzle_solver_settled(account->solver).length;
    if (!account->moves && account->costs.count == 0 && move->technique != TECHNIQUE_GIVENS)
        print_board(account->theory, (clause_t){0}, (clause_t){0});
    if (move->technique > account->previous && move->technique > TECHNIQUE_RULE)
        draw(account, settled - move->settles.count);
    account->previous = move->technique;
    VECTOR_PUSH(account->costs, move->cost);
    reasons_t reasons;
    move_tell(account->theory, move, &reasons);
    json_t *object = account->moves ? json_of_move(account, move, &reasons) : NULL;
    if (!object)
        print_move(account, move, &reasons);
    reasons_free(&reasons);
    if (move->technique == TECHNIQUE_PROVER &&
        !add_steps(account, move->settles.items[0], object)) {
        account->costs.count--;
        json_decref(object);
        return false;
    }
    account->tally[move->technique]++;
    if (object)
        json_array_append_new(account->moves, object);
    if (move->technique == TECHNIQUE_GIVENS)
        draw(account, settled);
    return true;
}

static next_t tell_moves(account_t *account)
{
    next_t next = NEXT_MOVE;
    while (next == NEXT_MOVE) {
        puzzle_move_t move;
        budget_t budget = budget_from(account->options);
        next = puzzle_solver_next(account->solver, &budget, &move);
        if (next == NEXT_MOVE && !tell_move(account, &move))
            next = NEXT_UNKNOWN;
        puzzle_move_free(&move);
    }
    if (next != NEXT_UNKNOWN)
        draw(account, puzzle_solver_settled(account->solver).length);
    return next;
}

static void print_summary(const account_t *account, next_t next)
{
    static const char *const HOW[TECHNIQUE_COUNT] = {"for the givens", "by one rule", "by counting",
                                                     "by a supposition", "by the prover"};
    text_t text = {0};
    text_add(&text, next == NEXT_SOLVED      ? "Solved in "
                    : next == NEXT_AMBIGUOUS ? "Nothing more can be decided after "
                                             : "The budget ran out after ");
    text_add_count(&text, account->costs.count, "move");
    const char *separator = ": ";
    for (technique_t technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (account->tally[technique] == 0)
            continue;
        text_format(&text, "%s%u %s", separator, account->tally[technique], HOW[technique]);
        separator = ", ";
    }
    if (next == NEXT_UNKNOWN)
        text_add(&text, ". --budget raises it.");
    else
        text_format(&text, ". Difficulty %.2f.", puzzle_difficulty(&account->costs) / 100.0);
    print_paragraph(&text);
}

exit_code_t print_solution(const options_t *options, const theory_t *theory)
{
    account_t account = {.options = options,
                         .theory = theory,
                         .solver = puzzle_solver_new(theory),
                         .moves = options->values[FLAG_JSON] ? json_array() : NULL};
    const next_t next = tell_moves(&account);
    const bool complete = next == NEXT_SOLVED || next == NEXT_AMBIGUOUS;
    json_t *object = NULL;
    if (account.moves)
        object = json_pack("{so sf sb sb}", "moves", account.moves, "difficulty",
                           puzzle_difficulty(&account.costs) / 100.0, "complete", complete,
                           "unique", next == NEXT_SOLVED);
    else if (next != NEXT_CONTRADICTION)
        print_summary(&account, next);
    exit_code_t code = complete ? EXIT_DONE : EXIT_LIMIT;
    if (next == NEXT_AMBIGUOUS || next == NEXT_CONTRADICTION) {
        budget_t budget = budget_from(options);
        survey_t survey = survey_puzzle(theory, SURVEY_SOLUTIONS, &budget);
        code = report_solutions(theory, &survey, object);
        survey_free(&survey);
    }
    if (object)
        print_json(object);
    puzzle_solver_free(account.solver);
    VECTOR_FREE(account.costs);
    return code;
}
