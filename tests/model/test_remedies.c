/* Remedies, as the command line and JSON give them. */
#include "output/store/commit.h"
#include "tests/support/world.h"

#include <jansson.h>

static const struct case_of_remedy {
    const char *id, *script, *options, *remedy;
} remedies[] = {
    {"python-version-unsupported", "", "--set python.version=3.7",
     "{\"set\":{\"python.version\":\"3.11\"}}"},
    {"compiler-too-new", "compiler bin/clang-18 libstdcxx=15",
     "--set compiler.path=../bin/clang-18",
     "{\"set\":{\"compiler.family\":\"gcc\",\"compiler.version\":\"12\",\"compiler.path\":\"\"}}"},
    {"answers-conflict", "variable ROCM_PATH=$rocm", "--preset rocm-6.4",
     "{\"set\":{\"rocm.path\":\"\"}}"},
    {"rocm-component-missing", "rm -r $rocm/include/hipcub $rocm/include/rccl", "--preset rocm",
     "{\"packages\":[\"rccl-dev\",\"hipcub-dev\"]}"},
    {"rocm-gpu-deps-dropped",
     "sed -i 's/return if_cuda_or_rocm/return if_cuda/' checkout/third_party/xla/xla/tsl/tsl.bzl",
     "--preset rocm", "{\"repair\":true}"},
    /* An example of a value is no answer that a program could give. */
    {"rocm-not-found", "rm -r machine/opt", "--preset rocm", "{}"},
};

static json_t *report_of(struct world *world, const char *options)
{
    const struct run_result run = world_run(
        world, pool_printf(world->pool, "tfconf --json --dry-run --non-interactive %s", options));
    json_t *report = json_loads(run.output, 0, NULL);
    assert_non_null(report);
    return report;
}

static void test_remedy_in_json(void **state)
{
    struct world *world = *state;
    const struct case_of_remedy *row = world->row;
    world_do(world, row->script);
    json_auto_t *report = report_of(world, row->options);
    const json_t *findings = json_object_get(report, "findings");
    const char *remedy = NULL;
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        if (text_is(json_string_value(json_object_get(finding, "id")), row->id))
            remedy = pool_take(world->pool,
                               json_dumps(json_object_get(finding, "remedy"), JSON_COMPACT));
    }
    assert_text(remedy, row->remedy);
}

static void test_all_packages_come_in_one_line(void **state)
{
    struct world *world = *state;
    world_do(world, "rm -r $rocm/include/hipcub; variable TF_NEED_ROCM=1 TF_SYSTEM_LIBS=curl,nasm");
    const char *errors = world_run(world, "tfconf").errors;
    const GPtrArray *lines = text_captures(world->pool, errors, "(sudo apt install.*)");
    assert_int_equal(lines->len, 1);
    assert_has(list_first(lines), "install hipcub-dev libcurl4-openssl-dev nasm");
    json_auto_t *report = report_of(world, "");
    assert_text(json_string_value(json_object_get(report, "install_command")), list_first(lines));
}

static void test_a_gpu_without_its_toolkit_is_named(void **state)
{
    struct world *world = *state;
    world_do(world, "rm -r machine/opt");
    assert_has(world_run(world, "tfconf --preset auto").errors, "will not use the");
    assert_lacks(world_run(world, "tfconf --preset cpu").errors, "gpu-unused");
}

static void test_a_failed_write_is_judged_by_its_errno(void **state)
{
    struct world *world = *state;
    world_do(world, "mv checkout workspace; put workspace/.tfconf");
    world->workspace = world_path(world, "workspace");
    const struct plan *plan = world_plan(world, SAVED_UNUSED);
    assert_false(commit_plan(plan));
    assert_has(finding_in(plan->findings, "write-failed")->remedy.advice, "that you may write");
}

static void test_presets_get_the_verdict_of_a_real_run(void **state)
{
    struct world *world = *state;
    assert_has(world_run(world, "tfconf presets").output, "[ ok ] rocm-6.2");
    world_do(world, "sed -i /build:rocm/d checkout/.bazelrc");
    assert_has(world_run(world, "tfconf presets").output, "[FAIL] rocm-6.2");
}

static void test_check_judges_the_machine_outside_a_checkout(void **state)
{
    struct world *world = *state;
    world_do(world, "rm -r $rocm/include/hipcub");
    const struct run_result run = world_run(world, "cd ../home; tfconf check");
    assert_int_equal(run.status, 1);
    assert_has(run.output, "sudo apt install hipcub-dev");
    assert_lacks(run.output, "Checkout");
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_check_judges_the_machine_outside_a_checkout),
                                       WORLD_TEST(test_a_gpu_without_its_toolkit_is_named),
                                       WORLD_TEST(test_all_packages_come_in_one_line),
                                       WORLD_TEST(test_a_failed_write_is_judged_by_its_errno),
                                       WORLD_TEST(test_presets_get_the_verdict_of_a_real_run)};
    return TABLE_TESTS(test_remedy_in_json, remedies) + cmocka_run_group_tests(tests, NULL, NULL) !=
           0;
}
