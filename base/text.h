/* Strings and lists of strings. A NULL text counts as empty. */
#pragma once

#include "base/pool.h"

bool text_is(const char *text, const char *other);
bool text_has(const char *text, const char *part);
const char *text_or(const char *text, const char *fallback);
const char *text_trim(struct pool *pool, const char *text);
const char *text_first_line(struct pool *pool, const char *text);
const char *text_replace(struct pool *pool, const char *text, const char *old, const char *new);
/* The number that `text` begins with, up to 999,999,999; 0 when it begins with no digit. */
int text_number(const char *text);
unsigned text_line_number(const char *text, const char *position);

/* Whether `word` is one of the space-separated `words`. */
bool text_among(const char *word, const char *words);

/* Patterns are PCRE over bytes; ^ and $ match at each line. Captures are of the first group. */
GRegex *text_regex(const char *pattern);
bool text_matches(const char *text, const char *pattern);
/* Where the first match begins, or NULL. */
const char *text_find(const char *text, const char *pattern);
/* `text` with every match replaced, literally. */
const char *text_substitute(struct pool *pool, const char *text, const char *pattern,
                            const char *new);
const char *text_capture(struct pool *pool, const char *text, const char *pattern);
GPtrArray *text_captures(struct pool *pool, const char *text, const char *pattern);

/* Printable text is valid UTF-8 that holds nothing a terminal would obey. */
bool text_is_printable(const char *text);
const char *text_printable(struct pool *pool, const char *text);

/* `text` as one word of a shell command, quoted only where it must be. */
const char *text_shell_word(struct pool *pool, const char *text);

/* The trimmed, non-empty pieces between any of `separators`. */
GPtrArray *text_split(struct pool *pool, const char *text, const char *separators);

void list_add(GPtrArray *list, const void *item);
void list_add_once(GPtrArray *list, const char *text);
void list_add_all(GPtrArray *list, const GPtrArray *items);
bool list_has(const GPtrArray *list, const char *text);
/* Where `item` itself stands; the list's length when it is not there. */
guint list_index(const GPtrArray *list, const void *item);
const void *list_first(const GPtrArray *list);
const void *list_last(const GPtrArray *list);
void list_sort(GPtrArray *list);
const char *list_join(struct pool *pool, const GPtrArray *list, const char *separator);

/* The same words, ending in NULL as exec takes them. */
char **list_vector(struct pool *pool, const GPtrArray *words);

/* The words as one command for a shell. */
const char *list_shell_words(struct pool *pool, const GPtrArray *words);

/* The entry that `typed` is most likely a misspelling of, or NULL. */
const char *list_nearest(const GPtrArray *list, const char *typed);

/* " (did you mean X?)", or "" when nothing is near. */
const char *list_suggest(struct pool *pool, const GPtrArray *list, const char *typed);
