#include "model/checks/checks.h"
#include "model/facts/packages.h"
#include "probes/host.h"

static void check_lock_file(struct config *config, const char *version)
{
    const GPtrArray *locked = config->checkout->pythons;
    const bool is_one_release = text_matches(version, "^\\d+\\.\\d+$");
    if (is_one_release && (!locked->len || list_has(locked, version)))
        return;
    const bool is_asked = config_asked(config, SETTING_PYTHON_VERSION);
    config_report(
        config,
        &(struct finding){
            FINDING_PYTHON_VERSION_UNSUPPORTED, is_one_release ? SEVERITY_ERROR : SEVERITY_FATAL,
            SETTING_PYTHON_VERSION,
            config_text(config, "%s cannot be built for Python %s", config->checkout->title,
                        version),
            .evidence = config_text(
                config, "%s\nit has lock files for %s",
                config_quote(config, is_asked ? SETTING_PYTHON_VERSION : SETTING_PYTHON_PATH),
                text_or(list_join(config->pool, locked, ", "), "no version")),
            .fix = config_text(config, "use one of those: --set python.version=%s",
                               text_or(list_last(locked), "3.11"))});
}

static void check_wheel_fits(struct config *config, const char *version)
{
    if (config->python && !version_matches(config->python->version, version))
        REPORT(
            config, PYTHON_VERSION_MISMATCH, WARNING, PYTHON_VERSION,
            config_text(config,
                        "the wheel will be for Python %s, and will not install into this Python %s",
                        version, config->python->version),
            .evidence = config_text(config, "%s\n%s", config_quote(config, SETTING_PYTHON_VERSION),
                                    config_quote(config, SETTING_PYTHON_PATH)),
            .fix = config_text(
                config,
                "install it into a Python %s, or build for this one: --set python.version=%s",
                version, version_cut(config->pool, config->python->version, 2)));
}

/* Some of the build's generators run with no environment at all. */
static void check_generators_start(struct config *config)
{
    const char *system_path = host_probe(config->machine)->system_path;
    if (!config->python || path_find_program(config->pool, system_path, "python3"))
        return;
    const bool others_find_it = config_action_program(config, "python3");
    config_report(config,
                  &(struct finding){
                      FINDING_PYTHON_NOT_ON_ACTION_PATH,
                      others_find_it ? SEVERITY_WARNING : SEVERITY_ERROR, SETTING_NONE,
                      config_text(config, "%s of the build's scripts will not find python3",
                                  others_find_it ? "some" : "all"),
                      .evidence = config_text(config, "no python3 in %s%s", system_path,
                                              others_find_it ? "" : ", nor on the actions' PATH"),
                      .fix = config_text(config, "sudo ln -s %s /usr/local/bin/python3",
                                         text_shell_word(config->pool, config->python->path))});
}

void check_python(struct config *config)
{
    const char *version = config_value(config, SETTING_PYTHON_VERSION);
    if (version) {
        check_lock_file(config, version);
        check_wheel_fits(config, version);
    }
    const char *libraries = config_asked(config, SETTING_PYTHON_LIB_PATH);
    if (libraries && !config->follows[SETTING_PYTHON_LIB_PATH] && !file_is_directory(libraries))
        REPORT(config, VALUE_INVALID, WARNING, PYTHON_LIB_PATH,
               config_text(config, "%s is not a directory", libraries),
               .evidence = config_quote(config, SETTING_PYTHON_LIB_PATH),
               .fix = "leave it unset, and tfconf asks the interpreter");
    check_generators_start(config);
}
