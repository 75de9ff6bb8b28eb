#include "output/render/cuda_root.h"

#include "model/facts/cuda.h"
#include "model/facts/downloads.h"

#define INCLUDES "{targets/*-linux/include,include,extras/CUPTI/include}/*"
#define LIBRARIES                                                                                  \
    "{targets/*-linux/lib,lib64,lib,extras/CUPTI/lib64}/"                                          \
    "{lib{cu,nv,npp,checkpoint,pcsampling}*,stubs}"

static void link_all(struct tree *tree, const char *into, const char *prefix, const char *pattern)
{
    const GPtrArray *paths = path_glob(tree->pool, prefix, pattern);
    FOR_EACH (const char *, path, paths)
        if (file_kind(path) != FILE_ABSENT)
            tree_add(tree, ENTRY_LINK, pool_printf(tree->pool, "%s%s", into, path_name(path)),
                     path);
}

static void link_toolkit(struct tree *tree, const struct cuda_toolkit *cuda)
{
    /* conda's own include and lib hold every other package of the environment. */
    const char *own = path_first(tree->pool, cuda->path, "conda-meta")
                          ? path_parent(tree->pool, cuda->include_directory)
                          : NULL;
    FOR_EACH (const char *, prefix, cuda->prefixes) {
        link_all(tree, "include/", text_or(own, prefix), INCLUDES);
        link_all(tree, "lib/", text_or(own, prefix), LIBRARIES);
    }
    /* Were bin one link, nvcc would find bin/../targets, and take undeclared headers from there. */
    link_all(tree, "bin/", cuda->path, "bin/*");
    link_all(tree, "", cuda->path, "{nvvm,nvml}");
    /* The rule links this directory, but takes nvml.h from include. */
    if (!tree_content(tree, "nvml"))
        tree_add(tree, ENTRY_FILE, "nvml/.keep", "");
}

static const struct tree *root_of(const struct config *config, enum setting_id copy)
{
    if (copy == SETTING_NONE || !cuda_needs_root(config, copy))
        return NULL;
    const char *path = config_value(config, copy);
    struct tree *tree = tree_new(config->pool);
    if (copy == SETTING_CUDA_PATH) {
        link_toolkit(tree, config->cuda);
    } else {
        tree_add(tree, ENTRY_LINK, "include", path_join(tree->pool, path, "include"));
        tree_add(tree, ENTRY_LINK, "lib", path_join(tree->pool, path, "lib64"));
    }
    tree_seal(tree, config->machine->workspace, "root");
    return tree;
}

GPtrArray *cuda_roots(const struct config *config)
{
    GPtrArray *roots = pool_list(config->pool);
    GPtrArray *names = pool_list(config->pool);
    FOR_EACH_ROW (const struct download, download, downloads) {
        const struct tree *root = root_of(config, download->local_copy);
        if (root && !list_has(names, root->name)) {
            list_add(names, root->name);
            list_add(roots, root);
        }
    }
    return roots;
}

const char *cuda_local_copy(const struct config *config, enum setting_id copy)
{
    const struct tree *root = root_of(config, copy);
    return root ? root->path : config_value(config, copy);
}
