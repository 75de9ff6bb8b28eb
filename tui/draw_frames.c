/* Frames, and what is written into their edges. */
#include "tui/parts.h"

static void draw_edge(struct canvas *canvas, struct area frame, int y, enum style style,
                      enum glyph left, enum glyph right)
{
    canvas_fill(canvas, (struct area){frame.x, y, frame.width, 1}, style,
                canvas_glyph(canvas, GLYPH_ACROSS));
    canvas_put(canvas, frame.x, y, 1, style, canvas_glyph(canvas, left));
    canvas_put(canvas, frame.x + frame.width - 1, y, 1, style, canvas_glyph(canvas, right));
}

struct area draw_frame(struct canvas *canvas, struct area area, enum style style, const char *title)
{
    const char *upright = canvas_glyph(canvas, GLYPH_UPRIGHT);
    canvas_fill(canvas, (struct area){area.x, area.y, 1, area.height}, style, upright);
    canvas_fill(canvas, (struct area){area.x + area.width - 1, area.y, 1, area.height}, style,
                upright);
    draw_edge(canvas, area, area.y, style, GLYPH_TOP_LEFT, GLYPH_TOP_RIGHT);
    draw_edge(canvas, area, area.y + area.height - 1, style, GLYPH_BOTTOM_LEFT, GLYPH_BOTTOM_RIGHT);
    if (title)
        canvas_put(canvas, area.x + 2, area.y, area.width - 4, STYLE_BOLD,
                   pool_printf(canvas->pool, " %s ", title));
    return (struct area){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

void draw_divider(struct canvas *canvas, struct area frame, int y, enum style style)
{
    draw_edge(canvas, frame, y, style, GLYPH_JOINT_LEFT, GLYPH_JOINT_RIGHT);
}

void draw_more(struct canvas *canvas, struct area frame, int y, const char *sign, int count)
{
    const char *note = pool_printf(canvas->pool, " %s %d more ", sign, count);
    if (count)
        canvas_put(canvas, frame.x + frame.width - text_width(note) - 2, y, frame.width, STYLE_DIM,
                   note);
}
