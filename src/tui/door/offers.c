/* What the front door offers. A new game, or a new folder of rule files, is one row of OFFERS. */
#include "door.h"

#include "../board/open.h"
#include "../bulls/open.h"
#include "../code777/open.h"
#include "../file_list.h"
#include "../prove/open.h"
#include "../ruled/open.h"
#include "../workbench/open.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/games/connect4/connect4.h"
#include "resolvent/remote/gtp_player.h"

enum { PRESET_CLASSIC = 0, PRESET_MASTERMIND = 1, PRESET_WORDLE = 4 };

static const char ENDING[] = ".rules";

static bool open_watch(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    (void)offer;
    return bulls_open(tui, MODE_WATCH, &PRESETS[PRESET_CLASSIC], "", failure);
}

static bool open_mode(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    return bulls_open(tui, offer->mode, &PRESETS[offer->preset], NULL, failure);
}

static bool open_settings(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    (void)offer;
    return bulls_open_settings(tui, failure);
}

static bool open_code777(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    (void)offer;
    return code777_open(tui, failure);
}

static bool open_connect4(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    (void)offer;
    const lineup_t lineup = {.game = &CONNECT4, .rules_folder = tui_options(tui)->rules_folder};
    return board_open(tui, lineup, failure);
}

static bool open_reversi(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    (void)offer;
    return board_open(tui, gtp_reversi_lineup(tui_options(tui)->rules_folder), failure);
}

static bool open_exercise(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    (void)offer;
    return prove_open_exercise(tui, failure);
}

static bool open_example(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    return workbench_open(tui, offer->view, failure);
}

static bool open_ruled(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    return ruled_open(tui, offer->view, failure);
}

static bool open_any_file(tui_t *tui, const offer_t *offer, failure_t *failure)
{
    (void)offer;
    (void)failure;
    workbench_choose_file(tui, NULL);
    return true;
}

static const offer_t OFFERS[] = {
    {.place = PANE_LEFT,
     .label = "Watch",
     .summary = "it finds your secret",
     .takes_secret = true,
     .open = open_watch,
     .about = "Type a secret of 4 different digits, or just press Enter for a random one. The "
              "guesser will never see it."},
    {.place = PANE_LEFT,
     .label = "Play",
     .summary = "you find its secret",
     .mode = MODE_PLAY,
     .open = open_mode,
     .about = "Find a secret of 4 different digits. A bull is a right digit in the right place, "
              "and a cow a right digit in the wrong place. Hints come with their proofs."},
    {.place = PANE_LEFT,
     .label = "Duel",
     .summary = "race it, a secret each",
     .mode = MODE_DUEL,
     .open = open_mode,
     .about =
         "You and the program take turns to guess each other's secret. The first to find it wins."},
    {.place = PANE_LEFT,
     .label = "Assist",
     .summary = "help in a game elsewhere",
     .mode = MODE_ASSIST,
     .open = open_mode,
     .about = "Type or paste the turns of a game that you play elsewhere. See what they prove, "
              "what to guess next, and which reply must have been wrong. Press g there for "
              "Mastermind, Wordle or another variant."},
    {.place = PANE_LEFT,
     .label = "Mastermind",
     .summary = "six symbols, with repeats",
     .mode = MODE_PLAY,
     .preset = PRESET_MASTERMIND,
     .open = open_mode,
     .about = "Find a secret of 4 symbols out of 6, in which a symbol may come more than once."},
    {.place = PANE_LEFT,
     .label = "Other variants...",
     .summary = "any length and alphabet",
     .open = open_settings,
     .about =
         "Choose the mode, the length, the symbols, the kind of reply and the guesser's strategy."},
    {.place = PANE_MIDDLE,
     .label = "Wordle",
     .summary = "guess the word",
     .mode = MODE_PLAY,
     .preset = PRESET_WORDLE,
     .open = open_mode,
     .about = "Find a word of 5 letters from the colours of its tiles. For help in a game "
              "elsewhere, for hard mode or for Jotto, press Esc and then g there."},
    {.place = PANE_MIDDLE,
     .label = "Code 777",
     .summary = "who knows what",
     .key = 'C',
     .view = CODE777_TITLE,
     .open = open_code777,
     .about = "Everyone sees all racks but their own, and the first to work theirs out wins. Watch "
              "the agents reason about each other, or press g there to take a seat."},
    {.place = PANE_MIDDLE,
     .label = "Connect Four",
     .summary = "four in a row",
     .key = 'F',
     .view = "Connect Four",
     .open = open_connect4,
     .about = "Play a logic program that gives its reasons for every move. Press g there for "
              "another level, up to perfect play, or to watch two machines."},
    {.place = PANE_MIDDLE,
     .label = "Reversi",
     .summary = "also called Othello",
     .key = 'O',
     .view = "Reversi",
     .open = open_reversi,
     .about = "Trap the other colour's discs to flip them; the most discs win. Press g there for "
              "another level or an engine, or to watch two machines."},
    {.place = PANE_MIDDLE, .folder = "games", .open = open_ruled},
    {.place = PANE_RIGHT, .folder = "puzzles", .kind = "puzzle", .open = open_example},
    {.place = PANE_RIGHT,
     .label = "Prove it",
     .summary = "resolution by hand",
     .key = 'Y',
     .open = open_exercise,
     .about = "Make a proof yourself, step by step, with hints. This opens a fresh exercise. "
              "Wherever a proof is shown, Y lets you try that one."},
    {.place = PANE_RIGHT,
     .label = "Your own file...",
     .key = 'W',
     .open = open_any_file,
     .about = "Open any rule file or DIMACS file in the workbench: its rules, its clauses, and "
              "proofs from them."},
    {.place = PANE_RIGHT,
     .folder = "examples",
     .heading = "Examples",
     .kind = "example",
     .open = open_example},
};

static bool is_offered(const offers_t *offers, const char *label)
{
    for (uint32_t i = 0; i < offers->list.count; i++)
        if (strcmp(offers->list.items[i].label, label) == 0)
            return true;
    return false;
}

/* "muddy-children.rules" is offered as "Muddy children". */
static void add_file(offers_t *offers, offer_t offer, const char *path)
{
    text_t text = {0};
    text_add_bytes(&text, file_base_name(path), strlen(file_base_name(path)) - strlen(ENDING));
    for (char *dash = text.bytes; (dash = strchr(dash, '-'));)
        *dash = ' ';
    if (text.bytes[0] >= 'a' && text.bytes[0] <= 'z')
        text.bytes[0] += 'A' - 'a';
    if (offer.kind && is_offered(offers, text.bytes))
        text_format(&text, " %s", offer.kind);
    offer.label = arena_take_text(&offers->arena, &text);
    rule_file_write_about(path, &text);
    offer.about = arena_take_text(&offers->arena, &text);
    offer.view = arena_string(&offers->arena, path, strlen(path));
    VECTOR_PUSH(offers->list, offer);
}

static void add_folder(offers_t *offers, offer_t offer, const char *rules_folder)
{
    text_t folder = {0};
    text_format(&folder, "%s/%s/", rules_folder, offer.folder);
    file_list_t files = file_list(folder.bytes);
    for (uint32_t i = 0; i < files.paths.count; i++) {
        const char *ending = strrchr(files.paths.items[i], '.');
        if (ending && strcmp(ending, ENDING) == 0) {
            add_file(offers, offer, files.paths.items[i]);
            offer.heading = NULL;
        }
    }
    file_list_free(&files);
    text_free(&folder);
}

offers_t offers_list(const char *rules_folder)
{
    offers_t offers = {0};
    for (size_t i = 0; i < LENGTH_OF(OFFERS); i++) {
        if (OFFERS[i].folder)
            add_folder(&offers, OFFERS[i], rules_folder);
        else
            VECTOR_PUSH(offers.list, OFFERS[i]);
    }
    return offers;
}

void offers_free(offers_t *offers)
{
    VECTOR_FREE(offers->list);
    arena_free(&offers->arena);
}
