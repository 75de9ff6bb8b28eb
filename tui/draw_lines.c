/* An explanation: wrapped text, commands and tables. */
#include "tui/parts.h"

enum { CELL_WIDTH = 30, MOST_COLUMNS = 3, GAP = 2 };

/* Draws the table of cells that starts at `*index`, and returns its height. */
static int draw_cells(struct canvas *canvas, struct area area, int top, const GPtrArray *lines,
                      guint *index)
{
    guint end = *index;
    while (end < lines->len && ((const struct line *)lines->pdata[end])->kind == LINE_CELL)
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

/* Returns its height. */
static int draw_line(struct canvas *canvas, struct area area, int top, const struct line *line)
{
    const int indent = line->lead ? text_width(line->lead) + 1 : 0;
    if (top >= 0 && top < area.height)
        canvas_put(canvas, area.x, area.y + top, area.width, line->lead_style, line->lead);
    const GPtrArray *pieces = text_wrap(canvas->pool, line->text, area.width - indent);
    for (int i = MAX(-top, 0); i < (int)pieces->len && top + i < area.height; i++)
        canvas_put(canvas, area.x + indent, area.y + top + i, area.width - indent, line->style,
                   pieces->pdata[i]);
    return (int)pieces->len;
}

/* Returns the height of all lines; an area without height only measures. */
static int flow(struct canvas *canvas, struct area area, const GPtrArray *lines, int scroll)
{
    int y = -scroll;
    for (guint i = 0; i < lines->len;) {
        const struct line *line = lines->pdata[i];
        y += line->kind == LINE_CELL ? draw_cells(canvas, area, y, lines, &i)
                                     : draw_line(canvas, area, y, lines->pdata[i++]);
    }
    return y + scroll;
}

int lines_height(struct canvas *canvas, int width, const GPtrArray *lines)
{
    return flow(canvas, (struct area){.width = width}, lines, 0);
}

int draw_lines(struct canvas *canvas, struct area area, const GPtrArray *lines, int *scroll)
{
    const int total = lines_height(canvas, area.width, lines);
    *scroll = MIN(*scroll, MAX(total - area.height, 0));
    flow(canvas, area, lines, *scroll);
    return MAX(total - *scroll - area.height, 0);
}

struct area draw_panel(struct canvas *canvas, struct area area, const char *title,
                       const GPtrArray *lines, int least_left)
{
    const int height = lines_height(canvas, area.width - 4, lines) + 2;
    if (!lines->len || area.height - height < least_left)
        return area;
    area.height -= height;
    const struct area frame = {area.x, area.y + area.height, area.width, height};
    flow(canvas, draw_frame(canvas, frame, STYLE_FRAME, title), lines, 0);
    return area;
}
