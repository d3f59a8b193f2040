#include "rule_file.h"

#include "shipped.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"

static bool read_constant(const char *text, arena_t *arena, constant_t *constant)
{
    const char *equals = strchr(text, '=');
    char *end = NULL;
    if (!equals || equals == text)
        return false;
    *constant = (constant_t){arena_string(arena, text, (size_t)(equals - text)),
                             strtoll(equals + 1, &end, 10), false};
    return end > equals + 1 && *end == '\0' && constant->value <= VALUE_MAX &&
           constant->value >= -VALUE_MAX;
}

/* Whether --grid names a file. One that is missing is known by an ending such as ".txt". */
static bool names_file(const char *grid)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz";
    const char *dot = strrchr(grid, '.');
    const size_t ending = dot ? strspn(dot + 1, letters) : 0;
    return strcmp(grid, "-") == 0 || file_exists(grid) ||
           (ending >= 3 && dot[1 + ending] == '\0' && strchr(grid, '.') == dot);
}

static bool read_grid(const char *grid, arena_t *arena, source_t *picture, failure_t *failure)
{
    *picture = (source_t){.name = "--grid", .text = grid};
    if (!grid || !names_file(grid))
        return true;
    text_t text = {0};
    inputs_add(grid, INPUT_RULES);
    const bool good = file_read_text(grid, RULE_FILE_LIMIT, &text, failure);
    *picture = (source_t){.name = file_display_name(grid), .text = arena_take_text(arena, &text)};
    return good;
}

exit_code_t rule_file_load(const options_t *options, const char *path, rule_file_t *file)
{
    *file = (rule_file_t){0};
    text_t found = shipped_resolve(options->rules_folder, SHIPPED_PUZZLE, path);
    file->workspace.path = arena_take_text(&file->arena, &found);
    const uint32_t count = options->constants.count;
    constant_t *constants = arena_new(&file->arena, count + 1, sizeof *constants);
    for (uint32_t i = 0; i < count; i++)
        if (!read_constant(options->constants.items[i], &file->arena, &constants[i]))
            return report_usage("--const takes a name and an integer, as in N=5");
    file->workspace.overrides = (overrides_t){.constants = constants, .constant_count = count};
    const budget_t budget = budget_from(options);
    failure_t failure = {0};
    const bool good = read_grid(options->values[FLAG_GRID], &file->arena,
                                &file->workspace.overrides.picture, &failure) &&
                      workspace_reload(&file->workspace, &budget, &failure);
    const exit_code_t code = good ? EXIT_DONE : report_failure(&failure);
    text_t warning = {0}; /* a copy, as the workbench shows it too */
    text_add(&warning, text_string(&file->workspace.warning));
    print_warnings(&warning);
    return code;
}

exit_code_t rule_file_open(const options_t *options, const char *path, rule_file_t *file)
{
    const exit_code_t code = rule_file_load(options, path, file);
    if (code != EXIT_DONE)
        return code;
    file->situation.base = file->workspace.theory;
    budget_t budget = budget_from(options);
    failure_t failure = {0};
    if (!situation_hear_program(&file->situation, &budget, &failure))
        return report_failure(&failure);
    text_t fault = {0};
    if (situation_write_fault(&file->situation, &fault))
        print_warnings(&fault);
    return EXIT_DONE;
}

void rule_file_free(rule_file_t *file)
{
    situation_free(&file->situation);
    workspace_free(&file->workspace);
    arena_free(&file->arena);
}
