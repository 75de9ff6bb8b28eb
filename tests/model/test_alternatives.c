/* Where a default has a fault, another choice is taken; an answer never is changed. */
#include "output/store/commit.h"
#include "tests/support/world.h"

#define ROCM "answer backend=rocm;"
#define CUDA "answer backend=cuda; nvidia 570.86.10 8.6; rm -r machine/opt;"
#define OLD_CUDA CUDA "installed_cuda;"
#define NO_ROCM "rm -r machine/opt;"
#define H200                                                                                       \
    NO_ROCM "answer backend=auto; nvidia 580.95.05 9.0; rm bin/clang-18 bin/ld.lld; compiler "     \
            "bin/clang-16 major=16; compiler bin/gcc family=gcc major=13;"
#define OLD_SCRIPT "release 2.14; python bin/python3.10 3.10.1; sed -i s,/site,/bare, bin/python3;"

static const struct case_of_choice {
    const char *name, *script;
    const char *chosen; /* KEY=VALUE, space-separated. */
    const char *left;   /* The ids of the errors and warnings that remain. */
} cases[] = {
    {"gcc where clang has no lld", H200, "compiler.path=@/bin/gcc cuda.compiler=nvcc", ""},
    {"a given family stays", H200 "answer compiler.family=clang",
     "compiler.path=@/bin/clang-16 cuda.compiler=nvcc", ""},
    {"a given kernel compiler stays", H200 "variable TF_CUDA_CLANG=1", "cuda.compiler=clang",
     "linker-mismatch"},
    {"gcc where nvcc takes no clang so new",
     CUDA "nvidia 580.1 12.0; rm bin/clang-18; compiler bin/clang-19 major=19; answer "
          "cuda.version=12.5 gpu.archs=8.6 cuda.compiler=nvcc",
     "compiler.path=@/bin/gcc", ""},
    {"an older C++ library", NO_ROCM "compiler bin/clang-18 libstdcxx=15",
     "compiler.path=@/bin/gcc", ""},
    {"a given path stays",
     "compiler bin/clang-18 libstdcxx=15; answer compiler.path=$PWD/bin/clang-18",
     "compiler.path=@/bin/clang-18", "compiler-too-new"},
    {"nothing is changed for nothing",
     NO_ROCM
     "compiler bin/clang-18 libstdcxx=15; compiler bin/gcc family=gcc major=15 libstdcxx=15",
     "compiler.path=@/bin/clang-18", "compiler-too-new"},
    {"a warning before an error", H200 "compiler bin/gcc family=gcc major=8",
     "compiler.path=@/bin/gcc", "compiler-too-old"},
    {"a ROCm of the checkout's age",
     ROCM "rocm_copy machine/opt/rocm-7.1.0 7 1 0; ln -sfn rocm-7.1.0 machine/opt/rocm",
     "rocm.version=6.2.4", ""},
    {"a given ROCm stays", ROCM "rocm_copy machine/opt/rocm-7.1.0 7 1 0; answer rocm.version=7",
     "rocm.version=7.1.0", "rocm-version-unsupported"},
    {"a ROCm that knows the GPU",
     ROCM "rocm_copy machine/opt/rocm-6.4.1 6 4 1; rm $rocm/amdgcn/bitcode/*1100.bc",
     "rocm.version=6.4.1", ""},
    {"a CUDA that the checkout knows", OLD_CUDA "toolkit machine/usr/local/cuda 13000",
     "cuda.version=12.3", ""},
    {"a compiler and a toolkit that work only together",
     OLD_CUDA "rm bin/clang-18; answer cuda.compiler=nvcc; compiler bin/gcc family=gcc major=14; "
              "compiler bin/gcc-13 family=gcc major=13; toolkit machine/usr/local/cuda-12.4 12040; "
              "sed -i 's/> 12/> 13/' machine/usr/local/cuda-12.4/include/crt/host_config.h",
     "compiler.path=@/bin/gcc-13 cuda.version=12.4", ""},
    {"a download whose nvcc takes the only gcc",
     CUDA "rm bin/clang-18; compiler bin/gcc family=gcc major=14", "cuda.version=12.8.0", ""},
    {"a Python that can pack the wheel", OLD_SCRIPT, "python.path=@/bin/python3.10", ""},
    {"the active environment stays", OLD_SCRIPT "variable VIRTUAL_ENV=$PWD",
     "python.path=@/bin/python3", "tool-missing"},
};

static const char *faults_of(const struct plan *plan)
{
    GPtrArray *ids = pool_list(plan->config->pool);
    FOR_EACH (const struct finding *, finding, plan->findings)
        list_add(ids, finding->severity > SEVERITY_NOTE ? finding_infos[finding->kind].id : NULL);
    return list_join(plan->config->pool, ids, " ");
}

static void assert_chosen(struct world *world, const struct plan *plan)
{
    const struct case_of_choice *row = world->row;
    const GPtrArray *pairs = text_split(world->pool, world_text(world, row->chosen), " ");
    FOR_EACH (const char *, pair, pairs) {
        const char *key = text_capture(world->pool, pair, "^([^=]+)");
        assert_text(
            pool_printf(world->pool, "%s=%s", key, config_value(plan->config, setting_named(key))),
            pair);
    }
    assert_text(faults_of(plan), row->left);
}

/* What is written comes back the same under check, and is not thought stale. */
static void test_choice(void **state)
{
    struct world *world = *state;
    world_do(world, ((const struct case_of_choice *)world->row)->script);
    const struct plan *plan = world_plan(world, SAVED_UNUSED);
    assert_chosen(world, plan);
    assert_true(commit_plan(plan));
    world_do(world, ": >answers");
    assert_chosen(world, world_plan(world, SAVED_AS_TRUTH));
}

static void test_the_change_is_a_note_and_counts_as_detected(void **state)
{
    struct world *world = *state;
    world_do(world, H200);
    const struct plan *plan = world_plan(world, SAVED_UNUSED);
    const struct finding *note = finding_in(plan->findings, "linker-mismatch");
    assert_int_equal(note->severity, SEVERITY_NOTE);
    assert_has(note->problem,
               world_text(world, "gcc 13.1.0 (@/bin/gcc) is used instead of clang 16"));
    assert_has(note->evidence, "lld, which is not installed");
    assert_null(config_asked(plan->config, SETTING_COMPILER_PATH));
    assert_int_equal(plan->config->chosen.of[SETTING_COMPILER_PATH].origin, ORIGIN_DETECTED);
}

static void test_check_judges_what_was_written(void **state)
{
    struct world *world = *state;
    world_do(world, CUDA);
    assert_true(commit_plan(world_plan(world, SAVED_UNUSED)));
    world_do(world, ": >answers; rm bin/ld.lld");
    assert_text(faults_of(world_plan(world, SAVED_AS_TRUTH)), "linker-mismatch");
}

static void test_no_other_program_runs_without_need(void **state)
{
    struct world *world = *state;
    world_do(world,
             ROCM "for name in gcc-11 clang-17 python3.10; do program bin/$name \": >$PWD/ran\"; "
                  "done; rm -r bin/bazel machine/sys $rocm/include/hipcub");
    assert_text(faults_of(world_plan(world, SAVED_UNUSED)),
                "rocm-component-missing amdgpu-targets-unset bazel-version-mismatch");
    assert_null(world_read(world, "ran"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_the_change_is_a_note_and_counts_as_detected),
                                       WORLD_TEST(test_check_judges_what_was_written),
                                       WORLD_TEST(test_no_other_program_runs_without_need)};
    return TABLE_TESTS(test_choice, cases) + cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
