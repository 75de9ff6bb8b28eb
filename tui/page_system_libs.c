/* The page for libraries that come from the system. */
#include "tui/pages.h"

/* What each is, for the checkout's names are Bazel's. */
static const struct library {
    const char *name, *about;
} libraries[] = {
    {"absl_py", "Abseil, for Python"},
    {"astor_archive", "astor: writes Python code"},
    {"astunparse_archive", "astunparse: writes Python code"},
    {"boringssl", "OpenSSL: encryption"},
    {"com_github_googlecloudplatform_google_cloud_cpp", "Google Cloud client"},
    {"com_github_grpc_grpc", "gRPC: calls between machines"},
    {"com_google_absl", "Abseil: C++ utilities"},
    {"com_google_protobuf", "Protobuf: data format"},
    {"com_googlesource_code_re2", "RE2: regular expressions"},
    {"curl", "curl: downloads"},
    {"cython", "Cython: compiles Python"},
    {"dill_archive", "dill: saves Python objects"},
    {"double_conversion", "prints and reads numbers"},
    {"flatbuffers", "FlatBuffers: data format"},
    {"functools32_archive", "functools, for Python 2"},
    {"gast_archive", "gast: reads Python code"},
    {"gif", "giflib: GIF images"},
    {"hwloc", "hwloc: processor layout"},
    {"icu", "ICU: Unicode text"},
    {"jsoncpp_git", "JsonCpp: JSON"},
    {"libjpeg_turbo", "JPEG images"},
    {"nasm", "NASM: an assembler"},
    {"nsync", "nsync: locks for threads"},
    {"opt_einsum_archive", "opt_einsum: tensor algebra"},
    {"org_sqlite", "SQLite: databases"},
    {"pasta", "pasta: rewrites Python code"},
    {"png", "libpng: PNG images"},
    {"pybind11", "joins C++ and Python"},
    {"six_archive", "six: Python 2 and 3 helpers"},
    {"snappy", "Snappy: compression"},
    {"tblib_archive", "tblib: Python tracebacks"},
    {"termcolor_archive", "termcolor: coloured text"},
    {"typing_extensions_archive", "Python type hints"},
    {"wrapt", "wrapt: Python decorators"},
    {"zlib", "zlib: compression"},
};

static const char *about(const char *name)
{
    FOR_EACH_ROW (const struct library, library, libraries)
        if (text_is(library->name, name))
            return library->about;
    return "a library of this checkout";
}

void fill_system_libs(struct builder *builder)
{
    const struct config *config = builder->config;
    builder->page->question = "Which libraries come from the system?";
    builder->page->has_filter = true;
    struct row *done = add_row(builder, ROW_JUMP, "Done", "back to the options");
    done->page = STEP_OPTIONS;
    add_line(builder, done, STYLE_PLAIN,
             "Unticked libraries are downloaded and built, which is the safe choice. Packagers "
             "tick those that their distribution ships.");
    const GPtrArray *ticked = config_items(config, SETTING_SYSTEM_LIBS);
    GPtrArray *names = pool_list(config->pool);
    list_add_all(names, config->checkout->system_libs);
    FOR_EACH (const char *, name, ticked)
        list_add_once(names, name);
    FOR_EACH (const char *, name, names) {
        struct row *row = add_tick(builder, SETTING_SYSTEM_LIBS, name, about(name), ticked);
        add_line(builder, row, STYLE_PLAIN, config_text(config, "%s (%s)", name, about(name)));
        add_line(builder, row, STYLE_DIM,
                 "Ticked, the installed copy is used; otherwise Bazel builds one.");
    }
    sort_best_first(builder, 1);
    add_field(builder, SETTING_SYSTEM_LIBS, "Type a list...");
}
