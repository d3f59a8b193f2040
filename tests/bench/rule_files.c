/* Rule files whose cost must follow what they say, and not the product of their domains. */
#include "bench.h"

#include "resolvent/base/random.h"

enum { RUNS = 3, NODES = 10000, EDGES_A_NODE = 3 };

static cost_t ground_graph(const char *condition)
{
    random_t random = {1};
    text_t text = {0};
    text_format(&text, "domain node = 1..%d. pred P(node). table edge(node, node) = {", NODES);
    for (unsigned i = 0; i < EDGES_A_NODE * NODES; i++)
        text_format(&text, "(%u, %u),\n", 1 + i % NODES, 1 + random_below(&random, NODES));
    text_format(&text, "}. forall x, y where %s: P(x) or not P(y).", condition);
    write_scratch("graph.rules", &text);
    const cost_t cost =
        run_program((const char *[]){program_path(), "ground", "graph.rules", NULL}, RUNS);
    expect(cost.exit_code == 0, "the graph is grounded");
    return cost;
}

void bench_where(void)
{
    const cost_t one = ground_graph("edge(x, y)");
    const cost_t both = ground_graph("edge(x, y) or edge(y, x)");
    report("10,000 nodes, where edge(x, y)", one.processor, "ms");
    report("where edge(x, y) or edge(y, x)", both.processor, "ms");
    report_at_most("that, with twice the clauses, over the first", both.processor / one.processor,
                   "x", 3);
}

static cost_t run_muddy(unsigned children, const char *command, const char *answer)
{
    text_t text = {0};
    text_format(&text, "domain child = 1..%u. agents child. pred Muddy(child).\n", children);
    text_add(&text, "forall a, b in child where a != b: a sees Muddy(b).\n"
                    "announce exists c: Muddy(c). query forall c: Muddy(c).\n");
    for (unsigned round = 1; round < children; round++)
        text_add(&text, "announce not exists c: c knows whether Muddy(c).\n");
    write_scratch("muddy.rules", &text);
    const cost_t cost =
        run_program((const char *[]){program_path(), command, "muddy.rules", NULL}, RUNS);
    expect(output_has(answer), "all the children are muddy");
    return cost;
}

/* Two more children make four times the worlds, and each world has a little more to it. */
void bench_muddy(void)
{
    static const char *const commands[][2] = {{"count", "1 model"}, {"ask", "provably true"}};
    for (unsigned i = 0; i < 2; i++) {
        const cost_t smaller = run_muddy(16, commands[i][0], commands[i][1]);
        const cost_t larger = run_muddy(18, commands[i][0], commands[i][1]);
        text_t what = {0};
        text_format(&what, "%s: %.0f ms for 16, %.0f ms for 18; grown by", commands[i][0],
                    smaller.processor, larger.processor);
        report_at_most(what.bytes, larger.processor / smaller.processor, "x", 6);
        text_free(&what);
    }
}
