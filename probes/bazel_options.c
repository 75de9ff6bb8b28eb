#include "probes/bazel_options.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define STARTUP "startup:"

enum { LONGEST_NAME = 200 };

static int listed_release(const char *version)
{
    for (int i = 0; version && i < BAZEL_OPTION_RELEASES; i++)
        if (version_part(version, 0) == version_part(bazel_option_releases[i], 0) &&
            version_part(version, 1) == version_part(bazel_option_releases[i], 1))
            return i;
    return -1;
}

bool bazel_options_are_listed(const char *version)
{
    return listed_release(version) >= 0;
}

static int compare_name(const void *name, const void *row)
{
    return strcmp(name, ((const struct bazel_option *)row)->name);
}

static struct option_facts facts_of(const char *name, bool is_startup, int release)
{
    static const enum option_form forms[] = {
        ['v'] = FORM_VALUED, ['b'] = FORM_BOOLEAN, ['w'] = FORM_BOOLEAN_OR_WORD, ['n'] = FORM_BARE};
    char key[LONGEST_NAME];
    g_strlcpy(key, is_startup ? STARTUP : "", sizeof key);
    strncat(key, name, sizeof key - sizeof STARTUP);
    const struct bazel_option *row =
        bsearch(key, bazel_option_table, bazel_option_count, sizeof *row, compare_name);
    struct option_facts facts = {FORM_UNKNOWN};
    for (int i = 0; row && i < BAZEL_OPTION_RELEASES; i++) {
        if (row->letters[i] == '-' || (release >= 0 && release != i))
            continue;
        facts.form = forms[(unsigned char)g_ascii_tolower(row->letters[i])];
        facts.values = row->values;
        facts.is_for_build |= g_ascii_isupper(row->letters[i]);
    }
    return facts;
}

/* -k, or -k- to switch it off. */
static struct option_facts short_facts(const char *spelling, int release)
{
    const bool is_negated = spelling[1] && text_is(spelling + 2, "-");
    if (!spelling[1] || (spelling[2] && !is_negated))
        return (struct option_facts){FORM_UNKNOWN};
    struct option_facts facts = facts_of((char[]){'-', spelling[1], 0}, false, release);
    facts.is_negated = is_negated;
    return facts;
}

struct option_facts bazel_option_facts(const char *spelling, bool is_startup, const char *version)
{
    const int release = listed_release(version);
    if (*spelling != '-' || g_str_has_prefix(spelling, "---") || (is_startup && spelling[1] != '-'))
        return (struct option_facts){FORM_UNKNOWN};
    if (spelling[1] != '-')
        return short_facts(spelling, release);
    struct option_facts facts = facts_of(spelling + 2, is_startup, release);
    if (facts.form == FORM_UNKNOWN && g_str_has_prefix(spelling, "--no")) {
        facts = facts_of(spelling + 4, is_startup, release);
        facts.is_negated = true;
    }
    return facts;
}

GPtrArray *bazel_option_names(struct pool *pool, bool is_startup)
{
    GPtrArray *names = pool_list(pool);
    for (size_t i = 0; i < bazel_option_count; i++) {
        const struct bazel_option *row = &bazel_option_table[i];
        if (g_str_has_prefix(row->name, STARTUP) == is_startup && *row->name != '-' &&
            strpbrk(row->letters, "VBN"))
            list_add(names,
                     pool_printf(pool, "--%s", row->name + (is_startup ? strlen(STARTUP) : 0)));
    }
    return names;
}
