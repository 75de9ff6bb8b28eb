/* Answers that the user could give, and the plans that they would lead to. */
#include "tui/pages.h"

/* Naming one Python, compiler or toolkit takes back whatever else described it. */
struct answers field_answers(enum setting_id id, const char *value)
{
    struct answers answers = {0};
    const bool names_it =
        settings[id].identifies && !settings[id].rare && id != SETTING_PYTHON_VERSION;
    FOR_EACH_SETTING (other)
        if (names_it && settings[other].identifies && settings[other].step == settings[id].step &&
            (settings[other].scope & settings[id].scope))
            answers.of[other] = answer_make(NULL, ORIGIN_WIZARD, NULL);
    answers.of[id] = answer_make(value, ORIGIN_WIZARD, NULL);
    return answers;
}

const struct plan *try_answers_in(struct pool *pool, const struct builder *builder,
                                  const struct answers *answers)
{
    struct request request = builder->config->request;
    answers_overlay(&request.given, answers);
    return plan_make(pool, builder->config->machine, &request);
}

const struct plan *try_answers(const struct builder *builder, const struct answers *answers)
{
    return try_answers_in(builder->config->pool, builder, answers);
}
