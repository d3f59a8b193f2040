#include "resolvent/explain/events.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"
#include "resolvent/explain/english.h"

#include <inttypes.h>

enum { INDENT_LIMIT = 8, ATOMS_LISTED = 40 };

static const struct {
    const char *title, *summary;
} ENGINES[ENGINE_COUNT] = {
    [ENGINE_SEARCH] = {"Search", "propagation, case splits and clause learning"},
    [ENGINE_SATURATION] = {"Saturation", "resolution by the given-clause loop"},
    [ENGINE_TRUTH_TABLE] = {"Truth table", "a row for each way to give the atoms their values"},
    [ENGINE_DPLL] = {"DPLL", "unit clauses, pure literals, splits and backtracking"},
    [ENGINE_FORWARD] = {"Forward chaining", "from the facts onwards, for Horn clauses"},
};

/* In these, @l is the event's literal, @L its reading and @a its atom; @c is its clause, @C the
 * clause's reading, @h the clause as an implication, @s its literals as a list, and @r the rule
 * that it comes from, if one does; @p lists the parents, and @f says why a row fails; @n is its
 * number, @k its part and @v its truth value. */
static const struct {
    const char *line, *parents, *meaning;
    legend_entry_t legend;
} WORDS[EVENT_KINDS] = {
    [EVENT_TRY_DENIAL] = {.line = "Assume it is false",
                          .meaning = "The query's denial joins the clauses. If they now have no "
                                     "model, the query is provably true."},
    [EVENT_TRY_AFFIRMATION] = {.line = "Assume it is true",
                               .meaning = "The query itself joins the clauses. If they now have no "
                                          "model, it is provably false."},
    [EVENT_TRY_BASE] = {.line = "Assume nothing", .meaning = "The clauses are tried as they are."},
    [EVENT_SUPPORT] = {.line = "Set of support",
                       .meaning = "Every resolution must descend from the assumption. The other "
                                  "clauses have been simplified with their unit clauses."},
    [EVENT_ORDERED] = {.line = "Ordered resolution",
                       .meaning = "Two clauses resolve only on their greatest atom, which always "
                                  "finishes."},
    [EVENT_TABLE] = {.meaning = "The columns are @s; then the knowledge base, and the query.",
                     .legend = {"KB", "the knowledge base: all the rules and facts"}},
    [EVENT_OMITTED] = {.line = "(@n more events)",
                       .meaning = "Only the start of a long attempt is kept."},
    [EVENT_REFUTED] = {.line = "Refuted",
                       .meaning = "The empty clause follows, so there is no model."},
    [EVENT_MODEL] = {.line = "Found a model",
                     .meaning = "Every clause can be satisfied, so this attempt proves nothing."},
    [EVENT_EXHAUSTED] = {.line = "Unsatisfiable",
                         .meaning = "No split is left to go back to, so there is no model."},
    [EVENT_FALSE_DERIVED] = {.line = "Contradiction: @h",
                             .meaning = "Every premise of @h@r has been inferred, so there is no "
                                        "model."},
    [EVENT_FIXED_POINT] = {.line = "Fixed point: the agenda is empty",
                           .meaning = "Nothing more follows, so this attempt proves nothing. What "
                                      "was inferred is the least model: @s."},
    [EVENT_TABLE_END] = {.line = "Models of the KB: @n. The query is true in @k.",
                         .meaning = "Only the models of the knowledge base count. It entails the "
                                    "query if that is true in all of them, and its negation if in "
                                    "none."},
    [EVENT_DECIDE] = {.line = "try @l",
                      .meaning = "Nothing more is forced, so case @n supposes that @L.",
                      .legend = {"try", "suppose a literal, as one more case"}},
    [EVENT_PROPAGATE] = {.line = "so @l",
                         .parents = "by @c@r",
                         .meaning = "Every other literal of @c@r is false, so @L.",
                         .legend = {"so", "a clause has one literal left, which must be true"}},
    [EVENT_CONFLICT] = {.line = "conflict @c@r",
                        .meaning = "Every literal of @c@r is false.",
                        .legend = {"conflict", "every literal of a clause is false"}},
    [EVENT_LEARN] = {.line = "learn @c",
                     .parents = "from @p",
                     .meaning = "Resolving the conflict with its reasons, and dropping what is "
                                "false in every case, gives @c: @C. The search goes back to depth "
                                "@n.",
                     .legend = {"learn", "keep the resolvent of the conflict and its reasons"}},
    [EVENT_RESTART] = {.line = "restart",
                       .meaning = "The cases are dropped, and the learnt clauses kept.",
                       .legend = {"restart", "drop the cases, and keep what was learnt"}},
    [EVENT_GIVEN] = {.line = "given @c@r",
                     .meaning = "The shortest waiting clause is taken up: @C.",
                     .legend = {"given", "resolve the shortest waiting clause with earlier ones"}},
    [EVENT_KEPT] = {.line = "  keep @c",
                    .parents = "from @p",
                    .meaning = "Resolving @p on @a gives @c, which is new: @C.",
                    .legend = {"keep", "a new resolvent, which waits for its turn"}},
    [EVENT_SUBSUMED] = {.line = "  drop @c",
                        .parents = "from @p",
                        .meaning = "Resolving @p on @a gives @c, but a known clause subsumes that.",
                        .legend = {"drop", "a resolvent that a known clause subsumes"}},
    [EVENT_TAUTOLOGY] = {.line = "  skip a tautology",
                         .parents = "from @p",
                         .meaning = "@p clash twice: that gives a tautology.",
                         .legend = {"skip", "the parents clash on two atoms"}},
    [EVENT_RETIRED] = {.line = "  retire @c",
                       .parents = "subsumed by @p",
                       .meaning = "The given clause @p subsumes @c, which is no longer needed.",
                       .legend = {"retire", "an earlier clause that the given one subsumes"}},
    [EVENT_UNIT] = {.line = "unit @l",
                    .parents = "by @c@r",
                    .meaning = "Unit clause: @l is all that is left of @c@r, so @L.",
                    .legend = {"unit", "a clause has one literal left, which must be true"}},
    [EVENT_PURE] = {.line = "pure @l",
                    .meaning = "Pure literal: in the clauses that are not yet true, @a has only "
                               "this sign. It does no harm to suppose that @L.",
                    .legend = {"pure", "a literal whose opposite is in no remaining clause"}},
    [EVENT_SPLIT] = {.line = "split @l",
                     .meaning = "There is no unit clause and no pure literal, so split on @a. The "
                                "first branch supposes that @L.",
                     .legend = {"split", "try an atom as true"}},
    [EVENT_FALSE_CLAUSE] = {.line = "conflict @c@r",
                            .meaning = "Every literal of @c@r is false, so this branch fails.",
                            .legend = {"conflict", "every literal of a clause is false"}},
    [EVENT_BACKTRACK] = {.line = "backtrack @l",
                         .meaning = "The first branch of the split on @a has failed. All that it "
                                    "set is undone, and the second supposes that @L.",
                         .legend = {"backtrack",
                                    "undo the latest split, and try its atom as false"}},
    [EVENT_FACT] = {.line = "fact @l",
                    .meaning = "It needs no premise that @L@r, so @l starts on the agenda.",
                    .legend = {"fact", "an atom that starts on the agenda"}},
    [EVENT_TAKE] = {.line = "take @l",
                    .meaning = "@l leaves the agenda, and each rule with this premise lacks one "
                               "less. Still on the agenda: @s.",
                    .legend = {"take", "the next atom of the agenda"}},
    [EVENT_TICK] = {.line = "  count @k",
                    .parents = "for @h@r",
                    .meaning = "@l is a premise of @h@r. Its count of premises still to be shown "
                               "goes down to @k.",
                    .legend = {"count", "the premises that a rule still lacks"}},
    [EVENT_FIRE] = {.line = "  infer @l",
                    .parents = "by @h@r",
                    .meaning = "Every premise of @h@r holds, so by modus ponens @L. @l joins the "
                               "agenda.",
                    .legend = {"infer",
                               "a rule lacks no premise: its conclusion joins the agenda"}},
    [EVENT_KNOWN] = {.line = "  again @l",
                     .parents = "by @h@r",
                     .meaning = "Every premise of @h@r holds, but @l has been inferred already.",
                     .legend = {"again", "a conclusion that has been inferred already"}},
    [EVENT_ROW_MODEL] = {.meaning = "Take @s. Every rule holds, so this row is a model of the "
                                    "knowledge base. The query is @v in it.",
                         .legend = {"*", "a model of the knowledge base"}},
    [EVENT_ROW_OUT] = {.meaning = "Take @s. @f, so this row does not count."},
};

const char *engine_title(engine_t engine)
{
    return ENGINES[engine].title;
}

const char *engine_summary(engine_t engine)
{
    return ENGINES[engine].summary;
}

static bool is_among(const clause_list_t *list, clause_t clause)
{
    for (uint32_t i = 0; i < clause_list_count(list); i++)
        if (clause_equal(clause_list_get(list, i), clause))
            return true;
    return false;
}

/* Appends " (NAME)" if a clause, in any order, is one of a rule, or says that it is the query's. */
static void write_rule_of(const question_t *question, clause_t clause, text_t *out)
{
    const theory_t *theory = question->theory;
    literals_t sorted = {0};
    VECTOR_APPEND(sorted, clause.literals, clause.length);
    clause_normalize(&sorted);
    const clause_id_t id = store_find(theory->store, clause_of(&sorted));
    if (id != NO_CLAUSE && theory_origin(theory, id)->rule)
        text_format(out, " (%s)", theory_rule_name(theory, id));
    else if (id == NO_CLAUSE && (is_among(&question->query.denied, clause_of(&sorted)) ||
                                 is_among(&question->query.affirmed, clause_of(&sorted))))
        text_add(out, " (query)");
    VECTOR_FREE(sorted);
}

static void write_implication(const vocabulary_t *vocabulary, clause_t horn, text_t *out)
{
    literal_t conclusion = NO_LITERAL;
    const char *joint = "";
    for (uint32_t i = 0; i < horn.length; i++) {
        if (literal_is_positive(horn.literals[i])) {
            conclusion = horn.literals[i];
            continue;
        }
        text_add(out, joint);
        vocabulary_write(vocabulary, horn.literals[i], "", out);
        joint = " & ";
    }
    text_add(out, *joint ? " -> " : "true -> ");
    vocabulary_write_clause(vocabulary, (clause_t){&conclusion, conclusion != NO_LITERAL}, out);
}

/* The event may hold only the first of its `part` literals. */
static void write_list(const vocabulary_t *vocabulary, event_t event, text_t *out)
{
    const uint32_t count = LARGER(event.clause.length, event.part);
    const uint32_t listed = SMALLER(event.clause.length, ATOMS_LISTED);
    text_add(out, count == 0 ? "nothing" : "");
    for (uint32_t i = 0; i < listed; i++) {
        text_add(out, i > 0 ? ", " : "");
        vocabulary_write(vocabulary, event.clause.literals[i], "~", out);
    }
    if (listed < count)
        text_format(out, " and %u more", count - listed);
}

static void write_parents(const vocabulary_t *vocabulary, event_t event, text_t *out)
{
    for (uint32_t i = 0; i < event.parent_count; i++) {
        text_add_separator(out, i, event.parent_count, "and");
        text_add(out, "[");
        vocabulary_write_clause(vocabulary, event_parent(event, i), out);
        text_add(out, "]");
    }
}

static void write_failure(const question_t *question, event_t event, text_t *out)
{
    if (event.parent_count == 0) {
        text_add(out, "The knowledge base is false");
        return;
    }
    text_add(out, "The clause ");
    vocabulary_write_clause(&question->vocabulary, event_parent(event, 0), out);
    write_rule_of(question, event_parent(event, 0), out);
    text_add(out, " is false");
}

static void fill(const question_t *question, event_t event, char field, text_t *out)
{
    const vocabulary_t *vocabulary = &question->vocabulary;
    switch (field) {
    case 'l':
    case 'a':
        vocabulary_write(vocabulary, event.literal, field == 'l' ? "~" : "", out);
        break;
    case 'L':
        vocabulary_read(vocabulary, event.literal, out);
        break;
    case 'c':
        vocabulary_write_clause(vocabulary, event.clause, out);
        break;
    case 'C':
        english_clause(vocabulary, event.clause, out);
        break;
    case 'h':
        write_implication(vocabulary, event.clause, out);
        break;
    case 's':
        write_list(vocabulary, event, out);
        break;
    case 'r':
        write_rule_of(question, event.clause, out);
        break;
    case 'p':
        write_parents(vocabulary, event, out);
        break;
    case 'f':
        write_failure(question, event, out);
        break;
    case 'v':
        text_add(out, event.holds ? "true" : "false");
        break;
    default:
        text_format(out, "%" PRIu64, field == 'n' ? event.number : event.part);
    }
}

static void expand(const question_t *question, event_t event, const char *words, text_t *out)
{
    for (; words && *words; words++) {
        if (*words == '@') {
            words++;
            fill(question, event, *words, out);
        } else {
            text_add_bytes(out, words, 1);
        }
    }
}

/* The heading of an atom's column: its name, or else its number. */
static text_t column_heading(const question_t *question, atom_t atom, bool named)
{
    text_t heading = {0};
    if (named)
        vocabulary_write(&question->vocabulary, literal_of(atom, true), "", &heading);
    else
        text_format(&heading, "%u", atom + 1);
    return heading;
}

/* Writes the head of a truth table, or a row with each value under the start of its heading. */
static void write_columns(const question_t *question, event_t event, bool named, text_t *out)
{
    for (atom_t atom = 0; atom < event.clause.length; atom++) {
        text_t heading = column_heading(question, atom, named);
        if (event.kind == EVENT_TABLE)
            text_format(out, "%s ", heading.bytes);
        else
            text_format(out, "%-*s ", (int)utf8_length(heading.bytes, heading.length),
                        literal_is_positive(event.clause.literals[atom]) ? "T" : "F");
        text_free(&heading);
    }
    if (event.kind == EVENT_TABLE)
        text_add(out, "| KB query");
    else
        text_format(out, "| %s %s", event.kind == EVENT_ROW_MODEL ? "T*" : "F ",
                    event.holds ? "T" : "F");
}

static bool names_fit(const question_t *question, event_t event, uint32_t width)
{
    text_t head = {0};
    event.kind = EVENT_TABLE;
    write_columns(question, event, true, &head);
    const bool fit = utf8_length(head.bytes, head.length) <= width;
    text_free(&head);
    return fit;
}

void event_write(const question_t *question, event_t event, uint32_t width, text_t *out)
{
    if (event.kind == EVENT_TABLE || event_is_row(event.kind)) {
        write_columns(question, event, names_fit(question, event, width), out);
        return;
    }
    if (!event_is_heading(event.kind))
        text_format(out, "%*s", 1 + (int)SMALLER(event.number, INDENT_LIMIT), "");
    expand(question, event, WORDS[event.kind].line, out);
}

void event_write_parents(const question_t *question, event_t event, text_t *out)
{
    expand(question, event, WORDS[event.kind].parents, out);
}

void event_explain(const question_t *question, event_t event, text_t *out)
{
    expand(question, event, WORDS[event.kind].meaning, out);
}

legend_t trace_legend(const trace_t *trace)
{
    bool used[EVENT_KINDS] = {false};
    for (uint32_t i = 0; i < trace_length(trace); i++)
        used[trace_event(trace, i).kind] = true;
    legend_t legend = {0};
    for (event_kind_t kind = EVENT_TRY_DENIAL; kind < EVENT_KINDS; kind++)
        if (used[kind] && WORDS[kind].legend.word)
            VECTOR_PUSH(legend, WORDS[kind].legend);
    return legend;
}
