#include "tui/draw.h"

enum { WIDE = 110, LEAST_PANE = 5 };

static void draw_title(const struct wizard *wizard, struct canvas *canvas)
{
    int x = 1 + canvas_put(canvas, 1, 0, canvas->width, STYLE_ACCENT, "tfconf") + 2;
    if (wizard->snapshot)
        x += canvas_put(canvas, x, 0, canvas->width / 2, STYLE_BOLD, wizard->snapshot->title) + 2;
    const char *workspace = text_printable(canvas->pool, wizard->session->workspace);
    canvas_put(canvas, x, 0, canvas->width - x - 1, STYLE_DIM,
               canvas_shorten(canvas, workspace, canvas->width - x - 1));
    canvas_fill(canvas, (struct area){0, 1, canvas->width, 1}, STYLE_DIM,
                canvas_glyph(canvas, GLYPH_ACROSS));
}

static void draw_step(struct canvas *canvas, struct area area, const struct page *page, int number,
                      bool is_current)
{
    const char *name = pool_printf(canvas->pool, "%d %s%s", number, page->summary.name,
                                   page->is_changed ? "*" : "");
    if (is_current)
        canvas_put(canvas, area.x, area.y, 1, STYLE_ACCENT, canvas_glyph(canvas, GLYPH_POINTER));
    canvas_put(canvas, area.x + 2, area.y, 1, style_of(page->summary.severity),
               canvas_mark(canvas, page->summary.severity));
    const int used = canvas_put(canvas, area.x + 4, area.y, area.width - 4,
                                is_current ? STYLE_ACCENT : STYLE_BOLD, name);
    const int indent = area.height > 1 ? 6 : used + 5;
    canvas_put(canvas, area.x + indent, area.y + (area.height > 1), area.width - indent,
               STYLE_PLAIN, page->summary.value);
}

static void draw_steps(const struct wizard *wizard, struct canvas *canvas, struct area area)
{
    const int each = CLAMP(area.height / STEP_COUNT, 1, 3);
    const unsigned current = wizard->page == PAGE_SYSTEM_LIBS ? STEP_OPTIONS : wizard->page;
    int shown = 0;
    for (unsigned step = 0; step < STEP_COUNT; step++) {
        const struct page *page = &wizard->snapshot->pages[step];
        const struct area entry = {area.x, area.y + shown * each, area.width, MIN(each, 2)};
        if (!page->summary.applies)
            continue;
        draw_step(canvas, entry, page, ++shown, step == current);
        canvas_set_hit(canvas, entry, (struct hit){HIT_STEP, (int)step});
    }
}

static void draw_waiting_steps(struct canvas *canvas, struct area area)
{
    const char *const names[] = {"1 Backend", "2 Python", "3 Compiler", "4 Options", "5 Review"};
    const int each = CLAMP(area.height / STEP_COUNT, 1, 3);
    FOR_EACH_ROW (const char *const, name, names)
        canvas_put(canvas, area.x + 4, area.y + (int)(name - names) * each, area.width - 4,
                   STYLE_DIM, *name);
}

static void draw_rule(struct canvas *canvas, struct area area, const char *note)
{
    canvas_fill(canvas, (struct area){area.x, area.y, area.width, 1}, STYLE_DIM,
                canvas_glyph(canvas, GLYPH_ACROSS));
    if (note)
        canvas_put(canvas, area.x + area.width - text_width(note) - 2, area.y, area.width,
                   STYLE_DIM, note);
}

static void draw_page(struct wizard *wizard, struct canvas *canvas, struct area area)
{
    const GPtrArray *rows = wizard_rows(canvas->pool, wizard);
    canvas_put(canvas, area.x + 1, area.y, area.width - 1, STYLE_BOLD,
               wizard_page(wizard)->question);
    const int room = area.height - 2;
    const int pane = MAX(room * 2 / 5, MIN(LEAST_PANE, room / 2));
    const int list = CLAMP((int)rows->len, 1, room - pane);
    draw_rows(wizard, canvas, (struct area){area.x + 1, area.y + 1, area.width - 1, list}, rows);
    const struct area below = {area.x + 1, area.y + list + 2, area.width - 1, room - list};
    int scroll = 0;
    const int hidden =
        wizard_row(wizard) ? draw_lines(canvas, below, wizard_row(wizard)->lines, &scroll) : 0;
    draw_rule(canvas, (struct area){area.x, below.y - 1, area.width + 1, 1},
              hidden ? pool_printf(canvas->pool, " i: %d more ", hidden) : NULL);
}

static void draw_reading(struct wizard *wizard, struct canvas *canvas, struct area area)
{
    canvas_put(canvas, area.x + 1, area.y, area.width - 2, STYLE_BOLD, wizard->reading_title);
    const struct area text = {area.x + 1, area.y + 1, area.width - 2, area.height - 1};
    wizard->list_height = text.height;
    const int hidden = draw_lines(canvas, text, wizard->reading, &wizard->reading_scroll);
    const char *note =
        pool_printf(canvas->pool, "%s %d more", canvas_glyph(canvas, GLYPH_BELOW), hidden);
    if (hidden)
        canvas_put(canvas, area.width - text_width(note) - 1, area.y, area.width, STYLE_DIM, note);
}

static void draw_editor(struct canvas *canvas, int y, const char *prompt,
                        const struct editor *editor, bool has_cursor)
{
    const int x = 1 + canvas_put(canvas, 1, y, canvas->width / 2, STYLE_ACCENT, prompt) + 1;
    const int width = canvas->width - x - 1;
    const char *start = editor->text;
    int column = text_width(pool_take(canvas->pool, g_strndup(start, editor->cursor)));
    for (; column >= width - 1; start = g_utf8_next_char(start))
        column -= text_width(pool_take(canvas->pool, g_utf8_substring(start, 0, 1)));
    canvas_put(canvas, x, y, width, STYLE_PLAIN, start);
    canvas->cursor_x = has_cursor ? x + column : -1;
    canvas->cursor_y = has_cursor ? y : -1;
}

static const char *progress_text(const struct canvas *canvas, struct activity activity)
{
    const char spinner = "|/-\\"[activity.tick % 4];
    if (activity.probes_started == activity.probes_ended)
        return pool_printf(canvas->pool, "%c Checking...", spinner);
    return pool_printf(canvas->pool, "%c Probing: %d of %d programs have answered", spinner,
                       activity.probes_ended, activity.probes_started);
}

/* The line above the footer. While it holds the editor, a message takes the rule above it. */
static void draw_status(const struct wizard *wizard, struct canvas *canvas,
                        struct activity activity)
{
    const int y = canvas->height - 2;
    const int width = canvas->width - 2;
    const struct row *row = wizard_row(wizard);
    if (wizard->mode == MODE_EDIT)
        draw_editor(canvas, y,
                    row->kind == ROW_EXPORT
                        ? "Export to:"
                        : pool_printf(canvas->pool, "%s:", settings[row->setting].label),
                    &wizard->editor, true);
    else if (wizard->mode == MODE_CONFIRM)
        canvas_put(canvas, 1, y, width, STYLE_WARNING, wizard_question(wizard));
    else if (wizard->is_stale)
        canvas_put(canvas, 1, y, width, STYLE_ACCENT, progress_text(canvas, activity));
    else if (wizard->mode == MODE_FILTER || (*wizard->filter.text && !wizard->message))
        draw_editor(canvas, y, "Filter:", &wizard->filter, wizard->mode == MODE_FILTER);
    const bool is_typing = wizard->mode == MODE_EDIT || wizard->mode == MODE_FILTER;
    if (wizard->message && !wizard->is_stale)
        canvas_put(canvas, 1 - is_typing, y - is_typing, width, wizard->message_style,
                   is_typing ? pool_printf(canvas->pool, " %s ", wizard->message)
                             : wizard->message);
}

static void draw_footer(const struct wizard *wizard, struct canvas *canvas)
{
    const int y = canvas->height - 1;
    int x = 1;
    const GPtrArray *hints = wizard_hints(canvas->pool, wizard);
    FOR_EACH (const struct key_hint *, hint, hints) {
        if (x + text_width(hint->keys) + 1 + text_width(hint->label) >= canvas->width)
            break;
        x += canvas_put(canvas, x, y, canvas->width, STYLE_ACCENT, hint->keys) + 1;
        x += canvas_put(canvas, x, y, canvas->width, STYLE_PLAIN, hint->label) + 2;
    }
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

static void draw_body(struct wizard *wizard, struct canvas *canvas, struct area body)
{
    const int sidebar = canvas->width >= WIDE ? 32 : MIN(canvas->width / 3, 22);
    const struct area steps = {0, body.y, sidebar, body.height};
    const struct area page = {sidebar + 1, body.y, body.width - sidebar - 2, body.height};
    canvas_fill(canvas, (struct area){sidebar, body.y, 1, body.height}, STYLE_DIM,
                canvas_glyph(canvas, GLYPH_UPRIGHT));
    if (wizard->snapshot) {
        draw_steps(wizard, canvas, steps);
        draw_page(wizard, canvas, page);
    } else {
        draw_waiting_steps(canvas, steps);
        canvas_put(canvas, page.x + 1, page.y, page.width - 1, STYLE_PLAIN,
                   "Looking at this machine and the checkout...");
    }
}

void wizard_draw(struct wizard *wizard, struct canvas *canvas, struct activity activity)
{
    if (canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT) {
        draw_too_small(canvas);
        return;
    }
    const struct area body = {0, 2, canvas->width, canvas->height - 5};
    draw_title(wizard, canvas);
    if (wizard->mode == MODE_READ)
        draw_reading(wizard, canvas, body);
    else
        draw_body(wizard, canvas, body);
    draw_rule(canvas, (struct area){0, canvas->height - 3, canvas->width, 1}, NULL);
    draw_status(wizard, canvas, activity);
    draw_footer(wizard, canvas);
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
