#include "tui/lines.h"

enum style style_of(enum severity severity)
{
    if (severity >= SEVERITY_ERROR)
        return STYLE_ERROR;
    return severity == SEVERITY_WARNING ? STYLE_WARNING : STYLE_FINE;
}

void lines_add(struct pool *pool, GPtrArray *lines, struct line line)
{
    g_auto(GStrv) pieces = g_strsplit(text_or(line.text, line.lead ? " " : ""), "\n", -1);
    for (char **piece = pieces; *piece; piece++) {
        line.text = text_printable(pool, *piece);
        line.lead = pool_copy(pool, piece == pieces ? line.lead : NULL);
        list_add(lines, POOL_DUP(pool, line));
    }
}

void lines_add_problem(struct pool *pool, GPtrArray *lines, const struct finding *finding,
                       enum style style)
{
    const enum severity severity = finding->severity;
    lines_add(pool, lines,
              (struct line){style, finding->problem,
                            pool_printf(pool, "%s:", severity_name(severity)),
                            severity == SEVERITY_NOTE ? STYLE_DIM : style_of(severity)});
}

void lines_add_commands(struct pool *pool, GPtrArray *lines, const GPtrArray *commands)
{
    FOR_EACH (const char *, command, commands)
        lines_add(pool, lines,
                  (struct line){STYLE_COMMAND, command, "  $", STYLE_DIM, LINE_COMMAND});
}

void lines_add_diff(struct pool *pool, GPtrArray *lines, const struct change *change)
{
    lines_add(pool, lines, (struct line){STYLE_BOLD, change->path});
    const GPtrArray *diff = change_diff(pool, change);
    FOR_EACH (const char *, line, diff) {
        const enum style unchanged = *line == '@' ? STYLE_COMMAND : STYLE_DIM;
        const enum style style = *line == '+' ? STYLE_FINE : *line == '-' ? STYLE_ERROR : unchanged;
        lines_add(pool, lines, (struct line){style, line});
    }
}

void lines_add_offer(struct pool *pool, GPtrArray *lines, const char *key, const char *effect)
{
    lines_add(pool, lines,
              (struct line){STYLE_PLAIN, effect, pool_printf(pool, " %s ", key), STYLE_BADGE});
}

static void add_section(struct pool *pool, GPtrArray *lines, const char *title,
                        const GPtrArray *commands)
{
    if (commands->len)
        lines_add(pool, lines, (struct line){STYLE_PLAIN, pool_printf(pool, "\n%s\n", title)});
    lines_add_commands(pool, lines, commands);
}

GPtrArray *commands_sheet(struct pool *pool, const struct row *row)
{
    GPtrArray *lines = pool_list(pool);
    GPtrArray *addresses = pool_list(pool);
    list_add(addresses, row->address);
    add_section(pool, lines, "This page says how:", addresses);
    add_section(pool, lines,
                row->fix.kind == FIX_RUN ? "Run this in a shell:"
                                         : "Once the files are written, run this:",
                row->commands);
    add_section(pool, lines, "Or, without root:", row->without_root);
    if (row->fix.kind == FIX_RUN && text_matches(list_join(pool, row->commands, "\n"), "^export "))
        lines_add(pool, lines,
                  (struct line){STYLE_PLAIN,
                                "\nAn export counts only in the shell that runs it, so "
                                "start tfconf again from there."});
    list_add(lines, POOL_DUP(pool, ((struct line){STYLE_PLAIN, ""})));
    return lines;
}
