#include "resolvent/explain/events.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/english.h"

#include <inttypes.h>

enum { INDENT_LIMIT = 8 };

/* In these, @l is the event's literal and @L its reading, @a its atom, @c its clause and @C the
 * clause's reading, @p its partner, and @n its number. */
static const struct {
    const char *line, *meaning;
} WORDS[] = {
    [EVENT_TRY_DENIAL] = {"Assume it is false",
                          "The query's denial joins the clauses. If they now have no model, the "
                          "query is provably true."},
    [EVENT_TRY_AFFIRMATION] = {"Assume it is true",
                               "The query itself joins the clauses. If they now have no model, it "
                               "is provably false."},
    [EVENT_TRY_BASE] = {"Assume nothing", "The clauses are tried as they are."},
    [EVENT_OMITTED] = {"(@n more events)", "Only the start of a long attempt is kept."},
    [EVENT_REFUTED] = {"Refuted", "The empty clause follows, so there is no model."},
    [EVENT_MODEL] = {"Found a model",
                     "Every clause can be satisfied, so this attempt proves nothing."},
    [EVENT_DECIDE] = {"try @l", "Nothing more is forced, so case @n supposes that @L."},
    [EVENT_PROPAGATE] = {"so @l", "Every other literal of @c is false, so @L."},
    [EVENT_CONFLICT] = {"conflict @c", "Every literal of @c is false."},
    [EVENT_LEARN] = {"learn @c", "Resolving the conflict with its reasons gives @c: @C. The search "
                                 "goes back to depth @n."},
    [EVENT_RESTART] = {"restart", "The cases are dropped, and the learnt clauses kept."},
    [EVENT_SUPPORT] = {"Set of support", "Every resolution must descend from the assumption."},
    [EVENT_ORDERED] = {"Ordered resolution",
                       "Two clauses resolve only on their greatest atom, which always finishes."},
    [EVENT_GIVEN] = {"given @c", "The shortest waiting clause is taken up: @C."},
    [EVENT_KEPT] = {"  keep @c", "Resolving on @a with @p gives @c, which is new: @C."},
    [EVENT_SUBSUMED] = {"  drop @c",
                        "Resolving on @a with @p gives @c, but a known clause subsumes that."},
    [EVENT_TAUTOLOGY] = {"  skip @p",
                         "The given clause and @p clash twice: that gives a tautology."},
    [EVENT_RETIRED] = {"  retire @c", "A newer clause subsumes @c, which is no longer needed."},
};

static void fill(const vocabulary_t *vocabulary, event_t event, char field, text_t *out)
{
    if (field == 'l')
        vocabulary_write(vocabulary, event.literal, "~", out);
    else if (field == 'L')
        vocabulary_read(vocabulary, event.literal, out);
    else if (field == 'a')
        vocabulary_write(vocabulary, event.literal, "", out);
    else if (field == 'C')
        english_clause(vocabulary, event.clause, out);
    else if (field == 'n')
        text_format(out, "%" PRIu64, event.number);
    else
        vocabulary_write_clause(vocabulary, field == 'c' ? event.clause : event.partner, out);
}

static void expand(const vocabulary_t *vocabulary, event_t event, const char *words, text_t *out)
{
    for (; *words; words++) {
        if (*words == '@')
            fill(vocabulary, event, *++words, out);
        else
            text_add_bytes(out, words, 1);
    }
}

bool event_is_heading(event_t event)
{
    return event.kind <= EVENT_MODEL || event.kind == EVENT_SUPPORT || event.kind == EVENT_ORDERED;
}

void event_write(const vocabulary_t *vocabulary, event_t event, text_t *out)
{
    if (!event_is_heading(event))
        text_format(out, "%*s", 1 + (int)SMALLER(event.number, INDENT_LIMIT), "");
    expand(vocabulary, event, WORDS[event.kind].line, out);
}

void event_explain(const vocabulary_t *vocabulary, event_t event, text_t *out)
{
    expand(vocabulary, event, WORDS[event.kind].meaning, out);
}
