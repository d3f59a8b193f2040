/* Words for what the lower layers have found; it does no reasoning of its own. An explanation has
 * three depths: the Reasons tell a checked argument, the Steps are a resolution proof, and the
 * Search is an engine's trace. The English comes from the readings in the rule file, and a game may
 * lend its players' own words through dialect.h.
 *
 * Read in this order.
 *
 * The whole:
 *   explanation.c     a question, its verdict, its proof and its reasons
 *   premises.c        the announcements and sights that a proof rests on
 *
 * The Reasons:
 *   phrase.c          a literal's reading, taken apart
 *   english.c         literals, clauses and counts in English
 *   instances.c       which instance of a rule is meant
 *   grounds.c         what a sentence gives as its grounds
 *   sentences.c       one link of an argument
 *   sum_sentences.c   a link that adds up counts
 *   case_sentences.c  the words around cases
 *   reasons.c         a whole argument
 *   moves.c           a puzzle's moves and clues
 *
 * The Steps and the Search:
 *   walkthrough.c     a refutation laid out for reading
 *   events.c          a trace in words
 *
 * Exports:
 *   export.c          explanations and clauses as plain documents
 *   document.c        a document as a list of blocks
 *   handout.c         an explanation as such a document
 *   markdown.c        writing one as Markdown
 *   latex.c           and as LaTeX
 *   formats.c         choosing among all these */
