#include "builder/verify/bench.h"
#include "model/facts/linkers.h"

#include <string.h>

enum { TRIAL_SECONDS = 300, OBJECT_LIMIT = 64 << 20 };

GPtrArray *bench_command(const struct bench *bench, const char *program, const char *words)
{
    GPtrArray *command = pool_list(bench->pool);
    list_add(command, program);
    list_add_all(command, text_split(bench->pool, words, " "));
    return command;
}

/* The strings of one attribute of the toolchain that was written, lists added with + included. */
static GPtrArray *toolchain_strings(const struct bench *bench, const char *attribute)
{
    const char *value = text_capture(
        bench->pool, bench->toolchain,
        config_text(
            bench->config,
            "^ *%s = (\"[^\n]*|(?:\\[(?:[^]\"]++|\"(?:[^\"\\\\]++|\\\\.)*+\")*+\\](?: \\+ )?)+)",
            attribute));
    GPtrArray *strings = pool_list(bench->pool);
    const GPtrArray *literals = text_captures(bench->pool, value, "\"((?:[^\"\\\\]|\\\\.)*)\"");
    FOR_EACH (const char *, literal, literals)
        list_add(strings, pool_take(bench->pool, g_strcompress(literal)));
    return strings;
}

static void add_rc_flags_if(const struct bench *bench, GPtrArray *command, const char *stem,
                            bool (*is_passed)(const struct rc_option *))
{
    const char *name =
        config_text(bench->config, "--%s%s", bench->is_for_tools ? "host_" : "", stem);
    FOR_EACH (const struct rc_option *, option, bench->rc->options)
        if (text_is(option->name, name) && (!is_passed || is_passed(option)))
            list_add(command, option->value);
}

static void add_rc_flags(const struct bench *bench, GPtrArray *command, const char *stem)
{
    add_rc_flags_if(bench, command, stem, NULL);
}

void bench_add_c_flags(const struct bench *bench, GPtrArray *command)
{
    list_add_all(command, toolchain_strings(bench, "compile_flags"));
    list_add(command, "-fPIC");
    add_rc_flags(bench, command, "copt");
    add_rc_flags(bench, command, "conlyopt");
}

void bench_add_compile_flags(const struct bench *bench, GPtrArray *command)
{
    const char *const attributes[] = {"compile_flags", "opt_compile_flags", "cxx_flags",
                                      "unfiltered_compile_flags"};
    FOR_EACH_ROW (const char *const, attribute, attributes)
        list_add_all(command, toolchain_strings(bench, *attribute));
    list_add_all(command, text_split(bench->pool, "-std=c++17 -fPIC -no-canonical-prefixes", " "));
    add_rc_flags(bench, command, "copt");
    add_rc_flags(bench, command, "cxxopt");
}

static void add_toolchains_link_flags(const struct bench *bench, GPtrArray *command)
{
    const char *linkers = list_first(toolchain_strings(bench, "linker_bin_path"));
    if (linkers)
        list_add(command, config_text(bench->config, "-B%s", linkers));
    else if (bench->linker)
        list_add(command, config_text(bench->config, "-fuse-ld=%s", bench->linker));
    list_add_all(command, toolchain_strings(bench, "link_flags"));
    list_add_all(command, text_split(bench->pool, "-lstdc++ -lm", " "));
}

void bench_add_link_flags(const struct bench *bench, GPtrArray *command)
{
    add_toolchains_link_flags(bench, command);
    add_rc_flags(bench, command, "linkopt");
}

void bench_add_library_flags(const struct bench *bench, GPtrArray *command)
{
    add_toolchains_link_flags(bench, command);
    add_rc_flags_if(bench, command, "linkopt", reaches_library_link);
}

bool bench_write(struct bench *bench, const char *name, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (g_file_set_contents_full(path_join(bench->pool, bench->directory, name), text, -1,
                                 G_FILE_SET_CONTENTS_NONE, 0600, &error))
        return true;
    bench->failure = pool_copy(bench->pool, error->message);
    return false;
}

bool bench_run(struct bench *bench, const GPtrArray *command)
{
    const struct command run = {command, bench->environment, .directory = bench->directory,
                                .seconds = TRIAL_SECONDS};
    const struct process_result *result = process_wait(process_start(bench->pool, &run));
    if (result->failure)
        bench->failure = config_text(bench->config, "%s%s%s %s", result->errors, result->output,
                                     path_name(list_first(command)), result->failure);
    return !result->failure;
}

const GString *bench_read(const struct bench *bench, const char *name)
{
    const GString *content =
        file_bytes(bench->pool, path_join(bench->pool, bench->directory, name), OBJECT_LIMIT);
    return content ? content : pool_string(bench->pool);
}

static bool is_below_any(const char *path, const GPtrArray *directories)
{
    FOR_EACH (const char *, directory, directories)
        if (path_below(path, directory))
            return true;
    return false;
}

bool bench_includes_are_declared(struct bench *bench, const char *dependency_file,
                                 enum finding_kind cause)
{
    /* A toolchain that lists none gets them from the compiler when Bazel loads it. */
    const GPtrArray *declared = toolchain_strings(bench, "cxx_builtin_include_directories");
    if (!declared->len)
        return true;
    const GPtrArray *headers = text_captures(bench->pool, bench_read(bench, dependency_file)->str,
                                             "(?<!\\\\)\\s(/(?:\\\\ |\\S)+)");
    FOR_EACH (const char *, escaped, headers) {
        const char *header =
            path_absolute(bench->pool, text_replace(bench->pool, escaped, "\\ ", " "));
        if (!is_below_any(header, declared)) {
            bench->failure =
                config_text(bench->config, "Bazel would call %s an undeclared inclusion", header);
            bench->cause = cause;
            return false;
        }
    }
    return true;
}

struct trial_outcome bench_outcome(bool passed, const char *detail)
{
    return (struct trial_outcome){passed ? TRIAL_PASSED : TRIAL_FAILED, passed ? detail : NULL};
}
