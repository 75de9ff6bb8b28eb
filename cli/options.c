#include "cli/options.h"

#include <getopt.h>
#include <string.h>

enum { FIRST_OPTION = 256, OPERAND = 1 };

const struct option_info option_infos[OPTION_COUNT] = {
    [OPTION_PRESET] = {"preset", "NAME|FILE", "take the answers from a preset, and ask nothing"},
    [OPTION_SET] = {"set", "KEY=VALUE", "give one answer; repeatable; lists are comma-separated"},
    [OPTION_REUSE] = {"reuse", NULL, "start from the saved answers, and ask nothing"},
    [OPTION_WORKSPACE] = {"workspace", "DIR",
                          "the checkout (default: this directory or its parent)"},
    [OPTION_ROOT] = {"root", "DIR", "look for ROCm, CUDA and GPUs under DIR"},
    [OPTION_INTERACTIVE] = {"interactive", NULL, "open the wizard on the given answers"},
    [OPTION_PLAIN] = {"plain", NULL, "ask line by line, for screen readers"},
    [OPTION_NON_INTERACTIVE] = {"non-interactive", NULL,
                                "ask nothing, and never read standard input"},
    [OPTION_DRY_RUN] = {"dry-run", NULL, "show what would change, and write nothing"},
    [OPTION_FORCE] = {"force", NULL, "go on despite errors; replace an exported file"},
    [OPTION_FIX] = {"fix", NULL, "repair known faults in the checkout's sources"},
    [OPTION_TRUST] = {"trust", NULL, "let this preset name any path or compiler flag"},
    [OPTION_WITH_PATHS] = {"with-paths", NULL, "export paths too, for identical machines"},
    [OPTION_REHEARSE] = {"rehearse", NULL, "build: stop after the riskiest sources"},
    [OPTION_INSTALL] = {"install", NULL, "build: install the wheel, and try it"},
    [OPTION_JSON] = {"json", NULL, "print one JSON object"},
    [OPTION_VERBOSE] = {"verbose", NULL, "print every note in full"},
    [OPTION_QUIET] = {"quiet", NULL, "print errors and warnings only"},
    [OPTION_HELP] = {"help", NULL, "show this help"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};

#define COMMON_OPTIONS "workspace non-interactive plain json verbose quiet help version"
#define ANSWER_OPTIONS "root preset set reuse trust"

const struct command_info command_infos[] = {
    {"", NULL, "configure: the wizard in a terminal, else unattended", run_configure,
     ANSWER_OPTIONS " interactive dry-run force fix"},
    {"build", NULL, "rehearse, then build; words after -- go to Bazel", run_build,
     "root preset set dry-run force rehearse install"},
    {"check", NULL, "report on the machine and the configuration", run_check, ANSWER_OPTIONS},
    {"verify", NULL, "try the toolchain and the GPU on small programs", run_verify,
     "root preset set"},
    {"explain", "LOG|-|ID", "find the cause in a build log, or describe a finding", run_explain,
     ANSWER_OPTIONS},
    {"report", "[LOG|-]", "print one paste for a bug report", run_report, ANSWER_OPTIONS},
    {"export", "FILE|-", "write the saved or given answers as a preset", run_export,
     ANSWER_OPTIONS " dry-run force with-paths"},
    {"presets", NULL, "list the presets, and whether each fits", run_presets, "root"},
    {"undo", NULL, "take back the last write", run_undo, "root dry-run force"},
    {"__complete", "LINE", NULL, run_complete, "root"},
};

const size_t command_count = G_N_ELEMENTS(command_infos);

/* Options that cannot both be meant. */
static const enum option_id exclusive[][2] = {
    {OPTION_INTERACTIVE, OPTION_NON_INTERACTIVE},
    {OPTION_INTERACTIVE, OPTION_JSON},
    {OPTION_VERBOSE, OPTION_QUIET},
    {OPTION_REHEARSE, OPTION_INSTALL},
};

static const char *read_set(struct options *options, const char *assignment)
{
    struct pool *pool = options->pool;
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return pool_printf(pool, "--set takes KEY=VALUE, not %s", assignment);
    const char *key = pool_take(pool, g_strndup(assignment, (size_t)(equals - assignment)));
    const enum setting_id id = setting_named(key);
    if (id == SETTING_NONE)
        return pool_printf(pool,
                           "there is no setting called %s%s; tfconf --help --verbose lists them",
                           key, setting_suggest(pool, key));
    /* An empty value takes back a preset's or a variable's answer; an empty list is an answer. */
    const bool retracts =
        !*text_trim(pool, equals + 1) && (!setting_is_list(id) || id == SETTING_TARGETS);
    const struct parsed_value parsed =
        retracts ? (struct parsed_value){0} : value_parse(pool, id, equals + 1);
    if (parsed.problem)
        return pool_printf(pool, "--set %.200s: the value %s", assignment, parsed.problem);
    options->set.of[id] = answer_make(parsed.value, ORIGIN_SET, NULL);
    return NULL;
}

static const char *read_option(struct options *options, enum option_id id, const char *value)
{
    if (id == OPTION_PRESET && options->has[id])
        return "--preset is given twice: let one preset extend the other";
    options->has[id] = true;
    options->value[id] = value;
    if (value && !*value)
        return pool_printf(options->pool, "--%s needs %s", option_infos[id].name,
                           option_infos[id].argument);
    return id == OPTION_SET && value ? read_set(options, value) : NULL;
}

static const char *describe_bad_option(struct pool *pool, const char *word, bool lacks_value)
{
    GPtrArray *names = pool_list(pool);
    FOR_EACH_ROW (const struct option_info, info, option_infos)
        list_add(names, pool_printf(pool, "--%s", info->name));
    const char *name = pool_take(pool, g_strndup(word, strcspn(word, "=")));
    if (lacks_value || list_has(names, name))
        return pool_printf(pool, "%s %s", name, lacks_value ? "needs a value" : "takes no value");
    return pool_printf(pool, "there is no option %s%s", name, list_suggest(pool, names, name));
}

static const char *read_operands(struct options *options, const GPtrArray *operands)
{
    struct pool *pool = options->pool;
    const char *name = text_or(list_first(operands), "");
    GPtrArray *names = pool_list(pool);
    FOR_EACH_ROW (const struct command_info, command, command_infos) {
        list_add(names, command->help ? text_or(command->name, NULL) : NULL);
        if (text_is(command->name, name))
            options->command = command;
    }
    options->has[OPTION_HELP] |= text_is(name, "help");
    if (options->has[OPTION_HELP] || options->has[OPTION_VERSION])
        return NULL;
    if (!options->command)
        return pool_printf(pool, "there is no command %s%s", name, list_suggest(pool, names, name));
    const guint wanted = options->command->operand ? 2 : 1;
    if (operands->len > wanted)
        return pool_printf(pool, "%s is one word too many", (const char *)operands->pdata[wanted]);
    if (wanted == 2 && operands->len < wanted && *options->command->operand != '[')
        return pool_printf(pool, "%s needs %s", name, options->command->operand);
    options->operand = operands->len == 2 ? list_last(operands) : NULL;
    return NULL;
}

GPtrArray *options_parse(struct pool *pool, int argc, char **argv, struct options *options)
{
    struct option table[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++)
        table[id] = (struct option){option_infos[id].name, option_infos[id].argument != NULL, NULL,
                                    FIRST_OPTION + id};
    *options = (struct options){.pool = pool, .program = argv[0], .for_bazel = pool_list(pool)};
    GPtrArray *faults = pool_list(pool);
    GPtrArray *operands = pool_list(pool);
    optind = 0;
    for (int found = 0, word = 1; (found = getopt_long(argc, argv, "-:h", table, NULL)) != -1;
         word = optind) {
        if (found == OPERAND)
            list_add(operands, optarg);
        else if (found == 'h' || found >= FIRST_OPTION)
            list_add(faults, read_option(options,
                                         found == 'h' ? OPTION_HELP
                                                      : (enum option_id)(found - FIRST_OPTION),
                                         optarg));
        else
            list_add_once(faults, describe_bad_option(pool, argv[word], found == ':'));
    }
    GPtrArray *rest = text_is(list_first(operands), "build") ? options->for_bazel : operands;
    for (int i = optind; i < argc; i++)
        list_add(rest, argv[i]);
    const char *operand_fault = read_operands(options, operands);
    if (faults->len && text_is(list_first(operands), "build"))
        list_add(faults, "options for Bazel go after --, as in: tfconf build -- --jobs=4");
    list_add(faults, faults->len ? NULL : operand_fault);
    for (size_t i = 0; i < G_N_ELEMENTS(exclusive); i++)
        if (options->has[exclusive[i][0]] && options->has[exclusive[i][1]])
            list_add(faults, pool_printf(pool, "--%s and --%s cannot be used together",
                                         option_infos[exclusive[i][0]].name,
                                         option_infos[exclusive[i][1]].name));
    return faults;
}

GPtrArray *options_without_effect(const struct options *options)
{
    GPtrArray *names = pool_list(options->pool);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const char *name = option_infos[id].name;
        if (options->has[id] && !text_among(name, COMMON_OPTIONS) &&
            !text_among(name, options->command->options))
            list_add(names, pool_printf(options->pool, "--%s", name));
    }
    return names;
}
