#include "account.h"

/* The bytes of one formula or world, and the modalities, that an account spells out. */
enum { PHRASE_LIMIT = 160, DEPTH_LIMIT = 8 };

static void write_part(const account_t *account, part_id_t id, bool value, text_t *out);

static const part_t *part_at(const account_t *account, part_id_t id)
{
    return &account->proposition->parts.items[id];
}

static void write_agent(const account_t *account, uint32_t agent, text_t *out)
{
    const program_t *program = account->situation->base->program;
    program_write_value(program, domain_value(program->agents, agent), out);
}

static void write_group(const account_t *account, agents_t group, text_t *out)
{
    const uint32_t count = word_count(group);
    for (uint32_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, "and");
        write_agent(account, word_take(&group, 0), out);
    }
}

static void write_after(const account_t *account, const part_t *part, bool value, text_t *out)
{
    text_format(out, "%safter it is announced %s ", value ? "" : "it is false that, ",
                part->kind == PART_AFTER ? "that" : "whether");
    write_part(account, part_input(account->proposition, part, 0), true, out);
    text_add(out, ", ");
    write_part(account, part_input(account->proposition, part, 1), true, out);
}

static void write_modality(const account_t *account, const part_t *part, bool value, text_t *out)
{
    if (part->kind == PART_COMMON) {
        text_format(out, "it is %scommon knowledge", value ? "" : "not ");
        if (part->group != ALL_AGENTS) {
            text_add(out, " among ");
            write_group(account, part->group, out);
        }
        text_add(out, " that ");
    } else {
        write_agent(account, part->agent, out);
        text_format(out, " %s %s ", value ? "knows" : "does not know",
                    part->kind == PART_KNOWS ? "that" : "whether");
    }
    write_part(account, part_input(account->proposition, part, 0), true, out);
}

static void write_compound(const account_t *account, const part_t *part, bool value, text_t *out)
{
    static const char *const joints[] = {
        [PART_AND] = " and ", [PART_OR] = " or ", [PART_IFF] = " iff ", [PART_BETWEEN] = ", "};
    text_add(out, value ? "" : "not ");
    if (part->kind == PART_BETWEEN && part->low == part->high)
        text_format(out, "exactly %u of ", part->low);
    else if (part->kind == PART_BETWEEN && (part->low == 0 || part->high >= part->count))
        text_format(out, "at %s %u of ", part->low == 0 ? "most" : "least",
                    part->low == 0 ? part->high : part->low);
    else if (part->kind == PART_BETWEEN)
        text_format(out, "%u to %u of ", part->low, part->high);
    text_add(out, "(");
    for (uint32_t i = 0; i < part->count && out->length <= PHRASE_LIMIT; i++) {
        text_add(out, i > 0 ? joints[part->kind] : "");
        write_part(account, part_input(account->proposition, part, i), true, out);
    }
    text_add(out, ")");
}

static void write_part(const account_t *account, part_id_t id, bool value, text_t *out)
{
    const part_t *part = part_at(account, id);
    if (id <= PART_TRUE)
        text_add(out, id == value ? "true" : "false");
    else if (part->kind == PART_ATOM)
        vocabulary_read(&account->situation->base->vocabulary, literal_of(part->atom, value), out);
    else if (part->labels[value] && part->kind < PART_COMMON)
        text_add(out, part->labels[value]);
    else if (part->kind == PART_NOT)
        write_part(account, part_input(account->proposition, part, 0), !value, out);
    else if (part_is_after(part))
        write_after(account, part, value, out);
    else if (part->kind >= PART_COMMON)
        write_modality(account, part, value, out);
    else
        write_compound(account, part, value, out);
}

void account_write_otherwise(const account_t *account, part_id_t id, bool value, text_t *out)
{
    const part_t *part = part_at(account, id);
    if (part->kind == PART_KNOWS || part->kind == PART_KNOWS_WHETHER) {
        write_agent(account, part->agent, out);
        text_format(out, " would %shave known %s ", value ? "" : "not ",
                    part->kind == PART_KNOWS ? "that" : "whether");
        write_part(account, part_input(account->proposition, part, 0), true, out);
    } else if (part->modal) {
        write_part(account, id, true, out);
        text_shorten(out, PHRASE_LIMIT / 2);
        text_format(out, " would have been %s", value ? "true" : "false");
    }
    text_shorten(out, PHRASE_LIMIT);
}

void account_write_fact(const account_t *account, bool value, text_t *out)
{
    write_part(account, part_input(account->proposition, account->known, 0), value, out);
    text_shorten(out, PHRASE_LIMIT);
}

static void add_phrase(account_t *account, text_t *phrase)
{
    text_shorten(phrase, PHRASE_LIMIT);
    text_add(&account->text, text_string(phrase));
    text_free(phrase);
}

void account_write_world(account_t *account, world_t world)
{
    const situation_t *situation = account->situation;
    const theory_t *theory = situation->base;
    word_t *model = bitset_new(vocabulary_size(&theory->vocabulary));
    worlds_model(situation->worlds, world, model);
    literals_t atoms = theory_shown_atoms(theory, model);
    text_t phrase = {0};
    if (situation->write_world)
        situation->write_world(situation->context, model, &phrase);
    for (uint32_t i = 0; !situation->write_world && i < atoms.count; i++) {
        text_add(&phrase, i > 0 ? " " : "");
        vocabulary_write(&theory->vocabulary, atoms.items[i], "", &phrase);
    }
    text_add(&account->text, "{");
    add_phrase(account, &phrase);
    text_add(&account->text, "}");
    VECTOR_FREE(atoms);
    free(model);
}

static word_t *where(const account_t *account, part_id_t id)
{
    return worlds_where(account->situation->worlds, account->remaining, account->proposition, id,
                        account->budget);
}

static bool holds(const account_t *account, part_id_t id, world_t world)
{
    word_t *set = where(account, id);
    const bool value = bitset_has(set, world);
    free(set);
    return value;
}

world_t account_find_premise(const account_t *account, part_id_t id, const word_t *within)
{
    const worlds_t *worlds = account->situation->worlds;
    const part_t *part = part_at(account, id);
    for (uint32_t i = 0; part->kind == PART_AND && i < part->count; i++)
        if (part_at(account, part_input(account->proposition, part, i))->modal)
            return account_find_premise(account, part_input(account->proposition, part, i), within);
    if (part->kind != PART_OR)
        return NO_WORLD;
    /* "P implies Q" has become "not P or Q", so the premise holds where all but the last fail. */
    word_t *telling = worlds_copy(worlds, within);
    for (uint32_t i = 0; i + 1 < part->count; i++) {
        word_t *excused = where(account, part_input(account->proposition, part, i));
        for (uint32_t k = 0; k < worlds->words; k++)
            telling[k] &= ~excused[k];
        free(excused);
    }
    const world_t world = worlds_first(worlds, within, telling, true);
    free(telling);
    return world;
}

/* A modal input that goes the way the whole does. One about a true fact is the more telling. */
static part_id_t telling_input(const account_t *account, part_id_t id, world_t world)
{
    const part_t *part = part_at(account, id);
    const bool chain = part->kind == PART_AND || part->kind == PART_OR;
    const bool value = holds(account, id, world);
    part_id_t best = PART_FALSE;
    for (uint32_t i = 0; i < part->count; i++) {
        const part_id_t input = part_input(account->proposition, part, i);
        const part_t *inner = part_at(account, input);
        if (!inner->modal || (chain && holds(account, input, world) != value))
            continue;
        if (inner->kind < PART_COMMON ||
            holds(account, part_input(account->proposition, inner, 0), world))
            return input;
        best = best == PART_FALSE ? input : best;
    }
    return best;
}

static void tell_doubt(account_t *account, const part_t *modality, world_t doubt, bool value)
{
    text_t phrase = {0};
    text_add(&account->text, ": ");
    if (modality->kind == PART_COMMON)
        text_add(&account->text, "a chain of agents' doubts leads to ");
    else
        write_agent(account, modality->agent, &account->text);
    text_add(&account->text, modality->kind == PART_COMMON ? "" : " cannot rule out ");
    account_write_world(account, doubt);
    const part_id_t input = part_input(account->proposition, modality, 0);
    if (!part_at(account, input)->modal) {
        write_part(account, input, value, &phrase);
        text_add(&account->text, ", where ");
        add_phrase(account, &phrase);
    }
    account->possible = doubt;
}

/* Says why a modality holds in a world or does not. Returns the world in which to go on. */
static world_t tell_modality(account_t *account, part_id_t id, world_t world)
{
    const worlds_t *worlds = account->situation->worlds;
    const part_t *part = part_at(account, id);
    const part_id_t input = part_input(account->proposition, part, 0);
    word_t *reach = worlds_reachable(worlds, account->remaining, part, world);
    word_t *truth = where(account, input);
    const bool claim = part->kind != PART_KNOWS_WHETHER || bitset_has(truth, world);
    const world_t doubt = worlds_first(worlds, reach, truth, !claim);
    text_t phrase = {0};
    text_add(&account->text, " There, ");
    write_part(account, id, doubt == NO_WORLD, &phrase);
    add_phrase(account, &phrase);
    if (doubt != NO_WORLD) {
        tell_doubt(account, part, doubt, !claim);
    } else {
        const uint32_t count = worlds_count(worlds, reach);
        text_format(&account->text, ": it is %s in ", claim ? "so" : "not so");
        if (count == 1)
            text_add(&account->text, "the only world ");
        else
            text_format(&account->text, "all %u worlds ", count);
        text_add(&account->text, part->kind == PART_COMMON ? "that any chain of doubts reaches"
                                                           : "that this agent cannot rule out");
    }
    text_add(&account->text, ".");
    if (doubt == NO_WORLD && !part->about->formula->modal &&
        (part->kind != PART_COMMON ||
         worlds_first(worlds, account->remaining, truth, false) == NO_WORLD)) {
        account->known = part;
        account->known_in = world;
        account->known_value = claim;
    }
    free(reach);
    free(truth);
    return doubt == NO_WORLD ? world : doubt;
}

/* Supposes that an "after" has announced its formula to have a value. */
static void suppose(account_t *account, const part_t *part, bool value, const char *said)
{
    const worlds_t *worlds = account->situation->worlds;
    word_t *truth = where(account, part_input(account->proposition, part, 0));
    word_t *kept = arena_new(&account->arena, worlds->words, sizeof *kept);
    for (uint32_t i = 0; i < worlds->words; i++)
        kept[i] = account->remaining[i] & (value ? truth[i] : ~truth[i]);
    free(truth);
    text_t name = {0};
    text_format(&name, "supposed announcement %u", account->supposed.count + 1);
    const announcement_t supposed = {.name = arena_string(&account->arena, name.bytes, name.length),
                                     .reading = arena_string(&account->arena, said, strlen(said)),
                                     .place = part->about->formula->place,
                                     .said = *part->about,
                                     .denied = !value,
                                     .kept = kept};
    VECTOR_PUSH(account->supposed, supposed);
    account->remaining = kept;
    text_free(&name);
}

/* Says what an "after" would announce in a world. Returns the part with which to go on. */
static part_id_t tell_after(account_t *account, const part_t *part, world_t world)
{
    const part_id_t announced = part_input(account->proposition, part, 0);
    const part_id_t then = part_input(account->proposition, part, 1);
    const bool value = holds(account, announced, world);
    text_t phrase = {0};
    write_part(account, announced, value, &phrase);
    text_shorten(&phrase, PHRASE_LIMIT);
    if (!value && part->kind == PART_AFTER) {
        text_format(&account->text,
                    " There, %s, so the announcement cannot be made, and anything holds after it.",
                    phrase.bytes);
        text_free(&phrase);
        return PART_TRUE;
    }
    suppose(account, part, value, phrase.bytes);
    text_format(&account->text, " Announcing that %s would leave ", phrase.bytes);
    text_add_count(&account->text, worlds_count(account->situation->worlds, account->remaining),
                   "world");
    text_free(&phrase);
    if (!part_at(account, then)->modal) {
        write_part(account, then, holds(account, then, world), &phrase);
        text_add(&account->text, ", and in this one ");
        add_phrase(account, &phrase);
    }
    text_add(&account->text, ".");
    return then;
}

void account_give(account_t *account, part_id_t root, world_t world)
{
    account->possible = NO_WORLD;
    part_id_t id = root;
    for (uint32_t depth = 0; part_at(account, id)->modal && depth < DEPTH_LIMIT;) {
        const part_t *part = part_at(account, id);
        if (part->kind < PART_COMMON) {
            id = telling_input(account, id, world);
            continue;
        }
        if (part_is_after(part)) {
            id = tell_after(account, part, world);
        } else {
            world = tell_modality(account, id, world);
            id = part_input(account->proposition, part, 0);
        }
        depth++;
    }
}

void account_free(account_t *account)
{
    text_free(&account->text);
    VECTOR_FREE(account->supposed);
    arena_free(&account->arena);
}
