/* Faults that a flag in the rc file removes. */
#include "model/adapt/adapt.h"

/* A cure applies where all its conditions hold. One that is left out always does. */
static const struct cure {
    enum finding_kind kind;
    enum compiler_family family;
    const char *compiler_versions;
    const char *flag, *problem;
} cures[] = {
    {FINDING_CLANG_OFFSETOF_WERROR, .family = FAMILY_CLANG, .compiler_versions = ">=16,<19",
     .flag = "-Wno-gnu-offsetof-extensions", .problem = "would reject the bundled upb"},
    {FINDING_CLANG_OFFSETOF_WERROR, .family = FAMILY_CLANG, .compiler_versions = ">=19",
     .flag = "-Wno-c23-extensions", .problem = "would reject the bundled upb"},
};

static bool applies(const struct config *config, const struct cure *cure)
{
    return (!cure->family || cure->family == config->compiler->family) &&
           version_matches(config->compiler->version, cure->compiler_versions);
}

void adapt_cures(const struct config *config, struct adaptation *adaptation)
{
    FOR_EACH_ROW (const struct cure, cure, cures) {
        if (!applies(config, cure))
            continue;
        list_add(adaptation->rc_options, config_text(config, "--copt=%s", cure->flag));
        list_add(adaptation->rc_options, config_text(config, "--host_copt=%s", cure->flag));
        REPORT(adaptation->findings, cure->kind, SEVERITY_NOTE, SETTING_COMPILER_PATH,
               config_text(config, "%s %d %s, so %s is added", compiler_family_name(cure->family),
                           version_part(config->compiler->version, 0), cure->problem, cure->flag),
               config->compiler->path);
    }
}
