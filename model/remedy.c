#include "model/remedy.h"

struct remedy advise(const char *advice)
{
    return (struct remedy){advice};
}

struct remedy remedy_give(const char *advice, enum setting_id id, const char *value)
{
    return (struct remedy){advice, {{REMEDY_GIVE, id, {value}}}};
}

struct remedy remedy_ask(const char *advice, enum setting_id id, const char *example)
{
    return (struct remedy){advice, {{REMEDY_EXAMPLE, id, {example}}}};
}

struct remedy remedy_take_back(const struct answers *asked, enum setting_id id)
{
    return (struct remedy){NULL, {{REMEDY_TAKE_BACK, id, asked->of[id]}}};
}

struct remedy remedy_join(struct remedy first, struct remedy second)
{
    first.answers[first.answers[0].use ? 1 : 0] = second.answers[0];
    return first;
}

const char *install_command(struct pool *pool, enum distribution distribution, const char *packages)
{
    static const char *const installers[] = {
        [DISTRO_OTHER] = "install your distribution's equivalent of",
        [DISTRO_DEBIAN] = "sudo apt install",
        [DISTRO_FEDORA] = "sudo dnf install",
        [DISTRO_ARCH] = "sudo pacman -S",
    };
    return pool_printf(pool, "%s %s", installers[distribution], packages);
}

static void append(GString *words, const char *joint, const char *text)
{
    if (text)
        g_string_append_printf(words, "%s%s", words->len ? joint : "", text);
}

const char *remedy_words(struct pool *pool, const struct remedy *remedy,
                         const struct wording *wording)
{
    const struct remedy_answer *answers = remedy->answers;
    GString *words = pool_string(pool);
    if (remedy->repair)
        return pool_printf(pool, "%s, which %s", wording->repair, remedy->repair->effect);
    append(words, "", remedy->advice);
    if (remedy->packages)
        append(words, ": ",
               wording->names_packages_only
                   ? pool_printf(pool, "install %s with the command below", remedy->packages)
                   : install_command(pool, remedy->distribution, remedy->packages));
    if (answers[0].use)
        append(words, remedy->packages ? ", then " : ": ", wording->answer(pool, &answers[0]));
    if (answers[1].use)
        append(words, answers[1].use == REMEDY_GIVE ? " " : ", or ",
               wording->answer(pool, &answers[1]));
    return text_or(words->str, NULL);
}
