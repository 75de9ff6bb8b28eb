#include "model/findings.h"

const struct finding_info finding_infos[FINDING_COUNT] = {
    [FINDING_ROCM_LAYOUT_MISMATCH] =
        {"rocm-layout-mismatch", .subject = SUBJECT_MACHINE,
         .explanation = "A ROCm component is installed, but not where the checkout's own rule "
                        "looks for it. ROCm moved its files in 5.2, 5.6 and 6.0.",
         .advice = "Configure with tfconf, whose repository names the files where they are.",
         .signatures = {{"Cannot find rocm library"},
                        {"version file not found"},
                        {"hip/bin/hipcc: No such file"},
                        {"hip/bin/hipcc: not found"}}},
    [FINDING_ROCM_PATH_SYMLINK] =
        {"rocm-path-symlink", .subject = SUBJECT_MACHINE,
         .explanation = "The ROCm root is a link. The compiler reports headers under its other "
                        "spelling, which Bazel takes for undeclared inclusions.",
         .advice = "Configure with tfconf, which resolves the link and declares both spellings."},
    [FINDING_ROCM_BUILTIN_INCLUDES] = {"rocm-builtin-includes", .subject = SUBJECT_MACHINE,
                                       .explanation =
                                           "The checkout lists the header directories of ROCm's "
                                           "clang by hand, and this ROCm's are not among them.",
                                       .advice = "Configure with tfconf, which asks the compiler."},
    [FINDING_ROCM_COMPONENT_MISSING] =
        {"rocm-component-missing", .subject = SUBJECT_INSTALL,
         .explanation =
             "A ROCm library that the build needs, or its development headers, is not installed.",
         .advice = "Run tfconf check, which names every missing package at once.",
         .signatures = {{"version file \"None\" not found"},
                        {"hipcub_version.hpp", "missing input"},
                        {"missing input file", "_version.hpp"},
                        {"hipblaslt.h", "No such file"},
                        {"hipblaslt.h' file not found"},
                        {"hip_runtime.h' file not found"}}},
    [FINDING_ROCM_SPLIT_PREFIX] =
        {"rocm-split-prefix", .subject = SUBJECT_MACHINE,
         .explanation = "ROCm lies in /usr, in conda or in one prefix per component, while "
                        "TensorFlow expects one root in AMD's layout, also at run time.",
         .advice = "tfconf builds against a root of links. For run time, export a ROCM_PATH that "
                   "holds amdgcn/bitcode and llvm/bin/ld.lld."},
    [FINDING_CXX_STDLIB_MISSING] =
        {"cxx-stdlib-missing", .subject = SUBJECT_MACHINE,
         .explanation = "A compiler finds no C++ library headers. Often clang has picked the "
                        "newest gcc directory, for which libstdc++ is not installed.",
         .advice = "Install the libstdc++ headers of the gcc release that the compiler picks; "
                   "tfconf check names it.",
         .signatures = {{"'cmath' file not found"},
                        {"'atomic' file not found"},
                        {"'cstdlib' file not found"},
                        {"cannot execute 'cc1plus'"},
                        {"cannot find -lstdc++"}}},
    [FINDING_COMPILER_PATH_INDIRECT] =
        {"compiler-path-indirect", .subject = SUBJECT_MACHINE,
         .explanation = "The compiler's path is a link or a ccache shim, so the header directories "
                        "that Bazel recorded are not the ones in use.",
         .advice = "Configure with tfconf, which writes the real binary.",
         .signatures = {{"has no attribute 'split'"}, {"'stddef.h' file not found"}}},
    [FINDING_ROCM_GPU_DEPS_DROPPED] =
        {"rocm-gpu-deps-dropped", .subject = SUBJECT_CHECKOUT,
         .explanation =
             "From 2.19 the macro tsl_gpu_library adds its GPU dependencies for CUDA alone, while "
             "the sources use them for ROCm too. The machine is not at fault. The repair is proven "
             "on a small rule; no whole build has confirmed it.",
         .advice = "Run tfconf --fix, which changes if_cuda(cuda_deps) to "
                   "if_cuda_or_rocm(cuda_deps) in xla/tsl/tsl.bzl.",
         .signatures = {{"grappler/devices.cc", ".pb.h"}}},
    [FINDING_ROCM_VERSION_UNSUPPORTED] = {"rocm-version-unsupported", .subject = SUBJECT_MACHINE,
                                          .explanation =
                                              "This ROCm is too old or too new for the checkout.",
                                          .advice =
                                              "Use a ROCm of the checkout's time, or the branch of "
                                              "AMD's fork that is made for this ROCm.",
                                          .signatures = {{"requires ROCm ", "or higher"},
                                                         {"use of undeclared identifier 'hip"},
                                                         {"unknown type name 'hip"},
                                                         {"has no member named 'gcnArch'"},
                                                         {"no member named 'gcnArch'"}},
                                          .certainty = CERTAINTY_BROAD},
    [FINDING_AMDGPU_TARGET_UNSUPPORTED] =
        {"amdgpu-target-unsupported", .subject = SUBJECT_MACHINE,
         .explanation = "The build works, but the library then ignores the GPU: it is not on the "
                        "checkout's allow-list, or rocBLAS has no kernels for it.",
         .advice = "Use a newer checkout, or build for a related target and export "
                   "HSA_OVERRIDE_GFX_VERSION.",
         .signatures = {{"Ignoring visible gpu device", "AMDGPU"},
                        {"Ignoring visible gpu device", "gfx"},
                        {"rocBLAS error: Cannot read", "TensileLibrary"}}},
    [FINDING_COMPILER_TOO_NEW] =
        {"compiler-too-new", .subject = SUBJECT_MACHINE,
         .explanation = "A newer libstdc++ no longer includes headers that the checkout's sources "
                        "forgot. This hits clang as well, which uses the same library.",
         .advice =
             "Use an older gcc or a newer checkout, or add -include stdint.h to the C++ flags.",
         .signatures = {{"uint32_t", "was not declared in this scope"},
                        {"uint64_t", "was not declared in this scope"},
                        {"uint8_t", "was not declared in this scope"},
                        {"did you forget to", "#include <cstdint>"}}},
    [FINDING_CLANG_OFFSETOF_WERROR] =
        {"clang-offsetof-werror", .subject = SUBJECT_MACHINE,
         .explanation = "clang 16 and later warn about a construct in the bundled upb, which is "
                        "compiled with warnings as errors.",
         .advice = "Configure with tfconf, which writes the flag that this clang understands.",
         .signatures = {{"defining a type within 'offsetof'"}}},
    [FINDING_PYTHON_NOT_ON_ACTION_PATH] =
        {"python-not-on-action-path", .subject = SUBJECT_MACHINE,
         .explanation = "Scripts of the build start as python or python3, and no such program lies "
                        "where Bazel's actions look.",
         .advice =
             "Install python3 system-wide. tfconf's ROCm wrapper names its interpreter itself.",
         .signatures = {{"env: 'python': No such file"},
                        {"env: 'python3': No such file"},
                        {"env: python: No such file"},
                        {"env: python3: No such file"}}},
    [FINDING_CUDA_HOST_COMPILER_MISMATCH] =
        {"cuda-host-compiler-mismatch", .subject = SUBJECT_MACHINE,
         .explanation = "The host compiler is newer than nvcc accepts, clang is too old for this "
                        "CUDA, or gcc is handed flags that are meant for clang.",
         .advice = "Choose another compiler, or change cuda.compiler; tfconf check names the "
                   "releases that fit.",
         .signatures = {{"unsupported GNU version"},
                        {"unsupported clang version"},
                        {"option '--cuda-path"},
                        {"option '-Qunused-arguments"},
                        {"no template named 'texture'"},
                        {"'texture_fetch_functions.h' file not found"}}},
    [FINDING_SOURCE_DEFECT] = {"source-defect", .subject = SUBJECT_MACHINE,
                               .explanation = "The ROCm code of this revision does not compile or "
                                              "link. That cannot be known before the build.",
                               .advice =
                                   "Try a release branch of AMD's fork, ROCm/tensorflow-upstream.",
                               .signatures = {{"stream_executor/rocm/", ": error: "},
                                              {"undefined reference to", "rocm"},
                                              {"undefined symbol:", "rocm"}},
                               .certainty = CERTAINTY_GUESS},
    [FINDING_EMPTY_GLOB_DISALLOWED] =
        {"empty-glob-disallowed", .subject = SUBJECT_BAZEL,
         .explanation = "--incompatible_disallow_empty_glob is on, from an rc file or from Bazel "
                        "8. Up to 2.18 the checkout's hipcub glob is empty on every machine, so "
                        "the message does not mean that hipCUB is missing.",
         .advice = "Remove the flag from the rc file, or pass "
                   "--noincompatible_disallow_empty_glob. tfconf's repository allows empty globs.",
         .signatures = {{"allow_empty is set to False"}}},
    [FINDING_BAZEL_VERSION_MISMATCH] =
        {"bazel-version-mismatch", .subject = SUBJECT_BAZEL,
         .explanation = "Bazel is absent, or is not the release that .bazelversion pins.",
         .advice = "Install Bazelisk as bazel; it fetches the pinned release.",
         .signatures = {{"requires Bazel"}, {"Cannot find bazel"}, {"bazel: command not found"}}},
    [FINDING_AMDGPU_TARGETS_UNSET] =
        {"amdgpu-targets-unset", .subject = SUBJECT_MACHINE, .lacks_backend = true,
         .explanation =
             "No AMD GPU is visible and no target was given, or a target's name is unknown.",
         .advice = "Name the targets: tfconf --set gpu.archs=gfx1100.",
         .signatures = {{"Invalid AMDGPU target"}, {"invalid target ID 'gfx"}}},
    [FINDING_ROCM_HOST_COMPILER_MISMATCH] =
        {"rocm-host-compiler-mismatch", .subject = SUBJECT_MACHINE,
         .explanation =
             "The checkout's ROCm toolchain assumes another host compiler than the chosen one, or "
             "Bazel passes it over and hands the kernels to the host's compiler.",
         .advice = "Configure with tfconf, which fits the toolchain to the compiler.",
         .signatures = {{"unknown argument: '-fno-canonical-system-headers"},
                        {"unknown argument '-fno-canonical-system-headers"},
                        {"option '-pass-exit-codes"},
                        {"option '--amdgpu-target"},
                        {"option '--offload-arch"},
                        {"language rocm not recognized"}}},
    [FINDING_ROCM_DEVICE_LIBS_MISSING] =
        {"rocm-device-libs-missing", .subject = SUBJECT_CHECKOUT,
         .explanation = "ROCm's device bitcode or its ld.lld is not where the build or the built "
                        "library looks.",
         .advice =
             "Install ROCm's device libraries and LLVM, and export ROCM_PATH at run time too.",
         .signatures = {{"opencl.bc", "not found"},
                        {"bitcode module not found"},
                        {"unable to find ld.lld"},
                        {"cannot find ROCm device library"},
                        {"__oclc_ABI_version", "undefined"}}},
    [FINDING_HIP_PLATFORM_WRONG] =
        {"hip-platform-wrong", .subject = SUBJECT_MACHINE,
         .explanation = "HIP_PLATFORM sends hipcc down its NVIDIA path.",
         .advice = "export HIP_PLATFORM=amd. tfconf's toolchain sets it for every run of hipcc.",
         .signatures = {{"nvcc fatal", "-fno-gpu-rdc"},
                        {"Must define exactly one of __HIP_PLATFORM"}}},
    [FINDING_COMPILER_TOO_OLD] = {"compiler-too-old", .subject = SUBJECT_MACHINE,
                                  .explanation = "The compiler lacks instruction sets that XNNPACK "
                                                 "compiles for, or predates the checkout.",
                                  .advice = "Use a newer compiler. tfconf switches off the XNNPACK "
                                            "kernels that the compiler cannot build.",
                                  .signatures = {{"option '-mavx512fp16"},
                                                 {"option '-mavxvnni"},
                                                 {"argument: '-mavx512fp16"},
                                                 {"argument: '-mavxvnni"},
                                                 {"argument '-mavxvnni"}}},
    [FINDING_PYTHON_VERSION_UNSUPPORTED] =
        {"python-version-unsupported", .subject = SUBJECT_MACHINE,
         .explanation = "The checkout has no lock file for this Python.",
         .advice = "Choose a Python that has one: tfconf --set python.version=3.11.",
         .signatures = {{"Could not find requirements_lock.txt"}}},
    [FINDING_PYTHON_VERSION_MISMATCH] =
        {"python-version-mismatch", .subject = SUBJECT_MACHINE,
         .explanation =
             "The wheel is built for another Python than the one it is to be installed into.",
         .advice = "Configure with tfconf, which makes the wheel's version follow the chosen "
                   "interpreter.",
         .signatures = {{"is not a supported wheel"}}},
    [FINDING_CONFIG_UNDEFINED] = {"config-undefined", .subject = SUBJECT_BAZEL,
                                  .explanation = "A --config is named that no rc file defines.",
                                  .advice = "Remove it from the rc file or the command.",
                                  .signatures = {{"is not defined in any .rc file"}}},
    [FINDING_TOOL_MISSING] = {"tool-missing", .subject = SUBJECT_MACHINE,
                              .explanation =
                                  "A program that the build runs is absent. patchelf is needed "
                                  "only in the last step, and must be installed system-wide.",
                              .advice = "Install it with the system's package manager.",
                              .signatures = {{"No such file or directory: 'patchelf'"},
                                             {"patchelf: command not found"},
                                             {"patchelf: not found"}}},
    [FINDING_LINKER_MISMATCH] = {"linker-mismatch", .subject = SUBJECT_MACHINE,
                                 .explanation = "The linker that the toolchain asks for is absent, "
                                                "or is too old for the compiler's output.",
                                 .advice = "Install the binutils or lld that belong to the "
                                           "compiler. tfconf verify tries a real link.",
                                 .signatures = {{"unsupported reloc"},
                                                {"invalid linker name in argument"},
                                                {"cannot find 'ld'"},
                                                {"unknown type [0x13] section"}}},
    [FINDING_SYSTEM_LIBS_INCONSISTENT] =
        {"system-libs-inconsistent", .subject = SUBJECT_MACHINE,
         .explanation = "A system library has a name that the checkout does not know, is not "
                        "installed, or is mixed with a bundled library that it depends on.",
         .advice = "Install the library, or take it off build.system_libs.",
         .signatures = {{"Invalid system lib set"}}},
    [FINDING_CUDA_ARCH_UNSUPPORTED] =
        {"cuda-arch-unsupported", .subject = SUBJECT_MACHINE,
         .explanation = "The checkout, the CUDA release or the kernel compiler does not know a "
                        "compute capability.",
         .advice = "Use a newer CUDA, or nvcc in place of clang: --set cuda.compiler=nvcc.",
         .signatures = {{"unsupported CUDA gpu architecture"},
                        {"Unsupported gpu architecture"},
                        {"Invalid compute capability"}}},
    [FINDING_CUDA_VERSION_UNLISTED] =
        {"cuda-version-unlisted", .subject = SUBJECT_MACHINE,
         .explanation =
             "The CUDA or cuDNN release is not among those that the checkout can download.",
         .advice = "Choose a listed release, or name an installed one with cuda.path.",
         .signatures = {{"The supported CUDA versions are"},
                        {"The supported CUDNN versions are"},
                        {"No build template found for cuda_driver"}}},
    [FINDING_LOW_MEMORY] = {"low-memory", .subject = SUBJECT_MACHINE,
                            .explanation = "Too many jobs run for the memory. Each may need 2 GB.",
                            .advice = "Run fewer: tfconf --reuse --set build.jobs=4.",
                            .signatures = {{"Killed signal terminated program"},
                                           {"Server terminated abruptly"},
                                           {"virtual memory exhausted"},
                                           {"unable to execute command: Killed"}}},
    [FINDING_OUTPUT_BASE_UNFIT] =
        {"output-base-unfit", .subject = SUBJECT_MACHINE,
         .explanation = "Bazel's output lies on a disk that is nearly full, or on NFS.",
         .advice =
             "Add startup --output_user_root=DIR to ~/.bazelrc, with a DIR on a large local disk.",
         .signatures = {{"No space left on device"}, {"is on NFS"}, {"Disk quota exceeded"}}},
    [FINDING_DOWNLOAD_BLOCKED] = {"download-blocked", .subject = SUBJECT_MACHINE,
                                  .explanation =
                                      "Certificates, a proxy or a closed network stop Bazel's "
                                      "downloads. That cannot be known from files.",
                                  .advice = "Give Bazel's JVM the site's trust store, set "
                                            "HTTPS_PROXY, or pass --distdir with fetched archives.",
                                  .signatures = {{"PKIX path building failed"},
                                                 {"Unable to tunnel through proxy"},
                                                 {"Error downloading", "Unknown host"},
                                                 {"Error downloading", "timed out"}}},
    [FINDING_CONFIG_REPEATED] = {"config-repeated", .subject = SUBJECT_BAZEL,
                                 .explanation =
                                     "A config is named both in an rc file and on the command "
                                     "line. Bazel warns, and applies its values again.",
                                 .advice = "Leave --config=rocm and --config=cuda off the command "
                                           "line: the rc file selects them.",
                                 .signatures = {{"expanded more than once"}},
                                 .certainty = CERTAINTY_GUESS},
    [FINDING_ROCM_WRAPPER_PYTHON] =
        {"rocm-wrapper-python", .subject = SUBJECT_MACHINE,
         .explanation = "The checkout's compiler wrapper imports pipes, which Python 3.13 removed.",
         .advice = "Configure with tfconf, whose wrapper uses shlex.",
         .signatures = {{"No module named 'pipes'"}}},
    [FINDING_ROCM_HERMETIC_BY_ACCIDENT] =
        {"rocm-hermetic-by-accident", .subject = SUBJECT_MACHINE,
         .explanation = "With both OS and ROCM_VERSION set, the checkout's own rule downloads a "
                        "ROCm and ignores the installed one.",
         .advice = "unset OS, or use tfconf's repository, which reads neither."},
    [FINDING_CUDA_TOOLKIT_MISSING] =
        {"cuda-toolkit-missing", .subject = SUBJECT_MACHINE, .lacks_backend = true,
         .explanation = "The CUDA toolkit, or one of the libraries that go with it, is not found.",
         .advice = "Install it, or name its place: tfconf --set cuda.path=DIR.",
         .signatures = {{"Could not find any cuda.h"},
                        {"Could not find any cudnn"},
                        {"Could not find any libcu"},
                        {"Could not find any NvInfer"},
                        {"Could not find any nccl.h"}}},
    [FINDING_GPU_BACKEND_CONFLICT] =
        {"gpu-backend-conflict", .subject = SUBJECT_MACHINE,
         .explanation = "CUDA and ROCm are both switched on, and a build can have only one.",
         .advice = "Set one of TF_NEED_ROCM and TF_NEED_CUDA to 0.",
         .signatures = {{"mututally exclusive"}, {"ROCm are mutually exclusive"}}},
    [FINDING_OPT_FLAGS_INVALID] =
        {"opt-flags-invalid", .subject = SUBJECT_MACHINE,
         .explanation = "The optimisation flags hold a word that the compiler does not take.",
         .advice = "Correct CC_OPT_FLAGS or build.opt_flags.",
         .signatures = {{"bad value", "-march="}, {"unknown target CPU"}}},
    [FINDING_STALE_TOOLCHAIN_CACHE] =
        {"stale-toolchain-cache", .subject = SUBJECT_WRITTEN,
         .explanation = "The compiler changed after Bazel recorded its header directories.",
         .advice = "Run bazel clean --expunge, then tfconf --reuse."},
    [FINDING_SETTING_IGNORED] = {"setting-ignored", .subject = SUBJECT_MACHINE,
                                 .explanation =
                                     "A variable or a setting has no effect on this checkout or "
                                     "backend, or a stronger answer replaced it.",
                                 .advice = "Unset it, or choose the backend that it belongs to."},

    [FINDING_HIPBLAS_INCLUDE_MISSING] =
        {"hipblas-include-missing", .subject = SUBJECT_CHECKOUT,
         .explanation = "From ROCm 6.3 hipblaslt.h no longer includes hipblas.h, and the "
                        "checkout's sources rely on that.",
         .advice = "Configure with tfconf, which adds -DLEGACY_HIPBLAS_DIRECT, AMD's switch for "
                   "the old behaviour.",
         .signatures = {{"hipblasStatusToString", "error: "}}},
    [FINDING_HIP_GRAPH_NODE_UNHANDLED] =
        {"hip-graph-node-unhandled", .subject = SUBJECT_CHECKOUT,
         .explanation =
             "This ROCm has a new value of hipGraphNodeType. A switch in the checkout does not "
             "handle it, and the checkout's rc file makes that warning an error.",
         .advice = "Configure with tfconf, which keeps it a warning for that one file.",
         .signatures = {{"hipGraphNodeType", "not handled in switch"}}},
    [FINDING_HIP_OVERLOADS_VISIBLE] =
        {"hip-overloads-visible", .subject = SUBJECT_CHECKOUT,
         .explanation = "rocm_runtime.cc includes HIP before the checkout hides HIP's C++ "
                        "overloads, so the compiler cannot tell which function is meant.",
         .advice =
             "Configure with tfconf, which defines __HIP_DISABLE_CPP_FUNCTIONS__ for that file.",
         .signatures = {{"rocm_driver_wrapper.h", "overloaded function"}}},
    [FINDING_ROCM_5_API_USED] =
        {"rocm-5-api-used", .subject = SUBJECT_CHECKOUT,
         .explanation =
             "The checkout uses the field gcnArch and types of hipBLASLt, which ROCm 6 removed.",
         .advice = "Configure with tfconf, which replaces the field and builds without hipBLASLt; "
                   "matrices are then multiplied by rocBLAS.",
         .signatures = {{"hipblasLtComputeType_t", "error: "}}},
    [FINDING_ROCPRIM_TOO_NEW] =
        {"rocprim-too-new", .subject = SUBJECT_CHECKOUT,
         .explanation = "The checkout's gpu_prim.h specialises templates that rocPRIM dropped in "
                        "ROCm 7, so GPU kernels that sort or reduce do not compile.",
         .advice =
             "Use ROCm 6, or the branch of ROCm/tensorflow-upstream that is made for this ROCm.",
         .signatures = {{"float_bit_mask", "error: "}}},
    [FINDING_CUB_TOO_NEW] =
        {"cub-too-new", .subject = SUBJECT_CHECKOUT,
         .explanation = "The checkout's gpu_prim.h specialises functions of CUB that changed in "
                        "CUDA 12.8 and 12.9, so GPU kernels that sort or reduce do not compile.",
         .advice = "Use CUDA 12.6 or earlier, or a newer checkout.",
         .signatures = {{"ThreadLoadVolatilePointer", "matches"},
                        {"ThreadStoreVolatilePtr", "matches"}}},
    [FINDING_GCC_SOURCE_BREAK] = {"gcc-source-break", .subject = SUBJECT_CHECKOUT,
                                  .explanation =
                                      "The checkout holds code that clang accepts and this gcc "
                                      "does not. XLA mended it after the release was cut.",
                                  .advice =
                                      "Run tfconf --fix, which changes that line, or use clang.",
                                  .signatures = {{"CountDown() const", "error: "},
                                                 {"TileAssignment(<brace-enclosed", "ambiguous"}}},
    [FINDING_VALUE_INVALID] = {"value-invalid", .subject = SUBJECT_MACHINE,
                               .explanation = "A value does not parse, or holds characters that "
                                              "the file it would be written to cannot carry.",
                               .advice = "Correct the value. tfconf never swaps it for a default."},
    [FINDING_ANSWERS_CONFLICT] = {"answers-conflict", .subject = SUBJECT_INSTALL,
                                  .explanation =
                                      "Two answers contradict each other, such as a preset's ROCm "
                                      "version and the release in ROCM_PATH.",
                                  .advice = "Take one of them back."},
    [FINDING_PYTHON_UNUSABLE] = {"python-unusable", .subject = SUBJECT_INSTALL,
                                 .explanation =
                                     "No Python 3 was found, or the chosen one does not run.",
                                 .advice =
                                     "Install one, or name it: tfconf --set python.path=FILE."},
    [FINDING_COMPILER_UNUSABLE] =
        {"compiler-unusable", .subject = SUBJECT_INSTALL,
         .explanation =
             "No gcc or clang of the wanted kind was found, or the chosen one does not run.",
         .advice = "Install one, or name it: tfconf --set compiler.path=FILE."},
    [FINDING_ROCM_NOT_FOUND] = {"rocm-not-found", .subject = SUBJECT_INSTALL, .lacks_backend = true,
                                .explanation = "No ROCm of the wanted release was found.",
                                .advice =
                                    "Install it, or name its root: tfconf --set rocm.path=DIR."},
    [FINDING_ROCM_REPOSITORY_FALLBACK] =
        {"rocm-repository-fallback", .subject = SUBJECT_MACHINE,
         .explanation = "tfconf cannot fill this checkout's ROCm templates without guessing, so it "
                        "writes the rc file alone and the checkout's own rule runs.",
         .advice = "Try a newer tfconf. The faults that the repository would have cured are "
                   "reported one by one."},
    [FINDING_GPU_UNREADABLE] =
        {"gpu-unreadable", .subject = SUBJECT_MACHINE,
         .explanation =
             "A GPU cannot be opened or read by this user. Building needs no GPU; running does.",
         .advice = "Join the groups render and video, or pass the devices to the container."},
    [FINDING_CUDA_ARCHS_UNSET] = {"cuda-archs-unset", .subject = SUBJECT_MACHINE,
                                  .lacks_backend = true,
                                  .explanation =
                                      "No NVIDIA GPU told its compute capability and none was "
                                      "given, so the build covers several and takes longer.",
                                  .advice = "Name them: tfconf --set gpu.archs=8.6."},
    [FINDING_CUDA_DRIVER_TOO_OLD] =
        {"cuda-driver-too-old", .subject = SUBJECT_MACHINE,
         .explanation =
             "The build works, but this machine's driver cannot run what that CUDA release makes.",
         .advice = "Update the driver, or choose an older CUDA.",
         .signatures = {{"CUDA driver version is insufficient"}}},
    [FINDING_CUDA_VERSION_UNSUPPORTED] =
        {"cuda-version-unsupported", .subject = SUBJECT_MACHINE,
         .explanation =
             "This CUDA is of a later major release than any that the checkout was built with.",
         .advice = "Choose an older CUDA or a newer checkout."},
    [FINDING_ANDROID_INVALID] =
        {"android-invalid", .subject = SUBJECT_MACHINE,
         .explanation =
             "Android's NDK or SDK is not at the given place, or lacks the wanted level.",
         .advice = "Correct the android settings, or install the part with sdkmanager."},
    [FINDING_RC_FILE_FAULTY] = {"rc-file-faulty", .subject = SUBJECT_BAZEL,
                                .explanation = "An rc file imports a file that is absent, loops, "
                                               "or never imports .tf_configure.bazelrc.",
                                .advice = "Correct the line that the finding names.",
                                .signatures = {{"Import loop detected"},
                                               {"Config expansion has a cycle"},
                                               {"Nonexistent path in import declaration"}}},
    [FINDING_SETTING_OVERRIDDEN] =
        {"setting-overridden", .subject = SUBJECT_BAZEL,
         .explanation = "An rc file that Bazel reads later, or a variable of the shell, undoes "
                        "what tfconf writes.",
         .advice = "Remove that line or variable, or give tfconf the same value."},
    [FINDING_SETTING_INHERITED] =
        {"setting-inherited", .subject = SUBJECT_MACHINE,
         .explanation = "A general variable of the shell, such as PREFIX or LD_LIBRARY_PATH, is "
                        "written into the rc file, as ./configure does.",
         .advice = "If that was not meant, run env -u NAME tfconf."},
    [FINDING_BACKEND_CHANGED] =
        {"backend-changed", .subject = SUBJECT_MACHINE,
         .explanation = "This run configures another backend than the last one. An unattended run "
                        "never depends on an earlier one.",
         .advice =
             "To keep the earlier answers, run tfconf --reuse; after a write, tfconf undo first."},
    [FINDING_CONFIGURATION_STALE] = {"configuration-stale", .subject = SUBJECT_WRITTEN,
                                     .explanation =
                                         "The checkout, ROCm, CUDA or the compiler changed after "
                                         "the last write, or the workspace moved.",
                                     .advice = "Run tfconf --reuse."},
    [FINDING_RC_FILE_KEPT] =
        {"rc-file-kept", .subject = SUBJECT_MACHINE,
         .explanation =
             "The rc file that was replaced was not as tfconf wrote it, so a copy is kept.",
         .advice = "Put lines of your own in .bazelrc.user. tfconf undo brings the file back."},
    [FINDING_WRITE_FAILED] =
        {"write-failed", .subject = SUBJECT_MACHINE,
         .explanation = "A file could not be written. The previous files are as they were.",
         .advice = "Make the workspace writable, or free some space."},
    [FINDING_VERIFY_FAILED] = {"verify-failed", .subject = SUBJECT_MACHINE,
                               .explanation =
                                   "A small program did not compile or link with the configured "
                                   "toolchain, for a cause that tfconf does not know.",
                               .advice = "Read the compiler's message in the finding."},
    [FINDING_CHECKOUT_UNKNOWN] = {"checkout-unknown", .subject = SUBJECT_CHECKOUT,
                                  .explanation =
                                      "A file that tfconf reads to learn how this checkout builds "
                                      "for a GPU is absent, so some checks could not be made.",
                                  .advice = "Restore the file if it was removed. Otherwise run "
                                            "tfconf verify, which tries the toolchain itself."},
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

GPtrArray *findings_new(struct pool *pool)
{
    return pool_own(pool, g_ptr_array_new_with_free_func(g_free),
                    (GDestroyNotify)g_ptr_array_unref);
}

struct finding *findings_add(GPtrArray *findings, const struct finding *finding)
{
    struct finding *copy = g_memdup2(finding, sizeof *finding);
    g_ptr_array_add(findings, copy);
    return copy;
}

void findings_add_all(GPtrArray *findings, const GPtrArray *more)
{
    FOR_EACH (const struct finding *, finding, more)
        findings_add(findings, finding);
}

const char *findings_install_command(struct pool *pool, const GPtrArray *findings)
{
    GPtrArray *packages = pool_list(pool);
    enum distribution distribution = DISTRO_OTHER;
    FOR_EACH (const struct finding *, finding, findings) {
        const GPtrArray *names = text_split(pool, finding->remedy.packages, " ");
        FOR_EACH (const char *, name, names)
            list_add_once(packages, name);
        distribution = MAX(distribution, finding->remedy.distribution);
    }
    return packages->len ? install_command(pool, distribution, list_join(pool, packages, " "))
                         : NULL;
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
