/* The dialog that asks for a line of text, or for the name of a file. */
#include "dialog.h"
#include "popup.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <form.h>

enum { LIST_ROWS = 12, ANSWER_LIMIT = 4000 };

typedef enum { STILL_TYPING, ANSWERED, ABANDONED } typing_t;

typedef struct {
    prompt_t prompt;
    text_t answer;
    bool replacing; /* the next character takes the answer's place */
    failure_t failure;
    bool lists_files;
    file_list_t files; /* those that start with what was typed */
    uint32_t selected; /* among them, or NO_FILE */
} asking_t;

#define NO_FILE UINT32_MAX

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

/* The field would take the start of a longer line, and that may well be a question of its own. */
static bool check_paste(const tui_t *tui, asking_t *asking, FORM *form)
{
    read_field(form, &asking->answer);
    const char *pasted = tui_pasted(tui);
    const size_t typed =
        asking->replacing ? 0 : utf8_length(text_string(&asking->answer), asking->answer.length);
    return tui_check_paste(tui, &asking->failure) &&
           (pasted_several_lines(tui) ||
            typed + utf8_length(pasted, strlen(pasted)) <= ANSWER_LIMIT ||
            failure_set(&asking->failure, FAILURE_LIMIT,
                        "nothing was pasted: an answer has at most %d characters", ANSWER_LIMIT));
}

static void replace_field(FORM *form, const char *text)
{
    form_driver(form, REQ_CLR_FIELD);
    type_text(form, text);
}

/* A proposal would list only itself, so its whole folder is listed. */
static void list_files(asking_t *asking, FORM *form)
{
    text_t typed = {0};
    read_field(form, &typed);
    if (asking->replacing)
        text_truncate(&typed, typed.length - strlen(file_base_name(text_string(&typed))));
    file_list_free(&asking->files);
    asking->files = file_list(text_string(&typed));
    asking->selected = NO_FILE;
    text_free(&typed);
}

static void select_file(asking_t *asking, FORM *form, uint32_t index)
{
    if (index >= asking->files.paths.count)
        return;
    asking->selected = index;
    asking->replacing = false;
    replace_field(form, asking->files.paths.items[index]);
}

/* Tab completes as far as the names agree, and from there goes through them. */
static void complete(asking_t *asking, FORM *form)
{
    text_t typed = {0};
    text_t shared = {0};
    read_field(form, &typed);
    file_list_complete(&asking->files, &shared);
    if (asking->selected == NO_FILE && asking->files.paths.count > 1 &&
        shared.length > typed.length) {
        replace_field(form, shared.bytes);
        asking->replacing = false;
    } else if (asking->files.paths.count > 0) {
        select_file(asking, form, (asking->selected + 1) % asking->files.paths.count);
    }
    if (asking->files.paths.count == 1 && shared.bytes[shared.length - 1] == '/')
        list_files(asking, form);
    text_free(&typed);
    text_free(&shared);
}

/* Takes a key that is for the list of files, and returns whether it is one. */
static bool browse(asking_t *asking, FORM *form, keypress_t key)
{
    uint32_t index = asking->selected == NO_FILE ? 0 : asking->selected;
    if (key == PRESS_TAB) {
        complete(asking, form);
        return true;
    }
    if (key == PRESS_HOME || key == PRESS_END ||
        !press_moves(key, asking->files.paths.count, &index))
        return false;
    select_file(asking, form, asking->selected == NO_FILE && key == PRESS_DOWN ? 0 : index);
    return true;
}

/* Shows the files above the field, and returns the next key. A click on one is as Enter on it. */
static keypress_t show_files(tui_t *tui, asking_t *asking, const popup_t *popup, FORM *form)
{
    const area_t area = {getpary(popup->inside), 2, popup->area.height - 1, popup->area.width + 1};
    page_t page = {.width = (uint32_t)popup->area.width, .height = (uint32_t)area.height};
    file_list_compose(&asking->files, asking->selected, &page);
    for (int row = 0; row < area.height; row++) {
        wmove(popup->window, area.row + row, area.column);
        paint_repeat(&tui->terminal, popup->window, ' ', A_NORMAL, area.width);
    }
    paint_box(&tui->terminal, popup->window, asking->prompt.title);
    paint_page(&tui->terminal, popup->window, &page, area, true);
    pos_form_cursor(form);
    keypress_t key = popup_next_key(tui, popup);
    const int row = tui->terminal.click_row - popup->area.row;
    const int column = tui->terminal.click_column - popup->area.column;
    uint32_t item = NO_FILE;
    if (key == PRESS_CLICK && row >= 0 && row < area.height && column >= 0)
        page_find_item(&page, paint_row_shown(&page, area.height, row), (uint32_t)column, &item);
    select_file(asking, form, item);
    page_free(&page);
    return item == NO_FILE ? key : PRESS_ENTER;
}

static typing_t run_form(tui_t *tui, asking_t *asking, const popup_t *popup, FORM *form)
{
    keypress_t key = asking->prompt.first_key;
    asking->prompt.first_key = PRESS_NONE;
    type_text(form, text_string(&asking->answer));
    for (; key != PRESS_ENTER && key != PRESS_ESCAPE && key != PRESS_REDRAW;
         key = asking->lists_files ? show_files(tui, asking, popup, form)
                                   : popup_next_key(tui, popup)) {
        if (key == PRESS_PASTE && !check_paste(tui, asking, form))
            return STILL_TYPING;
        if (key == PRESS_PASTE && pasted_several_lines(tui)) {
            text_free(&asking->answer);
            text_add(&asking->answer, tui_pasted(tui));
            return ANSWERED;
        }
        if (asking->lists_files && browse(asking, form, key))
            continue;
        edit(tui, asking, form, key);
        if (asking->lists_files)
            list_files(asking, form);
        pos_form_cursor(form);
    }
    read_field(form, &asking->answer);
    /* The field cannot hold every byte that a file's name can. */
    if (asking->selected != NO_FILE) {
        text_free(&asking->answer);
        text_add(&asking->answer, asking->files.paths.items[asking->selected]);
    }
    if (key == PRESS_REDRAW)
        return STILL_TYPING;
    return key == PRESS_ENTER ? ANSWERED : ABANDONED;
}

static typing_t show_form(tui_t *tui, asking_t *asking)
{
    const int width = popup_width(tui, POPUP_DOCKED, 0);
    page_t intro = {.width = (uint32_t)width};
    const bool failed = asking->failure.kind != FAILURE_NONE;
    if (!failed || (LINES > ROWS_MIN + 6 && !asking->lists_files))
        page_paragraph(&intro, STYLE_PLAIN, asking->prompt.intro);
    if (failed)
        page_failure(&intro, &asking->failure);
    popup_t popup = popup_open(
        tui, (popup_plan_t){.title = asking->prompt.title,
                            .keys = asking->lists_files
                                        ? "Up/Dn choose  Tab complete  Enter open  Esc cancel"
                                        : "Enter accept  Esc cancel",
                            .intro = &intro,
                            .height = asking->lists_files ? LIST_ROWS : 1,
                            .width = width,
                            .place = POPUP_DOCKED});
    const int last_row = popup.area.height - 1;
    FIELD *fields[] = {new_field(1, width - 2, last_row, 2, 0, 0), NULL};
    field_opts_off(fields[0], O_AUTOSKIP | O_STATIC | O_BLANK);
    set_max_field(fields[0], ANSWER_LIMIT);
    set_field_back(fields[0], A_UNDERLINE);
    FORM *form = new_form(fields);
    form_opts_off(form, O_BS_OVERLOAD);
    set_form_win(form, popup.window);
    set_form_sub(form, popup.inside);
    post_form(form);
    mvwaddch(popup.inside, last_row, 0, '>' | paint_attributes(&tui->terminal, STYLE_ACCENT));
    const typing_t state = run_form(tui, asking, &popup, form);
    unpost_form(form);
    free_form(form);
    free_field(fields[0]);
    popup_close(tui, &popup);
    page_free(&intro);
    return state;
}

/* If the answer names a folder, or nothing, it makes that the one to be listed. */
static bool enter_folder(asking_t *asking)
{
    text_t *answer = &asking->answer;
    text_t inside =
        path_from_answer(strcmp(text_string(answer), "~") == 0 ? "~/" : text_string(answer));
    text_add(&inside, "/.");
    const bool is_folder = answer->length == 0 || file_exists(inside.bytes);
    if (is_folder && answer->length > 0 && answer->bytes[answer->length - 1] != '/')
        text_add(answer, "/");
    text_free(&inside);
    return is_folder;
}

static bool ask(tui_t *tui, asking_t asking)
{
    const prompt_t prompt = asking.prompt;
    asking.replacing = prompt.proposal;
    asking.selected = NO_FILE;
    text_add(&asking.answer, prompt.proposal ? prompt.proposal : "");
    typing_t state = STILL_TYPING;
    while (state == STILL_TYPING) {
        state = show_form(tui, &asking);
        if (state != ANSWERED)
            continue;
        asking.failure.kind = FAILURE_NONE;
        if (asking.lists_files && enter_folder(&asking)) {
            asking.replacing = false;
            state = STILL_TYPING;
            continue;
        }
        if (!prompt.accept(prompt.context, text_string(&asking.answer), &asking.failure))
            state = asking.failure.kind == FAILURE_CANCELLED ? ABANDONED : STILL_TYPING;
        asking.replacing = true;
        if (strchr(text_string(&asking.answer), '\n'))
            text_free(&asking.answer);
    }
    if (asking.failure.kind == FAILURE_CANCELLED)
        tui_complain(tui, &asking.failure);
    text_free(&asking.answer);
    file_list_free(&asking.files);
    return state == ANSWERED;
}

bool dialog_ask(tui_t *tui, prompt_t prompt)
{
    return ask(tui, (asking_t){.prompt = prompt});
}

bool dialog_ask_file(tui_t *tui, prompt_t prompt)
{
    return ask(tui, (asking_t){.prompt = prompt, .lists_files = true});
}

bool dialog_check_file_name(const char *answer, failure_t *failure)
{
    return (*answer && strcmp(answer, "-") != 0) ||
           failure_set(failure, FAILURE_INPUT, "type the name of a file");
}
