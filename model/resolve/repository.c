/* Who makes local_config_rocm: tfconf where it can, else the checkout's own rule. */
#include "model/facts/placeholders.h"
#include "model/resolve/steps.h"

static bool comes_from_workspace(struct machine *machine)
{
    const struct rc_build *build = bazelrc_build(machine->pool, bazelrc_probe(machine), "");
    bool uses_workspace =
        path_first(machine->pool, machine->workspace, "WORKSPACE WORKSPACE.bazel");
    bool uses_modules = version_at_least(checkout_bazel_version(machine), "7");
    rc_flag(build, "enable_workspace", &uses_workspace);
    rc_flag(build, "enable_bzlmod", &uses_modules);
    return uses_workspace && !(uses_modules && trait_holds(machine, TRAIT_ROCM_IN_MODULE));
}

static const void *find_obstacle(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    const struct template_file *templates = checkout_rocm(machine)->templates;
    for (enum rocm_template which = 0; which < TEMPLATE_COUNT; which++) {
        if (!templates[which].text)
            return pool_printf(pool, "%s is absent or cannot be read", templates[which].file);
        FOR_EACH (const char *, name, templates[which].placeholders)
            if (!placeholder_named(which, name).name)
                return pool_printf(pool, "%s: tfconf does not know %%{%s}",
                                   checkout_placeholder_place(machine, which, name), name);
    }
    if (trait_holds(machine, TRAIT_ROCM_FOREIGN_TOOLCHAIN))
        return pool_printf(pool, "%s takes its toolchain from other repositories",
                           templates[TEMPLATE_TOOLCHAIN].file);
    if (!trait_holds(machine, TRAIT_ROCM_COPIES_FILES) &&
        !trait_holds(machine, TRAIT_ROCM_LINKS_ROOT))
        return pool_printf(pool, "%s has neither %%{copy_rules} nor %%{rocm_root}",
                           templates[TEMPLATE_BUILD].file);
    return comes_from_workspace(machine)
               ? NULL
               : "the checkout takes local_config_rocm from MODULE.bazel, not from WORKSPACE";
}

void resolve_rocm_repository(struct config *config)
{
    const char *obstacle = machine_once(config->machine, find_obstacle, NULL);
    config->repository_obstacle = obstacle;
    config_follow(config, SETTING_ROCM_REPOSITORY, obstacle ? "bazel" : "generated");
    if (obstacle && config_generates_repository(config))
        REPORT(config->findings, FINDING_ROCM_REPOSITORY_FALLBACK, SEVERITY_FATAL,
               SETTING_ROCM_REPOSITORY,
               "tfconf cannot generate local_config_rocm for this checkout", obstacle,
               remedy_give(NULL, SETTING_ROCM_REPOSITORY, "bazel"));
}
