#include "builder/explain/explain.h"
#include "tests/support/world.h"

#include <string.h>

#define UNDECLARED(target, paths)                                                                  \
    "ERROR: BUILD:1:1: Compiling a.cc failed: undeclared inclusion(s) in rule '" target "':\n"     \
    "this rule is missing dependency declarations for the following files included by "            \
    "'a.cc':\n" paths "\nTarget //x failed to build\n"
#define ANNOUNCED "INFO: 'build' options: --config=rocm --action_env ROCM_PATH=/opt/rocm\n"

static const struct log {
    const char *ids, *text;
} logs[] = {
    {"rocm-gpu-deps-dropped",
     UNDECLARED("//tensorflow/core/grappler:devices", "  'bazel-out/k8-opt/bin/xla/dnn.pb.h'")},
    {"rocm-gpu-deps-dropped",
     ANNOUNCED UNDECLARED("//other:rule", "  'bazel-out/k8-opt/bin/xla/dnn.pb.h'")},
    {"", UNDECLARED("//cpu:rule", "  'bazel-out/k8-opt/bin/xla/dnn.pb.h'")},
    {"rocm-path-symlink",
     ANNOUNCED UNDECLARED("//a", "  '/opt/rocm-6.2.0/lib/llvm/lib/clang/18/include/stddef.h'")},
    {"rocm-path-symlink", UNDECLARED("//a", "  '/opt/rocm-6.2.0/include/hip/hip_version.h'")},
    {"rocm-builtin-includes",
     ANNOUNCED UNDECLARED("//a",
                          "  '/opt/rocm/llvm/lib/clang/21/include/__clang_hip_runtime_wrapper.h'")},
    {"rocm-builtin-includes",
     UNDECLARED("//a", "  '/opt/rocm-7.0.0/lib/llvm/lib/clang/21/include/stddef.h'")},
    {"stale-toolchain-cache",
     ANNOUNCED UNDECLARED("//a", "  '/usr/lib/gcc/x86_64-linux-gnu/13/include/stddef.h'")},
    {"compiler-path-indirect", UNDECLARED("//a", "  '/usr/lib/clang/18/include/stddef.h'")},
    {"download-blocked", "WARNING: Download failed: PKIX path building failed: no path\n"},
    {"source-defect", "xla/stream_executor/rocm/rocm_dnn.cc:10:3: error: expected ';'\n"},
    {"", "Compiling xla/stream_executor/rocm/rocm_dnn.cc; 5s local\n"},
    {"rocm-version-unsupported",
     "xla/stream_executor/rocm/a.cc:1:1: error: use of undeclared identifier 'hipNew'\n"},
    {"hipblas-include-missing",
     "a.h:65:5: error: unknown type name 'hipblasPointerMode_t'\nb.h:86:1: error: no member named "
     "'hipblasStatusToString' in the global namespace\n"},
    {"compiler-too-new",
     "a.h:3:1: error: \xe2\x80\x98uint32_t\xe2\x80\x99 was not declared in this scope\n"},
    {"python-not-on-action-path",
     "/usr/bin/env: \xe2\x80\x98python\xe2\x80\x99: No such file or directory\n"},
    {"empty-glob-disallowed", "WARNING: configs were expanded more than once: [rocm]\nglob matched "
                              "nothing, but allow_empty is set to False"},
    {"low-memory output-base-unfit",
     "Server terminated abruptly\nwrite: No space left on device\nServer terminated abruptly\n"},
    {"", "WARNING: configs were expanded more than once: [rocm]\nERROR: a.cc:1: expected ';'\n"},
    {"rocm-host-compiler-mismatch",
     "gcc-12: error: unrecognized command-line option '--amdgpu-target=gfx1030'\n"},
    {"", "INFO: Build completed successfully\n"},
};

static const char *causes(struct pool *pool, const char *text, size_t piece)
{
    struct log_reader *reader = log_reader_new(pool, NULL);
    for (size_t at = 0, length = strlen(text); at < length; at += piece)
        log_reader_feed(reader, text + at, MIN(piece, length - at));
    GPtrArray *ids = pool_list(pool);
    const GPtrArray *findings = log_reader_finish(reader);
    FOR_EACH (const struct finding *, finding, findings)
        list_add(ids, finding_infos[finding->kind].id);
    return list_join(pool, ids, " ");
}

static void test_logs_however_they_were_saved(void **state G_GNUC_UNUSED)
{
    static const char *const spoilings[][2] = {
        {"\n", "\n"}, {"\n", "\r\n"}, {"\n", " "}, {"\n", ""}, {" ", "\033[1;31m \033[0m\033[K"}};
    FOR_EACH_ROW (const struct log, log, logs) {
        g_autoptr(Pool) pool = pool_new();
        for (size_t i = 0; i < G_N_ELEMENTS(spoilings); i++)
            assert_text(causes(pool,
                               text_replace(pool, log->text, spoilings[i][0], spoilings[i][1]),
                               1 + i * 7),
                        log->ids);
    }
}

static void test_a_cause_across_any_block_boundary_keeps_its_line(void **state G_GNUC_UNUSED)
{
    for (unsigned lines = (256 << 10) / 2 - 100; lines < (262 << 10) / 2; lines += 11) {
        g_autoptr(Pool) pool = pool_new();
        struct log_reader *reader = log_reader_new(pool, NULL);
        GString *text = pool_string(pool);
        g_string_set_size(text, (size_t)lines * 2);
        for (size_t i = 0; i < text->len; i++)
            text->str[i] = i % 2 ? '\n' : '.';
        g_string_append_printf(text, "x: No module named 'pipes'\n%9000s", "");
        log_reader_feed(reader, text->str, text->len);
        const struct finding *finding = list_first(log_reader_finish(reader));
        assert_text(finding ? finding->evidence : NULL,
                    pool_printf(pool, "line %u: x: No module named 'pipes'", lines + 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_logs_however_they_were_saved),
        cmocka_unit_test(test_a_cause_across_any_block_boundary_keeps_its_line)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
