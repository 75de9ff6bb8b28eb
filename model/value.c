#include "model/value.h"
#include "model/facts/gpu_names.h"

#include <string.h>

enum { LARGEST_NUMBER = 5000 }; /* Bazel's own limit on --jobs. */

typedef struct parsed_value parser(struct pool *pool, const struct setting *setting,
                                   const char *text);

static struct parsed_value good(const char *value)
{
    return (struct parsed_value){.value = value};
}

static struct parsed_value bad(const char *problem)
{
    return (struct parsed_value){.problem = problem};
}

static const char *lower(struct pool *pool, const char *text)
{
    return pool_take(pool, g_ascii_strdown(text, -1));
}

const char *value_truth(const char *typed)
{
    g_autofree char *word = g_strstrip(g_ascii_strdown(typed, -1));
    if (text_among(word, "1 t true y yes on"))
        return "true";
    return text_among(word, "0 f false n no off") ? "false" : NULL;
}

static struct parsed_value parse_choice(struct pool *pool, const struct setting *setting,
                                        const char *text)
{
    const char *word = lower(pool, text);
    if (text_among(word, setting->choices))
        return good(word);
    const GPtrArray *choices = text_split(pool, setting->choices, " ");
    return bad(pool_printf(pool, "is not one of %s%s", list_join(pool, choices, ", "),
                           list_suggest(pool, choices, word)));
}

struct parsed_value value_parse_switch(const char *typed)
{
    const char *truth = value_truth(typed);
    return truth ? good(truth) : bad("is neither true (1, yes) nor false (0, no)");
}

static struct parsed_value parse_bool(struct pool *pool G_GNUC_UNUSED,
                                      const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    return value_parse_switch(text);
}

static struct parsed_value
parse_number(struct pool *pool, const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 1, LARGEST_NUMBER, &number, NULL))
        return bad(pool_printf(pool, "is not a whole number from 1 to %d", LARGEST_NUMBER));
    return good(pool_printf(pool, "%u", (unsigned)number));
}

static struct parsed_value
parse_version(struct pool *pool, const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    const char *tight = text_substitute(
        pool, lower(pool, text),
        "(?<=[<>=]) +|\\.[x*](?=[ ,]|$)|(?<![\\w.])v(?=\\d)|(?<![<>])=+ *(?=\\d)", "");
    const GPtrArray *conditions = text_split(pool, tight, ", ");
    const char *joined = list_join(pool, conditions, ",");
    /* Several conditions must each have a sign, or a decimal comma would pass as a range. */
    if (!text_matches(joined, "^(?:3\\.\\d\\d-(?:ft|freethreaded)|(?<v>\\d{1,6}(?:\\.\\d{1,9}){0,3}"
                              ")|[<>]=?(?&v)(?:,[<>]=?(?&v)){0,7})$"))
        return bad("is not a version such as 6.2, or a range such as >=6.2");
    return good(joined);
}

static struct parsed_value parse_word(struct pool *pool,
                                      const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    return text_matches(text, "^\\w[\\w.-]*$") ? good(lower(pool, text))
                                               : bad("is not a single word");
}

static struct parsed_value parse_path(struct pool *pool, const struct setting *setting,
                                      const char *text)
{
    if (!*text)
        return bad("is an empty path");
    if (text_matches(text, "^[a-z][a-z0-9+]*://"))
        return bad("is an address, but must be a path on this machine");
    if (text_is(text, "~") || g_str_has_prefix(text, "~/"))
        text = path_join(pool, text_or(shell_variable("HOME"), "/"), text + 1);
    if (setting->kind == KIND_PROGRAM && !strchr(text, '/'))
        text = text_or(path_find_program(pool, shell_variable("PATH"), text), text);
    const char *path = path_absolute(pool, text);
    /* Saved and read again, it would be trimmed into another path. */
    return g_str_has_suffix(path, " ") ? bad("names a file whose name ends in a space")
                                       : good(path);
}

static struct parsed_value parse_location(struct pool *pool G_GNUC_UNUSED,
                                          const struct setting *setting G_GNUC_UNUSED,
                                          const char *text)
{
    return good(text);
}

static struct parsed_value
parse_names(struct pool *pool, const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    GPtrArray *names = pool_list(pool);
    const GPtrArray *typed = text_split(pool, lower(pool, text), ",; ");
    FOR_EACH (const char *, name, typed) {
        if (!text_matches(name, "^\\w[\\w.+-]*$"))
            return bad(pool_printf(pool, "holds \"%s\", which is not a name", name));
        list_add_once(names, name);
    }
    list_sort(names);
    return good(list_join(pool, names, ","));
}

/* No label begins with a dash, so none can pass for an option of Bazel's. */
static struct parsed_value
parse_goals(struct pool *pool, const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    GPtrArray *goals = pool_list(pool);
    const GPtrArray *typed = text_split(pool, text, ",; ");
    FOR_EACH (const char *, word, typed) {
        const char *name =
            text_replace(pool, text_substitute(pool, lower(pool, word), "\\.so$", ""), "-", "_");
        const bool is_named = text_among(name, NAMED_GOALS);
        if (!is_named && !text_matches(word, "^(@@?[\\w.+~-]+|(@@?[\\w.+~-]*)?//[\\w./:+=@~*-]+)$"))
            return bad(pool_printf(pool,
                                   "holds \"%s\", which is not wheel, libtensorflow, "
                                   "libtensorflow_cc or a label such as //tensorflow/c:c_api%s",
                                   word,
                                   list_suggest(pool, text_split(pool, NAMED_GOALS, " "), name)));
        list_add_once(goals, is_named ? name : word);
    }
    return goals->len ? good(list_join(pool, goals, ",")) : bad("names nothing to build");
}

static struct parsed_value
parse_configs(struct pool *pool, const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    GPtrArray *names = pool_list(pool);
    const GPtrArray *typed =
        text_split(pool, text_substitute(pool, text, "--config[= ]", ""), ",; ");
    FOR_EACH (const char *, name, typed) {
        if (!text_matches(name, "^\\w[\\w.+-]*$"))
            return bad(pool_printf(pool, "holds \"%s\", which is not the name of a config", name));
        list_add_once(names, name);
    }
    return good(list_join(pool, names, ","));
}

int capability_number(const char *arch)
{
    const char *underscore = strchr(arch, '_');
    if (g_str_has_prefix(arch, "sm_") || g_str_has_prefix(arch, "compute_"))
        return text_number(underscore + 1);
    const int major = version_part(arch, 0);
    return major < 100 ? major * 10 + version_part(arch, 1) % 10 : 0;
}

/* 86 becomes 8.6, sm86 becomes sm_86, and PyTorch's 8.6+ptx becomes compute_86. */
static const char *plain_capability(struct pool *pool, const char *typed)
{
    if (!text_matches(typed, "^(?:(?:sm|compute)_?)?[1-9]\\d?\\.?\\d[af]?(?:\\+ptx)?$"))
        return NULL;
    const char *number =
        text_replace(pool, text_capture(pool, typed, "(\\d[\\d.]*[af]?)"), ".", "");
    if (*typed == 'c' || text_has(typed, "+ptx"))
        return pool_printf(pool, "compute_%s", number);
    if (*typed == 's' || strpbrk(number, "af"))
        return pool_printf(pool, "sm_%s", number);
    return pool_printf(pool, "%d.%d", text_number(number) / 10, text_number(number) % 10);
}

/* Whether the words name real GPUs depends on the machine, so the checks judge that. */
static struct parsed_value
parse_archs(struct pool *pool, const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    GPtrArray *archs = pool_list(pool);
    const GPtrArray *typed = text_split(pool, gpu_names_replace(pool, lower(pool, text)), ",");
    FOR_EACH (const char *, arch, typed) {
        if (!text_matches(arch, "^\\w[\\w.:+-]*$"))
            return bad(pool_printf(
                pool, "holds \"%s\", which is not the name of a GPU architecture", arch));
        const char *capability = plain_capability(pool, arch);
        if (!capability && text_matches(arch, "^(\\d{1,3}(\\.|$)|sm_|compute_)"))
            return bad(pool_printf(pool,
                                   "holds \"%s\", which is neither a capability such as 8.6 nor a "
                                   "target such as gfx1100",
                                   arch));
        list_add_once(archs, text_or(capability, arch));
    }
    return good(list_join(pool, archs, ","));
}

/* A comma separates flags only before a dash, and not inside -Wl,-z,now and its kin,
 * unless what follows names a processor's feature, which no linker takes. */
static struct parsed_value
parse_flags(struct pool *pool, const struct setting *setting G_GNUC_UNUSED, const char *text)
{
    GPtrArray *flags = pool_list(pool);
    g_autoptr(GRegex) separator = text_regex(",+(?:(?=-)|$)|^,+");
    const GPtrArray *words = text_split(pool, text, " ");
    FOR_EACH (const char *, word, words) {
        g_auto(GStrv) pieces = g_regex_split(separator, word, 0);
        for (char **piece = pieces; *piece; piece++) {
            const char *last = piece == pieces ? NULL : list_last(flags);
            if (**piece && text_matches(last, "^-W[lap](,|$)") &&
                !(g_str_has_prefix(last, "-Wl,") &&
                  text_matches(*piece, "^-m(arch=|tune=|cpu=|avx|sse|fma)")))
                flags->pdata[flags->len - 1] = (void *)pool_printf(pool, "%s,%s", last, *piece);
            else if (**piece)
                list_add(flags, pool_copy(pool, *piece));
        }
    }
    return good(list_join(pool, flags, " "));
}

struct parsed_value value_parse(struct pool *pool, enum setting_id id, const char *typed)
{
    static parser *const parsers[KIND_COUNT] = {
        [KIND_CHOICE] = parse_choice,   [KIND_BOOL] = parse_bool,
        [KIND_NUMBER] = parse_number,   [KIND_VERSION] = parse_version,
        [KIND_WORD] = parse_word,       [KIND_PROGRAM] = parse_path,
        [KIND_DIRECTORY] = parse_path,  [KIND_LOCATION] = parse_location,
        [KIND_NAMES] = parse_names,     [KIND_ARCHS] = parse_archs,
        [KIND_FLAGS] = parse_flags,     [KIND_GOALS] = parse_goals,
        [KIND_CONFIGS] = parse_configs,
    };
    if (strlen(typed) > VALUE_LIMIT)
        return bad("is longer than 32 KiB");
    char *text = pool_own(pool, g_strdup(typed), g_free);
    if (setting_is_list(id))
        g_strdelimit(text, "\t\r\n", ' ');
    if (!text_is_printable(g_strstrip(text)))
        return bad("holds a control character, or is not UTF-8");
    return parsers[settings[id].kind](pool, &settings[id], text);
}

static const char *separator_of(enum setting_id id)
{
    return settings[id].kind == KIND_FLAGS ? " " : ",";
}

GPtrArray *value_items(struct pool *pool, enum setting_id id, const char *value)
{
    return text_split(pool, value, separator_of(id));
}

const char *value_of_items(struct pool *pool, enum setting_id id, const GPtrArray *items)
{
    return list_join(pool, items, separator_of(id));
}
