/* Each row changes the sample checkout, and says what a trait must be before and after. */
#include "tests/support/world.h"

#define RULE "$rules/rocm_configure.bzl"

static const struct change_of_trait {
    const char *name;
    enum trait_id id;
    enum truth before, after;
    const char *script, *place;
} changes[] = {
    {"a match has its line", TRAIT_ROCM_OLD_HIP_PLACE, TRUTH_NO, TRUTH_YES,
     "echo '\"/hip/bin/hipcc\"' >>" RULE, "third_party/gpus/rocm_configure.bzl:4"},
    {"an absent rule is unknown", TRAIT_ROCM_ONLY_CLANG, TRUTH_NO, TRUTH_UNKNOWN, "rm " RULE,
     "third_party/gpus/rocm_configure.bzl"},
    {"a rule that names no compiler is for clang", TRAIT_ROCM_ONLY_CLANG, TRUTH_NO, TRUTH_YES,
     "put " RULE " '# nothing'", "third_party/gpus/rocm_configure.bzl"},
    {"and so not for gcc", TRAIT_ROCM_ONLY_GCC, TRUTH_NO, TRUTH_NO, "put " RULE " '# nothing'",
     "third_party/gpus/rocm_configure.bzl"},
    {"WORKSPACE.bazel comes first", TRAIT_DOWNLOADS_CUDA_RULES, TRUTH_NO, TRUTH_YES,
     "put checkout/WORKSPACE.bazel '' '\"@rules_ml_toolchain//gpu:cuda_json_init.bzl\"'",
     "WORKSPACE.bazel:2"},
    {"a line inside a section", TRAIT_DROPS_GPU_DEPS, TRUTH_NO, TRUTH_YES,
     "sed -i 's/return if_cuda_or_rocm/return if_cuda/' checkout/third_party/xla/xla/tsl/tsl.bzl",
     "third_party/xla/xla/tsl/tsl.bzl:6"},
    {"a file beats the release", TRAIT_HAS_WHEEL_TARGET, TRUTH_YES, TRUTH_NO,
     "put checkout/tensorflow/tools/pip_package/BUILD", "tensorflow/tools/pip_package/BUILD"},
    {"the release decides without a file", TRAIT_HAS_WHEEL_TARGET, TRUTH_YES, TRUTH_NO,
     "release 2.15", "tensorflow/tools/pip_package/BUILD"},
};

static void test_trait(void **state)
{
    struct world *world = *state;
    const struct change_of_trait *row = world->row;
    assert_int_equal(trait_of(world_machine(world), row->id)->truth, row->before);
    world_do(world, row->script);
    const struct trait *trait = trait_of(world_machine(world), row->id);
    assert_int_equal(trait->truth, row->after);
    assert_text(trait->place, row->place);
}

static const struct kind_of_checkout {
    const char *title, *script;
} kinds[] = {
    {"TensorFlow 2.19.0", ""},
    {"AMD's TensorFlow 2.19.0", "put checkout/build_rocm_python3"},
    {"XLA", "rm -r checkout/tensorflow; mkdir -p checkout/xla/tsl"},
};

static void test_product(void **state)
{
    struct world *world = *state;
    const struct kind_of_checkout *row = world->row;
    world_do(world, row->script);
    assert_non_null(product_at(world->workspace));
    assert_text(checkout_probe(world_machine(world))->title, row->title);
}

static void test_every_pattern_compiles(void **state)
{
    struct world *world = *state;
    world_do(world, "put $rules/cuda/hermetic/cuda_configure.bzl");
    struct machine *machine = world_machine(world);
    for (enum trait_id id = 0; id < TRAIT_COUNT; id++) {
        const struct trait *trait = trait_of(machine, id);
        assert_true(trait->truth || trait->place); /* A trait without a row has neither. */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_every_pattern_compiles)};
    return TABLE_TESTS(test_trait, changes) + TABLE_TESTS(test_product, kinds) +
               cmocka_run_group_tests(tests, NULL, NULL) !=
           0;
}
