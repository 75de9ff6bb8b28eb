/* Turns the text of one rc file into lines and options. */
#include "probes/bazel_options.h"
#include "probes/bazelrc.h"

#include <string.h>

static void finish_word(GPtrArray *words, char **word, char **end)
{
    if (*end == *word)
        return;
    list_add(words, *word);
    *(*end)++ = 0;
    *word = *end;
}

GPtrArray *bazelrc_words(struct pool *pool, const char *line)
{
    GPtrArray *words = pool_list(pool);
    char *word = pool_own(pool, g_malloc(strlen(line) + 1), g_free);
    char *end = word;
    char quote = 0;
    for (const char *at = line; *at && (quote || *at != '#'); at++) {
        if (*at == '\\') {
            if (at[1])
                *end++ = *++at;
        } else if (*at == quote) {
            quote = 0;
        } else if (!quote && (*at == '"' || *at == '\'')) {
            quote = *at;
        } else if (!quote && strchr(" \t\r\n", *at)) {
            finish_word(words, &word, &end);
        } else {
            *end++ = *at;
        }
    }
    finish_word(words, &word, &end);
    return words;
}

bool rc_line_is_import(const struct rc_line *line)
{
    return !line->config &&
           text_among(line->command, "import try-import try-import-if-bazel-version");
}

/* Bazel reads a file's lines for one command and config as if they were one line. */
struct run {
    struct rc_option *wanting; /* The last option, while its value may still follow. */
    bool is_past_dashes;
};

struct parser {
    struct pool *pool;
    GHashTable *runs; /* By the line's first word. */
    unsigned options;
};

static bool takes_next_word(const struct rc_option *option, const char *next)
{
    const struct option_facts facts =
        bazel_option_facts(option->name, text_is(option->command, "startup"), NULL);
    if (facts.form != FORM_UNKNOWN)
        return facts.form == FORM_VALUED && !facts.is_negated;
    /* A Starlark flag never does. Another may be of a later Bazel. */
    return *next != '-' && !strpbrk(option->name, "/@");
}

static void add_word(struct parser *parser, struct run *run, struct rc_line *line, const char *word)
{
    struct rc_option *wanting = g_steal_pointer(&run->wanting);
    if (wanting && takes_next_word(wanting, word)) {
        wanting->value = word;
        wanting->is_two_words = true;
        return;
    }
    const bool is_target = run->is_past_dashes || *word != '-';
    const char *equals = is_target || word[1] != '-' ? NULL : strchr(word, '=');
    const struct rc_option option = {
        .name = equals ? pool_take(parser->pool, g_strndup(word, (size_t)(equals - word))) : word,
        .value = equals ? equals + 1 : NULL,
        .file = line->file,
        .line = line->number,
        .config = line->config,
        .command = line->command,
        .is_target = is_target,
    };
    struct rc_option *kept = POOL_DUP(parser->pool, option);
    list_add(line->options, kept);
    parser->options++;
    run->is_past_dashes |= text_is(word, "--");
    run->wanting = is_target || equals || run->is_past_dashes ? NULL : kept;
}

static struct run *run_of(struct parser *parser, const char *head)
{
    if (!g_hash_table_contains(parser->runs, head))
        g_hash_table_insert(parser->runs, (void *)head, g_new0(struct run, 1));
    return g_hash_table_lookup(parser->runs, head);
}

static const struct rc_line *parse_line(struct parser *parser, const GPtrArray *words,
                                        struct rc_line line)
{
    const char *head = words->pdata[0];
    const char *colon = strchr(head, ':');
    line.command = colon ? pool_take(parser->pool, g_strndup(head, (size_t)(colon - head))) : head;
    line.config = colon ? colon + 1 : NULL;
    line.options = pool_list(parser->pool);
    struct run paths = {.is_past_dashes = true};
    struct run *run = rc_line_is_import(&line) ? &paths : run_of(parser, head);
    if (run == &paths)
        g_hash_table_remove_all(parser->runs);
    for (guint i = 1; i < words->len && parser->options <= RC_MOST_OPTIONS; i++)
        add_word(parser, run, &line, words->pdata[i]);
    return words->len > 1 || run == &paths ? POOL_DUP(parser->pool, line) : NULL;
}

/* Takes one line from `*text`, joining those that end in a backslash. */
static void take_line(const char **text, unsigned *number, GString *line)
{
    g_string_truncate(line, 0);
    for (bool continued = true; continued && **text; ++*number) {
        const size_t length = strcspn(*text, "\n");
        const size_t kept = length - (length && (*text)[length - 1] == '\r');
        continued = kept && (*text)[kept - 1] == '\\' && (*text)[length];
        g_string_append_len(line, *text, (gssize)(kept - continued));
        *text += length + ((*text)[length] != 0);
    }
}

GPtrArray *bazelrc_parse(struct pool *pool, const char *text, const char *file)
{
    GPtrArray *lines = pool_list(pool);
    g_autoptr(GString) joined = g_string_new("");
    g_autoptr(GHashTable) runs = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    struct parser parser = {pool, runs, 0};
    for (unsigned number = 1; text && *text && !process_is_cancelled();) {
        const struct rc_line place = {.file = file, .number = number};
        take_line(&text, &number, joined);
        const char *content = g_strstrip(joined->str);
        /* A word alone says nothing, unless it is an import that lacks its path. */
        if (*content == '#' || (!strpbrk(content, " \t\r") && !strstr(content, "import")))
            continue;
        const GPtrArray *words = bazelrc_words(pool, content);
        list_add(lines, words->len ? parse_line(&parser, words, place) : NULL);
        if (parser.options > RC_MOST_OPTIONS)
            break;
    }
    return lines;
}
