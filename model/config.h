/* A configuration: every answer resolved against the probes, and what is wrong with it. */
#pragma once

#include "model/answers.h"
#include "model/findings.h"
#include "probes/bazelrc.h"
#include "probes/checkout/checkout.h"
#include "probes/cuda.h"
#include "probes/python.h"
#include "probes/rocm.h"

enum backend { BACKEND_CPU, BACKEND_ROCM, BACKEND_CUDA };

enum saved_use {
    SAVED_UNUSED,   /* A plain unattended run. */
    SAVED_AS_BASIS, /* The wizard and --reuse: just above what is detected. */
    SAVED_AS_TRUTH, /* check, verify and export: in place of the shell's variables. */
};

struct request {
    struct answers given; /* The preset, then --set, then the wizard. */
    struct saved saved;
    enum saved_use saved_use;
    bool prefers_gpu; /* With no answer, take the best backend rather than the CPU. */
    bool makes_repairs;
};

/* A change to one of the checkout's own files. */
struct repair {
    const char *file; /* Relative to the workspace. */
    const GString *original;
    const char *content;
};

struct config {
    struct pool *pool;
    struct machine *machine;
    const struct checkout *checkout;
    struct request request;

    struct answers asked, chosen;
    bool follows[SETTING_COUNT]; /* The value is what the other answers imply. */
    enum backend backend;
    enum scope scope;
    const char *backend_config; /* The --config that selects the backend, or NULL. */
    const struct rc_build *rc;  /* The rc files' options under that config. */
    const GPtrArray *action_environment;

    /* Each is NULL when it does not apply, or when a fatal finding says why there is none. */
    const struct python *python;
    const struct compiler *compiler;
    const struct rocm *rocm;
    const struct rocm_contents *rocm_contents;
    const struct compiler *hip_compiler;
    const struct cuda_toolkit *cuda;
    struct nvidia_library nvidia[NVIDIA_LIBRARY_COUNT];

    const char *repository_obstacle; /* Why local_config_rocm cannot be generated. */
    const char *linker;              /* What -fuse-ld names, if anything does. */
    const char *linker_path;
    const char *wrapper_python;

    GPtrArray *cure_options;    /* Options with which the checks cure what they found. */
    GPtrArray *command_options; /* Cures that only the command line can deliver. */
    GPtrArray *repairs;
    GPtrArray *findings;
};

/* Says why local_config_rocm cannot be generated. Only the code that renders it can tell. */
typedef const char *obstacle_finder(struct machine *machine);

/* Resolves the request. The result lives in `pool`, and uses the machine's results. */
struct config *config_resolve(struct pool *pool, struct machine *machine,
                              const struct request *request, obstacle_finder *find_obstacle);

const char *config_value(const struct config *config, enum setting_id id);
const char *config_asked(const struct config *config, enum setting_id id);
bool config_is(const struct config *config, enum setting_id id, const char *value);
GPtrArray *config_items(const struct config *config, enum setting_id id);
bool config_applies(const struct config *config, enum setting_id id);
bool config_generates_repository(const struct config *config);
bool config_is_hermetic(const struct config *config);

/* Whether the wheel or a kernel is built with CUDA from this machine or from a download. */
bool config_uses_cuda(const struct config *config);

/* The answer as it was given, or as it was detected, for a finding's evidence. */
const char *config_quote(const struct config *config, enum setting_id id);

/* Where Bazel's actions will find a program, or NULL. */
const char *config_action_program(const struct config *config, const char *name);
const char *config_fact(const struct config *config, enum fact fact);

/* Makes `value` the result of an answer, or a detected value where there was none. */
void config_choose(struct config *config, enum setting_id id, const char *value);

/* Takes `implied` unless an answer says otherwise. */
void config_follow(struct config *config, enum setting_id id, const char *implied);

void config_report(struct config *config, const struct finding *finding);

/* REPORT(config, LOW_MEMORY, WARNING, JOBS, problem, .evidence = ..., .fix = ...) */
#define REPORT(config, kind, severity, setting, ...)                                               \
    config_report(config, &(struct finding){FINDING_##kind, SEVERITY_##severity,                   \
                                            SETTING_##setting, __VA_ARGS__})
/* A formatted text that lives as long as the configuration. */
#define config_text(config, ...) pool_printf((config)->pool, __VA_ARGS__)
