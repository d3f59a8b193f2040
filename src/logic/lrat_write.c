#include "resolvent/logic/lrat.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

static void start_line(uint32_t id, clause_t clause, text_t *out)
{
    text_format(out, "%" PRIu32 " ", id);
    dimacs_write_clause(clause, out);
}

/* `written` is NULL if the inputs stand in the file just as they do in the proof. */
static void write_steps(const proof_t *proof, uint32_t input_count, const clause_list_t *written,
                        text_t *out)
{
    uint32_t *ids = memory_new(proof_length(proof), sizeof *ids);
    uint32_t next = input_count + 1;
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const step_t step = proof_step(proof, id);
        const clause_t clause = proof_clause(proof, id);
        if (!step_is_input(step)) {
            ids[id] = next++;
            start_line(ids[id], clause, out);
            text_format(out, " %" PRIu32 " %" PRIu32 " 0\n", ids[step.parents[0]],
                        ids[step.parents[1]]);
        } else if (written && clause_list_get(written, step.input).length > clause.length) {
            /* To a strict checker "1 1" is no unit, and resolving on it takes two pivots. */
            ids[id] = next++;
            start_line(ids[id], clause, out);
            text_format(out, " %" PRIu32 " 0\n", step.input + 1);
        } else {
            ids[id] = step.input + 1;
        }
    }
    /* Checkers wait for a line with the empty clause, even if the formula has one already. */
    if (next == input_count + 1)
        text_format(out, "%" PRIu32 " 0 %" PRIu32 " 0\n", next, ids[proof_length(proof) - 1]);
    free(ids);
}

void lrat_write(const proof_t *proof, uint32_t input_count, text_t *out)
{
    write_steps(proof, input_count, NULL, out);
}

void lrat_write_for_file(const proof_t *proof, const cnf_t *cnf, text_t *out)
{
    write_steps(proof, clause_list_count(&cnf->clauses), &cnf->clauses, out);
}
