#include "probes/checkout/checkout.h"

#include "probes/bazelrc.h"
#include "probes/header.h"

#include <string.h>

static const char *const vendored[] = {"", "third_party/xla/", "third_party/xla/third_party/tsl/",
                                       "third_party/tsl/"};

bool checkout_is_at(const char *directory)
{
    g_autoptr(Pool) scratch = pool_new();
    return path_first(scratch, directory, "WORKSPACE WORKSPACE.bazel MODULE.bazel") &&
           path_first(scratch, directory,
                      "tensorflow/tf_version.bzl tensorflow/tensorflow.bzl "
                      "tensorflow/core/public/version.h xla/tsl xla/stream_executor");
}

const char *checkout_find(struct pool *pool, const char *directory)
{
    for (; !checkout_is_at(directory); directory = path_parent(pool, directory))
        if (text_is(directory, "/"))
            return NULL;
    return directory;
}

const char *checkout_locate(struct machine *machine, const char *name)
{
    FOR_EACH_ROW (const char *const, prefix, vendored) {
        const char *relative = pool_printf(machine->pool, "%s%s", *prefix, name);
        if (machine_source(machine, relative))
            return relative;
    }
    return NULL;
}

static const void *read_bazel_version(struct machine *machine, const char *file)
{
    return text_capture(machine->pool, machine_source(machine, file), "^[ \t]*(\\d+\\.[\\w.-]+)");
}

const char *checkout_bazel_version(struct machine *machine)
{
    return machine_once(machine, read_bazel_version, ".bazelversion");
}

static const char *release_of(struct machine *machine)
{
    struct pool *pool = machine->pool;
    const char *pattern = "^(?:TF_)?VERSION = \"(\\d+(?:\\.\\d+)+)";
    const char *release =
        text_capture(pool, machine_source(machine, "tensorflow/tf_version.bzl"), pattern);
    if (!release)
        release = text_capture(pool, machine_source(machine, "tensorflow/tensorflow.bzl"), pattern);
    if (!release)
        release = header_version(pool, machine_source(machine, "tensorflow/core/public/version.h"),
                                 "TF_", "MAJOR_VERSION MINOR_VERSION PATCH_VERSION");
    return release;
}

static enum checkout_kind kind_of(struct machine *machine)
{
    if (!file_is_directory(path_join(machine->pool, machine->workspace, "tensorflow")))
        return CHECKOUT_XLA;
    const bool is_fork =
        file_is_regular(path_join(machine->pool, machine->workspace, "build_rocm_python3")) ||
        text_has(machine_source(machine, ".bazelrc"), ":rocm_base ");
    return is_fork ? CHECKOUT_AMD_FORK : CHECKOUT_TENSORFLOW;
}

/* The build obeys the table in WORKSPACE; where there is none, it opens the lock file by name. */
static GPtrArray *pythons_of(struct machine *machine)
{
    struct pool *pool = machine->pool;
    GPtrArray *versions = text_captures(pool, machine_source(machine, "WORKSPACE"),
                                        "^[ \t]*\"(3\\.\\d+)\": *\"[^\"]*requirements_lock");
    if (!versions->len) {
        const char *names = list_join(pool, directory_names(pool, machine->workspace), "\n");
        const GPtrArray *minors = text_captures(pool, names, "^requirements_lock_3_(\\d+)\\.txt$");
        FOR_EACH (const char *, minor, minors)
            list_add(versions, pool_printf(pool, "3.%s", minor));
    }
    version_sort(versions);
    return versions;
}

static bool has_hermetic_python_variable(struct machine *machine, const struct checkout *checkout)
{
    const char *workspace = machine_source(machine, "WORKSPACE");
    if (text_has(workspace, "python_init_repositories"))
        return true;
    return !text_has(workspace, "toolchains/python:python_repo.bzl") &&
           checkout_since(checkout, "2.17");
}

static bool rc_mentions(struct machine *machine, const char *text)
{
    return text_has(machine_source(machine, ".bazelrc"), text) ||
           text_has(machine_source(machine, "tensorflow.bazelrc"), text);
}

static const char *tested_clang(struct machine *machine)
{
    const char *pattern = "/usr/lib/llvm-(\\d+)/bin/clang";
    GPtrArray *majors = text_captures(machine->pool, machine_source(machine, ".bazelrc"), pattern);
    const char *const others[] = {"tensorflow.bazelrc", "configure.py"};
    FOR_EACH_ROW (const char *const, file, others)
        list_add_all(majors, text_captures(machine->pool, machine_source(machine, *file), pattern));
    version_sort(majors);
    return list_last(majors);
}

static GPtrArray *system_libs_of(struct machine *machine)
{
    const char *file = checkout_locate(machine, "third_party/systemlibs/syslibs_configure.bzl");
    const char *list =
        text_capture(machine->pool, machine_source(machine, file), "^VALID_LIBS = \\[([^]]*)");
    return text_captures(machine->pool, list, "\"(\\w+)\"");
}

static const void *probe(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    static const char *const names[] = {[CHECKOUT_TENSORFLOW] = "TensorFlow",
                                        [CHECKOUT_AMD_FORK] = "AMD's TensorFlow",
                                        [CHECKOUT_XLA] = "XLA"};
    struct checkout *checkout = POOL_NEW(machine->pool, struct checkout);
    checkout->kind = kind_of(machine);
    checkout->release = release_of(machine);
    checkout->title = pool_printf(machine->pool, "%s%s%s", names[checkout->kind],
                                  checkout->release ? " " : "", text_or(checkout->release, ""));
    checkout->tested_clang = tested_clang(machine);
    checkout->pythons = pythons_of(machine);
    checkout->python_variable = has_hermetic_python_variable(machine, checkout)
                                    ? "HERMETIC_PYTHON_VERSION"
                                    : "TF_PYTHON_VERSION";
    checkout->hermetic_cuda =
        text_has(machine_source(machine, "configure.py"), "HERMETIC_CUDA_VERSION") ||
        rc_mentions(machine, "HERMETIC_CUDA_VERSION");
    const char *packaging = machine_source(machine, "tensorflow/tools/pip_package/BUILD");
    checkout->has_wheel_target =
        packaging ? text_has(packaging, "name = \"wheel\"") : checkout_since(checkout, "2.16");
    checkout->system_libs = system_libs_of(machine);
    return checkout;
}

const struct checkout *checkout_probe(struct machine *machine)
{
    return machine_once(machine, probe, NULL);
}

bool checkout_since(const struct checkout *checkout, const char *release)
{
    return !checkout->release || version_at_least(checkout->release, release);
}
