#include "finding.h"

#include "resolvent/explain/reasons.h"
#include "resolvent/games/bulls/dialect.h"

#include <assert.h>

/* For all the cells together: about what a keystroke may take. */
enum { ARGUMENT_ALLOWANCE = 12000000 };

static bool cites(const reasons_t *reasons, group_t turn)
{
    for (uint32_t i = 0; i < reasons->outline.count; i++)
        if (reason_rests_on(reasons, &reasons->outline.items[i], turn))
            return true;
    return false;
}

static void take_reasons(const reasons_t *reasons, uint32_t turns, finding_t *finding)
{
    finding->steps = reasons->outline.count;
    for (uint32_t turn = 1; turn <= turns; turn++)
        if (cites(reasons, turn))
            VECTOR_PUSH(finding->turns, turn);
    for (uint32_t i = 0; i < reasons->outline.count; i++) {
        const reason_entry_t *entry = &reasons->outline.items[i];
        finding->builds_on_others = finding->builds_on_others || entry->kind == ENTRY_KNOWN;
        if (entry->section == 0 && entry->kind != ENTRY_KNOWN)
            text_format(&finding->argument, "%s%s", finding->argument.length > 0 ? " " : "",
                        entry->text);
    }
}

static finding_t argue(const position_t *position, cell_t cell, budget_t *budget)
{
    finding_t finding = {.cell = cell};
    question_t question;
    reasons_t reasons = {0};
    question_of_literal(position->theory, position_literal(position, cell), &question);
    reasons_find(&question, VERDICT_TRUE, NULL,
                 bulls_explain_options(position->rulebook, position->analysis.engine), budget,
                 &reasons);
    if (reasons_have_argument(&reasons))
        take_reasons(&reasons, position->turns.count, &finding);
    reasons_free(&reasons);
    question_free(&question);
    return finding;
}

bool finding_takes_thought(const finding_t *finding)
{
    return finding->turns.count > 1 || finding->builds_on_others;
}

static bool is_better(const finding_t *finding, const finding_t *other, bool wants_thought)
{
    if (finding->steps == 0 || other->steps == 0)
        return finding->steps > 0;
    if (wants_thought && finding_takes_thought(finding) != finding_takes_thought(other))
        return finding_takes_thought(finding);
    if (finding->builds_on_others != other->builds_on_others)
        return other->builds_on_others;
    return finding->steps < other->steps;
}

finding_t finding_easiest(const position_t *position, const indices_t *cells, bool wants_thought)
{
    assert(cells->count > 0);
    budget_t budget = budget_of(ARGUMENT_ALLOWANCE);
    finding_t best = {.cell = cells->items[0]};
    for (uint32_t i = 0; i < cells->count && budget.spent < budget.limit; i++) {
        finding_t finding = argue(position, cells->items[i], &budget);
        const bool replaces = is_better(&finding, &best, wants_thought);
        finding_free(replaces ? &best : &finding);
        best = replaces ? finding : best;
    }
    return best;
}

void finding_free(finding_t *finding)
{
    VECTOR_FREE(finding->turns);
    text_free(&finding->argument);
}
