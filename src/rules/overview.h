/* From a rule file to clauses:
 *
 *     text -> tokens -> syntax tree -> program -> instances -> circuits -> clauses -> theory
 *
 * A program is the files, parsed and checked. A theory is a program and some facts, grounded.
 * Neither changes once it is made: other facts make another theory. Grounding works out whatever
 * the facts alone decide, so only the atoms of preds and the facts that a clause rests on reach the
 * prover.
 *
 * Read in this order.
 *
 * Parsing formulas:
 *   syntax.c           places in a source, and failures and warnings there
 *   lexer.c            tokens
 *   parser.c           moving over tokens, and making nodes
 *   lookahead.c        what comes next, where one token does not tell
 *   scope.c            how far a quantifier without a colon reaches
 *   rewriting.c        "count of" and listed cases as plain quantifiers
 *   grammar.c          the recursive descent
 *
 * Loading a program:
 *   domain.c           values, and sets of them
 *   relation.c         the rows of a table
 *   reading.c          the English for a predicate
 *   program.c          all that a file declares
 *   names.c            the name check
 *   ranges.c           whether a variable's values suit an argument
 *   loader.c           files, statement by statement
 *   declarations.c     constants, domains, predicates and tables
 *   agents.c           "agents" and "question"
 *   move_statements.c  "move" and "goal"
 *   layers.c           "picture" and "draw"
 *   picture.c          reading the picture itself
 *   cnf.c              a DIMACS file as a program
 *   bare_formula.c     a lone formula as a program
 *
 * Grounding:
 *   evaluator.c        terms, conditions, and the instances of a quantifier
 *   prerequisites.c    what the facts must say for an instance to matter
 *   narrowing.c        using that to skip values
 *   circuit.c          one instance as gates over atoms
 *   clausify.c         from gates to clauses
 *   claims.c           keeping counts whole beside their clauses
 *   vocabulary.c       what each atom means
 *   grounder.c         walking a rule down to its instances
 *   theory.c           all the rules and facts
 *   extension.c        a theory with more premises
 *
 * Asking:
 *   question.c         a formula, ready for the prover
 *   answer.c           putting it to an engine
 *   counting.c         counting a theory's models
 *   which.c            "which x: F", as one instance for each x
 *   conjuncts.c        a formula, taken apart into goals or cases
 *   proposition.c      a formula about knowledge, for worlds
 *   cards.c            the cards of a question
 *   moves.c            the formulas of a game's moves
 *   workspace.c        a file that is being worked on
 *
 * Warning and showing:
 *   boundary.c         formulas that depend on atoms out of range
 *   review.c           rules that are likely not what was meant
 *   symbols.c          a formula in the signs of logic
 *   wording.c          a circuit as a formula
 *   distribution.c     the distributive law, as on paper
 *   stages.c           each stage from a formula to its clauses */
