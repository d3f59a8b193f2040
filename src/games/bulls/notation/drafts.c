#include "drafts.h"

#include "conventions.h"
#include "title.h"
#include "word_replies.h"

#include "resolvent/games/bulls/colours.h"

/* Past these, text is not a heading but some other kind of file. */
enum { TITLE_LINES_MAX = 200, TITLE_BYTES_MAX = 10000 };

/* More comments than this that look like turns are not each reported. */
enum { COMMENT_NOTES_MAX = 20 };

/* An entry without its quotes. The caller releases it. */
static text_t bare_line(const entry_t *entry)
{
    text_t line = line_tidy(entry->text.bytes, entry->text.length);
    line_unquote(&line);
    return line;
}

static bool draft_line(const reader_t *reader, const entry_t *entry, draft_t *draft,
                       failure_t *failure)
{
    const variant_t *variant = &reader->notation;
    text_t line = bare_line(entry);
    const bool good = draft_parse(variant, reader->stated[SETTING_LENGTH] ? variant->length : 0,
                                  line.bytes, draft, failure);
    text_free(&line);
    return good;
}

static bool draft_entry(const reader_t *reader, const header_t *header, const entry_t *entry,
                        draft_t *draft, failure_t *failure)
{
    if (entry->kind != ENTRY_NUMBERED_COMMENT && line_is_row(header, entry->text.bytes))
        return row_parse(&reader->notation, header, entry->text.bytes, draft, failure);
    return draft_line(reader, entry, draft, failure);
}

/* "Code: RGBY, result: XO" has the words of a header, but is a turn. */
static bool is_header(const reader_t *reader, uint32_t index)
{
    const entry_t *entry = &reader->entries.items[index];
    draft_t draft;
    failure_t ignored;
    return entry->kind == ENTRY_HEADER && index < reader->file_entries &&
           !(entry->header.separator == ' ' && draft_line(reader, entry, &draft, &ignored) &&
             !is_column_name(draft.guess));
}

/* Starts a note with an entry's place, and appends the line itself in quotes. */
static void start_note(const reader_t *reader, const entry_t *entry)
{
    failure_t place = {0};
    entry_blame(entry, &place);
    text_format(reader->notes, "%s:%u: '%s' ", place.file, place.line, place.excerpt);
}

/* What the lines that can be read by themselves show of the whole file. */
typedef struct {
    styles_t styles;
    char colours[SYMBOLS_MAX + 1]; /* in the order of their first use */
    const entry_t *coloured;       /* the last line that brought a new one */
} survey_t;

static survey_t survey_lines(const reader_t *reader)
{
    survey_t survey = {0};
    const header_t none = {0};
    const header_t *header = &none;
    for (uint32_t i = 0; i < reader->entries.count; i++) {
        const entry_t *entry = &reader->entries.items[i];
        draft_t draft;
        failure_t ignored;
        header = i == reader->file_entries ? &none : header;
        if (is_header(reader, i)) {
            header = &entry->header;
        } else if ((entry->kind == ENTRY_OTHER || entry->kind == ENTRY_HEADER) &&
                   draft_entry(reader, header, entry, &draft, &ignored)) {
            survey.styles |= STYLE_BIT(draft.score.style);
            for (const char *colour = draft.guess; draft.coloured && *colour; colour++) {
                if (!strchr(survey.colours, *colour)) {
                    survey.colours[strlen(survey.colours)] = *colour;
                    survey.coloured = entry;
                }
            }
        }
    }
    return survey;
}

static bool settle_colours(reader_t *reader, survey_t *survey)
{
    variant_t *variant = &reader->record.variant;
    if (!survey->coloured)
        return true;
    if (reader->stated[SETTING_SYMBOLS])
        return colours_to_symbols(variant, survey->colours, reader->failure) ||
               entry_blame(survey->coloured, reader->failure);
    if (strlen(survey->colours) < SYMBOLS_MIN)
        return failure_set(reader->failure, FAILURE_INPUT,
                           "the guesses use one colour; name all of the game's, as in 'symbols: "
                           "red green blue'") ||
               entry_blame(survey->coloured, reader->failure);
    memcpy(variant->symbols, survey->colours, sizeof variant->symbols);
    variant->colours = true;
    text_format(reader->notes, "%s: the colours are taken to be those in the guesses (",
                survey->coloured->file);
    colours_explain(variant->symbols, reader->notes);
    text_add(reader->notes, "); if the game has others, add them to a line 'symbols: ");
    colours_write(variant->symbols, reader->notes);
    text_add(reader->notes, "'\n");
    return true;
}

static bool is_word_game(const reader_t *reader)
{
    return reader->record.words[0] && variant_has_word_replies(&reader->notation);
}

/* Only what stands above the first turn, and above any header, can be a title. */
static bool may_be_title(const reader_t *reader, uint32_t index)
{
    const entry_t *entry = &reader->entries.items[index];
    if (reader->pending.count > 0 || reader->header.separator || index >= reader->file_entries)
        return false;
    text_t line = bare_line(entry);
    const bool title = !(is_word_game(reader) ? line_resembles_word_turn
                                              : line_resembles_turn)(&reader->notation, line.bytes);
    text_free(&line);
    return title;
}

static bool add_title(reader_t *reader, uint32_t index)
{
    const entry_t *entry = &reader->entries.items[index];
    VECTOR_PUSH(reader->titles, index);
    reader->title_bytes += entry->text.length;
    return (reader->titles.count <= TITLE_LINES_MAX && reader->title_bytes <= TITLE_BYTES_MAX) ||
           failure_set(
               reader->failure, FAILURE_INPUT,
               "there is no turn up to here, and a heading has at most %d lines and %d bytes; "
               "a turn looks like '1234 1 2', and a comment starts with #",
               TITLE_LINES_MAX, TITLE_BYTES_MAX) ||
           entry_blame(entry, reader->failure);
}

static bool read_other(reader_t *reader, uint32_t index)
{
    const entry_t *entry = &reader->entries.items[index];
    pending_t pending = {.entry = entry, .side = reader->side};
    if (row_is_empty(&reader->header, entry->text.bytes))
        return true;
    const bool drafted =
        draft_entry(reader, &reader->header, entry, &pending.draft, reader->failure);
    if (!drafted || !draft_has_code(&reader->notation, &pending.draft)) {
        if (entry_is_misspelt(entry, reader->failure))
            return entry_blame(entry, reader->failure);
        if (may_be_title(reader, index))
            return add_title(reader, index);
    }
    if (drafted)
        VECTOR_PUSH(reader->pending, pending);
    return drafted || entry_blame(entry, reader->failure);
}

static bool read_lines(reader_t *reader)
{
    for (uint32_t i = 0; i < reader->entries.count; i++) {
        const entry_t *entry = &reader->entries.items[i];
        if (i == reader->file_entries) {
            reader->header = (header_t){0};
            reader->side = record_main_side(&reader->record);
        }
        if (entry->kind == ENTRY_NUMBERED_COMMENT)
            continue;
        if (entry->kind == ENTRY_SECTION && i < reader->file_entries)
            reader->side = entry->side;
        else if (is_header(reader, i))
            reader->header = entry->header;
        else if ((entry->kind != ENTRY_SETTING || i >= reader->file_entries) &&
                 !read_other(reader, i))
            return false;
    }
    return true;
}

static bool settle_length(reader_t *reader)
{
    const pending_t *longest = NULL;
    for (uint32_t i = 0; i < reader->pending.count && !reader->stated[SETTING_LENGTH]; i++) {
        const pending_t *pending = &reader->pending.items[i];
        if (draft_has_code(&reader->record.variant, &pending->draft) &&
            strlen(pending->draft.guess) >
                (longest ? strlen(longest->draft.guess) : LENGTH_MIN - 1))
            longest = pending;
    }
    if (longest && strlen(longest->draft.guess) > LENGTH_MAX)
        return failure_set(reader->failure, FAILURE_INPUT, "a guess has at most %d symbols",
                           LENGTH_MAX) ||
               entry_blame(longest->entry, reader->failure);
    if (longest)
        reader->record.variant.length = (uint32_t)strlen(longest->draft.guess);
    reader->notation.length = reader->record.variant.length;
    return variant_check(&reader->record.variant, reader->failure);
}

/* Says why a line that is not a title is not a turn either. */
static bool refuse_title(reader_t *reader, const entry_t *entry, const char *lead)
{
    draft_t draft = {0};
    turn_t turn;
    failure_t why = {0};
    if (draft_line(reader, entry, &draft, &why))
        draft_finish(&reader->notation, &draft, &turn, &why);
    failure_set(
        reader->failure, FAILURE_INPUT, "%s%s", lead,
        draft_has_code(&reader->notation, &draft) && *draft.guess
            ? why.cause
            : "a turn is a guess and then its reply, as in '1234 1 2', and a comment starts "
              "with #");
    return entry_blame(entry, reader->failure);
}

/* A file needs no turn if it starts a game, or is a table that is still empty. */
static bool check_titles(reader_t *reader)
{
    const bool needs_turn = reader->pending.count == 0 && !reader->header.separator &&
                            !reader->stated[SETTING_SECRET] && !reader->stated[SETTING_MODE];
    for (uint32_t i = 0; i < reader->titles.count; i++) {
        const entry_t *entry = &reader->entries.items[reader->titles.items[i]];
        text_t line = bare_line(entry);
        const bool play = !is_word_game(reader) && line_holds_play(&reader->notation, line.bytes);
        text_free(&line);
        if (play)
            return refuse_title(reader, entry,
                                "this line seems to hold a code or a reply, but is no turn: ");
    }
    if (needs_turn && reader->titles.count > 0)
        return refuse_title(reader, &reader->entries.items[VECTOR_LAST(reader->titles)],
                            "there is text here, but no turn: ");
    for (uint32_t i = 0; i < reader->titles.count; i++) {
        start_note(reader, &reader->entries.items[reader->titles.items[i]]);
        text_add(reader->notes, "is taken as a title\n");
    }
    return true;
}

static void note_comments(const reader_t *reader)
{
    for (uint32_t i = 0, noted = 0; i < reader->entries.count && noted < COMMENT_NOTES_MAX; i++) {
        const entry_t *entry = &reader->entries.items[i];
        draft_t draft;
        failure_t ignored;
        if (entry->kind == ENTRY_NUMBERED_COMMENT && draft_line(reader, entry, &draft, &ignored) &&
            draft_has_code(&reader->notation, &draft)) {
            start_note(reader, entry);
            text_add(reader->notes, "is a comment, since it starts with #; if it is a turn, number "
                                    "it as in '1.'\n");
            noted++;
        }
    }
}

/* Each convention that had to be assumed is reported once, at its first use. */
static void note_conventions(const reader_t *reader, styles_t styles)
{
    styles_t seen = 0;
    for (uint32_t i = 0; i < reader->pending.count; i++) {
        const score_t *score = &reader->pending.items[i].draft.score;
        const char *caveat = convention_caveat(score->style, styles);
        if (caveat && !(seen & STYLE_BIT(score->style))) {
            start_note(reader, reader->pending.items[i].entry);
            text_add(reader->notes, "is read as ");
            text_add_count(reader->notes, score->bulls, "bull");
            text_add(reader->notes, " and ");
            text_add_count(reader->notes, score->cows, "cow");
            text_format(reader->notes, ", %s\n", caveat);
        }
        seen |= STYLE_BIT(score->style);
    }
}

bool drafts_read(reader_t *reader)
{
    reader->notation = reader->record.variant;
    survey_t survey = survey_lines(reader);
    if (!settle_colours(reader, &survey))
        return false;
    reader->notation = reader->record.variant;
    conventions_imply(survey.styles, &reader->notation.letters);
    if (!read_lines(reader) || !settle_length(reader) || !check_titles(reader))
        return false;
    note_comments(reader);
    note_conventions(reader, survey.styles);
    return true;
}
