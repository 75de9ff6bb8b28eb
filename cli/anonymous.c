#include "cli/anonymous.h"
#include "base/files.h"

/* A log may come from another machine, so these go by their form. */
static const struct form {
    const char *pattern, *stand_in;
} forms[] = {
    {"://[^/\\s@]+@", "://<credentials>@"},
    {"(?<![\\w.~-])/(home|Users)/[^/\\s'\":]+", "~"},
    {"/home/[^/\\s'\":]+", "/home/<user>"},
    {"_bazel_[\\w.@-]+/", "_bazel_<user>/"},
    {"[\\w.-]+@[\\w.-]+(?=:[~/]| [^\\s\\]]+\\][$#])", "<user>@<host>"},
};

static const char *without(struct pool *pool, const char *text, const char *word,
                           const char *stand_in)
{
    /* These name nobody, and mean other things too. */
    if (!text_or(word, NULL) || text_among(word, "/ root user localhost"))
        return text;
    const char *literal = pool_take(pool, g_regex_escape_string(word, -1));
    const char *before = *word == '/' ? "(?<![\\w.~])" : "(?i)(?<![a-z0-9])";
    return text_substitute(pool, text, pool_printf(pool, "%s%s(?![a-zA-Z0-9])", before, literal),
                           stand_in);
}

const char *anonymous(struct pool *pool, const char *text)
{
    const char *home = path_absolute(pool, g_get_home_dir());
    const char *host = g_get_host_name();
    text = without(pool, text, path_real(pool, home), "~");
    text = without(pool, text, home, "~");
    FOR_EACH_ROW (const struct form, form, forms)
        text = text_substitute(pool, text, form->pattern, form->stand_in);
    text = without(pool, text, host, "<host>");
    text = without(pool, text, list_first(text_split(pool, host, ".")), "<host>");
    const char *const users[] = {g_get_user_name(), shell_variable("USER"),
                                 shell_variable("LOGNAME"), shell_variable("SUDO_USER")};
    FOR_EACH_ROW (const char *const, user, users)
        text = without(pool, text, *user, "<user>");
    return text;
}
