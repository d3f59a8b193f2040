/* The argument for whatever is selected, kept in view while the stepper is closed. */
#ifndef RESOLVENT_TUI_PREVIEW_H
#define RESOLVENT_TUI_PREVIEW_H

#include "page.h"

#include "resolvent/explain/reasons.h"

/* A zeroed preview is empty. */
typedef struct {
    question_t question; /* without a theory if nothing is selected */
    reasons_t reasons;
} preview_t;

/* Makes the preview that of a literal which the theory proves, unless it is already. It takes no
 * longer than a keystroke may, so a hard argument is left to the stepper. */
void preview_select(preview_t *preview, const theory_t *theory, literal_t literal,
                    explain_options_t options);

/* Empties a preview. This must happen before its theory is released. */
void preview_clear(preview_t *preview);

/* Whether the argument speaks of an atom. */
bool preview_touches(const preview_t *preview, atom_t atom);

/* Whether the argument cites a group of clauses. */
bool preview_rests_on(const preview_t *preview, group_t group);

/* Appends the main argument of a preview that is not empty, under a rule. */
void preview_compose(const preview_t *preview, page_t *page);

/* Appends one entry of the Reasons from the current column on. Its row stays open. */
void page_reason(page_t *page, const reason_entry_t *entry);

#endif
