/* A page's list. What is chosen stands on the left; whether it works, in words on the right. */
#include "tui/parts.h"

enum { GAP = 2, POINTER_WIDTH = 2, BOX_WIDTH = 4, VERDICT_WIDTH = 11, SEVERITY_WIDTH = 11 };

static const char *box_of(const struct canvas *canvas, const struct row *row)
{
    if (row->kind == ROW_TICK || row->kind == ROW_REPAIR)
        return row->is_chosen ? "[x]" : "[ ]";
    if (row->is_chosen)
        return canvas_glyph(canvas, GLYPH_CHOSEN);
    return row->kind == ROW_CHOICE ? "( )" : NULL;
}

/* A tick beside a box would read as ticked, so what works has no mark. */
static const char *verdict_of(const struct canvas *canvas, const struct row *row)
{
    static const char *const words[] = {[SEVERITY_WARNING] = "warning",
                                        [SEVERITY_ERROR] = "will fail",
                                        [SEVERITY_FATAL] = "unusable"};
    if (!row->is_judged)
        return NULL;
    if (row->verdict < SEVERITY_WARNING)
        return row->kind == ROW_CHOICE || row->kind == ROW_TICK ? "  works" : NULL;
    return pool_printf(canvas->pool, "%s %s", canvas_mark(canvas, row->verdict),
                       words[row->verdict]);
}

static const struct row *row_at(const GPtrArray *rows, guint index)
{
    return rows->pdata[index];
}

/* Widths. */
struct columns {
    int box, label, detail, verdict;
};

static struct columns measure(const struct canvas *canvas, const GPtrArray *rows, guint first,
                              guint end)
{
    struct columns columns = {0};
    for (guint at = first; at < end; at++) {
        const struct row *row = row_at(rows, at);
        if (row->kind == ROW_FINDING)
            continue;
        columns.box = box_of(canvas, row) ? BOX_WIDTH : columns.box;
        columns.verdict = verdict_of(canvas, row) ? GAP + VERDICT_WIDTH : columns.verdict;
        columns.detail = MAX(columns.detail, text_width(row->detail));
        if (*row->detail || verdict_of(canvas, row))
            columns.label = MAX(columns.label, text_width(row->label) + row->is_changed);
    }
    return columns;
}

static int room_for_text(struct columns columns, int width)
{
    return width - POINTER_WIDTH - columns.box - GAP - columns.verdict;
}

/* All rows share their columns if that cuts nothing; else those under one heading do. */
static struct columns columns_at(const struct canvas *canvas, const GPtrArray *rows, guint at,
                                 int width)
{
    struct columns columns = measure(canvas, rows, 0, rows->len);
    if (columns.label + columns.detail <= room_for_text(columns, width))
        return columns;
    guint end = at;
    while (at > 0 && row_at(rows, at - 1)->kind != ROW_HEADING)
        at--;
    while (end < rows->len && row_at(rows, end)->kind != ROW_HEADING)
        end++;
    columns = measure(canvas, rows, at, end);
    const int room = room_for_text(columns, width);
    columns.label = MIN(columns.label, MAX(room / 2, room - columns.detail));
    columns.detail = MIN(columns.detail, room - columns.label);
    return columns;
}

static enum style detail_style(const struct row *row)
{
    if (row->kind == ROW_WRITE)
        return style_of(row->verdict);
    const bool is_value = row->kind == ROW_FIELD ? text_or(row->value, NULL) != NULL
                                                 : row->setting != SETTING_NONE && !row->is_rare;
    return is_value ? STYLE_PLAIN : STYLE_DIM;
}

/* The bar under the cursor has one colour for all its text. */
static enum style on_bar(bool is_current, enum style style)
{
    return is_current ? STYLE_SELECTED : style;
}

static void draw_bar(struct canvas *canvas, struct area line, bool has_pointer)
{
    canvas_fill(canvas, (struct area){line.x - 1, line.y, line.width + 2, 1}, STYLE_SELECTED, " ");
    if (has_pointer)
        canvas_put(canvas, line.x, line.y, 1, STYLE_SELECTED, canvas_glyph(canvas, GLYPH_POINTER));
}

static void draw_row(struct canvas *canvas, struct area line, const struct row *row,
                     struct columns columns, bool is_current)
{
    const int right = line.x + line.width;
    int x = line.x + POINTER_WIDTH;
    canvas_put(canvas, x, line.y, columns.box,
               on_bar(is_current, row->is_chosen ? STYLE_ACCENT : STYLE_DIM), box_of(canvas, row));
    x += columns.box;
    const char *verdict = verdict_of(canvas, row);
    canvas_put(canvas, x, line.y, *row->detail || verdict ? columns.label : right - x,
               on_bar(is_current, row->is_chosen ? STYLE_BOLD : STYLE_PLAIN),
               pool_printf(canvas->pool, "%s%s", row->label, row->is_changed ? "*" : ""));
    x += columns.label + GAP;
    canvas_put(canvas, x, line.y, columns.detail, on_bar(is_current, detail_style(row)),
               canvas_shorten(canvas, row->detail, columns.detail));
    x += columns.detail + GAP;
    canvas_put(canvas, x, line.y, right - x, on_bar(is_current, style_of(row->verdict)), verdict);
}

static GPtrArray *wrap_finding(struct canvas *canvas, int width, const struct row *row)
{
    return text_wrap(canvas->pool, row->detail, width - POINTER_WIDTH - SEVERITY_WIDTH);
}

static void draw_finding(struct canvas *canvas, struct area line, const struct row *row, int part,
                         bool is_current)
{
    const int x = line.x + POINTER_WIDTH;
    if (part == 0)
        canvas_put(
            canvas, x, line.y, SEVERITY_WIDTH, on_bar(is_current, style_of(row->verdict)),
            pool_printf(canvas->pool, "%s %s", canvas_mark(canvas, row->verdict), row->label));
    canvas_put(canvas, x + SEVERITY_WIDTH, line.y, line.width, on_bar(is_current, STYLE_PLAIN),
               wrap_finding(canvas, line.width, row)->pdata[part]);
}

/* One row of the screen: which row of the list it shows, and which part of that. */
struct strip {
    int index, part;
};

static GArray *lay_out(struct canvas *canvas, int width, const GPtrArray *rows)
{
    GArray *strips = pool_own(canvas->pool, g_array_new(false, false, sizeof(struct strip)),
                              (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < rows->len; i++) {
        const struct row *row = row_at(rows, i);
        const guint height = row->kind == ROW_FINDING ? wrap_finding(canvas, width, row)->len : 1;
        for (struct strip strip = {(int)i, 0}; strip.part < (int)height; strip.part++)
            g_array_append_val(strips, strip);
    }
    return strips;
}

int rows_height(struct canvas *canvas, int width, const GPtrArray *rows)
{
    return (int)lay_out(canvas, width, rows)->len;
}

/* One row of margin keeps a heading in view. Of a row that is too tall, the start wins. */
static void scroll_to_cursor(struct wizard *wizard, const GArray *strips, int height)
{
    const int margin = height > 3;
    for (int y = (int)strips->len; y-- > 0;) {
        if (g_array_index(strips, struct strip, y).index != wizard->cursor)
            continue;
        wizard->list_scroll = MAX(wizard->list_scroll, y + margin + 1 - height);
        wizard->list_scroll = MIN(wizard->list_scroll, y - margin);
    }
    wizard->list_scroll = CLAMP(wizard->list_scroll, 0, MAX((int)strips->len - height, 0));
    wizard->list_height = height;
}

static void draw_strip(struct canvas *canvas, struct area line, const GPtrArray *rows,
                       struct strip strip, bool is_current)
{
    const struct row *row = row_at(rows, (guint)strip.index);
    if (row->kind == ROW_HEADING) {
        canvas_put(canvas, line.x, line.y, line.width, STYLE_ACCENT, row->label);
        return;
    }
    if (is_current)
        draw_bar(canvas, line, strip.part == 0);
    if (row->kind == ROW_FINDING)
        draw_finding(canvas, line, row, strip.part, is_current);
    else
        draw_row(canvas, line, row, columns_at(canvas, rows, (guint)strip.index, line.width),
                 is_current);
    canvas_set_hit(canvas, line, (struct hit){HIT_ROW, strip.index});
}

struct overflow draw_rows(struct wizard *wizard, struct canvas *canvas, struct area area,
                          const GPtrArray *rows)
{
    const GArray *strips = lay_out(canvas, area.width, rows);
    scroll_to_cursor(wizard, strips, area.height);
    if (!rows->len)
        canvas_put(canvas, area.x + POINTER_WIDTH, area.y, area.width, STYLE_DIM,
                   "Nothing matches.");
    const int end = MIN(wizard->list_scroll + area.height, (int)strips->len);
    for (int at = wizard->list_scroll; at < end; at++) {
        const struct strip strip = g_array_index(strips, struct strip, at);
        draw_strip(canvas, (struct area){area.x, area.y + at - wizard->list_scroll, area.width, 1},
                   rows, strip, strip.index == wizard->cursor);
    }
    return (struct overflow){wizard->list_scroll, (int)strips->len - end};
}
