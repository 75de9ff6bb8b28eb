/* Each known break: with both its causes it is found, and with either alone it is not. */
#include "tests/support/world.h"

#define ROCM "answer backend=rocm;"
#define CUDA "answer backend=cuda; nvidia 570.86.10 8.6;"
#define LOCAL_CUDA CUDA "toolkit c 12080; ln -s lib64 c/lib; answer cuda.path=$PWD/c;"
#define XLA "checkout/third_party/xla/xla/"
#define BACKEND XLA "stream_executor/rocm/"
#define HIP_API "put $rocm/include/hip/hip_runtime_api.h "
#define ROCM_6(minor) "sed -i 's/MINOR .*/MINOR " #minor "/' $rocm/include/rocm-core/rocm_version.h"
#define GPU_PRIM "put checkout/tensorflow/core/kernels/gpu_prim.h "

static const struct known_break {
    const char *id;
    enum severity severity;
    const char *tree, *mended_tree, *machine, *other_machine;
    const char *written; /* In the rc file, or in a file that --fix repairs. */
} breaks[] = {
    {"hipblas-include-missing", SEVERITY_NOTE,
     "put " BACKEND "hipblaslt_wrapper.h '#include \"hipblaslt.h\"'",
     "echo '#include \"hipblas/hipblas.h\"' >>" BACKEND "hipblaslt_wrapper.h",
     ROCM "put $rocm/include/hipblaslt/hipblaslt.h LEGACY_HIPBLAS_DIRECT",
     "put $rocm/include/hipblaslt/hipblaslt.h",
     "build --copt=-DLEGACY_HIPBLAS_DIRECT\nbuild --host_copt=-DLEGACY_HIPBLAS_DIRECT\n"},
    {"hip-graph-node-unhandled", SEVERITY_NOTE,
     "put " BACKEND
     "rocm_driver.cc 'case hipGraphNodeTypeMemFree:' 'return GraphNodeType::kMemFree;'",
     "echo default: >>" BACKEND "rocm_driver.cc", ROCM HIP_API "hipGraphNodeTypeBatchMemOp",
     HIP_API, "--per_file_copt=stream_executor/rocm/rocm_driver.cc@-Wno-error=switch\n"},
    {"hip-overloads-visible", SEVERITY_NOTE,
     "put " BACKEND "rocm_runtime.h hip/hip_runtime.h; put " BACKEND
     "rocm_driver_wrapper.h '#define __HIP_DISABLE_CPP_FUNCTIONS__'",
     "put " BACKEND "rocm_driver_wrapper.h", ROCM HIP_API "__HIP_DISABLE_CPP_FUNCTIONS__", HIP_API,
     "--host_per_file_copt=stream_executor/rocm/"
     "rocm_runtime.cc@-D__HIP_DISABLE_CPP_FUNCTIONS__=\n"},
    {"rocm-5-api-used", SEVERITY_NOTE, "put " BACKEND "rocm_driver.cc 'props.gcnArch;'",
     "put " BACKEND "rocm_driver.cc 'props.gcnArchName;'", ROCM HIP_API, HIP_API "'int gcnArch;'",
     "rocm_driver.cc@-DgcnArch=major\n"},
    {"rocm-5-api-used", SEVERITY_ERROR, "put " BACKEND "rocm_driver.cc 'props.gcnArch;'",
     "put " BACKEND "rocm_driver.cc", ROCM "answer rocm.repository=bazel;" HIP_API,
     HIP_API "'int gcnArch;'"},
    {"rocblas-calls-unlinked", SEVERITY_NOTE,
     "put " BACKEND "rocm_blas.cc 'res = rocblas_get_version_string_size(&len);'",
     "put " BACKEND "rocm_blas.cc 'res = wrap::rocblas_get_version_string_size(&len);'",
     ROCM ROCM_6(3), ROCM_6(2), "rocm_blas.cc@-Drocblas_get_version_string_size(...)="},
    {"linker-mismatch", SEVERITY_NOTE,
     "put checkout/tensorflow/tensorflow.bzl '    \"init%s\" % sname,'",
     "put checkout/tensorflow/tensorflow.bzl '    \"PyInit_%s\" % sname,'", "answer backend=cpu",
     "rm bin/ld.lld",
     "build --linkopt=-Wl,--undefined-version\nbuild --host_linkopt=-Wl,--undefined-version\n"},
    {"rocprim-too-new", SEVERITY_WARNING, GPU_PRIM "'struct float_bit_mask<Eigen::half>'",
     GPU_PRIM "'struct float_bit_mask<Eigen::half>' 'define<Eigen::half>'",
     ROCM "put $rocm/include/rocprim/type_traits.hpp ROCPRIM_TRAITS_GENERATE_IS_DEFINE",
     "put $rocm/include/rocprim/type_traits.hpp"},
    {"cub-too-new", SEVERITY_ERROR, GPU_PRIM "'ThreadLoadVolatilePointer<Eigen::half>'", GPU_PRIM,
     CUDA "answer cuda.version=12.8", "answer cuda.version=12.5"},
    {"cub-too-new", SEVERITY_NOTE,
     GPU_PRIM "'template <>' '__device__ T' 'ThreadLoadVolatilePointer<Eigen::half>(T *p);'",
     GPU_PRIM, CUDA "host --fix; answer cuda.version=12.8", "answer cuda.version=12.5",
     "__device__ T\nThreadLoadVolatilePointer(T *p);"},
    {"cub-too-new", SEVERITY_ERROR, GPU_PRIM "'ThreadStoreVolatilePtr<Eigen::half>'", GPU_PRIM,
     LOCAL_CUDA "put c/include/cub/thread/thread_store.cuh 'T val, ::cuda::std::true_type'",
     "put c/include/cub/thread/thread_store.cuh"},
    {"cuda-host-compiler-mismatch", SEVERITY_NOTE,
     "put checkout/tensorflow/workspace2.bzl upb-9effcbcb27f0",
     "put checkout/tensorflow/workspace2.bzl",
     CUDA "compiler bin/clang-18 major=17; answer cuda.compiler=nvcc compiler.family=clang",
     "answer cuda.compiler=clang", "build --host_copt=-Wno-unused-command-line-argument\n"},
    {"gcc-resolves-headers", SEVERITY_NOTE,
     "put $rules/cuda/hermetic/cuda_configure.bzl CUDA_NVCC -fno-canonical-system-headers "
     "'    cuda_defines[\"%{extra_no_canonical_prefixes_flags}\"] = \"\"'",
     "sed -i '$d' $rules/cuda/hermetic/cuda_configure.bzl",
     CUDA "answer cuda.compiler=nvcc compiler.family=gcc", "answer compiler.family=clang",
     "build --host_copt=-fno-canonical-system-headers\n"},
    {"cuda-version-unlisted", SEVERITY_WARNING,
     "sed -i 's/12.8.0/12.6.1/; /560/d; $a \"555\": \"cuda_driver.BUILD\"' "
     "$rules/cuda/hermetic/cuda_redist*",
     "echo '\"560\":' >>$rules/cuda/hermetic/cuda_redist_versions.bzl",
     CUDA "answer cuda.version=12.6", "answer cuda.version=12.5"},
    {"gcc-source-break", SEVERITY_NOTE,
     "put " XLA "backends/cpu/runtime/convolution_thunk_internal.h 'num_tasks, [=, "
     "&device](Eigen::Index task_index) {' '[count_down]() mutable'",
     "sed -i 2d " XLA "backends/cpu/runtime/*",
     "host --fix; answer compiler.family=gcc; compiler bin/gcc family=gcc major=11",
     "compiler bin/gcc family=gcc major=12", "task_index) mutable {\n"},
    {"gcc-source-break", SEVERITY_ERROR,
     "put " XLA
     "hlo/utils/hlo_sharding_util.h 'TileAssignment({num_groups, num_devices_per_group})'; put " XLA
     "hlo/ir/tile_assignment.h",
     "put " XLA "hlo/ir/tile_assignment.h 'initializer_list<int64_t> dims'",
     "answer compiler.family=gcc", "answer compiler.family=clang"},
};

static const char *all_written(const struct plan *plan)
{
    GString *text = pool_string(plan->config->pool);
    FOR_EACH (const struct change *, change, plan->changes)
        g_string_append(text, change->after->str);
    return text->str;
}

static void expect(struct world *world, const char *script, bool is_broken)
{
    const struct known_break *row = world->row;
    world_do(world, script);
    const struct plan *plan = world_plan(world, SAVED_UNUSED);
    const struct finding *finding = finding_in(plan->findings, row->id);
    assert_int_equal(finding ? finding->severity : SEVERITY_NONE,
                     is_broken ? row->severity : SEVERITY_NONE);
    if (row->written)
        assert_int_equal(text_has(all_written(plan), row->written), is_broken);
}

static void test_break(void **state)
{
    struct world *world = *state;
    const struct known_break *row = world->row;
    world_do(world, row->machine);
    expect(world, row->tree, true);
    expect(world, row->mended_tree, false);
    expect(world, row->tree, true);
    expect(world, row->other_machine, false);
}

int main(void)
{
    return TABLE_TESTS(test_break, breaks) != 0;
}
