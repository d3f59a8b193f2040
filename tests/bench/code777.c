#include "code777.h"

#include "bench.h"

void bench_code777(void)
{
    const char *const reduced[] = {program_path(),
                                   "code777",
                                   "simulate",
                                   "--games",
                                   "500",
                                   "--seed",
                                   "1",
                                   "--agents",
                                   "annoying,smart1,smart2",
                                   NULL};
    cost_t cost = run_program(reduced, 3);
    expect(cost.exit_code == 0 && output_has("500 games over 13134 worlds"), "500 reduced games");
    report_at_most("Code 777, 500 reduced games", cost.processor, "ms", 500);

    const char *const full[] = {program_path(),
                                "code777",
                                "simulate",
                                "--full",
                                "--games",
                                "500",
                                "--seed",
                                "1",
                                "--agents",
                                "random,annoying,smart1,smart2",
                                NULL};
    cost = run_program(full, 1);
    expect(cost.exit_code == 0 && output_has("500 games over 1160788119 worlds"), "500 full games");
    report_at_most("Code 777, 500 full games", cost.processor, "ms", 30000);

    text_t path = source_path("rules/examples/sum-and-product.rules");
    const char *const puzzle[] = {program_path(), "models", path.bytes, NULL};
    cost = run_program(puzzle, 3);
    expect(cost.exit_code == 0 && output_has("X(4) Y(13)"), "sum and product is 4 and 13");
    report_at_most("sum and product, from its rule file", cost.processor, "ms", 250);
    text_free(&path);
}
