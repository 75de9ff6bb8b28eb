/* The one trial that needs a GPU: it runs the kernel that the earlier trials compiled. */
#include "builder/verify/bench.h"
#include "model/facts/gpus.h"

enum { RUN_SECONDS = 120 };

/* One line for each GPU: "passed", "wrong", or the runtime's name for what went wrong. */
const char kernel_program[] =
    "#include <cmath>\n"
    "#include <cstdio>\n"
    "#define TRY(call) if (auto error = RUNTIME(call)) return RUNTIME(GetErrorName)(error)\n"
    "__global__ void root(float *values) { values[threadIdx.x] = sqrtf(values[threadIdx.x]); }\n"
    "static const char *count_gpus(int *count) { TRY(GetDeviceCount(count)); return nullptr; }\n"
    "static const char *try_gpu(int gpu) {\n"
    "  float values[64], *on_gpu = nullptr;\n"
    "  for (int i = 0; i < 64; i++) values[i] = i * i;\n"
    "  TRY(SetDevice(gpu));\n"
    "  TRY(Malloc(reinterpret_cast<void **>(&on_gpu), sizeof values));\n"
    "  TRY(Memcpy(on_gpu, values, sizeof values, RUNTIME(MemcpyHostToDevice)));\n"
    "  root<<<1, 64>>>(on_gpu);\n"
    "  TRY(GetLastError());\n"
    "  TRY(Memcpy(values, on_gpu, sizeof values, RUNTIME(MemcpyDeviceToHost)));\n"
    "  for (int i = 0; i < 64; i++) if (!(std::fabs(values[i] - i) < 0.01f)) return \"wrong\";\n"
    "  return \"passed\";\n"
    "}\n"
    "int main() {\n"
    "  int count = 0;\n"
    "  if (const char *error = count_gpus(&count)) return std::printf(\"GPUs: %s\\n\", error) < "
    "0;\n"
    "  for (int gpu = 0; gpu < count; gpu++) {\n"
    "    std::printf(\"GPU %d: %s\\n\", gpu, try_gpu(gpu));\n"
    "    std::fflush(stdout);\n"
    "  }\n"
    "}\n";

static const struct symptom {
    const char *pattern;
    enum finding_kind cause;
} symptoms[] = {
    {"NoKernelImageForDevice|NoBinaryForGpu|InvalidDeviceFunction|Invalid(Kernel)?Image|"
     "SharedObjectInitFailed",
     FINDING_GPU_CODE_MISSING},
    {"cudaError(InsufficientDriver|UnsupportedPtxVersion|SystemDriverMismatch|"
     "CompatNotSupportedOnDevice|CallRequiresNewerDriver)",
     FINDING_CUDA_DRIVER_TOO_OLD},
    {"ErrorNoDevice|ErrorInvalidDevice\\b", FINDING_GPU_UNREADABLE},
};

static const struct vendor {
    const char *devices;   /* A driver that can compute has one of these, below the root. */
    const char *variables; /* They hide all GPUs when they are empty or -1. */
} vendors[] = {
    [BACKEND_ROCM] = {"dev/kfd dev/dxg", "HIP_VISIBLE_DEVICES ROCR_VISIBLE_DEVICES"},
    [BACKEND_CUDA] = {"dev/nvidiactl dev/dxg", "CUDA_VISIBLE_DEVICES"},
};

static bool has_device_file(const struct config *config, const struct vendor *vendor)
{
    const GPtrArray *names = text_split(config->pool, vendor->devices, " ");
    FOR_EACH (const char *, name, names)
        if (file_kind(path_join(config->pool, config->machine->root, name)) != FILE_ABSENT)
            return true;
    return false;
}

static const char *why_not(const struct bench *bench)
{
    const struct config *config = bench->config;
    const struct vendor *vendor = &vendors[config->backend];
    const GPtrArray *variables = text_split(bench->pool, vendor->variables, " ");
    FOR_EACH (const char *, name, variables)
        if (g_getenv(name) && text_among(text_or(g_getenv(name), "-1"), "-1 NoDevFiles"))
            return config_text(config, "%s hides the GPUs", name);
    if (!machine_archs(config)->len)
        return "this machine has no such GPU";
    if (!has_device_file(config, vendor))
        return "the GPU's device file is not here";
    return bench_read(bench, "kernel.o")->len ? NULL : "there is no kernel to run";
}

static bool link_program(struct bench *bench)
{
    const struct config *config = bench->config;
    const char *runtime = config->rocm ? config->rocm_contents->parts[PART_HIP].library
                                       : config->nvidia[NVIDIA_RUNTIME].library;
    GPtrArray *command =
        bench_command(bench, bench->driver, "-Wl,--allow-shlib-undefined -o kernel kernel.o");
    list_add(command, runtime);
    list_add(command, runtime
                          ? config_text(config, "-Wl,-rpath,%s", path_parent(bench->pool, runtime))
                          : NULL);
    bench_add_link_flags(bench, command);
    return bench_run(bench, command);
}

static struct remedy remedy_for(const struct bench *bench)
{
    const struct config *config = bench->config;
    FOR_EACH (const struct finding *, known, bench->plan->findings)
        if (known->kind == bench->cause && known->severity >= SEVERITY_WARNING)
            return known->remedy;
    GPtrArray *archs = config_items(config, SETTING_GPU_ARCHS);
    const GPtrArray *present = machine_archs(config);
    const guint chosen = archs->len;
    FOR_EACH (const char *, arch, present)
        list_add_once(archs, arch);
    if (bench->cause != FINDING_GPU_CODE_MISSING || archs->len == chosen)
        return advise(NULL);
    return remedy_give("unless the wheel is for other machines, run tfconf --reuse",
                       SETTING_GPU_ARCHS, list_join(bench->pool, archs, ","));
}

/* A wheel may be built for other GPUs than this machine's on purpose, and the build will work. */
static struct trial_outcome diagnose(struct bench *bench, const struct process_result *result)
{
    bench->failure =
        config_text(bench->config, "%s%s%s", result->output, result->errors,
                    text_or(result->failure, *result->output ? "" : "the runtime counts no GPU"));
    bench->cause =
        !*result->output && !result->failure ? FINDING_GPU_UNREADABLE : FINDING_VERIFY_FAILED;
    FOR_EACH_ROW (const struct symptom, symptom, symptoms)
        if (text_matches(bench->failure, symptom->pattern))
            bench->cause = symptom->cause;
    const bool is_for_others = !archs_served(bench->config)->len;
    if (is_for_others && bench->cause == FINDING_VERIFY_FAILED) /* HIP may simply crash then. */
        bench->cause = FINDING_GPU_CODE_MISSING;
    bench->remedy = remedy_for(bench);
    return (struct trial_outcome){is_for_others ? TRIAL_DOUBTFUL : TRIAL_FAILED};
}

/* It runs as the wheel will: in the user's environment, not in Bazel's. */
struct trial_outcome try_on_gpu(struct bench *bench)
{
    const char *obstacle = why_not(bench);
    if (obstacle)
        return (struct trial_outcome){TRIAL_SKIPPED, obstacle};
    if (!link_program(bench))
        return bench_outcome(false, NULL);
    const struct command run = {
        bench_command(bench, path_join(bench->pool, bench->directory, "kernel"), ""),
        recipe_environment(bench->pool, bench->plan->recipe), .seconds = RUN_SECONDS};
    const struct process_result *result = process_wait(process_start(bench->pool, &run));
    const guint passed = text_captures(bench->pool, result->output, "^GPU \\d+: (passed)$")->len;
    const guint tried = text_captures(bench->pool, result->output, "^GPU \\d+: (.*)")->len;
    if (!passed || text_matches(result->output, ": wrong$"))
        return diagnose(bench, result);
    return bench_outcome(
        true, config_text(bench->config, "the right result on %u of %u GPUs", passed, tried));
}
