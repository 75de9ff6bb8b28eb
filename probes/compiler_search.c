#include "probes/compiler.h"

#include "probes/rocm.h"

#include <string.h>

#define WRAPPERS "ccache sccache distcc icecc colorgcc"

static const struct place {
    const char *source, *pattern;
} places[] = {
    {"LLVM", "usr/{lib,lib64}/llvm{*,/*}/bin/clang"},
    {"gcc toolset", "opt/rh/*/root/usr/bin/gcc"},
};

const char *compiler_family_name(enum compiler_family family)
{
    static const char *const names[] = {[FAMILY_GCC] = "gcc", [FAMILY_CLANG] = "clang"};
    return names[family];
}

enum compiler_family compiler_family_hint(const char *path)
{
    if (text_has(path_name(path), "clang"))
        return FAMILY_CLANG;
    return text_has(path_name(path), "gcc") ? FAMILY_GCC : FAMILY_UNKNOWN;
}

static bool is_wrapper(struct pool *pool, const char *path)
{
    return text_among(path_name(path_real(pool, path)), WRAPPERS);
}

/* As ccache does: the next program of that name on PATH. */
static const char *wrapped_by(struct pool *pool, const char *shim)
{
    const GPtrArray *directories = path_list(pool, shell_variable("PATH"));
    FOR_EACH (const char *, directory, directories) {
        const char *path = path_join(pool, directory, path_name(shim));
        if (file_is_program(path) && !is_wrapper(pool, path))
            return path;
    }
    return shim;
}

/* Bazel hands C files to the same program, and g++ would take them for C++. */
static const char *c_driver(struct pool *pool, const char *path)
{
    const char *name =
        text_replace(pool, text_replace(pool, path_name(path), "clang++", "clang"), "g++", "gcc");
    const char *sibling =
        path_join(pool, path_parent(pool, path), text_replace(pool, name, "c++", "cc"));
    return text_has(path_name(path), "++") && file_is_program(sibling) ? sibling : path;
}

static const void *unwrap(struct machine *machine, const char *path)
{
    struct pool *pool = machine->pool;
    if (is_wrapper(pool, path))
        path = wrapped_by(pool, path);
    /* A binary of another name, such as `llvm`, tells by the link's name what it is to be. */
    const char *real = path_real(pool, c_driver(pool, path_real(pool, path)));
    return compiler_family_hint(real) == FAMILY_UNKNOWN ? c_driver(pool, path) : real;
}

const char *compiler_unwrap(struct machine *machine, const char *path)
{
    return machine_once(machine, unwrap, path);
}

struct search {
    struct machine *machine;
    GPtrArray *found;
    GHashTable *seen;
};

static const char *major_hint(struct pool *pool, const char *path)
{
    const char *named = text_capture(pool, path_name(path), "-(\\d+)(?:\\.\\d+)*$");
    return named ? named : text_capture(pool, path, "/llvm[-/]?(\\d+)/bin/[^/]*$");
}

static void add(struct search *search, const char *candidate, const char *source)
{
    struct pool *pool = search->machine->pool;
    if (!file_is_program(candidate))
        return;
    const char *path = compiler_unwrap(search->machine, candidate);
    if (is_wrapper(pool, path) || !g_hash_table_add(search->seen, (void *)path))
        return;
    const struct found_program found = {path, source, major_hint(pool, path)};
    list_add(search->found, POOL_DUP(pool, found));
}

static void add_search_path(struct search *search)
{
    struct pool *pool = search->machine->pool;
    const GPtrArray *directories = path_list(pool, shell_variable("PATH"));
    FOR_EACH (const char *, directory, directories) {
        add(search, path_join(pool, directory, "gcc"), "PATH");
        add(search, path_join(pool, directory, "clang"), "PATH");
    }
    const GPtrArray *versioned = machine_versioned_programs(search->machine);
    FOR_EACH (const char *, path, versioned)
        if (compiler_family_hint(path))
            add(search, path, "PATH");
}

static const void *search_compilers(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    struct search search = {machine, pool_list(pool), seen};
    const char *cc = shell_variable("CC");
    if (cc)
        add(&search,
            strchr(cc, '/') ? path_absolute(pool, cc)
                            : path_find_program(pool, shell_variable("PATH"), cc),
            "CC");
    add_search_path(&search);
    FOR_EACH_ROW (const struct place, place, places) {
        const GPtrArray *paths = path_glob(pool, machine->system, place->pattern);
        FOR_EACH (const char *, path, paths)
            add(&search, path, place->source);
    }
    /* Where tfconf's own advice puts one. */
    const GPtrArray *own =
        path_glob(pool, shell_variable("HOME"), ".conda/envs/{gcc-*/bin/gcc,clang-*/bin/clang}");
    FOR_EACH (const char *, path, own)
        add(&search, path, "conda");
    const GPtrArray *installs = rocms_found(machine);
    FOR_EACH (const struct rocm *, rocm, installs)
        add(&search, rocm->clang, "ROCm");
    return search.found;
}

const GPtrArray *compilers_found(struct machine *machine)
{
    return machine_once(machine, search_compilers, NULL);
}
