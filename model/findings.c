#include "model/findings.h"

const struct finding_info finding_infos[FINDING_COUNT] = {
    [FINDING_ROCM_LAYOUT_MISMATCH] =
        {"rocm-layout-mismatch",
         "A ROCm component is installed, but not where the checkout's own rule looks for it. ROCm "
         "moved its files in 5.2, 5.6 and 6.0.",
         "Configure with tfconf, whose repository names the files where they are.",
         {{"Cannot find rocm library"},
          {"version file not found"},
          {"hip/bin/hipcc: No such file"},
          {"hip/bin/hipcc: not found"}}},
    [FINDING_ROCM_PATH_SYMLINK] =
        {"rocm-path-symlink",
         "The ROCm root is a link. The compiler reports headers under its other spelling, which "
         "Bazel takes for undeclared inclusions.",
         "Configure with tfconf, which resolves the link and declares both spellings."},
    [FINDING_ROCM_BUILTIN_INCLUDES] = {"rocm-builtin-includes",
                                       "The checkout lists the header directories of ROCm's clang "
                                       "by hand, and this ROCm's are not among them.",
                                       "Configure with tfconf, which asks the compiler."},
    [FINDING_ROCM_COMPONENT_MISSING] =
        {"rocm-component-missing",
         "A ROCm library that the build needs, or its development headers, is not installed.",
         "Run tfconf check, which names every missing package at once.",
         {{"version file \"None\" not found"},
          {"hipcub_version.hpp", "missing input"},
          {"missing input file", "_version.hpp"},
          {"hipblaslt.h", "No such file"},
          {"hipblaslt.h' file not found"},
          {"hip_runtime.h' file not found"}}},
    [FINDING_ROCM_SPLIT_PREFIX] =
        {"rocm-split-prefix",
         "ROCm lies in /usr, in conda or in one prefix per component, while TensorFlow expects one "
         "root in AMD's layout, also at run time.",
         "tfconf builds against a root of links. For run time, export a ROCM_PATH that holds "
         "amdgcn/bitcode and llvm/bin/ld.lld."},
    [FINDING_CXX_STDLIB_MISSING] =
        {"cxx-stdlib-missing",
         "A compiler finds no C++ library headers. Often clang has picked the newest gcc "
         "directory, for which libstdc++ is not installed.",
         "Install the libstdc++ headers of the gcc release that the compiler picks; tfconf check "
         "names it.",
         {{"'cmath' file not found"},
          {"'atomic' file not found"},
          {"'cstdlib' file not found"},
          {"cannot execute 'cc1plus'"},
          {"cannot find -lstdc++"}}},
    [FINDING_COMPILER_PATH_INDIRECT] =
        {"compiler-path-indirect",
         "The compiler's path is a link or a ccache shim, so the header directories that Bazel "
         "recorded are not the ones in use.",
         "Configure with tfconf, which writes the real binary.",
         {{"has no attribute 'split'"}, {"'stddef.h' file not found"}}},
    [FINDING_ROCM_GPU_DEPS_DROPPED] =
        {"rocm-gpu-deps-dropped",
         "From 2.19 the macro tsl_gpu_library adds its GPU dependencies for CUDA alone, while the "
         "sources use them for ROCm too. The machine is not at fault. The repair is proven on a "
         "small rule; no whole build has confirmed it.",
         "Run tfconf --fix, which changes if_cuda(cuda_deps) to if_cuda_or_rocm(cuda_deps) in "
         "xla/tsl/tsl.bzl.",
         {{"grappler/devices.cc", ".pb.h"}}},
    [FINDING_ROCM_VERSION_UNSUPPORTED] = {"rocm-version-unsupported",
                                          "This ROCm is too old or too new for the checkout.",
                                          "Use a ROCm of the checkout's time, or the branch of "
                                          "AMD's fork that is made for this ROCm.",
                                          {{"requires ROCm ", "or higher"},
                                           {"use of undeclared identifier 'hip"},
                                           {"unknown type name 'hip"},
                                           {"has no member named 'gcnArch'"},
                                           {"no member named 'gcnArch'"}}},
    [FINDING_AMDGPU_TARGET_UNSUPPORTED] =
        {"amdgpu-target-unsupported",
         "The build works, but the library then ignores the GPU: it is not on the checkout's "
         "allow-list, or rocBLAS has no kernels for it.",
         "Use a newer checkout, or build for a related target and export HSA_OVERRIDE_GFX_VERSION.",
         {{"Ignoring visible gpu device", "AMDGPU"},
          {"Ignoring visible gpu device", "gfx"},
          {"rocBLAS error: Cannot read", "TensileLibrary"}}},
    [FINDING_COMPILER_TOO_NEW] =
        {"compiler-too-new",
         "A newer libstdc++ no longer includes headers that the checkout's sources forgot. This "
         "hits clang as well, which uses the same library.",
         "Use an older gcc or a newer checkout, or add -include stdint.h to the C++ flags.",
         {{"uint32_t", "was not declared in this scope"},
          {"uint64_t", "was not declared in this scope"},
          {"uint8_t", "was not declared in this scope"},
          {"did you forget to", "#include <cstdint>"}}},
    [FINDING_CLANG_OFFSETOF_WERROR] =
        {"clang-offsetof-werror",
         "clang 16 and later warn about a construct in the bundled upb, which is compiled with "
         "warnings as errors.",
         "Configure with tfconf, which writes the flag that this clang understands.",
         {{"defining a type within 'offsetof'"}}},
    [FINDING_PYTHON_NOT_ON_ACTION_PATH] =
        {"python-not-on-action-path",
         "Scripts of the build start as python or python3, and no such program lies where Bazel's "
         "actions look.",
         "Install python3 system-wide. tfconf's ROCm wrapper names its interpreter itself.",
         {{"env: 'python': No such file"},
          {"env: 'python3': No such file"},
          {"env: python: No such file"},
          {"env: python3: No such file"}}},
    [FINDING_CUDA_HOST_COMPILER_MISMATCH] =
        {"cuda-host-compiler-mismatch",
         "The host compiler is newer than nvcc accepts, clang is too old for this CUDA, or gcc is "
         "handed flags that are meant for clang.",
         "Choose another compiler, or change cuda.compiler; tfconf check names the releases that "
         "fit.",
         {{"unsupported GNU version"},
          {"unsupported clang version"},
          {"option '--cuda-path"},
          {"option '-Qunused-arguments"},
          {"no template named 'texture'"},
          {"'texture_fetch_functions.h' file not found"}}},
    [FINDING_SOURCE_DEFECT] = {"source-defect",
                               "The ROCm code of this revision does not compile or link. That "
                               "cannot be known before the build.",
                               "Try a release branch of AMD's fork, ROCm/tensorflow-upstream.",
                               {{"stream_executor/rocm/", ": error: "},
                                {"undefined reference to", "rocm"},
                                {"undefined symbol:", "rocm"}},
                               .is_guess = true},
    [FINDING_EMPTY_GLOB_DISALLOWED] =
        {"empty-glob-disallowed",
         "--incompatible_disallow_empty_glob is on, from an rc file or from Bazel 8. Up to 2.18 "
         "the checkout's hipcub glob is empty on every machine, so the message does not mean that "
         "hipCUB is missing.",
         "Remove the flag from the rc file, or pass --noincompatible_disallow_empty_glob. tfconf's "
         "repository allows empty globs.",
         {{"allow_empty is set to False"}}},
    [FINDING_BAZEL_VERSION_MISMATCH] =
        {"bazel-version-mismatch",
         "Bazel is absent, or is not the release that .bazelversion pins.",
         "Install Bazelisk as bazel; it fetches the pinned release.",
         {{"requires Bazel"}, {"Cannot find bazel"}, {"bazel: command not found"}}},
    [FINDING_AMDGPU_TARGETS_UNSET] =
        {"amdgpu-targets-unset",
         "No AMD GPU is visible and no target was given, or a target's name is unknown.",
         "Name the targets: tfconf --set gpu.archs=gfx1100.",
         {{"Invalid AMDGPU target"}, {"invalid target ID 'gfx"}}},
    [FINDING_ROCM_HOST_COMPILER_MISMATCH] =
        {"rocm-host-compiler-mismatch",
         "The checkout's ROCm toolchain assumes another host compiler than the chosen one, or "
         "Bazel passes it over and hands the kernels to the host's compiler.",
         "Configure with tfconf, which fits the toolchain to the compiler.",
         {{"unknown argument: '-fno-canonical-system-headers"},
          {"unknown argument '-fno-canonical-system-headers"},
          {"option '-pass-exit-codes"},
          {"option '--amdgpu-target"},
          {"option '--offload-arch"},
          {"language rocm not recognized"}}},
    [FINDING_ROCM_DEVICE_LIBS_MISSING] =
        {"rocm-device-libs-missing",
         "ROCm's device bitcode or its ld.lld is not where the build or the built library looks.",
         "Install ROCm's device libraries and LLVM, and export ROCM_PATH at run time too.",
         {{"opencl.bc", "not found"},
          {"bitcode module not found"},
          {"unable to find ld.lld"},
          {"cannot find ROCm device library"}}},
    [FINDING_HIP_PLATFORM_WRONG] =
        {"hip-platform-wrong",
         "HIP_PLATFORM sends hipcc down its NVIDIA path.",
         "export HIP_PLATFORM=amd. tfconf's toolchain sets it for every run of hipcc.",
         {{"nvcc fatal", "-fno-gpu-rdc"}, {"Must define exactly one of __HIP_PLATFORM"}}},
    [FINDING_COMPILER_TOO_OLD] =
        {"compiler-too-old",
         "The compiler lacks instruction sets that XNNPACK compiles for, or predates the checkout.",
         "Use a newer compiler. tfconf switches off the XNNPACK kernels that the compiler cannot "
         "build.",
         {{"option '-mavx512fp16"},
          {"option '-mavxvnni"},
          {"argument: '-mavx512fp16"},
          {"argument: '-mavxvnni"},
          {"argument '-mavxvnni"}}},
    [FINDING_PYTHON_VERSION_UNSUPPORTED] =
        {"python-version-unsupported",
         "The checkout has no lock file for this Python.",
         "Choose a Python that has one: tfconf --set python.version=3.11.",
         {{"Could not find requirements_lock.txt"}}},
    [FINDING_PYTHON_VERSION_MISMATCH] =
        {"python-version-mismatch",
         "The wheel is built for another Python than the one it is to be installed into.",
         "Configure with tfconf, which makes the wheel's version follow the chosen interpreter.",
         {{"is not a supported wheel"}}},
    [FINDING_CONFIG_UNDEFINED] = {"config-undefined",
                                  "A --config is named that no rc file defines.",
                                  "Remove it from the rc file or the command.",
                                  {{"is not defined in any .rc file"}}},
    [FINDING_TOOL_MISSING] = {"tool-missing",
                              "A program that the build runs is absent. patchelf is needed only in "
                              "the last step, and must be installed system-wide.",
                              "Install it with the system's package manager.",
                              {{"No such file or directory: 'patchelf'"},
                               {"patchelf: command not found"},
                               {"patchelf: not found"}}},
    [FINDING_LINKER_MISMATCH] = {"linker-mismatch",
                                 "The linker that the toolchain asks for is absent, or is too old "
                                 "for the compiler's output.",
                                 "Install the binutils or lld that belong to the compiler. tfconf "
                                 "verify tries a real link.",
                                 {{"unsupported reloc"},
                                  {"invalid linker name in argument"},
                                  {"cannot find 'ld'"},
                                  {"unknown type [0x13] section"}}},
    [FINDING_SYSTEM_LIBS_INCONSISTENT] =
        {"system-libs-inconsistent",
         "A system library has a name that the checkout does not know, is not installed, or is "
         "mixed with a bundled library that it depends on.",
         "Install the library, or take it off build.system_libs.",
         {{"Invalid system lib set"}}},
    [FINDING_CUDA_ARCH_UNSUPPORTED] =
        {"cuda-arch-unsupported",
         "The checkout, the CUDA release or the kernel compiler does not know a compute "
         "capability.",
         "Use a newer CUDA, or nvcc in place of clang: --set cuda.compiler=nvcc.",
         {{"unsupported CUDA gpu architecture"},
          {"Unsupported gpu architecture"},
          {"Invalid compute capability"}}},
    [FINDING_CUDA_VERSION_UNLISTED] =
        {"cuda-version-unlisted",
         "The CUDA or cuDNN release is not among those that the checkout can download.",
         "Choose a listed release, or name an installed one with cuda.path.",
         {{"The supported CUDA versions are"}, {"The supported CUDNN versions are"}}},
    [FINDING_LOW_MEMORY] = {"low-memory",
                            "Too many jobs run for the memory. Each may need 2 GB.",
                            "Run fewer: tfconf --reuse --set build.jobs=4.",
                            {{"Killed signal terminated program"},
                             {"Server terminated abruptly"},
                             {"virtual memory exhausted"},
                             {"unable to execute command: Killed"}}},
    [FINDING_OUTPUT_BASE_UNFIT] =
        {"output-base-unfit",
         "Bazel's output lies on a disk that is nearly full, or on NFS.",
         "Add startup --output_user_root=DIR to ~/.bazelrc, with a DIR on a large local disk.",
         {{"No space left on device"}, {"is on NFS"}, {"Disk quota exceeded"}}},
    [FINDING_DOWNLOAD_BLOCKED] = {"download-blocked",
                                  "Certificates, a proxy or a closed network stop Bazel's "
                                  "downloads. That cannot be known from files.",
                                  "Give Bazel's JVM the site's trust store, set HTTPS_PROXY, or "
                                  "pass --distdir with fetched archives.",
                                  {{"PKIX path building failed"},
                                   {"Unable to tunnel through proxy"},
                                   {"Error downloading", "Unknown host"},
                                   {"Error downloading", "timed out"}}},
    [FINDING_CONFIG_REPEATED] =
        {"config-repeated",
         "A config is named both in an rc file and on the command line. Bazel warns, and applies "
         "its values again.",
         "Leave --config=rocm and --config=cuda off the command line: the rc file selects them.",
         {{"expanded more than once"}},
         .is_guess = true},
    [FINDING_ROCM_WRAPPER_PYTHON] =
        {"rocm-wrapper-python",
         "The checkout's compiler wrapper imports pipes, which Python 3.13 removed.",
         "Configure with tfconf, whose wrapper uses shlex.",
         {{"No module named 'pipes'"}}},
    [FINDING_ROCM_HERMETIC_BY_ACCIDENT] =
        {"rocm-hermetic-by-accident",
         "With both OS and ROCM_VERSION set, the checkout's own rule downloads a ROCm and ignores "
         "the installed one.",
         "unset OS, or use tfconf's repository, which reads neither."},
    [FINDING_CUDA_TOOLKIT_MISSING] =
        {"cuda-toolkit-missing",
         "The CUDA toolkit, or one of the libraries that go with it, is not found.",
         "Install it, or name its place: tfconf --set cuda.path=DIR.",
         {{"Could not find any cuda.h"},
          {"Could not find any cudnn"},
          {"Could not find any libcu"},
          {"Could not find any NvInfer"},
          {"Could not find any nccl.h"}}},
    [FINDING_GPU_BACKEND_CONFLICT] =
        {"gpu-backend-conflict",
         "CUDA and ROCm are both switched on, and a build can have only one.",
         "Set one of TF_NEED_ROCM and TF_NEED_CUDA to 0.",
         {{"mututally exclusive"}, {"ROCm are mutually exclusive"}}},
    [FINDING_OPT_FLAGS_INVALID] =
        {"opt-flags-invalid",
         "The optimisation flags hold a word that the compiler does not take.",
         "Correct CC_OPT_FLAGS or build.opt_flags.",
         {{"bad value", "-march="}, {"unknown target CPU"}}},
    [FINDING_STALE_TOOLCHAIN_CACHE] =
        {"stale-toolchain-cache",
         "The compiler changed after Bazel recorded its header directories.",
         "Run bazel clean --expunge, then tfconf --reuse."},
    [FINDING_SETTING_IGNORED] = {"setting-ignored",
                                 "A variable or a setting has no effect on this checkout or "
                                 "backend, or a stronger answer replaced it.",
                                 "Unset it, or choose the backend that it belongs to."},

    [FINDING_VALUE_INVALID] = {"value-invalid",
                               "A value does not parse, or holds characters that the file it would "
                               "be written to cannot carry.",
                               "Correct the value. tfconf never swaps it for a default."},
    [FINDING_ANSWERS_CONFLICT] = {"answers-conflict",
                                  "Two answers contradict each other, such as a preset's ROCm "
                                  "version and the release in ROCM_PATH.",
                                  "Take one of them back."},
    [FINDING_PYTHON_UNUSABLE] = {"python-unusable",
                                 "No Python 3 was found, or the chosen one does not run.",
                                 "Install one, or name it: tfconf --set python.path=FILE."},
    [FINDING_COMPILER_UNUSABLE] =
        {"compiler-unusable",
         "No gcc or clang of the wanted kind was found, or the chosen one does not run.",
         "Install one, or name it: tfconf --set compiler.path=FILE."},
    [FINDING_ROCM_NOT_FOUND] = {"rocm-not-found", "No ROCm of the wanted release was found.",
                                "Install it, or name its root: tfconf --set rocm.path=DIR."},
    [FINDING_ROCM_REPOSITORY_FALLBACK] =
        {"rocm-repository-fallback",
         "tfconf cannot fill this checkout's ROCm templates without guessing, so it writes the rc "
         "file alone and the checkout's own rule runs.",
         "Try a newer tfconf. The faults that the repository would have cured are reported one by "
         "one."},
    [FINDING_GPU_UNREADABLE] =
        {"gpu-unreadable",
         "A GPU cannot be opened or read by this user. Building needs no GPU; running does.",
         "Join the groups render and video, or pass the devices to the container."},
    [FINDING_CUDA_ARCHS_UNSET] = {"cuda-archs-unset",
                                  "No NVIDIA GPU told its compute capability and none was given, "
                                  "so the build covers several and takes longer.",
                                  "Name them: tfconf --set gpu.archs=8.6."},
    [FINDING_CUDA_DRIVER_TOO_OLD] =
        {"cuda-driver-too-old",
         "The build works, but this machine's driver cannot run what that CUDA release makes.",
         "Update the driver, or choose an older CUDA.",
         {{"CUDA driver version is insufficient"}}},
    [FINDING_CUDA_VERSION_UNSUPPORTED] =
        {"cuda-version-unsupported",
         "This CUDA is of a later major release than any that the checkout was built with.",
         "Choose an older CUDA or a newer checkout."},
    [FINDING_ANDROID_INVALID] =
        {"android-invalid",
         "Android's NDK or SDK is not at the given place, or lacks the wanted level.",
         "Correct the android settings, or install the part with sdkmanager."},
    [FINDING_RC_FILE_FAULTY] =
        {"rc-file-faulty",
         "An rc file imports a file that is absent, loops, or never imports .tf_configure.bazelrc.",
         "Correct the line that the finding names.",
         {{"Import loop detected"},
          {"Config expansion has a cycle"},
          {"Nonexistent path in import declaration"}}},
    [FINDING_SETTING_OVERRIDDEN] = {"setting-overridden",
                                    "An rc file that Bazel reads later, or a variable of the "
                                    "shell, undoes what tfconf writes.",
                                    "Remove that line or variable, or give tfconf the same value."},
    [FINDING_SETTING_INHERITED] =
        {"setting-inherited",
         "A general variable of the shell, such as PREFIX or LD_LIBRARY_PATH, is written into the "
         "rc file, as ./configure does.",
         "If that was not meant, run env -u NAME tfconf."},
    [FINDING_BACKEND_CHANGED] =
        {"backend-changed",
         "This run configures another backend than the last one. An unattended run never depends "
         "on an earlier one.",
         "To keep the earlier answers, run tfconf --reuse; after a write, tfconf undo first."},
    [FINDING_CONFIGURATION_STALE] = {"configuration-stale",
                                     "The checkout, ROCm, CUDA or the compiler changed after the "
                                     "last write, or the workspace moved.",
                                     "Run tfconf --reuse."},
    [FINDING_RC_FILE_KEPT] =
        {"rc-file-kept",
         "The rc file that was replaced was not as tfconf wrote it, so a copy is kept.",
         "Put lines of your own in .bazelrc.user. tfconf undo brings the file back."},
    [FINDING_WRITE_FAILED] = {"write-failed",
                              "A file could not be written. The previous files are as they were.",
                              "Make the workspace writable, or free some space."},
    [FINDING_VERIFY_FAILED] = {"verify-failed",
                               "A small program did not compile or link with the configured "
                               "toolchain, for a cause that tfconf does not know.",
                               "Read the compiler's message in the finding."},
};

enum finding_kind finding_named(const char *id)
{
    enum finding_kind kind = 0;
    while (kind < FINDING_COUNT && g_ascii_strcasecmp(finding_infos[kind].id, id) != 0)
        kind++;
    return kind;
}

const char *severity_name(enum severity severity)
{
    static const char *const names[] = {
        [SEVERITY_NONE] = "fine",   [SEVERITY_NOTE] = "note",   [SEVERITY_WARNING] = "warning",
        [SEVERITY_ERROR] = "error", [SEVERITY_FATAL] = "error",
    };
    return names[severity];
}

enum severity findings_worst(const GPtrArray *findings)
{
    enum severity worst = SEVERITY_NONE;
    FOR_EACH (const struct finding *, finding, findings)
        worst = MAX(worst, finding->severity);
    return worst;
}

static int graver_first(const void *first, const void *second)
{
    const struct finding *a = *(const struct finding *const *)first;
    const struct finding *b = *(const struct finding *const *)second;
    return (int)b->severity - (int)a->severity;
}

void findings_sort(GPtrArray *findings)
{
    g_ptr_array_sort(findings, graver_first);
}
