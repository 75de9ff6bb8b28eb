#include "output/render/rocm/repository.h"

#include <string.h>

/* Up to 2.18 the rule copies ROCm's files into the repository; later ones link to its root. */
static bool expects_copies(const struct rocm_rules *rules)
{
    return text_has(rules->templates[TEMPLATE_BUILD], "%{copy_rules}");
}

static const char *why_not_from_workspace(struct machine *machine)
{
    const struct rc_build *build = bazelrc_build(machine->pool, bazelrc_probe(machine), "");
    bool uses_workspace =
        path_first(machine->pool, machine->workspace, "WORKSPACE WORKSPACE.bazel");
    bool uses_modules = version_at_least(checkout_bazel_version(machine), "7");
    rc_flag(build, "enable_workspace", &uses_workspace);
    rc_flag(build, "enable_bzlmod", &uses_modules);
    if (!uses_workspace ||
        (uses_modules && text_has(machine_source(machine, "MODULE.bazel"), "local_config_rocm")))
        return "the checkout takes local_config_rocm from MODULE.bazel, not from WORKSPACE";
    return NULL;
}

static const void *find_obstacle(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    const struct rocm_rules *rules = checkout_rocm(machine);
    for (enum rocm_template which = 0; which < TEMPLATE_COUNT; which++) {
        const char *text = rules->templates[which];
        const char *file = rules->template_files[which];
        if (!text)
            return pool_printf(pool, "%s is absent or cannot be read", file);
        const char *unknown = template_unknown_placeholder(pool, which, text);
        if (unknown)
            return pool_printf(pool, "%s:%u: tfconf does not know %s", file,
                               text_line_number(text, strstr(text, unknown)), unknown);
    }
    if (text_has(rules->templates[TEMPLATE_TOOLCHAIN], "load(\"@config_rocm_hipcc"))
        return pool_printf(pool, "%s takes its toolchain from other repositories",
                           rules->template_files[TEMPLATE_TOOLCHAIN]);
    if (!expects_copies(rules) && !text_has(rules->templates[TEMPLATE_BUILD], "%{rocm_root}"))
        return pool_printf(pool, "%s has neither %%{copy_rules} nor %%{rocm_root}",
                           rules->template_files[TEMPLATE_BUILD]);
    return why_not_from_workspace(machine);
}

const char *rocm_repository_obstacle(struct machine *machine)
{
    return machine_once(machine, find_obstacle, NULL);
}

static void add_filled(struct tree *tree, const struct filling *filling, enum rocm_template which,
                       const char *path)
{
    const char *text = checkout_rocm(filling->config->machine)->templates[which];
    tree_add(tree, which == TEMPLATE_WRAPPER ? ENTRY_PROGRAM : ENTRY_FILE, path,
             template_fill(filling, which, template_cure(filling->config, which, text)));
}

static void link_in_place_of_copies(struct tree *tree, const struct filling *filling)
{
    const struct config *config = filling->config;
    const char *build = tree_content(tree, "rocm/BUILD");
    add_filled(tree, filling, TEMPLATE_CONFIG_H, "rocm/rocm/rocm_config.h");
    tree_add(tree, ENTRY_LINK, "rocm/rocm/include",
             path_join(config->pool, filling->root, "include"));
    tree_add(tree, ENTRY_LINK, "rocm/rocm/bin/clang-offload-bundler", config->rocm->bundler);
    for (int id = 0; id < PART_COUNT; id++) {
        const char *library = config->rocm_contents->parts[id].library;
        if (library && (id == PART_HIPBLASLT || text_has(build, path_name(library))))
            tree_add(tree, ENTRY_LINK, path_join(config->pool, "rocm/rocm/lib", path_name(library)),
                     library);
    }
}

struct tree *rocm_repository(const struct filling *filling)
{
    const struct config *config = filling->config;
    struct tree *tree = tree_new(config->pool);
    tree_add(tree, ENTRY_FILE, "WORKSPACE", "workspace(name = \"local_config_rocm\")\n");
    add_filled(tree, filling, TEMPLATE_BUILD, "rocm/BUILD");
    add_filled(tree, filling, TEMPLATE_DEFS, "rocm/build_defs.bzl");
    add_filled(tree, filling, TEMPLATE_TOOLCHAIN, "crosstool/BUILD");
    add_filled(tree, filling, TEMPLATE_TOOLCHAIN_CONFIG, "crosstool/cc_toolchain_config.bzl");
    add_filled(tree, filling, TEMPLATE_WRAPPER, "crosstool/" WRAPPER_IN_TOOLCHAIN);
    if (expects_copies(checkout_rocm(config->machine))) {
        link_in_place_of_copies(tree, filling);
    } else {
        add_filled(tree, filling, TEMPLATE_CONFIG_H, "rocm/rocm_config/rocm_config.h");
        add_filled(tree, filling, TEMPLATE_CONFIG_H, "rocm/rocm_config_hermetic/rocm_config.h");
        tree_add(tree, ENTRY_LINK, "rocm/rocm_dist", filling->root);
    }
    tree_seal(tree, config->machine->workspace, "local_config_rocm");
    return tree;
}
