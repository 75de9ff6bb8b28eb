/* The libFuzzer target. PARSER names the parser; without one, it lists them. */
#include "base/files.h"
#include "tests/support/parsers.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct parser *chosen;

int LLVMFuzzerInitialize(const int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED)
{
    for (size_t i = 0; i < parser_count; i++)
        if (text_is(parsers[i].name, shell_variable("PARSER")))
            chosen = &parsers[i];
    for (size_t i = 0; !chosen && i < parser_count; i++)
        puts(parsers[i].name);
    if (!chosen)
        exit(shell_variable("PARSER") != NULL);
    g_autofree char *seed =
        g_build_filename(text_or(shell_variable("SEED_INTO"), "/dev/null"), "seed", NULL);
    g_file_set_contents(seed, chosen->seed, -1, NULL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Pool) pool = pool_new();
    chosen->parse(pool, g_string_append_len(pool_string(pool), (const char *)data, (gssize)size));
    return 0;
}
