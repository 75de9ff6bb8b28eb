#include "tui/canvas.h"

#include <string.h>

const char *canvas_glyph(const struct canvas *canvas, enum glyph glyph)
{
    static const char *const glyphs[][2] = {
        [GLYPH_FINE] = {"✓", "+"},        [GLYPH_WARNING] = {"!", "!"},
        [GLYPH_ERROR] = {"✗", "x"},       [GLYPH_POINTER] = {"›", ">"},
        [GLYPH_CHOSEN] = {"(•)", "(*)"},  [GLYPH_ACROSS] = {"─", "-"},
        [GLYPH_UPRIGHT] = {"│", "|"},     [GLYPH_ELLIPSIS] = {"…", "~"},
        [GLYPH_ABOVE] = {"↑", "^"},       [GLYPH_BELOW] = {"↓", "v"},
        [GLYPH_TOP_LEFT] = {"╭", "+"},    [GLYPH_TOP_RIGHT] = {"╮", "+"},
        [GLYPH_BOTTOM_LEFT] = {"╰", "+"}, [GLYPH_BOTTOM_RIGHT] = {"╯", "+"},
        [GLYPH_JOINT_LEFT] = {"├", "+"},  [GLYPH_JOINT_RIGHT] = {"┤", "+"},
    };
    return glyphs[glyph][canvas->is_ascii];
}

const char *canvas_mark(const struct canvas *canvas, enum severity severity)
{
    if (severity >= SEVERITY_ERROR)
        return canvas_glyph(canvas, GLYPH_ERROR);
    return canvas_glyph(canvas, severity == SEVERITY_WARNING ? GLYPH_WARNING : GLYPH_FINE);
}

struct canvas *canvas_new(struct pool *pool, int width, int height, bool is_ascii)
{
    const struct canvas fresh = {
        pool,
        width,
        height,
        is_ascii,
        -1,
        -1,
        pool_own(pool, g_new0(struct cell, (size_t)width * (size_t)height + 1), g_free)};
    struct canvas *canvas = POOL_DUP(pool, fresh);
    canvas_fill(canvas, (struct area){0, 0, width, height}, STYLE_PLAIN, " ");
    return canvas;
}

/* All that lies outside shares one spare cell, so that drawing needs no bounds of its own. */
struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    const bool is_inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return &canvas->cells[is_inside ? y * canvas->width + x : canvas->width * canvas->height];
}

static int character_width(gunichar c)
{
    if (g_unichar_iszerowidth(c))
        return 0;
    return g_unichar_iswide(c) ? 2 : 1;
}

int text_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += character_width(g_utf8_get_char(text));
    return width;
}

static void set_cell(struct canvas *canvas, int x, int y, enum style style, const char *text)
{
    struct cell *cell = canvas_at(canvas, x, y);
    g_strlcpy(cell->text, text, sizeof cell->text);
    cell->style = style;
}

static void put_character(struct canvas *canvas, int x, int y, enum style style, gunichar c)
{
    char text[8] = {0};
    const size_t length = (size_t)g_unichar_to_utf8(c, text);
    const bool is_shown = c < 0x80 || !canvas->is_ascii;
    struct cell *before = canvas_at(canvas, x - 1, y);
    if (character_width(c) > 0)
        set_cell(canvas, x, y, style, is_shown ? text : "?");
    else if (is_shown && *before->text && strlen(before->text) + length < sizeof before->text)
        g_strlcat(before->text, text, sizeof before->text);
    if (character_width(c) == 2)
        set_cell(canvas, x + 1, y, style, is_shown ? "" : "?");
}

int canvas_put(struct canvas *canvas, int x, int y, int width, enum style style, const char *text)
{
    text = text_printable(canvas->pool, text);
    width = MIN(width, canvas->width - x);
    const bool is_cut = text_width(text) > width;
    int used = 0;
    for (; *text && used + character_width(g_utf8_get_char(text)) <= width - is_cut;
         text = g_utf8_next_char(text)) {
        put_character(canvas, x + used, y, style, g_utf8_get_char(text));
        used += character_width(g_utf8_get_char(text));
    }
    if (is_cut && width > 0)
        set_cell(canvas, x + used++, y, style, canvas_glyph(canvas, GLYPH_ELLIPSIS));
    return used;
}

void canvas_fill(struct canvas *canvas, struct area area, enum style style, const char *character)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            set_cell(canvas, x, y, style, character);
}

void canvas_set_hit(struct canvas *canvas, struct area area, struct hit hit)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_at(canvas, x, y)->hit = hit;
}

const char *canvas_shorten(const struct canvas *canvas, const char *text, int width)
{
    int excess = text_width(text) - width;
    if (*text != '/' || excess <= 0)
        return text;
    for (; *text && excess >= 0; text = g_utf8_next_char(text))
        excess -= character_width(g_utf8_get_char(text));
    return pool_printf(canvas->pool, "%s%s", canvas_glyph(canvas, GLYPH_ELLIPSIS),
                       text_or(strchr(text, '/'), text));
}

GPtrArray *text_wrap(struct pool *pool, const char *text, int width)
{
    GPtrArray *lines = pool_list(pool);
    do {
        const char *end = text;
        const char *last_space = NULL;
        for (int used = 0; *end && (used += character_width(g_utf8_get_char(end))) <= MAX(width, 2);
             end = g_utf8_next_char(end))
            last_space = *end == ' ' && end > text + 1 ? end : last_space;
        if (*end && *end != ' ' && last_space)
            end = last_space;
        list_add(lines, pool_take(pool, g_strndup(text, (size_t)(end - text))));
        text = end + strspn(end, " ");
    } while (*text);
    return lines;
}

const char *canvas_text(const struct canvas *canvas)
{
    GString *text = pool_string(canvas->pool);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++)
            g_string_append(text, canvas_at(canvas, x, y)->text);
        while (text->len && text->str[text->len - 1] == ' ')
            g_string_truncate(text, text->len - 1);
        g_string_append_c(text, '\n');
    }
    return text->str;
}
