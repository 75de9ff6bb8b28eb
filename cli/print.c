#include "cli/print.h"

#include <string.h>
#include <unistd.h>

#define BOLD "1"

static const char *const colours[] = {[SEVERITY_NONE] = "32",
                                      [SEVERITY_NOTE] = "36",
                                      [SEVERITY_WARNING] = "1;35",
                                      [SEVERITY_ERROR] = "1;31",
                                      [SEVERITY_FATAL] = "1;31"};

static enum verbosity verbosity = VERBOSITY_USUAL;

void print_set_verbosity(enum verbosity chosen)
{
    verbosity = chosen;
}

enum verbosity print_verbosity(void)
{
    return verbosity;
}

static void put(FILE *stream, const char *colour, const char *text)
{
    g_autoptr(Pool) scratch = pool_new();
    const bool is_coloured = colour && isatty(fileno(stream)) && !shell_variable("NO_COLOR") &&
                             !text_is(text_or(shell_variable("TERM"), "dumb"), "dumb");
    const char *safe = text_printable(scratch, text);
    if (stream == stderr) /* Where both go to one file, they keep their order. */
        (void)fflush(stdout);
    (void)(is_coloured ? fprintf(stream, "\033[%sm%s\033[0m", colour, safe) : fputs(safe, stream));
}

static void end_line(FILE *stream)
{
    (void)fputc('\n', stream);
}

static const char *after_blank_lines(FILE *stream, const char *text)
{
    for (; *text == '\n'; text++)
        end_line(stream);
    return text;
}

void print_line(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    put(stream, NULL, text + (after_blank_lines(stream, format) - format));
    end_line(stream);
}

void print_heading(FILE *stream, const char *text)
{
    put(stream, BOLD, after_blank_lines(stream, text));
    end_line(stream);
}

void print_failure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    print_line(stderr, "tfconf: %s", text);
}

void print_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (verbosity != VERBOSITY_QUIET)
        print_line(stderr, "note: %s", text);
}

void print_marked(FILE *stream, enum severity severity, const char *text)
{
    static const char *const marks[] = {[SEVERITY_NONE] = "[ ok ]",
                                        [SEVERITY_NOTE] = "[skip]",
                                        [SEVERITY_WARNING] = "[warn]",
                                        [SEVERITY_ERROR] = "[FAIL]",
                                        [SEVERITY_FATAL] = "[FAIL]"};
    put(stream, colours[severity], marks[severity]);
    print_line(stream, " %s", text);
}

void print_graded(FILE *stream, enum severity severity, const char *text)
{
    put(stream, colours[severity], severity_name(severity));
    print_line(stream, "%s", text);
}

void print_diff(FILE *stream, const struct change *change)
{
    g_autoptr(Pool) scratch = pool_new();
    print_heading(stream,
                  pool_printf(scratch, "--- %s", change->before ? change->path : "/dev/null"));
    print_heading(stream,
                  pool_printf(scratch, "+++ %s", change->after ? change->path : "/dev/null"));
    const GPtrArray *lines = change_diff(scratch, change);
    FOR_EACH (const char *, line, lines) {
        put(stream, *line == '+' ? "32" : *line == '-' ? "31" : NULL, line);
        end_line(stream);
    }
}

void print_forgive_lost_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        print_failure("the files are written, but standard output cannot be");
    clearerr(stdout);
}
