/* An installed CUDA for a checkout that would download one. */
#include "output/store/commit.h"
#include "tests/support/world.h"

#define LOCAL "answer backend=cuda gpu.archs=8.6 cuda.path=$PWD/c; toolkit c 12030;"

static const struct layout {
    const char *name, *script;
    bool needs_root;
} layouts[] = {
    {"NVIDIA's archives", "mv c/lib64 c/lib", false},
    {"lib64", "", true},
    {"CUPTI among the extras",
     "cd c; mkdir -p extras/CUPTI/include extras/CUPTI/lib64; mv include/cupti.h "
     "extras/CUPTI/include; mv lib64/libcupti* extras/CUPTI/lib64; ln -s lib64 lib",
     true},
    {"NVIDIA's installer, with a link for lib", "ln -s lib64 c/lib; mkdir c/targets", true},
    {"conda",
     "cd c; mkdir -p conda-meta targets/x86_64-linux; mv include targets/*; mv lib64 "
     "targets/x86_64-linux/lib; put include/zlib.h",
     true},
};

static const char *written_root(struct world *world)
{
    return text_capture(world->pool, world_read(world, "checkout/" GENERATED_RC),
                        "LOCAL_CUDA_PATH=\"?([^\"\n]+)");
}

static void test_the_rule_finds_all_that_it_links(void **state)
{
    struct world *world = *state;
    const struct layout *row = world->row;
    world_do(world, LOCAL);
    world_do(world, row->script);
    const struct plan *plan = world_plan(world, SAVED_UNUSED);
    assert_text(findings_text(world->pool, plan->findings, SEVERITY_WARNING), "");
    assert_true(commit_plan(plan));
    const char *root = written_root(world);
    assert_int_equal(text_has(root, "/.tfconf/"), row->needs_root);
    const GPtrArray *files =
        text_split(world->pool,
                   "include/cuda.h include/cupti.h include/crt/host_config.h "
                   "lib/libcudart.so.12.3 lib/libcupti.so.12.3 lib/stubs/libcuda.so "
                   "bin/nvcc nvvm/libdevice/libdevice.10.bc",
                   " ");
    FOR_EACH (const char *, file, files)
        assert_has(path_first(world->pool, root, file), file);
    assert_null(path_first(world->pool, root, "include/zlib.h bin/../targets"));

    world_do(world, ": >answers; rm -r checkout/.tfconf");
    plan = world_plan(world, SAVED_AS_BASIS);
    assert_text(config_value(plan->config, SETTING_CUDA_PATH), world_path(world, "c"));
    assert_true(commit_plan(plan));
    assert_text(written_root(world), root);
}

static void test_a_library_in_lib64(void **state)
{
    struct world *world = *state;
    world_do(world, "answer backend=cuda gpu.archs=8.6 cuda.cudnn_path=$PWD/c; toolkit c 12030");
    assert_true(commit_plan(world_plan(world, SAVED_UNUSED)));
    const char *root = text_capture(world->pool, world_read(world, "checkout/" GENERATED_RC),
                                    "LOCAL_CUDNN_PATH=\"?([^\"\n]+)");
    assert_non_null(path_first(world->pool, root, "lib/libcudnn.so.8"));
    assert_non_null(path_first(world->pool, root, "include/cudnn.h"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_a_library_in_lib64)};
    return TABLE_TESTS(test_the_rule_finds_all_that_it_links, layouts) +
               cmocka_run_group_tests(tests, NULL, NULL) !=
           0;
}
