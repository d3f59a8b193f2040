/* A literal's reading, taken apart where its words can be shared with another's. Only a few plain
 * forms are: "4 is in the number", "(2,3) is a mine", "house 1 does not drink tea". A reading of
 * any other form is always said in full. */
#ifndef RESOLVENT_EXPLAIN_PHRASE_H
#define RESOLVENT_EXPLAIN_PHRASE_H

#include "resolvent/rules/vocabulary.h"

typedef struct {
    text_t text;
    /* If it is "SUBJECT is ...", or has something `denied`: the length of the subject. Otherwise 0.
     */
    size_t subject_length;
    /* It says where the subject is, so it is as true of several subjects as of each. "A and b are
     * married" could mean to each other. */
    bool of_place;
    /* If it is "SUBJECT is not ..." or "SUBJECT does not ...": what it denies of the subject, as in
     * " is red" or " holds 6". Otherwise empty. */
    text_t denied;
    /* If it ends in an object that can be one of a list: where that starts. Otherwise 0. */
    size_t object_start;
    /* It denies something of that object, so "a or b" would deny it of both. */
    bool denies;
} phrase_t;

/* Returns the phrase of a literal. */
phrase_t phrase_of(const vocabulary_t *vocabulary, literal_t literal);

/* Releases a phrase. */
void phrase_free(phrase_t *phrase);

#endif
