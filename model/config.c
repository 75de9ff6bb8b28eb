#include "model/config.h"
#include "model/facts/configs.h"

#include <string.h>

const char *config_value(const struct config *config, enum setting_id id)
{
    return config->chosen.of[id].value;
}

const char *config_asked(const struct config *config, enum setting_id id)
{
    return config->asked.of[id].value;
}

bool config_is(const struct config *config, enum setting_id id, const char *value)
{
    return text_is(config_value(config, id), value);
}

GPtrArray *config_items(const struct config *config, enum setting_id id)
{
    return value_items(config->pool, id, config_value(config, id));
}

bool config_applies(const struct config *config, enum setting_id id)
{
    return (settings[id].scope & config->scope) != 0;
}

bool config_generates_repository(const struct config *config)
{
    return config_is(config, SETTING_ROCM_REPOSITORY, "generated");
}

bool config_downloads_compiler(const struct config *config)
{
    return config_is(config, SETTING_COMPILER_SOURCE, "hermetic");
}

bool config_uses_bzlmod(const struct config *config)
{
    return !config->leaves_bzlmod && uses_bzlmod(config->machine, NULL);
}

bool config_is_hermetic(const struct config *config)
{
    return (config->scope & FOR_HERMETIC_CUDA) != 0;
}

bool config_uses_cuda(const struct config *config)
{
    return config->backend == BACKEND_CUDA && !config_value(config, SETTING_CUDA_CONFIG_REPO);
}

const char *config_quote(const struct config *config, enum setting_id id)
{
    const struct answers *answers = config_asked(config, id) ? &config->asked : &config->chosen;
    return answer_quote(config->pool, id, &answers->of[id]);
}

const char *config_action_program(const struct config *config, const char *name)
{
    FOR_EACH (const char *, entry, config->action_environment)
        if (g_str_has_prefix(entry, "PATH="))
            return path_find_program(config->pool, entry + strlen("PATH="), name);
    return NULL;
}

static const char *compiler_fact(const struct config *config)
{
    const struct compiler *compiler = config->compiler;
    if (!compiler->path)
        return config_text(config, "%s, downloaded", compiler->title);
    return config_text(config, "%s at %s, with libstdc++ %s", compiler->title, compiler->path,
                       text_or(compiler->libstdcxx, "unknown"));
}

static const char *toolkit_fact(const struct config *config)
{
    if (config->rocm_download)
        return config_text(config, "the download %s", config->rocm_download->name);
    if (config->rocm)
        return config_text(config, "ROCm %s at %s", config->rocm->version, config->rocm->path);
    return config->cuda
               ? config_text(config, "CUDA %s at %s", config->cuda->version, config->cuda->path)
               : "none";
}

const char *config_fact(const struct config *config, enum fact fact)
{
    switch (fact) {
    case FACT_WORKSPACE:
        return config->machine->workspace;
    case FACT_CHECKOUT:
        return config->checkout->title;
    case FACT_COMPILER:
        return config->compiler ? compiler_fact(config) : "none";
    case FACT_GPUS:
        return config->served_gpus;
    default:
        return toolkit_fact(config);
    }
}

bool config_has(const struct config *config, enum trait_id id)
{
    return trait_holds(config->machine, id);
}

const struct trait *config_trait(const struct config *config, enum trait_id id)
{
    return trait_of(config->machine, id);
}

struct finding *report_conflict(const struct config *config, GPtrArray *findings,
                                enum setting_id wish, enum setting_id place, const char *found)
{
    return REPORT(
        findings, FINDING_ANSWERS_CONFLICT, SEVERITY_ERROR, place,
        config_text(config, "%s is to be %s, but %s is %s", settings[wish].key,
                    config_asked(config, wish), config_asked(config, place), found),
        config_text(config, "%s\n%s", config_quote(config, wish), config_quote(config, place)),
        remedy_join(remedy_take_back(&config->asked, place),
                    remedy_take_back(&config->asked, wish)));
}
