#include "presets/scan.h"

#include <string.h>

enum { DEEPEST_NESTING = 8, MOST_FAULTS = 50 };

#define PUNCTUATION "=:;,[](){}"

struct scanner {
    const struct scan *scan;
    const char *at;
    unsigned line;
    GString *out;
    char previous; /* The last token: its punctuation, or '"' for any value, or 'k' for a key. */
    bool is_description;
    unsigned depth;
    char brackets[DEEPEST_NESTING];
    unsigned bracket_lines[DEEPEST_NESTING];
    bool gave_up;
};

void scan_fault(const struct scan *scan, unsigned line, const char *cause)
{
    if (scan->faults->len >= MOST_FAULTS)
        return;
    const bool has_line = line && scan->lines && line <= g_strv_length(scan->lines);
    const struct preset_fault fault = {
        scan->file, line, has_line ? text_trim(scan->pool, scan->lines[line - 1]) : NULL, cause};
    list_add(scan->faults, POOL_DUP(scan->pool, fault));
}

static void fault(const struct scanner *scanner, const char *cause)
{
    scan_fault(scanner->scan, scanner->line, cause);
}

static bool in_list(const struct scanner *scanner)
{
    return scanner->depth && scanner->brackets[scanner->depth - 1] != '{';
}

static const char *take(struct scanner *scanner, size_t length)
{
    const char *text = pool_take(scanner->scan->pool, g_strndup(scanner->at, length));
    scanner->at += length;
    return text;
}

/* A list's commas are written before each next item, which is how a trailing one disappears. */
static void begin_value(struct scanner *scanner)
{
    if (scanner->previous == '"' && !scanner->is_description)
        fault(scanner, in_list(scanner) ? "a comma is missing before this item"
                                        : "two strings in a row would be joined into one: put a "
                                          "comma between them, in [ ]");
    if (in_list(scanner) && strchr("\",", scanner->previous))
        g_string_append_c(scanner->out, ',');
    scanner->previous = '"';
}

static void emit_mended(struct scanner *scanner, const char *text)
{
    begin_value(scanner);
    g_autofree char *plain = g_strdelimit(g_strdup(text), "\"\\", ' ');
    g_string_append_printf(scanner->out, "\"%s\"", plain);
}

static void scan_string(struct scanner *scanner)
{
    size_t length = 1;
    while (scanner->at[length] && !strchr("\"\n", scanner->at[length]))
        length += scanner->at[length] == '\\' && scanner->at[length + 1] &&
                          scanner->at[length + 1] != '\n'
                      ? 2
                      : 1;
    if (scanner->at[length] != '"') {
        const char *rest = take(scanner, length);
        fault(scanner, text_matches(rest, "\xe2\x80[\x9c\x9d]")
                           ? "a curly quote does not close a string: use a straight one (\")"
                           : "a quote is opened and not closed on this line");
        scanner->gave_up = true;
        return;
    }
    const char *literal = take(scanner, length + 1);
    if (text_matches(literal, "(?<!\\\\)(?:\\\\\\\\)*\\\\[xX]00"))
        fault(scanner, "a string holds a NUL");
    begin_value(scanner);
    g_string_append(scanner->out, literal);
}

static size_t odd_quote_length(const char *at)
{
    if (*at == '\'' || *at == '`')
        return 1;
    return g_str_has_prefix(at, "\xe2\x80") && at[2] && strchr("\x98\x99\x9c\x9d\x9e", at[2]) ? 3
                                                                                              : 0;
}

static void scan_odd_string(struct scanner *scanner)
{
    fault(scanner, odd_quote_length(scanner->at) == 1
                       ? "strings need double quotes (\"), not single ones"
                       : "these are curly quotes: use straight ones (\")");
    scanner->at += odd_quote_length(scanner->at);
    size_t length = 0;
    while (scanner->at[length] && !strchr("\"\n", scanner->at[length]) &&
           !odd_quote_length(scanner->at + length))
        length++;
    emit_mended(scanner, take(scanner, length));
    scanner->at += *scanner->at == '"' ? 1 : odd_quote_length(scanner->at);
}

static void scan_bare_value(struct scanner *scanner)
{
    struct pool *pool = scanner->scan->pool;
    const size_t word = strcspn(scanner->at, PUNCTUATION " \t\n\"#/");
    const char *literal = text_capture(pool, pool_take(pool, g_strndup(scanner->at, word)),
                                       "(?i)^0*(true|false|\\d{1,9})$");
    if (literal && !in_list(scanner)) {
        scanner->at += word;
        begin_value(scanner);
        g_string_append_printf(scanner->out, "%s ", literal);
        return;
    }
    const size_t length =
        1 + strcspn(scanner->at + 1, in_list(scanner) ? ",]); \t\n\"" : ";}\n#\"");
    const char *text = text_trim(pool, take(scanner, length));
    if (text_matches(text, "^\\d+\\.\\d+$"))
        fault(scanner,
              pool_printf(pool,
                          "write \"%s\" in quotes: as a number, 6.10 would be the same as 6.1",
                          text));
    else if (text_matches(text, "(?i)^(yes|no|on|off)$"))
        fault(scanner, pool_printf(pool, "write %s, not %s", value_truth(text), text));
    else if (!text_matches(text, "^\\d{1,9}$"))
        fault(scanner, pool_printf(pool, "write \"%s\" in double quotes", text));
    emit_mended(scanner, text);
}

static void scan_key(struct scanner *scanner)
{
    const size_t length = 1 + strcspn(scanner->at + 1, PUNCTUATION " \t\n\"#");
    g_autofree char *key = g_ascii_strdown(take(scanner, length), -1);
    if (!text_matches(key, "^[a-z][\\w.-]*$")) {
        fault(scanner, pool_printf(scanner->scan->pool, "a key was expected here, not %s", key));
        scanner->gave_up = true;
    }
    scanner->is_description = text_is(key, "description");
    scanner->previous = 'k';
    g_string_append_printf(scanner->out, " %s ", g_strdelimit(key, ".", DOT_IN_NAME));
}

static void scan_punctuation(struct scanner *scanner)
{
    const char mark = *scanner->at++;
    const bool is_spare = (mark == ',' && in_list(scanner)) ||
                          (strchr(";,", mark) && strchr(";,{", scanner->previous));
    if (strchr("[({", mark) && scanner->depth == DEEPEST_NESTING) {
        fault(scanner, "brackets are nested too deeply");
        scanner->gave_up = true;
    } else if (strchr("[({", mark)) {
        scanner->bracket_lines[scanner->depth] = scanner->line;
        scanner->brackets[scanner->depth++] = mark;
    } else if (strchr("])}", mark) && scanner->depth) {
        scanner->depth--;
    } else if (in_list(scanner) && mark != ',') {
        scan_fault(scanner->scan, scanner->bracket_lines[scanner->depth - 1],
                   "this list is not closed, or its items are not separated by commas");
        scanner->gave_up = true;
    }
    if (!is_spare)
        g_string_append_c(scanner->out, mark);
    if (!is_spare || scanner->previous == '"')
        scanner->previous = mark;
}

static void scan_block_comment(struct scanner *scanner)
{
    const char *end = strstr(scanner->at + 2, "*/");
    if (!end) {
        fault(scanner, "this comment is never closed, and would hide the rest of the file");
        scanner->at += strcspn(scanner->at, "\n");
        return;
    }
    for (; scanner->at < end; scanner->at++) {
        scanner->line += *scanner->at == '\n';
        if (*scanner->at == '\n')
            g_string_append_c(scanner->out, '\n');
    }
    scanner->at += 2;
}

static void scan_token(struct scanner *scanner)
{
    const char *at = scanner->at;
    if (g_ascii_isspace(*at)) {
        scanner->line += *at == '\n';
        g_string_append_c(scanner->out, *scanner->at++ == '\n' ? '\n' : ' ');
    } else if (*at == '#' || *at == '@' || g_str_has_prefix(at, "//")) {
        if (*at == '@')
            fault(scanner, "@include is not allowed in a preset: use extends");
        scanner->at += strcspn(at, "\n");
    } else if (at[0] == '/' && at[1] == '*') {
        scan_block_comment(scanner);
    } else if (*at == '"') {
        scan_string(scanner);
    } else if (odd_quote_length(at)) {
        scan_odd_string(scanner);
    } else if (strchr(PUNCTUATION, *at)) {
        scan_punctuation(scanner);
    } else if (in_list(scanner) || strchr("=:", scanner->previous)) {
        scan_bare_value(scanner);
    } else {
        scan_key(scanner);
    }
}

static const char *plain_text(struct scan *scan, const char *bytes, size_t length)
{
    static const char *const replacements[][2] = {
        {"\xef\xbb\xbf", ""}, {"\r\n", "\n"}, {"\r", "\n"}, {"\xc2\xa0", " "}};
    const char *text = pool_take(scan->pool, g_strndup(bytes, length));
    const bool is_utf16 = g_str_has_prefix(text, "\xff\xfe") ||
                          g_str_has_prefix(text, "\xfe\xff") ||
                          (length >= 4 && strlen(text) < 2 && !bytes[strlen(text) + 2]);
    if (is_utf16 || strlen(text) < length) {
        scan_fault(scan, is_utf16 ? 1 : text_line_number(text, text + strlen(text)),
                   is_utf16 ? "the file is UTF-16: save it as UTF-8"
                            : "the file holds a NUL byte, so it is not a text file");
        return NULL;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(replacements); i++)
        text = text_replace(scan->pool, text, replacements[i][0], replacements[i][1]);
    scan->lines = pool_own(scan->pool, g_strsplit(text, "\n", -1), (GDestroyNotify)g_strfreev);
    return text;
}

const char *scan_preset(struct scan *scan, const char *bytes, size_t length)
{
    struct scanner scanner = {scan, plain_text(scan, bytes, length), 1, pool_string(scan->pool),
                              .previous = ';'};
    if (!scanner.at)
        return NULL;
    while (*scanner.at && !scanner.gave_up)
        scan_token(&scanner);
    if (scanner.depth && !scanner.gave_up)
        scan_fault(scan, scanner.bracket_lines[scanner.depth - 1],
                   pool_printf(scan->pool, "this %c is never closed",
                               scanner.brackets[scanner.depth - 1]));
    return scanner.gave_up || scanner.depth ? NULL : scanner.out->str;
}
