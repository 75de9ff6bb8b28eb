/* Prints a page of the manual that is made from the tables: findings, settings or man. */
#include "cli/help.h"
#include "cli/options.h"
#include "model/environment.h"

#include <stdio.h>

#define GENERATED "<!-- Made from the tables in model/ by `make docs`. -->\n"

static void write_findings(struct pool *pool)
{
    puts("# Findings\n\n" GENERATED "\n"
         "An **error** means that the build will fail; nothing is written without `--force`. A "
         "**warning** means that it\n"
         "may fail, or will not do what was meant. A **note** means that tfconf cured it, or that "
         "it is worth knowing.\n"
         "Ids are stable. `tfconf explain ID` prints an entry; `tfconf explain LOG` looks for the "
         "quoted texts.");
    FOR_EACH_ROW (const struct finding_info, info, finding_infos) {
        GPtrArray *texts = pool_list(pool);
        FOR_EACH_ROW (const struct signature, signature, info->signatures)
            if (signature->text)
                list_add(texts, pool_printf(pool, "`%s`%s", signature->text,
                                            signature->near
                                                ? pool_printf(pool, " with `%s`", signature->near)
                                                : ""));
        printf("\n## %s\n\n%s\n\n**Fix:** %s\n", info->id, info->explanation, info->advice);
        if (texts->len)
            printf("\nIn a log: %s\n", list_join(pool, texts, "; "));
    }
}

static void write_settings(struct pool *pool)
{
    puts("# Settings\n\n" GENERATED "\n"
         "Each can be given with `--set KEY=VALUE`, in a preset, or in the wizard. Where several "
         "variables are set, the\n"
         "first that applies to the backend and the checkout wins.\n\n"
         "| Key | Type | Variables | Meaning |\n| --- | --- | --- | --- |");
    FOR_EACH_SETTING (id)
        printf("| `%s` | %s | %s | %s |\n", settings[id].key, setting_type_name(id),
               variable_names(pool, id), settings[id].help);
    printf("\nThese variables of older scripts get a note and nothing else: %s.\n",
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
         "\"\n.SH NAME\ntfconf \\- configure a TensorFlow build, and check that it can work\n"
         ".SH SYNOPSIS\n.B tfconf\n[\\fICOMMAND\\fR] [\\fIOPTION\\fR]...\n.SH DESCRIPTION\n"
         "tfconf replaces ./configure in a TensorFlow or XLA checkout.\nIt probes the machine and "
         "the checkout, checks each choice against both,\n"
         "and writes .tf_configure.bazelrc and, for ROCm, the local_config_rocm repository.\n"
         "Answers come from the wizard, \\-\\-set, a preset, variables, saved answers and "
         "detection, in that order.\n.SH COMMANDS");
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
                "Seconds that a probed program may take; the default is 5.");
    write_entry(pool, "NO_COLOR", NULL, "Switches colour off.");
    puts(".SH FILES");
    write_entry(pool, "~/.config/tfconf/presets.d, /etc/xdg/tfconf/presets.d", NULL,
                "The user's and the system's presets.");
    write_entry(
        pool, ".tfconf/", NULL,
        "In the checkout: the generated repository, the saved answers and the undo record.");
    puts(".SH EXIT STATUS\n0 done, warnings allowed; 1 an error finding or a failed write, nothing "
         "changed;\n2 bad usage or unreadable input; 130 cancelled.\n"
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
