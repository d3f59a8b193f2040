/* Compares the values that a variable ranges over with those of the argument where it stands. */
#include "names.h"

/* How the values of a variable lie to a domain, as far as can be told before grounding. */
typedef struct {
    bool some_inside, some_outside;
} overlap_t;

static void add_value(overlap_t *overlap, const domain_t *domain, value_t value)
{
    uint32_t index = 0;
    if (domain_find(domain, value, &index))
        overlap->some_inside = true;
    else
        overlap->some_outside = true;
}

static overlap_t overlap_of_domains(const domain_t *own, const domain_t *domain)
{
    if (own == domain)
        return (overlap_t){.some_inside = own->size > 0};
    if (own->listed.count == 0 && domain->listed.count == 0 && own->size > 0) {
        const value_t own_end = own->low + own->size;
        const value_t end = domain->low + domain->size;
        return (overlap_t){.some_inside = own->low < end && domain->low < own_end,
                           .some_outside = own->low < domain->low || own_end > end};
    }
    /* Going through the smaller of the two is enough. */
    const bool own_is_smaller = own->size <= domain->size;
    const domain_t *smaller = own_is_smaller ? own : domain;
    overlap_t overlap = {.some_outside = !own_is_smaller};
    for (uint32_t i = 0; i < smaller->size && !(overlap.some_inside && overlap.some_outside); i++)
        add_value(&overlap, own_is_smaller ? domain : own, domain_value(smaller, i));
    return overlap;
}

static overlap_t overlap_of(const binder_t *binder, const domain_t *domain)
{
    const overlap_t unknown = {.some_inside = true, .some_outside = true};
    const nodes_t terms = binder->terms;
    if (binder->range == RANGE_DOMAIN)
        return overlap_of_domains(binder->domain, domain);
    overlap_t overlap = {0};
    for (uint32_t i = 0; i < terms.count; i++) {
        if (terms.items[i]->kind != NODE_VALUE)
            return unknown;
        add_value(&overlap, domain, terms.items[i]->value);
    }
    if (binder->range == RANGE_LIST)
        return overlap;
    domain_t bounds = {0};
    return domain_set_range(&bounds, terms.items[0]->value, terms.items[1]->value)
               ? overlap_of_domains(&bounds, domain)
               : unknown;
}

/* In "x, t in step", the "in" covers x too, which is easily overlooked. */
static bool shares_range_with_next(const name_check_t *check, uint32_t slot)
{
    return slot + 1 < check->scope.count &&
           check->scope.items[slot]->terms.items == check->scope.items[slot + 1]->terms.items;
}

static void warn_of_disjoint(const name_check_t *check, const node_t *atom, uint32_t index,
                             const domain_t *domain)
{
    const node_t *argument = atom->children.items[index];
    const binder_t *binder = check->scope.items[argument->slot];
    text_t text = {0};
    if (binder->domain)
        text_format(&text, "%s ranges over %s, which shares no value", binder->name,
                    binder->domain->name);
    else
        text_format(&text, "the range of %s shares no value", binder->name);
    text_format(&text, " with %s, the domain of argument %u of %s", domain->name, index + 1,
                atom->name);
    text_add(&text, atom->kind == NODE_ATOM ? ", so that atom is always false" : "");
    if (shares_range_with_next(check, argument->slot))
        text_format(&text, "; an 'in' covers all the names before it, so write '%s in %s'",
                    binder->name, domain->name);
    warn_at(check->warnings, argument->place, "%s", text_string(&text));
    text_free(&text);
}

bool check_fit(const name_check_t *check, const node_t *atom, uint32_t index)
{
    const node_t *argument = atom->children.items[index];
    const predicate_t *predicate = atom->predicate;
    const bool call = atom->kind == NODE_CALL;
    const domain_t *domain = call ? predicate->parameters[index].domain : predicate->domains[index];
    const bool ambiguous = call && (!domain || predicate->parameters[index].rival);
    if (argument->kind != NODE_VARIABLE || ambiguous)
        return argument->kind == NODE_VALUE && !call;
    binder_t *binder = check->scope.items[argument->slot];
    if (binder->range == RANGE_INFERRED)
        return true;
    const overlap_t overlap = overlap_of(binder, domain);
    if (overlap.some_outside && !overlap.some_inside && domain->size > 0 && !binder->warned) {
        warn_of_disjoint(check, atom, index, domain);
        binder->warned = true;
    }
    return !overlap.some_outside;
}
