/* Game files, as people write them. */
#include "../support/games.h"
#include "suites.h"

#include "resolvent/games/bulls/reader.h"

/* Appends the turns that a text is read as, or else the message. */
static bool read_as(const char *text, text_t *out)
{
    record_t record;
    text_t notes = {0};
    failure_t failure = {0};
    const bool good =
        record_read(&(game_source_t){.path = "g.txt", .text = text}, &record, &notes, &failure);
    text_add(out, "");
    for (uint32_t i = 0; good && i < record.turns[SIDE_PROGRAM].count; i++) {
        const turn_t *turn = &record.turns[SIDE_PROGRAM].items[i];
        text_format(out, "%s%s %u %u", i > 0 ? "; " : "",
                    code_spell(&record.variant, &turn->guess).string, turn->reply.bulls,
                    turn->reply.cows);
    }
    if (!good)
        failure_describe(&failure, out);
    text_free(&notes);
    return good;
}

static void expect_reading(const char *text, const char *expected)
{
    text_t reading = {0};
    read_as(text, &reading);
    ck_assert_msg(strcmp(reading.bytes, expected) == 0, "'%s' is read as '%s'", text,
                  reading.bytes);
    text_free(&reading);
}

static const char *const REPLIES[] = {"1 2",
                                      "1,2",
                                      "1, 2",
                                      "1/2",
                                      "1-2",
                                      "1;2",
                                      "(1,2)",
                                      "1A2B",
                                      "1a 2b",
                                      "1B2C",
                                      "B1c2",
                                      "2C1B",
                                      "bcc",
                                      "XOO",
                                      "o x o",
                                      "1b2w",
                                      "1 BULL, 2 COWS",
                                      "2 cows and 1 bull",
                                      "Bulls: 1, Cows: 2",
                                      "one bull two cows",
                                      "Fermi Pico Pico",
                                      "1 black 2 white",
                                      "+1 -2",
                                      "-2, +1",
                                      "+1-2",
                                      "1+,2-",
                                      "+1 −2",
                                      "1\t2",
                                      "1 2  # lucky",
                                      "1S 2B",
                                      "2b1s",
                                      "1S 2B 1O",
                                      "SBB",
                                      "1 strike, 2 balls, 1 out",
                                      "strike ball ball",
                                      "1스트라이크 2볼",
                                      "1Б2К",
                                      "1 бык и 2 коровы",
                                      "⚫⚪⚪",
                                      "🔴 ⚪️ ⚪️",
                                      "🟩🟨⬛🟨",
                                      "1🐂 2🐄",
                                      "Result: 1A2B",
                                      "Three digits are correct, but only one is well placed"};

START_TEST(every_reply_goes_with_every_guess)
{
    static const char *const numbers[] = {"",          "3. ",       "3) ",         "  12.\t",
                                          "Guess 3: ", "• ",        "- Clue 1: ",  "Try 2) ",
                                          "Code ",     "Guess #3 ", "2nd guess: ", "4: "};
    static const char *const guesses[] = {"9285",    "9 2 8 5",      "(9,2,8,5)",
                                          "9,2,8,5", "[9, 2, 8, 5]", "\"9285\""};
    static const char *const separators[] = {" ",   ": ",  ":",  " = ", " -> ",
                                             " - ", " → ", "\t", ", ",  ";"};
    for (unsigned i = 0; i < 12 * 6 * 10; i++) {
        text_t line = {0};
        text_format(&line, "%s%s%s%s", numbers[i % 12], guesses[i / 12 % 6], separators[i / 72],
                    REPLIES[_i]);
        expect_reading(line.bytes, "9285 1 2");
        text_free(&line);
    }
}
END_TEST

static const struct {
    const char *text, *turns;
} READINGS[] = {
    {"5170 1 COW\n5170 -1\n5170 Pico\n5170 - 1 0", "5170 0 1; 5170 0 1; 5170 0 1; 5170 1 0"},
    {"5170 0\n5170 none\n5170 Bagels\n5,1,7,0 none\n5 1 7 0 no bulls",
     "5170 0 0; 5170 0 0; 5170 0 0; 5170 0 0; 5170 0 0"},
    {"replies: bulls-only\n51703 2\n51703 ;2 correct\n5 1 7 0 3 2",
     "51703 2 0; 51703 2 0; 51703 2 0"},
    {"replies: bulls-total\n5170 1 3\n5170 1 bull 3 total", "5170 1 2; 5170 1 2"},
    {"1 2 3 4 0 1", "1234 0 1"},
    {"1 2 3 4 0\nLength = 4", "1234 0 0"},
    {"SYMBOLS: RGBYOX\nRepeats: YES\nrgbb 1 1\nR G B B X O", "RGBB 1 1; RGBB 1 1"},
    {"symbols: a-z\nMy Friday game\nWORD bc", "word 1 1"},
    {"Game of 12 May\n\n\n507 1A0B\n", "507 1 0"},
    {"Round 2\n507 1A0B\n", "507 1 0"},
    {"Cows;Note;Guess;Bulls\n2;\"a; b\";\"0517\";1\n;;;\n0;;=\"0518\";3", "0517 1 2; 0518 3 0"},
    {"My game,,,\nlength: 4,,,\n#,Guess,B,C\n1,5170,1,2\n2,,,", "5170 1 2"},
    {"Turn,Guess,Bulls,Cows,Note\n#N/A,5170,1,2,\n,,,,checked", "5170 1 2"},
    {"sep=;\nguess;result\n5170;1A2B", "5170 1 2"},
    {"Turn Guess A B\n1 5170 1 2", "5170 1 2"},
    {"| Guess | Bulls | Cows |\n|---|---|---|\n| 5170 | 1 | 2 |", "5170 1 2"},
    {"guess\tbulls\ttotal\n5170\t1\t3", "5170 1 2"},
    {"５１７０　１Ａ２Ｂ", "5170 1 2"},
    {"Clue 1 507 1 0\nHint 2 - 518 0 1\nRound 10: 519 0 2\n* First try: 520 1 1",
     "507 1 0; 518 0 1; 519 0 2; 520 1 1"},
    {"Code 12: 1 0\nCode 3 4 0 1", "12 1 0; 34 0 1"},
    {"symbols: a-z\nclue 1 2\nClue 2: code 0 1\nCode word 1 0", "clue 1 2; code 0 1; word 1 0"},
    {"symbols: a-z\nred black white", "red 1 1"},
    {"symbols: a-z\nreplies: bulls-only\nc a t s 1", "cats 1 0"},
    {"symbols: RGBY\nCode: RGBY, Result: XO", "RGBY 1 1"},
    {"symbols: A-F\nABC one number is correct but misplaced", "ABC 0 1"},
    {"5️⃣0️⃣7️⃣ 1 0", "507 1 0"},
    {"507 2B\n518 1S 1B\n269 O\n346 3O\n789 B\n1 2 3 out",
     "507 0 2; 518 1 1; 269 0 0; 346 0 0; 789 0 1; 123 0 0"},
    {"507 2B\n518 1A1B", "507 0 2; 518 1 1"},
    {"507 2B\n518 1B1C", "507 2 0; 518 1 1"},
    {"507 BB\n518 1A1B", "507 2 0; 518 1 1"},
    {"symbols: a-z\nw o r d o bb\nc u r b s b", "wordo 2 0; curbs 1 0"},
    {"5 1 7 0 ⚪", "5170 0 1"},
    {"Guess,Result,S\n507,1A2B,x", "507 1 2"},
    {"Code;Hint\n507;One digit is right and well placed", "507 1 0"},
    {"Guess,S,B\n507,1,2", "507 1 2"},
    {"reply-letters: O=bull, x = miss, Δ=cow\n507 OXX\n518 2o 1X\n519 ΔΔO",
     "507 1 0; 518 2 0; 519 1 2"},
    {"reply-letters: B=cow\n507 2B", "507 0 2"},
    {"reply-letters: ⚪️=bull 🔴=cow\n507 ⚪🔴🔴", "507 1 2"},
    {"507 ⚪⚪⚪\n518 🟢🟡⚪", "507 0 0; 518 1 1"},
    {"symbols: a-z\nmoist ⬜⬜⬜⬜⬜", "moist 0 0"},
    {"Red, Green, Black, White: black white\nblue-pink-red-grey 1 black 2 white\nred green blue "
     "pink black 2 white 0",
     "RGKW 1 1; BIRE 1 2; RGBI 2 0"},
    {"length: 3\nred green white black white", "RGW 1 1"},
    {"🔴🟢⚪ ⚫⚪\n🔵 🟡 ⚫ → ⚪", "RGW 1 1; BYK 0 1"},
    {"symbols: rgbp\npink red green 1 0", "prg 1 0"},
    {"guess,black,white\nred green blue,1,0", "RGB 1 0"},
    {"guess;note;bulls;cows\n507;\"a \"\"#1\"\"\n518 0 0\n\";1;0\n519;;0;1", "507 1 0; 519 0 1"},
    {"Guess,Bulls,Cows,Note\n507,1,0,\"stray\n518,0,1,\"fine\"", "507 1 0; 518 0 1"},
    {"507 1 0 # a,\"b\n518 0 1 # c\"\n", "507 1 0; 518 0 1"},
    {"Played 2024-01-02 at 1:00\nOn 3 May 2024, 4 digits, no repeats\nFind out\nOur Pico Fermi "
     "game, black and white\n5170 1 2",
     "5170 1 2"},
    {"For Friday\nsecret: 5170", ""},
};

START_TEST(a_file_reads_as_meant)
{
    expect_reading(READINGS[_i].text, READINGS[_i].turns);
}
END_TEST

static const struct {
    const char *text, *message;
} REFUSALS[] = {
    {"5170 1 2\n5170 1B", "g.txt:2:1: the reply '1B' is ambiguous"},
    {"5170 2", "bulls-only"},
    {"5170 3 2", "more than the length"},
    {"5170 1 2\n51x0 1 2", "g.txt:2:1: 'x'"},
    {"51x0 1 2\n5170 1 2", "g.txt:1:1: 'x'"},
    {"RGBY 1 2", "'R'"},
    {"5170 1 2\n517 1 2", "leading zeros"},
    {"Guess,Bulls,Cows\n5170,1,2\n7,0,1", "leading zeros"},
    {"length: 3\n5170 1 2", "the length is 3"},
    {"5170\n5170 1 2", "g.txt:1:1: the guess '5170' has no reply"},
    {"5170 1 2\nand then I won", "g.txt:2:1"},
    {"1 5170 1 2", "turn number"},
    {"Guess,Bulls,Cows\n#REF!,1,2", "g.txt:2:1: '#'"},
    {"5170 1.5", "not understood"},
    {"Guess,Bulls,Cows\n5170,1,", "cows column"},
    {"lenght: 4", "did you mean 'length'?"},
    {"repeats: maybe", "yes or no"},
    {"symbols: 0a1A", "twice"},
    {"length: 17", "from 2 to 16"},
    {"12345678901234567 1 1", "at most 16"},
    {"secret: 1123", "repeated digit"},
    {"replies: bulls-total\n5170 2 1", "total"},
    {"replies: bulls-only\n5170 2 1", "bulls-only"},
    {"Alice tried 5170\n5180 1 2", "g.txt:1:1: this line seems to hold a code"},
    {"Alice tried 5 1 7 0 today\n5180 1 2", "g.txt:1:1"},
    {"Alice got 1 bull today\n5180 1 2", "g.txt:1:1"},
    {"At first one digit is well placed\n5180 1 2", "g.txt:1:1"},
    {"And then XOO\n5180 1 2", "g.txt:1:1"},
    {"I tried red green blue\nred green pink 1 2", "g.txt:1:1"},
    {"Clue 1: 507 is quite close\n518 1 2", "the reply 'is quite close' is not understood"},
    {"Code (507) has a correct number\n518 1 2", "g.txt:1:1"},
    {"symbols: RGBY\nThe code RGB is a good clue\nRGY 1 0", "g.txt:2:1"},
    {"Dear diary,\nnothing happened", "no turn"},
    {"length: 3\nHello there", "g.txt:2:1: there is text here, but no turn"},
    {"507 One number is correct", "does not settle"},
    {"507 No digit is well placed", "does not settle"},
    {"507 Two digits are right, one is misplaced", "does not settle"},
    {"507 Two digits are wrong", "does not settle"},
    {"507 One digit is right, and two are well placed", "does not settle"},
    {"507 One digit is never well placed", "not understood"},
    {"507 2B\n518 1A1B\n519 1B1C", "ambiguous"},
    {"507 🔴⚫", "not understood"},
    {"red green blue black white", "colon"},
    {"red red red 1 0", "one colour"},
    {"symbols: 1-6\nred green 1 0", "red is not among"},
    {"symbols: RGP\npink red 1 0\npurple red 1 0", "pink and purple"},
    {"symbols: red green red", "twice"},
    {"reply-letters: O=horse", "bull, cow or miss"},
    {"reply-letters: 1=bull", "bull, cow or miss"},
    {"reply-letters: O=bull o=cow", "again"},
    {"colour wheel 7\nformat: 2", "needs a newer"},
};

START_TEST(a_doubtful_line_is_refused)
{
    text_t message = {0};
    ck_assert_msg(!read_as(REFUSALS[_i].text, &message), "'%s' is read as '%s'", REFUSALS[_i].text,
                  message.bytes);
    ck_assert_msg(strstr(message.bytes, REFUSALS[_i].message), "%s", message.bytes);
    text_free(&message);
}
END_TEST

static const struct {
    const char *sentence, *score;
} RIDDLES[] = {
    {"One number is correct and well placed", "1 0"},
    {"one digit is right and in its place.", "1 0"},
    {"One correct number in the correct position", "1 0"},
    {"1 digit is correct and placed correctly", "1 0"},
    {"One number is correct but wrong place", "0 1"},
    {"One number is correct, but it isn’t in the right spot", "0 1"},
    {"One digit is right but out of place", "0 1"},
    {"Two numbers are correct but in the wrong places", "0 2"},
    {"Two digits are right, but both are wrongly placed", "0 2"},
    {"Two digits are right, but neither is well-placed", "0 2"},
    {"Three digits are right, but all are in the wrong place", "0 3"},
    {"All three numbers are correct but not in the right order", NULL},
    {"Two are correct: one is well placed and the other is not well placed", "1 1"},
    {"Three are right, one of them in the wrong place", "2 1"},
    {"One is correct and well placed, two are correct but misplaced", "1 2"},
    {"One is well placed and the others are wrong", "1 0"},
    {"Nothing is correct", "0 0"},
    {"None of the digits are right", "0 0"},
    {"All numbers are wrong!", "0 0"},
};

START_TEST(a_riddle_reads_as_meant)
{
    text_t line = {0};
    text_t reading = {0};
    text_format(&line, "5 0 7 – %s", RIDDLES[_i].sentence);
    const bool good = read_as(line.bytes, &reading);
    ck_assert_msg(RIDDLES[_i].score ? good && strcmp(reading.bytes + 4, RIDDLES[_i].score) == 0
                                    : !good,
                  "'%s' is read as '%s'", line.bytes, reading.bytes);
    text_free(&line);
    text_free(&reading);
}
END_TEST

/* An empty note means that there must be none. */
static const struct {
    const char *text, *note;
} NOTES[] = {
    {"507 1 0\n518 O", "g.txt:2: '518 O' is read as 0 bulls and 1 cow, taking X"},
    {"507 2X", "reply-letters: O=bull X=miss"},
    {"507 BB", "2 bulls and 0 cows, taking B"},
    {"reply-letters: O=bull\n507 OX", "taking X"},
    {"507 🟩⬛🟨", "not which position"},
    {"507 ⬛⬜", "dark square"},
    {"507 🔴\n518 ⚫", "both red and black"},
    {"red green 1 0\nblack red 0 1", "'symbols: red green black'"},
    {"#1 507 1 0\n518 0 1", "g.txt:1: '#1 507 1 0' is a comment"},
    {"Guess,Bulls,Cows\n\"#2\",507,1,0\n518,0,1", "is a comment"},
    {"#1 rule: think first\n# 507 1 0\n518 0 1", ""},
    {"reply-letters: X=bull O=cow\n507 XO", ""},
    {"507 BB\n518 BC", ""},
    {"507 1S\n518 O\n519 B", ""},
    {"symbols: red green blue\nsecret: blue red\nred green 0 1", ""},
};

START_TEST(what_was_assumed_is_said)
{
    record_t record;
    text_t notes = {0};
    failure_t failure = {0};
    ck_assert_msg(record_read(&(game_source_t){.path = "g.txt", .text = NOTES[_i].text}, &record,
                              &notes, &failure),
                  "%s", failure.cause);
    ck_assert_msg(*NOTES[_i].note ? strstr(text_string(&notes), NOTES[_i].note) != NULL
                                  : notes.length == 0,
                  "the notes are '%s'", text_string(&notes));
    text_free(&notes);
}
END_TEST

static record_t random_record(random_t *random)
{
    record_t record = {.mode = (play_mode_t)random_below(random, MODE_COUNT),
                       .policy.strategy = (strategy_t)random_below(random, STRATEGY_COUNT),
                       .strategy_stated = random_below(random, 2)};
    record.policy.candidates_only = random_below(random, 2);
    record.policy.max_guesses =
        record.policy.strategy == STRATEGY_OPTIMAL ? random_below(random, 9) : 0;
    variant_t *variant = &record.variant;
    for (uint32_t wanted = 2 + random_below(random, 35), count = 0, index = 0; count < wanted;) {
        const char symbol =
            "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[random_below(random,
                                                                                          62)];
        if (!variant_find_symbol(variant, symbol, &index))
            variant->symbols[count++] = symbol;
    }
    variant->length = 2 + random_below(random, 15);
    variant->repeats = random_below(random, 2) || variant->length > variant_symbol_count(variant);
    variant->no_leading_zero = random_below(random, 2);
    variant->replies = (replies_t)random_below(random, REPLIES_BULLS_TOTAL + 1);
    for (side_t side = SIDE_PROGRAM; side < SIDE_COUNT; side++) {
        if (!record_has_side(&record, side))
            continue;
        record.referees[side] = (referee_t){true, code_random(variant, random)};
        for (uint32_t turns = random_below(random, 12); turns > 0; turns--) {
            const code_t guess = code_random(variant, random);
            record.turns[side].items[record.turns[side].count++] =
                record_referee(&record, side, &guess);
        }
    }
    return record;
}

static void expect_round_trip(const record_t *saved)
{
    record_t loaded;
    text_t text = {0};
    text_t notes = {0};
    failure_t failure = {0};
    record_write(saved, &text);
    ck_assert_msg(record_read(&(game_source_t){.path = "g.txt", .text = text.bytes}, &loaded,
                              &notes, &failure),
                  "%s in %s", failure.cause, text.bytes);
    ck_assert(variant_equal(&saved->variant, &loaded.variant) && saved->mode == loaded.mode &&
              policy_equal(record_policy(saved), record_policy(&loaded)));
    for (side_t side = SIDE_PROGRAM; side < SIDE_COUNT; side++) {
        ck_assert_int_eq(saved->referees[side].present, loaded.referees[side].present);
        ck_assert_int_eq(code_compare(&saved->referees[side].secret, &loaded.referees[side].secret),
                         0);
        ck_assert_msg(saved->turns[side].count == loaded.turns[side].count, "%s", text.bytes);
        ck_assert_mem_eq(saved->turns[side].items, loaded.turns[side].items,
                         sizeof saved->turns[side].items);
    }
    ck_assert_uint_eq(notes.length, 0);
    text_free(&text);
}

START_TEST(save_then_load_changes_nothing)
{
    random_t random = {1};
    for (unsigned round = 0; round < 2000; round++) {
        const record_t record = random_record(&random);
        expect_round_trip(&record);
    }
}
END_TEST

START_TEST(letters_and_colours_survive_saving)
{
    record_t record = record_default();
    failure_t failure = {0};
    turn_t turn;
    ck_assert(setting_apply(&record, SETTING_SYMBOLS, "red, pink, black, gray", &failure));
    ck_assert(
        setting_apply(&record, SETTING_REPLY_LETTERS, "o=bull Я=cow _=miss ⚫=miss", &failure));
    ck_assert(
        turn_parse(&record.variant, "Try #1: grey red pink black: OOя_", NULL, &turn, &failure));
    ck_assert_str_eq(code_spell(&record.variant, &turn.guess).string, "ERIK");
    ck_assert(reply_equal(turn.reply, (reply_t){.bulls = 2, .cows = 1}));
    ck_assert(record_add_turn(&record, SIDE_PROGRAM, turn, &failure));
    expect_round_trip(&record);
}
END_TEST

/* In a game over letters, a guess can spell a word that means something in a file. */
static const char *const AWKWARD_GUESSES[] = {"guess",  "turn", "mode", "secret",
                                              "format", "code", "none"};

START_TEST(a_guess_that_is_a_word_survives_saving)
{
    record_t record = record_default();
    failure_t failure = {0};
    record.variant.length = (uint32_t)strlen(AWKWARD_GUESSES[_i]);
    record.turns[SIDE_PROGRAM].count = 1;
    record.turns[SIDE_PROGRAM].items[0].reply = (reply_t){.bulls = 1, .cows = 2};
    ck_assert(setting_apply(&record, SETTING_SYMBOLS, "a-z", &failure));
    ck_assert(code_parse_guess(&record.variant, AWKWARD_GUESSES[_i],
                               &record.turns[SIDE_PROGRAM].items[0].guess, &failure));
    expect_round_trip(&record);
}
END_TEST

void add_notation_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "notation");
    ADD_TABLE_TEST(tests, every_reply_goes_with_every_guess, REPLIES);
    ADD_TABLE_TEST(tests, a_file_reads_as_meant, READINGS);
    ADD_TABLE_TEST(tests, a_doubtful_line_is_refused, REFUSALS);
    ADD_TABLE_TEST(tests, a_riddle_reads_as_meant, RIDDLES);
    ADD_TABLE_TEST(tests, what_was_assumed_is_said, NOTES);
    tcase_add_test(tests, letters_and_colours_survive_saving);
    tcase_add_test(tests, save_then_load_changes_nothing);
    ADD_TABLE_TEST(tests, a_guess_that_is_a_word_survives_saving, AWKWARD_GUESSES);
}
