/* The list of rows, and the explanation below it. */
#include "tui/draw.h"

enum { CELL_WIDTH = 27, MOST_COLUMNS = 3, GAP = 2 };

/* Draws the table of cells that starts at `*index`, and returns its height. */
static int draw_cells(struct canvas *canvas, struct area area, int top, const GPtrArray *lines,
                      guint *index)
{
    guint end = *index;
    while (end < lines->len && ((const struct line *)lines->pdata[end])->is_cell)
        end++;
    const int columns = CLAMP(area.width / CELL_WIDTH, 1, MOST_COLUMNS);
    const int height = ((int)(end - *index) + columns - 1) / columns;
    for (int n = 0; *index < end; ++*index, n++) {
        const struct line *cell = lines->pdata[*index];
        const int x = area.x + n / height * (area.width / columns);
        const int y = top + n % height;
        if (y < 0 || y >= area.height)
            continue;
        canvas_put(canvas, x, area.y + y, 1, cell->style, canvas_mark(canvas, cell->mark));
        canvas_put(canvas, x + GAP, area.y + y, area.width / columns - GAP - 1,
                   cell->mark ? cell->style : STYLE_PLAIN, cell->text);
    }
    return height;
}

/* Returns the height of all lines; an area without height only measures. */
static int flow(struct canvas *canvas, struct area area, const GPtrArray *lines, int scroll)
{
    int y = -scroll;
    for (guint i = 0; i < lines->len;) {
        const struct line *line = lines->pdata[i];
        if (line->is_cell) {
            y += draw_cells(canvas, area, y, lines, &i);
            continue;
        }
        const GPtrArray *pieces = text_wrap(canvas->pool, line->text, area.width);
        FOR_EACH (const char *, piece, pieces) {
            if (y >= 0 && y < area.height)
                canvas_put(canvas, area.x, area.y + y, area.width, line->style, piece);
            y++;
        }
        i++;
    }
    return y + scroll;
}

int draw_lines(struct canvas *canvas, struct area area, const GPtrArray *lines, int *scroll)
{
    const int total = flow(canvas, (struct area){.width = area.width}, lines, 0);
    *scroll = MIN(*scroll, MAX(total - area.height, 0));
    flow(canvas, area, lines, *scroll);
    return MAX(total - *scroll - area.height, 0);
}

static const char *box_of(const struct canvas *canvas, const struct row *row)
{
    if (row->kind == ROW_TICK || row->kind == ROW_REPAIR)
        return row->is_chosen ? "[x]" : "[ ]";
    if (row->is_chosen)
        return canvas_glyph(canvas, GLYPH_CHOSEN);
    return row->kind == ROW_CHOICE ? "( )" : NULL;
}

/* The rows under one heading share their columns. */
struct columns {
    int box, label;
};

static struct columns measure_section(const struct canvas *canvas, const GPtrArray *rows, guint at,
                                      int width)
{
    struct columns columns = {0, 0};
    while (at > 0 && ((const struct row *)rows->pdata[at - 1])->kind != ROW_HEADING)
        at--;
    for (; at < rows->len && ((const struct row *)rows->pdata[at])->kind != ROW_HEADING; at++) {
        const struct row *row = rows->pdata[at];
        columns.box = box_of(canvas, row) ? 4 : columns.box;
        if (*row->detail)
            columns.label = CLAMP(text_width(row->label) + row->is_changed, columns.label,
                                  MAX(width / 2, columns.label));
    }
    return columns;
}

static void draw_row(struct canvas *canvas, struct area area, const struct row *row,
                     struct columns columns, bool is_current)
{
    const enum style plain = is_current ? STYLE_SELECTED : STYLE_PLAIN;
    const int right = area.x + area.width;
    int x = area.x + 2;
    if (is_current) {
        canvas_fill(canvas, (struct area){x + 2, area.y, right - x - 2, 1}, plain, " ");
        canvas_put(canvas, area.x, area.y, 1, STYLE_ACCENT, canvas_glyph(canvas, GLYPH_POINTER));
    }
    if (row->is_judged)
        canvas_put(canvas, x, area.y, 1, style_of(row->verdict), canvas_mark(canvas, row->verdict));
    x += 2;
    canvas_put(canvas, x, area.y, columns.box, plain, box_of(canvas, row));
    x += columns.box;
    canvas_put(canvas, x, area.y, *row->detail ? columns.label : right - x, plain,
               pool_printf(canvas->pool, "%s%s", row->label, row->is_changed ? "*" : ""));
    x += columns.label + GAP;
    canvas_put(canvas, x, area.y, right - x, is_current ? plain : STYLE_DIM,
               canvas_shorten(canvas, row->detail, right - x));
}

void draw_rows(struct wizard *wizard, struct canvas *canvas, struct area area,
               const GPtrArray *rows)
{
    /* One row of margin keeps a heading, and the sign that there is more, in view. */
    const int margin = area.height > 2;
    const int lowest = MAX(wizard->cursor + margin + 1 - area.height, 0);
    wizard->list_scroll = CLAMP(wizard->list_scroll, lowest, MAX(wizard->cursor - margin, lowest));
    wizard->list_scroll = MIN(wizard->list_scroll, MAX((int)rows->len - area.height, 0));
    wizard->list_height = area.height;
    if (!rows->len)
        canvas_put(canvas, area.x + 2, area.y, area.width, STYLE_DIM, "Nothing matches.");
    for (int y = 0, at = wizard->list_scroll; y < area.height && at < (int)rows->len; y++, at++) {
        const struct row *row = rows->pdata[at];
        const struct area line = {area.x, area.y + y, area.width, 1};
        if (row->kind == ROW_HEADING) {
            canvas_put(canvas, line.x + 2, line.y, line.width - 2, STYLE_BOLD, row->label);
            continue;
        }
        draw_row(canvas, line, row, measure_section(canvas, rows, (guint)at, area.width),
                 at == wizard->cursor);
        canvas_set_hit(canvas, line, (struct hit){HIT_ROW, at});
    }
    if (wizard->list_scroll > 0)
        canvas_put(canvas, area.x, area.y, 1, STYLE_DIM, canvas_glyph(canvas, GLYPH_ABOVE));
    if (wizard->list_scroll + area.height < (int)rows->len)
        canvas_put(canvas, area.x, area.y + area.height - 1, 1, STYLE_DIM,
                   canvas_glyph(canvas, GLYPH_BELOW));
}
