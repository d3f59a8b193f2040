## One Makefile for the whole tree. Besides the usual targets:
##   make lint         clang-format, clang-tidy and shellcheck
##   make format       rewrite the C files as clang-format wants them
##   make check-long   the exhaustive tests
##   make fuzz         five minutes of libFuzzer on each reader
##   make fuzz-keys    100,000 random keys and resizes through each screen
##   make coverage     the lines that the tests run, by layer
##   make bench        speed, memory and proof sizes, beside the peers

AM_CPPFLAGS = -I$(srcdir)/include -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-DNCURSES_WIDECHAR -DSOURCE_FOLDER='"$(top_srcdir)"' -DDATA_FOLDER='"$(pkgdatadir)"' \
	$(CURSES_CFLAGS) $(JANSSON_CFLAGS)
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef
AM_CFLAGS = -std=c11 $(WARNINGS) $(EXTRA_CFLAGS)

bin_PROGRAMS = resolvent
noinst_LIBRARIES = libresolvent.a
resolvent_LDADD = libresolvent.a $(CURSES_LIBS) $(JANSSON_LIBS)

nodist_man_MANS = resolvent.1
resolvent.1: resolvent$(EXEEXT) docs/man-page
	$(AM_V_GEN)$(SHELL) $(srcdir)/docs/man-page ./resolvent$(EXEEXT) '$(docdir)' >$@.new && mv $@.new $@

## Bash loads a completion by the command's name, so it is installed under that.
completiondir = $(datadir)/bash-completion/completions
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/docs/completion.bash '$(DESTDIR)$(completiondir)/resolvent'

uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/resolvent'

## Automake removes only files. Our own folders go too, unless the user has put something there.
uninstall-hook:
	-find '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)' -depth -type d -exec rmdir {} + 2>/dev/null

## The installed program must find its own rule files, wherever it is run.
installcheck-local:
	cd / && unset RESOLVENT_RULES && '$(DESTDIR)$(bindir)/resolvent' bulls auto --secret 0561 | grep Solved

AM_DISTCHECK_CONFIGURE_FLAGS = --with-check --enable-werror

EXTRA_DIST = bootstrap .ci/run .clang-format .clang-tidy tests/fuzz/seeds $(SCRIPT_TESTS) $(SHELL_HELPERS)

## Tests. Each reports in TAP, so that every case is counted.

TEST_PATHS = RESOLVENT='$(abs_builddir)/resolvent' SOURCE='$(abs_top_srcdir)' \
	MONKEY='$(abs_builddir)/tests/screen/monkey'
TEST_EXTENSIONS = .test
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
TEST_LOG_DRIVER = $(LOG_DRIVER)
AM_TESTS_ENVIRONMENT = export CK_TAP_LOG_FILE_NAME=- CK_VERBOSITY=silent $(TEST_PATHS);
TESTS = $(UNIT_TESTS) $(SCRIPT_TESTS)
SHELL_HELPERS = tests/cli/lib.sh tests/screen/lib.sh tests/fuzz/run tests/coverage docs/man-page \
	docs/picture docs/completion.bash

check_PROGRAMS = $(UNIT_TESTS)
if HAVE_PTY
check_PROGRAMS += tests/screen/monkey
endif
tests_screen_monkey_LDADD = libresolvent.a -lutil
if HAVE_CHECK
UNIT_TESTS = tests/unit/unit
endif
## Check's own macros do not pass the stricter warnings.
tests_unit_unit_CFLAGS = -std=c11 -Wall -Wextra -Wshadow $(EXTRA_CFLAGS) $(CHECK_CFLAGS)
tests_unit_unit_LDADD = libresolvent.a $(CHECK_LIBS)

check-long: $(check_PROGRAMS) resolvent$(EXEEXT)
	$(TEST_PATHS) tests/unit/unit --long
	./resolvent bulls book --out - | cmp - $(srcdir)/rules/bulls/classic.book
	$(TEST_PATHS) ROUNDS=2000 $(srcdir)/tests/cli/peers.test
	$(TEST_PATHS) ROUNDS=5000 $(srcdir)/tests/screen/keys.test

## The fuzzer has a build folder of its own, since it needs clang.
fuzz:
	$(srcdir)/tests/fuzz/run fuzzing $(ONLY)

fuzz-keys: tests/screen/monkey$(EXEEXT) resolvent$(EXEEXT)
	$(TEST_PATHS) ROUNDS=100000 SCREENS='$(ONLY)' $(srcdir)/tests/screen/keys.test

coverage:
	$(srcdir)/tests/coverage covered

EXTRA_PROGRAMS = tests/bench/bench tests/fuzz/fuzz
tests_fuzz_fuzz_SOURCES = tests/fuzz/entry.c $(FUZZ_TARGETS)
tests_fuzz_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_fuzz_LDADD = libresolvent.a
tests_bench_bench_LDADD = libresolvent.a -lcadical -lstdc++ -lm -lutil
CLEANFILES = $(EXTRA_PROGRAMS) resolvent.1

clean-local:
	rm -rf bench-scratch fuzzing covered

bench: tests/bench/bench$(EXEEXT) resolvent$(EXEEXT)
	$(TEST_PATHS) tests/bench/bench $(ONLY)

## Linters.

C_FILES = find src include tests -name '*.[ch]'

## Clang's own "shallow" budget for each function, which keeps the whole check within ten minutes.
ANALYSER_DEPTH = -Xclang -analyzer-config -Xclang max-nodes=75000

lint: lint-format lint-tidy lint-scripts

lint-format:
	cd $(srcdir) && $(C_FILES) -exec clang-format --dry-run -Werror {} +

format:
	cd $(srcdir) && $(C_FILES) -exec clang-format -i {} +

lint-tidy:
	find $(srcdir)/src $(srcdir)/tests -name '*.c' | xargs -P "$$(getconf _NPROCESSORS_ONLN)" -I {} \
		clang-tidy --quiet {} -- -std=c11 -fno-caret-diagnostics $(ANALYSER_DEPTH) $(DEFS) \
		$(AM_CPPFLAGS) $(CHECK_CFLAGS)

lint-scripts:
	cd $(srcdir) && shellcheck -x bootstrap .ci/run $(SCRIPT_TESTS) $(SHELL_HELPERS)

.PHONY: coverage fuzz fuzz-keys check-long bench lint lint-format lint-tidy lint-scripts format

## The files.

libresolvent_a_SOURCES = \
	include/resolvent/asp/clingo.h \
	include/resolvent/asp/program.h \
	include/resolvent/asp/term.h \
	include/resolvent/base/arena.h \
	include/resolvent/base/bitset.h \
	include/resolvent/base/budget.h \
	include/resolvent/base/countdown.h \
	include/resolvent/base/failure.h \
	include/resolvent/base/file.h \
	include/resolvent/base/hash.h \
	include/resolvent/base/memory.h \
	include/resolvent/base/process.h \
	include/resolvent/base/random.h \
	include/resolvent/base/spelling.h \
	include/resolvent/base/text.h \
	include/resolvent/base/utf8.h \
	include/resolvent/base/vector.h \
	include/resolvent/explain/english.h \
	include/resolvent/explain/events.h \
	include/resolvent/explain/explanation.h \
	include/resolvent/explain/export.h \
	include/resolvent/explain/reasons.h \
	include/resolvent/explain/walkthrough.h \
	include/resolvent/games/board/board.h \
	include/resolvent/games/board/decision.h \
	include/resolvent/games/board/match.h \
	include/resolvent/games/board/player.h \
	include/resolvent/games/board/record.h \
	include/resolvent/games/board/sitting.h \
	include/resolvent/games/bulls/backup.h \
	include/resolvent/games/bulls/candidates.h \
	include/resolvent/games/bulls/code.h \
	include/resolvent/games/bulls/comparison.h \
	include/resolvent/games/bulls/diagnosis.h \
	include/resolvent/games/bulls/game.h \
	include/resolvent/games/bulls/hint.h \
	include/resolvent/games/bulls/narration.h \
	include/resolvent/games/bulls/opening.h \
	include/resolvent/games/bulls/policy.h \
	include/resolvent/games/bulls/position.h \
	include/resolvent/games/bulls/query.h \
	include/resolvent/games/bulls/rating.h \
	include/resolvent/games/bulls/reader.h \
	include/resolvent/games/bulls/record.h \
	include/resolvent/games/bulls/report.h \
	include/resolvent/games/bulls/rulebook.h \
	include/resolvent/games/bulls/settings.h \
	include/resolvent/games/bulls/strategy.h \
	include/resolvent/games/bulls/transcript.h \
	include/resolvent/games/bulls/tree.h \
	include/resolvent/games/bulls/variant.h \
	include/resolvent/games/code777/agents.h \
	include/resolvent/games/code777/commentary.h \
	include/resolvent/games/code777/common.h \
	include/resolvent/games/code777/deck.h \
	include/resolvent/games/code777/edition.h \
	include/resolvent/games/code777/enquiry.h \
	include/resolvent/games/code777/table.h \
	include/resolvent/games/code777/tournament.h \
	include/resolvent/games/code777/viewpoint.h \
	include/resolvent/games/connect4/book.h \
	include/resolvent/games/connect4/book_maker.h \
	include/resolvent/games/connect4/choice.h \
	include/resolvent/games/connect4/connect4.h \
	include/resolvent/games/connect4/perfect.h \
	include/resolvent/games/connect4/solver.h \
	include/resolvent/games/reversi/perft.h \
	include/resolvent/games/reversi/reversi.h \
	include/resolvent/logic/checker.h \
	include/resolvent/logic/clause.h \
	include/resolvent/logic/cores.h \
	include/resolvent/logic/dimacs.h \
	include/resolvent/logic/lrat.h \
	include/resolvent/logic/models.h \
	include/resolvent/logic/outcome.h \
	include/resolvent/logic/proof.h \
	include/resolvent/logic/prover.h \
	include/resolvent/logic/saturation.h \
	include/resolvent/logic/search.h \
	include/resolvent/logic/shorten.h \
	include/resolvent/logic/store.h \
	include/resolvent/logic/subsumption.h \
	include/resolvent/logic/tally.h \
	include/resolvent/logic/trace.h \
	include/resolvent/logic/verdicts.h \
	include/resolvent/remote/address.h \
	include/resolvent/remote/channel.h \
	include/resolvent/remote/ggs.h \
	include/resolvent/remote/gtp_engine.h \
	include/resolvent/remote/gtp_player.h \
	include/resolvent/rules/domain.h \
	include/resolvent/rules/extension.h \
	include/resolvent/rules/program.h \
	include/resolvent/rules/proposition.h \
	include/resolvent/rules/question.h \
	include/resolvent/rules/reading.h \
	include/resolvent/rules/relation.h \
	include/resolvent/rules/stages.h \
	include/resolvent/rules/syntax.h \
	include/resolvent/rules/theory.h \
	include/resolvent/rules/vocabulary.h \
	include/resolvent/rules/workspace.h \
	include/resolvent/worlds/situation.h \
	include/resolvent/worlds/truth.h \
	include/resolvent/worlds/worlds.h \
	src/asp/answers.c \
	src/asp/answers.h \
	src/asp/clingo.c \
	src/asp/program.c \
	src/asp/term.c \
	src/base/arena.c \
	src/base/bitset.c \
	src/base/budget.c \
	src/base/countdown.c \
	src/base/failure.c \
	src/base/file.c \
	src/base/file_write.c \
	src/base/hash.c \
	src/base/memory.c \
	src/base/process.c \
	src/base/random.c \
	src/base/spelling.c \
	src/base/text.c \
	src/base/utf8.c \
	src/base/vector.c \
	src/explain/argument.c \
	src/explain/argument.h \
	src/explain/constraints.c \
	src/explain/constraints.h \
	src/explain/deduction.c \
	src/explain/deduction.h \
	src/explain/english.c \
	src/explain/events.c \
	src/explain/explanation.c \
	src/explain/export.c \
	src/explain/premises.c \
	src/explain/premises.h \
	src/explain/reasons.c \
	src/explain/sentences.c \
	src/explain/sentences.h \
	src/explain/walkthrough.c \
	src/games/board/asp_player.c \
	src/games/board/board.c \
	src/games/board/decision.c \
	src/games/board/match.c \
	src/games/board/player.c \
	src/games/board/record.c \
	src/games/board/referee.c \
	src/games/board/sitting.c \
	src/games/board/verdicts.c \
	src/games/board/verdicts.h \
	src/games/board/wording.c \
	src/games/board/wording.h \
	src/games/bulls/backup.c \
	src/games/bulls/candidates.c \
	src/games/bulls/code.c \
	src/games/bulls/comparison.c \
	src/games/bulls/diagnosis.c \
	src/games/bulls/game.c \
	src/games/bulls/hint.c \
	src/games/bulls/narration.c \
	src/games/bulls/notation/lines.c \
	src/games/bulls/notation/lines.h \
	src/games/bulls/notation/reader.c \
	src/games/bulls/notation/reply.c \
	src/games/bulls/notation/reply.h \
	src/games/bulls/notation/table.c \
	src/games/bulls/notation/table.h \
	src/games/bulls/notation/turn.c \
	src/games/bulls/notation/turn.h \
	src/games/bulls/opening.c \
	src/games/bulls/opening_make.c \
	src/games/bulls/plan.c \
	src/games/bulls/plan.h \
	src/games/bulls/policy.c \
	src/games/bulls/position.c \
	src/games/bulls/query.c \
	src/games/bulls/rating.c \
	src/games/bulls/record.c \
	src/games/bulls/report.c \
	src/games/bulls/rulebook.c \
	src/games/bulls/search/bounds.c \
	src/games/bulls/search/bounds.h \
	src/games/bulls/search/crew.c \
	src/games/bulls/search/crew.h \
	src/games/bulls/search/exact.c \
	src/games/bulls/search/exact.h \
	src/games/bulls/search/exact_run.c \
	src/games/bulls/search/greedy.c \
	src/games/bulls/search/greedy.h \
	src/games/bulls/search/kernels.c \
	src/games/bulls/search/kernels.h \
	src/games/bulls/search/kernels_avx2.c \
	src/games/bulls/search/logarithm.c \
	src/games/bulls/search/logarithm.h \
	src/games/bulls/search/panel.c \
	src/games/bulls/search/panel.h \
	src/games/bulls/search/problem.c \
	src/games/bulls/search/problem.h \
	src/games/bulls/search/ranking.c \
	src/games/bulls/search/ranking.h \
	src/games/bulls/search/renaming.c \
	src/games/bulls/search/renaming.h \
	src/games/bulls/search/shortlist.c \
	src/games/bulls/search/shortlist.h \
	src/games/bulls/search/subset.c \
	src/games/bulls/search/subset.h \
	src/games/bulls/search/symmetry.c \
	src/games/bulls/search/symmetry.h \
	src/games/bulls/search/table.c \
	src/games/bulls/search/table.h \
	src/games/bulls/settings.c \
	src/games/bulls/strategy.c \
	src/games/bulls/transcript.c \
	src/games/bulls/tree.c \
	src/games/bulls/variant.c \
	src/games/code777/agents.c \
	src/games/code777/commentary.c \
	src/games/code777/common.c \
	src/games/code777/deck.c \
	src/games/code777/deck_reader.c \
	src/games/code777/edition.c \
	src/games/code777/enquiry.c \
	src/games/code777/expert.c \
	src/games/code777/local.c \
	src/games/code777/table.c \
	src/games/code777/tournament.c \
	src/games/code777/viewpoint.c \
	src/games/connect4/bitboard.h \
	src/games/connect4/book.c \
	src/games/connect4/book_maker.c \
	src/games/connect4/choice.c \
	src/games/connect4/connect4.c \
	src/games/connect4/perfect.c \
	src/games/connect4/slice.h \
	src/games/connect4/solver.c \
	src/games/connect4/table.h \
	src/games/reversi/notation.c \
	src/games/reversi/notation.h \
	src/games/reversi/perft.c \
	src/games/reversi/reversi.c \
	src/logic/checker.c \
	src/logic/clause.c \
	src/logic/cores.c \
	src/logic/dimacs.c \
	src/logic/lrat.c \
	src/logic/numbers.c \
	src/logic/numbers.h \
	src/logic/proof.c \
	src/logic/prover.c \
	src/logic/rearrange.c \
	src/logic/saturation.c \
	src/logic/search/counting.c \
	src/logic/search/internal.h \
	src/logic/search/learn.c \
	src/logic/search/memo.c \
	src/logic/search/models.c \
	src/logic/search/order.c \
	src/logic/search/propagate.c \
	src/logic/search/record.c \
	src/logic/search/search.c \
	src/logic/search/trail.c \
	src/logic/search/watched.c \
	src/logic/shorten.c \
	src/logic/store.c \
	src/logic/subsumption.c \
	src/logic/trace.c \
	src/logic/verdicts.c \
	src/remote/address.c \
	src/remote/channel.c \
	src/remote/ggs.c \
	src/remote/ggs_board.c \
	src/remote/ggs_board.h \
	src/remote/ggs_game.c \
	src/remote/ggs_lobby.c \
	src/remote/ggs_session.h \
	src/remote/gtp_engine.c \
	src/remote/gtp_player.c \
	src/remote/words.c \
	src/remote/words.h \
	src/rules/agents.c \
	src/rules/cards.c \
	src/rules/circuit.c \
	src/rules/circuit.h \
	src/rules/clausify.c \
	src/rules/clausify.h \
	src/rules/cnf.c \
	src/rules/cnf.h \
	src/rules/counts.c \
	src/rules/declarations.c \
	src/rules/domain.c \
	src/rules/evaluator.c \
	src/rules/evaluator.h \
	src/rules/extension.c \
	src/rules/grounder.c \
	src/rules/grounder.h \
	src/rules/helpers.c \
	src/rules/instances.c \
	src/rules/lexer.c \
	src/rules/lexer.h \
	src/rules/loader.c \
	src/rules/loader.h \
	src/rules/names.c \
	src/rules/names.h \
	src/rules/parser.c \
	src/rules/parser.h \
	src/rules/program.c \
	src/rules/proposition.c \
	src/rules/question.c \
	src/rules/reading.c \
	src/rules/relation.c \
	src/rules/stages.c \
	src/rules/syntax.c \
	src/rules/theory.c \
	src/rules/vocabulary.c \
	src/rules/wording.c \
	src/rules/workspace.c \
	src/worlds/account.c \
	src/worlds/account.h \
	src/worlds/inquiry.c \
	src/worlds/knowledge.c \
	src/worlds/situation.c \
	src/worlds/truth.c \
	src/worlds/worlds.c

resolvent_SOURCES = \
	include/resolvent/cli/cli.h \
	include/resolvent/tui/board.h \
	include/resolvent/tui/code777.h \
	include/resolvent/tui/tui.h \
	src/cli/answers.c \
	src/cli/answers.h \
	src/cli/board_match.c \
	src/cli/board_plain.c \
	src/cli/boards.c \
	src/cli/boards.h \
	src/cli/bulls.h \
	src/cli/bulls_inspect.c \
	src/cli/bulls_plain.c \
	src/cli/bulls_play.c \
	src/cli/bulls_shared.c \
	src/cli/bulls_tree.c \
	src/cli/cli.c \
	src/cli/code777.c \
	src/cli/commands.h \
	src/cli/connect4.c \
	src/cli/connect4_book.c \
	src/cli/lines.c \
	src/cli/lines.h \
	src/cli/options.c \
	src/cli/options.h \
	src/cli/output.c \
	src/cli/output.h \
	src/cli/plain.h \
	src/cli/plain_commands.c \
	src/cli/plain_input.c \
	src/cli/reversi.c \
	src/cli/reversi_bot.c \
	src/cli/rule_files.c \
	src/cli/sat.c \
	src/main.c \
	src/tui/actions.c \
	src/tui/bars.c \
	src/tui/board/drawing.h \
	src/tui/board/felt.c \
	src/tui/board/grid.c \
	src/tui/board/open.h \
	src/tui/board/panes.c \
	src/tui/board/play.c \
	src/tui/board/rack.c \
	src/tui/board/setup.c \
	src/tui/board/table.h \
	src/tui/board/view.c \
	src/tui/browser.c \
	src/tui/bulls/asking.c \
	src/tui/bulls/bulls.h \
	src/tui/bulls/files.c \
	src/tui/bulls/findings.c \
	src/tui/bulls/history.c \
	src/tui/bulls/knowledge.c \
	src/tui/bulls/moves.c \
	src/tui/bulls/setup.c \
	src/tui/bulls/view.c \
	src/tui/chooser.c \
	src/tui/code777/asking.c \
	src/tui/code777/minds.c \
	src/tui/code777/open.h \
	src/tui/code777/parlour.h \
	src/tui/code777/play.c \
	src/tui/code777/settings.c \
	src/tui/code777/table_pane.c \
	src/tui/code777/view.c \
	src/tui/dialog.h \
	src/tui/frame.c \
	src/tui/keys.c \
	src/tui/keys.h \
	src/tui/loop.c \
	src/tui/page.c \
	src/tui/page.h \
	src/tui/paint.c \
	src/tui/paint.h \
	src/tui/popup.c \
	src/tui/popup.h \
	src/tui/prompt.c \
	src/tui/queries.c \
	src/tui/queries.h \
	src/tui/screen.h \
	src/tui/signals.c \
	src/tui/signals.h \
	src/tui/stepper.c \
	src/tui/stepper.h \
	src/tui/stepper_page.c \
	src/tui/stepper_strip.c \
	src/tui/terminal.c \
	src/tui/terminal.h \
	src/tui/view.h \
	src/tui/workbench/asking.c \
	src/tui/workbench/changes.c \
	src/tui/workbench/open.c \
	src/tui/workbench/open.h \
	src/tui/workbench/panes.c \
	src/tui/workbench/view.c \
	src/tui/workbench/workbench.h

FUZZ_TARGETS = \
	tests/fuzz/games.c \
	tests/fuzz/logic.c \
	tests/fuzz/remote.c \
	tests/fuzz/targets.c \
	tests/fuzz/targets.h

tests_unit_unit_SOURCES = \
	$(FUZZ_TARGETS) \
	tests/support/exhaustive.c \
	tests/support/exhaustive.h \
	tests/support/formulas.c \
	tests/support/formulas.h \
	tests/support/games.c \
	tests/support/games.h \
	tests/unit/base.c \
	tests/unit/board_games.c \
	tests/unit/bulls.c \
	tests/unit/code777.c \
	tests/unit/connect4_book.c \
	tests/unit/connect4_perfect.c \
	tests/unit/connect4_programs.c \
	tests/unit/connect4_solver.c \
	tests/unit/connect4_support.c \
	tests/unit/connect4_support.h \
	tests/unit/exact.c \
	tests/unit/ggs_bot.c \
	tests/unit/ggs_stand_in.c \
	tests/unit/ggs_stand_in.h \
	tests/unit/language.c \
	tests/unit/logic.c \
	tests/unit/main.c \
	tests/unit/meaning.c \
	tests/unit/notation.c \
	tests/unit/reversi_game.c \
	tests/unit/reversi_programs.c \
	tests/unit/reversi_support.c \
	tests/unit/reversi_support.h \
	tests/unit/seeds.c \
	tests/unit/suites.h \
	tests/unit/worlds.c

tests_bench_bench_SOURCES = \
	tests/bench/bench.h \
	tests/bench/bulls.c \
	tests/bench/code777.c \
	tests/bench/code777.h \
	tests/bench/connect4.c \
	tests/bench/connect4.h \
	tests/bench/connect4_perfect.c \
	tests/bench/exact.c \
	tests/bench/limits.c \
	tests/bench/main.c \
	tests/bench/proofs.c \
	tests/bench/puzzle.c \
	tests/bench/reversi.c \
	tests/bench/reversi.h \
	tests/bench/screen.c \
	tests/bench/solving.c \
	tests/bench/xvier.c \
	tests/bench/xvier.h \
	tests/support/exhaustive.c \
	tests/support/exhaustive.h \
	tests/support/formulas.c \
	tests/support/formulas.h \
	tests/support/games.c \
	tests/support/games.h

SCRIPT_TESTS = \
	tests/cli/bulls.test \
	tests/cli/code777.test \
	tests/cli/connect4.test \
	tests/cli/docs.test \
	tests/cli/gtp.test \
	tests/cli/knowledge.test \
	tests/cli/layers.test \
	tests/cli/peers.test \
	tests/cli/plain.test \
	tests/cli/reversi.test \
	tests/cli/rules.test \
	tests/cli/strategies.test \
	tests/screen/bulls.test \
	tests/screen/code777.test \
	tests/screen/connect4.test \
	tests/screen/hardship.test \
	tests/screen/keys.test \
	tests/screen/reversi.test \
	tests/screen/workbench.test

nobase_dist_pkgdata_DATA = \
	rules/bulls/classic.book \
	rules/bulls/classic.rules \
	rules/bulls/no-leading-zero.rules \
	rules/bulls/repeats.rules \
	rules/code777/full.rules \
	rules/code777/reduced.rules \
	rules/code777/table.rules \
	rules/connect4/advanced-black.lp \
	rules/connect4/advanced-white.lp \
	rules/connect4/allis.lp \
	rules/connect4/board.lp \
	rules/connect4/book.txt \
	rules/connect4/casual.lp \
	rules/connect4/check-victory.lp \
	rules/connect4/cover.lp \
	rules/connect4/easy.lp \
	rules/connect4/exact.lp \
	rules/connect4/forks.lp \
	rules/connect4/intermediate-black.lp \
	rules/connect4/intermediate-white.lp \
	rules/connect4/move.lp \
	rules/connect4/perfect-black.lp \
	rules/connect4/perfect-white.lp \
	rules/connect4/threats.lp \
	rules/examples/cheryl.rules \
	rules/examples/colouring.rules \
	rules/examples/knights.rules \
	rules/examples/minesweeper.rules \
	rules/examples/muddy-children.rules \
	rules/examples/pigeonhole.rules \
	rules/examples/sudoku.rules \
	rules/examples/sum-and-product.rules \
	rules/examples/unicorn.rules \
	rules/examples/wumpus.rules \
	rules/examples/zebra.rules \
	rules/reversi/basic.lp \
	rules/reversi/board.lp \
	rules/reversi/hard.lp \
	rules/reversi/medium.lp \
	rules/reversi/none.lp

nobase_dist_doc_DATA = \
	README \
	docs/architecture.md \
	docs/bulls.md \
	docs/code777.md \
	docs/commands.md \
	docs/connect4-perfect.md \
	docs/connect4-players.md \
	docs/connect4.md \
	docs/figures.md \
	docs/game-files.md \
	docs/knowledge.md \
	docs/limits.md \
	docs/prover.md \
	docs/reversi-remote.md \
	docs/reversi.md \
	docs/rule-language.md \
	docs/screen.md \
	docs/screen.svg \
	docs/strategies.md \
	docs/tutorial.md

## The end.
