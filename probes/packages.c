#include "probes/packages.h"

#include "probes/host.h"

/* The packages that come and go. Only these are asked about, which keeps the answer short. */
#define UNSTEADY                                                                                   \
    "^((clang|g\\+\\+|gcc|gcc-toolset)-?[0-9]*(-gcc)?(-c\\+\\+)?|python3?[.0-9]*|binutils-gold|"   \
    "bazel-[0-9.]+|(lib)?(amd|hip|roc|rccl|hsa|miopen|comgr|nsync|cudnn|nccl|nvinfer).*|"          \
    "cuda-(toolkit|driver-dev).*)$"
#define UNSTEADY_GLOBS                                                                             \
    "clang* gcc* python3 python3.* python31? binutils-gold bazel-* amd* hip* roc* rccl* hsa* "     \
    "miopen* comgr* nsync* cuda-* libcudnn* libnccl* libnvinfer*"

/* Without its binary cache, as in a container, apt reads all its lists for each question. */
enum { PATIENCE_SECONDS = 20 };

/* Each is kept from the network. An entry captures a name and a version. */
static const struct manager {
    const char *program, *arguments, *entry;
} managers[] = {
    [DISTRO_DEBIAN] = {"usr/bin/apt-cache", "policy " UNSTEADY,
                       "^([^\\s:]+):\n  Installed: .*\n  Candidate: (\\d\\S*)"},
    [DISTRO_FEDORA] = {"usr/bin/dnf",
                       "--cacheonly --quiet repoquery --queryformat "
                       "%{name}=%{version}\\n " UNSTEADY_GLOBS,
                       "^([^\\s=]+)=(\\d[\\w.]*)"},
    [DISTRO_ARCH] = {"usr/bin/pacman", "-Ss " UNSTEADY, "^[^\\s/]+/(\\S+) (\\d\\S*)"},
    [DISTRO_SUSE] = {"usr/bin/zypper",
                     "--non-interactive --no-refresh --quiet search --details --type "
                     "package " UNSTEADY_GLOBS,
                     "^[^|\n]*\\| (\\S+) +\\| package +\\| (\\d\\S*)"},
};

/* For a machine without lists: the compilers and Pythons that each release has. None has a
 * ROCm or a CUDA to advise. */
#define IN_RELEASE_TABLE "^((clang-|g\\+\\+-|python3\\.)\\d+|binutils-gold)$"
static const struct release {
    const char *name, *clangs, *gccs, *usual_gcc, *python, *others;
} releases[] = {
    {"debian 12", "13 14 15 16 19", "11 12", "12", "3.11"},
    {"debian 13", "17 18 19", "12 13 14", "14", "3.13", "binutils-gold"},
    {"ubuntu 22.04", "11 12 13 14 15", "9 10 11 12", "11", "3.10"},
    {"ubuntu 24.04", "14 15 16 17 18 19", "9 10 11 12 13 14", "13", "3.12"},
};

static void add(struct package_lists *lists, const char *name, const char *version)
{
    if (version_compare(version, g_hash_table_lookup(lists->versions, name)) >= 0)
        g_hash_table_insert(lists->versions, (void *)name, (void *)version);
}

static void add_each(struct pool *pool, struct package_lists *lists, const char *stem,
                     const char *words)
{
    const GPtrArray *endings = text_split(pool, words, " ");
    FOR_EACH (const char *, ending, endings)
        add(lists, pool_printf(pool, "%s%s", stem, ending), ending);
}

static const struct release *release_here(struct machine *machine)
{
    FOR_EACH_ROW (const struct release, release, releases)
        if (text_is(release->name, host_probe(machine)->release))
            return release;
    return NULL;
}

static void recall_release(struct pool *pool, const struct release *release,
                           struct package_lists *lists)
{
    lists->knows_release = true;
    add_each(pool, lists, "clang-", release->clangs);
    add_each(pool, lists, "g++-", release->gccs);
    add_each(pool, lists, "python", release->python);
    add_each(pool, lists, "", release->others);
    add(lists, "g++", release->usual_gcc);
    add(lists, "python3", release->python);
}

static void ask_manager(struct machine *machine, const struct manager *manager,
                        struct package_lists *lists)
{
    struct pool *pool = machine->pool;
    GPtrArray *arguments = pool_list(pool);
    list_add(arguments, path_join(pool, host_probe(machine)->root, manager->program));
    list_add_all(arguments, text_split(pool, manager->arguments, " "));
    GPtrArray *environment = text_split(pool, "LC_ALL=C PATH=/usr/bin:/bin", " ");
    const unsigned seconds = shell_variable("TFCONF_PROBE_TIMEOUT") ? 0 : PATIENCE_SECONDS;
    const struct process_result *result = process_wait(
        machine_start(machine, &(struct command){arguments, environment, .seconds = seconds}));
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GRegex) entry = text_regex(manager->entry);
    g_regex_match(entry, result->failure ? "" : result->output, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL))
        add(lists, pool_take(pool, g_match_info_fetch(match, 1)),
            text_capture(pool, pool_take(pool, g_match_info_fetch(match, 2)),
                         "^(?:\\d+:)?(\\d+(?:\\.\\d+)*)"));
    lists->are_read = g_hash_table_size(lists->versions) > 0;
}

bool apt_lacks_lists(struct machine *machine)
{
    const struct host *host = host_probe(machine);
    return host->distribution == DISTRO_DEBIAN &&
           path_first(machine->pool, host->root, "var/lib/apt") &&
           !path_glob(machine->pool, host->root, "var/lib/apt/lists/*Packages*")->len;
}

static const void *probe(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    const struct host *host = host_probe(machine);
    const struct manager *manager = &managers[host->distribution];
    struct package_lists *lists = POOL_NEW(pool, struct package_lists);
    lists->versions = pool_own(pool, g_hash_table_new(g_str_hash, g_str_equal),
                               (GDestroyNotify)g_hash_table_unref);
    if (path_first(pool, host->root, manager->program) && !apt_lacks_lists(machine))
        ask_manager(machine, manager, lists);
    if (!lists->are_read && release_here(machine))
        recall_release(pool, release_here(machine), lists);
    return lists;
}

const struct package_lists *package_lists(struct machine *machine)
{
    return machine_once(machine, probe, NULL);
}

const char *package_version(struct machine *machine, const char *name)
{
    return g_hash_table_lookup(package_lists(machine)->versions, name);
}

enum truth package_offered(struct machine *machine, const char *name)
{
    if (!text_matches(name, UNSTEADY) || text_among(name, "python python3 g++ gcc gcc-c++") ||
        package_version(machine, name))
        return TRUTH_YES;
    const struct package_lists *lists = package_lists(machine);
    return lists->are_read || (lists->knows_release && text_matches(name, IN_RELEASE_TABLE))
               ? TRUTH_NO
               : TRUTH_UNKNOWN;
}

bool toolkit_may_be_packaged(struct machine *machine, const char *maker)
{
    const char *lists = pool_printf(machine->pool, "var/lib/apt/lists/*%s*", maker);
    return !release_here(machine) ||
           path_glob(machine->pool, host_probe(machine)->root, lists)->len;
}

bool package_is_installed(struct machine *machine, const char *name)
{
    return path_glob(machine->pool, host_probe(machine)->root,
                     pool_printf(machine->pool, "var/lib/dpkg/info/%s{,:amd64}.list", name))
               ->len > 0;
}
