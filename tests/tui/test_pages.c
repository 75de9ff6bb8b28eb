/* What the pages say, how they use the screen, and when keys count. */
#include "tests/support/wizard_rig.h"

static const char *screen_at(struct rig *rig, int width, int height)
{
    return canvas_text(rig_draw(rig, rig->world->pool, width, height, false));
}

/* The words on the screen, whatever rows they were folded over. */
static const char *words_at(struct rig *rig, int width, int height)
{
    return text_substitute(rig->world->pool, screen_at(rig, width, height), "(?:\\s|│)+", " ");
}

static void test_no_finding_is_cut(void **state)
{
    static const int sizes[][2] = {{LEAST_WIDTH, LEAST_HEIGHT}, {80, 24}, {100, 30}};
    struct rig *rig =
        rig_play(*state, DROP_DEPS BROKEN "rm system/patchelf; host small-memory", "vg");
    unsigned count = 0;
    for (int moves = 0; moves < 12; moves++, rig_type(rig, "↓")) {
        const struct row *row = wizard_row(&rig->wizard);
        count += row->kind == ROW_FINDING;
        for (size_t i = 0; row->kind == ROW_FINDING && i < G_N_ELEMENTS(sizes); i++)
            assert_has(words_at(rig, sizes[i][0], sizes[i][1]), row->detail);
    }
    assert_true(count >= 3);
}

static void test_a_list_that_goes_on_leaves_no_rows_empty(void **state)
{
    struct rig *rig = rig_play(*state, "", "5");
    for (int height = LEAST_HEIGHT; height <= 36; height += 4) {
        const char *screen = screen_at(rig, 80, height);
        assert_true(text_matches(screen, "↓ \\d+ more"));
        assert_false(text_matches(screen, "^│ +│$"));
    }
}

static void test_no_tick_mark_stands_beside_a_box(void **state)
{
    struct rig *rig = rig_play(*state, "", "");
    for (const char *step = "1234567"; *step; step++) {
        rig_type(rig, (char[]){*step, 0});
        assert_false(text_matches(rig_screen(rig), "(\\[.\\]|\\( \\)).*✓|✓.*(\\[.\\]|\\( \\))"));
    }
    rig_type(rig, "5");
    assert_true(text_matches(rig_screen(rig), "\\[ \\] gfx908 +MI100 +works"));
}

static void test_every_system_library_says_what_it_is(void **state)
{
    struct rig *rig = rig_play(*state, "answer build.system_libs=astor_archive", "v/system_l\n\n");
    assert_true(text_matches(rig_screen(rig), "astor_archive +astor: writes Python"));
    FOR_EACH (const struct row *, row, wizard_page(&rig->wizard)->rows)
        assert_true(row->kind != ROW_TICK || *row->detail);
}

static void test_the_filter_and_the_field_know_products(void **state)
{
    struct rig *rig = rig_play(*state, "", "5/Radeon RX 6800 XT\n ");
    assert_text(rig->session.request.given.of[SETTING_GPU_ARCHS].value, "gfx1100,gfx1030");
    rig = rig_play(*state, NVIDIA, "5/4090\n ");
    assert_text(rig->session.request.given.of[SETTING_GPU_ARCHS].value, "8.6,8.9");
    rig = rig_play(*state, "", "5G\n\x15RTX 3090, A100\n");
    assert_text(rig->session.request.given.of[SETTING_GPU_ARCHS].value, "8.6,8.0");
}

static void test_goals_and_places_are_options(void **state)
{
    struct world *world = *state;
    struct rig *rig = rig_play(world, "", "6↓↓ ↑ G\n@/big\n");
    assert_text(config_value(rig_plan(rig)->config, SETTING_TARGETS), "libtensorflow");
    assert_text(config_value(rig_plan(rig)->config, SETTING_OUTPUT_ROOT),
                world_text(world, "@/big"));
    assert_lacks(screen_at(rig, 140, 40), "Compile cache");
    rig = rig_play(world, "answer bazel.disk_cache=$PWD/cache build.targets=wheel,//a:b", "6");
    assert_has(screen_at(rig, 140, 40), "Compile cache");
    assert_has(rig_screen(rig), "[x] //a:b");
}

static void test_a_missing_gpu_is_no_fault_of_a_compiler(void **state)
{
    struct rig *rig = rig_play(*state, "rm -r machine/sys; answer backend=cuda", "3");
    assert_true(text_matches(rig_screen(rig), "nvcc .* works"));
}

static void test_kept_verdicts_follow_other_answers_and_new_probes(void **state)
{
    static const char works[] = "\\[ \\] gfx942 .* works";
    struct rig *rig = rig_play(*state,
                               "rocm_copy machine/opt/rocm-6.4.0 6 4 0; "
                               "mv machine/opt/rocm-6.4.0/amdgcn/bitcode/*942.bc .",
                               "5/942\n");
    assert_true(text_matches(rig_screen(rig), works));
    rig_type(rig, "4↓\n/942\n");
    assert_has(rig_screen(rig), "ROCm 6.4.0 cannot compile for gfx942");
    world_do(*state, "mv *942.bc machine/opt/rocm-6.4.0/amdgcn/bitcode");
    rig_type(rig, "r");
    assert_true(text_matches(rig_screen(rig), works));
}

static void test_the_review_offers_to_build(void **state)
{
    struct rig *rig = rig_play(*state, "", "v↓\n");
    assert_true(rig->wizard.outcome == OUTCOME_WRITE && rig->session.starts_build);

    rig = rig_open(*state);
    assert_has(rig_plain(rig, "\n\n\n\n\n\n2\n"), "2. Write, then build");
    assert_true(rig->wizard.outcome == OUTCOME_WRITE && rig->session.starts_build);

    rig = rig_play(*state, BROKEN, "vg↓\nn");
    assert_false(rig->session.starts_build);
    rig_type(rig, "\ny");
    assert_true(rig->session.starts_build && rig->session.force);

    rig->session.is_dry_run = true;
    assert_lacks(rig_screen(rig), "then build");
}

static void test_keys_before_the_first_page_are_ignored(void **state)
{
    struct rig *rig = rig_open(*state);
    rig_press(rig, "\n↓\n\n?");
    assert_has(rig_screen(rig), "move by a page");
    rig_press(rig, "\x1b");
    rig_settle(rig);
    assert_has(rig_screen(rig), "› (•) ROCm");
    assert_has(rig_screen(rig), "before this page appeared were ignored");
    assert_false(rig->wizard.has_answers);
}

static void test_typing_ahead_passes_quick_pages_only(void **state)
{
    struct rig *rig = rig_play(*state, "", "");
    rig_press(rig, "\n\n");
    rig_settle(rig);
    assert_int_equal(wizard_page(&rig->wizard)->index, STEP_COMPILER);
    rig_press(rig, "\n\n\n\n\n");
    rig->wizard.was_slow = true;
    rig_settle(rig);
    assert_int_equal(wizard_page(&rig->wizard)->index, STEP_TOOLKIT);
}

static void test_the_first_page_waits_for_no_other_python(void **state)
{
    struct world *world = *state;
    /* It answers only once the first page has been made. */
    struct rig *rig =
        rig_play(world,
                 "python slow 3.10.1; program home/.pyenv/versions/3.10.1/bin/python3 "
                 "\"until [ -e $PWD/go ]; do /bin/sleep 0.02; done; exec $PWD/slow\"",
                 "");
    assert_true(g_file_set_contents(world_path(world, "go"), "", 0, NULL));
    rig_type(rig, "\n");
    assert_true(text_matches(rig_screen(rig), "Python 3.10.1 .* works"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(test_no_finding_is_cut),
        WORLD_TEST(test_a_list_that_goes_on_leaves_no_rows_empty),
        WORLD_TEST(test_no_tick_mark_stands_beside_a_box),
        WORLD_TEST(test_every_system_library_says_what_it_is),
        WORLD_TEST(test_the_filter_and_the_field_know_products),
        WORLD_TEST(test_goals_and_places_are_options),
        WORLD_TEST(test_a_missing_gpu_is_no_fault_of_a_compiler),
        WORLD_TEST(test_kept_verdicts_follow_other_answers_and_new_probes),
        WORLD_TEST(test_the_review_offers_to_build),
        WORLD_TEST(test_keys_before_the_first_page_are_ignored),
        WORLD_TEST(test_typing_ahead_passes_quick_pages_only),
        WORLD_TEST(test_the_first_page_waits_for_no_other_python)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
