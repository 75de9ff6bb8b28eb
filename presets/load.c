/* Loads a preset together with the chain that it extends. */
#include "presets/preset.h"

#include <errno.h>
#include <string.h>

struct loader {
    struct pool *pool;
    const GPtrArray *available;
    GPtrArray *chain; /* The files being read, the first asked for first. */
    struct preset *result;
};

static void fail(struct loader *loader, const char *file, unsigned line, const char *cause)
{
    const struct preset_fault fault = {file, line, NULL, cause};
    list_add(loader->result->faults, POOL_DUP(loader->pool, fault));
}

static bool looks_like_a_file(const char *name)
{
    return text_matches(name, "/|(?i)\\.cfg$");
}

static const struct preset_source *file_source(struct pool *pool, const char *file)
{
    const struct preset_source source = {path_name(file), file, NULL,
                                         preset_file_is_trusted(pool, file)};
    return POOL_DUP(pool, source);
}

static const struct preset_source *named_source(const struct loader *loader, const char *name)
{
    FOR_EACH (const struct preset_source *, source, loader->available)
        if (g_ascii_strcasecmp(source->name, name) == 0)
            return source;
    return NULL;
}

static const char *no_such_preset(const struct loader *loader, const char *name)
{
    GPtrArray *names = pool_list(loader->pool);
    FOR_EACH (const struct preset_source *, source, loader->available)
        list_add(names, source->name);
    return pool_printf(loader->pool, "there is no preset called %s%s; tfconf presets lists them",
                       name, list_suggest(loader->pool, names, name));
}

static struct preset *read_source(struct loader *loader, const struct preset_source *source)
{
    if (source->text)
        return preset_parse(loader->pool, source->file, source->text, strlen(source->text));
    const GString *bytes = file_bytes(loader->pool, source->file, PRESET_LIMIT);
    if (!bytes)
        fail(loader, source->file, 0,
             errno == EFBIG ? "a preset may not be larger than 64 KiB" : file_strerror(errno));
    return bytes ? preset_parse(loader->pool, source->file, bytes->str, bytes->len) : NULL;
}

/* A name, or else a file beside the preset. */
static const struct preset_source *
parent_of(struct loader *loader, const struct preset_source *source, const struct preset *preset)
{
    struct pool *pool = loader->pool;
    const char *name = text_or(path_below(preset->extends, "."), preset->extends);
    const char *directory = source->text ? NULL : path_parent(pool, source->file);
    if (strchr(name, '/')) {
        fail(loader, source->file, preset->extends_line,
             "extends takes a preset's name, or the name of a file beside this one: no path");
        return NULL;
    }
    if (looks_like_a_file(preset->extends) && directory)
        return file_source(pool, path_join(pool, directory, name));
    const struct preset_source *named = named_source(loader, name);
    const char *beside = path_join(pool, directory, pool_printf(pool, "%s" PRESET_SUFFIX, name));
    if (!named && file_kind(beside) == FILE_ABSENT)
        fail(loader, source->file, preset->extends_line, no_such_preset(loader, name));
    return named || file_kind(beside) == FILE_ABSENT ? named : file_source(pool, beside);
}

static bool may_enter(struct loader *loader, const struct preset_source *source)
{
    const char *identity = source->text ? source->file : path_real(loader->pool, source->file);
    const bool loops = list_has(loader->chain, identity);
    list_add(loader->chain, identity);
    if (loops || loader->chain->len > DEEPEST_EXTENDS + 1)
        fail(loader, list_first(loader->chain), 0,
             pool_printf(loader->pool, "%s: %s",
                         loops ? "extends goes round in a loop"
                               : "extends is nested more than 16 deep",
                         list_join(loader->pool, loader->chain, " -> ")));
    return !loops && loader->chain->len <= DEEPEST_EXTENDS + 1;
}

static void load(struct loader *loader, const struct preset_source *source)
{
    const struct preset *preset =
        source && may_enter(loader, source) ? read_source(loader, source) : NULL;
    if (!preset)
        return;
    struct preset *result = loader->result;
    list_add_all(result->faults, preset->faults);
    if (preset->extends)
        load(loader, parent_of(loader, source, preset));
    result->description = preset->description;
    answers_overlay(&result->answers, &preset->answers);
    FOR_EACH_SETTING (id)
        if (preset->answers.of[id].value)
            result->is_untrusted[id] = !source->is_trusted;
}

static struct loader loader_new(struct pool *pool, const char *workspace)
{
    struct preset *result = POOL_NEW(pool, struct preset);
    result->faults = pool_list(pool);
    return (struct loader){pool, presets_available(pool, workspace), pool_list(pool), result};
}

struct preset *preset_load_source(struct pool *pool, const char *workspace,
                                  const struct preset_source *source)
{
    struct loader loader = loader_new(pool, workspace);
    load(&loader, source);
    return loader.result;
}

struct preset *preset_load(struct pool *pool, const char *workspace, const char *name)
{
    struct loader loader = loader_new(pool, workspace);
    const char *plain = text_trim(pool, name);
    const struct preset_source *source =
        looks_like_a_file(name) ? file_source(pool, name) : named_source(&loader, plain);
    const char *in_workspace =
        path_join(pool, workspace, pool_printf(pool, "%s" PRESET_SUFFIX, plain));
    if (!source && (file_is_regular(in_workspace) || file_kind(name) != FILE_ABSENT))
        source = file_source(pool, file_is_regular(in_workspace) ? in_workspace : name);
    if (!source)
        fail(&loader, NULL, 0, no_such_preset(&loader, plain));
    load(&loader, source);
    return loader.result;
}
