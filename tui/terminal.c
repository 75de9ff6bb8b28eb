/* The full-screen front end: the only file that knows ncurses. */
#include "tui/draw.h"
#include "tui/front.h"
#include "tui/worker.h"

#include <langinfo.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#define NCURSES_NOMACROS
#include <curses.h>

enum { ESCAPE_MS = 25, SPINNER_MS = 100, IDLE_MS = 250, WHEEL_ROWS = 3 };

/* Mid-tones on the terminal's own background, so that light and dark themes both work. */
static const struct look {
    short basic, rich;
    attr_t attributes;
} looks[STYLE_COUNT] = {
    [STYLE_PLAIN] = {-1, -1, A_NORMAL},
    [STYLE_DIM] = {-1, -1, A_DIM},
    [STYLE_BOLD] = {-1, -1, A_BOLD},
    [STYLE_ACCENT] = {COLOR_CYAN, 32, A_BOLD},
    [STYLE_FINE] = {COLOR_GREEN, 34, A_NORMAL},
    [STYLE_WARNING] = {COLOR_MAGENTA, 166, A_BOLD},
    [STYLE_ERROR] = {COLOR_RED, 160, A_BOLD},
    [STYLE_SELECTED] = {-1, -1, A_REVERSE},
};

static const struct translation {
    int code;
    unsigned key;
} translations[] = {
    {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},       {KEY_LEFT, PRESS_LEFT},
    {KEY_RIGHT, PRESS_RIGHT},   {KEY_HOME, PRESS_HOME},       {KEY_END, PRESS_END},
    {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_DC, PRESS_DELETE},
    {KEY_BTAB, PRESS_BACK_TAB}, {KEY_F(1), PRESS_F1},         {KEY_F(5), PRESS_F5},
    {KEY_ENTER, PRESS_ENTER},   {'\r', PRESS_ENTER},          {KEY_BACKSPACE, PRESS_BACKSPACE},
};

struct terminal {
    struct wizard *wizard;
    struct worker worker;
    bool has_colour, is_ascii;
    struct pool *frame;
    struct canvas *canvas;
    char pending[8]; /* The bytes of a UTF-8 character so far. */
    size_t pending_length;
    bool was_suspended;
};

static volatile sig_atomic_t wants_suspend;

static void on_suspend(int number G_GNUC_UNUSED)
{
    wants_suspend = true;
}

static void set_up(struct terminal *terminal)
{
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(ESCAPE_MS);
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    mouseinterval(0);
    terminal->is_ascii = !text_is(nl_langinfo(CODESET), "UTF-8");
    terminal->has_colour = !shell_variable("NO_COLOR") && has_colors() && start_color() == OK &&
                           use_default_colors() == OK;
    for (short style = 1; terminal->has_colour && style < STYLE_COUNT; style++)
        init_pair(style, (short)(COLORS >= 256 ? looks[style].rich : looks[style].basic), -1);
}

static void show(struct terminal *terminal)
{
    struct activity activity = {.tick = (unsigned)(g_get_monotonic_time() / 1000 / SPINNER_MS)};
    process_progress(&activity.probes_ended, &activity.probes_started);
    pool_free(terminal->frame);
    terminal->frame = pool_new();
    struct canvas *canvas = terminal->canvas =
        canvas_new(terminal->frame, COLS, LINES, terminal->is_ascii);
    wizard_draw(terminal->wizard, canvas, activity);
    erase();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            attr_set(looks[cell->style].attributes, (short)(terminal->has_colour ? cell->style : 0),
                     NULL);
            if (*cell->text && (cell->style == STYLE_SELECTED || !text_is(cell->text, " ")))
                mvaddstr(y, x, cell->text);
        }
    }
    curs_set(canvas->cursor_x >= 0);
    move(MAX(canvas->cursor_y, 0), MAX(canvas->cursor_x, 0));
    refresh();
}

static void read_mouse(struct terminal *terminal)
{
    MEVENT event;
    if (getmouse(&event) != OK)
        return;
    if (event.bstate & BUTTON1_PRESSED)
        wizard_click(terminal->wizard, canvas_at(terminal->canvas, event.x, event.y)->hit);
    for (int i = 0; (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) && i < WHEEL_ROWS; i++)
        wizard_press(terminal->wizard, event.bstate & BUTTON4_PRESSED ? PRESS_UP : PRESS_DOWN);
}

/* Bytes rather than get_wch, so that a UTF-8 path can be pasted whatever the locale. */
static unsigned decode(struct terminal *terminal, int code)
{
    FOR_EACH_ROW (const struct translation, translation, translations)
        if (translation->code == code)
            return translation->key;
    if (code > 0xff)
        return 0;
    terminal->pending[terminal->pending_length++] = (char)code;
    const gunichar key =
        g_utf8_get_char_validated(terminal->pending, (gssize)terminal->pending_length);
    if (key != (gunichar)-2 || terminal->pending_length == 4)
        terminal->pending_length = 0;
    return g_unichar_validate(key) ? key : 0;
}

/* Keys pressed at a screen that cannot be read must not choose anything. */
static void read_keys(struct terminal *terminal)
{
    for (int code = 0; !process_is_cancelled() && (code = getch()) != ERR;) {
        const bool is_readable = COLS >= LEAST_WIDTH && LINES >= LEAST_HEIGHT;
        if (code == KEY_MOUSE)
            read_mouse(terminal);
        else if (is_readable)
            wizard_press(terminal->wizard, decode(terminal, code));
    }
}

static void suspend(struct terminal *terminal)
{
    wants_suspend = false;
    terminal->was_suspended = terminal->worker.thread != NULL;
    endwin();
    process_signal_all(SIGSTOP);
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    (void)raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    process_signal_all(SIGCONT);
}

static void take_snapshot(struct terminal *terminal)
{
    struct snapshot *snapshot = worker_collect(&terminal->worker);
    /* Deadlines ran on while we were stopped, so those results are not to be trusted. */
    terminal->wizard->wants_fresh_probes = terminal->was_suspended;
    if (terminal->was_suspended)
        snapshot_free(snapshot);
    else
        wizard_accept(terminal->wizard, snapshot);
    terminal->was_suspended = false;
}

static void serve(struct terminal *terminal)
{
    struct wizard *wizard = terminal->wizard;
    while (wizard->outcome == OUTCOME_OPEN) {
        show(terminal);
        worker_serve(&terminal->worker, wizard);
        struct pollfd events[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                                  {.fd = terminal->worker.done[0], .events = POLLIN}};
        poll(events, G_N_ELEMENTS(events), wizard->is_stale ? SPINNER_MS : IDLE_MS);
        if (process_is_cancelled() || (events[0].revents & (POLLHUP | POLLERR | POLLNVAL)))
            wizard_press(wizard, PRESS_INTERRUPT);
        else if (wants_suspend)
            suspend(terminal);
        else if (events[1].revents)
            take_snapshot(terminal);
        else
            read_keys(terminal);
    }
}

bool terminal_run(struct wizard *wizard)
{
    struct terminal terminal = {wizard};
    if (!worker_init(&terminal.worker))
        return false;
    struct sigaction before;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = on_suspend}, &before);
    g_unsetenv("LINES"); /* Exported, these would pin the size. */
    g_unsetenv("COLUMNS");
    SCREEN *screen = newterm(NULL, stdout, stdin);
    const bool is_capable = screen && tigetstr("cup");
    if (is_capable) {
        set_up(&terminal);
        serve(&terminal);
    }
    if (screen) {
        endwin();
        delscreen(screen);
    }
    sigaction(SIGTSTP, &before, NULL);
    worker_clear(&terminal.worker);
    pool_free(terminal.frame);
    return is_capable;
}
