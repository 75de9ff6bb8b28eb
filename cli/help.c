#include "cli/help.h"
#include "cli/options.h"
#include "cli/print.h"

const char *variable_names(struct pool *pool, enum setting_id id)
{
    GPtrArray *names = pool_list(pool);
    FOR_EACH_ROW (const struct variable, variable, settings[id].variables)
        list_add(names, variable->name);
    return list_join(pool, names, ", ");
}

static void print_settings(struct pool *pool)
{
    print_heading(stdout, "\nSettings, with the ./configure variables that answer them");
    FOR_EACH_SETTING (id) {
        const char *variables = variable_names(pool, id);
        print_line(stdout, "  %s (%s)%s%s", settings[id].key, setting_type_name(id),
                   *variables ? ": " : "", variables);
        print_line(stdout, "      %s", settings[id].help);
    }
}

void print_help(struct pool *pool)
{
    print_line(stdout, "Usage: tfconf [COMMAND] [OPTION]...");
    print_line(stdout,
               "Configures a TensorFlow or XLA checkout, and checks that the build can work.");
    print_heading(stdout, "\nExamples");
    print_line(stdout, "  tfconf                                            the wizard");
    print_line(stdout, "  tfconf --preset rocm-6.2 --set gpu.archs=gfx1100  unattended");
    print_line(stdout,
               "  TF_NEED_CUDA=1 tfconf                             in place of ./configure");
    print_line(stdout, "  tfconf build --install                            on to a working wheel");
    print_line(stdout, "  bazel build ... 2>&1 | tfconf explain -           why a build failed");
    print_heading(stdout, "\nCommands");
    for (const struct command_info *command = command_infos;
         command < command_infos + command_count; command++)
        if (command->help)
            print_line(stdout, "  %-21s %s",
                       pool_printf(pool, "%s %s", text_or(command->name, "(none)"),
                                   text_or(command->operand, "")),
                       command->help);
    print_heading(stdout, "\nOptions");
    FOR_EACH_ROW (const struct option_info, option, option_infos)
        print_line(stdout, "  --%-19s %s",
                   pool_printf(pool, "%s %s", option->name, text_or(option->argument, "")),
                   option->help);
    if (print_verbosity() == VERBOSITY_FULL)
        print_settings(pool);
    else
        print_line(stdout,
                   "\ntfconf --help --verbose lists the settings, and ./configure's variables.");
    print_line(stdout, "\nPrecedence: wizard, --set, preset, variables, saved answers, detected.");
    print_line(stdout, "Exit status: 0 done; 1 an error; 2 bad usage or input; 130 cancelled.");
}
