#include "counts.h"

void show_total(const counting_t *counting, json_t *object)
{
    text_t text = {0};
    text_add(&text, counting_is_exact(counting) ? "" : "at least ");
    number_write(counting_total(counting), &text);
    if (!object) {
        text_add(&text, mpz_cmp_ui(counting_total(counting), 1) == 0 ? " model\n" : " models\n");
        print_text(&text);
    } else if (counting_is_exact(counting)) {
        json_put(object, "decimal", json_string(text.bytes));
    }
    text_free(&text);
}

static void print_marginal(const char *atom, double odds, const char *digits)
{
    text_t line = {0}, share = {0};
    odds_write(odds, &share);
    text_format(&line, "%7s  %s  %s\n", share.bytes, atom, digits);
    text_free(&share);
    print_text(&line);
}

void show_marginals(const theory_t *theory, counting_t *counting, json_t *object)
{
    json_t *marginals = object ? json_object() : NULL;
    for (atom_t atom = 0; atom < theory->program->atom_count; atom++) {
        if (!bitset_has(theory->shown, atom))
            continue;
        text_t name = {0}, digits = {0};
        vocabulary_write(&theory->vocabulary, literal_of(atom, true), "", &name);
        number_write(counting_marginal(counting, atom), &digits);
        if (marginals)
            json_put(marginals, name.bytes, json_string(digits.bytes));
        else if (!counting_is_zero(counting))
            print_marginal(name.bytes, counting_odds(counting, atom), digits.bytes);
        text_free(&name);
        text_free(&digits);
    }
    if (marginals)
        json_put(object, "marginals", marginals);
}

void warn_of_no_detail(const char *wanted, const budget_t *budget)
{
    text_t warning = {0};
    text_format(&warning, "%s need the whole count, and %s", wanted,
                budget->state == BUDGET_OPEN ? "its record passed the limit on memory"
                                             : "the budget ran out; --budget raises it");
    print_warnings(&warning);
}
