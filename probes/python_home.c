#include "probes/python_home.h"

#include "base/files.h"
#include "base/text.h"
#include "base/version.h"
#include "probes/storage.h"

static const char *prefix_of(struct pool *pool, const char *program)
{
    return path_parent(pool, path_parent(pool, program));
}

static const char *standard_library(struct pool *pool, const struct python *python,
                                    const char *prefix)
{
    const char *name = pool_printf(pool, "python%s%s", version_cut(pool, python->version, 2),
                                   python->is_free_threaded ? "t" : "");
    const char *landmark =
        path_first(pool, prefix, pool_printf(pool, "lib/%s/os.py lib64/%s/os.py", name, name));
    return landmark ? path_parent(pool, landmark) : NULL;
}

struct python_home python_home_probe(struct machine *machine, const struct python *python)
{
    struct pool *pool = machine->pool;
    const char *prefix = prefix_of(pool, path_real(pool, python->path));
    const char *library = standard_library(pool, python, prefix);
    const char *site = list_first(python->site_directories);
    const bool is_venv = path_first(pool, prefix_of(pool, python->path), "pyvenv.cfg");
    /* Only newer distributions mark theirs as PEP 668 asks. */
    const bool is_owned = text_is(prefix, path_join(pool, machine->system, "usr")) ||
                          path_first(pool, library, "EXTERNALLY-MANAGED");
    struct python_home home = {
        .is_managed = (is_owned && !is_venv) || (site && storage_probe(pool, site).obstacle),
        .makes_venvs = !library || path_first(pool, library, "ensurepip"),
    };
    FOR_EACH (const char *, directory, python->site_directories)
        home.has_pip |= path_first(pool, directory, "pip") != NULL;
    return home;
}
