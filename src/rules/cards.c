/* Lists the cards of a question, each with the answers that it could have. */
#include "grounder.h"

#include "resolvent/rules/proposition.h"

enum { ANSWERS_LIMIT = 64 };

typedef struct {
    evaluator_t *evaluator;
    const question_rule_t *question;
    const node_t *rest; /* of the chain that rewriting.c made */
    VECTOR(value_t) answers;
    card_visitor_t *visit;
    void *context;
} lister_t;

static void add_answer(lister_t *lister, value_t answer)
{
    uint32_t place = 0;
    while (place < lister->answers.count && lister->answers.items[place] < answer)
        place++;
    if (place < lister->answers.count && lister->answers.items[place] == answer)
        return;
    if (lister->answers.count == ANSWERS_LIMIT)
        fail_at(lister->evaluator->failure, FAILURE_LIMIT, lister->question->definition.place,
                "the question has more than %d answers, which is the limit", ANSWERS_LIMIT);
    VECTOR_PUSH(lister->answers, 0);
    for (uint32_t i = lister->answers.count - 1; i > place; i--)
        lister->answers.items[i] = lister->answers.items[i - 1];
    lister->answers.items[place] = answer;
}

/* Tries every value of every count. At the end of the chain is "term = answer". */
static bool collect_answers(void *context, const support_t *support)
{
    (void)support;
    lister_t *lister = context;
    const node_t *node = lister->rest;
    if (node->kind == NODE_EQUAL) {
        add_answer(lister, evaluate_integer(lister->evaluator, node->children.items[0]));
    } else {
        lister->rest = node->quantifier->body->children.items[0];
        quantifier_t values = *node->quantifier;
        values.required = NULL; /* which would be that the term equals the stand-in answer */
        for_each_instance(lister->evaluator, &values, collect_answers, lister);
        lister->rest = node;
    }
    return true;
}

static bool visit_card(void *context, const support_t *support)
{
    lister_t *lister = context;
    lister->answers.count = 0;
    if (lister->question->form == FORM_YES_NO) {
        add_answer(lister, false);
        add_answer(lister, true);
    } else {
        collect_answers(lister, support);
    }
    return evaluator_ok(lister->evaluator) &&
           lister->visit(lister->context, lister->evaluator->variables.items, lister->answers.items,
                         lister->answers.count);
}

bool question_for_each_card(const theory_t *theory, const question_rule_t *question,
                            card_visitor_t *visit, void *context, failure_t *failure)
{
    grounder_t grounder;
    grounder_init(&grounder, theory, &(budget_t){0}, failure);
    lister_t lister = {
        &grounder.evaluator, question, question->definition.body, {0}, visit, context};
    for_each_instance(&grounder.evaluator, question->parameters, visit_card, &lister);
    VECTOR_FREE(lister.answers);
    grounder_free(&grounder);
    return failure->kind == FAILURE_NONE;
}
