/* Keeping a puzzle that was typed in: in a file of the user's choice, and until then among the
 * unfinished games. Either holds the picture alone, as --grid takes it. */
#include "workbench.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"

/* A picture fits only a board of its own size, so that is part of the name. */
static recovery_t *spare_copy(workbench_t *bench)
{
    if (!bench->spare_copy.name) {
        const char *file = file_base_name(bench->workspace->path);
        const layering_t *board = &bench->workspace->program->pictured;
        text_t name = {0};
        text_format(&name, "own-%.*s-%ux%u", (int)strcspn(file, "."), file, board->rows->size,
                    board->columns->size);
        bench->spare_copy.name = arena_take_text(&bench->pictures, &name);
    }
    return &bench->spare_copy;
}

/* If the copy cannot be written, the heading still says that the puzzle is not saved. */
static void set_unsaved(workbench_t *bench, bool is_unsaved)
{
    text_t picture = {0};
    text_add(&picture, is_unsaved ? bench->workspace->overrides.picture.text : "");
    recovery_write(spare_copy(bench), &picture, &(failure_t){0});
    text_free(&picture);
    bench->has_unsaved_picture = is_unsaved;
}

bool bench_take_picture(workbench_t *bench, text_t *picture, failure_t *failure)
{
    const change_t change = {CHANGE_PICTURE, .text = arena_take_text(&bench->pictures, picture)};
    if (!workbench_change(bench, change, failure))
        return false;
    const layering_t *pictured = &bench->workspace->program->pictured;
    bench->typed.count = 0;
    VECTOR_APPEND(bench->typed, pictured->squares, pictured->square_count);
    set_unsaved(bench, true);
    return true;
}

static void resume_picture(workbench_t *bench, const left_game_t *left)
{
    text_t picture = {0};
    failure_t failure = {0};
    if (!file_read_text(left->path.bytes, PASTE_LIMIT, &picture, &failure) ||
        !bench_take_picture(bench, &picture, &failure))
        tui_complain(bench->tui, &failure);
    text_free(&picture);
}

void bench_offer_picture(workbench_t *bench)
{
    if (!bench->workspace->program->pictured.squares || bench->workspace->overrides.picture.text)
        return;
    left_games_t left = recovery_list(spare_copy(bench));
    if (left.count > 0 && left.items[0].how != LEFT_KEPT) {
        if (dialog_confirm(bench->tui, "Resume",
                           "A puzzle that you typed in was not saved. Go on with it?",
                           "go on with it", "open the file's own puzzle", true))
            resume_picture(bench, left.items);
        recovery_retire(&bench->spare_copy, left.items);
    }
    left_games_free(&left);
}

static bool write_picture(workbench_t *bench, const char *path, failure_t *failure)
{
    text_t picture = {0};
    text_add(&picture, bench->workspace->overrides.picture.text);
    if (picture.length > 0 && picture.bytes[picture.length - 1] != '\n')
        text_add(&picture, "\n");
    const bool good = file_write(path, &picture, failure);
    text_free(&picture);
    if (!good)
        return false;
    set_unsaved(bench, false);
    tui_say(bench->tui, "Saved", "Your puzzle is in %s. To open it again, add --grid %s.", path,
            path);
    return true;
}

static bool accept_name(void *self, const char *answer, failure_t *failure)
{
    workbench_t *bench = self;
    text_t path = path_from_answer(answer);
    bool good = dialog_check_file_name(answer, failure) && inputs_check_save(path.bytes, failure);
    if (good && dialog_may_write(bench->tui, path.bytes))
        good = write_picture(bench, path.bytes, failure);
    else if (good)
        tui_say(bench->tui, "Not saved", "%s is as it was.", path.bytes);
    text_free(&path);
    return good;
}

void bench_save_puzzle(void *self)
{
    workbench_t *bench = self;
    const char *name = file_base_name(bench->workspace->path);
    text_t proposal = {0};
    text_format(&proposal, "my-%.*s.txt", (int)strcspn(name, "."), name);
    dialog_ask(bench->tui,
               (prompt_t){.title = "Save your puzzle",
                          .intro = "The name of a file for its clues, which --grid will open.",
                          .proposal = proposal.bytes,
                          .accept = accept_name,
                          .context = bench});
    text_free(&proposal);
}

bool bench_may_quit(void *self)
{
    enum { SAVE, QUIT };
    workbench_t *bench = self;
    if (!bench->has_unsaved_picture)
        return true;
    /* The user should see which puzzle is meant. */
    tui_resume(bench->tui, bench->name.bytes);
    chooser_t chooser = {.title = "Quit", .intro = "The puzzle that you typed in is not saved."};
    chooser_add(&chooser, "", "save it, then quit");
    /* No entry starts with q, so that pressing it twice loses nothing. */
    chooser_add(&chooser, "", "discard it, then quit");
    chooser_add(&chooser, "", "go back to it");
    if (!dialog_choose(bench->tui, &chooser))
        return false;
    if (chooser.selected == SAVE)
        bench_save_puzzle(bench);
    return chooser.selected == QUIT || !bench->has_unsaved_picture;
}
