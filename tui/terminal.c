/* The full-screen front end: its loop, and ncurses' input. */
#include "tui/draw.h"
#include "tui/front.h"
#include "tui/paint.h"
#include "tui/worker.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

#define NCURSES_NOMACROS
#include <curses.h>

enum { ESCAPE_MS = 25, SPINNER_MS = 100, IDLE_MS = 250, WHEEL_ROWS = 3, SLOW_TICKS = 10 };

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
    struct palette palette;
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
    terminal->palette = palette_set_up();
}

static unsigned ticks_waited(const struct terminal *terminal)
{
    const gint64 waited = g_get_monotonic_time() - terminal->worker.started;
    return terminal->worker.thread ? (unsigned)(waited / 1000 / SPINNER_MS) : 0;
}

static void show(struct terminal *terminal)
{
    struct activity activity = {.tick = ticks_waited(terminal)};
    process_progress(&activity.probes_ended, &activity.probes_started);
    pool_free(terminal->frame);
    terminal->frame = pool_new();
    terminal->canvas = canvas_new(terminal->frame, COLS, LINES, terminal->palette.is_ascii);
    wizard_draw(terminal->wizard, terminal->canvas, activity);
    paint_canvas(terminal->canvas, terminal->palette);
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

/* Probes' deadlines run on while we are stopped, and the user may install something. */
static void suspend(struct terminal *terminal)
{
    wants_suspend = false;
    terminal->was_suspended = true;
    if (!isendwin())
        endwin();
    process_signal_all(SIGSTOP);
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    (void)raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    process_signal_all(SIGCONT);
}

/* An editor or a question is about a row, which a new snapshot might take away. */
static void renew_after_suspension(struct terminal *terminal)
{
    if (terminal->was_suspended && !terminal->worker.thread &&
        (terminal->wizard->is_stale || terminal->wizard->mode == MODE_BROWSE)) {
        wizard_probe_again(terminal->wizard);
        terminal->was_suspended = false;
    }
}

static void take_snapshot(struct terminal *terminal)
{
    terminal->wizard->was_slow = ticks_waited(terminal) >= SLOW_TICKS;
    read_keys(terminal); /* They too were pressed before the page appeared. */
    struct snapshot *snapshot = worker_collect(&terminal->worker);
    if (terminal->was_suspended)
        snapshot_free(snapshot);
    else
        wizard_accept(terminal->wizard, snapshot);
}

/* Off the full screen, the terminal is in line mode: it has input only after Enter. */
static void wait_for_copying(struct terminal *terminal)
{
    flushinp();
    paint_commands(wizard_row(terminal->wizard));
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (!process_is_cancelled() && !wants_suspend && poll(&input, 1, IDLE_MS) <= 0)
        continue;
    flushinp(); /* A command that was pasted here by mistake must not act as keys. */
    if (wants_suspend)
        suspend(terminal);
    wizard_end_copying(terminal->wizard);
}

static void serve(struct terminal *terminal)
{
    struct wizard *wizard = terminal->wizard;
    while (wizard->outcome == OUTCOME_OPEN) {
        if (wizard->mode == MODE_COPY)
            wait_for_copying(terminal);
        renew_after_suspension(terminal);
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
