/* The GPU trials of `tfconf verify`, with stand-ins for the compilers and for the program they
 * make. */
#include "tests/support/world.h"

#include <string.h>

#define TOOLKIT "machine/usr/local/cuda-12.3"
#define NVCC TOOLKIT "/bin/nvcc"
#define GCC "bin/gcc"
#define CLANG "bin/clang-18"
/* The compilers keep their facts, and so go on answering the probes. */
#define BUILDERS(names)                                                                            \
    "for name in " names "; do cp \"$PROJECT/tests/support/stand-in-builder\" $name;"              \
    "echo \"probe='$PROJECT/sample/stand-in-compiler'\" >>$name.facts; done;"
#define INSTALLED "installed_cuda;" BUILDERS(GCC " " CLANG " " NVCC)
#define FAULT(name, facts) INSTALLED "echo \"" facts "\" >>" name ".facts"
#define BY_NVCC "--set cuda.compiler=nvcc --set compiler.family=gcc"
#define BY_CLANG "--set cuda.compiler=clang"

static const struct trial {
    const char *name, *script, *options;
    const char *results; /* Of compiling the kernel, and of linking it. */
    const char *says;    /* In the report, or in what the stand-ins were called with. */
} trials[] = {
    {"nvcc builds for each GPU", INSTALLED, BY_NVCC, "passed passed", "holds sm_75, sm_86"},
    {"clang builds for each GPU", INSTALLED, BY_CLANG, "passed passed", "holds sm_75, sm_86"},
    {"nvcc is told the host compiler", INSTALLED, BY_NVCC, "passed passed",
     "-ccbin @/" GCC " -I@/" TOOLKIT "/include "},
    {"nvcc is told to accept clang", INSTALLED,
     "--set cuda.compiler=nvcc --set compiler.family=clang", "passed passed",
     "-ccbin @/" CLANG " -allow-unsupported-compiler "},
    {"clang is told the toolkit", INSTALLED, BY_CLANG, "passed passed",
     "--cuda-path=@/" TOOLKIT " "},
    {"clang gets the build's flags", INSTALLED "put home/.bazelrc 'build --cxxopt=-DLAST'",
     BY_CLANG, "passed passed", " -DLAST -fno-lto -I@/" TOOLKIT "/include "},
    {"a capability keeps its suffix", INSTALLED, BY_NVCC " --set gpu.archs=sm_90a", "passed passed",
     " -gencode=arch=compute_90a,code=sm_90a "},
    {"the kernel is linked with cuDNN too", INSTALLED, BY_NVCC, "passed passed",
     " @/" TOOLKIT "/lib64/libcudnn.so.8 "},

    {"a capability is missing", FAULT(NVCC, "builds_for=75"), BY_NVCC, "failed passed",
     "holds code for sm_75, not for sm_75, sm_86"},
    {"a capability too many", FAULT(CLANG, "builds_for='75 86 52'"), BY_CLANG, "failed passed",
     "holds code for sm_52, sm_75, sm_86, not for sm_75, sm_86"},
    {"PTX is no machine code", FAULT(NVCC, "entry_kind=1"), BY_NVCC, "failed passed",
     "holds code for no GPU"},
    {"the kernel does not compile", FAULT(NVCC, "fails_at=kernel.o complaint='error: no sqrtf'"),
     BY_NVCC, "failed skipped", "\"error: no sqrtf"},
    {"the kernel does not link", FAULT(GCC, "fails_at=libkernel.so complaint='error: no launch'"),
     BY_NVCC, "passed failed", "\"error: no launch"},
    {"CUDA is yet to be downloaded", BUILDERS(CLANG), BY_CLANG, "skipped skipped",
     "until Bazel downloads it"},
};

static void test_trial(void **state)
{
    struct world *world = *state;
    const struct trial *row = world->row;
    world_do(world, row->script);
    g_autofree char *configure = g_strconcat(
        "tfconf --set backend=cuda --set gpu.archs=7.5,8.6 >/dev/null ", row->options, NULL);
    assert_int_equal(world_run(world, configure).status, 0);

    const struct run_result verified = world_run(world, "tfconf verify --json >../report");
    const char *results =
        world_run(world, "grep -o '\"result\": *\"[a-z]*' ../report | cut -d'\"' -f4 | xargs")
            .output;
    g_autofree char *expected =
        g_strconcat("passed passed ", row->results, " skipped passed passed passed\n", NULL);
    assert_text(results, expected); /* Between the host's trials; there is no GPU. */

    const char *seen = world_run(world, "cat ../report; find .. -name '*.log' | xargs cat").output;
    assert_has(seen, world_text(world, row->says));
    const bool fails = strstr(row->results, "failed");
    assert_int_equal(strstr(seen, "\"verify-failed\"") != NULL, fails);
    assert_int_equal(verified.status, fails);
}

static void test_nvccs_wrapper_needs_a_python_that_starts(void **state)
{
    struct world *world = *state;
    world_do(world, INSTALLED "program shims/python3 'echo no such version >&2; exit 1'");
    assert_int_equal(world_run(world, "tfconf --set backend=cuda " BY_NVCC).status, 0);
    const struct run_result verified =
        world_run(world, "own=${PWD%/*}/shims:$own; tfconf verify 2>&1");
    assert_has(verified.output, world_text(world, "mend @/shims/python3"));
    assert_int_equal(verified.status, 1);
}

#define H100                                                                                       \
    INSTALLED "nvidia 560.1 9.0; mkdir -p machine/dev; ln -s /dev/null machine/dev/nvidiactl;"
#define PRINTS(text)                                                                               \
    "echo \"kernel_does='printf \\\"" text "\\\"'\" | tee -a " GCC ".facts >>" CLANG ".facts;"
#define FOR_H100 "--set backend=cuda --set gpu.archs=9.0 " BY_NVCC
#define RADEON                                                                                     \
    "whole_rocm; put machine/dev/kfd; put machine/dev/dri/renderD128;" BUILDERS(                   \
        GCC " " CLANG " $rocm/bin/hipcc")
#define FOR_RADEON "--preset rocm-6.2 --set rocm.repository=bazel --force"

static const struct run {
    const char *name, *script, *options;
    int status;
    const char *says;
} runs[] = {
    {"the result is right", H100 PRINTS("GPU 0: passed"), FOR_H100, 0, "right result on 1 of 1"},
    {"one GPU of two is served",
     H100 PRINTS("GPU 0: cudaErrorNoKernelImageForDevice\\nGPU 1: passed"), FOR_H100, 0,
     "right result on 1 of 2"},
    {"the result is wrong", H100 PRINTS("GPU 0: passed\\nGPU 1: wrong"), FOR_H100, 1,
     "error[verify-failed]"},
    {"the driver is too old", H100 PRINTS("GPUs: cudaErrorInsufficientDriver"), FOR_H100, 1,
     "error[cuda-driver-too-old]"},
    {"no GPU is counted", H100 PRINTS(""), FOR_H100, 1, "error[gpu-unreadable]"},
    {"the wheel is for other GPUs", H100 PRINTS("GPU 0: cudaErrorNoKernelImageForDevice"),
     FOR_H100 " --set gpu.archs=sm_80", 0, "--set gpu.archs=sm_80,9.0"},
    {"the GPUs are hidden", H100 "variable CUDA_VISIBLE_DEVICES=-1", FOR_H100, 0,
     "CUDA_VISIBLE_DEVICES hides"},
    {"a container without the device", H100 "rm machine/dev/nvidiactl", FOR_H100, 0,
     "device file is not here"},
    {"a Radeon computes", RADEON PRINTS("GPU 0: passed"), FOR_RADEON, 0, "right result on 1 of 1"},
    {"a Radeon is out of reach", RADEON PRINTS("GPUs: hipErrorNoDevice"), FOR_RADEON, 1,
     "error[gpu-unreadable]"},
    {"a Radeon lacks its code", RADEON PRINTS("GPU 0: hipErrorInvalidDeviceFunction"), FOR_RADEON,
     1, "error[gpu-code-missing]"},
};

static void test_run_on_gpu(void **state)
{
    struct world *world = *state;
    const struct run *row = world->row;
    world_do(world, row->script);
    assert_int_equal(world_run(world, pool_printf(world->pool, "tfconf %s", row->options)).status,
                     0);
    const struct run_result verified = world_run(world, "tfconf verify 2>&1");
    assert_has(verified.output, row->says);
    if (!row->status)
        assert_lacks(verified.output, "error[");
    assert_int_equal(verified.status, row->status);
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_nvccs_wrapper_needs_a_python_that_starts)};
    return TABLE_TESTS(test_trial, trials) + TABLE_TESTS(test_run_on_gpu, runs) +
               cmocka_run_group_tests(tests, NULL, NULL) !=
           0;
}
