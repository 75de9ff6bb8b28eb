#include "base/text.h"

#include <string.h>

enum { LONGEST_MISSPELLING = 80, LARGEST_NUMBER = 999999999 };

bool text_is(const char *text, const char *other)
{
    return g_strcmp0(text, other) == 0;
}

bool text_has(const char *text, const char *part)
{
    return text && strstr(text, part);
}

const char *text_or(const char *text, const char *fallback)
{
    return text && *text ? text : fallback;
}

const char *text_trim(struct pool *pool, const char *text)
{
    return pool_take(pool, g_strstrip(g_strdup(text_or(text, ""))));
}

const char *text_first_line(struct pool *pool, const char *text)
{
    text = text_or(text, "");
    text += strspn(text, " \t\r\n");
    return pool_take(pool, g_strchomp(g_strndup(text, strcspn(text, "\n"))));
}

const char *text_replace(struct pool *pool, const char *text, const char *old, const char *new)
{
    g_auto(GStrv) pieces = g_strsplit(text_or(text, ""), old, -1);
    return pool_take(pool, g_strjoinv(new, pieces));
}

int text_number(const char *text)
{
    const guint64 number = text && g_ascii_isdigit(*text) ? g_ascii_strtoull(text, NULL, 10) : 0;
    return (int)MIN(number, LARGEST_NUMBER);
}

unsigned text_line_number(const char *text, const char *position)
{
    unsigned line = 1;
    for (; text < position; text++)
        line += *text == '\n';
    return line;
}

bool text_among(const char *word, const char *words)
{
    const size_t length = word ? strlen(word) : 0;
    for (const char *at = words; length && at && *at; at += strspn(at, " ")) {
        const size_t candidate = strcspn(at, " ");
        if (candidate == length && strncmp(at, word, length) == 0)
            return true;
        at += candidate;
    }
    return false;
}

/* Compiling costs more than matching, and the wizard asks the same few patterns over and over. */
GRegex *text_regex(const char *pattern)
{
    static GMutex lock;
    static GHashTable *compiled;
    g_mutex_lock(&lock);
    if (!compiled)
        compiled = g_hash_table_new(g_str_hash, g_str_equal);
    GRegex *regex = g_hash_table_lookup(compiled, pattern);
    if (!regex) {
        regex =
            g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, G_REGEX_MATCH_NEWLINE_LF, NULL);
        g_hash_table_insert(compiled, (void *)g_regex_get_pattern(regex), regex);
    }
    g_mutex_unlock(&lock);
    return g_regex_ref(regex);
}

bool text_matches(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = text_regex(pattern);
    return g_regex_match(regex, text_or(text, ""), 0, NULL);
}

const char *text_find(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = text_regex(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    return text && g_regex_match(regex, text, 0, &match) &&
                   g_match_info_fetch_pos(match, 0, &start, NULL)
               ? text + start
               : NULL;
}

const char *text_substitute(struct pool *pool, const char *text, const char *pattern,
                            const char *new)
{
    g_autoptr(GRegex) regex = text_regex(pattern);
    const char *result = pool_take(pool, g_regex_replace_literal(regex, text, -1, 0, new, 0, NULL));
    return result ? result : text;
}

const char *text_capture(struct pool *pool, const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = text_regex(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text_or(text, ""), 0, &match))
        return NULL;
    return pool_take(pool, g_match_info_fetch(match, 1));
}

GPtrArray *text_captures(struct pool *pool, const char *text, const char *pattern)
{
    GPtrArray *captures = pool_list(pool);
    g_autoptr(GRegex) regex = text_regex(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, text_or(text, ""), 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL))
        list_add(captures, pool_take(pool, g_match_info_fetch(match, 1)));
    return captures;
}

/* The length of the printable character at `text`, or 0. */
static int printable_length(const char *text)
{
    const gunichar c = g_utf8_get_char_validated(text, -1);
    const bool reorders_text = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    if (!g_unichar_validate(c) || g_unichar_iscntrl(c) || reorders_text)
        return 0;
    return g_unichar_to_utf8(c, NULL);
}

bool text_is_printable(const char *text)
{
    for (int length = 0; text && *text; text += length) {
        length = printable_length(text);
        if (!length)
            return false;
    }
    return true;
}

const char *text_printable(struct pool *pool, const char *text)
{
    GString *shown = pool_string(pool);
    while (text && *text) {
        const int length = printable_length(text);
        if (length)
            g_string_append_len(shown, text, length);
        else
            g_string_append_printf(shown, "\\x%02x", (unsigned char)*text);
        text += MAX(length, 1);
    }
    return shown->str;
}

const char *text_shell_word(struct pool *pool, const char *text)
{
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=/.,:@%";
    text = text_or(text, "");
    return *text && !text[strspn(text, plain)] ? text : pool_take(pool, g_shell_quote(text));
}

GPtrArray *text_split(struct pool *pool, const char *text, const char *separators)
{
    GPtrArray *pieces = pool_list(pool);
    char *copy = pool_own(pool, g_strdup(text_or(text, "")), g_free);
    for (char *piece = NULL; (piece = strsep(&copy, separators));)
        if (*g_strstrip(piece))
            list_add(pieces, piece);
    return pieces;
}

void list_add(GPtrArray *list, const void *item)
{
    if (item)
        g_ptr_array_add(list, (void *)item);
}

void list_add_once(GPtrArray *list, const char *text)
{
    if (!list_has(list, text))
        list_add(list, text);
}

void list_add_all(GPtrArray *list, const GPtrArray *items)
{
    FOR_EACH (const void *, item, items)
        list_add(list, item);
}

bool list_has(const GPtrArray *list, const char *text)
{
    FOR_EACH (const char *, item, list)
        if (text_is(item, text))
            return true;
    return false;
}

guint list_index(const GPtrArray *list, const void *item)
{
    guint index = list->len;
    g_ptr_array_find((GPtrArray *)list, item, &index);
    return index;
}

const void *list_first(const GPtrArray *list)
{
    return list->len ? list->pdata[0] : NULL;
}

const void *list_last(const GPtrArray *list)
{
    return list->len ? list->pdata[list->len - 1] : NULL;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void list_sort(GPtrArray *list)
{
    g_ptr_array_sort(list, compare_texts);
}

const char *list_join(struct pool *pool, const GPtrArray *list, const char *separator)
{
    GString *joined = pool_string(pool);
    for (guint i = 0; i < list->len; i++)
        g_string_append_printf(joined, "%s%s", i ? separator : "", (const char *)list->pdata[i]);
    return joined->str;
}

/* Counts a changed letter as dearer than a missing or extra one: gfx110 is nearer to gfx1100. */
static size_t edit_cost(const char *known, const char *typed)
{
    const size_t length = strlen(typed);
    size_t row[LONGEST_MISSPELLING + 1];
    for (size_t j = 0; j <= length; j++)
        row[j] = 2 * j;
    for (; *known; known++) {
        size_t diagonal = row[0];
        row[0] += 2;
        for (size_t j = 1; j <= length; j++) {
            const bool same = g_ascii_tolower(*known) == g_ascii_tolower(typed[j - 1]);
            const size_t changed = diagonal + (same ? 0 : 3);
            const size_t skipped = MIN(row[j], row[j - 1]) + 2;
            diagonal = row[j];
            row[j] = MIN(changed, skipped);
        }
    }
    return row[length];
}

const char *list_nearest(const GPtrArray *list, const char *typed)
{
    if (strlen(typed) > LONGEST_MISSPELLING)
        return NULL;
    const char *nearest = NULL;
    size_t lowest = MAX(strlen(typed), 6) + 1;
    FOR_EACH (const char *, known, list) {
        const bool is_its_ending = strlen(typed) > 3 && g_str_has_suffix(known, typed);
        const bool is_its_start = *typed && g_str_has_prefix(known, typed);
        const size_t cost =
            is_its_ending ? 4 : edit_cost(known, typed) - (is_its_start && !text_is(known, typed));
        if (cost < lowest) {
            lowest = cost;
            nearest = known;
        }
    }
    return nearest;
}

const char *list_suggest(struct pool *pool, const GPtrArray *list, const char *typed)
{
    const char *nearest = list_nearest(list, typed);
    return nearest ? pool_printf(pool, " (did you mean %s?)", nearest) : "";
}

const char *list_shell_words(struct pool *pool, const GPtrArray *words)
{
    GPtrArray *quoted = pool_list(pool);
    FOR_EACH (const char *, word, words)
        list_add(quoted, text_shell_word(pool, word));
    return list_join(pool, quoted, " ");
}

char **list_vector(struct pool *pool, const GPtrArray *words)
{
    GPtrArray *vector = pool_list(pool);
    list_add_all(vector, words);
    g_ptr_array_add(vector, NULL);
    return (char **)vector->pdata;
}
