/* Saving a puzzle that was typed in. The file holds the picture alone, as --grid takes it. */
#include "workbench.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"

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
    bench->has_unsaved_picture = false;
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
