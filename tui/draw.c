#include "tui/parts.h"

enum { WIDE = 110, LEAST_PANE = 2, LEAST_LIST = 3, WIDEST_SIDEBAR = 42, FRAME_ROWS = 3 };

static void draw_title(const struct wizard *wizard, struct canvas *canvas)
{
    int x = 1 + canvas_put(canvas, 1, 0, canvas->width, STYLE_ACCENT, "tfconf") + 2;
    if (wizard->snapshot)
        x += canvas_put(canvas, x, 0, canvas->width / 2, STYLE_BOLD, wizard->snapshot->title) + 2;
    const char *workspace = text_printable(canvas->pool, wizard->session->workspace);
    canvas_put(canvas, x, 0, canvas->width - x - 1, STYLE_DIM,
               canvas_shorten(canvas, workspace, canvas->width - x - 1));
}

/* The list has every row that the explanation leaves. A problem and its fix may take the larger
 * share. */
static int list_height(struct canvas *canvas, struct area inside, const GPtrArray *rows,
                       const struct row *row)
{
    const int room = inside.height - 1;
    int pane = LEAST_PANE;
    if (row) {
        const GPtrArray alerts = {row->lines->pdata, row->alert_count};
        pane = MAX(pane, MIN(lines_height(canvas, inside.width, row->lines), room * 2 / 5));
        pane = MAX(pane, MIN(lines_height(canvas, inside.width, &alerts), room * 2 / 3));
    }
    const int list = MIN(rows_height(canvas, inside.width, rows), MAX(room - pane, LEAST_LIST));
    return MAX(list, 1);
}

/* Returns how many rows are out of view. An empty row sets the problems off, if one is to spare. */
static int draw_explanation(struct canvas *canvas, struct area pane, const struct row *row)
{
    static const struct line empty = {STYLE_PLAIN, ""};
    GPtrArray *lines = pool_list(canvas->pool);
    list_add_all(lines, row->lines);
    if (row->alert_count && lines_height(canvas, pane.width, lines) < pane.height)
        g_ptr_array_insert(lines, (int)row->alert_count, (void *)&empty);
    return draw_lines(canvas, pane, lines, &(int){0});
}

static void draw_page(struct wizard *wizard, struct canvas *canvas, struct area frame)
{
    const GPtrArray *rows = wizard_rows(canvas->pool, wizard);
    const struct row *row = wizard_row(wizard);
    const struct area inside =
        draw_frame(canvas, frame, STYLE_FOCUS, wizard_page(wizard)->question);
    struct area list = inside;
    list.height = list_height(canvas, inside, rows, row);
    const int divider = list.y + list.height;
    const struct overflow overflow = draw_rows(wizard, canvas, list, rows);
    draw_divider(canvas, frame, divider, STYLE_FOCUS);
    draw_more(canvas, frame, frame.y, canvas_glyph(canvas, GLYPH_ABOVE), overflow.above);
    draw_more(canvas, frame, divider, canvas_glyph(canvas, GLYPH_BELOW), overflow.below);
    const struct area pane = {inside.x, divider + 1, inside.width, inside.height - list.height - 1};
    if (row)
        draw_more(canvas, frame, frame.y + frame.height - 1,
                  "i:", draw_explanation(canvas, pane, row));
}

static void draw_reading(struct wizard *wizard, struct canvas *canvas, struct area frame)
{
    const struct area inside = draw_frame(canvas, frame, STYLE_FOCUS, wizard->reading_title);
    const int hidden = draw_lines(canvas, inside, wizard->reading, &wizard->reading_scroll);
    wizard->list_height = inside.height;
    wizard->has_seen_end |= !hidden;
    draw_more(canvas, frame, frame.y, canvas_glyph(canvas, GLYPH_ABOVE), wizard->reading_scroll);
    draw_more(canvas, frame, frame.y + frame.height - 1, canvas_glyph(canvas, GLYPH_BELOW), hidden);
}

static void draw_waiting(struct canvas *canvas, struct area frame)
{
    static const char text[] = "Looking at this machine and the checkout...";
    const struct area inside = draw_frame(canvas, frame, STYLE_FRAME, NULL);
    canvas_put(canvas, inside.x + (inside.width - text_width(text)) / 2,
               inside.y + (inside.height - 1) / 2, inside.width, STYLE_PLAIN, text);
}

/* In the bottom edge, and only once the wait is long enough to be felt. */
static void draw_progress(struct canvas *canvas, struct area frame, struct activity activity)
{
    const char spinner = "|/-\\"[activity.tick % 4];
    const char *text =
        activity.probes_started == activity.probes_ended
            ? pool_printf(canvas->pool, " %c Checking... ", spinner)
            : pool_printf(canvas->pool, " %c Checking: %d of %d programs have answered ", spinner,
                          activity.probes_ended, activity.probes_started);
    if (activity.tick > 1)
        canvas_put(canvas, frame.x + 2, frame.y + frame.height - 1, frame.width - 4, STYLE_ACCENT,
                   text);
}

static void draw_too_small(struct canvas *canvas)
{
    const char *text = pool_printf(canvas->pool,
                                   "The window is too small: tfconf needs %dx%d. Enlarge it, or "
                                   "leave with Ctrl-C and run tfconf --plain.",
                                   LEAST_WIDTH, LEAST_HEIGHT);
    const GPtrArray *lines = text_wrap(canvas->pool, text, canvas->width);
    for (guint y = 0; y < lines->len; y++)
        canvas_put(canvas, 0, (int)y, canvas->width, STYLE_PLAIN, lines->pdata[y]);
}

/* Returns what is left of the body. */
static struct area draw_steps(const struct wizard *wizard, struct canvas *canvas, struct area body)
{
    if (canvas->width < WIDE) {
        draw_tabs(wizard->snapshot, canvas, body);
        return (struct area){0, body.y + TABS_HEIGHT, body.width, body.height - TABS_HEIGHT};
    }
    const int width = MIN(canvas->width * 3 / 10, WIDEST_SIDEBAR);
    draw_sidebar(wizard->snapshot, canvas, (struct area){0, body.y, width, body.height});
    return (struct area){width, body.y, body.width - width, body.height};
}

/* The rows that would show the whole list, and any row's whole explanation. */
static int page_height(const struct wizard *wizard, struct canvas *canvas, int width)
{
    const GPtrArray *rows = wizard_rows(canvas->pool, wizard);
    int pane = LEAST_PANE;
    FOR_EACH (const struct row *, row, rows)
        pane = MAX(pane, lines_height(canvas, width, row->lines));
    return FRAME_ROWS + rows_height(canvas, width, rows) + pane;
}

/* Rows that the page has no use for tell more. Returns what is left of the frame. */
static struct area draw_spare(const struct wizard *wizard, struct canvas *canvas, struct area frame)
{
    const struct snapshot *snapshot = wizard->snapshot;
    if (snapshot->page.index == STEP_REVIEW)
        return frame;
    const int needed = page_height(wizard, canvas, frame.width - 4);
    if (canvas->width < WIDE && snapshot->page.index == STEP_BACKEND)
        return draw_panel(canvas, frame, MACHINE_TITLE, snapshot->machine, needed);
    return draw_panel(canvas, frame, "With these answers", snapshot->outlook, needed);
}

void wizard_draw(struct wizard *wizard, struct canvas *canvas, struct activity activity)
{
    if (canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT) {
        draw_too_small(canvas);
        return;
    }
    draw_title(wizard, canvas);
    struct area frame = {0, 1, canvas->width, canvas->height - 1 - draw_footer(wizard, canvas)};
    if (wizard->mode & (MODE_READ | MODE_REPAIR)) {
        draw_reading(wizard, canvas, frame);
    } else if (!wizard->snapshot) {
        draw_waiting(canvas, frame);
    } else {
        frame = draw_spare(wizard, canvas, draw_steps(wizard, canvas, frame));
        draw_page(wizard, canvas, frame);
    }
    if (wizard->is_stale)
        draw_progress(canvas, frame, activity);
    draw_hints(wizard, canvas); /* Last, as they depend on what has been shown. */
}

/* A first click highlights a row and explains it; a second acts on it. */
void wizard_click(struct wizard *wizard, struct hit hit)
{
    if (!(wizard->mode & (MODE_BROWSE | MODE_FILTER)) || wizard->is_stale ||
        hit.kind == HIT_NOTHING)
        return;
    wizard->mode = MODE_BROWSE;
    wizard->message = NULL;
    if (hit.kind == HIT_STEP)
        wizard_open(wizard, (unsigned)hit.index, SETTING_NONE);
    else if (hit.index != wizard->cursor)
        wizard_move(wizard, hit.index - wizard->cursor);
    else if (wizard_row(wizard))
        wizard_activate(wizard, wizard_row(wizard)->kind != ROW_TICK);
}
