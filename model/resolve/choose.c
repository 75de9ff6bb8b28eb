#include "model/resolve/choose.h"

void config_choose(struct config *config, enum setting_id id, const char *value)
{
    const struct answer *asked = &config->asked.of[id];
    if (value)
        config->chosen.of[id] = asked->value ? answer_make(value, asked->origin, asked->source)
                                             : answer_make(value, ORIGIN_DETECTED, NULL);
}

void config_follow(struct config *config, enum setting_id id, const char *implied)
{
    if (!config_value(config, id))
        config_choose(config, id, implied);
    config->follows[id] = config_is(config, id, implied);
}

struct remedy remedy_replace(const struct config *config, enum setting_id id, const char *what)
{
    return remedy_join(remedy_ask(config_text(config, "name %s", what), id, "PATH"),
                       remedy_take_back(&config->asked, id));
}
