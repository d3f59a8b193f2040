#include "scope.h"

#include "resolvent/base/memory.h"

#include <assert.h>

/* The bytes of a formula that a note quotes. */
enum { QUOTE_LIMIT = 600 };

stretch_t scopes_open(scopes_t *scopes)
{
    const stretch_t outer = scopes->stretch;
    scopes->stretch =
        (stretch_t){.first_narrow = scopes->narrow.count, .first_ended = scopes->ended.count};
    return outer;
}

/* "(forall x: P(x)) and Q" is the same as "forall x: P(x) and Q", and likewise with "or", unless
 * an operator on the left takes hold of the narrow quantifier first. */
static bool width_matters(const narrow_t *narrow, const stretch_t *stretch)
{
    const bool and_follows = stretch->last_and >= narrow->end;
    const bool or_follows = stretch->last_or >= narrow->end;
    if (stretch->last_other >= narrow->end || narrow->shadows)
        return true;
    const token_kind_t before = narrow->before;
    if (!narrow->distributes || before == TOKEN_NOT || before == TOKEN_KNOWS ||
        before == TOKEN_WHETHER || before == TOKEN_COMMON)
        return and_follows || or_follows;
    return before == TOKEN_AND && or_follows;
}

void scopes_close(scopes_t *scopes, stretch_t outer)
{
    uint32_t bracketed_end = 0;
    while (scopes->narrow.count > scopes->stretch.first_narrow) {
        const narrow_t narrow = VECTOR_POP(scopes->narrow);
        /* Of several in a row, the outermost comes first here, and one bracket does for all. */
        if (narrow.end != bracketed_end && width_matters(&narrow, &scopes->stretch)) {
            VECTOR_PUSH(scopes->starts, narrow.start);
            VECTOR_PUSH(scopes->ends, narrow.end);
            bracketed_end = narrow.end;
        }
    }
    const stretch_t *stretch = &scopes->stretch;
    scopes->unclear_shift |=
        stretch->shifts > 1 ||
        (stretch->shifts > 0 && (stretch->last_and > 0 || stretch->last_or > 0));
    scopes->ended.count = stretch->first_ended;
    scopes->stretch = outer;
}

void scopes_connect(scopes_t *scopes, token_t connective)
{
    scopes->stretch.shifts += *token_start(connective) == '>';
    if (connective.kind == TOKEN_AND)
        scopes->stretch.last_and = connective.place.offset;
    else if (connective.kind == TOKEN_OR)
        scopes->stretch.last_or = connective.place.offset;
    else
        scopes->stretch.last_other = connective.place.offset;
}

void scopes_bind(scopes_t *scopes, const binder_t *binder)
{
    VECTOR_PUSH(scopes->bound, (variable_t){.name = binder->name, .offset = binder->place.offset});
}

void scopes_unbind(scopes_t *scopes, uint32_t count, const narrow_t *narrow)
{
    assert(count <= scopes->bound.count);
    scopes->bound.count -= count;
    if (!narrow)
        return;
    for (uint32_t i = 0; i < count; i++) {
        variable_t variable = scopes->bound.items[scopes->bound.count + i];
        variable.owner = scopes->narrow.count;
        VECTOR_PUSH(scopes->ended, variable);
    }
    VECTOR_PUSH(scopes->narrow, *narrow);
}

/* The variable of this name that was bound last, or NULL. One that lies further back than the
 * limit on nesting could not reach this far anyway. */
static const variable_t *find_latest(const variable_t *variables, uint32_t count, const char *name)
{
    const variable_t *latest = NULL;
    for (uint32_t i = count - SMALLER(count, NESTING_LIMIT); i < count; i++)
        if ((!latest || variables[i].offset > latest->offset) &&
            strcmp(variables[i].name, name) == 0)
            latest = &variables[i];
    return latest;
}

void scopes_use(scopes_t *scopes, const node_t *term)
{
    if (term->kind != NODE_NAME || term->children.count > 0)
        return;
    const variable_t *ended = find_latest(scopes->ended.items, scopes->ended.count, term->name);
    if (!ended)
        return;
    const variable_t *bound = find_latest(scopes->bound.items, scopes->bound.count, term->name);
    narrow_t *owner = &scopes->narrow.items[ended->owner];
    if (!bound)
        VECTOR_PUSH(scopes->found_wide, owner->start);
    else if (bound->offset < ended->offset)
        owner->shadows = true;
}

bool scopes_is_wide(const scopes_t *scopes, uint32_t offset)
{
    return indices_contain(scopes->wide.items, scopes->wide.count, offset);
}

bool scopes_restart(scopes_t *scopes)
{
    if (scopes->found_wide.count == 0)
        return false;
    indices_t wide = scopes->found_wide;
    VECTOR_SORT_UNIQUE(wide);
    scopes->found_wide = (indices_t){0};
    scopes_free(scopes);
    *scopes = (scopes_t){.wide = wide};
    return true;
}

void scopes_note(scopes_t *scopes, place_t start, uint32_t end, warnings_t *warnings)
{
    if (scopes->unclear_shift)
        warn_at(
            warnings, start,
            "note that '>>' is read as 'implies', which unlike Python's '>>' groups to the right "
            "and binds more loosely than '&' and '|'; brackets would leave no doubt");
    if (scopes->starts.count == 0 || scopes->textbook_only)
        return;
    VECTOR_SORT_UNIQUE(scopes->starts);
    VECTOR_SORT_UNIQUE(scopes->ends);
    text_t bracketed = {0};
    for (uint32_t offset = start.offset; offset < end; offset++) {
        text_add(&bracketed,
                 indices_contain(scopes->starts.items, scopes->starts.count, offset) ? "(" : "");
        text_add_bytes(&bracketed, start.source->text + offset, 1);
        text_add(&bracketed,
                 indices_contain(scopes->ends.items, scopes->ends.count, offset + 1) ? ")" : "");
    }
    text_t line = {0};
    text_add_one_line(&line, text_string(&bracketed));
    text_shorten(&line, QUOTE_LIMIT);
    warn_at(warnings, start,
            "note that this is read as '%s': without a colon, a quantifier governs only the "
            "bracket after it",
            text_string(&line));
    text_free(&bracketed);
    text_free(&line);
}

void scopes_free(scopes_t *scopes)
{
    VECTOR_FREE(scopes->bound);
    VECTOR_FREE(scopes->ended);
    VECTOR_FREE(scopes->narrow);
    VECTOR_FREE(scopes->wide);
    VECTOR_FREE(scopes->found_wide);
    VECTOR_FREE(scopes->starts);
    VECTOR_FREE(scopes->ends);
}

/* Errs towards "yes": the names are not checked yet, so it is not known which domain is meant. */
bool quantifier_may_be_empty(const program_t *program, const quantifier_t *quantifier)
{
    for (uint32_t i = 0; i < program->domains.count; i++)
        if (program->domains.items[i]->size == 0)
            return true;
    for (uint32_t i = 0; i < quantifier->binder_count; i++) {
        const binder_t *binder = &quantifier->binders[i];
        node_t *const *ends = binder->terms.items;
        if (binder->range == RANGE_BOUNDS &&
            (binder->terms.count < 2 || ends[0]->kind != NODE_VALUE ||
             ends[1]->kind != NODE_VALUE || ends[0]->value > ends[1]->value))
            return true;
    }
    return false;
}
