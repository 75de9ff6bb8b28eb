#include "probes/checkout/products.h"
#include "probes/checkout/source.h"
#include "probes/header.h"

#define VERSION_FILES                                                                              \
    "tensorflow/tf_version.bzl tensorflow/tensorflow.bzl tensorflow/core/public/version.h"
#define TEST_TAGS "-benchmark-test,-no_oss,-oss_excluded"

/* The first that fits counts. */
static const struct product products[] = {
    {"AMD's TensorFlow", .markers = VERSION_FILES, .fork_file = "build_rocm_python3",
     .fork_rc_text = ":rocm_base ", .version_files = VERSION_FILES, .rocm_wheel = "tensorflow_rocm",
     .rocm_packaging_flag = "--rocm ", .x86_opt_flags = "-mavx", .tag_filters = TEST_TAGS,
     .follows_rocm = true},
    {"TensorFlow", .markers = VERSION_FILES, .version_files = VERSION_FILES,
     .rocm_wheel = "tensorflow", .rocm_packaging_flag = "", .tag_filters = TEST_TAGS},
    {"JAX", .markers = "jax/version.py jaxlib",
     .configured_by = "python build/build.py build --configure_only", .tag_filters = TEST_TAGS},
    {"XLA", .markers = "xla/tsl xla/stream_executor", .target = "//xla/...",
     .tag_filters = TEST_TAGS, .own_rc = "xla_configure.bazelrc",
     .target_filters = {"-no_oss,-gpu", "-no_oss,-cuda-only,-oneapi-only",
                        "-no_oss,-rocm-only,-oneapi-only"}},
};

static bool fits(struct pool *pool, const struct product *product, const char *directory)
{
    return path_first(pool, directory, product->markers) &&
           (!product->fork_file || path_first(pool, directory, product->fork_file) ||
            text_has(file_text(pool, path_join(pool, directory, ".bazelrc")),
                     product->fork_rc_text));
}

const struct product *product_at(const char *directory)
{
    g_autoptr(Pool) scratch = pool_new();
    if (path_first(scratch, directory, "WORKSPACE WORKSPACE.bazel MODULE.bazel"))
        FOR_EACH_ROW (const struct product, product, products)
            if (fits(scratch, product, directory))
                return product;
    return NULL;
}

static const void *identify(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    const struct product *product = product_at(machine->workspace);
    return product ? product : &products[G_N_ELEMENTS(products) - 1];
}

const struct product *product_of(struct machine *machine)
{
    return machine_once(machine, identify, NULL);
}

static const void *read_release(struct machine *machine, const char *version_files)
{
    struct pool *pool = machine->pool;
    const GPtrArray *files = text_split(pool, version_files, " ");
    FOR_EACH (const char *, file, files) {
        const char *text = source_text(machine, file);
        const char *release =
            text_or(text_capture(pool, text, "^(?:TF_)?VERSION = \"(\\d+(?:\\.\\d+)+)"),
                    header_version(pool, text, "TF_", "MAJOR_VERSION MINOR_VERSION PATCH_VERSION"));
        if (release)
            return release;
    }
    return NULL;
}

const char *product_release(struct machine *machine)
{
    return machine_once(machine, read_release, product_of(machine)->version_files);
}

/* XLA moves to a new Bazel together with TensorFlow. Each pin counts as the last release with it.
 */
const char *product_era(struct machine *machine)
{
    static const struct era {
        const char *bazel, *release;
    } eras[] = {{"<6.5", "2.15"}, {"<7", "2.19"}, {"<7.7", "2.20"}};
    if (product_release(machine))
        return product_release(machine);
    FOR_EACH_ROW (const struct era, era, eras)
        if (version_matches(source_bazel_pin(machine), era->bazel))
            return era->release;
    return "999";
}
