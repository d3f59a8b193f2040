## One Makefile for the whole tree. This file builds and installs the program; each fragment at its
## end says which targets it adds.

AM_CPPFLAGS = -I$(srcdir)/include -DNCURSES_WIDECHAR \
	-DSOURCE_FOLDER='"$(top_srcdir)"' -DDATA_FOLDER='"$(pkgdatadir)"' \
	$(CURSES_CFLAGS) $(JANSSON_CFLAGS)
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef
AM_CFLAGS = -std=c11 $(WARNINGS) $(EXTRA_CFLAGS)

bin_PROGRAMS = resolvent
noinst_LIBRARIES = libresolvent.a
resolvent_LDADD = libresolvent.a $(CURSES_LIBS) $(JANSSON_LIBS)

## Automake removes only files. Our own folders go too, unless the user has put something there.
uninstall-hook:
	-find '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)' -depth -type d -exec rmdir {} + 2>/dev/null

installcheck-local:
	$(srcdir)/tests/installed '$(DESTDIR)$(bindir)/resolvent' '$(DESTDIR)$(pkgdatadir)/rules' \
		$$(cd $(srcdir)/rules && echo games/*.rules puzzles/*.rules examples/*.rules)

AM_DISTCHECK_CONFIGURE_FLAGS = --with-check --enable-werror

## The fragments add to these.
EXTRA_DIST = $(SHELL_HELPERS)
SHELL_HELPERS = bootstrap .ci/run
CLEANFILES =

include src/files.am
include rules/files.am
include docs/manual.am
include tests/check.am
include tests/long.am
include tests/lint.am
