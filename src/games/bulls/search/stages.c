#include "stages.h"

#include "exact.h"
#include "shortlist.h"

#include "resolvent/base/memory.h"

/* Among more first guesses than OPENINGS_MAX, estimating them all would take longer than the
 * search. The first rough stage shows that nothing beats the estimate by more than one part in
 * ROUGH_MARGIN, which takes little time. Another halves that margin. */
enum { OPENINGS_MAX = 32, ROUGH_MARGIN = 40 };

/* A job does not hear of the better strategies that others find, so its estimates must be close.
 * Any search with checkpoints may go on from jobs, and so makes the same ones. It is also the kind
 * that is stopped early, and is worth a second rough stage. */
typedef struct {
    uint32_t estimate_width, rough_stages;
} care_t;

static const care_t AT_ONE_GO = {.estimate_width = 1, .rough_stages = 1};
static const care_t WITH_CHECKPOINTS = {.estimate_width = 4, .rough_stages = 2};

typedef struct {
    reply_t reply;
    VECTOR(member_t) members;
    bound_t bound;
    cost_t estimate;
} group_t;

/* A first guess with its groups, the smallest first. Without a guess, the one group is the whole
 * set. */
typedef struct {
    bool has_guess;
    code_t guess;
    VECTOR(group_t) groups;
} opening_t;

typedef struct {
    const stages_t *stages;
    care_t care;
    VECTOR(opening_t) openings;
    uint32_t dealt; /* the guesses that have been shared out among the jobs so far */
} run_t;

/* What all threads are to find out about one set. */
typedef struct {
    const run_t *run;
    subset_t set;
    guesses_left_t left;
    uint32_t width;
    cost_t limit;
    bool is_shared_out;
    _Atomic bound_t bound;
    atomic_uint listed;
} goal_t;

static void pursue(void *context, worker_t *worker)
{
    goal_t *goal = context;
    const job_t job = goal->run->stages->job;
    const search_t search = {goal->run->stages->problem, worker, goal->width};
    if (goal->is_shared_out) {
        const uint32_t first =
            (job.number - 1 + job.count - goal->run->dealt % job.count) % job.count;
        goal->listed = exact_prepare(search, goal->set, goal->left, goal->limit, first, job.count);
    } else {
        const bound_t bound = exact_bound(search, goal->set, goal->left, goal->limit);
        if (!worker->stopped)
            goal->bound = bound;
    }
    worker_dismiss_others(worker);
}

static bool is_running(const run_t *run)
{
    return run->stages->budget->state == BUDGET_OPEN;
}

static void reach(const run_t *run, goal_t *goal)
{
    goal->run = run;
    workers_run(run->stages->problem->threads, pursue, goal, run->stages->budget);
}

static int by_size(const void *first, const void *second)
{
    const group_t *a = first;
    const group_t *b = second;
    if (a->members.count != b->members.count)
        return a->members.count < b->members.count ? -1 : 1;
    return a->members.items[0] - b->members.items[0];
}

static group_t *group_of(opening_t *opening, reply_t reply)
{
    for (uint32_t i = 0; i < opening->groups.count; i++)
        if (reply_equal(opening->groups.items[i].reply, reply))
            return &opening->groups.items[i];
    VECTOR_PUSH(opening->groups, ((group_t){.reply = reply, .estimate = COST_IMPOSSIBLE}));
    return &VECTOR_LAST(opening->groups);
}

static void add_opening(run_t *run, const code_t *guess)
{
    const variant_t *variant = run->stages->problem->variant;
    const subset_t set = run->stages->set;
    opening_t opening = {.has_guess = guess != NULL};
    if (guess)
        opening.guess = *guess;
    for (uint32_t i = 0; i < set.count; i++) {
        const reply_t reply =
            guess ? code_score(variant, subset_code(set, i), guess) : (reply_t){0};
        group_t *group = reply.bulls < variant->length ? group_of(&opening, reply) : NULL;
        if (group)
            VECTOR_PUSH(group->members, set.members[i]);
    }
    if (opening.groups.count > 1)
        qsort(opening.groups.items, opening.groups.count, sizeof(group_t), by_size);
    VECTOR_PUSH(run->openings, opening);
}

static void list_openings(void *context, worker_t *worker)
{
    run_t *run = context;
    const stages_t *stages = run->stages;
    const problem_t *problem = stages->problem;
    shortlist_t shortlist =
        shortlist_of((search_t){problem, worker, stages->width}, stages->set, stages->left,
                     (merit_t)problem->panel.numbers, COST_IMPOSSIBLE);
    if (shortlist.options.count > OPENINGS_MAX)
        add_opening(run, NULL);
    else
        for (uint32_t i = 0; i < shortlist.options.count; i++)
            add_opening(run, &problem->guesses.items[shortlist.options.items[i].column]);
    shortlist_free(&shortlist);
}

/* The sum of an opening's lower bounds, and that of its estimates. */
static cost_range_t range_of(const run_t *run, const opening_t *opening)
{
    const cost_t own = opening->has_guess ? run->stages->set.count : 0;
    cost_range_t range = {own, own};
    for (uint32_t i = 0; i < opening->groups.count; i++) {
        range.least += opening->groups.items[i].bound.cost;
        range.most += opening->groups.items[i].estimate;
    }
    return (cost_range_t){SMALLER(range.least, COST_IMPOSSIBLE),
                          SMALLER(range.most, COST_IMPOSSIBLE)};
}

static cost_range_t best_range(const run_t *run)
{
    cost_range_t best = {COST_IMPOSSIBLE, COST_IMPOSSIBLE};
    for (uint32_t i = 0; i < run->openings.count; i++) {
        const cost_range_t range = range_of(run, &run->openings.items[i]);
        best = (cost_range_t){SMALLER(best.least, range.least), SMALLER(best.most, range.most)};
    }
    return best;
}

/* The bounds of a search with a width, or of a job, say nothing of the optimum. */
static void publish(const run_t *run)
{
    const stages_t *stages = run->stages;
    const cost_range_t best = best_range(run);
    stages->progress->cost.least =
        stages->width == 0 && stages->job.count == 0 && best.least < COST_IMPOSSIBLE ? best.least
                                                                                     : 0;
    stages->progress->cost.most = best.most < COST_IMPOSSIBLE ? best.most : 0;
}

static goal_t goal_of(const run_t *run, const opening_t *opening, const group_t *group)
{
    const stages_t *stages = run->stages;
    stages->progress->has_turn = opening->has_guess;
    stages->progress->turn = (turn_t){opening->guess, group->reply};
    return (goal_t){.set = {stages->set.codes, group->members.items, group->members.count},
                    .left = stages->left - opening->has_guess,
                    .width = stages->width,
                    .limit = COST_IMPOSSIBLE};
}

static void estimate(run_t *run, opening_t *opening)
{
    for (uint32_t i = 0; i < opening->groups.count && is_running(run); i++) {
        group_t *group = &opening->groups.items[i];
        goal_t goal = goal_of(run, opening, group);
        goal.width = SMALLER(goal.width == 0 ? UINT32_MAX : goal.width, run->care.estimate_width);
        group->bound.cost = bound_by_size(run->stages->problem, goal.set.count, goal.left);
        reach(run, &goal);
        const bound_t found = goal.bound;
        group->estimate = found.exact ? found.cost : COST_IMPOSSIBLE;
    }
}

/* A job takes it that the other jobs will show what it has shown. */
static void raise_group(run_t *run, const opening_t *opening, group_t *group, cost_t limit)
{
    goal_t goal = goal_of(run, opening, group);
    goal.limit = limit;
    goal.is_shared_out = run->stages->job.count > 0;
    reach(run, &goal);
    if (!is_running(run))
        return;
    run->dealt += goal.listed;
    group->bound = goal.is_shared_out ? (bound_t){.cost = limit} : goal.bound;
    if (group->bound.exact)
        group->estimate = group->bound.cost;
    publish(run);
}

/* What a group is taken to cost when a limit is shared out: nothing, once its cost is known. */
static uint64_t weight_of(const run_t *run, const group_t *group)
{
    if (group->bound.exact)
        return 0;
    return group->estimate < COST_IMPOSSIBLE
               ? group->estimate
               : run->stages->problem->likely[group->members.count] / 16;
}

/* Asks each group once for its share of the limit. Returns false if all were exact already. */
static bool raise_groups(run_t *run, opening_t *opening, cost_t limit)
{
    uint64_t weight = 0;
    for (uint32_t i = 0; i < opening->groups.count; i++)
        weight += weight_of(run, &opening->groups.items[i]);
    const bool open = weight > 0;
    uint64_t settled = opening->has_guess ? run->stages->set.count : 0;
    for (uint32_t i = 0; i < opening->groups.count; i++)
        settled += opening->groups.items[i].bound.exact ? opening->groups.items[i].bound.cost : 0;
    for (group_t *group = opening->groups.items; weight > 0 && settled < limit && is_running(run);
         group++) {
        const uint64_t own = weight_of(run, group);
        const cost_t share = cost_share((cost_t)(limit - settled), own, weight);
        /* To ask for more than the estimate is to ask for the exact cost. */
        const cost_t wanted = SMALLER(share, group->estimate + (group->estimate < COST_IMPOSSIBLE));
        if (own > 0 && group->bound.cost < wanted)
            raise_group(run, opening, group, wanted);
        settled += own > 0 ? group->bound.cost : 0;
        weight -= own;
    }
    return open;
}

/* Shows that an opening costs at least `limit`, or finds its cost. */
static void raise_opening(run_t *run, opening_t *opening, cost_t limit)
{
    limit = SMALLER(limit, COST_IMPOSSIBLE);
    while (is_running(run) && range_of(run, opening).least < limit &&
           raise_groups(run, opening, limit) && run->stages->job.count == 0)
        continue;
}

/* The best goes first, as its cost is the limit for the others. */
static void put_best_first(run_t *run)
{
    opening_t *openings = run->openings.items;
    for (uint32_t i = 1; i < run->openings.count; i++) {
        const opening_t other = openings[i];
        if (range_of(run, &other).most < range_of(run, openings).most) {
            openings[i] = openings[0];
            openings[0] = other;
        }
    }
}

static void search_openings(run_t *run)
{
    const stages_t *stages = run->stages;
    for (uint32_t i = 0; i < run->openings.count; i++)
        estimate(run, &run->openings.items[i]);
    if (!is_running(run))
        return;
    put_best_first(run);
    publish(run);
    const cost_t most = best_range(run).most;
    const bool shows_bounds =
        stages->width == 0 && stages->job.count == 0 && most < COST_IMPOSSIBLE;
    for (uint32_t stage = 0; shows_bounds && stage < run->care.rough_stages; stage++)
        for (uint32_t i = 0; i < run->openings.count; i++)
            raise_opening(run, &run->openings.items[i],
                          most - most / ((cost_t)ROUGH_MARGIN << stage));
    /* One more than the best, as the tree will want to know which guesses tie with it. */
    for (uint32_t i = 0; i < run->openings.count; i++)
        raise_opening(run, &run->openings.items[i], best_range(run).most + 1);
}

void stages_run(const stages_t *stages)
{
    run_t run = {.stages = stages, .care = stages->has_checkpoints ? WITH_CHECKPOINTS : AT_ONE_GO};
    if (stages->opening)
        add_opening(&run, stages->opening);
    else
        workers_run(1, list_openings, &run, stages->budget);
    search_openings(&run);
    stages->progress->has_turn = false;
    goal_t whole = {.set = stages->set,
                    .left = stages->left,
                    .width = stages->width,
                    .limit = SMALLER(best_range(&run).most + 1, COST_IMPOSSIBLE)};
    if (!stages->opening && stages->job.count == 0 && is_running(&run))
        reach(&run, &whole);
    for (uint32_t i = 0; i < run.openings.count; i++) {
        for (uint32_t k = 0; k < run.openings.items[i].groups.count; k++)
            VECTOR_FREE(run.openings.items[i].groups.items[k].members);
        VECTOR_FREE(run.openings.items[i].groups);
    }
    VECTOR_FREE(run.openings);
}
