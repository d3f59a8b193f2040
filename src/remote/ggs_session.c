/* What the connection, the lobby and the game all ask of a session. */
#include "ggs_session.h"

void ggs_tell(const ggs_session_t *session, const char *format, ...)
{
    text_t news = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&news, format, arguments);
    va_end(arguments);
    session->bot->tell(session->bot->context, news.bytes);
    text_free(&news);
}

bool ggs_is_done(const ggs_session_t *session)
{
    return session->bot->games > 0 && match_games(session->score) >= session->bot->games;
}
