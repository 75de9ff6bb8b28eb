#include "model/answers.h"

const char *const fact_names[FACT_COUNT] = {
    [FACT_WORKSPACE] = "workspace", [FACT_CHECKOUT] = "checkout", [FACT_COMPILER] = "compiler",
    [FACT_TOOLKIT] = "toolkit",     [FACT_GPUS] = "gpus",
};

struct answer answer_make(const char *value, enum origin origin, const char *source)
{
    return (struct answer){g_intern_string(value), origin, g_intern_string(source)};
}

void answers_overlay(struct answers *below, const struct answers *above)
{
    /* gcc's version and path say nothing about the clang that replaces it. */
    const char *family = above->of[SETTING_COMPILER_FAMILY].value;
    if (family && below->of[SETTING_COMPILER_FAMILY].value &&
        !text_is(family, below->of[SETTING_COMPILER_FAMILY].value))
        below->of[SETTING_COMPILER_VERSION] = below->of[SETTING_COMPILER_PATH] = (struct answer){0};
    FOR_EACH_SETTING (id)
        if (above->of[id].origin != ORIGIN_NONE)
            below->of[id] = above->of[id];
}

const char *origin_name(enum origin origin)
{
    static const char *const names[] = {
        [ORIGIN_NONE] = "unset",    [ORIGIN_DETECTED] = "detected",
        [ORIGIN_SAVED] = "saved",   [ORIGIN_ENVIRONMENT] = "environment",
        [ORIGIN_PRESET] = "preset", [ORIGIN_SET] = "set",
        [ORIGIN_WIZARD] = "wizard",
    };
    return names[origin];
}

const char *answer_quote(struct pool *pool, enum setting_id id, const struct answer *answer)
{
    const char *key = settings[id].key;
    const char *value = text_or(answer->value, "");
    switch (answer->origin) {
    case ORIGIN_ENVIRONMENT:
        return pool_printf(pool, "%s=%s", answer->source, text_or(g_getenv(answer->source), value));
    case ORIGIN_PRESET:
        return pool_printf(pool, "%s: %s = \"%s\"", answer->source, key, value);
    case ORIGIN_SET:
        return pool_printf(pool, "--set %s=%s", key, value);
    default:
        return pool_printf(pool, "%s=%s (%s)", key, value, origin_name(answer->origin));
    }
}
