/* Writing the proof that the stepper shows to a file. */
#include "dialog.h"
#include "stepper.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"
#include "resolvent/base/memory.h"
#include "resolvent/explain/export.h"

typedef struct {
    const stepper_t *stepper;
    export_t format;
} exporting_t;

static bool write_export(const exporting_t *exporting, export_t format, const char *path,
                         failure_t *failure)
{
    text_t text = {0};
    export_proof(exporting->stepper->shown, format, &text);
    const bool good = file_write_escaped(path, &text, failure);
    text_free(&text);
    return good;
}

static bool export_to(void *context, const char *answer_text, failure_t *failure)
{
    const exporting_t *exporting = context;
    tui_t *tui = exporting->stepper->tui;
    text_t path = path_from_answer(answer_text);
    text_t twin = {0};
    const bool pair = exporting->format == EXPORT_CNF;
    const char *ending = strrchr(file_base_name(path.bytes), '.');
    text_format(
        &twin, "%.*s.lrat",
        (int)(ending && strcmp(ending, ".cnf") == 0 ? (size_t)(ending - path.bytes) : path.length),
        path.bytes);
    const char *const paths[] = {path.bytes, pair ? twin.bytes : NULL};
    const bool allowed = inputs_check_exports(paths, LENGTH_OF(paths), failure);
    const bool wanted = allowed && dialog_may_write(tui, path.bytes) &&
                        (!pair || dialog_may_write(tui, twin.bytes));
    const bool good = !wanted
                          ? allowed
                          : (write_export(exporting, exporting->format, path.bytes, failure) &&
                             (!pair || write_export(exporting, EXPORT_LRAT, twin.bytes, failure)));
    if (wanted && good)
        tui_say(tui, "Exported", "Wrote %s%s%s.", path.bytes, pair ? " and " : "",
                pair ? twin.bytes : "");
    text_free(&path);
    text_free(&twin);
    return good;
}

/* A verdict without a proof still has its witnesses and its trace, which some formats can hold. */
void stepper_export(const stepper_t *stepper)
{
    static const struct {
        const char *label, *endings, *name;
        export_t format;
        bool needs_proof;
    } offers[] = {
        {.format = EXPORT_TEXT, .label = "Text", .endings = ".txt", .name = "proof.txt"},
        {.format = EXPORT_DOT,
         .label = "Graphviz",
         .endings = ".dot",
         .name = "proof.dot",
         .needs_proof = true},
        {.format = EXPORT_CNF,
         .label = "DIMACS and LRAT",
         .endings = ".cnf .lrat",
         .name = "proof.cnf",
         .needs_proof = true},
        {.format = EXPORT_LATEX, .label = "LaTeX", .endings = ".tex", .name = "proof.tex"},
        {.format = EXPORT_MARKDOWN, .label = "Markdown", .endings = ".md", .name = "proof.md"},
    };
    chooser_t chooser = {.title = "Export the proof"};
    size_t offered[LENGTH_OF(offers)] = {0};
    for (size_t i = 0; i < LENGTH_OF(offers); i++) {
        if (offers[i].needs_proof && stepper->lines.count == 0)
            continue;
        offered[chooser.entries.count] = i;
        chooser_add(&chooser, offers[i].endings, "%s", offers[i].label);
    }
    if (!dialog_choose(stepper->tui, &chooser))
        return;
    const size_t chosen = offered[chooser.selected];
    dialog_ask(stepper->tui,
               (prompt_t){"Export the proof", "The name of the file:", offers[chosen].name,
                          PRESS_NONE, export_to, &(exporting_t){stepper, offers[chosen].format}});
}
