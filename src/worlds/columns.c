#include "resolvent/worlds/columns.h"

#include "resolvent/logic/truth_table.h"
#include "resolvent/rules/stages.h"
#include "resolvent/worlds/truth.h"

/* The most parts that have a column. Of a larger formula, only the outer ones do. */
enum { PARTS_SHOWN = 12 };

typedef VECTOR(const node_t *) parts_t;

/* Lists the compound parts of a formula down to a depth, each after its own parts. */
static void list_parts(const node_t *node, uint32_t depth, parts_t *parts)
{
    if (depth == 0 || node->kind < NODE_NOT)
        return;
    for (uint32_t i = 0; i < node->children.count; i++)
        list_parts(node->children.items[i], depth - 1, parts);
    VECTOR_PUSH(*parts, node);
}

static parts_t choose_parts(const node_t *formula)
{
    parts_t parts = {0};
    for (uint32_t depth = PARTS_SHOWN; depth == PARTS_SHOWN || parts.count > PARTS_SHOWN; depth--) {
        parts.count = 0;
        list_parts(formula, depth, &parts);
    }
    if (parts.count == 0)
        VECTOR_PUSH(parts, formula);
    return parts;
}

/* Returns the set for a new column, or NULL if there is one with this heading and `may_skip`. */
static word_t *add_column(truth_columns_t *table, text_t *heading, bool may_skip)
{
    bool repeats = false;
    for (uint32_t i = 0; i < table->columns.count; i++)
        repeats |= strcmp(table->columns.items[i].heading, text_string(heading)) == 0;
    word_t *truth = NULL;
    if (!repeats || !may_skip) {
        const char *kept = arena_string(&table->arena, text_string(heading), heading->length);
        truth = arena_new(&table->arena, bitset_words(table->row_count), sizeof *truth);
        VECTOR_PUSH(table->columns, (truth_column_t){.heading = kept, .truth = truth});
    }
    text_free(heading);
    return truth;
}

static void add_atom(const theory_t *theory, atom_t atom, truth_columns_t *table)
{
    text_t heading = {0};
    vocabulary_write(&theory->vocabulary, literal_of(atom, true), "", &heading);
    word_t *truth = add_column(table, &heading, false);
    for (uint32_t row = 0; truth && row < table->row_count; row++)
        if (table_value(table->atom_count, row, atom))
            bitset_add(truth, row);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other interpretations write to the room */
static truth_set_t column_of_atom(void *context, atom_t atom, word_t *room)
{
    (void)room;
    return (truth_set_t){.set = ((const truth_columns_t *)context)->columns.items[atom].truth};
}

static bool add_part(const theory_t *theory, const node_t *part, bool is_whole,
                     truth_columns_t *table, failure_t *failure)
{
    text_t heading = {0};
    formula_write(theory->program, part, &heading);
    word_t *truth = add_column(table, &heading, !is_whole);
    proposition_t proposition = {0};
    part_id_t root = 0;
    const bool good =
        proposition_add(&proposition, theory, instance_of(part), &(budget_t){0}, &root, failure);
    if (good && truth)
        truth_evaluate(&(interpretation_t){.words = bitset_words(table->row_count),
                                           .atom = column_of_atom,
                                           .context = table},
                       &proposition, root, truth);
    proposition_free(&proposition);
    return good;
}

bool truth_columns_fill(const question_t *question, truth_columns_t *table, failure_t *failure)
{
    const theory_t *theory = question->theory;
    *table = (truth_columns_t){.atom_count = theory->program->atom_count};
    if (!table_fits(table->atom_count, failure))
        return false;
    table->row_count = 1U << table->atom_count;
    for (atom_t atom = 0; atom < table->atom_count; atom++)
        add_atom(theory, atom, table);
    parts_t parts = choose_parts(question->assertion.formula);
    bool good = true;
    for (uint32_t i = 0; good && i < parts.count; i++)
        good = add_part(theory, parts.items[i], i + 1 == parts.count, table, failure);
    VECTOR_FREE(parts);
    return good;
}

void truth_columns_free(truth_columns_t *table)
{
    VECTOR_FREE(table->columns);
    arena_free(&table->arena);
    *table = (truth_columns_t){0};
}
