#include "probes/machine.h"

#include <string.h>

struct memo_key {
    machine_probe *probe; /* NULL for a command. */
    const char *subject;
};

static guint hash_key(const void *key)
{
    return g_str_hash(text_or(((const struct memo_key *)key)->subject, ""));
}

static gboolean keys_equal(const void *first, const void *second)
{
    const struct memo_key *a = first;
    const struct memo_key *b = second;
    return a->probe == b->probe && text_is(a->subject, b->subject);
}

struct machine *machine_new(const char *workspace, const char *root)
{
    struct pool *pool = pool_new();
    struct machine *machine = POOL_NEW(pool, struct machine);
    machine->pool = pool;
    machine->workspace = pool_copy(pool, workspace);
    machine->root = path_real(pool, path_absolute(pool, text_or(root, "/")));
    machine->system = "/";
    machine->memo =
        pool_own(pool, g_hash_table_new(hash_key, keys_equal), (GDestroyNotify)g_hash_table_unref);
    machine->parsed =
        pool_own(pool, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    return machine;
}

void machine_free(struct machine *machine)
{
    if (machine)
        pool_free(machine->pool);
}

bool machine_is_rooted(const struct machine *machine)
{
    return !text_is(machine->root, "/");
}

const void *machine_once(struct machine *machine, machine_probe *probe, const char *subject)
{
    struct memo_key key = {probe, subject};
    void *known = NULL;
    if (g_hash_table_lookup_extended(machine->memo, &key, NULL, &known))
        return known;
    key.subject = pool_copy(machine->pool, subject);
    const void *result = probe(machine, key.subject);
    g_hash_table_insert(machine->memo, POOL_DUP(machine->pool, key), (void *)result);
    return result;
}

struct process *machine_start(struct machine *machine, const struct command *command)
{
    g_autoptr(Pool) scratch = pool_new();
    const GPtrArray *environment = command->environment;
    struct memo_key key = {
        .subject = pool_printf(scratch, "%s\n\n%s", list_join(scratch, command->arguments, "\n"),
                               environment ? list_join(scratch, environment, "\n") : ""),
    };
    struct process *process = g_hash_table_lookup(machine->memo, &key);
    if (!process) {
        process = process_start(machine->pool, command);
        key.subject = pool_copy(machine->pool, key.subject);
        g_hash_table_insert(machine->memo, POOL_DUP(machine->pool, key), process);
    }
    return process;
}

/* /usr/bin holds thousands of names, so each directory is read once, and sifted cheaply first. */
static void add_versioned(struct pool *pool, const char *directory, GPtrArray *programs)
{
    GPtrArray *paths = pool_list(pool);
    g_autoptr(GDir) listing = g_dir_open(directory, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));)
        if (strchr("gcp", *name) && g_ascii_isdigit(name[strlen(name) - 1]) &&
            text_matches(name, "^(gcc-?|clang-?|python3\\.)\\d+(\\.\\d+)*$"))
            list_add(paths, path_join(pool, directory, name));
    list_sort(paths);
    list_add_all(programs, paths);
}

static const void *list_versioned(struct machine *machine, const char *search_path)
{
    struct pool *pool = machine->pool;
    GPtrArray *programs = pool_list(pool);
    GPtrArray *seen = pool_list(pool);
    const GPtrArray *directories = path_list(pool, search_path);
    FOR_EACH (const char *, directory, directories) {
        const char *real = path_real(pool, directory);
        /* pyenv's own directory lists what its shims stand for. */
        if (!list_has(seen, real) && !text_is(path_name(directory), "shims"))
            add_versioned(pool, directory, programs);
        list_add(seen, real);
    }
    return programs;
}

const GPtrArray *machine_versioned_programs(struct machine *machine)
{
    return machine_once(machine, list_versioned, shell_variable("PATH"));
}
