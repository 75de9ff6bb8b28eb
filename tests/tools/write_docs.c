/* Prints a page of the manual that is made from the tables: findings, settings or man. */
#include "builder/explain/signatures.h"
#include "cli/help.h"
#include "cli/options.h"
#include "model/environment.h"

#include <stdio.h>

#define GENERATED "<!-- Made from the tables in model/ by `make docs`. -->\n"

static void write_findings(struct pool *pool)
{
    puts("# Findings\n\n" GENERATED
         "\nA finding is something that tfconf reports about your machine, your checkout or your "
         "settings. It has one of\nthree severities:\n\n- An **error** means that the build will "
         "fail. tfconf writes nothing unless you give `--force`.\n- A **warning** means that the "
         "build may fail, or will not do what you meant.\n- A **note** tells you of a problem that "
         "tfconf has already worked around, or of something worth knowing.\n\nEach heading below "
         "is the id of a finding. Ids do not change, so scripts can rely on them. `tfconf explain "
         "ID`\nprints one entry. `tfconf explain LOG` searches the log of a failed build for the "
         "texts listed after \"In a log\".\n\n\"The checkout\" is your TensorFlow or XLA source "
         "tree. An \"rc file\" is a file of Bazel options, such as `.bazelrc`;\nthe one that "
         "tfconf writes is `.tf_configure.bazelrc`.");
    FOR_EACH_ROW (const struct finding_info, info, finding_infos) {
        const GPtrArray *texts = signatures_describe(pool, finding_named(info->id));
        printf("\n## %s\n\n%s\n\n**Fix:** %s\n", info->id, info->explanation, info->advice);
        if (texts->len)
            printf("\nIn a log: `%s`\n", list_join(pool, texts, "`; `"));
    }
}

static void write_settings(struct pool *pool)
{
    puts("# Settings\n\n" GENERATED
         "\nYou can give each setting with `--set KEY=VALUE`, in a [preset](presets.md) or in the "
         "wizard. Most can also be\ngiven by the environment variables in the third column. If "
         "several of a setting's variables are set, tfconf takes\nthe first one listed that "
         "applies to your backend and your checkout. [Usage](usage.md) says which source "
         "wins.\n\n| Key | Type | Variables | Meaning |\n| --- | --- | --- | --- |");
    FOR_EACH_SETTING (id)
        printf("| `%s` | %s | %s | %s |\n", settings[id].key, setting_type_name(id),
               variable_names(pool, id), settings[id].help);
    printf("\nThese variables of older `./configure` scripts have no effect, and tfconf prints a "
           "note if one is set: %s.\n",
           text_replace(pool, obsolete_variables, " ", ", "));
}

static void write_entry(struct pool *pool, const char *name, const char *argument, const char *help)
{
    printf(".TP\n\\fB%s\\fR%s%s\n\\&%s\n", text_replace(pool, name, "-", "\\-"),
           argument ? " " : "", text_or(argument, ""), text_replace(pool, help, "--", "\\-\\-"));
}

static void write_man(struct pool *pool)
{
    puts(".\\\" Made from the tables in cli/ and model/ by make docs.\n"
         ".TH TFCONF 1 \"\" \"tfconf " TFCONF_VERSION
         "\"\n.SH NAME\ntfconf \\- configure a TensorFlow build, and check that it can work\n.SH "
         "SYNOPSIS\n.B tfconf\n[\\fICOMMAND\\fR] [\\fIOPTION\\fR]...\n.SH DESCRIPTION\ntfconf "
         "replaces ./configure in a TensorFlow or XLA checkout.\nIt probes the machine and the "
         "checkout, checks each choice against both,\nand writes .tf_configure.bazelrc and, for "
         "ROCm, the local_config_rocm repository.\nAnswers come from the wizard, \\-\\-set, a "
         "preset, variables, saved answers and detection; where they differ, the first of these "
         "wins.\n.SH COMMANDS");
    for (const struct command_info *command = command_infos;
         command < command_infos + command_count; command++)
        if (command->help)
            write_entry(pool, text_or(command->name, "(none)"), command->operand, command->help);
    puts(".SH OPTIONS");
    FOR_EACH_ROW (const struct option_info, option, option_infos)
        write_entry(pool, pool_printf(pool, "--%s", option->name), option->argument, option->help);
    puts(".SH SETTINGS");
    FOR_EACH_SETTING (id) {
        const char *variables = variable_names(pool, id);
        write_entry(pool, settings[id].key, pool_printf(pool, "(%s)", setting_type_name(id)),
                    *variables ? pool_printf(pool, "%s Also from %s.", settings[id].help, variables)
                               : settings[id].help);
    }
    puts(".SH ENVIRONMENT");
    write_entry(pool, "TFCONF_PRESET_PATH", NULL,
                "Colon-separated directories of presets, searched first.");
    write_entry(pool, "TFCONF_PROBE_TIMEOUT", NULL,
                "Seconds that tfconf waits for a program that it examines, such as a compiler; the "
                "default is 5.");
    write_entry(pool, "NO_COLOR", NULL, "Switches colour off.");
    puts(".SH FILES");
    write_entry(pool, "~/.config/tfconf/presets.d, /etc/xdg/tfconf/presets.d", NULL,
                "The user's and the system's presets.");
    write_entry(pool, ".tfconf/", NULL,
                "In the checkout: the Bazel repository for ROCm, the saved answers, what undo "
                "needs, and the logs of tfconf build.");
    puts(
        ".SH EXIT STATUS\n0 done, warnings allowed; 1 an error finding or a failed write, nothing "
        "changed, or a failed step of the build;\n2 bad usage or unreadable input; 130 cancelled.\n"
        ".SH SEE ALSO\nThe manual in share/doc/tfconf.");
}

int main(int argc, char **argv)
{
    g_autoptr(Pool) pool = pool_new();
    const char *page = argc == 2 ? argv[1] : NULL;
    if (text_is(page, "findings.md"))
        write_findings(pool);
    else if (text_is(page, "settings.md"))
        write_settings(pool);
    else if (text_is(page, "tfconf.1"))
        write_man(pool);
    else
        return 2;
    return 0;
}
