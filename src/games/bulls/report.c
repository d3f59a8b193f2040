#include "resolvent/games/bulls/report.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/explain/export.h"
#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/query.h"
#include "resolvent/games/bulls/transcript.h"
#include "resolvent/rules/stages.h"

/* Where the codes are too many to list, a turn can prove hundreds of facts, each a hard one. */
enum { PROOFS_PER_TURN = 16, LINES_PER_PROOF = 200, STAGE_LINES = 4, PROOF_ALLOWANCE = 20000000 };

const char *const REPORT_NAMES[REPORT_PARTS] = {"README.txt", "1-rules.txt", "2-clauses.txt",
                                                "3-game.txt"};

static const position_t *last_position(const game_t *game)
{
    return game_position(game, record_main_side(&game->record));
}

static void add_paragraph(const char *paragraph, text_t *out)
{
    text_add(out, "\n");
    text_add_wrapped(out, "", paragraph, TEXT_WIDTH);
}

static void write_overview(const game_t *game, text_t *out)
{
    const position_t *position = last_position(game);
    text_t text = {0};
    text_add(&text, "The secret is ");
    variant_describe(&game->record.variant, &text);
    text_add(&text,
             ". A bull is a right symbol in the right place, and a cow is a right symbol in "
             "the wrong place. The guesser's knowledge is a set of first-order rules, which an "
             "interpreter rewrites as propositional clauses. Each turn adds facts, and with them "
             "clauses.");
    add_paragraph(text.bytes, out);
    text_free(&text);
    add_paragraph(
        "A statement is proved by refutation: its denial joins the clauses, and resolution "
        "derives the empty clause, written 'false'. The candidates are the models of the "
        "clauses, and a search rates the possible guesses by how they would split them.",
        out);
    text_format(
        out,
        "\n  %-14s the first-order rules, and how each is rewritten\n"
        "  %-14s the %u propositional clauses after the last turn\n"
        "  %-14s the game: each choice, reply and proof\n\nThe game, with the strategy '%s':\n\n",
        REPORT_NAMES[REPORT_RULES], REPORT_NAMES[REPORT_CLAUSES],
        store_clause_count(position->theory->store), REPORT_NAMES[REPORT_GAME],
        policy_name(record_policy(&game->record)));
    transcript_turns(&game->record.variant, &position->turns, out);
    text_add(out, "\n");
    transcript_knowledge(position, NULL, out);
}

static void write_stage(const theory_t *theory, const rule_t *rule, stage_t stage, text_t *out)
{
    text_t text = {0};
    stage_write(theory, rule, stage, &text);
    text_format(out, "  %s:\n", stage_name(stage));
    uint32_t lines = 0;
    for (char *line = text.bytes, *end = NULL; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        if (lines++ < STAGE_LINES)
            text_add_wrapped(out, "    ", line, TEXT_WIDTH);
    }
    if (lines > STAGE_LINES)
        text_format(out, "    ... and %u more\n", lines - STAGE_LINES);
    text_free(&text);
}

static void write_rules(const game_t *game, text_t *out)
{
    const program_t *program = game->rulebook->program;
    text_format(out, "\nIn this game N is %u, and the domain 'digit' is %s.\n",
                game->record.variant.length, game->record.variant.symbols);
    for (uint32_t i = 0; i < program->sources.count; i++)
        text_format(out, "\n---- %s ----\n\n%s", file_base_name(program->sources.items[i]->name),
                    program->sources.items[i]->text);
    text_add(out, "\n---- From rules to clauses ----\n");
    for (uint32_t i = 0; i < program->rules.count; i++) {
        text_format(out, "\nRule '%s'\n", program->rules.items[i].name);
        for (stage_t stage = STAGE_WRITTEN; stage < STAGE_COUNT; stage++)
            write_stage(last_position(game)->theory, &program->rules.items[i], stage, out);
    }
}

static bool write_proof(const position_t *position, cell_t cell, budget_t *budget, text_t *out,
                        failure_t *failure)
{
    question_t question;
    explanation_t explanation;
    question_of_literal(position->theory, position_literal(position, cell), &question);
    budget_t part = budget_part(budget, PROOF_ALLOWANCE);
    const bool good =
        explain(question, bulls_explain_options(position->rulebook, position->analysis.engine),
                &part, &explanation, failure);
    budget_absorb(budget, &part);
    text_add(out, "\n.......................................\n");
    if (good)
        export_explanation(&explanation,
                           (detail_t){.folding = FOLD_FACTS, .line_limit = LINES_PER_PROOF}, out);
    explanation_free(&explanation);
    return good;
}

static bool write_turn(const position_t *position, const position_t *before, budget_t *budget,
                       text_t *out, failure_t *failure)
{
    text_add(out,
             "\n===============================================================================");
    transcript_turn(position, before, out);
    text_add(out, "\n");
    transcript_grid(position, out);
    indices_t cells = position_learned(position, before, true);
    bool good = true;
    for (uint32_t i = 0; good && i < SMALLER(cells.count, PROOFS_PER_TURN); i++)
        good = write_proof(position, cells.items[i], budget, out, failure);
    if (cells.count > PROOFS_PER_TURN)
        text_format(out, "\nThe proofs of %u more facts are left out.\n",
                    cells.count - PROOFS_PER_TURN);
    VECTOR_FREE(cells);
    return good;
}

static bool write_game(const game_t *game, budget_t *budget, text_t *out, failure_t *failure)
{
    position_t *const *positions = game->positions[record_main_side(&game->record)];
    const position_t *last = last_position(game);
    add_paragraph(
        "In a proof, '~' is not and '|' is or. A step is an assumption, a clause of a rule or "
        "of a guess, or the resolvent of the two steps it names, on the atom it names.",
        out);
    text_add(out, "\nBefore the first guess\n");
    transcript_knowledge(positions[0], NULL, out);
    for (uint32_t i = 1; i <= last->turns.count; i++)
        if (!write_turn(positions[i], positions[i - 1], budget, out, failure))
            return false;
    text_add(out, "\n");
    if (candidates_none(&last->candidates)) {
        transcript_diagnosis(last, out);
    } else if (game_is_over(game)) {
        narrate_outcome(game, out);
        text_add(out, "\n");
    }
    transcript_choice(last, "The next guess would be", out);
    return true;
}

bool report_write(const game_t *game, report_part_t part, budget_t *budget, text_t *out,
                  failure_t *failure)
{
    static const char *const titles[] = {"", ": the rules", ": the clauses", ": the game"};
    text_format(out, REPORT_MARK "%s\n", titles[part]);
    if (part == REPORT_OVERVIEW)
        write_overview(game, out);
    else if (part == REPORT_RULES)
        write_rules(game, out);
    else if (part == REPORT_CLAUSES)
        export_clauses(last_position(game)->theory, out);
    return part != REPORT_GAME || write_game(game, budget, out, failure);
}
