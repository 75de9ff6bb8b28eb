#include "tui/paint.h"
#include "tui/lines.h"

#include <langinfo.h>
#include <string.h>

#define NCURSES_NOMACROS
#include <curses.h>

enum { OWN = -1 }; /* The terminal's own colour. */

struct ink {
    short text, ground;
    attr_t attributes;
};

enum depth { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_COUNT };

/* Mid-tones on the terminal's own background, so that light and dark themes both work. */
static const struct ink inks[STYLE_COUNT][DEPTH_COUNT] = {
    [STYLE_PLAIN] = {{OWN, OWN}, {OWN, OWN}, {OWN, OWN}},
    [STYLE_DIM] = {{OWN, OWN, A_DIM}, {OWN, OWN, A_DIM}, {244, OWN}},
    [STYLE_BOLD] = {{OWN, OWN, A_BOLD}, {OWN, OWN, A_BOLD}, {OWN, OWN, A_BOLD}},
    [STYLE_ACCENT] = {{OWN, OWN, A_BOLD}, {COLOR_CYAN, OWN, A_BOLD}, {32, OWN, A_BOLD}},
    [STYLE_FINE] = {{OWN, OWN}, {COLOR_GREEN, OWN}, {29, OWN}},
    [STYLE_WARNING] = {{OWN, OWN, A_BOLD}, {COLOR_MAGENTA, OWN, A_BOLD}, {166, OWN, A_BOLD}},
    [STYLE_ERROR] = {{OWN, OWN, A_BOLD}, {COLOR_RED, OWN, A_BOLD}, {197, OWN, A_BOLD}},
    [STYLE_COMMAND] = {{OWN, OWN}, {COLOR_CYAN, OWN}, {31, OWN}},
    [STYLE_FRAME] = {{OWN, OWN, A_DIM}, {OWN, OWN, A_DIM}, {244, OWN}},
    [STYLE_FOCUS] = {{OWN, OWN}, {COLOR_CYAN, OWN}, {32, OWN}},
    [STYLE_SELECTED] = {{OWN, OWN, A_REVERSE}, {OWN, OWN, A_REVERSE}, {231, 25}},
    [STYLE_BADGE] = {{OWN, OWN, A_REVERSE}, {COLOR_CYAN, OWN, A_REVERSE}, {231, 25, A_BOLD}},
};

static const struct ink *ink_of(struct palette palette, enum style style)
{
    const enum depth depth = COLORS >= 256 ? DEPTH_256 : DEPTH_8;
    return &inks[style][palette.has_colour ? depth : DEPTH_NONE];
}

struct palette palette_set_up(void)
{
    const struct palette palette = {
        .has_colour = !shell_variable("NO_COLOR") && has_colors() && start_color() == OK &&
                      use_default_colors() == OK,
        .is_ascii = !text_is(nl_langinfo(CODESET), "UTF-8"),
    };
    for (enum style style = 1; palette.has_colour && style < STYLE_COUNT; style++)
        init_pair((short)style, ink_of(palette, style)->text, ink_of(palette, style)->ground);
    return palette;
}

void paint_canvas(const struct canvas *canvas, struct palette palette)
{
    erase();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            const bool has_ground = cell->style == STYLE_SELECTED || cell->style == STYLE_BADGE;
            attr_set(ink_of(palette, cell->style)->attributes,
                     (short)(palette.has_colour ? cell->style : 0), NULL);
            if (*cell->text && (has_ground || !text_is(cell->text, " ")))
                mvaddstr(y, x, cell->text);
        }
    }
    curs_set(canvas->cursor_x >= 0);
    move(MAX(canvas->cursor_y, 0), MAX(canvas->cursor_x, 0));
    refresh();
}

/* Terminfo's Ms says that the terminal knows OSC 52. It may still be set to refuse. */
static bool send_to_clipboard(struct pool *pool, const struct row *row)
{
    const char *sequence = tigetstr("Ms");
    if (!sequence || (intptr_t)sequence == -1)
        return false;
    GPtrArray *printable = pool_list(pool);
    FOR_EACH (const char *, command, row->commands)
        list_add(printable, text_printable(pool, command));
    const char *text =
        text_or(list_join(pool, printable, "\n"), text_printable(pool, row->address));
    (void)printf("\033]52;c;%s\a",
                 pool_take(pool, g_base64_encode((const guchar *)text, strlen(text))));
    return true;
}

void paint_commands(const struct row *row)
{
    g_autoptr(Pool) pool = pool_new();
    endwin();
    const GPtrArray *lines = commands_sheet(pool, row);
    FOR_EACH (const struct line *, line, lines)
        (void)puts(line->text);
    if (send_to_clipboard(pool, row))
        (void)puts("It is on the clipboard too, if your terminal allows that.");
    (void)fputs("Enter goes back and checks again. Ctrl-Z gives you a shell, and fg returns. ",
                stdout);
    (void)fflush(stdout);
}
