#include "resolvent/worlds/ruling.h"

#include <assert.h>

ruling_t *ruling_attach(question_t *question, ruling_kind_t kind)
{
    assert(!question->ruling);
    ruling_t *ruling = arena_new(&question->vocabulary.arena, 1, sizeof *ruling);
    ruling->kind = kind;
    question->ruling = ruling;
    return ruling;
}

const ruling_t *ruling_of(const question_t *question)
{
    static const ruling_t ordinary = {.kind = RULED_BY_PROOF};
    return question->ruling ? question->ruling : &ordinary;
}

const char *ruling_claim(const ruling_t *ruling)
{
    return ruling->kind == RULED_BY_PROOF ? ruling->proof.claim : NULL;
}
