#include "dialect.h"

#include "resolvent/base/memory.h"

static const char *const OBVIOUS_RULES[] = {"filled", "distinct", "occurs", "times", "fewer"};

typedef VECTOR(shortcut_t) shortcuts_t;

static void add_shortcut(shortcut_t source, literals_t *literals, arena_t *arena,
                         shortcuts_t *shortcuts)
{
    VECTOR_SORT_UNIQUE(*literals);
    source.clause = (clause_t){
        arena_copy(arena, literals->items, literals->count, sizeof(literal_t)), literals->count};
    VECTOR_PUSH(*shortcuts, source);
    literals->count = 0;
}

/* With no cows, a symbol of the guess that is in the secret at all is where the guess has it. It
 * can be somewhere else only as a further copy, when every one in the guess is a bull. */
static void add_no_cows(const rulebook_t *rulebook, const turn_t *turn, shortcut_t source,
                        arena_t *arena, shortcuts_t *shortcuts)
{
    const uint32_t length = rulebook->variant.length;
    const uint8_t *guess = turn->guess.symbols;
    literals_t clause = {0};
    for (uint32_t i = 0; i < length; i++) {
        for (uint32_t other = 0; other < length; other++) {
            if (guess[other] == guess[i])
                continue;
            VECTOR_PUSH(clause, cell_literal(rulebook, guess[i], other, false));
            if (rulebook->variant.repeats)
                VECTOR_PUSH(clause, cell_literal(rulebook, guess[i], i, true));
            add_shortcut(source, &clause, arena, shortcuts);
        }
        if (times_guessed(turn, guess[i], i) > 0)
            continue;
        VECTOR_PUSH(clause, cell_literal(rulebook, guess[i], length, false));
        for (uint32_t place = i; place < length; place++)
            if (guess[place] == guess[i])
                VECTOR_PUSH(clause, cell_literal(rulebook, guess[i], place, true));
        add_shortcut(source, &clause, arena, shortcuts);
    }
    VECTOR_FREE(clause);
}

conventions_t bulls_conventions(const void *context, const theory_t *theory, arena_t *arena)
{
    const rulebook_t *rulebook = context;
    shortcuts_t shortcuts = {0};
    for (uint32_t i = 0; rulebook->cows && i < theory->counts.count; i++) {
        const count_t *count = &theory->counts.items[i];
        const constraint_t constraint = {.claim = count->claim, .group = count->tag.group};
        if (count->tag.group == 0 || counted_by(rulebook, theory, &constraint) != COUNTS_MATCHES)
            continue;
        const turn_t turn = turn_of(rulebook, theory, count->tag.group);
        if (turn.reply.cows == 0 && turn.reply.bulls > 0 &&
            turn.reply.bulls < rulebook->variant.length)
            add_no_cows(rulebook, &turn,
                        (shortcut_t){.origin = count->tag.origin, .group = count->tag.group}, arena,
                        &shortcuts);
    }
    const conventions_t conventions = {
        .has_turns = true,
        .obvious_rules = OBVIOUS_RULES,
        .obvious_count = LENGTH_OF(OBVIOUS_RULES),
        .shortcuts = arena_copy(arena, shortcuts.items, shortcuts.count, sizeof(shortcut_t)),
        .shortcut_count = shortcuts.count};
    VECTOR_FREE(shortcuts);
    return conventions;
}
