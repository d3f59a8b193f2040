/* Propositional logic over numbered atoms; names come from rules. A query is answered by
 * refutation: it is true if the clauses and its denial have no model. Whichever engine finds that
 * out, a checker that shares no reasoning with it has the last word. The usual engine is in the
 * folder search, and the model counter in count.
 *
 * Read in this order.
 *
 * Clauses and proofs:
 *   clause.c       atoms, literals and clauses
 *   store.c        a set of clauses, indexed with bitsets
 *   proof.c        resolution proofs
 *   checker.c      the independent checker
 *   trace.c        what an engine did, dead ends included
 *
 * The textbook engines:
 *   truth_table.c  truth tables
 *   forward.c      forward chaining
 *   dpll.c         DPLL
 *   subsumption.c  dropping clauses that others subsume
 *   saturation.c   the given-clause loop
 *
 * Answers:
 *   prover.c       from a query to a checked verdict
 *   verdicts.c     the verdicts on many atoms, without proofs
 *   cores.c        the smallest sets of parts that conflict
 *   shorten.c      looking for a shorter refutation
 *   rearrange.c    resolving the same clauses in another order
 *
 * SAT solvers' files:
 *   numbers.c      the integers of both formats
 *   dimacs.c       clauses
 *   lrat.c         checking a refutation
 *   lrat_write.c   writing one */
