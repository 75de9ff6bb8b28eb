#include "model/facts/python.h"

bool python_is_free_threaded(const char *name)
{
    return text_matches(name, "-(ft|freethreaded)$");
}

const char *python_name(const struct config *config, const char *version, bool is_free_threaded)
{
    const char *release = text_or(text_capture(config->pool, version, "^(\\d+\\.\\d+)"), version);
    if (!is_free_threaded)
        return release;
    const char *brief = config_text(config, "%s-ft", release);
    return list_has(config->checkout->pythons, brief)
               ? brief
               : config_text(config, "%s-freethreaded", release);
}

const char *python_name_of(const struct config *config, const struct python *python)
{
    return python_name(config, python->version, python->is_free_threaded);
}
