/* A formula's text in the signs of logic. */
#include "resolvent/rules/stages.h"

#include "lexer.h"

#include "resolvent/base/memory.h"

static const struct {
    const char *sign;
    bool infix, prefix; /* it has a space on both sides; it has none after it */
} SIGNS[] = {
    [TOKEN_NOT] = {.sign = "¬", .prefix = true},
    [TOKEN_AND] = {.sign = "∧", .infix = true},
    [TOKEN_OR] = {.sign = "∨", .infix = true},
    [TOKEN_IMPLIES] = {.sign = "→", .infix = true},
    [TOKEN_IFF] = {.sign = "↔", .infix = true},
    [TOKEN_XOR] = {.sign = "⊕", .infix = true},
    [TOKEN_FORALL] = {.sign = "∀", .prefix = true},
    [TOKEN_EXISTS] = {.sign = "∃", .prefix = true},
    [TOKEN_IN] = {.sign = "∈", .infix = true},
    [TOKEN_UNEQUAL] = {.sign = "≠", .infix = true},
    [TOKEN_LESS_EQUAL] = {.sign = "≤", .infix = true},
    [TOKEN_GREATER_EQUAL] = {.sign = "≥", .infix = true},
};

static bool has_sign(token_t token)
{
    return (size_t)token.kind < LENGTH_OF(SIGNS) && SIGNS[token.kind].sign;
}

static bool is_infix(token_t token)
{
    return has_sign(token) && SIGNS[token.kind].infix;
}

static bool wants_space(token_t previous, token_t token)
{
    if (previous.kind == TOKEN_END || (has_sign(previous) && SIGNS[previous.kind].prefix))
        return false;
    return is_infix(previous) || is_infix(token) ||
           token.place.offset > previous.place.offset + previous.length;
}

void formula_write_symbols(const char *formula, text_t *out)
{
    const source_t source = {.name = "formula", .text = formula};
    place_t place = {.source = &source, .line = 1};
    failure_t failure = {0};
    token_t previous = {.kind = TOKEN_END};
    for (token_t token = lexer_next(&place, &failure); token.kind != TOKEN_END;
         token = lexer_next(&place, &failure)) {
        const bool is_unique = previous.kind == TOKEN_EXISTS && *token_start(token) == '!';
        text_add(out, wants_space(previous, token) ? " " : "");
        if (has_sign(token) && !is_unique)
            text_add(out, SIGNS[token.kind].sign);
        else
            text_add_bytes(out, token_start(token), token.length);
        previous = token;
    }
    if (failure.kind != FAILURE_NONE) /* What is no formula stays as it is. */
        text_add_one_line(out, formula + previous.place.offset + previous.length);
}
