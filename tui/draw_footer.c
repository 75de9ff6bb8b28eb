/* The foot of the screen: a message, the question or the editor, and the keys. */
#include "tui/parts.h"

enum { MOST_MESSAGE_ROWS = 3, GAP = 2 };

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

/* False when there is none. */
static bool draw_prompt(const struct wizard *wizard, struct canvas *canvas, int y)
{
    const struct row *row = wizard_row(wizard);
    if (wizard->mode == MODE_EDIT)
        draw_editor(canvas, y,
                    row->kind == ROW_EXPORT
                        ? "Export to:"
                        : pool_printf(canvas->pool, "%s:", settings[row->setting].label),
                    &wizard->editor, true);
    else if (wizard->mode == MODE_CONFIRM)
        canvas_put(canvas, 1, y, canvas->width - 2, STYLE_WARNING, wizard_question(wizard));
    else if (wizard->mode == MODE_FILTER || (wizard->mode == MODE_BROWSE && *wizard->filter.text))
        draw_editor(canvas, y, "Filter:", &wizard->filter, wizard->mode == MODE_FILTER);
    else
        return false;
    return true;
}

/* Ends on row `bottom`, and returns its height. */
static int draw_message(const struct wizard *wizard, struct canvas *canvas, int bottom)
{
    if (!wizard->message || wizard->is_stale)
        return 0;
    const GPtrArray *pieces = text_wrap(canvas->pool, wizard->message, canvas->width - 2);
    const int height = MIN((int)pieces->len, MOST_MESSAGE_ROWS);
    for (int i = 0; i < height; i++) {
        const bool is_cut = i == height - 1 && height < (int)pieces->len;
        canvas_put(canvas, 1, bottom - height + 1 + i, canvas->width - 2, wizard->message_style,
                   is_cut ? pool_printf(canvas->pool, "%s %s", (char *)pieces->pdata[i],
                                        (char *)pieces->pdata[i + 1])
                          : pieces->pdata[i]);
    }
    return height;
}

static int hint_width(const struct key_hint *hint)
{
    return text_width(hint->keys) + 1 + text_width(hint->label) + GAP;
}

static int draw_hint(struct canvas *canvas, int x, const struct key_hint *hint)
{
    const int y = canvas->height - 1;
    const int used = canvas_put(canvas, x, y, canvas->width, STYLE_ACCENT, hint->keys);
    canvas_put(canvas, x + used + 1, y, canvas->width, STYLE_PLAIN, hint->label);
    return hint_width(hint);
}

void draw_hints(const struct wizard *wizard, struct canvas *canvas)
{
    const GPtrArray *hints = wizard_hints(canvas->pool, wizard);
    int limit = canvas->width + 1;
    FOR_EACH (const struct key_hint *, hint, hints)
        limit -= hint->is_pinned ? hint_width(hint) : 0;
    int left = 1;
    int right = limit;
    FOR_EACH (const struct key_hint *, hint, hints) {
        if (hint->is_pinned)
            right += draw_hint(canvas, right, hint);
        else if (left + hint_width(hint) <= limit)
            left += draw_hint(canvas, left, hint);
    }
}

int draw_footer(const struct wizard *wizard, struct canvas *canvas)
{
    const int height = 1 + draw_prompt(wizard, canvas, canvas->height - 2);
    return height + draw_message(wizard, canvas, canvas->height - height - 1);
}
