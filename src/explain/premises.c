#include "premises.h"

bool write_premises(const question_t *question, const answer_t *answer, text_t *out)
{
    const theory_t *theory = question->theory;
    const rule_t *rules = theory->program->rules.items;
    indices_t used = {0};
    for (step_id_t id = 0; id < proof_length(&answer->proof); id++) {
        const clause_id_t input = proof_step(&answer->proof, id).input;
        const rule_t *rule =
            input < store_clause_count(theory->store) ? theory_origin(theory, input)->rule : NULL;
        if (rule && !rule->formula)
            VECTOR_PUSH(used, (uint32_t)(rule - rules));
    }
    if (!used.items)
        return false;
    const uint32_t count = indices_sort_unique(used.items, used.count);
    for (uint32_t i = 0; i < count; i++) {
        text_add(out, i == 0 ? "Uses " : "");
        text_add_separator(out, i, count, "and");
        text_format(out, "'%s'%s", rules[used.items[i]].name, i + 1 == count ? "." : "");
    }
    VECTOR_FREE(used);
    return true;
}
