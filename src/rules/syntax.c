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
