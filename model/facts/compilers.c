#include "model/facts/compilers.h"
#include "model/facts/compile_flags.h"
#include "model/facts/triable.h"

/* Each outweighs all that follow it. */
enum {
    PENALTY_WRONG_FAMILY = 100000,
    PENALTY_REFUSED_BY_NVCC = 10000,
    PENALTY_IN_ROCM = 1000,
    PENALTY_OLDER = 100,
    PENALTY_UNNAMED = 50,
    NEWEST_IMAGINABLE = 49,
};

/* The oldest compilers that have enough of each standard; the last row is the default. */
static const struct standard {
    const char *name;
    int gcc, clang;
} standards[] = {{"20", 11, 14}, {"17", 9, 12}};

/* The releases of libstdc++ that stopped including a header which older sources rely on. */
static const struct library_break {
    int libstdcxx;
    enum trait_id trait;
} library_breaks[] = {{13, TRAIT_PREDATES_LIBSTDCXX_13}, {15, TRAIT_PREDATES_LIBSTDCXX_15}};

static const struct standard *standard_of(const struct config *config)
{
    const struct rc_option *option = rc_last(config->rc, "--cxxopt", "-std=");
    return &standards[option && g_str_has_suffix(option->value, standards[0].name) ? 0 : 1];
}

const char *cxx_standard(const struct config *config)
{
    return standard_of(config)->name;
}

int compiler_oldest(const struct config *config, enum compiler_family family)
{
    return family == FAMILY_CLANG ? standard_of(config)->clang : standard_of(config)->gcc;
}

int libstdcxx_break(const struct config *config, int release)
{
    FOR_EACH_ROW (const struct library_break, known, library_breaks)
        if (release >= known->libstdcxx && config_has(config, known->trait))
            return known->libstdcxx;
    return 0;
}

enum compiler_family compiler_family_named(const char *name)
{
    if (!name)
        return FAMILY_UNKNOWN;
    return text_is(name, "clang") ? FAMILY_CLANG : FAMILY_GCC;
}

enum compiler_family required_family(const struct config *config)
{
    const enum compiler_family asked =
        compiler_family_named(config_asked(config, SETTING_COMPILER_FAMILY));
    return !asked && text_is(config_asked(config, SETTING_CUDA_COMPILER), "clang") ? FAMILY_CLANG
                                                                                   : asked;
}

/* clang, as for ./configure, unless the checkout's own toolchain knows only gcc. */
enum compiler_family preferred_family(const struct config *config)
{
    if (required_family(config))
        return required_family(config);
    if (config->backend == BACKEND_ROCM &&
        config_trait(config, TRAIT_ROCM_ONLY_GCC)->truth != TRUTH_NO)
        return FAMILY_GCC;
    /* The rules that newer trees download pair nvcc with clang. */
    return text_is(config_asked(config, SETTING_CUDA_COMPILER), "nvcc") &&
                   !config_has(config, TRAIT_DOWNLOADS_CUDA_RULES)
               ? FAMILY_GCC
               : FAMILY_CLANG;
}

static int release_penalty(const struct config *config, const struct found_program *found,
                           bool is_default_gcc)
{
    const int major = version_part(found->version_hint, 0);
    const int tested = version_part(config->checkout->tested_clang, 0);
    if (text_is(found->source, "CC") || is_default_gcc)
        return -1;
    if (!major)
        return PENALTY_UNNAMED;
    if (compiler_family_hint(found->path) != FAMILY_CLANG || !tested)
        return NEWEST_IMAGINABLE - MIN(major, NEWEST_IMAGINABLE);
    return major >= tested ? MIN(major - tested, NEWEST_IMAGINABLE)
                           : PENALTY_OLDER + tested - major;
}

struct ranked {
    const struct found_program *found;
    int penalty;
};

static int by_penalty(const void *a, const void *b)
{
    return ((const struct ranked *)a)->penalty - ((const struct ranked *)b)->penalty;
}

GPtrArray *compilers_ranked(const struct config *config)
{
    const GPtrArray *found = compilers_found(config->machine);
    const enum compiler_family preferred = preferred_family(config);
    g_autoptr(GArray) ranking = g_array_new(false, false, sizeof(struct ranked));
    bool gcc_seen = false;
    FOR_EACH (const struct found_program *, program, found) {
        const enum compiler_family family = compiler_family_hint(program->path);
        const int nvcc_limit = config->cuda && family == FAMILY_GCC ? config->cuda->newest_gcc : 0;
        struct ranked entry = {program,
                               release_penalty(config, program, family == FAMILY_GCC && !gcc_seen)};
        entry.penalty += family && family != preferred ? PENALTY_WRONG_FAMILY : 0;
        entry.penalty += nvcc_limit && version_part(program->version_hint, 0) > nvcc_limit
                             ? PENALTY_REFUSED_BY_NVCC
                             : 0;
        entry.penalty += text_is(program->source, "ROCm") ? PENALTY_IN_ROCM : 0;
        gcc_seen |= family == FAMILY_GCC;
        g_array_append_val(ranking, entry);
    }
    g_array_sort(ranking, by_penalty);
    GPtrArray *ranked = pool_list(config->pool);
    for (guint i = 0; i < ranking->len; i++)
        list_add(ranked, g_array_index(ranking, struct ranked, i).found);
    return ranked;
}

/* -o3, a slip for -O3, would have the probe write a file called 3. */
const char *untriable_flag(const struct config *config)
{
    const GPtrArray *flags = config_items(config, SETTING_OPT_FLAGS);
    FOR_EACH (const char *, flag, flags)
        if (g_str_has_prefix(flag, "-o"))
            return flag;
    return NULL;
}

struct compiler_query opt_flags_query(const struct config *config, const char *path)
{
    GPtrArray *tried = pool_list(config->pool);
    const GPtrArray *all = config_items(config, SETTING_OPT_FLAGS);
    FOR_EACH (const char *, flag, all)
        if (!text_matches(flag, "^-(M|-?save-temps)")) /* These would write files. */
            list_add(tried, flag);
    const char *flags = untriable_flag(config) ? NULL : list_join(config->pool, tried, " ");
    return (struct compiler_query){compiler_unwrap(config->machine, path), flags,
                                   config->action_environment};
}

/* The optimisation flags are the last --copt, and so come before the first --cxxopt. */
struct compiler_query compiler_query_for(const struct config *config, const char *path)
{
    struct compiler_query query = opt_flags_query(config, path);
    GPtrArray *flags = pool_list(config->pool);
    GPtrArray *later = pool_list(config->pool);
    const GPtrArray *options =
        triable_options(config->pool, config->rc, "--copt --cxxopt", TRIABLE_COMPILER);
    FOR_EACH (const struct rc_option *, option, options)
        list_add(text_is(option->name, "--copt") ? flags : later,
                 text_has(option->value, " ") ? NULL : option->value);
    list_add(flags, text_or(query.flags, NULL));
    list_add_all(flags, later);
    query.flags = list_join(config->pool, flags, " ");
    return query;
}

struct compiler_query hip_query(const struct config *config)
{
    const char *added = text_or(config_value(config, SETTING_ROCM_HIPCC_FLAGS),
                                rc_variable_value(config->rc, "HIPCC_COMPILE_FLAGS_APPEND"));
    const GPtrArray *flags =
        triable_compile_flags(config->pool, text_split(config->pool, added, " "));
    return (struct compiler_query){compiler_unwrap(config->machine, config->rocm->clang),
                                   list_join(config->pool, flags, " "), config->action_environment};
}

const char *flag_hiding_headers(const struct config *config)
{
    const char *flag =
        config->compiler->missing_header
            ? compile_flag(config, "^-(stdlib=|nostd|m(16|x?32)$|-target=|-gcc-|-sysroot=)")
            : NULL;
    const struct compiler_query bare = {config->compiler->path, NULL, config->action_environment};
    return flag && !compiler_probe(config->machine, &bare)->missing_header ? flag : NULL;
}

GPtrArray *compiler_candidates(const struct config *config)
{
    GPtrArray *paths = pool_list(config->pool);
    const char *wanted = config_asked(config, SETTING_COMPILER_VERSION);
    const char *wanted_major =
        version_is_range(wanted) ? NULL : version_cut(config->pool, wanted, 1);
    const GPtrArray *ranked = compilers_ranked(config);
    FOR_EACH (const struct found_program *, found, ranked) {
        const enum compiler_family family = compiler_family_hint(found->path);
        if ((!family || !required_family(config) || family == required_family(config)) &&
            (!found->version_hint || version_matches(found->version_hint, wanted_major)))
            list_add(paths, found->path);
    }
    return paths;
}
