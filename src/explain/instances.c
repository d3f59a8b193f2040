/* An instance of a rule, named by the domains of its variables: a reader knows what "row 3" is, and
 * may not know what "r=3" is. */
#include "sentences.h"

static const domain_t *domain_of(const node_t *node, uint32_t slot, const char *name)
{
    if (node_is_quantifier(node)) {
        const quantifier_t *quantifier = node->quantifier;
        const uint32_t place = slot - quantifier->first_slot;
        if (slot < quantifier->first_slot)
            return NULL;
        if (place >= quantifier->binder_count)
            return domain_of(quantifier->body, slot, name);
        const binder_t *binder = &quantifier->binders[place];
        return strcmp(binder->name, name) == 0 ? binder->domain : NULL;
    }
    const domain_t *domain = NULL;
    for (uint32_t i = 0; !domain && i < node->children.count; i++)
        domain = domain_of(node->children.items[i], slot, name);
    return domain;
}

void write_instance(const program_t *program, const rule_t *rule, assertion_t assertion,
                    const char *lead, text_t *out)
{
    for (uint32_t slot = 0; rule && rule->formula && slot < assertion.binding_count; slot++) {
        const binding_t binding = assertion.bindings[slot];
        if (!binding.variable)
            continue;
        const domain_t *domain = domain_of(rule->formula, slot, binding.variable);
        text_add(out, lead);
        text_format(out, domain ? "%s " : "%s=", domain ? domain->name : binding.variable);
        program_write_value(program, binding.value, out);
        lead = ", ";
    }
}
