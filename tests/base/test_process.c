/* Tools that hang, fork, flood or die. */
#include "tests/support/world.h"

#include <signal.h>

#define STRAY "sh -c 'echo $$ >stray; exec sleep 600' & until [ -s stray ]; do :; done;"

static const struct tool {
    const char *name, *script, *failure, *output;
} tools[] = {
    {"answers", "read -r line; echo \"$line\"", "", "question\n"},
    {"fails", "echo oops; exit 3", "exited with status 3", "oops\n"},
    {"dies", "kill -ABRT $$", "crashed (Aborted)", ""},
    {"hangs", STRAY "wait", "did not finish within 1 s", ""},
    {"hangs with its output closed", "exec >&- 2>&-; sleep 600", "did not finish within 1 s", ""},
    {"floods", "yes >&2", "printed more than 1 MiB", ""},
    {"leaves a child on its pipes", STRAY "echo done", "", "done\n"},
    {"leaves a daemon", "setsid " STRAY "echo done", "", "done\n"},
};

static void test_tool(void **state)
{
    struct world *world = *state;
    const struct tool *row = world->row;
    GPtrArray *arguments = text_split(world->pool, "/bin/sh -c", " ");
    list_add(arguments, row->script);
    const struct command command = {arguments, text_split(world->pool, "PATH=/usr/bin:/bin", " "),
                                    "question\n", world->directory, *row->output ? 60 : 1};
    const struct process_result *result = process_wait(process_start(world->pool, &command));
    process_end_strays();
    assert_text(result->failure, row->failure);
    assert_text(result->output, row->output);
    const pid_t stray = text_number(world_read(world, "stray"));
    assert_true(!stray || kill(stray, 0) != 0);
}

int main(void)
{
    process_adopt_strays();
    return TABLE_TESTS(test_tool, tools);
}
