/* Pictures of puzzle data, as --grid gives them. */
#include "targets.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/puzzle/puzzle.h"

enum { MOVES_MADE = 2 };

#define LATIN "domain n = 1..3. pred Cell(n, n, n). rule: forall r, c: exactly 1 of v: Cell(r,c,v)."
#define FLAT "domain r = 1..2. domain c = 1..3. pred On(r, c). rule: forall y: On(y,1) or On(y,2)."

/* Between them they have every kind of layer. */
static const char *const PUZZLES[] = {
    LATIN "picture Cell \"\"\"\n...\n...\n...\n\"\"\".",
    LATIN "observed Less(n, n, n, n).\n"
          "picture Cell, Less between \"<>^v\" \"\"\"\n...\n...\n...\n\"\"\".",
    LATIN "observed Top(n, n), Left(n, n).\n"
          "picture Cell, Top above, Left left \"\"\"\n...\n....\n....\n....\n\"\"\".",
    FLAT "domain v = 0..12. observed Shows(r, c, v). table wall(r, c).\n"
         "picture wall \"#\", Shows \"\"\"\n...\n...\n\"\"\". draw On \"o\" / \"x\", wall \"#\", "
         "Shows.",
    FLAT "domain name = {a, b, red}. table region(r, c, name).\n"
         "picture region outlined \"\"\"\naab\nabb\n\"\"\". draw On \"*\"."};

void fuzz_work_puzzle(const theory_t *theory)
{
    budget_t budget = fuzz_budget();
    puzzle_t puzzle = {0};
    if (!puzzle_open(theory, &budget, &puzzle))
        return;
    failure_t failure = {0};
    for (uint32_t i = 0; i < MOVES_MADE && puzzle_forward(&puzzle, &budget, &failure); i++)
        continue;
    literals_t settled = puzzle_settled(&puzzle);
    text_t board = {0};
    diagram_write(&puzzle.diagram, (clause_t){settled.items, settled.count}, (clause_t){0}, &board);
    text_free(&board);
    VECTOR_FREE(settled);
    puzzle_close(&puzzle);
}

void fuzz_picture(const char *text)
{
    for (size_t i = 0; i < LENGTH_OF(PUZZLES); i++) {
        const overrides_t overrides = {.picture = {.name = "--grid", .text = text}};
        const budget_t budget = fuzz_budget();
        failure_t failure = {0};
        program_t *program = program_parse("puzzle", PUZZLES[i], overrides, &failure);
        theory_t *theory = program ? theory_ground(program, NULL, 0, &budget, &failure) : NULL;
        if (theory) {
            fuzz_work_puzzle(theory);
        } else {
            fuzz_expect_cause(&failure);
            fuzz_expect(strcmp(failure.file, "puzzle") != 0);
        }
        theory_free(theory);
        program_free(program);
    }
}
