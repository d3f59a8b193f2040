/* Which announcements and sights a proof rests on. */
#ifndef RESOLVENT_EXPLAIN_PREMISES_H
#define RESOLVENT_EXPLAIN_PREMISES_H

#include "resolvent/rules/question.h"

/* If the proof uses premises of an extended theory, appends a sentence such as "Uses
 * 'answer 2' and 'North sees it'." and returns true. */
bool write_premises(const question_t *question, const answer_t *answer, text_t *out);

#endif
