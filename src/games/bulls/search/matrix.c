#include "matrix.h"

#include "resolvent/base/memory.h"

#include <assert.h>

/* Rows are a little longer than they need be. At a power of two, they would all compete for the
 * same cache lines. */
enum { PADDING = 64, NO_ROW = MEMBERS_MAX };

static void forget_rows(matrix_t *matrix)
{
    for (uint32_t secret = 0; secret < matrix->secrets; secret++)
        matrix->row_of[secret] = NO_ROW;
    matrix->used = 0;
}

matrix_t matrix_new(const panel_t *panel, uint32_t secrets)
{
    const size_t stride = panel->width + PADDING;
    const uint32_t capacity = SMALLER(secrets, (uint32_t)(MATRIX_BYTES / stride));
    matrix_t matrix = {.panel = panel,
                       .replies = memory_new_large(capacity, stride),
                       .stride = stride,
                       .secrets = secrets,
                       .capacity = capacity,
                       .row_of = memory_new(secrets, sizeof(member_t)),
                       .asked = memory_new(secrets, sizeof(member_t))};
    forget_rows(&matrix);
    return matrix;
}

rows_t matrix_rows(matrix_t *matrix, subset_t set)
{
    const panel_t *panel = matrix->panel;
    assert(matrix_has_room(matrix, set.count));
    for (uint32_t i = 0; i < set.count; i++) {
        member_t *row = &matrix->row_of[set.members[i]];
        if (*row == NO_ROW && matrix->used == matrix->capacity) {
            forget_rows(matrix);
            return matrix_rows(matrix, set);
        }
        if (*row == NO_ROW) {
            *row = (member_t)matrix->used++;
            panel_score(panel, subset_code(set, i), 0, panel->width,
                        matrix->replies + *row * matrix->stride);
        }
        matrix->asked[i] = *row;
    }
    return (rows_t){matrix->replies, matrix->stride, matrix->asked, set.count, panel->numbers};
}

rows_t matrix_columns(matrix_t *matrix, subset_t set, uint32_t first, uint32_t *width)
{
    const panel_t *panel = matrix->panel;
    *width = panel->width - first;
    if (first == 0 && matrix_has_room(matrix, set.count))
        return matrix_rows(matrix, set);
    const size_t room = matrix->capacity * matrix->stride / set.count - PADDING;
    *width = SMALLER(*width, (uint32_t)(room / ROW_UNIT * ROW_UNIT));
    assert(*width > 0);
    const size_t stride = *width + PADDING;
    forget_rows(matrix);
    for (uint32_t i = 0; i < set.count; i++) {
        matrix->asked[i] = (member_t)i;
        panel_score(panel, subset_code(set, i), first, *width, matrix->replies + i * stride);
    }
    return (rows_t){matrix->replies, stride, matrix->asked, set.count, panel->numbers};
}

void matrix_free(matrix_t *matrix)
{
    free(matrix->replies);
    free(matrix->row_of);
    free(matrix->asked);
}
