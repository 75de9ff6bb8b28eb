#include "builder/explain/explain.h"

#include "builder/explain/signatures.h"

#include <string.h>

enum {
    BLOCK = 256 << 10,
    AHEAD = 4096, /* How far past a fragment its context may lie. */
    BEHIND = 160,
    NEAR = 200,
    PREFIX = 4, /* Fragments are found by their first bytes, so none may be shorter. */
    FILTER_BITS = 16,
    MOST_INCLUSIONS = 1000, /* Telling them apart is slow, and a log repeats itself. */
};

/* Fragments that are no cause by themselves. */
enum role { ROLE_SIGNATURE, ROLE_INCLUSION, ROLE_ROCM_ROOT, ROLE_ROCM_BUILD, ROLE_FAILURE };

struct fragment {
    struct signature signature;
    size_t length;
    enum role role;
    enum finding_kind kind;
};

enum escape_state { IN_TEXT, AFTER_ESCAPE, IN_SEQUENCE };

struct log_reader {
    struct pool *pool;
    GArray *fragments;
    bool may_start[1 << FILTER_BITS];
    char text[BEHIND + BLOCK + AHEAD + 1]; /* With colours and line-end variants taken out. */
    size_t length, scanned;
    unsigned line; /* At text[counted]. */
    size_t counted;
    enum escape_state escape;
    const char *rocm_root;
    bool root_is_from_log, is_rocm_build, has_failed;
    unsigned inclusions;
    bool found[FINDING_COUNT];
    enum certainty certainties[FINDING_COUNT];
    GPtrArray *findings;
};

static unsigned filter_slot(const char *text)
{
    guint32 prefix = 0;
    memcpy(&prefix, text, PREFIX);
    return (prefix * 2654435761U) >> (32 - FILTER_BITS);
}

static void watch_for(struct log_reader *reader, struct signature signature, enum role role,
                      enum finding_kind kind)
{
    const struct fragment fragment = {signature, strlen(signature.text), role, kind};
    g_array_append_val(reader->fragments, fragment);
    reader->may_start[filter_slot(signature.text)] = true;
}

struct log_reader *log_reader_new(struct pool *pool, const char *rocm_root)
{
    struct log_reader *reader = POOL_NEW(pool, struct log_reader);
    reader->pool = pool;
    reader->fragments = pool_own(pool, g_array_new(false, false, sizeof(struct fragment)),
                                 (GDestroyNotify)g_array_unref);
    reader->line = 1;
    reader->rocm_root = rocm_root;
    reader->findings = pool_list(pool);
    for (size_t i = 0; i < signature_count; i++)
        watch_for(reader, signatures[i], ROLE_SIGNATURE, signatures[i].kind);
    watch_for(reader, (struct signature){.text = "undeclared inclusion(s)"}, ROLE_INCLUSION,
              FINDING_COUNT);
    watch_for(reader, (struct signature){.text = "ROCM_PATH="}, ROLE_ROCM_ROOT, FINDING_COUNT);
    watch_for(reader, (struct signature){.text = "config=rocm"}, ROLE_ROCM_BUILD, FINDING_COUNT);
    watch_for(reader, (struct signature){.text = "local_config_rocm//crosstool"}, ROLE_ROCM_BUILD,
              FINDING_COUNT);
    watch_for(reader, (struct signature){.text = "ERROR: "}, ROLE_FAILURE, FINDING_COUNT);
    return reader;
}

static enum finding_kind kind_of_rocm_headers(const GPtrArray *paths, const char *rocm_root)
{
    FOR_EACH (const char *, path, paths) {
        /* With the root unknown, only a release's own directory hints at /opt/rocm as the link. */
        const bool is_respelt =
            rocm_root ? !path_below(path, rocm_root) &&
                            (text_has(path, "rocm") && !text_has(path, "/external/"))
                      : g_str_has_prefix(path, "/opt/rocm-") && !text_has(path, "/lib/clang/");
        if (is_respelt)
            return FINDING_ROCM_PATH_SYMLINK;
    }
    return FINDING_ROCM_BUILTIN_INCLUDES;
}

enum finding_kind inclusion_kind(const char *message, const char *rocm_root, bool is_rocm_build)
{
    g_autoptr(Pool) scratch = pool_new();
    const char *list = text_capture(scratch, message, "included by '[^']*':((?:\\s*'[^'\n]*')+)");
    const GPtrArray *paths = text_captures(scratch, list, "'([^']*)'");
    if (text_matches(list, "'bazel-out/[^']*\\.pb\\.h'"))
        return is_rocm_build || text_has(message, "grappler:devices")
                   ? FINDING_ROCM_GPU_DEPS_DROPPED
                   : FINDING_COUNT;
    if (text_matches(list, "'/[^']*(rocm|/hip/|__clang_hip)") ||
        (rocm_root && text_has(list, rocm_root)))
        return kind_of_rocm_headers(paths, rocm_root);
    if (text_matches(list, "'/[^']*/(gcc|c\\+\\+)/"))
        return FINDING_STALE_TOOLCHAIN_CACHE;
    return text_matches(list, "'/[^']*/clang/") ? FINDING_COMPILER_PATH_INDIRECT : FINDING_COUNT;
}

static void count_lines(struct log_reader *reader, size_t up_to)
{
    const char *end = reader->text + up_to;
    for (const char *at = reader->text + reader->counted;
         at < end && (at = memchr(at, '\n', (size_t)(end - at))); at++)
        reader->line++;
    reader->counted = MAX(reader->counted, up_to);
}

/* The fragment's line, as far as it is near. */
static const char *line_around(const struct log_reader *reader, size_t at, size_t *length)
{
    size_t start = at;
    while (start > 0 && at - start < BEHIND && reader->text[start - 1] != '\n')
        start--;
    const size_t reach = MIN(reader->length - at, NEAR);
    const char *newline = memchr(reader->text + at, '\n', reach);
    *length = at - start + (newline ? (size_t)(newline - reader->text) - at : reach);
    return reader->text + start;
}

static void record(struct log_reader *reader, enum finding_kind kind, size_t at)
{
    if (kind == FINDING_COUNT || reader->found[kind])
        return;
    size_t length = 0;
    const char *line = line_around(reader, at, &length);
    count_lines(reader, at);
    const struct finding finding = {
        kind,
        SEVERITY_ERROR,
        SETTING_NONE,
        finding_infos[kind].explanation,
        pool_printf(reader->pool, "line %u: %.*s", reader->line, (int)length, line),
        advise(finding_infos[kind].advice)};
    reader->found[kind] = true;
    list_add(reader->findings, POOL_DUP(reader->pool, finding));
}

static bool has_near(const struct log_reader *reader, size_t at, const char *near)
{
    size_t length = 0;
    const char *line = near ? line_around(reader, at, &length) : NULL;
    return !near || memmem(line, length, near, strlen(near));
}

static void take_root(struct log_reader *reader, const char *value)
{
    value += *value == '"';
    if (*value == '/' && !reader->root_is_from_log) {
        g_autofree char *word = g_strndup(value, MIN(strcspn(value, " \n\"';"), AHEAD));
        /* Where lines were run together, Bazel's next message follows at once. */
        reader->rocm_root =
            text_capture(reader->pool, word, "^(.*?)/?(?:(?:ERROR|INFO|WARNING):|$)");
        reader->root_is_from_log = true;
    }
}

static void act_on(struct log_reader *reader, const struct fragment *fragment, size_t at)
{
    if (fragment->role == ROLE_SIGNATURE && !reader->found[fragment->kind] &&
        has_near(reader, at, fragment->signature.near)) {
        record(reader, fragment->kind, at);
        reader->certainties[fragment->kind] = fragment->signature.certainty;
    } else if (fragment->role == ROLE_INCLUSION && reader->inclusions++ < MOST_INCLUSIONS) {
        g_autofree char *message = g_strndup(reader->text + at, AHEAD);
        record(reader, inclusion_kind(message, reader->rocm_root, reader->is_rocm_build), at);
    } else if (fragment->role == ROLE_ROCM_ROOT) {
        take_root(reader, reader->text + at + fragment->length);
    } else if (fragment->role == ROLE_ROCM_BUILD) {
        reader->is_rocm_build = true;
    } else if (fragment->role == ROLE_FAILURE) {
        reader->has_failed = true;
    }
}

static void try_fragments(struct log_reader *reader, size_t at)
{
    for (guint i = 0; i < reader->fragments->len; i++) {
        const struct fragment *fragment = &g_array_index(reader->fragments, struct fragment, i);
        if (memcmp(reader->text + at, fragment->signature.text, PREFIX) == 0 &&
            strncmp(reader->text + at, fragment->signature.text, fragment->length) == 0)
            act_on(reader, fragment, at);
    }
}

static void scan(struct log_reader *reader, size_t end)
{
    reader->text[reader->length] = 0;
    for (size_t at = reader->scanned; at < end; at++)
        if (reader->may_start[filter_slot(reader->text + at)])
            try_fragments(reader, at);
    count_lines(reader, end);
}

/* Scans all but the end, which waits for its context, and keeps a little of what came before. */
static void make_room(struct log_reader *reader)
{
    const size_t end = reader->length - AHEAD;
    scan(reader, end);
    memmove(reader->text, reader->text + end - BEHIND, BEHIND + AHEAD);
    reader->length = BEHIND + AHEAD;
    reader->scanned = reader->counted = BEHIND;
}

/* gcc quotes with U+2018 and U+2019 in a UTF-8 locale, and pasting makes no-break spaces. */
static void fold_character(struct log_reader *reader)
{
    char *end = reader->text + reader->length;
    if (reader->length >= 3 &&
        (memcmp(end - 3, "\xe2\x80\x98", 3) == 0 || memcmp(end - 3, "\xe2\x80\x99", 3) == 0)) {
        reader->length -= 2;
        end[-3] = '\'';
    } else if (reader->length >= 2 && memcmp(end - 2, "\xc2\xa0", 2) == 0) {
        reader->length -= 1;
        end[-2] = ' ';
    }
}

static void take_unusual(struct log_reader *reader, char byte)
{
    if (byte == '\033') {
        reader->escape = AFTER_ESCAPE;
    } else if (byte == '\r' || byte == '\0') {
        return; /* Without its NULs, the UTF-16 that PowerShell saves is ASCII. */
    } else if (reader->escape == AFTER_ESCAPE) {
        reader->escape = byte == '[' || byte == '(' ? IN_SEQUENCE : IN_TEXT;
    } else if (reader->escape == IN_SEQUENCE && byte != '\n') {
        reader->escape = byte >= '@' ? IN_TEXT : IN_SEQUENCE;
    } else {
        reader->escape = IN_TEXT;
        reader->text[reader->length++] = byte;
        fold_character(reader);
    }
}

void log_reader_feed(struct log_reader *reader, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        const size_t room = MIN(BEHIND + BLOCK + AHEAD - reader->length, (size_t)(end - bytes));
        size_t plain = 0;
        while (reader->escape == IN_TEXT && plain < room &&
               ((signed char)bytes[plain] >= ' ' || bytes[plain] == '\n'))
            plain++;
        memcpy(reader->text + reader->length, bytes, plain);
        reader->length += plain;
        bytes += plain;
        if (plain < room)
            take_unusual(reader, *bytes++);
        if (reader->length == BEHIND + BLOCK + AHEAD)
            make_room(reader);
    }
}

GPtrArray *log_reader_finish(struct log_reader *reader)
{
    scan(reader, reader->length > PREFIX ? reader->length - PREFIX : 0);
    GPtrArray *surest = pool_list(reader->pool);
    for (enum certainty certainty = 0; certainty <= CERTAINTY_GUESS && !surest->len; certainty++)
        FOR_EACH (const struct finding *, finding, reader->findings)
            /* A repeated config draws only a warning, so it cannot be why a build failed. */
            if (reader->certainties[finding->kind] == certainty &&
                (finding->kind != FINDING_CONFIG_REPEATED || !reader->has_failed))
                list_add(surest, finding);
    return surest;
}

enum finding_kind known_cause(const char *output, const char *rocm_root)
{
    g_autoptr(Pool) scratch = pool_new();
    struct log_reader *reader = log_reader_new(scratch, rocm_root);
    log_reader_feed(reader, output, strlen(output));
    const struct finding *first = list_first(log_reader_finish(reader));
    return first && reader->certainties[first->kind] != CERTAINTY_GUESS ? first->kind
                                                                        : FINDING_COUNT;
}
