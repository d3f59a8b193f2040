/* The command `clues`: whether a puzzle has one solution, and which of its clues matter. */
#include "puzzles.h"

#include "resolvent/base/memory.h"
#include "resolvent/diagram/diagram.h"
#include "resolvent/explain/english.h"

/* Of more differences between two solutions than this, only the first are named. */
enum { DIFFERENCES_NAMED = 12 };

void print_board(const theory_t *theory, clause_t settled, clause_t fresh)
{
    diagram_t diagram;
    if (!diagram_of(theory, &diagram))
        return;
    text_t text = {0};
    text_add(&text, "\n");
    diagram_write(&diagram, settled, fresh, &text);
    text_add(&text, "\n");
    print_text(&text);
    diagram_free(&diagram);
}

static json_t *json_of_clues(const theory_t *theory, const clues_t *clues)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < clues->count; i++) {
        const clue_t *clue = &clues->items[i];
        const rule_t *rule = clue->rule;
        text_t text = {0};
        clue_write(theory, *clue, &text);
        json_t *object = json_pack("{so so}", "text", json_of_text(&text), "rule",
                                   json_of_string(rule ? rule->name : "fact"));
        if (clue->literal != NO_LITERAL) {
            vocabulary_write(&theory->vocabulary, clue->literal, "-", &text);
            json_put(object, "literal", json_of_text(&text));
        }
        json_array_append_new(list, object);
    }
    return list;
}

/* Prints a heading, which is released, and the clues under it. */
static void print_clues(const theory_t *theory, text_t *heading, const clues_t *clues)
{
    print_paragraph(heading);
    for (uint32_t i = 0; i < clues->count; i++) {
        text_t clue = {0};
        text_t lines = {0};
        clue_write(theory, clues->items[i], &clue);
        text_add_wrapped(&lines, "  - ", text_string(&clue), TEXT_WIDTH);
        print_text(&lines);
        text_free(&clue);
    }
}

static void print_conflict(const theory_t *theory, const survey_t *survey)
{
    const clues_t *conflict = &survey->conflict;
    text_t text = {0};
    text_add(&text, "There is no solution. ");
    if (conflict->count == 0)
        text_add(&text, "The rules conflict, whatever the clues are; 'resolvent count' shows how.");
    else if (conflict->count == 1)
        text_add(&text, "This clue conflicts with the general rules:");
    else
        text_format(&text, "These %u clues conflict%s:", conflict->count,
                    survey->finished ? ", and no fewer do" : "");
    print_clues(theory, &text, conflict);
    literals_t literals = {0};
    for (uint32_t i = 0; i < conflict->count; i++)
        if (conflict->items[i].literal < 2 * theory->program->atom_count)
            VECTOR_PUSH(literals, conflict->items[i].literal);
    if (literals.count > 0)
        print_board(theory, clause_of(&literals), clause_of(&literals));
    VECTOR_FREE(literals);
}

/* Prints a solution, and if there is an `other` one, what this one has that the other lacks. */
static void print_model(const theory_t *theory, const char *name, const word_t *model,
                        const word_t *other)
{
    literals_t all = {0};
    literals_t own[2] = {0}; /* the false atoms, and the true */
    for (atom_t atom = 0; atom < theory->program->atom_count; atom++) {
        const bool value = bitset_has(model, atom);
        if (!bitset_has(theory->shown, atom))
            continue;
        VECTOR_PUSH(all, literal_of(atom, value));
        if (other && bitset_has(other, atom) != value)
            VECTOR_PUSH(own[value], literal_of(atom, value));
    }
    const literals_t *told = &own[own[true].count > 0];
    text_t text = {0};
    text_add(&text, name);
    english_list(&theory->vocabulary,
                 (clause_t){told->items, SMALLER(told->count, DIFFERENCES_NAMED)}, JOIN_AND, &text);
    text_add(&text, told->count > DIFFERENCES_NAMED ? ", among other differences." : ".");
    print_paragraph(&text);
    print_board(theory, clause_of(&all), clause_of(&own[true]));
    VECTOR_FREE(all);
    VECTOR_FREE(own[false]);
    VECTOR_FREE(own[true]);
}

static void put_solutions(const theory_t *theory, const survey_t *survey, json_t *object)
{
    json_t *solutions = json_array();
    for (uint32_t i = 0; i < 2 && survey->models[i]; i++)
        json_array_append_new(solutions, json_of_model(theory, survey->models[i]));
    json_put(object, "unique", json_boolean(survey->solutions == SOLUTIONS_ONE));
    json_put(object, "solutions", solutions);
    if (survey->solutions == SOLUTIONS_NONE)
        json_put(object, "conflict", json_of_clues(theory, &survey->conflict));
}

exit_code_t report_solutions(const theory_t *theory, const survey_t *survey, json_t *object)
{
    word_t *const *models = survey->models;
    if (object) {
        put_solutions(theory, survey, object);
    } else if (survey->solutions == SOLUTIONS_NONE) {
        print_conflict(theory, survey);
    } else if (survey->solutions == SOLUTIONS_ONE) {
        print_model(theory, "There is exactly one solution", models[0], NULL);
    } else if (survey->solutions == SOLUTIONS_SEVERAL) {
        print_model(theory, "There is more than one solution. In one, ", models[0], models[1]);
        print_model(theory, "In another, ", models[1], models[0]);
    } else {
        print_format("The budget ran out before the solutions were counted; --budget raises it.\n");
    }
    return survey->solutions == SOLUTIONS_NONE      ? EXIT_INCONSISTENT
           : survey->solutions == SOLUTIONS_UNKNOWN ? EXIT_LIMIT
                                                    : EXIT_DONE;
}

static void print_spare_clues(const theory_t *theory, const survey_t *survey)
{
    text_t text = {0};
    if (survey->spare.count > 0)
        text_format(&text, "Of the %u clues, %s could be dropped:", survey->clue_count,
                    survey->spare.count == 1 ? "this one" : "any one of these");
    else if (survey->finished)
        text_add(&text,
                 survey->clue_count > 0 ? "Every clue is needed." : "It has no clues to drop.");
    print_clues(theory, &text, &survey->spare);
    if (survey->spare_together.count > 1) {
        text_format(&text, "These %u could all be dropped at once:", survey->spare_together.count);
        print_clues(theory, &text, &survey->spare_together);
    }
    if (!survey->finished)
        print_format("The budget ran out before every clue was tried; --budget raises it.\n");
}

exit_code_t print_survey(const options_t *options, const theory_t *theory)
{
    budget_t budget = budget_from(options);
    survey_t survey = survey_puzzle(theory, SURVEY_SPARE_CLUES, &budget);
    json_t *object = options->values[FLAG_JSON] ? json_object() : NULL;
    exit_code_t code = report_solutions(theory, &survey, object);
    if (survey.solutions == SOLUTIONS_ONE && object) {
        json_put(object, "clues", json_integer(survey.clue_count));
        json_put(object, "spare", json_of_clues(theory, &survey.spare));
        json_put(object, "spare_together", json_of_clues(theory, &survey.spare_together));
    } else if (survey.solutions == SOLUTIONS_ONE) {
        print_spare_clues(theory, &survey);
    }
    if (code == EXIT_DONE && !survey.finished)
        code = EXIT_LIMIT;
    if (object) {
        json_put(object, "complete", json_boolean(survey.finished));
        print_json(object);
    }
    survey_free(&survey);
    return code;
}
