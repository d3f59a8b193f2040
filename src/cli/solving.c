#include "solving.h"
#include "lines.h"

#include "resolvent/base/file.h"

#include <inttypes.h>

static void take_line(void *context, const char *line)
{
    solving_t *solving = context;
    solving->line++;
    solving->take_line(solving, line + strspn(line, " \t\""));
}

exit_code_t solving_run(solving_t *solving)
{
    const options_t *options = solving->options;
    const char *path = options->operands.count > 0 ? options->operands.items[0] : "-";
    const char *moves = options->values[FLAG_MOVES];
    if (moves && options->operands.count > 0)
        return report_usage("give either a file or --moves");
    solving->source = moves ? "--moves" : file_display_name(path);
    solving->scores = options->values[FLAG_JSON] ? json_array() : NULL;
    failure_t failure = {0};
    if (moves)
        solving->take_moves(solving, moves);
    else if (!input_each_line(path, take_line, solving, &failure))
        solving->code = report_failure(&failure);
    if (solving->scores)
        print_json(json_pack("{so}", "scores", solving->scores));
    return solving->code;
}

budget_t solving_budget(const solving_t *solving)
{
    budget_t budget = budget_from(solving->options);
    if (!solving->options->values[FLAG_BUDGET])
        budget.limit = UINT64_MAX;
    return budget;
}

bool solving_ran_out(const budget_t *budget, failure_t *failure)
{
    return failure_set(failure, FAILURE_LIMIT, "the budget of %" PRIu64 " steps ran out",
                       budget->limit);
}

void solving_report(solving_t *solving, failure_t *failure, const char *text, const char *place)
{
    failure_locate(failure, solving->source, text, (size_t)(place - text));
    failure->line = solving->line;
    solving->code = report_failure(failure);
}
