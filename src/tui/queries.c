#include "queries.h"

#include "resolvent/base/memory.h"

enum { EARLIER_LIMIT = 8 };

typedef struct {
    const queries_t *queries;
    const char *text;
    question_t question;
} making_t;

static bool make_question(void *context, budget_t *budget, failure_t *failure)
{
    making_t *making = context;
    return making->queries->make(making->queries->self, making->text, budget, &making->question,
                                 failure);
}

/* `text` may be one of the earlier queries, so it is copied before any is dropped. */
static void remember(queries_t *queries, const char *text)
{
    char *copy = memory_string(text);
    uint32_t place = 0;
    while (place < queries->earlier.count && place + 1 < EARLIER_LIMIT &&
           strcmp(queries->earlier.items[place], copy) != 0)
        place++;
    if (place == queries->earlier.count)
        VECTOR_PUSH(queries->earlier, NULL);
    free(queries->earlier.items[place]);
    memmove(queries->earlier.items + 1, queries->earlier.items, place * sizeof(char *));
    queries->earlier.items[0] = copy;
}

static bool answer(void *context, const char *text, failure_t *failure)
{
    queries_t *queries = context;
    making_t making = {.queries = queries, .text = text};
    if (!tui_work(queries->stepper->tui, "Grounding", make_question, &making, failure) ||
        !stepper_ask(queries->stepper, making.question, queries->options(queries->self), failure))
        return false;
    remember(queries, text);
    return true;
}

void queries_ask(queries_t *queries, const char *text)
{
    failure_t failure = {0};
    if (!answer(queries, text, &failure))
        tui_complain(queries->stepper->tui, &failure);
}

void queries_ask_literal(queries_t *queries, const theory_t *theory, literal_t literal)
{
    question_t question;
    failure_t failure = {0};
    question_of_literal(theory, literal, &question);
    if (!stepper_ask(queries->stepper, question, queries->options(queries->self), &failure))
        tui_complain(queries->stepper->tui, &failure);
}

bool queries_menu(queries_t *queries, chooser_t *chooser, const char *hint)
{
    const uint32_t own = chooser->entries.count;
    chooser->hands_back_keys = true;
    chooser_add(chooser, "or just type", "A typed formula...");
    for (uint32_t i = 0; i < queries->earlier.count; i++)
        chooser_add(chooser, "again", "%s", queries->earlier.items[i]);
    const bool chosen = dialog_choose(queries->stepper->tui, chooser);
    if (chosen && chooser->selected > own)
        queries_ask(queries, queries->earlier.items[chooser->selected - own - 1]);
    else if (chosen ? chooser->selected == own
                    : press_is_text(chooser->key) || chooser->key == PRESS_PASTE)
        dialog_ask(queries->stepper->tui,
                   (prompt_t){"Query", hint, NULL, chooser->key, answer, queries});
    return chosen && chooser->selected < own;
}

void queries_free(queries_t *queries)
{
    while (queries->earlier.count > 0)
        free(VECTOR_POP(queries->earlier));
    VECTOR_FREE(queries->earlier);
}
