/* What may happen between making a plan and writing it. */
#include "output/store/commit.h"
#include "tests/support/world.h"

#define TSL "third_party/xla/xla/tsl/tsl.bzl"
#define DROP_DEPS "sed -i 's/return if_cuda_or_rocm/return if_cuda/' " TSL "; "

static void test_a_repair_never_overwrites_a_later_edit(void **state)
{
    struct world *world = *state;
    world_do(world, "answer backend=rocm; cd checkout; " DROP_DEPS);
    struct request request = world_request(world);
    request.makes_repairs = true;
    const struct plan *plan = plan_make(world->pool, world_machine(world), &request);
    world_do(world, "echo '# mine' >>checkout/" TSL);
    assert_false(commit_plan(plan));
    assert_non_null(finding_in(plan->findings, "write-failed"));
    assert_has(world_read(world, "checkout/" TSL), "# mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_a_repair_never_overwrites_a_later_edit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
