#include "output/store/transaction.h"

#include "base/disk.h"
#include "output/store/saved.h"
#include "probes/bazel.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define JOURNAL STATE_DIRECTORY "/journal.json"
#define IGNORE_FILE STATE_DIRECTORY "/.gitignore"
#define TREE "^(local_config_rocm|root)-[0-9a-f]{16}$"
#define PRUNABLE "^((local_config_rocm|root|answers)-[0-9a-f]{16}(\\.json)?|.*\\.tfconf-new)$"

enum { LOCK_POLL_US = 10 * 1000 };

static transaction_waiting *on_wait;

void transaction_on_wait(transaction_waiting *callback)
{
    on_wait = callback;
}

static const char *located(const struct transaction *transaction, const char *path)
{
    return path_join(transaction->pool, transaction->workspace, path);
}

static bool fail(struct transaction *transaction, const char *path)
{
    if (!transaction->failure) {
        transaction->error = errno;
        transaction->failure =
            pool_printf(transaction->pool, "cannot write %s: %s", located(transaction, path),
                        file_strerror(transaction->error));
    }
    return false;
}

/* The state holds copies of the rc file, which may be private. */
static mode_t widest_mode(const struct transaction *transaction, const char *path)
{
    struct stat rc;
    if (!path_below(path, STATE_DIRECTORY) || stat(located(transaction, GENERATED_RC), &rc) != 0)
        return ALLPERMS;
    return rc.st_mode | S_IRWXU;
}

static bool put(struct transaction *transaction, const char *path, const GString *content)
{
    const char *file = located(transaction, path);
    const char *directory = path_parent(transaction->pool, file);
    const bool has_place = file_is_directory(directory) || mkdir(directory, 0777) == 0;
    return (has_place && disk_replace(file, content, widest_mode(transaction, path))) ||
           fail(transaction, path);
}

/* Makes the renames of the first `count` changes durable. */
static bool sync_directories(struct transaction *transaction, const GPtrArray *changes, guint count)
{
    struct pool *pool = transaction->pool;
    GPtrArray *directories = pool_list(pool);
    list_add(directories, located(transaction, STATE_DIRECTORY));
    for (guint i = 0; i < count; i++)
        list_add_once(
            directories,
            path_parent(
                pool, path_real(pool, located(transaction,
                                              ((const struct change *)changes->pdata[i])->path))));
    FOR_EACH (const char *, directory, directories)
        if (file_is_directory(directory) && !disk_sync(directory))
            return fail(transaction, STATE_DIRECTORY);
    return true;
}

static const struct change *now(const struct transaction *transaction, const char *path)
{
    return change_new(transaction->pool, transaction->workspace, path, NULL);
}

static GPtrArray *read_changes(const struct transaction *transaction, const char *path)
{
    const GString *content = now(transaction, path)->before;
    return content ? changes_parse(transaction->pool, content->str) : NULL;
}

static bool is_applied(const struct transaction *transaction, const struct change *change)
{
    const struct change *found = now(transaction, change->path);
    return !found->error && contents_equal(found->before, change->after);
}

static void add_needs(const struct transaction *transaction, GString *needs, const GString *rc)
{
    if (rc)
        g_string_append_printf(needs, "%s\n%s\n", rc->str,
                               text_or(saved_file_for(transaction->pool, rc->str), ""));
}

/* A build reads its trees to the end, whatever the rc file says by then. */
static bool remove_unneeded(const struct transaction *transaction, const char *needs)
{
    const char *state = located(transaction, STATE_DIRECTORY);
    const GPtrArray *names = directory_names(transaction->pool, state);
    GPtrArray *trees = pool_list(transaction->pool);
    GPtrArray *doomed = pool_list(transaction->pool);
    FOR_EACH (const char *, name, names)
        if (text_matches(name, PRUNABLE) && !text_has(needs, name))
            list_add(text_matches(name, TREE) ? trees : doomed, name);
    if (trees->len && !bazel_may_be_building(transaction->workspace))
        list_add_all(doomed, trees);
    bool removed = true;
    FOR_EACH (const char *, name, doomed)
        removed &= disk_remove_tree(path_join(transaction->pool, state, name));
    return removed;
}

/* Keeps what the rc file names, and what the one that `undo` would bring back names. */
static bool prune(const struct transaction *transaction)
{
    const struct change *rc = now(transaction, GENERATED_RC);
    const GPtrArray *undoable = read_changes(transaction, UNDO_RECORD);
    if (rc->error || (!undoable && file_kind(located(transaction, UNDO_RECORD)) != FILE_ABSENT))
        return true; /* What they need cannot be told, so everything stays. */
    GString *needs = pool_string(transaction->pool);
    add_needs(transaction, needs, rc->before);
    if (undoable)
        FOR_EACH (const struct change *, change, undoable)
            if (text_is(change->path, GENERATED_RC))
                add_needs(transaction, needs, change->before);
    return remove_unneeded(transaction, needs->str);
}

/* A file that someone has changed since is left as it is. */
static bool roll_back(struct transaction *transaction, const GPtrArray *changes)
{
    bool restored = true;
    FOR_EACH (const struct change *, change, changes) {
        const char *temporary =
            disk_temporary(transaction->pool, located(transaction, change->path));
        if (file_kind(temporary) != FILE_ABSENT)
            restored &= unlink(temporary) == 0 || fail(transaction, change->path);
        if (is_applied(transaction, change))
            restored &= put(transaction, change->path, change->before);
    }
    return restored && sync_directories(transaction, changes, changes->len);
}

/* The journal goes last: while it is there, the next run knows that tidying is owed. */
static void close_journal(struct transaction *transaction)
{
    if (prune(transaction))
        unlink(located(transaction, JOURNAL));
}

static bool is_a_write(const GPtrArray *changes)
{
    FOR_EACH (const struct change *, change, changes)
        if (text_is(change->path, UNDO_RECORD) && !change->after)
            return false;
    return true;
}

static bool recover(struct transaction *transaction)
{
    const GPtrArray *changes = read_changes(transaction, JOURNAL);
    if (changes && !is_applied(transaction, list_last(changes))) {
        if (!roll_back(transaction, changes))
            return false;
        transaction->took_back_a_write = is_a_write(changes);
    }
    close_journal(transaction);
    return true;
}

bool transaction_was_interrupted(const char *workspace)
{
    g_autoptr(Pool) scratch = pool_new();
    return path_first(scratch, workspace, JOURNAL " " JOURNAL ".tfconf-new") != NULL;
}

/* Some cluster filesystems are mounted without locks; writing there must still be possible. */
static bool take_lock(const struct transaction *transaction)
{
    if (flock(transaction->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno != EWOULDBLOCK)
        return errno == ENOSYS || errno == ENOLCK;
    if (on_wait)
        on_wait(transaction->workspace);
    while (!process_is_cancelled()) {
        g_usleep(LOCK_POLL_US);
        if (flock(transaction->lock, LOCK_EX | LOCK_NB) == 0)
            return true;
        if (errno != EWOULDBLOCK)
            return false;
    }
    errno = ECANCELED;
    return false;
}

bool transaction_begin(struct transaction *transaction, struct pool *pool, const char *workspace)
{
    *transaction = (struct transaction){pool, workspace, .lock = -1};
    if (mkdir(located(transaction, STATE_DIRECTORY), 0777) != 0 && errno != EEXIST)
        return fail(transaction, STATE_DIRECTORY);
    transaction->lock =
        open(located(transaction, STATE_DIRECTORY "/lock"), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (transaction->lock < 0 || !take_lock(transaction))
        return fail(transaction, STATE_DIRECTORY "/lock");
    if (!file_is_regular(located(transaction, IGNORE_FILE)) &&
        !put(transaction, IGNORE_FILE, g_string_append(pool_string(pool), "*\n")))
        return false;
    return !transaction_was_interrupted(workspace) || recover(transaction);
}

static bool apply(struct transaction *transaction, const GPtrArray *trees, const GPtrArray *changes)
{
    FOR_EACH (const struct tree *, tree, trees)
        if (!tree_is_on_disk(tree) && !tree_write(tree))
            return fail(transaction, tree->name);
    FOR_EACH (const struct change *, change, changes) {
        if (change == list_last(changes) &&
            !sync_directories(transaction, changes, changes->len - 1))
            return false;
        if (!put(transaction, change->path, change->after))
            return false;
    }
    return true;
}

static bool commit(struct transaction *transaction, const GPtrArray *trees,
                   const GPtrArray *changes)
{
    FOR_EACH (const struct change *, change, changes) {
        errno = change->error;
        if (change->error)
            return fail(transaction, change->path);
    }
    const GString *journal =
        g_string_append(pool_string(transaction->pool), changes_render(transaction->pool, changes));
    if (!put(transaction, JOURNAL, journal))
        return false;
    const bool committed =
        sync_directories(transaction, changes, 0) && apply(transaction, trees, changes);
    /* Past the commit nothing is a failure any more: what is left undone, the next run does. */
    if (committed ? disk_sync(transaction->workspace) : roll_back(transaction, changes))
        close_journal(transaction);
    return committed;
}

bool transaction_commit(struct transaction *transaction, const GPtrArray *trees,
                        const GPtrArray *changes)
{
    /* From here on Ctrl-C would have to say "nothing was written", which might not be true. */
    sigset_t interrupts;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    sigaddset(&interrupts, SIGHUP);
    sigaddset(&interrupts, SIGQUIT);
    sigprocmask(SIG_BLOCK, &interrupts, NULL);
    return commit(transaction, trees, changes);
}

void transaction_end(struct transaction *transaction)
{
    if (transaction->lock >= 0)
        close(transaction->lock);
}
