#include "bulls.h"
#include "commands.h"

#include "resolvent/games/bulls/colours.h"
#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/query.h"
#include "resolvent/games/bulls/transcript.h"

const policy_t CHEAPEST_POLICY = {.strategy = STRATEGY_FIRST};

exit_code_t inspect(const options_t *options, const char *path, inspect_t *use)
{
    inspection_t inspection = {.options = options, .budget = budget_from(options)};
    record_t *record = &inspection.record;
    if (read_record(options, path, record, &inspection.failure))
        inspection.rulebook = rulebook_load(&record->variant, options->rules_folder, record->rules,
                                            &inspection.failure);
    inspection.turns = &record->turns[record_main_side(record)];
    const exit_code_t code =
        inspection.rulebook ? use(&inspection) : report_failure(&inspection.failure);
    rulebook_free(inspection.rulebook);
    return code;
}

position_t *inspect_position(inspection_t *inspection, policy_t policy, effort_t effort)
{
    const options_t *options = inspection->options;
    /* Without --seed the same question gets the same answer. */
    const analysis_t analysis = {policy, options->engine,
                                 options->values[FLAG_SEED] ? options->seed : 0, effort};
    position_t *position = position_new(inspection->rulebook, inspection->turns, analysis,
                                        &inspection->budget, &inspection->failure);
    if (position)
        warn_of_disagreement(position);
    return position;
}

void inspect_print_turns(const inspection_t *inspection)
{
    text_t text = {0};
    text_add(&text, "The secret is ");
    variant_describe(&inspection->record.variant, &text);
    text_add(&text, ".\n");
    transcript_turns(&inspection->record.variant, inspection->turns, &text);
    text_add(&text, "\n");
    print_text(&text);
}

static bool is_solved(const position_t *position)
{
    return position->candidates.exact && position->candidates.codes.count == 1;
}

static json_t *json_of_verdicts(const position_t *position)
{
    json_t *verdicts = json_object();
    for (cell_t cell = 0; cell < position->rulebook->cell_count; cell++) {
        text_t name = {0};
        vocabulary_write(&position->theory->vocabulary,
                         literal_of(position->rulebook->atoms[cell], true), "", &name);
        json_put(verdicts, name.bytes, json_string(verdict_name(position->verdicts[cell])));
        text_free(&name);
    }
    return verdicts;
}

static json_t *json_of_status(const position_t *position)
{
    const variant_t *variant = &position->rulebook->variant;
    const candidates_t *candidates = &position->candidates;
    json_t *object = json_object();
    json_t *turns = json_array();
    for (uint32_t i = 0; i < position->turns.count; i++)
        json_array_append_new(turns, json_of_turn(variant, &position->turns.items[i]));
    if (candidates->exact || candidates->codes.count > 0)
        json_put(object, "consistent", json_boolean(candidates->codes.count > 0));
    json_put(object, "turns", turns);
    put_count(object, position->total.count, position->total.exact);
    json_put(object, "clause_count", json_integer(store_clause_count(position->theory->store)));
    json_put(object, "atom_count", json_integer(store_atom_count(position->theory->store)));
    json_put(object, "verdicts", json_of_verdicts(position));
    if (position->choice.count > 0 || is_solved(position))
        json_put(object, "next_guess",
                 json_of_code(variant, position->choice.count > 0
                                           ? &position->choice.ranked[0].guess
                                           : candidates->codes.items));
    put_plan(object, position);
    if (is_solved(position))
        json_put(object, "solution", json_of_code(variant, candidates->codes.items));
    if (position->agreement != AGREEMENT)
        json_put(object, "disputed_code", json_of_code(variant, &position->disputed));
    if (candidates_none(candidates))
        put_diagnosis(object, position);
    return object;
}

static void print_status(const position_t *position)
{
    text_t text = {0};
    if (candidates_none(&position->candidates)) {
        transcript_diagnosis(position, &text);
    } else {
        transcript_grid(position, &text);
        text_add(&text, "\n");
        transcript_knowledge(position, NULL, &text);
    }
    if (is_solved(position))
        text_format(
            &text, "  The secret is %s.\n",
            code_spell(&position->rulebook->variant, position->candidates.codes.items).string);
    else
        transcript_choice(position, "Next guess:", &text);
    print_text(&text);
}

/* "At least N" is the ordinary answer where the codes are too many to list, and no failure. */
static exit_code_t exit_code_of_position(const position_t *position)
{
    if (candidates_none(&position->candidates))
        return EXIT_INCONSISTENT;
    return position_is_settled(position) ? EXIT_DONE : EXIT_LIMIT;
}

exit_code_t inspect_print_status(const inspection_t *inspection, const position_t *position)
{
    if (inspection->options->values[FLAG_JSON]) {
        print_json(json_of_status(position));
    } else {
        inspect_print_turns(inspection);
        print_status(position);
    }
    return exit_code_of_position(position);
}

exit_code_t inspect_status(inspection_t *inspection)
{
    position_t *position =
        inspect_position(inspection, record_policy(&inspection->record), EFFORT_FULL);
    const exit_code_t code = position ? inspect_print_status(inspection, position)
                                      : report_failure(&inspection->failure);
    position_free(position);
    return code;
}

exit_code_t command_bulls_status(const options_t *options)
{
    return inspect(options, game_operand(options), inspect_status);
}

static void add_code_line(const variant_t *variant, const code_t *code, text_t *out)
{
    const spelt_t spelt = code_spell(variant, code);
    if (variant->colours)
        colours_write(spelt.string, out);
    else
        text_add(out, spelt.string);
    text_add(out, "\n");
}

static void print_candidates(const position_t *position, bool as_json)
{
    const variant_t *variant = &position->rulebook->variant;
    const codes_t *codes = &position->candidates.codes;
    json_t *object = json_object();
    json_t *list = json_array();
    text_t text = {0};
    put_count(object, codes->count, position->candidates.exact);
    json_put(object, "codes", list);
    for (uint32_t i = 0; i < codes->count; i++) {
        if (as_json)
            json_array_append_new(list, json_of_code(variant, &codes->items[i]));
        else
            add_code_line(variant, &codes->items[i], &text);
    }
    if (candidates_none(&position->candidates) && as_json)
        put_diagnosis(object, position);
    else if (candidates_none(&position->candidates))
        transcript_diagnosis(position, &text);
    if (as_json)
        print_json(json_incref(object));
    print_text(&text);
    json_decref(object);
}

static exit_code_t candidates(inspection_t *inspection)
{
    position_t *position = inspect_position(inspection, CHEAPEST_POLICY, EFFORT_WAITING);
    if (!position)
        return report_failure(&inspection->failure);
    print_candidates(position, inspection->options->values[FLAG_JSON]);
    text_t warning = {0};
    exit_code_t code = candidates_none(&position->candidates) ? EXIT_INCONSISTENT : EXIT_DONE;
    if (!position->candidates.exact) {
        text_add(&warning, "the list is cut short: there are ");
        narrate_count(position->total.count, position->total.exact, &warning);
        code = EXIT_LIMIT;
    }
    print_warnings(&warning);
    position_free(position);
    return code;
}

exit_code_t command_bulls_candidates(const options_t *options)
{
    return inspect(options, game_operand(options), candidates);
}

static exit_code_t clauses(inspection_t *inspection)
{
    theory_t *theory = rulebook_ground(inspection->rulebook, inspection->turns, &inspection->budget,
                                       &inspection->failure);
    const exit_code_t code = theory ? print_clauses(inspection->options, theory, true)
                                    : report_failure(&inspection->failure);
    theory_free(theory);
    return code;
}

exit_code_t command_bulls_clauses(const options_t *options)
{
    return inspect(options, game_operand(options), clauses);
}

/* `position` is NULL unless there was reason to analyse it. */
static void print_answer(const inspection_t *inspection, explanation_t *explanation,
                         const position_t *position)
{
    const options_t *options = inspection->options;
    const bool conflict = position && explanation->answer.verdict == VERDICT_INCONSISTENT;
    text_t text = {0};
    if (!options->values[FLAG_JSON]) {
        inspect_print_turns(inspection);
        if (conflict)
            transcript_diagnosis(position, &text);
        else
            print_explanation(options, explanation);
        print_text(&text);
        return;
    }
    json_t *object = json_of_explanation(explanation);
    text_add(&text, VECTOR_LAST(options->operands));
    json_put(object, "query", json_of_text(&text));
    json_put(object, "turns_used", json_of_indices(&explanation->step_groups));
    json_put(object, "turns_needed", json_of_indices(&explanation->groups));
    if (explanation->answer.verdict == VERDICT_NEITHER)
        json_put(object, "witnesses",
                 json_pack("{so so}", "true", json_of_text(&explanation->witnesses[true]), "false",
                           json_of_text(&explanation->witnesses[false])));
    if (conflict)
        put_diagnosis(object, position);
    print_json(object);
}

static exit_code_t ask(inspection_t *inspection)
{
    const options_t *options = inspection->options;
    failure_t *failure = &inspection->failure;
    budget_t budget = budget_from(options);
    theory_t *theory = rulebook_ground(inspection->rulebook, inspection->turns, &budget, failure);
    question_t question;
    explanation_t explanation = {0};
    const bool good =
        theory &&
        query_parse(inspection->rulebook, theory, VECTOR_LAST(options->operands), &budget,
                    &question, failure) &&
        explain(question, bulls_explain_options(inspection->rulebook, options->engine), &budget,
                &explanation, failure) &&
        write_exports(options, &explanation, failure);
    const exit_code_t code =
        good ? exit_code_of(explanation.answer.verdict) : report_failure(failure);
    position_t *position = NULL;
    /* The candidates are needed for a diagnosis, and to warn of rules that disagree with scoring.
     */
    options_t quick = *options;
    quick.engine = ENGINE_SEARCH;
    inspection->options = &quick;
    if (good && (code == EXIT_INCONSISTENT || variant_is_listable(&inspection->record.variant)))
        position = inspect_position(inspection, CHEAPEST_POLICY, EFFORT_WAITING);
    inspection->options = options;
    if (good)
        print_answer(inspection, &explanation, position);
    position_free(position);
    explanation_free(&explanation);
    theory_free(theory);
    return code;
}

exit_code_t command_bulls_ask(const options_t *options)
{
    return inspect(options, options->operands.count == 2 ? game_operand(options) : NULL, ask);
}
