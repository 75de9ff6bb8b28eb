#include "probes/rocm_files.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

/* A header's #include lines stand at its top. Deeper ones than this are left to `verify`. */
enum { HEAD_BYTES = 8 << 10, DEEPEST_INCLUDE = 2, DEEPEST_DIRECTORY = 12 };

struct survey {
    struct pool *pool;
    const struct rocm *rocm;
    GPtrArray *damage;
    GHashTable *seen;
    enum rocm_part_id part;
};

static struct rocm_damage *add(const struct survey *survey, const char *path, const char *fault)
{
    const struct rocm_damage damage = {survey->part, path, fault};
    list_add(survey->damage, POOL_DUP(survey->pool, damage));
    return (struct rocm_damage *)list_last(survey->damage);
}

/* Some packages install a linker script under a library's name. */
static bool is_library(const char *path)
{
    g_autoptr(Pool) scratch = pool_new();
    const GString *head = file_head(scratch, path, 256);
    return head &&
           (g_str_has_prefix(head->str, "\177ELF") || text_matches(head->str, "^(INPUT|GROUP)\\b"));
}

/* The #include lines that count for an AMD build whatever else is defined. */
static GPtrArray *sure_includes(struct pool *pool, const char *text)
{
    GPtrArray *includes = pool_list(pool);
    const GPtrArray *lines = text_captures(
        pool, text,
        "/\\*(?s:.*?)(?:\\*/|\\z)(*SKIP)(*FAIL)|^[ \t]*#[ \t]*((?:if|el|endif|include).*)\n");
    unsigned doubt = 0; /* How many of the open conditions may be false. */
    FOR_EACH (const char *, line, lines) {
        const bool is_true = text_matches(
            line, "^if(ndef \\w+_H(PP)?_*\\s*$|\\s+\\(?defined\\(__HIP_PLATFORM_(AMD|HCC)__\\)|def "
                  "(__cplusplus|__HIP_PLATFORM_AMD__))");
        if (g_str_has_prefix(line, "if"))
            doubt += doubt || !is_true;
        else if (g_str_has_prefix(line, "el"))
            doubt = MAX(doubt, 1);
        else if (g_str_has_prefix(line, "endif"))
            doubt -= doubt > 0;
        else if (!doubt)
            list_add(includes, text_capture(pool, line, "^include\\s*([<\"][^>\"]+)"));
    }
    return includes;
}

static void follow_includes(const struct survey *survey, const char *header, unsigned depth)
{
    if (depth == DEEPEST_INCLUDE || !g_hash_table_add(survey->seen, (void *)header))
        return;
    struct pool *pool = survey->pool;
    const GString *head = file_head(pool, header, HEAD_BYTES);
    const GPtrArray *includes = sure_includes(pool, head ? head->str : NULL);
    FOR_EACH (const char *, include, includes) {
        const char *name = include + 1;
        const char *found =
            text_or(path_first(pool, path_parent(pool, header), name),
                    rocm_find(pool, survey->rocm, path_join(pool, "include", name)));
        if (found)
            follow_includes(survey, found, depth + 1);
        else if (*include == '"' || text_matches(name, "^(hip|roc|miopen)[\\w-]*/"))
            add(survey, header, pool_printf(pool, "includes %s, which is not there", name))
                ->missing_header = name;
    }
}

/* Bazel takes every file below these directories for a label. */
static void find_strays(const struct survey *survey, const char *directory, unsigned depth)
{
    DIR *listing = depth < DEEPEST_DIRECTORY ? opendir(directory) : NULL;
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        const bool is_package = text_among(name, "BUILD BUILD.bazel") && entry->d_type != DT_DIR;
        if (text_among(name, ". ..") ||
            (entry->d_type == DT_REG && !is_package && !strchr(name, ':')))
            continue;
        const char *path = path_join(survey->pool, directory, name);
        const char *real = entry->d_type == DT_DIR ? NULL : path_real(survey->pool, path);
        const char *here = real ? path_real(survey->pool, directory) : NULL;
        if (is_package || strchr(name, ':'))
            add(survey, path,
                is_package ? "makes Bazel take its directory for another package"
                           : "has a name that Bazel cannot use")
                ->is_stray = true;
        else if (real && (text_is(real, here) || path_below(here, real) ||
                          (file_kind(path) == FILE_ABSENT && errno == ELOOP)))
            add(survey, path, "is a loop of links, in which Bazel's search for headers stops")
                ->is_stray = true;
        else if (file_is_directory(path))
            find_strays(survey, path, depth + 1);
    }
    if (listing)
        closedir(listing);
}

static void survey_part(const struct survey *survey, const struct rocm_part *part, bool is_real)
{
    const struct rocm_part_info *info = &rocm_part_infos[survey->part];
    const char *directory = path_join(survey->pool, part->include_directory, info->name);
    const char *header = path_join(survey->pool, directory, info->main_header);
    if (is_real && part->library && !is_library(part->library))
        add(survey, part->library, "is not a shared library")->is_library = true;
    const GString *head = file_head(survey->pool, header, 1);
    if (head && head->len)
        follow_includes(survey, header, 0);
    else if (is_real && header)
        add(survey, header, head ? "is empty" : "is not there");
    if (directory && survey->rocm->layout != LAYOUT_AMD)
        find_strays(survey, directory, 0);
}

static GPtrArray *survey_install(struct machine *machine, const struct rocm *rocm)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    struct survey survey = {machine->pool, rocm, pool_list(machine->pool), seen};
    const struct rocm_part *parts = rocm_contents(machine, rocm)->parts;
    /* Where no library at all is real, the install is a sample, and an empty file is no damage. */
    bool is_real = false;
    for (int id = 0; id < PART_COUNT && !is_real; id++)
        is_real = is_library(parts[id].library);
    for (survey.part = 0; survey.part < PART_COUNT; survey.part++)
        survey_part(&survey, &parts[survey.part], is_real);
    if (rocm->layout == LAYOUT_AMD)
        find_strays(&survey, path_join(machine->pool, rocm->path, "include"), 0);
    return survey.damage;
}

const GPtrArray *rocm_damage(struct machine *machine, const struct rocm *rocm)
{
    if (!g_hash_table_contains(machine->parsed, rocm->prefixes))
        g_hash_table_insert(machine->parsed, rocm->prefixes, survey_install(machine, rocm));
    return g_hash_table_lookup(machine->parsed, rocm->prefixes);
}
