#include "output/render/rocm/repository.h"
#include "model/facts/placeholders.h"
#include "output/render/rocm/placeholders.h"

static void add_filled(struct tree *tree, const struct filling *filling, enum rocm_template which,
                       const char *path)
{
    const char *text = checkout_rocm(filling->config->machine)->templates[which].text;

    tree_add(tree, which == TEMPLATE_WRAPPER ? ENTRY_PROGRAM : ENTRY_FILE, path,
             template_fill(filling, which, text));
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
    if (config_has(config, TRAIT_ROCM_COPIES_FILES)) {
        link_in_place_of_copies(tree, filling);
    } else {
        add_filled(tree, filling, TEMPLATE_CONFIG_H, "rocm/rocm_config/rocm_config.h");
        add_filled(tree, filling, TEMPLATE_CONFIG_H, "rocm/rocm_config_hermetic/rocm_config.h");
        tree_add(tree, ENTRY_LINK, "rocm/rocm_dist", filling->root);
    }
    tree_seal(tree, config->machine->workspace, "local_config_rocm");
    return tree;
}
