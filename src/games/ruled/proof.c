/* Play needs only counts. A theory with the answers in it is made when someone asks why. */
#include "resolvent/games/ruled/notation.h"

static bool add_step(extension_t *extension, const ruleset_t *ruleset, const ruled_step_t *step,
                     const budget_t *budget, failure_t *failure)
{
    const ruled_move_t *move = &ruleset->moves.items[step->move];
    const move_rule_t *rule = move->rule;
    text_t name = {0};
    text_t reading = {0};
    ruled_spell_move(ruleset, step->move, &name);
    text_add(&reading, "the answer to ");
    ruled_write_move(ruleset, step->move, &reading);
    text_add(&reading, " was ");
    ruled_write_answer(ruleset, step, &reading);
    extension_begin(extension, name.bytes, reading.bytes, rule->predicate->place);
    bool good =
        !step->lost || !rule->loses ||
        extension_add_instance(extension, move_instance(move, rule->loses), true, budget, failure);
    for (uint32_t i = 0; good && !step->lost && i < rule->reveal_count; i++) {
        value_t variables[ARITY_LIMIT];
        good = extension_add_instance(
            extension, reveal_instance(move, i, step->values[i], variables), true, budget, failure);
    }
    theory_note_move(extension->theory, rule->predicate, move->arguments);
    text_free(&name);
    text_free(&reading);
    return good;
}

/* These come before the answers, so that no argument proves what the player can see: that an open
 * square is safe. */
static bool add_survivals(extension_t *extension, const ruled_position_t *position, uint32_t steps,
                          const budget_t *budget, failure_t *failure)
{
    const ruleset_t *ruleset = position->ruleset;
    bool good = true;
    if (steps > 0)
        extension_begin(extension, "played", "played already, without losing",
                        ruleset->moves.items[position->steps.items[0].move].rule->predicate->place);
    for (uint32_t i = 0; good && i < steps; i++) {
        const ruled_move_t *move = &ruleset->moves.items[position->steps.items[i].move];
        good = position->steps.items[i].lost || !move->rule->loses ||
               extension_add_instance(extension, move_instance(move, move->rule->loses), false,
                                      budget, failure);
    }
    return good;
}

/* Returns the rules with the first `steps` answers as premises, or NULL. */
static extension_t *ruled_theory(const ruled_position_t *position, uint32_t steps,
                                 const budget_t *budget, failure_t *failure)
{
    extension_t *extension = extension_new(position->ruleset->theory, steps + 1, budget, failure);
    bool good = extension && add_survivals(extension, position, steps, budget, failure);
    for (uint32_t i = 0; good && i < steps; i++)
        good = add_step(extension, position->ruleset, &position->steps.items[i], budget, failure);
    if (!good)
        extension_free(extension);
    return good ? extension : NULL;
}

/* Gives a question the theory that was made for it, or releases that if there is no question. */
static bool hand_over(extension_t *extension, bool is_made, question_t *question)
{
    if (is_made)
        question->owned = extension;
    else
        extension_free(extension);
    return is_made;
}

bool ruled_ask(const ruled_position_t *position, const char *text, const budget_t *budget,
               question_t *question, failure_t *failure)
{
    extension_t *extension = ruled_theory(position, position->steps.count, budget, failure);
    return extension && hand_over(extension,
                                  question_parse(extension->theory, text, CONSTANTS_FIRST, budget,
                                                 question, failure),
                                  question);
}

bool ruled_ask_safe(const ruled_position_t *position, uint32_t steps, move_id_t move,
                    const budget_t *budget, question_t *question, failure_t *failure)
{
    const ruled_move_t *found = &position->ruleset->moves.items[move];
    if (!found->rule->loses)
        return failure_set(failure, FAILURE_INPUT, "'%s' can never lose, so it needs no proof",
                           found->rule->predicate->name);
    extension_t *extension = ruled_theory(position, steps, budget, failure);
    if (!extension)
        return false;
    node_t *loses = arena_copy(&extension->arena, found->rule->loses, 1, sizeof *loses);
    node_t *safe = arena_copy(&extension->arena, loses, 1, sizeof *safe);
    safe->kind = NODE_NOT;
    safe->children = (nodes_t){arena_copy(&extension->arena, &loses, 1, sizeof(node_t *)), 1};
    text_t text = {0};
    text_add(&text, "it is safe to ");
    ruled_write_move(position->ruleset, move, &text);
    const bool good = question_of_instance(extension->theory, text.bytes,
                                           move_instance(found, safe), budget, question, failure);
    text_free(&text);
    return hand_over(extension, good, question);
}

bool ruled_write_argument(const ruled_position_t *position, uint32_t steps, move_id_t move,
                          budget_t *budget, text_t *out, failure_t *failure)
{
    question_t question = {0};
    explanation_t explanation;
    if (!ruled_ask_safe(position, steps, move, budget, &question, failure) ||
        !explain(question, (explain_options_t){0}, budget, &explanation, failure))
        return false;
    for (uint32_t i = 0; i < explanation.reasons.outline.count; i++)
        text_format(out, "%s\n", explanation.reasons.outline.items[i].text);
    if (explanation.reasons.outline.count == 0) {
        explanation_write_basis(&explanation, out);
        text_add(out, "\n");
    }
    explanation_free(&explanation);
    return true;
}
