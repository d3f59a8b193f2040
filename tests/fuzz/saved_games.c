/* Saved games and recovery files, which are saved games with their variations in comments. They are
 * opened as the screen opens them. The first line is a comment that says which game to try, and the
 * last line is also typed as a move. */
#include "targets.h"

#include "../support/games.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/board/state.h"
#include "resolvent/games/bulls/game.h"
#include "resolvent/games/code777/game.h"
#include "resolvent/games/puzzle/worksheet.h"
#include "resolvent/games/reversi/reversi.h"
#include "resolvent/games/ruled/game.h"

static const char MINES[] =
    "const N = 3. const MINES = 1. domain n = 1..N. pred Mine(n, n).\n"
    "rule: exactly MINES of r, c: Mine(r,c).\n"
    "move open(r in n, c in n) where not open(r,c) loses Mine(r,c)\n"
    "  reveals count of y in r-1..r+1, x in c-1..c+1 where y != r or x != c: Mine(y,x).\n"
    "goal forall r, c: Mine(r,c) or open(r,c). draw Mine \"*\".\n";

static const char SQUARE[] = "domain n = 1..2. pred Cell(n, n, n).\n"
                             "rule: forall r, c: exactly 1 of v: Cell(r,c,v).\n"
                             "rule: forall r, v: exactly 1 of c: Cell(r,c,v).\n"
                             "rule: forall c, v: exactly 1 of r: Cell(r,c,v).\n"
                             "picture Cell \"\"\"\n1.\n..\n\"\"\".";

typedef struct {
    const char *text;
    text_t folder, path, rules;
} input_t;

/* More than fuzz_budget() gives, as Code 777 has to ground its rules before it replays a move. */
enum { REQUEST_STEPS = 1000000 };

static bool has_had_enough(void *context, uint64_t spent)
{
    (void)context;
    return spent > REQUEST_STEPS;
}

static bool ask(session_t *session, request_t request)
{
    budget_t budget = {.limit = REQUEST_STEPS, .cancelled = has_had_enough};
    failure_t failure = {0};
    const bool good = session_do(session, request, &budget, &failure);
    if (!good)
        fuzz_expect_cause(&failure);
    return good;
}

/* What was read must survive being saved and read again. */
static void expect_round_trip(const session_t *session, const char *path)
{
    const game_operations_t *operations = session->history.operations;
    void *again = memory_copy(session->record, 1, operations->record_size);
    text_t first = {0};
    text_t second = {0};
    text_t notes = {0};
    operations->write(session->record, &first);
    fuzz_expect(operations->read(again, path, first.bytes, &notes, &(failure_t){0}));
    operations->write(again, &second);
    fuzz_expect(strcmp(first.bytes, second.bytes) == 0);
    text_free(&first);
    text_free(&second);
    text_free(&notes);
    free(again);
}

static void visit_variations(session_t *session)
{
    enum { VISITED = 2 };
    text_t description = {0};
    for (uint32_t i = 1; i <= VISITED && session_describe_variation(session, i, &description); i++)
        ask(session, (request_t){REQUEST_VARIATION, .number = i});
    text_free(&description);
}

/* Returns whether the file could be opened. */
static bool open_game(session_t session, const input_t *input)
{
    const char *last_line = strrchr(input->text, '\n');
    const bool good = ask(&session, (request_t){REQUEST_LOAD, .text = input->path.bytes});
    if (good) {
        expect_round_trip(&session, input->path.bytes);
        if (last_line && strlen(last_line) > strlen("\n#"))
            ask(&session, (request_t){REQUEST_PLAY, .text = last_line + strlen("\n#")});
        visit_variations(&session);
        ask(&session, (request_t){.kind = REQUEST_UNDO});
    }
    session_close(&session);
    return good;
}

static bool open_bulls(const input_t *input)
{
    game_t game = {.rules_folder = input->rules.bytes, .record = record_default()};
    const bool opened = open_game(bulls_session(&game), input);
    game_free(&game);
    return opened;
}

static bool open_code777(const input_t *input)
{
    code777_game_t game = {.rules_folder = input->rules.bytes, .record = code777_record_new(1)};
    const bool opened = open_game(code777_session(&game), input);
    code777_game_free(&game);
    return opened;
}

static bool open_reversi(const input_t *input)
{
    board_game_t game = REVERSI;
    game.referee = NULL; /* It would run clingo. */
    const lineup_t lineup = {.game = &game};
    board_state_t state = {.lineup = &lineup, .record = board_record_new(&game)};
    fuzz_expect(board_record_seat(&state.record, DISC_SECOND, PLAYER_HUMAN, &(failure_t){0}));
    const bool opened = open_game(board_session(&state), input);
    board_state_free(&state);
    return opened;
}

/* The text is also entered as a board. */
static bool open_mines(const input_t *input)
{
    text_t rules = scratch_file(&input->folder, "mines.rules", MINES);
    ruled_game_t game = {0};
    failure_t failure = {0};
    const bool opened = open_game(ruled_session(&game), input);
    if (opened) {
        ruled_record_t record = game.record;
        if (!ruled_enter_board(&game, strrchr(input->text, '#') + 1, &record, &failure))
            fuzz_expect_cause(&failure);
    }
    ruled_game_free(&game);
    text_free(&rules);
    return opened;
}

static bool open_puzzle(const input_t *input)
{
    budget_t budget = fuzz_budget();
    failure_t failure = {0};
    puzzle_t puzzle = {0};
    program_t *program = program_parse("square.rules", SQUARE, (overrides_t){0}, &failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &budget, &failure) : NULL;
    fuzz_expect(theory && puzzle_open(theory, &budget, &puzzle));
    worksheet_t *worksheet = worksheet_new(&puzzle);
    const bool opened = open_game(worksheet_session(worksheet), input);
    worksheet_free(worksheet);
    puzzle_close(&puzzle);
    theory_free(theory);
    program_free(program);
    return opened;
}

bool fuzz_open_saved_game(const char *text)
{
    static const struct {
        const char *heading;
        bool (*open)(const input_t *input);
    } GAMES[] = {{"# bulls", open_bulls},
                 {"# code777", open_code777},
                 {"# reversi", open_reversi},
                 {"# mines", open_mines},
                 {"# puzzle", open_puzzle}};
    bool opened = false;
    for (size_t i = 0; i < LENGTH_OF(GAMES); i++) {
        if (strncmp(text, GAMES[i].heading, strlen(GAMES[i].heading)) != 0)
            continue;
        input_t input = {.text = text, .folder = scratch_folder(), .rules = source_path("rules")};
        input.path = scratch_file(&input.folder, "saved", text);
        setenv("XDG_STATE_HOME", input.folder.bytes, 1);
        opened = GAMES[i].open(&input);
        text_free(&input.rules);
        text_free(&input.path);
        scratch_remove(&input.folder);
    }
    return opened;
}

void fuzz_saved_game(const char *text)
{
    fuzz_open_saved_game(text);
}
