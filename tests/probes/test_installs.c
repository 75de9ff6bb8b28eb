/* ROCm and CUDA in each layout, the GPUs, and the checkout. */
#include "model/describe.h"
#include "model/facts/rocm.h"
#include "probes/checkout/rocm.h"
#include "probes/host.h"
#include "tests/support/world.h"

#define TAKE "mv $rocm r; rm machine/opt/rocm;"

static const struct layout {
    const char *name, *script, *path;
    enum rocm_layout layout;
    const char *clang, *bitcode;
} layouts[] = {
    {"AMD", "", "machine/opt/rocm-6.2.4", LAYOUT_AMD, "llvm/bin/clang", "amdgcn/bitcode"},
    {"AMD without its llvm link", "rm $rocm/llvm", "machine/opt/rocm-6.2.4", LAYOUT_SPLIT,
     "lib/llvm/bin/clang", "amdgcn/bitcode"},
    {"Arch", TAKE "mv r machine/opt/rocm", "machine/opt/rocm", LAYOUT_AMD, "llvm/bin/clang",
     "amdgcn/bitcode"},
    {"TheRock",
     TAKE "put r/.info/version 6.2.4; mkdir machine/opt/rocm; mv r machine/opt/rocm/core-6.2; cd "
          "machine/opt/rocm; ln -s core-6.2 core; ln -s core/include core/lib core/bin .",
     "machine/opt/rocm/core-6.2", LAYOUT_AMD, "llvm/bin/clang", "amdgcn/bitcode"},
    {"pip",
     TAKE "mkdir -p machine/usr/lib/python3.12/site-packages; mv r "
          "machine/usr/lib/python3.12/site-packages/_rocm_sdk_devel",
     "machine/usr/lib/python3.12/site-packages/_rocm_sdk_devel", LAYOUT_AMD, "llvm/bin/clang",
     "amdgcn/bitcode"},
    {"Fedora", "as_fedora", "machine/usr", LAYOUT_SYSTEM, "lib64/rocm/llvm/bin/clang",
     "lib64/rocm/llvm/lib/clang/18/amdgcn/bitcode"},
    {"Debian",
     "as_fedora; cd machine/usr; mkdir lib; mv lib64/rocm/llvm lib/llvm-18; mv lib64 "
     "lib/x86_64-linux-gnu; program lib/llvm-19/bin/clang",
     "machine/usr", LAYOUT_SYSTEM, "lib/llvm-18/bin/clang",
     "lib/llvm-18/lib/clang/18/amdgcn/bitcode"},
    {"Gentoo",
     "as_fedora; cd machine/usr; mkdir -p lib/llvm; mv lib64/rocm/llvm lib/llvm/18; mv "
     "lib/llvm/18/lib/clang/18/amdgcn lib",
     "machine/usr", LAYOUT_SYSTEM, "lib/llvm/18/bin/clang", "lib/amdgcn/bitcode"},
    {"conda",
     TAKE "mv r/lib/llvm/bin/* r/bin; mv r/amdgcn r/lib; mkdir r/conda-meta; mv r/* machine",
     "machine", LAYOUT_CONDA, "bin/clang", "lib/amdgcn/bitcode"},
};

static void test_layout(void **state)
{
    struct world *world = *state;
    const struct layout *row = world->row;
    world_do(world, row->script);
    struct machine *machine = world_machine(world);
    assert_int_equal(rocms_found(machine)->len, 1);
    const struct rocm *rocm = list_first(rocms_found(machine));
    assert_text(rocm->path, world_path(world, row->path));
    assert_text(rocm->version, "6.2.4");
    assert_int_equal(rocm->layout, row->layout);
    assert_text(path_below(rocm->clang, rocm->path), row->clang);
    assert_text(path_below(rocm->bitcode, rocm->path), row->bitcode);
    assert_true(rocm_is_complete(machine, rocm));
    const struct rocm_part *parts = rocm_contents(machine, rocm)->parts;
    assert_text(parts[PART_ROCRAND].version, "3.1.1");
    assert_text(parts[PART_ROCBLAS].version, "4.2.4");
    assert_text(parts[PART_ROCBLAS].soversion, "4");
}

static void test_one_prefix_per_component(void **state)
{
    struct world *world = *state;
    world_do(world, TAKE
             "mkdir -p blas/include blas/lib; mv r/include/rocblas blas/include; mv "
             "r/lib/librocblas* blas/lib; mv r/lib/llvm llvm; rm r/llvm;"
             "variable TF_NEED_ROCM=1 TF_ROCM_MULTIPLE_PATHS=$PWD/r:$PWD/blas LLVM_PATH=$PWD/llvm");
    const struct plan *plan = world_plan(world, SAVED_UNUSED);
    assert_text(findings_text(world->pool, plan->findings, SEVERITY_ERROR), "");
    assert_text(tree_content(list_first(plan->trees), "include/rocblas"),
                world_path(world, "blas/include/rocblas"));
    assert_has(tree_content(plan->repository, "rocm/BUILD"),
               world_text(world, "-rpath,@/r/lib:@/blas/lib\""));
}

static const struct toolkit {
    const char *name, *script, *path;
} toolkits[] = {
    {"NVIDIA's packages",
     "mkdir -p machine/usr/local; mv c machine/usr/local/cuda-12.4; ln -s cuda-12.4 "
     "machine/usr/local/cuda",
     "machine/usr/local/cuda-12.4"},
    {"Debian's CUDA",
     "mv c machine/usr; cd machine/usr; mkdir -p lib/nvidia-cuda-toolkit; mv nvvm/libdevice "
     "lib/nvidia-cuda-toolkit; mv lib64 lib/x86_64-linux-gnu",
     "machine/usr"},
    {"conda's CUDA",
     "mkdir -p c/targets/x86_64-linux; mv c/include c/targets/x86_64-linux; mv c/lib64 "
     "c/targets/x86_64-linux/lib; mv c/* machine",
     "machine"},
    {"HPC SDK",
     "sdk=machine/opt/nvidia/hpc_sdk/Linux_x86_64/24.5; math=$sdk/math_libs/12.4; mkdir -p "
     "$sdk/cuda $math/include $math/lib64;"
     "mv c/include/cublas* $math/include; mv c/lib64/libcublas* $math/lib64; mv c $sdk/cuda/12.4",
     "machine/opt/nvidia/hpc_sdk/Linux_x86_64/24.5/cuda/12.4"},
};

static void test_toolkit(void **state)
{
    struct world *world = *state;
    const struct toolkit *row = world->row;
    world_do(world, pool_printf(world->pool, "toolkit c 12040; %s", row->script));
    const GPtrArray *found = cuda_toolkits_found(world_machine(world));
    assert_int_equal(found->len, 1);
    const struct cuda_toolkit *toolkit = list_first(found);
    assert_text(toolkit->path, world_path(world, row->path));
    assert_text(toolkit->version, "12.4");
    assert_true(toolkit->nvcc && toolkit->libdevice && toolkit->newest_gcc == 12 &&
                toolkit->newest_clang == 18);
    const struct nvidia_library cublas =
        nvidia_library_find(world->pool, NVIDIA_CUBLAS, toolkit->prefixes, "11");
    assert_text(cublas.version, "11.6.1");
    assert_non_null(cublas.library);
    assert_null(nvidia_library_find(world->pool, NVIDIA_CUDNN, toolkit->prefixes, "9").prefix);
}

#define PCI "machine/sys/bus/pci/devices/0000:03:00.0"

static const struct gpus {
    const char *name, *script;
    enum backend backend;
    const char *description;
} gpus[] = {
    {"the product by revision",
     "put " PCI "/revision 0xc8; put machine/usr/share/libdrm/amdgpu.ids '744C,\tC0,\tOther' "
     "'744C,\tC8,\tRX 7900 XTX'",
     BACKEND_ROCM, "RX 7900 XTX (gfx1100)"},
    {"partitions",
     "gpu 1 90402 29857 768; gpu 2 90402 29857 769; gpu 3 90402 29857 1024; gpu 4 90402 29857 1025",
     BACKEND_ROCM, "2 x MI300A or similar (gfx942, 2 partitions)"},
    {"equal addresses are no partitions", "gpu 1 90008 29580 768; gpu 2 90008 29580 768",
     BACKEND_ROCM, "2 x MI100 (gfx908)"},
    {"an old kernel", "gpu 1 0 29580 768", BACKEND_ROCM, "MI100 (gfx908)"},
    {"no KFD",
     "rm -r $nodes; put " PCI "/vendor 0x1002; put " PCI "/device 0xffff; gc=" PCI
     "/ip_discovery/die/0/GC/0; put $gc/major 11; put $gc/minor 0; put $gc/revision 3",
     BACKEND_ROCM, "RX 7700 XT or similar (gfx1101)"},
    {"nvidia-smi", "nvidia 550.54.14 8.9", BACKEND_CUDA, "NVIDIA Sample (8.9)"},
    {"an old nvidia-smi",
     "nvidia 470.1 8.9; program machine/usr/bin/nvidia-smi 'exit 2'; put "
     "machine/proc/driver/nvidia/gpus/0/information 'Model: \t T4'",
     BACKEND_CUDA, "T4 (capability unknown)"},
};

static void test_gpus(void **state)
{
    struct world *world = *state;
    const struct gpus *row = world->row;
    world_do(world, row->script);
    assert_text(describe_gpus(world->pool, world_machine(world), row->backend), row->description);
}

static void test_the_checkout_describes_itself(void **state)
{
    struct world *world = *state;
    world_do(world, "cd checkout; put tensorflow/tf_version.bzl 'TF_VERSION = \"2.21.0\"'; printf "
                    "'\\357\\273\\2777.4.1\\r\\n# why\\r\\n' >.bazelversion;"
                    "put WORKSPACE '\"3.12\": \"//:requirements_lock_3_12.txt\",' '\"3.9\": "
                    "\"//:requirements_lock_3_9.txt\",';"
                    "cp -r third_party/gpus gpus; mkdir third_party/xla/third_party; mv gpus "
                    "third_party/xla/third_party;"
                    "put tensorflow/workspace2.bzl "
                    "'load(\"@local_xla//third_party/gpus:rocm_configure.bzl\", \"x\")'");
    struct machine *machine = world_machine(world);
    assert_text(checkout_probe(machine)->title, "TensorFlow 2.21.0");
    assert_text(checkout_bazel_version(machine), "7.4.1");
    assert_text(list_join(world->pool, checkout_probe(machine)->pythons, " "), "3.9 3.12");
    assert_text(checkout_rocm(machine)->templates[TEMPLATE_BUILD].file,
                "third_party/xla/third_party/gpus/rocm/BUILD.tpl");
    assert_text(checkout_find(world->pool, world_path(world, "checkout/third_party/gpus")),
                world->workspace);
    assert_null(checkout_find(world->pool, world->root));
}

static void test_the_lowest_cgroup_limit_counts(void **state)
{
    struct world *world = *state;
    world_do(world, "put g/a/memory.max 4096; put g/a/b/memory.max max; put "
                    "g/memory/c/memory.limit_in_bytes 512");
    assert_int_equal(host_cgroup_limit(world->pool, world_path(world, "g"), "0::/a/b\n"), 4096);
    assert_int_equal(host_cgroup_limit(world->pool, world_path(world, "g"), "4:memory:/c\n0::/\n"),
                     512);
    assert_int_equal(host_cgroup_limit(world->pool, world_path(world, "g"), "0::/\n"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_one_prefix_per_component),
                                       WORLD_TEST(test_the_checkout_describes_itself),
                                       WORLD_TEST(test_the_lowest_cgroup_limit_counts)};
    return TABLE_TESTS(test_layout, layouts) + TABLE_TESTS(test_toolkit, toolkits) +
               TABLE_TESTS(test_gpus, gpus) + cmocka_run_group_tests(tests, NULL, NULL) !=
           0;
}
