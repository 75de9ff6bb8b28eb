/* Each kind of finding, on a faulty machine and on its healthy twin. */
#include "cli/wording.h"
#include "output/store/commit.h"
#include "tests/support/world.h"

#define ROCM "answer backend=rocm;"
#define OWN_RULE ROCM "answer rocm.repository=bazel;"
#define CUDA "answer backend=cuda; nvidia 570.86.10 8.6;"
#define OLD_CUDA CUDA "installed_cuda;"
#define TSL "checkout/third_party/xla/xla/tsl/tsl.bzl"
#define DROP_DEPS "sed -i 's/return if_cuda_or_rocm/return if_cuda/' " TSL ";"
#define LINKER_USER                                                                                \
    "checkout/tensorflow/compiler/xla/service/gpu/llvm_gpu_backend/gpu_backend_lib.cc"
#define ALLOW_LIST "checkout/third_party/xla/xla/stream_executor/device_description.h"

static const struct twins {
    const char *id;
    enum severity severity;
    const char *healthy, *fault; /* Scripts: the fault is done on top of the healthy twin. */
    const char *says;
} twins[] = {
    {"rocm-layout-mismatch", SEVERITY_ERROR, ROCM,
     "mkdir -p $rocm/miopen/include; mv $rocm/include/miopen $rocm/miopen/include",
     "miopen/include/miopen/version.h"},
    {"rocm-layout-mismatch", SEVERITY_ERROR, OWN_RULE,
     "echo 'HIPCC = \"/hip/bin/hipcc\"' >>$rules/rocm_configure.bzl", "rocm_configure.bzl:4"},
    {"rocm-path-symlink", SEVERITY_NOTE, ROCM "variable ROCM_PATH=$rocm",
     "variable ROCM_PATH=$PWD/machine/opt/rocm", "the real @/machine/opt/rocm-6.2.4"},
    {"rocm-builtin-includes", SEVERITY_ERROR, OWN_RULE,
     "echo major=21 >>$rocm/llvm/bin/clang.facts", "clang 21"},
    {"rocm-builtin-includes", SEVERITY_NOTE, ROCM, "echo major=21 >>$rocm/llvm/bin/clang.facts",
     "tfconf declares it"},
    {"rocm-component-missing", SEVERITY_ERROR, ROCM,
     "rm -r $rocm/include/hipcub $rocm/lib/libMIOpen.so.3",
     "sudo apt install miopen-hip-dev hipcub-dev"},
    {"rocm-component-missing", SEVERITY_ERROR,
     ROCM "put machine/etc/os-release ID=rocky 'ID_LIKE=\"rhel fedora\"'",
     "rm $rocm/lib/librccl.so", "sudo dnf install rccl-devel"},
    {"rocm-component-missing", SEVERITY_ERROR, ROCM "put machine/etc/os-release ID=arch",
     "chmod -x $rocm/bin/hipcc; rm -r $rocm/include/rocprim", "sudo pacman -S rocprim"},
    {"rocm-component-missing", SEVERITY_ERROR, ROCM,
     "rm $rocm/include/rocfft/*; mkfifo $rocm/include/rocfft/rocfft-version.h", "rocfft-version.h"},
    {"rocm-component-missing", SEVERITY_ERROR, ROCM,
     "rm -r $rocm/include/hipfft; ln -s hipfft $rocm/include/hipfft", "hipfft"},
    {"cxx-stdlib-missing", SEVERITY_ERROR, "answer compiler.path=$PWD/bin/clang-18",
     "compiler bin/clang-18 missing=stddef.h", "libclang-common-18-dev"},
    {"rocm-component-missing", SEVERITY_ERROR, ROCM,
     "echo '(\"rocprofiler-sdk\", repo_path)' >>$rules/rocm_configure.bzl",
     "librocprofiler-sdk.so"},
    {"rocm-component-missing", SEVERITY_WARNING, ROCM, "rm -r $rocm/include/hipblaslt",
     "hipblaslt-dev"},
    {"rocm-split-prefix", SEVERITY_WARNING, ROCM, "as_fedora", "export ROCM_PATH="},
    {"cxx-stdlib-missing", SEVERITY_ERROR, "answer compiler.path=$PWD/bin/clang-18",
     "compiler bin/clang-18 missing=cmath libstdcxx=14", "sudo apt install libstdc++-14-dev"},
    {"cxx-stdlib-missing", SEVERITY_ERROR, ROCM, "echo missing=atomic >>$rocm/llvm/bin/clang.facts",
     "lib/llvm/bin/clang does not find <atomic>"},
    {"compiler-path-indirect", SEVERITY_NOTE, "answer compiler.path=$PWD/bin/gcc",
     "program cache/ccache 'exit 1'; ln -s ccache cache/gcc; answer compiler.path=$PWD/cache/gcc",
     "the real @/bin/gcc"},
    {"rocm-gpu-deps-dropped", SEVERITY_ERROR, ROCM, DROP_DEPS, "tsl.bzl:6"},
    {"rocm-gpu-deps-dropped", SEVERITY_ERROR,
     ROCM DROP_DEPS "put checkout/tensorflow/core/grappler/BUILD 'rule(' 'name = \"devices\",' "
                    "'deps = [],' ')' 'cuda_deps = []'",
     "sed -i 's/^deps/cuda_deps/' checkout/tensorflow/core/grappler/BUILD", "--fix"},
    {"rocm-gpu-deps-dropped", SEVERITY_ERROR, DROP_DEPS, ROCM, "grappler:devices"},
    {"rocm-version-unsupported", SEVERITY_WARNING, ROCM,
     "rocm_copy new 7 1 0; answer rocm.path=$PWD/new", "use ROCm 6"},
    {"rocm-version-unsupported", SEVERITY_ERROR, ROCM,
     "put $rules/find_rocm_config.py 'requires ROCm 7.1 or higher'", "use ROCm 7.1 or later"},
    {"amdgpu-target-unsupported", SEVERITY_WARNING, ROCM, "gpu 1 100301 29663 768",
     "HSA_OVERRIDE_GFX_VERSION=10.3.0"},
    {"amdgpu-target-unsupported", SEVERITY_WARNING, ROCM,
     "sed -i 's/\"gfx1030\",/\"gfx1030\" \\/* a, b *\\//' " ALLOW_LIST,
     "missing comma inside \"gfx1030gfx1100\""},
    {"amdgpu-target-unsupported", SEVERITY_WARNING,
     ROCM "put $rocm/lib/rocblas/library/TensileLibrary_lazy_gfx1100.dat",
     "cd $rocm/lib/rocblas/library; mv *.dat TensileLibrary_lazy_gfx90a.dat", "no kernels"},
    {"compiler-too-new", SEVERITY_WARNING, "compiler bin/clang-18 libstdcxx=14",
     "compiler bin/clang-18 libstdcxx=15", "libstdc++ 15"},
    {"clang-offsetof-werror", SEVERITY_NOTE, "compiler cc major=15; answer compiler.path=$PWD/cc",
     "compiler cc major=19", "-Wno-c23-extensions"},
    {"python-not-on-action-path", SEVERITY_ERROR, OWN_RULE, "rm bin/python",
     "rocm.repository=generated"},
    {"python-not-on-action-path", SEVERITY_WARNING, "", "rm system/python3",
     "sudo ln -s @/bin/python3"},
    {"python-not-on-action-path", SEVERITY_ERROR,
     "put home/.bazelrc 'build --action_env=PATH=/nowhere'", "rm system/python3",
     "all of the build's scripts"},
    {"cuda-host-compiler-mismatch", SEVERITY_ERROR, OLD_CUDA "answer cuda.compiler=nvcc",
     "compiler bin/gcc family=gcc major=13", "gcc up to 12"},
    {"cuda-host-compiler-mismatch", SEVERITY_ERROR, CUDA "answer compiler.path=$PWD/bin/gcc",
     "answer cuda.compiler=clang", "--set cuda.compiler=nvcc"},
    {"empty-glob-disallowed", SEVERITY_WARNING,
     "put home/.bazelrc 'build --incompatible_disallow_empty_glob' 'build "
     "--noincompatible_disallow_empty_glob'",
     "echo 'build --incompatible_disallow_empty_glob=1' >>home/.bazelrc", "home/.bazelrc:3"},
    {"empty-glob-disallowed", SEVERITY_WARNING, "", "program bin/bazel 'echo bazel 8.1.0'",
     "Bazel 8.1.0"},
    {"bazel-version-mismatch", SEVERITY_WARNING, "", "program bin/bazel 'echo bazel 7.1.1'",
     "pins 6.5.0"},
    {"bazel-version-mismatch", SEVERITY_WARNING, "rm bin/bazel; program bin/bazelisk 'exit 1'",
     "rm bin/bazelisk", "not installed"},
    {"bazel-version-mismatch", SEVERITY_WARNING,
     "program bin/bazel '# .bazelversion' 'echo bazel 6.6.0'; program bin/bazel-6.5.0",
     "rm bin/bazel-6.5.0", "Bazel 6.6.0"},
    {"amdgpu-targets-unset", SEVERITY_WARNING, ROCM, "rm -r machine/sys",
     "gfx908, gfx90a, gfx942, gfx1030, gfx1100"},
    {"amdgpu-targets-unset", SEVERITY_ERROR, ROCM "answer gpu.archs=gfx90a:xnack-",
     "answer gpu.archs=gfx110", "did you mean gfx1100?"},
    {"amdgpu-targets-unset", SEVERITY_ERROR, ROCM, "answer gpu.archs=gfx1100:xnack+", "features"},
    {"amdgpu-targets-unset", SEVERITY_ERROR, ROCM, "answer gpu.archs=rx7900", "is gfx1100"},
    {"rocm-host-compiler-mismatch", SEVERITY_ERROR,
     OWN_RULE "answer compiler.family=gcc; echo '\"-fno-canonical-system-headers\",' "
              ">>$rules/crosstool/BUILD.rocm.tpl",
     "answer compiler.family=clang", "only gcc takes"},
    {"rocm-host-compiler-mismatch", SEVERITY_ERROR,
     ROCM "echo 'build --copt=-Wfloat-overflow-conversion' >>checkout/.bazelrc",
     "answer compiler.family=gcc; echo refused=-Wfloat-overflow-conversion >>bin/gcc.facts",
     ".bazelrc:12: --copt=-Wfloat"},
    {"rc-flags-rejected", SEVERITY_ERROR,
     "answer compiler.family=gcc; put home/.bazelrc 'build --copt=-Xclang --copt=odd "
     "--copt=-Iodd/dir'",
     "put home/.bazelrc 'build:opt --copt=-O2 --cxxopt=--odd'", "home/.bazelrc:1: --cxxopt=--odd"},
    {"rc-flags-rejected", SEVERITY_ERROR, "put home/.bazelrc 'build --copt=-m32 --copt=-m64'",
     "put home/.bazelrc 'build --copt=-m32'", "64-bit link"},
    {"opt-flags-invalid", SEVERITY_ERROR, "answer build.opt_flags=-include$PWD/include/zlib.h",
     "answer build.opt_flags=-include/abs/x.h", "undeclared inclusion"},
    {"opt-flags-invalid", SEVERITY_ERROR,
     ROCM "answer rocm.hipcc_flags=-O3,--amdgpu-target=gfx1100", "answer rocm.hipcc_flags=--odd",
     "added to hipcc"},
    {"linker-mismatch", SEVERITY_ERROR,
     ROCM "answer compiler.family=clang build.opt_flags=-flto=thin", "answer rocm.repository=bazel",
     "gold does not link"},
    {"linker-mismatch", SEVERITY_ERROR, "",
     "put home/.bazelrc 'build:opt --linkopt=-fuse-ld=/x/ld.mold'", "that file is missing"},
    {"config-undefined", SEVERITY_ERROR, "",
     "put checkout/.bazelrc.user 'build:opt --config=nosuch'", "nosuch"},
    {"setting-overridden", SEVERITY_ERROR, ROCM,
     "put checkout/.bazelrc.user 'build:opt --crosstool_top=//other'", "toolchain off"},
    {"configuration-broken", SEVERITY_ERROR,
     "put home/.bazelrc 'build --repo_env=ROCM_PATH=/absent'",
     "put home/.bazelrc 'build --repo_env=CC=/absent'", "/absent does not exist"},
    {"eigen-avx512fp16", SEVERITY_NOTE, "echo macro=__AVX512FP16__ >>bin/clang-18.facts",
     "release 2.16", "-mno-avx512fp16"},
    {"compiler-too-old", SEVERITY_NOTE, "answer compiler.family=gcc",
     "compiler bin/gcc family=gcc major=10", "avx512amx"},
    {"compiler-path-indirect", SEVERITY_NOTE, "variable SPACK_CC=$PWD/bin/gcc",
     "program cc '[ \"$SPACK_CC\" ] || exit 1; echo COLLECT_GCC=$SPACK_CC >&2; exec $SPACK_CC "
     "\"$@\"'; answer compiler.path=$PWD/cc",
     "the real @/bin/gcc"},
    {"tool-missing", SEVERITY_ERROR, ROCM, "sed -i '1s|/bin/sh|/usr/bin/env perl|' $rocm/bin/hipcc",
     "hipcc is run by perl"},
    {"rocm-component-missing", SEVERITY_ERROR,
     ROCM "put $rocm/include/hip/hip_runtime.h '#if X' '#include <hip/x.h>' '#endif' '/*' "
          "'#include <hip/y.h>' '*/'",
     "echo '#include <hip/amd_detail/a.h>' >>$rocm/include/hip/hip_runtime.h",
     "includes hip/amd_detail/a.h"},
    {"rocm-component-missing", SEVERITY_ERROR, ROCM "real_rocm_files",
     ": >$rocm/lib/libamdhip64.so", "is not a shared library"},
    {"rocm-component-missing", SEVERITY_ERROR, ROCM "real_rocm_files",
     "rm $rocm/include/miopen/miopen.h", "miopen.h is not there"},
    {"rocm-layout-mismatch", SEVERITY_ERROR, ROCM "ln -s ../rccl $rocm/include/hip/other",
     "ln -s .. $rocm/include/hip/up", "loop of links"},
    {"rocm-layout-mismatch", SEVERITY_ERROR, ROCM, "put $rocm/include/hip/a:b.h",
     "a name that Bazel cannot use"},
    {"rocm-layout-mismatch", SEVERITY_ERROR, ROCM, "put $rocm/include/BUILD", "another package"},
    {"amdgpu-targets-unset", SEVERITY_ERROR,
     ROCM "put $rocm/amdgcn/bitcode/oclc_isa_version_11-generic.bc",
     "answer gpu.archs=gfx11-generic", "version 6"},
    {"amdgpu-target-unsupported", SEVERITY_NOTE, ROCM "answer gpu.archs=gfx1100",
     "gpu 1 110001 29822 768", "HSA_OVERRIDE_GFX_VERSION=11.0.0"},
    {"cuda-toolkit-missing", SEVERITY_ERROR,
     CUDA "toolkit c 12030; ln -s lib64 c/lib; answer cuda.path=$PWD/c",
     "mkdir -p c/extras/CUPTI/include; mv c/include/cupti.h c/extras/CUPTI/include", "CUPTI"},
    {"cuda-host-compiler-mismatch", SEVERITY_ERROR,
     OLD_CUDA "answer cuda.compiler=nvcc; put "
              "machine/usr/local/cuda-12.3/include/crt/math_functions.h ' sinpi(double x);'",
     "put include/bits/mathcalls.h '(sinpi,'", "C library"},
    {"python-version-unsupported", SEVERITY_ERROR,
     "answer python.path=$PWD/bin/python3; python bin/python3 3.14.0; echo 'echo free-threaded' "
     ">>bin/python3; put checkout/requirements_lock_3_14_ft.txt",
     "rm checkout/*_ft.txt", "Python 3.14-freethreaded"},
    {"python-version-mismatch", SEVERITY_WARNING,
     "python bin/python3 3.14.0; put checkout/requirements_lock_3_14_freethreaded.txt",
     "answer python.version=3.14-ft", "for Python 3.14-freethreaded"},
    {"rocm-device-libs-missing", SEVERITY_ERROR, ROCM, "rm -r $rocm/amdgcn",
     "sudo apt install rocm-device-libs"},
    {"rocm-device-libs-missing", SEVERITY_ERROR, ROCM, "rm $rocm/llvm/bin/ld.lld", "ld.lld"},
    {"rocm-device-libs-missing", SEVERITY_ERROR, ROCM, "answer gpu.archs=gfx1201",
     "oclc_isa_version_1201.bc"},
    {"rocm-device-libs-missing", SEVERITY_WARNING,
     ROCM "put " LINKER_USER " 'JoinPath(\"/opt/rocm\", \"llvm/bin\");'", "rm machine/opt/rocm",
     "--fix"},
    {"hip-platform-wrong", SEVERITY_ERROR, ROCM "variable HIP_PLATFORM=AMD",
     "variable HIP_PLATFORM=nvidia", "export HIP_PLATFORM=amd"},
    {"compiler-too-old", SEVERITY_NOTE, "", "rm include/avx512fp16intrin.h", "-mavx512fp16"},
    {"compiler-too-old", SEVERITY_WARNING, "answer compiler.family=gcc",
     "compiler bin/gcc family=gcc major=8", "gcc 8.1.0"},
    {"python-version-unsupported", SEVERITY_ERROR, "variable PYTHON_BIN_PATH=$PWD/bin/python3",
     "python bin/python3 3.8.2", "3.9, 3.10, 3.11"},
    {"python-version-mismatch", SEVERITY_WARNING, "variable TF_PYTHON_VERSION=3.11",
     "variable TF_PYTHON_VERSION=3.10", "TF_PYTHON_VERSION=3.10"},
    {"python-version-mismatch", SEVERITY_WARNING,
     "answer python.path=$PWD/bin/python3 python.version=3.11", "python bin/python3 3.8.1",
     "install it into a Python 3.11\n"},
    {"config-undefined", SEVERITY_ERROR, "put checkout/.bazelrc.user 'build:unused --config=numa'",
     "echo 'build --config=v1' >>checkout/.bazelrc.user", ".bazelrc.user:2"},
    {"config-undefined", SEVERITY_ERROR, ROCM, "sed -i /build:rocm/d checkout/.bazelrc",
     "--config=rocm"},
    {"tool-missing", SEVERITY_WARNING, "", "mv system/patchelf bin", "only @/bin/patchelf"},
    {"linker-mismatch", SEVERITY_ERROR, CUDA, "rm bin/ld.lld", ".bazelrc:5: -fuse-ld=lld"},
    {"linker-mismatch", SEVERITY_ERROR, ROCM "rm bin/ld.gold", "answer rocm.repository=bazel",
     "binutils-gold"},
    {"system-libs-inconsistent", SEVERITY_ERROR, "variable TF_SYSTEM_LIBS=zlib",
     "variable TF_SYSTEM_LIBS=zlb", "did you mean zlib?"},
    {"system-libs-inconsistent", SEVERITY_ERROR,
     "put p/include/curl/curl.h; answer build.system_libs=curl build.prefix=$PWD/p", "rm -r p",
     "libcurl4-openssl-dev"},
    {"system-libs-inconsistent", SEVERITY_WARNING, "put include/grpcpp/grpcpp.h",
     "answer build.system_libs=com_github_grpc_grpc", "bundled com_google_absl"},
    {"cuda-arch-unsupported", SEVERITY_ERROR, CUDA "answer gpu.archs=12.0 compiler.family=gcc",
     "answer cuda.version=12.5", "cuda.version=>=12.8"},
    {"cuda-arch-unsupported", SEVERITY_ERROR, CUDA "answer gpu.archs=12.0",
     "answer cuda.compiler=clang", "needs clang 20"},
    {"cuda-arch-unsupported", SEVERITY_ERROR, CUDA, "answer gpu.archs=7x5", "7x5"},
    {"cuda-version-unlisted", SEVERITY_ERROR, CUDA "answer cuda.version=12.3",
     "answer cuda.version=12.4", "--set cuda.version=12.3.2"},
    {"cuda-version-unlisted", SEVERITY_WARNING, CUDA "answer cuda.version=12.8.0",
     "echo '\"@rules_ml_toolchain//gpu:cuda_json_init.bzl\"' >>checkout/WORKSPACE; answer "
     "cuda.version=12.9.1",
     "not in this checkout"},
    {"low-memory", SEVERITY_WARNING, "host small-memory; answer build.jobs=4",
     "answer build.jobs=8", "--set build.jobs=4"},
    {"low-memory", SEVERITY_NOTE, "", "host small-memory", "the build runs 4"},
    {"output-base-unfit", SEVERITY_WARNING, "", "host full-disk", "@/home/.cache/bazel"},
    {"output-base-unfit", SEVERITY_WARNING,
     "put home/.bazelrc 'startup --output_user_root=/shared'", "host nfs", "/shared"},
    {"config-repeated", SEVERITY_WARNING, "put home/.bazelrc 'build --config=rocm'", ROCM,
     "home/.bazelrc:1"},
    {"rocm-wrapper-python", SEVERITY_ERROR, OWN_RULE "python bin/python 3.12.0",
     "python bin/python 3.13.0", "Python 3.13.0 lacks"},
    {"rocm-hermetic-by-accident", SEVERITY_WARNING, OWN_RULE "variable ROCM_VERSION=6.2.0",
     "variable OS=ubuntu_22.04", "download"},
    {"cuda-toolkit-missing", SEVERITY_FATAL, OLD_CUDA, "answer cuda.version=11.8",
     "found CUDA 12.3"},
    {"cuda-toolkit-missing", SEVERITY_ERROR, OLD_CUDA,
     "cd machine/usr/local/cuda-12.3; rm include/cudnn* lib64/libcufft*",
     "cuFFT (its library), cuDNN"},
    {"cuda-toolkit-missing", SEVERITY_ERROR,
     CUDA "toolkit c 12030; ln -s lib64 c/lib; variable LOCAL_CUDA_PATH=$PWD/c", "rm c/lib",
     "ln -s lib64"},
    {"gpu-backend-conflict", SEVERITY_FATAL, "variable TF_NEED_ROCM=1 TF_NEED_CUDA=0",
     "variable TF_NEED_CUDA=yes", "both"},
    {"gpu-backend-conflict", SEVERITY_ERROR, ROCM, "put home/.bazelrc 'build --config=cuda'",
     "home/.bazelrc:1"},
    {"opt-flags-invalid", SEVERITY_ERROR, "variable CC_OPT_FLAGS=-march=native",
     "variable 'CC_OPT_FLAGS=-O2 native'", "unknown argument: 'native'"},
    {"opt-flags-invalid", SEVERITY_ERROR, "answer build.opt_flags=-O3",
     "answer build.opt_flags=-o3", "output file"},
    {"setting-ignored", SEVERITY_NOTE, ROCM "variable LLVM_PATH=/x",
     "variable HERMETIC_CUDA_VERSION=12.6.1", "this is a ROCm build"},
    {"setting-ignored", SEVERITY_NOTE, CUDA, "variable TF_NEED_TENSORRT=1", "downloads its CUDA"},
    {"setting-ignored", SEVERITY_NOTE, "", "variable TF_DOWNLOAD_CLANG=1", "TF_DOWNLOAD_CLANG"},

    {"setting-ignored", SEVERITY_NOTE, "variable CC=clang-18", "variable CC=gcc",
     "--set compiler.path=@/bin/gcc"},
    {"setting-ignored", SEVERITY_NOTE, CUDA, "answer 'cuda.nccl=>=2.20'", "cuda.nccl_path"},
    {"rocm-component-missing", SEVERITY_ERROR, ROCM, "rm $rocm/include/hip/hip_runtime.h",
     "no include/hip/hip_runtime.h"},
    {"cuda-toolkit-missing", SEVERITY_WARNING, OLD_CUDA,
     "rm -r machine/usr/local/cuda-12.3/lib64/stubs", "cuda-driver-dev"},
    {"cuda-host-compiler-mismatch", SEVERITY_ERROR,
     CUDA "answer cuda.compiler=clang compiler.path=$PWD/bin/clang-18",
     "compiler bin/clang-18 major=14", "use clang 16 or later"},
    {"cuda-arch-unsupported", SEVERITY_ERROR, CUDA "answer gpu.archs=sm_90a",
     "answer cuda.version=11.8", "cuda.version=>=12.0"},
    {"cuda-version-unlisted", SEVERITY_ERROR,
     CUDA "sed -i s/8.9.7.29/8.6/ $rules/cuda/hermetic/cuda_redist*; answer cuda.version=11.8 "
          "cuda.cudnn=8.6",
     "answer cuda.version=12.5", "never built for CUDA 12.5.1"},
    {"answers-conflict", SEVERITY_WARNING,
     CUDA "toolkit c 12030; ln -s lib64 c/lib; answer cuda.cudnn_path=$PWD/c cuda.cudnn=8.6",
     "answer cuda.cudnn=9.3.0", "is cuDNN 8.6.1"},
    {"opt-flags-invalid", SEVERITY_ERROR, "answer build.opt_flags=-O2,-MD",
     "answer build.opt_flags=-O2,-std=c++14", "C files"},
    {"linker-mismatch", SEVERITY_ERROR, "", "put home/.bazelrc 'build --linkopt=-fuse-ld=mold'",
     "sudo apt install mold"},
    {"setting-overridden", SEVERITY_ERROR, ROCM,
     "put home/.bazelrc 'build --incompatible_enable_cc_toolchain_resolution'", "home/.bazelrc:1"},
    {"setting-overridden", SEVERITY_ERROR,
     ROCM "put home/.bazelrc 'build --crosstool_top=@local_config_rocm//crosstool:toolchain'",
     "put home/.bazelrc 'build --crosstool_top=//other'", "toolchain off"},
    {"setting-overridden", SEVERITY_WARNING, ROCM "variable TF_NEED_CUDA=0",
     "variable TF_NEED_CUDA=1", "unset TF_NEED_CUDA"},
    {"setting-overridden", SEVERITY_WARNING, "variable TF_SYSTEM_LIBS=zlib",
     "answer build.system_libs=", "unset TF_SYSTEM_LIBS"},

    {"value-invalid", SEVERITY_FATAL, "variable TF_NEED_CLANG=1",
     "variable TF_NEED_CLANG=", "TF_NEED_CLANG is neither"},
    {"value-invalid", SEVERITY_FATAL, ROCM,
     "rocm_copy 'my rocm' 6 2 0; answer \"rocm.path=$PWD/my rocm\"", "cannot carry the ' '"},
    {"answers-conflict", SEVERITY_ERROR, ROCM "answer rocm.version=6.2; variable ROCM_PATH=$rocm",
     "rocm_copy new 6 4 0; variable ROCM_PATH=$PWD/new", "unset ROCM_PATH"},
    {"answers-conflict", SEVERITY_ERROR, "variable TF_NEED_CLANG=1",
     "variable CLANG_COMPILER_PATH=$PWD/bin/gcc", "is gcc 12.1.0"},
    {"python-unusable", SEVERITY_FATAL, "variable PYTHON_BIN_PATH=$PWD/bin/python3",
     "chmod -x bin/python3", "is not executable"},
    {"python-unusable", SEVERITY_FATAL, "variable PYTHON_BIN_PATH=$PWD/bin/python3",
     "python bin/python3 2.7.18", "is Python 2"},
    {"python-unusable", SEVERITY_WARNING, "python home/.pyenv/versions/3.12.1/bin/python3 3.12.1",
     "program bin/python3 'echo rubbish'", "cannot read: rubbish"},
    {"compiler-unusable", SEVERITY_FATAL, "", "variable CLANG_COMPILER_PATH=$PWD/bin",
     "is a directory"},
    {"compiler-unusable", SEVERITY_FATAL, "answer compiler.path=$PWD/bin/gcc",
     "program bin/gcc 'kill -SEGV $$'", "crashed"},
    {"compiler-unusable", SEVERITY_FATAL, "answer compiler.version=18",
     "answer compiler.version=17", "sudo apt install clang-17"},
    {"rocm-not-found", SEVERITY_FATAL, ROCM "answer rocm.version=6.2", "answer rocm.version=6.20",
     "found ROCm 6.2.4 in"},
    {"rocm-repository-fallback", SEVERITY_WARNING, ROCM,
     "echo '%{new_thing}' >>$rules/rocm/BUILD.tpl",
     "BUILD.tpl:7: tfconf does not know %{new_thing}"},
    {"rocm-repository-fallback", SEVERITY_WARNING,
     ROCM "put checkout/MODULE.bazel local_config_rocm",
     "echo 'common --enable_bzlmod' >>checkout/.bazelrc", "MODULE.bazel"},
    {"checkout-unknown", SEVERITY_WARNING, ROCM, "rm $rules/rocm_configure.bzl",
     "no third_party/gpus/rocm_configure.bzl"},
    {"checkout-unknown", SEVERITY_NOTE,
     CUDA "put $rules/cuda/hermetic/cuda_configure.bzl CUDA_NVCC",
     "rm $rules/cuda/hermetic/cuda_configure.bzl", "CUDA rule is absent"},
    {"gpu-unreadable", SEVERITY_NOTE, ROCM, "mkdir $nodes/2", "1 KFD node"},
    {"cuda-archs-unset", SEVERITY_WARNING, CUDA, "program machine/usr/bin/nvidia-smi 'exit 2'",
     "7.5,8.0"},
    {"cuda-driver-too-old", SEVERITY_WARNING, CUDA, "nvidia 470.57.02 8.6", "525.60.13"},
    {"cuda-version-unsupported", SEVERITY_WARNING, OLD_CUDA,
     "toolkit new 13000; answer cuda.path=$PWD/new", "CUDA 13.0"},
    {"android-invalid", SEVERITY_ERROR, "android", "variable ANDROID_API_LEVEL=31", "it has 9, 30"},
    {"rc-file-faulty", SEVERITY_ERROR, "put home/.bazelrc 'try-import /absent'",
     "put home/.bazelrc 'import /absent'", "/absent cannot be imported"},
    {"rc-file-faulty", SEVERITY_ERROR, "", "sed -i /tf_configure/d checkout/.bazelrc",
     "try-import %workspace%/.tf_configure.bazelrc"},
    {"rc-file-faulty", SEVERITY_ERROR,
     "put home/.bazelrc 'build --config a' 'build:a --config=b' 'build:b -s'",
     "sed -i 's/config=b/config b/' home/.bazelrc", "write --config=b"},
    {"setting-overridden", SEVERITY_WARNING,
     "put home/.bazelrc 'build --repo_env=HERMETIC_PYTHON_VERSION=3.11'",
     "sed -i s/3.11/3.9/ home/.bazelrc", "home/.bazelrc:1"},
    {"setting-inherited", SEVERITY_NOTE, "variable LD_LIBRARY_PATH=/x", ROCM,
     "env -u LD_LIBRARY_PATH"},
};

/* These compare with an earlier write, which is made from the healthy twin. */
static const struct twins after_a_write[] = {
    {"stale-toolchain-cache", SEVERITY_WARNING, "", "compiler bin/clang-18 libstdcxx=13",
     "bazel clean --expunge"},
    {"configuration-stale", SEVERITY_WARNING, ROCM, "echo '# new' >>$rules/rocm/BUILD.tpl",
     "tfconf --reuse"},
    {"configuration-stale", SEVERITY_WARNING, ROCM,
     "sed -i 's/PATCH 4/PATCH 5/' $rocm/include/rocm-core/*", "is now ROCm 6.2.5"},
    {"configuration-broken", SEVERITY_ERROR, ROCM, "rm checkout/.tfconf/local*/rocm/BUILD",
     "tfconf --reuse"},
    {"configuration-broken", SEVERITY_ERROR, ROCM, "rm -r checkout/.tfconf", "does not exist"},
    {"configuration-broken", SEVERITY_ERROR, ROCM, "mv $rocm machine/opt/rocm-6.2.9",
     "rocm-6.2.4 does not exist"},
    {"config-undefined", SEVERITY_ERROR, "",
     "echo 'build --config=nosuch' >>checkout/" GENERATED_RC, "nosuch"},
    {"rc-flags-rejected", SEVERITY_ERROR, "", "echo 'build --copt=--odd' >>checkout/" GENERATED_RC,
     "--copt=--odd"},
    {"rc-flags-rejected", SEVERITY_ERROR, "", "echo 'build --copt=-m32' >>checkout/" GENERATED_RC,
     "64-bit link"},
    {"configuration-stale", SEVERITY_WARNING, ROCM, "gpu 1 100300 29631 768",
     "--set gpu.archs=gfx1030"},
    {"configuration-stale", SEVERITY_WARNING, ROCM, "mv $rocm machine/opt/rocm-6.2.9",
     "does not exist"},
    {"configuration-stale", SEVERITY_WARNING, "", "release 2.20", "is now TensorFlow 2.20.0"},
    {"configuration-stale", SEVERITY_WARNING, "", "echo 'build -s' >>checkout/" GENERATED_RC,
     "edited by hand"},
    {"setting-ignored", SEVERITY_NOTE, ROCM "variable TF_ROCM_AMDGPU_TARGETS=gfx90a",
     "variable TF_ROCM_AMDGPU_TARGETS=gfx942", "differs from the written gpu.archs, gfx90a"},
};

static void compare_twins(struct world *world, enum saved_use use)
{
    const struct twins *row = world->row;
    const GPtrArray *findings = world_plan(world, use)->findings;
    assert_text(findings_text(world->pool, findings, SEVERITY_WARNING), "");
    if (row->severity == SEVERITY_NOTE)
        assert_null(finding_in(findings, row->id));

    world_do(world, row->fault);
    findings = world_plan(world, use)->findings;
    const struct finding *finding = finding_in(findings, row->id);
    assert_has(findings_text(world->pool, findings, SEVERITY_NOTE),
               pool_printf(world->pool, "%s[%s]", severity_name(row->severity), row->id));
    assert_int_equal(finding->severity, row->severity);
    const char *fix = remedy_for_shell(world->pool, &finding->remedy, false);
    assert_has(pool_printf(world->pool, "%s\n%s\n%s\n", finding->problem, finding->evidence,
                           text_or(fix, "")),
               world_text(world, row->says));
    assert_true(finding->evidence && (fix || finding->severity == SEVERITY_NOTE));
}

static void test_twins(void **state)
{
    struct world *world = *state;
    world_do(world, ((const struct twins *)world->row)->healthy);
    compare_twins(world, SAVED_UNUSED);
}

static void test_twins_after_a_write(void **state)
{
    struct world *world = *state;
    world_do(world, ((const struct twins *)world->row)->healthy);
    assert_true(commit_plan(world_plan(world, SAVED_UNUSED)));
    world_do(world, ": >answers");
    compare_twins(world, SAVED_AS_TRUTH);
}

static const char *other_suites(const struct world *world)
{
    GString *text = pool_string(world->pool);
    const GPtrArray *paths = path_glob(world->pool, ".", "tests/{cli,model,output,tui}/test_*.c");
    FOR_EACH (const char *, path, paths)
        if (!g_str_has_suffix(path, __FILE__))
            g_string_append(text, file_text(world->pool, path));
    return text->str;
}

static void test_every_knowable_kind_has_twins_or_another_test(void **state)
{
    const char *others = other_suites(*state);
    for (enum finding_kind kind = 0; kind < FINDING_COUNT; kind++) {
        const char *id = finding_infos[kind].id;
        bool is_covered = finding_infos[kind].is_log_only || text_has(others, id) ||
                          /* Nothing reports these yet. */
                          text_among(id, "rocblas-calls-unlinked gpu-unused probe-timed-out "
                                         "goal-unavailable build-failed wheel-check-failed");
        FOR_EACH_ROW (const struct twins, row, twins)
            is_covered |= text_is(row->id, id);
        FOR_EACH_ROW (const struct twins, row, after_a_write)
            is_covered |= text_is(row->id, id);
        if (!is_covered)
            fail_msg("%s has no twins, and no other suite names it", id);
    }
}

static void test_all_faults_come_in_one_run(void **state)
{
    struct world *world = *state;
    world_do(world, ROCM "rm -r $rocm/include/hipcub bin/bazel; variable PYTHON_BIN_PATH=/absent "
                         "TF_SYSTEM_LIBS=zlb; answer gpu.archs=gfx11");
    const GPtrArray *findings = world_plan(world, SAVED_UNUSED)->findings;
    const char *const ids[] = {"rocm-component-missing", "bazel-version-mismatch",
                               "python-unusable", "system-libs-inconsistent",
                               "amdgpu-targets-unset"};
    FOR_EACH_ROW (const char *const, id, ids)
        assert_non_null(finding_in(findings, *id));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(test_every_knowable_kind_has_twins_or_another_test),
        WORLD_TEST(test_all_faults_come_in_one_run)};
    return TABLE_TESTS(test_twins, twins) + TABLE_TESTS(test_twins_after_a_write, after_a_write) +
               cmocka_run_group_tests(tests, NULL, NULL) !=
           0;
}
