#include "probes/python.h"

#include <string.h>

#define MARKER "tfconf-python"

/* Python 2 can run this too, so that it is refused for its version and not for a syntax error. */
static const char script[] = "import sys\n"
                             "del sys.path[0]\n"
                             "import site\n"
                             "print('" MARKER " %d.%d.%d' % sys.version_info[:3])\n"
                             "if 't' in getattr(sys, 'abiflags', ''): print('free-threaded')\n"
                             "for path in site.getsitepackages(): print('site ' + path)\n";

/* Where managers keep interpreters: below a variable's directory, else below one in the home. */
static const struct store {
    const char *source, *variable, *in_home, *pattern;
} stores[] = {
    {"conda", "CONDA_PREFIX", NULL, "{envs,../../envs}/*/bin/python3"},
    {"conda", "MAMBA_ROOT_PREFIX", "micromamba", "envs/*/bin/python3"},
    {"conda", NULL, ".", "{.conda,anaconda3,miniconda3,miniforge3}/{.,envs/*}/bin/python3"},
    {"pyenv", "PYENV_ROOT", ".pyenv", "versions/*/bin/python3"},
    {"uv", "UV_PYTHON_INSTALL_DIR", ".local/share/uv/python", "*/bin/python3"},
    {"uv", "XDG_DATA_HOME", NULL, "uv/python/*/bin/python3"},
};

struct search {
    struct machine *machine;
    GPtrArray *found;
    GHashTable *seen;
};

static const char *venv_settings(struct pool *pool, const char *path)
{
    return file_text(pool, path_join(pool, path_parent(pool, path), "../pyvenv.cfg"));
}

static const char *pyenv_selection(struct machine *machine, const char *pyenv_root)
{
    struct pool *pool = machine->pool;
    const char *selection = shell_variable("PYENV_VERSION");
    for (const char *at = machine->workspace; !selection && at && !text_is(at, "/");
         at = path_parent(pool, at))
        selection = file_text(pool, path_join(pool, at, ".python-version"));
    return selection ? selection : file_text(pool, path_join(pool, pyenv_root, "version"));
}

/* A pyenv shim takes 100 ms, and picks by directory, so it would pick anew inside Bazel. */
static const char *behind_shim(struct machine *machine, const char *path)
{
    struct pool *pool = machine->pool;
    const char *shims = path_parent(pool, path);
    if (!text_is(path_name(shims), "shims"))
        return path;
    const char *root = path_parent(pool, shims);
    const GPtrArray *versions = text_split(pool, pyenv_selection(machine, root), ": \t\n");
    FOR_EACH (const char *, version, versions) {
        const char *target =
            pool_printf(pool, "%s/versions/%s/bin/%s", root, version, path_name(path));
        if (!strchr(version, '/') && file_is_program(target))
            return target;
    }
    return path;
}

static void add(struct search *search, const char *candidate, const char *source)
{
    struct pool *pool = search->machine->pool;
    if (!file_is_program(candidate))
        return;
    const char *path = behind_shim(search->machine, path_absolute(pool, candidate));
    const char *real = path_real(pool, path);
    const char *venv = venv_settings(pool, path) ? path_parent(pool, path) : NULL;
    if (!g_hash_table_add(search->seen, (void *)(venv ? path_real(pool, venv) : real)))
        return;
    const struct found_program found = {
        .path = path,
        .source = source,
        .version_hint = text_capture(pool, path_name(real), "^python(\\d+\\.\\d+)$"),
    };
    list_add(search->found, POOL_DUP(pool, found));
}

static void add_prefix(struct search *search, const char *prefix, const char *source)
{
    add(search, path_first(search->machine->pool, prefix, "bin/python3 bin/python"), source);
}

static void add_search_path(struct search *search)
{
    struct pool *pool = search->machine->pool;
    const GPtrArray *directories = path_list(pool, shell_variable("PATH"));
    FOR_EACH (const char *, directory, directories)
        add(search, path_first(pool, directory, "python3 python"), "PATH");
    const GPtrArray *versioned = machine_versioned_programs(search->machine);
    FOR_EACH (const char *, path, versioned)
        if (g_str_has_prefix(path_name(path), "python"))
            add(search, path, "PATH");
}

static void add_stores(struct search *search)
{
    struct pool *pool = search->machine->pool;
    const char *home = shell_variable("HOME");
    const GPtrArray *environments =
        text_split(pool, file_text(pool, path_join(pool, home, ".conda/environments.txt")), "\n");
    FOR_EACH (const char *, prefix, environments)
        add_prefix(search, prefix, "conda");
    FOR_EACH_ROW (const struct store, store, stores) {
        const char *named = store->variable ? shell_variable(store->variable) : NULL;
        const char *base = named ? named : path_join(pool, home, store->in_home);
        const GPtrArray *paths = path_glob(pool, base, store->pattern);
        FOR_EACH (const char *, path, paths)
            add(search, path, store->source);
    }
}

static const void *search_pythons(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    struct search search = {machine, pool_list(machine->pool), seen};
    add_prefix(&search, shell_variable("VIRTUAL_ENV"), "active venv");
    add_prefix(&search, shell_variable("CONDA_PREFIX"), "active conda environment");
    add_search_path(&search);
    add_stores(&search);
    return search.found;
}

const GPtrArray *pythons_found(struct machine *machine)
{
    return machine_once(machine, search_pythons, NULL);
}

static const void *start(struct machine *machine, const char *path)
{
    struct pool *pool = machine->pool;
    const char *program = behind_shim(machine, path);
    GPtrArray *arguments = pool_list(pool);
    list_add(arguments, program);
    /* -S skips slow .pth files, but a venv learns its own prefix only without it. */
    list_add(arguments, venv_settings(pool, program) ? "-Bc" : "-SBc");
    list_add(arguments, script);
    return machine_start(machine, &(struct command){.arguments = arguments});
}

void python_start(struct machine *machine, const char *path)
{
    machine_once(machine, start, path);
}

void python_parse(struct pool *pool, const char *output, struct python *python)
{
    python->version = text_capture(pool, output, "^" MARKER " (\\d{1,3}\\.\\d{1,3}\\.\\d{1,3})$");
    python->is_free_threaded = text_matches(output, "^free-threaded$");
    python->site_directories = text_captures(pool, output, "^site (/.*)$");
}

static const void *probe(struct machine *machine, const char *path)
{
    struct pool *pool = machine->pool;
    struct python *python = POOL_NEW(pool, struct python);
    python->path = behind_shim(machine, path);
    python->site_directories = pool_list(pool);
    python->failure = file_program_fault(path);
    if (python->failure)
        return python;
    const struct process_result *result = process_wait((void *)machine_once(machine, start, path));
    if (!result->failure)
        python_parse(pool, result->output, python);
    if (!python->version)
        python->failure = process_complaint(pool, result);
    return python;
}

const struct python *python_probe(struct machine *machine, const char *path)
{
    return machine_once(machine, probe, path);
}
