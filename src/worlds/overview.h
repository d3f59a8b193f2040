/* Knowledge and public announcements. The worlds are the models of a theory, and an agent knows
 * what holds in all those that it cannot tell from the real one. An announcement removes the worlds
 * where it is false. Sets of worlds are bitsets, so a formula is evaluated in 64 at once. Where a
 * verdict comes down to a fact that an agent knows, the prover is asked for a proof of it.
 *
 * Read in this order:
 *   truth.c           a proposition's truth in many worlds
 *   worlds.c          listing the worlds, and what each agent sees
 *   knowledge.c       the modalities
 *   situation.c       a theory after its announcements
 *   exclusions.c      an announcement as clauses
 *   account.c         why a formula has its value in one world
 *   ruling.c          what a verdict about knowledge rests on
 *   modal_question.c  questions about knowledge
 *   listing.c         many verdicts at once
 *   columns.c         a formula's truth table */
