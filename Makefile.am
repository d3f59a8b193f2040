## One Makefile for the whole tree. Besides the usual targets:
##   make lint         clang-format, clang-tidy and shellcheck
##   make format       rewrite the C files as clang-format wants them
##   make check-long   the exhaustive tests
##   make fuzz         five minutes of libFuzzer on each reader
##   make pictures     write the expected screens anew
##   make fuzz-keys    100,000 random keys and resizes through each screen
##   make coverage     the lines that the tests run, by layer
##   make bench        speed, memory and proof sizes, beside the peers

AM_CPPFLAGS = -I$(srcdir)/include -DNCURSES_WIDECHAR \
	-DSOURCE_FOLDER='"$(top_srcdir)"' -DDATA_FOLDER='"$(pkgdatadir)"' \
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

EXTRA_DIST = bootstrap .ci/run .clang-format .clang-tidy tests/fuzz/seeds tests/released \
	tests/screen/pictures $(SCRIPT_TESTS) $(SHELL_HELPERS)

## Tests. Each reports in TAP, so that every case is counted.

TEST_PATHS = RESOLVENT='$(abs_builddir)/resolvent' SOURCE='$(abs_top_srcdir)' \
	MONKEY='$(abs_builddir)/tests/screen/monkey'
TEST_EXTENSIONS = .test
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
TEST_LOG_DRIVER = $(LOG_DRIVER)
AM_TESTS_ENVIRONMENT = export CK_TAP_LOG_FILE_NAME=- CK_VERBOSITY=silent $(TEST_PATHS);
TESTS = $(UNIT_TESTS) $(SCRIPT_TESTS)
SHELL_HELPERS = tests/cli/lib.sh tests/screen/lib.sh tests/fuzz/run tests/coverage docs/man-page \
	docs/picture docs/completion.bash tests/released/record tests/support/sgt-puzzle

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
	$(TEST_PATHS) TYPESET=1 $(srcdir)/tests/cli/methods.test
	$(TEST_PATHS) ROUNDS=40 $(srcdir)/tests/cli/explain.test
	$(TEST_PATHS) ROUNDS=5000 $(srcdir)/tests/screen/keys.test

## The fuzzer has a build folder of its own, since it needs clang.
fuzz:
	$(srcdir)/tests/fuzz/run fuzzing $(ONLY)

fuzz-keys: tests/screen/monkey$(EXEEXT) resolvent$(EXEEXT)
	$(TEST_PATHS) ROUNDS=100000 SCREENS='$(ONLY)' $(srcdir)/tests/screen/keys.test

pictures: resolvent$(EXEEXT)
	$(TEST_PATHS) REWRITE=1 $(srcdir)/tests/screen/pictures.test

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

## The analyser's budget for each function. Its time is nearly proportional to this, since a function
## with loops uses all it is given. Clang's own default is 225000.
ANALYSER_NODES = 15000
ANALYSER_DEPTH = -Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_NODES)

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

.PHONY: pictures coverage fuzz fuzz-keys check-long bench lint lint-format lint-tidy lint-scripts format

## The lists of files.

include src/files.am
include tests/files.am
include rules/files.am
include docs/files.am
