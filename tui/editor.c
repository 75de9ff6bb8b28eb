#include "tui/editor.h"

#include <string.h>

void editor_set(struct editor *editor, const char *text)
{
    editor->text[0] = 0;
    editor->cursor = 0;
    editor_insert(editor, text_or(text, ""));
}

bool editor_insert(struct editor *editor, const char *text)
{
    const size_t added = strlen(text);
    char *at = editor->text + editor->cursor;
    if (strlen(editor->text) + added >= EDITOR_LIMIT)
        return false;
    if (!text_is_printable(text))
        return true;
    memmove(at + added, at, strlen(at) + 1);
    memcpy(at, text, added); // NOLINT(bugprone-not-null-terminated-result): it lands mid-string.
    editor->cursor += added;
    return true;
}

/* An accent that is a character of its own moves with its letter. */
static const char *step(const struct editor *editor, const char *at, bool forwards)
{
    while (forwards ? *at != 0 : at > editor->text) {
        at = forwards ? g_utf8_next_char(at) : g_utf8_prev_char(at);
        if (!g_unichar_iszerowidth(g_utf8_get_char(at)))
            break;
    }
    return at;
}

static size_t destination(const struct editor *editor, enum motion motion)
{
    const char *at = editor->text + editor->cursor;
    if (motion == MOTION_HOME || motion == MOTION_END)
        return motion == MOTION_HOME ? 0 : strlen(editor->text);
    at = step(editor, at, motion == MOTION_RIGHT);
    while (motion == MOTION_WORD_LEFT && at > editor->text && !strchr("/ ,", at[-1]))
        at = step(editor, at, false);
    return (size_t)(at - editor->text);
}

void editor_move(struct editor *editor, enum motion motion)
{
    editor->cursor = destination(editor, motion);
}

void editor_delete(struct editor *editor, enum motion motion)
{
    const size_t other = destination(editor, motion);
    const char *rest = editor->text + MAX(other, editor->cursor);
    editor->cursor = MIN(other, editor->cursor);
    memmove(editor->text + editor->cursor, rest, strlen(rest) + 1);
}

const char *editor_path(struct pool *pool, const char *text)
{
    text = text_trim(pool, text);
    text = text_or(text_capture(pool, text, "^(?|'(.+)'|\"(.+)\")$"), text);
    if (text_is(text, "~") || g_str_has_prefix(text, "~/"))
        return pool_printf(pool, "%s%s", text_or(shell_variable("HOME"), ""), text + 1);
    return text;
}

static size_t shared_length(const GPtrArray *names)
{
    const char *first = list_first(names);
    const char *last = list_last(names); /* They are sorted, so these two differ soonest. */
    const char *end = first;
    while (*end && g_utf8_get_char(end) == g_utf8_get_char(last + (end - first)))
        end = g_utf8_next_char(end);
    return (size_t)(end - first);
}

GPtrArray *editor_complete(struct pool *pool, struct editor *editor)
{
    if (text_is(editor->text, "~"))
        editor_set(editor, "~/");
    const char *typed = pool_take(pool, g_strndup(editor->text, editor->cursor));
    const char *start = path_name(typed);
    const char *directory =
        text_or(editor_path(pool, pool_take(pool, g_strndup(typed, (size_t)(start - typed)))), ".");
    GPtrArray *matches = pool_list(pool);
    const GPtrArray *names = directory_names(pool, directory);
    FOR_EACH (const char *, name, names)
        if (g_str_has_prefix(name, start) && (*name != '.' || *start) && text_is_printable(name))
            list_add(matches, name);
    if (!matches->len)
        return matches;
    editor_insert(editor,
                  pool_take(pool, g_strndup((const char *)list_first(matches) + strlen(start),
                                            shared_length(matches) - strlen(start))));
    if (matches->len == 1 && file_is_directory(path_join(pool, directory, list_first(matches))))
        editor_insert(editor, "/");
    return matches;
}
