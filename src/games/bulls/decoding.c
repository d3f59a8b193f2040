/* The part of a rulebook that reads models as codes. */
#include "resolvent/games/bulls/rulebook.h"

word_t *rulebook_code_atoms(const rulebook_t *rulebook, const theory_t *theory)
{
    const uint32_t length = rulebook->variant.length;
    word_t *atoms = bitset_new(store_atom_count(theory->store));
    for (cell_t cell = 0; cell < rulebook->cell_count; cell++)
        if (cell % (length + 1) < length)
            bitset_add(atoms, rulebook->atoms[cell]);
    return atoms;
}

code_t rulebook_decode(const rulebook_t *rulebook, const word_t *model)
{
    const uint32_t length = rulebook->variant.length;
    code_t code = {0};
    memset(code.symbols, SYMBOL_NONE, length);
    for (uint32_t symbol = 0; rulebook->variant.symbols[symbol]; symbol++)
        for (uint32_t i = 0; i < length; i++)
            if (bitset_has(model, rulebook->atoms[rulebook_cell(rulebook, symbol, i)]))
                code.symbols[i] = code.symbols[i] == SYMBOL_NONE ? (uint8_t)symbol : SYMBOL_SEVERAL;
    return code;
}
