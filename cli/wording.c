#include "cli/wording.h"

static const char *answer_words(struct pool *pool, const struct remedy_answer *step)
{
    const char *key = settings[step->setting].key;
    if (step->use != REMEDY_TAKE_BACK)
        return pool_printf(
            pool, "--set %s",
            text_shell_word(pool, pool_printf(pool, "%s=%s", key, step->answer.value)));
    if (step->answer.origin == ORIGIN_ENVIRONMENT)
        return pool_printf(pool, "unset %s", step->answer.source);
    return step->answer.origin == ORIGIN_SET
               ? pool_printf(pool, "leave out --set %s", key)
               : pool_printf(pool, "pass --set %s= to let tfconf choose", key);
}

const char *remedy_for_shell(struct pool *pool, const struct remedy *remedy,
                             bool names_packages_only)
{
    return remedy_words(
        pool, remedy, &(struct wording){answer_words, "run again with --fix", names_packages_only});
}
