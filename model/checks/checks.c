#include "model/checks/checks.h"

#include <string.h>

static const struct check {
    enum scope scope;
    void (*run)(struct config *config);
} checks[] = {
    {FOR_ALL, check_values},      {FOR_ALL, check_python},      {FOR_ALL, check_compiler},
    {FOR_ROCM, check_rocm},       {FOR_ROCM, check_rocm_rule},  {FOR_ROCM, check_amd_targets},
    {FOR_ROCM, check_sources},    {FOR_CUDA, check_cuda},       {FOR_CUDA, check_cuda_targets},
    {FOR_ALL, check_system_libs}, {FOR_ANDROID, check_android}, {FOR_ALL, check_host},
};

void config_check(struct config *config)
{
    FOR_EACH_ROW (const struct check, check, checks)
        if ((check->scope & config->scope) &&
            (check->scope != FOR_CUDA || config_uses_cuda(config)))
            check->run(config);
}

const char *source_place(const struct config *config, const char *file, const char *text)
{
    const char *source = machine_source(config->machine, file);
    const char *at = source ? strstr(source, text) : NULL;
    return at ? config_text(config, "%s:%u", file, text_line_number(source, at)) : file;
}

const char *rc_place(const struct config *config, const struct rc_option *option)
{
    const char *file = text_or(path_below(option->file, config->machine->workspace), option->file);
    return config_text(config, "%s:%u", file, option->line);
}

const char *rc_quote(const struct config *config, const struct rc_option *option)
{
    return config_text(config, "%s: %s%s%s", rc_place(config, option), option->name,
                       option->value ? "=" : "", text_or(option->value, ""));
}

bool rc_is_ours(const struct rc_option *option)
{
    return text_is(option->file, GENERATED_RC);
}

bool rc_is_checkouts(const struct config *config, const struct rc_option *option)
{
    return option && text_among(path_below(option->file, config->machine->workspace),
                                ".bazelrc tensorflow.bazelrc");
}
