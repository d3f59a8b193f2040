#include "game_controls.h"
#include "dialog.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

enum { LABEL_BYTES = 60 };

typedef struct {
    session_t *session;
    request_t request;
    bool is_hasty; /* spend nothing, and leave unknown whatever would take time */
} session_job_t;

static bool run_job(void *context, budget_t *budget, failure_t *failure)
{
    const session_job_t *job = context;
    if (job->is_hasty)
        budget->limit = 0;
    return session_do(job->session, job->request, budget, failure);
}

static bool work(game_controls_t *controls, request_t request, bool is_hasty, failure_t *failure)
{
    session_t *session = &controls->session;
    const uint32_t game = session->history.present.game;
    text_t own_notes = {0};
    text_t *notes = request.notes ? request.notes : &own_notes;
    request.notes = notes;
    controls->review.is_open = false;
    if (controls->before)
        controls->before(controls->self);
    const bool good = tui_work(controls->tui, "Thinking", run_job,
                               &(session_job_t){session, request, is_hasty}, failure);
    if (good)
        controls->after(controls->self, request, session->history.present.game != game);
    tui_set_at_risk(controls->tui, session_is_at_risk(session));
    session_take_warning(session, notes);
    for (char *end = notes->bytes; end && (end = strchr(end, '\n'));)
        *end = ' ';
    if (good && notes->length > 0)
        tui_say(controls->tui, "Note", "%s", notes->bytes);
    text_free(&own_notes);
    return good;
}

bool controls_do(game_controls_t *controls, request_t request, failure_t *failure)
{
    return work(controls, request, false, failure);
}

static void carry_on(const game_controls_t *controls)
{
    if (controls->carry_on)
        controls->carry_on(controls->self);
}

bool controls_try(game_controls_t *controls, request_t request)
{
    failure_t failure = {0};
    const bool good = controls_do(controls, request, &failure);
    if (!good)
        tui_complain(controls->tui, &failure);
    else if (request_starts_game(request))
        carry_on(controls);
    return good;
}

static void offer(game_controls_t *controls)
{
    left_games_t games = session_left_games(&controls->session);
    failure_t failure = {0};
    if (games.count > 0 && games.items[0].how != LEFT_KEPT) {
        text_t question = {0};
        text_add(&question, "A game was ");
        session_describe_left(&controls->session, games.items, &question);
        text_add(&question, ". Resume it? If not, L still finds it.");
        if (!dialog_confirm(controls->tui, "Resume", question.bytes, "resume it",
                            "start a new game", true))
            recovery_retire(&controls->session.recovery, games.items);
        else if (!controls_do(controls, (request_t){REQUEST_RESUME, .left = games.items}, &failure))
            tui_complain(controls->tui, &failure);
        text_free(&question);
    }
    left_games_free(&games);
}

bool controls_begin(game_controls_t *controls, failure_t *failure)
{
    const request_t start = {REQUEST_START, .record = controls->session.record};
    if (controls->offer_back)
        offer(controls);
    if (!session_has_game(&controls->session) && !controls_do(controls, start, failure)) {
        /* Cancelling the first piece of work leaves no game to go back to. */
        const failure_t first = *failure;
        if (first.kind != FAILURE_CANCELLED || !work(controls, start, true, failure)) {
            *failure = first;
            return false;
        }
        tui_say(controls->tui, "Cancelled", "Nothing has been worked out. Press R to try again.");
    }
    return true;
}

static void undo(void *controls)
{
    controls_try(controls, (request_t){.kind = REQUEST_UNDO});
}

static void redo(void *controls)
{
    controls_try(controls, (request_t){.kind = REQUEST_REDO});
}

static void new_game(void *controls)
{
    controls_try(controls, (request_t){.kind = REQUEST_NEW});
}

static void add_entry(chooser_t *chooser, text_t *label)
{
    text_shorten(label, LABEL_BYTES);
    chooser_add(chooser, "", "%s", label->bytes);
    text_free(label);
}

static void go_to_move(void *self)
{
    game_controls_t *controls = self;
    const session_t *session = &controls->session;
    chooser_t chooser = {.title = "Go to",
                         .intro = "Nothing is lost: playing on from there starts a variation, and "
                                  "V leads back.",
                         .selected = session_length(session)};
    chooser_add(&chooser, "", "the start");
    for (uint32_t i = 0; i < session_line_length(session); i++) {
        text_t label = {0};
        text_format(&label, "%u. ", i + 1);
        session_write_move(session, i, &label);
        add_entry(&chooser, &label);
    }
    if (dialog_choose(controls->tui, &chooser))
        controls_try(controls, (request_t){REQUEST_GO_TO, .number = chooser.selected});
}

static void choose_variation(void *self)
{
    game_controls_t *controls = self;
    chooser_t chooser = {.title = "Variations", .intro = "The other lines of this game."};
    text_t label = {0};
    for (uint32_t i = 1; session_describe_variation(&controls->session, i, &label); i++)
        add_entry(&chooser, &label);
    if (chooser.entries.count == 0)
        tui_say(controls->tui, "No variations yet",
                "Go back with u or b and play something else. Both lines are then kept.");
    else if (dialog_choose(controls->tui, &chooser))
        controls_try(controls, (request_t){REQUEST_VARIATION, .number = chooser.selected + 1});
}

static void reopen(void *self)
{
    game_controls_t *controls = self;
    left_games_t games = session_left_games(&controls->session);
    chooser_t chooser = {.title = "Unfinished games"};
    for (uint32_t i = 0; i < games.count; i++) {
        text_t label = {0};
        session_describe_left(&controls->session, &games.items[i], &label);
        add_entry(&chooser, &label);
    }
    if (games.count == 0)
        tui_say(controls->tui, "Nothing to reopen", "No game was left unfinished.");
    else if (dialog_choose(controls->tui, &chooser))
        controls_try(controls, (request_t){REQUEST_RESUME, .left = &games.items[chooser.selected]});
    left_games_free(&games);
}

static void remember_path(game_controls_t *controls, const char *answer)
{
    text_free(&controls->path);
    text_add(&controls->path, answer);
}

static bool accept_save(void *self, const char *answer, failure_t *failure)
{
    game_controls_t *controls = self;
    text_t path = path_from_answer(answer);
    bool good = dialog_check_file_name(answer, failure) &&
                session_may_save(&controls->session, path.bytes, failure);
    if (good && !dialog_may_write(controls->tui, path.bytes)) {
        tui_say(controls->tui, "Not saved", "%s is as it was.", path.bytes);
    } else if (good && session_save(&controls->session, path.bytes, failure)) {
        tui_say(controls->tui, "Saved", "The game is in %s.", path.bytes);
        remember_path(controls, answer);
    } else {
        good = false;
    }
    text_free(&path);
    return good;
}

static void save(void *self)
{
    game_controls_t *controls = self;
    text_t usual = {0};
    text_format(&usual, "%s.txt",
                controls->file_name ? controls->file_name : controls->session.recovery.name);
    dialog_ask(
        controls->tui,
        (prompt_t){.title = "Save",
                   .intro = "The name of the file. It is plain text, and holds any secret too.",
                   .proposal = controls->path.length > 0 ? controls->path.bytes : usual.bytes,
                   .accept = accept_save,
                   .context = controls});
    text_free(&usual);
}

static bool accept_load(void *self, const char *answer, failure_t *failure)
{
    text_t path = path_from_answer(answer);
    const bool good = dialog_check_file_name(answer, failure) &&
                      controls_do(self, (request_t){REQUEST_LOAD, .text = path.bytes}, failure);
    /* It will be proposed for saving, so not one game of many, nor another program's file. */
    if (good && file_exists(path.bytes) &&
        session_may_save(&((game_controls_t *)self)->session, path.bytes, &(failure_t){0}))
        remember_path(self, answer);
    text_free(&path);
    return good;
}

static void load(void *self)
{
    game_controls_t *controls = self;
    if (dialog_ask_file(controls->tui,
                        (prompt_t){.title = "Load",
                                   .intro = "The name of a saved game, or of a file of moves.",
                                   .proposal = controls->path.bytes,
                                   .accept = accept_load,
                                   .context = controls}))
        carry_on(controls);
}

static void look(void *self, uint32_t moves)
{
    const game_controls_t *controls = self;
    if (controls->look)
        controls->look(controls->self, moves);
}

static void play_from(void *self, uint32_t moves)
{
    game_controls_t *controls = self;
    if (controls_try(controls, (request_t){REQUEST_GO_TO, .number = moves}))
        tui_say(controls->tui, "Try something else",
                "The game is back before that %s. Nothing is lost: r goes forward again, and V "
                "lists the variations.",
                controls->session.history.operations->move_noun);
}

pane_t controls_review_pane(game_controls_t *controls)
{
    controls->review = (review_pane_t){.tui = controls->tui,
                                       .session = &controls->session,
                                       .self = controls,
                                       .look = look,
                                       .go_to = play_from};
    return review_pane(&controls->review);
}

static void review(void *self)
{
    game_controls_t *controls = self;
    const uint32_t moves = session_line_length(&controls->session);
    if (controls->before)
        controls->before(controls->self);
    /* The view can show only the positions that the game has been through. */
    if (moves == session_length(&controls->session) ||
        controls_try(controls, (request_t){REQUEST_GO_TO, .number = moves}))
        review_pane_open(&controls->review);
}

static void next_fault(void *controls)
{
    review_pane_jump(&((game_controls_t *)controls)->review, 1);
}

static void previous_fault(void *controls)
{
    review_pane_jump(&((game_controls_t *)controls)->review, -1);
}

static bool is_reviewing(const void *controls)
{
    return ((const game_controls_t *)controls)->review.is_open;
}

static bool may_review(const void *self)
{
    const game_controls_t *controls = self;
    return controls->review.session && controls->session.rater &&
           session_has_game(&controls->session) && !is_reviewing(controls);
}

/* The key bar offers the review once the game is over. */
static bool offers_review(const void *self)
{
    return may_review(self) &&
           session_awaits(&((const game_controls_t *)self)->session) == AWAITS_NOBODY;
}

static bool allows_review(const void *self)
{
    return may_review(self) && !offers_review(self);
}

static bool review_can_go_on(const void *controls)
{
    return review_pane_can_go_on(&((const game_controls_t *)controls)->review);
}

actions_t controls_actions(game_controls_t *controls)
{
    static const action_t actions[] = {
        {'u', MENU_GAME, "Undo", "undo", undo, NULL},
        {'r', MENU_GAME, "Redo", "redo", redo, NULL},
        {'b', MENU_GAME, "Back or forward to any move...", "back", go_to_move, NULL},
        {'V', MENU_GAME, "Variations...", NULL, choose_variation, NULL},
        {'n', MENU_GAME, "New game, same settings", "new", new_game, NULL},
        {'s', MENU_GAME, "Save...", "save", save, NULL},
        {'l', MENU_GAME, "Load...", "load", load, NULL},
        {'L', MENU_GAME, "Reopen an unfinished game...", NULL, reopen, NULL},
        {'i', MENU_QUERY, "Review the game", "review", review, offers_review},
        {'i', MENU_QUERY, "Review the game so far", NULL, review, allows_review},
        {'i', MENU_QUERY, "Go on with the review", "go on", review, review_can_go_on},
        {']', MENU_QUERY, "The next mistake", "next mistake", next_fault, is_reviewing},
        {'[', MENU_QUERY, "The mistake before", "previous", previous_fault, is_reviewing},
    };
    return (actions_t){actions, LENGTH_OF(actions), controls};
}

void controls_write_place(const game_controls_t *controls, text_t *heading)
{
    const session_t *session = &controls->session;
    if (session_line_length(session) > session_length(session))
        text_format(heading, " · %u undone",
                    session_line_length(session) - session_length(session));
}

void controls_end(game_controls_t *controls)
{
    review_close(&controls->review.review);
    session_close(&controls->session);
    text_free(&controls->path);
}
