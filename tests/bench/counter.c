/* The counter on seeded formulas, beside sharpSAT if $SHARPSAT holds its path. */
#include "../support/formulas.h"
#include "bench.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/logic/dimacs.h"

typedef struct {
    double ours, theirs, worst; /* processor milliseconds in all, and our worst ratio */
} totals_t;

static void add_pair(store_t *store, atom_t a, atom_t b)
{
    const literal_t literals[] = {literal_of(a, false), literal_of(b, false)};
    store_add(store, (clause_t){literals, 2}, (clause_tag_t){0});
}

/* Two neighbours have no colour in common. With one colour, a vertex need not have it. */
static void add_edge(store_t *store, uint32_t colours, uint32_t a, uint32_t b)
{
    for (uint32_t colour = 0; colour < colours && a != b; colour++)
        add_pair(store, a * colours + colour, b * colours + colour);
}

static store_t *vertices(uint32_t count, uint32_t colours)
{
    store_t *store = store_new(count * colours);
    for (uint32_t vertex = 0; vertex < count && colours > 1; vertex++) {
        literal_t some[4];
        for (uint32_t colour = 0; colour < colours; colour++) {
            some[colour] = literal_of(vertex * colours + colour, true);
            for (uint32_t other = 0; other < colour; other++)
                add_pair(store, vertex * colours + colour, vertex * colours + other);
        }
        store_add(store, (clause_t){some, colours}, (clause_tag_t){0});
    }
    return store;
}

static store_t *grid(uint32_t rows, uint32_t columns, uint32_t colours)
{
    store_t *store = vertices(rows * columns, colours);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++) {
            const uint32_t cell = row * columns + column;
            add_edge(store, colours, cell, column > 0 ? cell - 1 : cell);
            add_edge(store, colours, cell, row > 0 ? cell - columns : cell);
        }
    }
    return store;
}

static store_t *random_graph(uint32_t count, uint32_t edges, uint32_t colours, random_t *random)
{
    store_t *store = vertices(count, colours);
    for (uint32_t i = 0; i < edges; i++) {
        const uint32_t from = random_below(random, count);
        add_edge(store, colours, from, random_below(random, count));
    }
    return store;
}

static double count_file(const char *name, unsigned runs)
{
    const cost_t cost = run_program((const char *[]){program_path(), "count", name, NULL}, runs);
    expect(!output_has("at least"), "the count is exact");
    return cost.processor;
}

static double count_store(store_t *store, unsigned runs)
{
    text_t cnf = {0};
    dimacs_write(store, &cnf);
    write_scratch("count.cnf", &cnf);
    store_free(store);
    return count_file("count.cnf", runs);
}

static void compare(const char *what, store_t *store, totals_t *totals)
{
    const double ours = count_store(store, 3);
    report(what, ours, "ms");
    totals->ours += ours;
    const char *peer = getenv("SHARPSAT");
    if (!peer)
        return;
    text_t printed = {0}, line = {0};
    expect(file_read_text("output", 1 << 20, &printed, &(failure_t){0}), "our count is read");
    text_format(&line, "\n%.*s\n", (int)strspn(printed.bytes, "0123456789"), printed.bytes);
    const double theirs = run_program((const char *[]){peer, "count.cnf", NULL}, 1).processor;
    expect(output_has(line.bytes), "sharpSAT has the same count");
    report("  sharpSAT", theirs, "ms");
    totals->theirs += theirs;
    totals->worst = LARGER(totals->worst, ours / theirs);
    text_free(&printed);
    text_free(&line);
}

static void report_totals(const char *what, totals_t totals)
{
    if (totals.theirs == 0)
        return;
    report_at_least(what, totals.theirs / totals.ours, "x", 3);
    report_at_most("  our time over sharpSAT's, at worst", totals.worst, "x", 5);
}

static double count_exactly_one(uint32_t atoms)
{
    text_t rules = {0};
    text_format(&rules, "domain d = 1..%u. pred P(d). rule one: exactly 1 of x: P(x).\n", atoms);
    write_scratch("one.rules", &rules);
    return count_file("one.rules", 5);
}

void bench_counter(void)
{
    static const uint32_t SIZES[][2] = {{50, 100}, {60, 120}, {50, 125}, {70, 175},
                                        {60, 180}, {80, 240}, {80, 280}, {100, 350}};
    random_t random = {1};
    totals_t formulas = {0}, grids = {0}, colourings = {0};
    for (size_t i = 0; i < LENGTH_OF(SIZES); i++) {
        char what[64];
        snprintf(what, sizeof what, "3-CNF, %u variables and %u clauses", SIZES[i][0], SIZES[i][1]);
        compare(what, random_store(SIZES[i][0], SIZES[i][1], 3, 3, 1, &random), &formulas);
    }
    report_totals("speed-up on random 3-CNF", formulas);
    compare("independent sets of a 10x10 grid", grid(10, 10, 1), &grids);
    compare("independent sets of a 6x30 grid", grid(30, 6, 1), &grids);
    report_totals("speed-up on grids", grids);
    compare("3-colourings of a 7x7 grid", grid(7, 7, 3), &colourings);
    compare("3-colourings of 50 vertices", random_graph(50, 85, 3, &random), &colourings);
    compare("4-colourings of 24 vertices", random_graph(24, 55, 4, &random), &colourings);
    report_totals("speed-up on colourings", colourings);
    const double chain = count_store(grid(1, 1000, 1), 5);
    report_at_most("a chain of 10,000 atoms over one of 1,000",
                   count_store(grid(1, 10000, 1), 5) / chain, "x", 12);
    const double one = count_exactly_one(1000);
    report_at_most("exactly one of 10,000 over one of 1,000", count_exactly_one(10000) / one, "x",
                   12);
}
