#include "probes/bazelrc.h"

#include <errno.h>
#include <string.h>

enum { DEEPEST_IMPORT = 32, MOST_IMPORTS = 1000 };

/* Options whose value may itself begin with a dash. */
#define TAKE_FLAGS                                                                                 \
    "--copt --host_copt --cxxopt --host_cxxopt --conlyopt --host_conlyopt --linkopt "              \
    "--host_linkopt --test_arg"

static void finish_word(struct pool *pool, GPtrArray *words, GString *word)
{
    if (word->len)
        list_add(words, pool_copy(pool, word->str));
    g_string_truncate(word, 0);
}

GPtrArray *bazelrc_words(struct pool *pool, const char *line)
{
    GPtrArray *words = pool_list(pool);
    g_autoptr(GString) word = g_string_new("");
    char quote = 0;
    for (const char *at = line; *at && (quote || *at != '#'); at++) {
        if (*at == '\\') {
            if (at[1])
                g_string_append_c(word, *++at);
        } else if (*at == quote) {
            quote = 0;
        } else if (!quote && (*at == '"' || *at == '\'')) {
            quote = *at;
        } else if (!quote && g_ascii_isspace(*at)) {
            finish_word(pool, words, word);
        } else {
            g_string_append_c(word, *at);
        }
    }
    finish_word(pool, words, word);
    return words;
}

static GPtrArray *options_of(struct pool *pool, const GPtrArray *words, struct rc_option place)
{
    GPtrArray *options = pool_list(pool);
    for (guint i = 1; i < words->len; i++) {
        const char *word = words->pdata[i];
        const char *next = i + 1 < words->len ? words->pdata[i + 1] : "";
        const char *equals = *word == '-' ? strchr(word, '=') : NULL;
        place.name = equals ? pool_take(pool, g_strndup(word, (size_t)(equals - word))) : word;
        place.value = equals ? equals + 1 : NULL;
        place.is_two_words =
            !equals && *word == '-' && *next && (*next != '-' || text_among(word, TAKE_FLAGS));
        if (place.is_two_words)
            place.value = words->pdata[++i];
        list_add(options, POOL_DUP(pool, place));
    }
    return options;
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
    for (unsigned number = 1; text && *text;) {
        struct rc_option place = {.file = file, .line = number};
        take_line(&text, &number, joined);
        if (!joined->len || joined->str[0] == '#')
            continue;
        const GPtrArray *words = bazelrc_words(pool, g_strstrip(joined->str));
        if (words->len < 2)
            continue;
        const char *head = words->pdata[0];
        const char *colon = strchr(head, ':');
        place.config = colon ? colon + 1 : NULL;
        const struct rc_line line = {
            .command = pool_take(pool, g_strndup(head, strcspn(head, ":"))),
            .config = place.config,
            .options = options_of(pool, words, place),
        };
        list_add(lines, POOL_DUP(pool, line));
    }
    return lines;
}

struct reader {
    struct machine *machine;
    struct bazelrc *rc;
    GPtrArray *open_files;
    unsigned imports;
};

static void add_fault(struct reader *reader, const struct rc_option *place, const char *problem)
{
    struct rc_option fault = *place;
    fault.value = problem;
    list_add(reader->rc->faults, POOL_DUP(reader->machine->pool, fault));
}

static bool read_file(struct reader *reader, const char *path);

static void follow_import(struct reader *reader, const struct rc_option *import, bool required)
{
    struct pool *pool = reader->machine->pool;
    const char *workspace = reader->machine->workspace;
    const char *inside = path_below(import->name, "%workspace%");
    const char *path =
        pool_take(pool, g_canonicalize_filename(inside ? inside : import->name, workspace));
    if (text_is(path, path_join(pool, workspace, GENERATED_RC))) {
        reader->rc->generated_at = (int)reader->rc->lines->len;
    } else if (list_has(reader->open_files, path_real(pool, path))) {
        add_fault(reader, import, pool_printf(pool, "%s imports itself in a loop", path));
    } else if (reader->open_files->len > DEEPEST_IMPORT || reader->imports++ > MOST_IMPORTS) {
        return;
    } else if (!read_file(reader, path) && required) {
        const char *cause = file_strerror(errno);
        add_fault(reader, import, pool_printf(pool, "%s cannot be imported: %s", path, cause));
    }
}

static bool read_file(struct reader *reader, const char *path)
{
    struct pool *pool = reader->machine->pool;
    const GString *content = file_bytes(pool, path, FILE_LIMIT);
    if (!content)
        return false;
    list_add(reader->open_files, path_real(pool, path));
    const GPtrArray *lines = bazelrc_parse(pool, content->str, path);
    FOR_EACH (const struct rc_line *, line, lines) {
        if (text_among(line->command, "import try-import"))
            follow_import(reader, list_first(line->options), text_is(line->command, "import"));
        else
            list_add(reader->rc->lines, line);
    }
    g_ptr_array_remove_index(reader->open_files, reader->open_files->len - 1);
    return true;
}

static const void *probe(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    struct bazelrc rc = {pool_list(pool), -1, pool_list(pool)};
    struct reader reader = {machine, &rc, pool_list(pool), 0};
    GPtrArray *files = pool_list(pool);
    list_add_once(files, path_join(pool, machine->system, "etc/bazel.bazelrc"));
    list_add_once(files, path_join(pool, machine->workspace, ".bazelrc"));
    list_add_once(files, path_join(pool, shell_variable("HOME"), ".bazelrc"));
    FOR_EACH (const char *, path, files)
        read_file(&reader, path);
    return POOL_DUP(pool, rc);
}

const struct bazelrc *bazelrc_probe(struct machine *machine)
{
    return machine_once(machine, probe, NULL);
}

const char *bazelrc_written(struct machine *machine)
{
    return file_text(machine->pool, path_join(machine->pool, machine->workspace, GENERATED_RC));
}

bool rc_is_ours(const struct rc_option *option)
{
    return text_is(option->file, GENERATED_RC);
}

bool rc_is_checkouts(const struct machine *machine, const struct rc_option *option)
{
    return option &&
           text_among(path_below(option->file, machine->workspace), ".bazelrc tensorflow.bazelrc");
}

const char *rc_place(struct machine *machine, const struct rc_option *option)
{
    const char *file = text_or(path_below(option->file, machine->workspace), option->file);
    return pool_printf(machine->pool, "%s:%u", file, option->line);
}

const char *rc_quote(struct machine *machine, const struct rc_option *option)
{
    return pool_printf(machine->pool, "%s: %s%s%s", rc_place(machine, option), option->name,
                       option->value ? "=" : "", text_or(option->value, ""));
}
