/* Prints the values of one option, as tfconf reads a workspace's rc files. */
#include "probes/bazelrc.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    struct machine *machine = machine_new(argv[1], NULL);
    const struct rc_build *build = bazelrc_build(machine->pool, bazelrc_probe(machine), "");
    FOR_EACH (const struct rc_option *, option, build->options)
        if (text_is(option->name, argv[2]))
            puts(option->value);
    machine_free(machine);
    return 0;
}
