/* The front door: the screen that shows every game, mode and example. */
#ifndef RESOLVENT_TUI_DOOR_DOOR_H
#define RESOLVENT_TUI_DOOR_DOOR_H

#include "../view.h"

#include "resolvent/base/arena.h"

typedef struct offer offer_t;

/* Something that the front door offers: a row of the table in offers.c. */
struct offer {
    const char *label;
    const char *summary; /* a few words under the label; may be NULL */
    const char *about;   /* a paragraph for the strip */
    const char *view;    /* the name of its view, which is resumed if it is open; may be NULL */
    bool (*open)(tui_t *tui, const offer_t *offer, failure_t *failure);
    /* Optional. A folder under the rules: the row stands for one offer for each rule file there,
     * which has the file's path as its `view` and the file's opening comment as its `about`. */
    const char *folder;
    const char *kind;    /* with a folder, optional: a word to add to a label that is taken */
    const char *heading; /* optional: a line above it, or above a folder's first file */
    pane_place_t place;
    keypress_t key; /* a capital that opens it from any screen; may be PRESS_NONE */
    /* For Bulls and Cows. */
    play_mode_t mode;
    uint32_t preset;
    bool takes_secret; /* the strip asks for one while this is selected */
};

typedef struct {
    VECTOR(offer_t) list;
    arena_t arena; /* of their strings */
} offers_t;

/* offers.c: lists all that is on offer. */
offers_t offers_list(const char *rules_folder);

/* offers.c: releases such a list. */
void offers_free(offers_t *offers);

/* view.c: the view. It is never begun, only resumed. */
view_t door_view(tui_t *tui);

#endif
