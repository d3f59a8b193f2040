#include "dialect.h"

static void write_code(const void *context, const word_t *model, text_t *out)
{
    const rulebook_t *rulebook = context;
    const code_t code = rulebook_decode(rulebook, model);
    text_add(out, code_spell(&rulebook->variant, &code).string);
}

explain_options_t bulls_explain_options(const rulebook_t *rulebook, engine_t engine)
{
    static const dialect_t dialect = {.turn = "guess",
                                      .turns = "guesses",
                                      .write_model = write_code,
                                      .conventions = bulls_conventions,
                                      .write_grounds = bulls_write_grounds,
                                      .write_sum = bulls_write_sum};
    return (explain_options_t){engine, &dialect, rulebook};
}
