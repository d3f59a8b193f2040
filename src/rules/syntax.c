#include "resolvent/rules/syntax.h"

bool fail_at(failure_t *failure, failure_kind_t kind, place_t place, const char *format, ...)
{
    if (failure->kind != FAILURE_NONE)
        return false;
    va_list arguments;
    va_start(arguments, format);
    failure_vset(failure, kind, format, arguments);
    va_end(arguments);
    if (place.source)
        failure_locate(failure, place.source->name, place.source->text, place.offset);
    return false;
}

void warn_at(warnings_t *warnings, place_t place, const char *format, ...)
{
    if (!warnings || warnings->count > WARNING_LIMIT)
        return;
    text_t *lines = &warnings->lines;
    text_add(lines, lines->length > 0 ? "\n" : "");
    warnings->count++;
    if (warnings->count > WARNING_LIMIT) {
        text_add(lines, "there are more warnings, which are not shown");
        return;
    }
    text_format(lines, "%s:%u: ", place.source->name, place.line);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(lines, format, arguments);
    va_end(arguments);
}
