/* A checkpoint is a line that names its format, a game file, and then:
 *
 *     search SEED JOB/JOBS finished|unfinished
 *     KEY COST          a set's 104 bits in hexadecimal, and "=" or ">=" before what it costs
 *     end CHECKSUM
 *
 * A wrong bound would give a wrong total without anyone noticing, hence the checksum. Keys depend
 * on renaming.c and digest.h, so a change there needs a new format; older ones can then be passed
 * over, at the price of searching again. */
#include "findings.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

#define FIRST_LINE "# A checkpoint of resolvent's search, format 1\n"
#define SEARCH_LINE "\nsearch "

/* Sets that cost less than CHEAP are searched again in no time. */
enum { ENTRIES_MAX = 200000, CHEAP = 64, COST_RANGE = 4096, UNKEPT_BITS = 24, WORD_SIZE = 24 };

bool job_parse(const char *text, job_t *job)
{
    char number[WORD_SIZE] = "";
    const size_t length = strcspn(text, "/");
    uint64_t values[2] = {0};
    memcpy(number, text, SMALLER(length, WORD_SIZE - 1));
    const bool good = text[length] == '/' && length < WORD_SIZE &&
                      number_parse(text + length + 1, 1, JOBS_MAX, &values[1]) &&
                      number_parse(number, 1, values[1], &values[0]);
    *job = good ? (job_t){(uint32_t)values[0], (uint32_t)values[1]} : (job_t){0};
    return good;
}

/* The least cost that leaves about ENTRIES_MAX entries, or fewer. */
static cost_t least_kept(const bound_table_t *table)
{
    uint64_t *counts = memory_new(COST_RANGE, sizeof *counts);
    for (size_t i = 0; i < table->count; i++) {
        const cost_t cost = table_entry(table, i, &(digest_t){0}).cost;
        counts[SMALLER(cost, COST_RANGE - 1)] += cost < COST_IMPOSSIBLE;
    }
    cost_t least = COST_RANGE - 1;
    for (uint64_t kept = counts[least]; least > CHEAP && kept + counts[least - 1] <= ENTRIES_MAX;
         least--)
        kept += counts[least - 1];
    free(counts);
    return least;
}

/* It covers the game too, but not the line ends and spaces that a transfer may change. */
static uint64_t checksum_of(const char *text, const char *end)
{
    uint64_t sum = 0;
    for (; text < end; text++)
        sum = *text == ' ' || *text == '\n' ? sum : scatter(sum + (uint8_t)*text);
    return sum;
}

/* Appends the entries that cost from `least` to `most`, but no more than `room` of them. */
static void write_entries(const bound_table_t *table, cost_t least, cost_t most, size_t room,
                          text_t *out)
{
    for (size_t i = 0; i < table->count && room > 0; i++) {
        digest_t key;
        const bound_t bound = table_entry(table, i, &key);
        if (bound.cost < least || bound.cost > most)
            continue;
        text_format(out, "%016" PRIx64 "%010" PRIx64 " %s%u\n", key.high, key.low >> UNKEPT_BITS,
                    bound.exact ? "=" : ">=", bound.cost);
        room--;
    }
}

/* A set that cannot be solved within the limit on guesses may be of any size, so such sets have
 * room of their own, and push no others out. */
void checkpoint_write(const checkpoint_t *checkpoint, const findings_t *findings, text_t *out)
{
    const bound_table_t *table = &findings->table;
    const size_t start = out->length;
    const cost_t least = least_kept(table);
    text_format(out, FIRST_LINE "%s" SEARCH_LINE "%" PRIu64 " %u/%u %s\n",
                text_string(&checkpoint->game), checkpoint->seed, checkpoint->job.number,
                checkpoint->job.count, checkpoint->is_finished ? "finished" : "unfinished");
    write_entries(table, least, COST_IMPOSSIBLE - 1, 2 * (size_t)ENTRIES_MAX, out);
    write_entries(table, COST_IMPOSSIBLE, COST_IMPOSSIBLE, ENTRIES_MAX, out);
    text_format(out, "end %016" PRIx64 "\n",
                checksum_of(out->bytes + start, out->bytes + out->length));
}

/* Reads so many hexadecimal digits. */
static bool take_hex(const char **cursor, uint32_t digits, uint64_t *number)
{
    static const char HEX[] = "0123456789abcdef";
    *number = 0;
    for (; digits > 0 && **cursor && strchr(HEX, **cursor); digits--, ++*cursor)
        *number = *number << 4 | (uint64_t)(strchr(HEX, **cursor) - HEX);
    return digits == 0;
}

/* Reads up to the next space or line end, and goes past those. Too long a word is read as none. */
static void take_word(const char **cursor, char word[WORD_SIZE])
{
    const size_t length = strcspn(*cursor, " \n");
    memset(word, 0, WORD_SIZE);
    memcpy(word, *cursor, length < WORD_SIZE ? length : 0);
    *cursor += length;
    *cursor += strspn(*cursor, " \n");
}

static bool take_heading(const char **cursor, checkpoint_t *checkpoint)
{
    char seed[WORD_SIZE];
    char job[WORD_SIZE];
    char state[WORD_SIZE];
    take_word(cursor, seed);
    take_word(cursor, job);
    take_word(cursor, state);
    checkpoint->is_finished = strcmp(state, "finished") == 0;
    return number_parse(seed, 0, UINT64_MAX, &checkpoint->seed) &&
           (strcmp(job, "0/0") == 0 || job_parse(job, &checkpoint->job));
}

static bool take_entry(const char **cursor, digest_t *key, bound_t *bound)
{
    char word[WORD_SIZE];
    uint64_t cost = 0;
    if (!take_hex(cursor, 16, &key->high) || !take_hex(cursor, 10, &key->low))
        return false;
    *cursor += strspn(*cursor, " ");
    take_word(cursor, word);
    const bool good = number_parse(word + strspn(word, ">="), 1, COST_IMPOSSIBLE, &cost);
    key->low <<= UNKEPT_BITS;
    *bound = (bound_t){.cost = (cost_t)cost, .exact = *word == '='};
    return good;
}

/* Reads the entries, into the table unless that is NULL. Stops at the last line, or at a bad one.
 */
static const char *take_entries(const char *cursor, const bound_table_t *table)
{
    digest_t key;
    bound_t bound;
    for (const char *next = cursor; take_entry(&next, &key, &bound); cursor = next)
        if (table)
            table_store(table, key, bound);
    return cursor;
}

static bool is_last_line(const char *text, const char *line)
{
    const char *cursor = line + strlen("end ");
    uint64_t checksum = 0;
    return strncmp(line, "end ", strlen("end ")) == 0 && take_hex(&cursor, 16, &checksum) &&
           checksum == checksum_of(text, line) && !cursor[strspn(cursor, " \n")];
}

bool checkpoint_read(const char *path, const char *text, checkpoint_t *checkpoint,
                     findings_t *findings, failure_t *failure)
{
    const size_t named = strlen(FIRST_LINE) - 1;
    if (strncmp(text, FIRST_LINE, named) != 0 || (text[named] != '\n' && text[named] != ' ')) {
        failure_set(failure, FAILURE_INPUT,
                    "this is no checkpoint that this version of 'bulls tree' writes");
        failure_locate(failure, path, text, 0);
        return false;
    }
    const char *game = text + named + strspn(text + named, " ");
    game += *game == '\n';
    const char *heading = strstr(game, SEARCH_LINE);
    const char *entries = heading ? heading + strlen(SEARCH_LINE) : text + strlen(text);
    const char *end = take_heading(&entries, checkpoint) ? take_entries(entries, NULL) : entries;
    if (!heading || !is_last_line(text, end)) {
        failure_set(failure, FAILURE_INPUT, "the checkpoint is cut short, or has been changed");
        failure_locate(failure, path, text, (size_t)(end - text));
        return false;
    }
    text_add_bytes(&checkpoint->game, game, (size_t)(heading - game));
    if (findings)
        take_entries(entries, &findings->table);
    return true;
}
