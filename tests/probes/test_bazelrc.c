#include "tests/support/world.h"

static const struct reading {
    const char *name, *script, *copts;
} readings[] = {
    {"system, workspace, home",
     "put etc/bazel.bazelrc 'build --copt=a'; put checkout/.bazelrc 'build --copt=b'; put "
     "home/.bazelrc 'build --copt=c'",
     "a|b|c"},
    {"common comes first",
     "put home/.bazelrc 'build --copt=b' 'common --copt=a' 'test --copt=x' 'query --copt=y'",
     "a|b"},
    {"a config expands in place",
     "put home/.bazelrc 'build --copt=a --config=x --copt=d' 'build:x --copt=c' 'common:x --copt "
     "b'",
     "a|b|c|d"},
    {"the platform's config",
     "put home/.bazelrc 'build:linux --copt=b' 'build:macos --copt=x' 'build --copt=a "
     "--enable_platform_specific_config --copt=c'",
     "a|b|c"},
    {"imports",
     "put checkout/more 'build --copt=b'; put home/.bazelrc 'build --copt=a' 'import "
     "%workspace%/more' 'try-import absent' 'build --copt=c'",
     "a|b|c"},
    {"quotes, escapes and comments",
     "put home/.bazelrc 'build --copt=\"a #\" --copt=b\\ \\\" --copt=c#d --copt=x'", "a #|b \"|c"},
    {"continued lines and CRLF",
     "printf 'build --copt=a \\\\\\r\\n  --copt=b\\r\\n' >home/.bazelrc", "a|b"},
    {"loops end",
     "put home/.bazelrc \"import $PWD/home/.bazelrc\" 'build --config=x' 'build:x --copt=a "
     "--config=x'",
     "a"},
    {"the generated file is not read from disk", "put checkout/" GENERATED_RC " 'build --copt=x'",
     ""},
};

static void test_reading(void **state)
{
    struct world *world = *state;
    const struct reading *row = world->row;
    world_do(world, row->script);
    GPtrArray *copts = pool_list(world->pool);
    const struct rc_build *build =
        bazelrc_build(world->pool, bazelrc_probe(world_machine(world)), "");
    FOR_EACH (const struct rc_option *, option, build->options)
        list_add(copts, text_is(option->name, "--copt") ? option->value : NULL);
    assert_text(list_join(world->pool, copts, "|"), row->copts);
}

static void test_actions_get_only_what_is_passed_on(void **state)
{
    struct world *world = *state;
    world_do(world, "variable CPATH=/c LIBRARY_PATH=/l; put home/.bazelrc 'build "
                    "--action_env=LIBRARY_PATH --action_env A=1'");
    const struct bazelrc *rc = bazelrc_probe(world_machine(world));
    assert_text(list_join(world->pool,
                          rc_action_environment(world->pool, bazelrc_build(world->pool, rc, "")),
                          " "),
                world_text(world, "PATH=@/bin LIBRARY_PATH=/l A=1"));
    const struct rc_build *strict =
        bazelrc_build(world->pool, rc, "build --incompatible_strict_action_env");
    assert_text(list_first(rc_action_environment(world->pool, strict)), "PATH=" BAZEL_SYSTEM_PATH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_actions_get_only_what_is_passed_on)};
    return TABLE_TESTS(test_reading, readings) + cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
