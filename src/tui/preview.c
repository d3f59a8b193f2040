#include "preview.h"

#include "resolvent/base/memory.h"

enum { PREVIEW_ALLOWANCE = 6000000 };

void preview_clear(preview_t *preview)
{
    question_free(&preview->question);
    reasons_free(&preview->reasons);
}

void preview_select(preview_t *preview, const theory_t *theory, literal_t literal,
                    explain_options_t options)
{
    if (preview->question.theory == theory && preview->question.literal == literal)
        return;
    preview_clear(preview);
    budget_t budget = budget_of(PREVIEW_ALLOWANCE);
    question_of_literal(theory, literal, &preview->question);
    reasons_find(&preview->question, VERDICT_TRUE, NULL, options, &budget, &preview->reasons);
}

bool preview_touches(const preview_t *preview, atom_t atom)
{
    for (uint32_t i = 0; i < preview->reasons.outline.count; i++) {
        const reason_entry_t *entry = &preview->reasons.outline.items[i];
        if (entry->kind == ENTRY_KNOWN && literal_atom(entry->known) == atom)
            return true;
    }
    return false;
}

bool preview_rests_on(const preview_t *preview, group_t group)
{
    for (uint32_t i = 0; i < preview->reasons.outline.count; i++)
        if (reason_rests_on(&preview->reasons, &preview->reasons.outline.items[i], group))
            return true;
    return false;
}

void page_reason(page_t *page, const reason_entry_t *entry)
{
    static const char *const marks[] = {
        [ENTRY_STEP] = "- ", [ENTRY_LEMMA] = "+ ", [ENTRY_KNOWN] = "+ ", [ENTRY_NOTICE] = ""};
    page_pad(page, 1 + SMALLER(entry->depth, page->width / 4));
    page_put(page, STYLE_ACCENT, marks[entry->kind]);
    page_flow(page, STYLE_PLAIN, page->column, entry->text);
}

void preview_compose(const preview_t *preview, page_t *page)
{
    text_t fact = {0};
    vocabulary_read(&preview->question.vocabulary, preview->question.literal, &fact);
    page_put(page, STYLE_FAINT, "─");
    page_format(page, STYLE_ACCENT, " Why %s ", text_string(&fact));
    text_free(&fact);
    while (page->column < page->width)
        page_put(page, STYLE_FAINT, "─");
    page_break(page);
    if (!reasons_have_argument(&preview->reasons)) {
        page_pad(page, 1);
        page_flow(page, STYLE_PLAIN, 1,
                  "This takes more than a glance. Enter looks for the proof.");
        page_break(page);
    }
    for (uint32_t i = 0; i < preview->reasons.outline.count; i++) {
        const reason_entry_t *entry = &preview->reasons.outline.items[i];
        if (entry->section == 0 && (entry->kind == ENTRY_STEP || entry->kind == ENTRY_LEMMA)) {
            page_reason(page, entry);
            page_break(page);
        }
    }
}
