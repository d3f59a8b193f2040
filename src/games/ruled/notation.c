#include "resolvent/games/ruled/notation.h"

#include "resolvent/rules/reading.h"

#include <inttypes.h>
#include <strings.h>

static const char SEPARATORS[] = " \t(),=:;.";
static const char LOST[] = "lost";

/* Replaces `word` with the next one, and says whether there is one. */
static bool take_word(const char **cursor, text_t *word)
{
    *cursor += strspn(*cursor, SEPARATORS);
    const size_t length = strcspn(*cursor, SEPARATORS);
    text_truncate(word, 0);
    text_add_bytes(word, *cursor, length);
    *cursor += length;
    return length > 0;
}

static bool is_word(const text_t *word, const char *other)
{
    return other && strcasecmp(text_string(word), other) == 0;
}

static bool read_integer(const text_t *word, value_t *value)
{
    char *end = NULL;
    *value = strtoll(text_string(word), &end, 10);
    return word->length > 0 && *end == '\0' && !value_is_name(*value);
}

/* The words of the move's reading, such as the "at" of "fire at 2 3", are passed over. */
static move_id_t read_arguments(const ruleset_t *ruleset, const move_rule_t *rule,
                                const char **cursor, text_t *word)
{
    const char *reading = rule->predicate->readings[true];
    value_t arguments[ARITY_LIMIT] = {0};
    for (uint32_t i = 0; i < rule->predicate->arity;) {
        if (!take_word(cursor, word))
            return NO_RULED_MOVE;
        if (read_integer(word, &arguments[i]) ||
            program_name_value(ruleset->program, word->bytes, &arguments[i]))
            i++;
        else if (!reading || !strstr(reading, word->bytes))
            return NO_RULED_MOVE;
    }
    return ruleset_find(ruleset, rule, arguments);
}

/* A move's name may be left out, unless it has no arguments. */
static move_id_t read_move(const ruleset_t *ruleset, const char **cursor, text_t *word)
{
    const program_t *program = ruleset->program;
    const char *const start = *cursor;
    take_word(cursor, word);
    for (uint32_t i = 0; i < program->moves.count; i++)
        if (is_word(word, program->moves.items[i]->predicate->name))
            return read_arguments(ruleset, program->moves.items[i], cursor, word);
    move_id_t move = NO_RULED_MOVE;
    for (uint32_t i = 0; move == NO_RULED_MOVE && i < program->moves.count; i++) {
        *cursor = start;
        if (program->moves.items[i]->predicate->arity > 0)
            move = read_arguments(ruleset, program->moves.items[i], cursor, word);
    }
    return move;
}

static bool read_value(const reveal_t *reveal, const text_t *word, value_t *value)
{
    if (reveal->question.form != FORM_YES_NO)
        return read_integer(word, value);
    *value = is_word(word, "yes") || is_word(word, "y") || is_word(word, "1") ||
             is_word(word, reveal->words[true]);
    return *value || is_word(word, "no") || is_word(word, "n") || is_word(word, "0") ||
           is_word(word, reveal->words[false]);
}

static bool read_answer(const move_rule_t *rule, const char *cursor, text_t *word,
                        ruled_step_t *step, failure_t *failure)
{
    bool good = take_word(&cursor, word);
    step->lost = is_word(word, LOST);
    for (uint32_t i = 0; good && !step->lost && i < rule->reveal_count; i++)
        good = (i == 0 || take_word(&cursor, word)) &&
               read_value(&rule->reveals[i], word, &step->values[i]);
    if (good && (step->lost || rule->reveal_count > 0) && !take_word(&cursor, word))
        return true;
    text_t wanted = {0};
    for (uint32_t i = 0; i < rule->reveal_count; i++) {
        const reveal_t *reveal = &rule->reveals[i];
        text_format(&wanted, "%s%s", i > 0 ? ", then " : "",
                    reveal->question.form == FORM_YES_NO ? "yes or no" : "a number");
        if (reveal->words[true])
            text_format(&wanted, " for '%s'", reveal->words[true]);
    }
    failure_set(failure, FAILURE_INPUT, "the answer is %s%s",
                wanted.length > 0 ? wanted.bytes : "nothing", rule->loses ? "; or 'lost'" : "");
    text_free(&wanted);
    return false;
}

bool ruled_parse(const ruleset_t *ruleset, const char *typed, ruled_step_t *step, bool *answered,
                 failure_t *failure)
{
    text_t word = {0};
    const char *cursor = typed;
    *step = (ruled_step_t){.move = read_move(ruleset, &cursor, &word)};
    const bool has_more = cursor[strspn(cursor, SEPARATORS)] != '\0';
    bool good = step->move != NO_RULED_MOVE && (answered || !has_more);
    if (!good) {
        text_truncate(&word, 0);
        ruled_spell_move(ruleset, 0, &word);
        text_add(&word, " to ");
        ruled_spell_move(ruleset, ruleset->moves.count - 1, &word);
        failure_set(failure, FAILURE_INPUT, "'%.60s' is not a move; they run from %s", typed,
                    word.bytes);
    } else if (answered) {
        const move_rule_t *rule = ruleset->moves.items[step->move].rule;
        *answered = has_more || rule->reveal_count == 0;
        good = !has_more || read_answer(rule, cursor, &word, step, failure);
    }
    text_free(&word);
    return good;
}

void ruled_spell_move(const ruleset_t *ruleset, move_id_t move, text_t *out)
{
    const ruled_move_t *found = &ruleset->moves.items[move];
    ground_atom_t atom = {.predicate = found->rule->predicate};
    vector_copy(atom.arguments, found->arguments, atom.predicate->arity * sizeof(value_t));
    vocabulary_write_atom(ruleset->program, &atom, out);
}

void ruled_spell_step(const ruleset_t *ruleset, const ruled_step_t *step, text_t *out)
{
    const move_rule_t *rule = ruleset->moves.items[step->move].rule;
    ruled_spell_move(ruleset, step->move, out);
    if (step->lost || rule->reveal_count > 0)
        text_add(out, step->lost ? " = lost" : " =");
    for (uint32_t i = 0; !step->lost && i < rule->reveal_count; i++) {
        if (rule->reveals[i].question.form == FORM_YES_NO)
            text_add(out, step->values[i] ? " yes" : " no");
        else
            text_format(out, " %" PRId64, step->values[i]);
    }
}

void ruled_write_move(const ruleset_t *ruleset, move_id_t move, text_t *out)
{
    const ruled_move_t *found = &ruleset->moves.items[move];
    const char *reading = found->rule->predicate->readings[true];
    if (reading)
        reading_fill(ruleset->program, reading, found->arguments, 0, NULL, out);
    else
        ruled_spell_move(ruleset, move, out);
}

void ruled_write_answer(const ruleset_t *ruleset, const ruled_step_t *step, text_t *out)
{
    const move_rule_t *rule = ruleset->moves.items[step->move].rule;
    if (step->lost || rule->reveal_count == 0)
        text_add(out, step->lost ? LOST : "safe");
    for (uint32_t i = 0; !step->lost && i < rule->reveal_count; i++) {
        const char *const *words = rule->reveals[i].words;
        const bool is_yes = step->values[i] != 0;
        text_add(out, i > 0 ? ", " : "");
        if (rule->reveals[i].question.form != FORM_YES_NO)
            text_format(out, "%" PRId64 "%s%s", step->values[i], words[true] ? " " : "",
                        words[true] ? words[true] : "");
        else if (words[is_yes])
            text_add(out, words[is_yes]);
        else if (words[true])
            text_format(out, "no %s", words[true]);
        else
            text_add(out, is_yes ? "yes" : "no");
    }
}

void ruled_write_brief_answer(const ruleset_t *ruleset, const ruled_step_t *step, text_t *out)
{
    const move_rule_t *rule = ruleset->moves.items[step->move].rule;
    bool are_signs = !step->lost && rule->reveal_count > 1;
    for (uint32_t i = 0; i < rule->reveal_count; i++)
        are_signs = are_signs && rule->reveals[i].question.form == FORM_YES_NO &&
                    rule->reveals[i].words[true] && !rule->reveals[i].words[false];
    if (!are_signs) {
        ruled_write_answer(ruleset, step, out);
        return;
    }
    const size_t start = out->length;
    for (uint32_t i = 0; i < rule->reveal_count; i++)
        if (step->values[i] != 0)
            text_format(out, "%s%s", out->length > start ? ", " : "", rule->reveals[i].words[true]);
    text_add(out, out->length > start ? "" : "nothing");
}

void ruled_write_choice(const ruleset_t *ruleset, const ruled_choice_t *choice, text_t *out)
{
    text_add(out,
             choice->risk > 0 ? "No safe move helps. The best guess is to " : "It is safe to ");
    ruled_write_move(ruleset, choice->move, out);
    if (choice->risk > 0) {
        text_add(out, ", with a risk of ");
        odds_write(choice->risk, out);
    }
    if (choice->motive == MOTIVE_ENDGAME) {
        text_add(out, "; with the best play from there, the chance of winning is ");
        odds_write(choice->chance, out);
    } else if (choice->risk > choice->least_risk) {
        text_add(out, "; the least is ");
        odds_write(choice->least_risk, out);
        text_add(out, ", but this leaves a better next move");
    } else if (choice->motive == MOTIVE_INFORMATIVE) {
        text_format(out, ", which tells the most: about %.2f bits", choice->bits);
    }
    text_add(out, ".");
}

void ruled_write_risk(const ruled_position_t *position, move_id_t move, text_t *out)
{
    const double risk = position->risks[move];
    text_add(out, risk == 0 ? "safe" : risk == 1 ? "loses" : "risk ");
    if (risk > 0 && risk < 1)
        odds_write(risk, out);
}
