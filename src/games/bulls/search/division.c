#include "division.h"

#include "resolvent/base/memory.h"

/* Below this size nearly every part has a guess that tells all its members apart. */
enum { TELLING_SIZE = 7 };

/* Every part is tried with so many blocks of splitters before any is tried with more. */
enum { FIRST_BLOCKS = 8 };

node_t node_of(const problem_t *problem, subset_t set, guesses_left_t left)
{
    return (node_t){.set = set,
                    .left = left,
                    .merit.most = (merit_t)problem->panel.numbers,
                    .bound.cost = bound_by_size(problem, set.count, left)};
}

division_t division_new(search_t search, const node_t *whole, const shortlist_t *shortlist)
{
    return (division_t){
        .search = search,
        .whole = whole,
        .most_merit = shortlist->most_merit,
        .splitters = splitters_new(search, whole->set, shortlist->merits, shortlist->most_merit)};
}

/* Many sets are done with before any guess is tried, so this waits for the first. */
static void make_room(division_t *division)
{
    const problem_t *problem = division->search.problem;
    const subset_t set = division->whole->set;
    division->panel = panel_of_set(problem->variant, set);
    division->replies = memory_resize(NULL, division->panel.width, sizeof(reply_number_t));
    division->places = memory_resize(NULL, set.count, sizeof(member_t));
    division->members = memory_resize(NULL, set.count, sizeof(member_t));
    division->parts = memory_resize(NULL, problem->panel.numbers, sizeof(node_t));
}

/* A part before it is listed: its size, then its reply, so that sorting these sorts by size. */
typedef uint32_t part_tag_t;

enum { TAG_SHIFT = 8, TAG_REPLY = (1 << TAG_SHIFT) - 1 };

/* Sets the cost from the sizes of the parts, and tags those that are to be listed. */
static void tag_parts(division_t *division, const uint16_t *sizes, part_tag_t *tags)
{
    const problem_t *problem = division->search.problem;
    const guesses_left_t left = division->whole->left - 1;
    cost_t cost = division->whole->set.count;
    uint32_t count = 0;
    for (uint32_t reply = REPLY_FIRST_MISS; reply < problem->panel.numbers; reply++) {
        cost += bound_by_merit(problem, sizes[reply], division->most_merit, left);
        tags[count] = (part_tag_t)sizes[reply] << TAG_SHIFT | reply;
        count += sizes[reply] > 2;
    }
    division->cost = cost;
    division->count = count;
}

/* Returns the largest of `count` tags, and leaves the others in the places after the first. */
static part_tag_t take_largest(part_tag_t *tags, uint32_t count)
{
    part_tag_t largest = tags[0];
    for (uint32_t i = 1; i < count; i++) {
        const part_tag_t other = tags[i];
        tags[i] = SMALLER(other, largest);
        largest = LARGER(other, largest);
    }
    return largest;
}

/* Lists a part, and raises the cost by what the splitters of the whole know of it. */
static void add_part(division_t *division, part_tag_t tag, uint32_t start, cost_t limit,
                     node_t *part)
{
    const problem_t *problem = division->search.problem;
    const node_t *whole = division->whole;
    const uint32_t size = tag >> TAG_SHIFT;
    member_t *places = division->places + start;
    problem->panel.kernels->select(division->replies, whole->set.count, tag & TAG_REPLY, places);
    *part = (node_t){.set = {whole->set.codes, division->members + start, size},
                     .left = whole->left - 1,
                     .merit = {&division->splitters, places, .most = division->most_merit}};
    const cost_t before = bound_by_merit(problem, size, part->merit.most, part->left);
    const cost_t wanted = before + limit - division->cost;
    if (size >= TELLING_SIZE && before < 3 * size)
        merit_narrow(&part->merit, size, (merit_t)(3 * size > wanted ? 3 * size - wanted : 0),
                     FIRST_BLOCKS);
    part->bound.cost = bound_by_merit(problem, size, part->merit.most, part->left);
    division->cost += part->bound.cost - before;
}

/* Most guesses are ruled out by their largest part or two, so the others are not even listed. */
bool division_make(division_t *division, const option_t *option, cost_t limit)
{
    const problem_t *problem = division->search.problem;
    const subset_t set = division->whole->set;
    uint16_t sizes[REPLY_NUMBERS_MAX];
    part_tag_t tags[REPLY_NUMBERS_MAX];
    if (!division->parts)
        make_room(division);
    worker_spend(division->search.worker, set.count / 4 + 1);
    /* A secret and a guess can trade places without changing the reply. */
    panel_score(&division->panel, &problem->guesses.items[option->column], 0,
                (set.count + LANES - 1) / LANES * LANES, division->replies);
    problem->panel.kernels->count(division->replies, set.count, problem->panel.numbers, sizes);
    tag_parts(division, sizes, tags);
    const uint32_t count = division->count;
    uint32_t listed = 0;
    for (uint32_t i = 0; i < count && division->cost < limit; i++) {
        add_part(division, take_largest(tags + i, count - i), listed, limit, &division->parts[i]);
        listed += division->parts[i].set.count;
    }
    if (division->cost >= limit)
        return false;
    for (uint32_t i = 0; i < listed; i++)
        division->members[i] = set.members[division->places[i]];
    return true;
}

void division_free(division_t *division)
{
    panel_free(&division->panel);
    free(division->replies);
    free(division->places);
    free(division->members);
    free(division->parts);
    splitters_free(&division->splitters);
}
