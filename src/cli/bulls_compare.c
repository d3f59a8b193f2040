/* The command that sets the strategies side by side. */
#include "bulls.h"
#include "commands.h"

#include "resolvent/games/bulls/comparison.h"

static json_t *json_of_contender(const variant_t *variant, const contender_t *contender)
{
    const rating_t *rating = &contender->rating;
    json_t *object = json_pack("{ss}", "strategy", contender->name);
    if (contender->has_guess) {
        json_put(object, "guess", json_of_code(variant, &rating->guess));
        json_put(object, "parts", json_integer(rating->parts));
        json_put(object, "bits", json_real(rating->bits));
        json_put(object, "expected_left", json_real(rating_figure(STRATEGY_EXPECTED, rating)));
        json_put(object, "most_left", json_integer(rating->largest));
    }
    if (contender->played_out) {
        json_put(object, "guesses_to_go", json_real((double)contender->total / rating->among));
        json_put(object, "most_to_go", json_integer(contender->worst));
    }
    return object;
}

static void print_comparison(const inspection_t *inspection, const position_t *position,
                             const comparison_t *comparison)
{
    text_t text = {0};
    if (!inspection->options->values[FLAG_JSON]) {
        inspect_print_turns(inspection);
        comparison_write(position, comparison, &text);
        print_text(&text);
        return;
    }
    json_t *list = json_array();
    for (uint32_t i = 0; i < STRATEGY_COUNT; i++)
        json_array_append_new(
            list, json_of_contender(&inspection->record.variant, &comparison->contenders[i]));
    json_t *object = json_pack("{so}", "strategies", list);
    put_count(object, position->total.count, position->total.exact);
    print_json(object);
}

static exit_code_t compare(inspection_t *inspection)
{
    position_t *position = inspect_position(inspection, CHEAPEST_POLICY, EFFORT_WAITING);
    /* The comparison makes every choice itself, so the policy in use only has to be named. */
    if (position)
        position->analysis.policy = record_policy(&inspection->record);
    comparison_t comparison;
    exit_code_t code = EXIT_DONE;
    if (position && candidates_none(&position->candidates))
        code = inspect_print_status(inspection, position);
    else if (position &&
             comparison_make(position, &inspection->budget, &comparison, &inspection->failure))
        print_comparison(inspection, position, &comparison);
    else
        code = report_failure(&inspection->failure);
    position_free(position);
    return code;
}

exit_code_t command_bulls_compare(const options_t *options)
{
    return inspect(options, game_operand(options), compare);
}
