#include "model/resolve/resolve.h"

#include "probes/bazel.h"
#include "probes/host.h"

static const char *rocm_config(const struct bazelrc *rc)
{
    /* Where `rocm` means a downloaded toolchain, this one takes the chosen compiler. */
    return bazelrc_defines(rc, "rocm_clang_local") ? "rocm_clang_local" : "rocm";
}

static void read_rc_files(struct config *config)
{
    const char *selection = config->backend_config
                                ? config_text(config, "build --config=%s", config->backend_config)
                                : "";
    config->rc = bazelrc_build(config->pool, bazelrc_probe(config->machine), selection);
    GPtrArray *environment = rc_action_environment(config->pool, config->rc);
    const char *library_path = config_value(config, SETTING_LIBRARY_PATH);
    config->action_environment = environment;
    if (!library_path)
        return;
    FOR_EACH (const char *, entry, config->action_environment)
        if (g_str_has_prefix(entry, "LD_LIBRARY_PATH=")) {
            g_ptr_array_remove(environment, (void *)entry);
            break;
        }
    list_add(environment, config_text(config, "LD_LIBRARY_PATH=%s", library_path));
}

static struct config *config_new(struct pool *pool, struct machine *machine,
                                 const struct request *request)
{
    struct config *config = POOL_NEW(pool, struct config);
    config->pool = pool;
    config->machine = machine;
    config->checkout = checkout_probe(machine);
    config->request = *request;
    config->cure_options = pool_list(pool);
    config->command_options = pool_list(pool);
    config->repairs = pool_list(pool);
    config->findings = pool_list(pool);
    return config;
}

struct config *config_resolve(struct pool *pool, struct machine *machine,
                              const struct request *request, obstacle_finder *find_obstacle)
{
    struct config *config = config_new(pool, machine, request);
    resolve_answers(config);
    if (config->backend == BACKEND_ROCM)
        config->backend_config = rocm_config(bazelrc_probe(machine));
    else if (config_uses_cuda(config))
        config->backend_config = "cuda";
    read_rc_files(config);
    resolve_options(config);

    /* The slowest children start first; all run while the files are read. */
    if (config->backend == BACKEND_ROCM)
        resolve_rocm(config);
    start_compiler(config);
    start_python(config);
    /* Two processors are quicker with the short probes in turn, which leaves clang one whole. */
    if (host_probe(machine)->processors > 2)
        bazel_start(machine);

    if (config->backend == BACKEND_ROCM) {
        config->repository_obstacle = find_obstacle(machine);
        config_follow(config, SETTING_ROCM_REPOSITORY,
                      config->repository_obstacle ? "bazel" : "generated");
        resolve_amd_targets(config);
    }
    if (config_uses_cuda(config))
        resolve_cuda(config);
    resolve_python(config);
    bazel_start(machine);
    resolve_compiler(config);
    if (config->rocm)
        resolve_hip_compiler(config);
    if (config_uses_cuda(config)) {
        resolve_cuda_compiler(config);
        read_rc_files(config);
    }
    resolve_linker(config);
    return config;
}

const char *how_to_retract(const struct config *config, enum setting_id id)
{
    const struct answer *answer = &config->asked.of[id];
    if (answer->origin == ORIGIN_ENVIRONMENT)
        return config_text(config, "unset %s", answer->source);
    if (answer->origin == ORIGIN_SET)
        return config_text(config, "leave out --set %s", settings[id].key);
    return config_text(config, "pass --set %s= to let tfconf choose", settings[id].key);
}

const char *how_to_replace(const struct config *config, enum setting_id id, const char *what)
{
    if (config->asked.of[id].origin == ORIGIN_WIZARD)
        return config_text(config, "type the path of %s, or choose from the list", what);
    return config_text(config, "name %s with --set %s=PATH, or %s", what, settings[id].key,
                       how_to_retract(config, id));
}

struct finding *report_conflict(struct config *config, enum setting_id wish, enum setting_id place,
                                const char *found)
{
    config_report(config,
                  &(struct finding){
                      FINDING_ANSWERS_CONFLICT, SEVERITY_ERROR, place,
                      config_text(config, "%s is to be %s, but %s is %s", settings[wish].key,
                                  config_asked(config, wish), config_asked(config, place), found),
                      .evidence = config_text(config, "%s\n%s", config_quote(config, wish),
                                              config_quote(config, place)),
                      .fix = config_text(config, "%s, or %s", how_to_retract(config, place),
                                         how_to_retract(config, wish))});
    return (struct finding *)list_last(config->findings);
}
