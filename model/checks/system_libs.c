#include "model/checks/checks.h"
#include "model/facts/packages.h"

/* What proves that a library is installed. Python packages come from pip and are not listed. */
static const struct system_library {
    const char *name;
    const char *headers; /* Any one will do; NULL means that `name` is a program. */
    struct package package;
} libraries[] = {
    {"boringssl", "openssl/ssl.h", {"libssl-dev", "openssl-devel", "openssl"}},
    {"com_github_grpc_grpc", "grpcpp/grpcpp.h", {"libgrpc++-dev", "grpc-devel", "grpc"}},
    {"com_google_absl", "absl/base/config.h", {"libabsl-dev", "abseil-cpp-devel", "abseil-cpp"}},
    {"com_google_protobuf",
     "google/protobuf/message.h",
     {"libprotobuf-dev", "protobuf-devel", "protobuf"}},
    {"com_googlesource_code_re2", "re2/re2.h", {"libre2-dev", "re2-devel", "re2"}},
    {"curl", "curl/curl.h", {"libcurl4-openssl-dev", "libcurl-devel", "curl"}},
    {"cython", NULL, {"cython3", "python3-cython", "cython"}},
    {"double_conversion",
     "double-conversion/double-conversion.h",
     {"libdouble-conversion-dev", "double-conversion-devel", "double-conversion"}},
    {"flatbuffers",
     "flatbuffers/flatbuffers.h",
     {"libflatbuffers-dev", "flatbuffers-devel", "flatbuffers"}},
    {"gif", "gif_lib.h", {"libgif-dev", "giflib-devel", "giflib"}},
    {"hwloc", "hwloc.h", {"libhwloc-dev", "hwloc-devel", "hwloc"}},
    {"icu", "unicode/uversion.h", {"libicu-dev", "libicu-devel", "icu"}},
    {"jsoncpp_git",
     "json/json.h jsoncpp/json/json.h",
     {"libjsoncpp-dev", "jsoncpp-devel", "jsoncpp"}},
    {"libjpeg_turbo", "jpeglib.h", {"libjpeg-dev", "libjpeg-turbo-devel", "libjpeg-turbo"}},
    {"nasm", NULL, {"nasm", "nasm", "nasm"}},
    {"nsync", "nsync.h", {"libnsync-dev", "nsync-devel", "nsync"}},
    {"org_sqlite", "sqlite3.h", {"libsqlite3-dev", "sqlite-devel", "sqlite"}},
    {"png", "png.h", {"libpng-dev", "libpng-devel", "libpng"}},
    {"pybind11", "pybind11/pybind11.h", {"pybind11-dev", "pybind11-devel", "pybind11"}},
    {"snappy", "snappy.h", {"libsnappy-dev", "snappy-devel", "snappy"}},
    {"zlib", "zlib.h", {"zlib1g-dev", "zlib-devel", "zlib"}},
};

/* A system library that was built against another must not meet that one's bundled copy. */
static const struct dependency {
    const char *user, *used;
} dependencies[] = {
    {"com_github_grpc_grpc", "com_google_absl"},
    {"com_github_grpc_grpc", "com_google_protobuf"},
};

static bool is_installed(const struct config *config, const struct system_library *library)
{
    if (!library->headers)
        return config_action_program(config, library->name) ||
               config_action_program(config, config_text(config, "%s3", library->name));
    GPtrArray *directories = pool_list(config->pool);
    list_add_all(directories, config->compiler->include_directories);
    list_add(directories, path_join(config->pool, config_value(config, SETTING_PREFIX), "include"));
    list_add(directories, config_value(config, SETTING_INCLUDEDIR));
    list_add(directories, config_value(config, SETTING_PROTOBUF_INCLUDE));
    FOR_EACH (const struct rc_option *, option, config->rc->options)
        if (text_among(option->name, "--copt --cxxopt"))
            list_add(directories,
                     text_capture(config->pool, option->value, "^(?:-I|-isystem)?(/.+)"));
    FOR_EACH (const char *, directory, directories)
        if (path_first(config->pool, directory, library->headers))
            return true;
    return false;
}

static void check_name(const struct config *config, GPtrArray *findings, const char *name)
{
    const GPtrArray *valid = config->checkout->system_libs;
    if (valid->len && !list_has(valid, name)) {
        REPORT(
            findings, FINDING_SYSTEM_LIBS_INCONSISTENT, SEVERITY_ERROR, SETTING_SYSTEM_LIBS,
            config_text(config, "this checkout has no system library called %s%s", name,
                        list_suggest(config->pool, valid, name)),
            config_quote(config, SETTING_SYSTEM_LIBS),
            advise(config_text(config, "choose among %s", list_join(config->pool, valid, ", "))));
        return;
    }
    FOR_EACH_ROW (const struct system_library, library, libraries)
        if (text_is(library->name, name) && config->compiler && !is_installed(config, library))
            REPORT(findings, FINDING_SYSTEM_LIBS_INCONSISTENT, SEVERITY_ERROR, SETTING_SYSTEM_LIBS,
                   config_text(config, "%s is to come from the system, but is not installed", name),
                   library->headers
                       ? config_text(config, "%s does not find %s", config->compiler->path,
                                     library->headers)
                       : config_text(config, "no %s on the PATH that Bazel gives the build", name),
                   install_package(config, &library->package));
}

void check_system_libs(const struct config *config, GPtrArray *findings)
{
    const GPtrArray *names = config_items(config, SETTING_SYSTEM_LIBS);
    FOR_EACH (const char *, name, names)
        check_name(config, findings, name);
    FOR_EACH_ROW (const struct dependency, dependency, dependencies)
        if (list_has(names, dependency->user) && !list_has(names, dependency->used))
            REPORT(findings, FINDING_SYSTEM_LIBS_INCONSISTENT, SEVERITY_WARNING,
                   SETTING_SYSTEM_LIBS,
                   config_text(config, "the system's %s would be mixed with the bundled %s",
                               dependency->user, dependency->used),
                   config_quote(config, SETTING_SYSTEM_LIBS),
                   advise(config_text(config, "add %s to the list, or take %s off it",
                                      dependency->used, dependency->user)));
}
