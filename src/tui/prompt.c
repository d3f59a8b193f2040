/* The dialog that asks for a line of text. */
#include "dialog.h"
#include "popup.h"

#include "resolvent/base/memory.h"

#include <form.h>

enum { PROMPT_WIDTH = 60, ANSWER_LIMIT = 4000 };

typedef enum { STILL_TYPING, ANSWERED, ABANDONED } typing_t;

typedef struct {
    prompt_t prompt;
    text_t answer;
    bool replacing; /* the next character takes the answer's place */
    failure_t failure;
} asking_t;

text_t path_from_answer(const char *answer)
{
    const char *home = getenv("HOME");
    const bool at_home = home && strncmp(answer, "~/", 2) == 0;
    text_t path = {0};
    text_format(&path, "%s%s%s", at_home ? home : "", strcmp(answer, "-") == 0 ? "./" : "",
                answer + at_home);
    return path;
}

static void type_text(FORM *form, const char *text)
{
    while (*text) {
        const codepoint_t character = utf8_next(&text);
        if (character == '\t' || (press_is_text(character) && !utf8_is_control(character)))
            form_driver_w(form, OK, character == '\t' ? L' ' : (wchar_t)character);
    }
}

/* The library pads a field with spaces, so blanks at the ends are dropped. */
static void read_field(FORM *form, text_t *answer)
{
    form_driver(form, REQ_VALIDATION);
    const char *text = field_buffer(current_field(form), 0);
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    text_free(answer);
    text_add_bytes(answer, text, length);
}

static void edit(const tui_t *tui, asking_t *asking, FORM *form, keypress_t key)
{
    static const struct {
        keypress_t key;
        int request;
    } requests[] = {
        {PRESS_LEFT, REQ_PREV_CHAR}, {PRESS_RIGHT, REQ_NEXT_CHAR}, {PRESS_HOME, REQ_BEG_FIELD},
        {PRESS_END, REQ_END_FIELD},  {PRESS_DELETE, REQ_DEL_CHAR}, {PRESS_BACKSPACE, REQ_DEL_PREV},
        {'U' & 0x1F, REQ_CLR_FIELD}, {'A' & 0x1F, REQ_BEG_FIELD},  {'E' & 0x1F, REQ_END_FIELD}};
    if (asking->replacing && (press_is_text(key) || key == PRESS_PASTE))
        form_driver(form, REQ_CLR_FIELD);
    asking->replacing = asking->replacing && (key == PRESS_NONE || key >= PRESS_REDRAW);
    for (size_t i = 0; i < LENGTH_OF(requests); i++)
        if (requests[i].key == key)
            form_driver(form, requests[i].request);
    if (key == PRESS_PASTE)
        type_text(form, tui_pasted(tui));
    else if (press_is_text(key))
        form_driver_w(form, OK, (wchar_t)key);
}

static bool pasted_several_lines(const tui_t *tui)
{
    const char *end = strchr(tui_pasted(tui) + strspn(tui_pasted(tui), "\n"), '\n');
    return end && end[strspn(end, "\n")];
}

static typing_t run_form(tui_t *tui, asking_t *asking, const popup_t *popup, FORM *form)
{
    keypress_t key = asking->prompt.first_key;
    asking->prompt.first_key = PRESS_NONE;
    type_text(form, text_string(&asking->answer));
    for (; key != PRESS_ENTER && key != PRESS_ESCAPE && key != PRESS_REDRAW;
         key = popup_next_key(tui, popup)) {
        if (key == PRESS_PASTE && pasted_several_lines(tui)) {
            text_free(&asking->answer);
            text_add(&asking->answer, tui_pasted(tui));
            return ANSWERED;
        }
        edit(tui, asking, form, key);
        pos_form_cursor(form);
    }
    read_field(form, &asking->answer);
    if (key == PRESS_REDRAW)
        return STILL_TYPING;
    return key == PRESS_ENTER ? ANSWERED : ABANDONED;
}

static typing_t show_form(tui_t *tui, asking_t *asking)
{
    const int width = popup_width(tui, PROMPT_WIDTH);
    page_t intro = {.width = (uint32_t)width};
    if (asking->failure.kind == FAILURE_NONE || LINES > ROWS_MIN + 6)
        page_paragraph(&intro, STYLE_PLAIN, asking->prompt.intro);
    if (asking->failure.kind != FAILURE_NONE)
        page_failure(&intro, &asking->failure);
    page_break(&intro);
    popup_t popup = popup_open(tui, (popup_plan_t){asking->prompt.title, "Enter accept  Esc cancel",
                                                   &intro, 1, width, MENU_NONE});
    FIELD *fields[] = {new_field(1, width - 2, 0, 2, 0, 0), NULL};
    field_opts_off(fields[0], O_AUTOSKIP | O_STATIC | O_BLANK);
    set_max_field(fields[0], ANSWER_LIMIT);
    set_field_back(fields[0], A_UNDERLINE);
    FORM *form = new_form(fields);
    form_opts_off(form, O_BS_OVERLOAD);
    set_form_win(form, popup.window);
    set_form_sub(form, popup.inside);
    post_form(form);
    mvwaddch(popup.inside, 0, 0, '>' | paint_attributes(&tui->terminal, STYLE_ACCENT));
    const typing_t state = run_form(tui, asking, &popup, form);
    unpost_form(form);
    free_form(form);
    free_field(fields[0]);
    popup_close(tui, &popup);
    page_free(&intro);
    return state;
}

bool dialog_ask(tui_t *tui, prompt_t prompt)
{
    asking_t asking = {.prompt = prompt, .replacing = prompt.proposal};
    text_add(&asking.answer, prompt.proposal ? prompt.proposal : "");
    typing_t state = STILL_TYPING;
    while (state == STILL_TYPING) {
        state = show_form(tui, &asking);
        if (state != ANSWERED)
            continue;
        asking.failure.kind = FAILURE_NONE;
        if (!prompt.accept(prompt.context, text_string(&asking.answer), &asking.failure))
            state = asking.failure.kind == FAILURE_CANCELLED ? ABANDONED : STILL_TYPING;
        asking.replacing = true;
        if (strchr(text_string(&asking.answer), '\n'))
            text_free(&asking.answer);
    }
    if (asking.failure.kind == FAILURE_CANCELLED)
        tui_complain(tui, &asking.failure);
    text_free(&asking.answer);
    return state == ANSWERED;
}
