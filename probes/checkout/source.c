#include "probes/checkout/source.h"

#define ROCM_RULE "third_party/gpus/rocm_configure.bzl"

static const struct vendored {
    const char *directory, *repositories;
} vendored[] = {
    {"", ""},
    {"third_party/xla/", "xla local_xla"},
    {"third_party/xla/third_party/tsl/", "tsl local_tsl"},
    {"third_party/tsl/", "tsl local_tsl"},
    {"tensorflow/compiler/", ""},
};

static const void *read_text(struct machine *machine, const char *relative_path)
{
    return file_text(machine->pool, path_join(machine->pool, machine->workspace, relative_path));
}

const char *source_text(struct machine *machine, const char *relative_path)
{
    return machine_once(machine, read_text, relative_path);
}

/* A NULL repository is any. */
static const char *locate(struct machine *machine, const char *repository, const char *name)
{
    FOR_EACH_ROW (const struct vendored, place, vendored) {
        const char *file = pool_printf(machine->pool, "%s%s", place->directory, name);
        if ((!repository || text_among(repository, place->repositories)) &&
            source_text(machine, file))
            return file;
    }
    return NULL;
}

const char *source_locate(struct machine *machine, const char *name)
{
    return locate(machine, NULL, name);
}

const char *source_in_root(struct machine *machine, const char *name)
{
    return text_is(name, "WORKSPACE") && source_text(machine, "WORKSPACE.bazel") ? "WORKSPACE.bazel"
                                                                                 : name;
}

static const void *find_rocm_rule(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    const char *const loaders[] = {"tensorflow/workspace2.bzl", "workspace2.bzl", "WORKSPACE"};
    const char *repository = NULL;
    FOR_EACH_ROW (const char *const, loader, loaders)
        if (!repository)
            repository =
                text_capture(machine->pool, source_text(machine, source_in_root(machine, *loader)),
                             "^[^#\n]*\"@*(\\w*)//third_party/gpus:rocm_configure\\.bzl\"");
    return text_or(locate(machine, repository, ROCM_RULE),
                   text_or(source_locate(machine, ROCM_RULE), ROCM_RULE));
}

const char *source_rocm_rule(struct machine *machine)
{
    return machine_once(machine, find_rocm_rule, NULL);
}

const char *source_place(struct machine *machine, const char *file, const char *position)
{
    return position ? pool_printf(machine->pool, "%s:%u", file,
                                  text_line_number(source_text(machine, file), position))
                    : file;
}

static const void *read_pin(struct machine *machine, const char *file)
{
    return text_capture(machine->pool, source_text(machine, file), "^[ \t]*(\\d+\\.[\\w.-]+)");
}

const char *source_bazel_pin(struct machine *machine)
{
    return machine_once(machine, read_pin, ".bazelversion");
}
