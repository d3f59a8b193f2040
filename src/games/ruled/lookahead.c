/* When every move has a risk, the safest is not always the best: its answer may leave the player
 * just as stuck. So a few of the safest are each tried with every answer, and rated by the chance
 * of surviving both that move and the next. */
#include "supposing.h"

#include "resolvent/base/memory.h"

#include <math.h>

/* The moves that are tried, those of one risk among them, and the answers tried for each. */
enum { CANDIDATE_LIMIT = 12, TIE_LIMIT = 5, ANSWER_LIMIT = 64 };

/* A move is tried if it is at least this safe, as a share of the best. */
static const double LEAST_SAFETY = 0.9;

/* What a safe next move is worth beyond its safety, and the weight of the second safest move. */
static const double PROGRESS_BONUS = 0.05, SECOND_WEIGHT = 0.2;

static const double TOLERANCE = 1e-9;

typedef struct {
    move_id_t move;
    double risk;
    double doubt; /* how many open atoms of its answer are true, on average */
} candidate_t;

typedef struct {
    const ruled_position_t *position;
    premises_t premises;
    indices_t next; /* the moves allowed after the one in hand */
    double *risks;
    uint32_t tried, possible; /* answers */
    double worth, unexplained;
    budget_t *budget;
    failure_t *failure;
} trial_t;

/* An answer about few atoms, and unlikely ones, is the likeliest to settle them. */
static double doubt_of(const ruled_position_t *position, move_id_t move)
{
    const effects_t *effects = ruled_effects(position);
    const uint32_t *starts = effects->by_move[move].starts;
    indices_t atoms = {0};
    for (uint32_t i = 0; i < position->ruleset->moves.items[move].rule->reveal_count; i++)
        part_atoms(&effects->formulas, effects->values.items[starts[i]].when, &atoms);
    double doubt = 0;
    for (uint32_t i = 0; i < atoms.count; i++)
        if (position->known[atoms.items[i]] == UNCERTAIN)
            doubt += counting_odds(position->counting, atoms.items[i]);
    VECTOR_FREE(atoms);
    return doubt;
}

static int compare_candidates(const void *left, const void *right)
{
    const candidate_t *a = left;
    const candidate_t *b = right;
    if (a->risk != b->risk)
        return a->risk < b->risk ? -1 : 1;
    if (a->doubt != b->doubt)
        return a->doubt < b->doubt ? -1 : 1;
    return a->move < b->move ? -1 : 1;
}

static bool rate_answer(trial_t *trial)
{
    counting_t *counting = ruled_count_risks(trial->position, &trial->premises, trial->risks,
                                             trial->budget, trial->failure);
    if (!counting)
        return false;
    trial->tried++;
    if (!counting_is_zero(counting)) {
        double least = 1;
        double second = 1;
        for (uint32_t i = 0; i < trial->next.count; i++) {
            const double risk = trial->risks[trial->next.items[i]];
            second = SMALLER(second, LARGER(least, risk));
            least = SMALLER(least, risk);
        }
        /* With no move left to make, the game may well be won. */
        const double onward = least == 0 || least == 1
                                  ? 1 + PROGRESS_BONUS
                                  : 1 - (1 - SECOND_WEIGHT) * least - SECOND_WEIGHT * second;
        const double share = count_share(counting, trial->position->counting);
        trial->worth += share * onward;
        trial->unexplained -= share;
        trial->possible++;
    }
    counting_free(counting);
    return true;
}

/* Tries every value of a move's reveals from number `reveal` on. */
static bool try_answers(trial_t *trial, move_id_t move, uint32_t reveal)
{
    const ruled_position_t *position = trial->position;
    if (reveal == position->ruleset->moves.items[move].rule->reveal_count)
        return rate_answer(trial);
    const effects_t *effects = ruled_effects(position);
    const uint32_t *starts = effects->by_move[move].starts;
    const uint32_t claims = trial->premises.claims.count;
    const uint32_t atoms = trial->premises.atom_count;
    bool good = true;
    for (uint32_t i = starts[reveal]; good && i < starts[reveal + 1]; i++) {
        const part_id_t when = effects->values.items[i].when;
        if (trial->tried == ANSWER_LIMIT || trial->unexplained < TOLERANCE ||
            part_certainty(&effects->formulas, when, position->known) == SURELY_FALSE)
            continue;
        premises_add(&trial->premises, &effects->formulas, when, true);
        good = try_answers(trial, move, reveal + 1);
        trial->premises.claims.count = claims;
        trial->premises.atom_count = atoms;
    }
    return good;
}

static bool rate_move(trial_t *trial, candidate_t candidate)
{
    const ruled_position_t *position = trial->position;
    const effects_t *effects = ruled_effects(position);
    trial->premises = premises_from(&position->premises.claims, position->premises.atom_count);
    trial->tried = trial->possible = 0;
    trial->worth = 0;
    trial->unexplained = 1 - candidate.risk;
    premises_add(&trial->premises, &effects->formulas, effects->by_move[candidate.move].loses,
                 false);
    const bool good = ruled_list_allowed(position, candidate.move, &trial->next, trial->failure) &&
                      try_answers(trial, candidate.move, 0);
    trial->worth += trial->unexplained * (1 - candidate.risk);
    premises_free(&trial->premises);
    return good;
}

/* Keeps the candidates that are worth a trial, and returns how many. Two with the same risk and
 * doubt are as good as alike. */
static uint32_t shortlist(candidate_t *candidates, uint32_t count)
{
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    uint32_t kept = 1;
    for (uint32_t i = 1, ties = 1; i < count && kept < CANDIDATE_LIMIT; i++) {
        const candidate_t last = candidates[kept - 1];
        const bool is_tied = candidates[i].risk - last.risk < TOLERANCE;
        if (1 - candidates[i].risk < LEAST_SAFETY * (1 - candidates[0].risk))
            break;
        if (is_tied && (ties == TIE_LIMIT || fabs(candidates[i].doubt - last.doubt) < TOLERANCE))
            continue;
        ties = is_tied ? ties + 1 : 1;
        candidates[kept++] = candidates[i];
    }
    return kept;
}

bool lookahead_choose(const ruled_position_t *position, const indices_t *moves, budget_t *budget,
                      move_id_t *choice, failure_t *failure)
{
    candidate_t *candidates = memory_new(moves->count, sizeof *candidates);
    for (uint32_t i = 0; i < moves->count; i++) {
        const move_id_t move = moves->items[i];
        candidates[i] = (candidate_t){move, position->risks[move], doubt_of(position, move)};
    }
    const uint32_t count = shortlist(candidates, moves->count);
    trial_t trial = {.position = position, .budget = budget, .failure = failure};
    trial.risks = memory_new(position->ruleset->moves.count, sizeof *trial.risks);
    *choice = candidates[0].move;
    double best = 0;
    bool good = true;
    for (uint32_t i = 0; good && count > 1 && i < count; i++) {
        if ((1 - candidates[i].risk) * (1 + PROGRESS_BONUS) <= best)
            break;
        good = rate_move(&trial, candidates[i]);
        if (trial.worth > best + TOLERANCE) {
            best = trial.worth;
            *choice = candidates[i].move;
        }
    }
    VECTOR_FREE(trial.next);
    free(trial.risks);
    free(candidates);
    return good;
}
