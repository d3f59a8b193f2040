AC_PREREQ([2.69])
AC_INIT([resolvent], [1.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects no-dist-gzip dist-xz tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
dnl Asking for one standard, with _XOPEN_SOURCE, would hide flock, strsep and SIGWINCH on the BSDs.
AC_USE_SYSTEM_EXTENSIONS
AC_PROG_AWK
AC_SUBST([ARFLAGS], [cr])
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are needed])])
AC_SEARCH_LIBS([iconv_open], [iconv])
AC_SEARCH_LIBS([exp], [m])

dnl A file's time to the nanosecond has one name in POSIX and another on macOS.
AC_CHECK_MEMBERS([struct stat.st_mtim, struct stat.st_mtimespec], [], [], [[#include <sys/stat.h>]])
AC_CHECK_DECLS([environ], [], [], [[#include <unistd.h>]])

AC_CHECK_HEADER([gmp.h], [], [AC_MSG_ERROR([the GMP library is needed])])
AC_SEARCH_LIBS([__gmpz_roinit_n], [gmp], [], [AC_MSG_ERROR([GMP 6 or later is needed])])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11])
PKG_CHECK_MODULES([CURSES], [menuw formw panelw ncursesw], [],
  [PKG_CHECK_MODULES([CURSES], [menu form panel ncurses])])
dnl Its feature macros would clash with the ones chosen above.
CURSES_CFLAGS=`$PKG_CONFIG --silence-errors --cflags-only-I ncursesw`

dnl Without Check, "make check" would pass having run no unit test, so CI demands it.
AC_ARG_WITH([check],
  [AS_HELP_STRING([--with-check], [build the unit tests @<:@default: if Check is found@:>@])],
  [], [with_check=auto])
have_check=no
AS_IF([test "$with_check" != no],
  [PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes],
    [AS_IF([test "$with_check" = yes], [AC_MSG_ERROR([the Check library was not found])],
      [AC_MSG_WARN([the Check library was not found, so there will be no unit tests])])])])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

dnl The program that sends random keys is written for Linux. Elsewhere its test is skipped.
AC_CHECK_HEADER([pty.h])
AM_CONDITIONAL([HAVE_PTY], [test "$ac_cv_header_pty_h" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [EXTRA_CFLAGS="-Werror"])

dnl UBSan only prints a finding unless it is told not to recover.
AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
  [EXTRA_CFLAGS="$EXTRA_CFLAGS -fsanitize=address,undefined -fno-sanitize-recover=all"])
AC_SUBST([EXTRA_CFLAGS])

dnl The binary stays portable: the popcnt instruction is picked at run time. Clang gives such a
dnl function a name that other files cannot link to.
AC_MSG_CHECKING([whether a function can be cloned for popcnt])
AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#ifdef __clang__
#error no
#endif
__attribute__((target_clones("popcnt", "default")))
int count(unsigned bits) { return __builtin_popcount(bits); }]], [[return count(0);]])],
  [AC_MSG_RESULT([yes])
   AC_DEFINE([HAVE_POPCNT_CLONES], [1], [Functions can be cloned for popcnt.])],
  [AC_MSG_RESULT([no])])

dnl Reversi's searches pick AVX2 and its companions in the same way.
AC_MSG_CHECKING([whether a function can be cloned for x86-64-v3])
AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#ifdef __clang__
#error no
#endif
__attribute__((target_clones("arch=x86-64-v3", "default")))
int count(unsigned bits) { return __builtin_popcount(bits); }]], [[return count(0);]])],
  [AC_MSG_RESULT([yes])
   AC_DEFINE([HAVE_VECTOR_CLONES], [1], [Functions can be cloned for x86-64-v3.])],
  [AC_MSG_RESULT([no])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
