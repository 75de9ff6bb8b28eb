/* One key applies a remedy, on the full screen and line by line. */
#include "tests/support/wizard_rig.h"
#include "tui/lines.h"

#define NO_ROCM "rm -r $rocm machine/opt/rocm;"
#define SECOND_ROCM "rocm_copy machine/opt/rocm-6.4.0 6 4 0;"
#define STEPS "\n\n\n\n\n\n"
#define LONG_REPAIR                                                                                \
    DROP_DEPS "sed -i \"s/return if_cuda(.*/& # $(seq -s ' ' 600) END/\" "                         \
              "checkout/third_party/xla/xla/tsl/tsl.bzl"

static const struct cure {
    const char *name, *script, *keys, *finding;
} cures[] = {
    {"an answer, from the review", "answer gpu.archs=gfx1031", "v/gfx1031 will\n\n",
     "amdgpu-target-unsupported"},
    {"an answer, from its step", "answer gpu.archs=gfx1031", "5f", "amdgpu-target-unsupported"},
    {"the cursor starts on an error", "answer gpu.archs=gfx1102", "v\n",
     "rocm-device-libs-missing"},
    {"in place of using it anyway", "answer gpu.archs=gfx1102", "5\nf", "rocm-device-libs-missing"},
    {"in place of writing anyway", "answer gpu.archs=gfx1102", "vg\nf", "rocm-device-libs-missing"},
    {"a variable is done without", SECOND_ROCM "answer rocm.version=6.4; variable ROCM_PATH=$rocm",
     "vf", "answers-conflict"},
    {"a repair", DROP_DEPS, "vf\n", "rocm-gpu-deps-dropped"},
};

static bool has_problem(struct rig *rig, const char *id)
{
    const struct finding *finding = finding_in(rig_plan(rig)->findings, id);
    return finding && finding->severity >= SEVERITY_WARNING;
}

static void test_cure(void **state)
{
    struct world *world = *state;
    const struct cure *row = world->row;
    struct rig *rig = rig_play(world, row->script, "");
    assert_true(has_problem(rig, row->finding));
    rig_type(rig, row->keys);
    assert_false(has_problem(rig, row->finding));
    assert_text(findings_text(world->pool, rig_plan(rig)->findings, SEVERITY_ERROR), "");
    assert_int_equal(rig->wizard.outcome, OUTCOME_OPEN);
    assert_non_null(rig->wizard.message);
}

static void test_enter_alone_repairs_and_writes(void **state)
{
    struct rig *rig = rig_play(*state, DROP_DEPS, STEPS "\n");
    assert_has(rig_screen(rig), "+    return if_cuda_or_rocm(cuda_deps)");
    assert_false(rig->session.request.makes_repairs);
    rig_type(rig, "\n\n");
    assert_int_equal(rig->wizard.outcome, OUTCOME_WRITE);
    assert_true(rig->session.request.makes_repairs);
    assert_false(rig->session.force || rig->session.starts_build);
}

static void test_a_repair_waits_until_its_end_has_been_shown(void **state)
{
    struct rig *rig = rig_play(*state, LONG_REPAIR, "v\n");
    for (int pages = 0; !text_has(rig_screen(rig), "make this change"); pages++) {
        assert_true(pages < 9);
        rig_type(rig, "\n");
        assert_false(rig->session.request.makes_repairs);
    }
    assert_has(rig_screen(rig), "END");
    assert_true(rig->wizard.reading_scroll > 0);
    rig_type(rig, "\n");
    assert_true(rig->session.request.makes_repairs);
}

static void test_a_repair_can_be_declined_and_taken_back(void **state)
{
    struct rig *rig = rig_play(*state, DROP_DEPS, "v\n\x1b");
    assert_false(rig->session.request.makes_repairs);
    rig_type(rig, "\n\n↓↓");
    assert_has(rig_screen(rig), "› [x] Repair the sources");
    rig_type(rig, " ");
    assert_false(rig->session.request.makes_repairs);
}

static void test_a_fix_for_one_target_keeps_the_others(void **state)
{
    struct rig *rig = rig_play(*state, "answer gpu.archs=gfx90a,gfx1102", "v\n");
    assert_text(config_value(rig_plan(rig)->config, SETTING_GPU_ARCHS), "gfx90a,gfx1100");
}

static void test_a_candidate_changes_no_answer(void **state)
{
    struct rig *rig = rig_play(*state, "", "5/gfx1031\nf");
    assert_int_equal(wizard_row(&rig->wizard)->verdict, SEVERITY_WARNING);
    assert_false(rig->wizard.has_answers);
}

static void test_an_open_question_leads_to_its_step(void **state)
{
    struct rig *rig = rig_play(*state, "answer gpu.archs=gfx9999", "v\n");
    assert_int_equal(wizard_page(&rig->wizard)->index, STEP_ARCHS);
}

static void test_packages_are_one_line_and_are_seen_afterwards(void **state)
{
    struct world *world = *state;
    struct rig *rig = rig_play(world, "mv $rocm/include/hipcub system/patchelf .", "v\n");
    assert_int_equal(rig->wizard.mode, MODE_COPY);
    const GPtrArray *commands = wizard_row(&rig->wizard)->commands;
    assert_true(text_matches(list_first(commands), "^sudo apt install .*hipcub.* patchelf$"));
    world_do(world, "mv hipcub $rocm/include; mv patchelf system");
    rig_type(rig, "\n");
    assert_true(text_matches(rig_screen(rig), "› Write the files +all checks passed"));
}

static void test_a_radeon_without_rocm_is_said_first_and_last(void **state)
{
    static const char warning[] = "ROCm is not installed, so the wheel will not use the";
    struct rig *rig = rig_play(*state, NO_ROCM, "");
    assert_has(rig_screen(rig), warning);
    rig_type(rig, "\n\n\n\n");
    assert_has(rig_screen(rig), "Ready to write?");
    assert_has(rig_screen(rig), warning);
    assert_has(rig_screen(rig), "XTX");

    const char *shown = rig_plain(rig_open(*state), "\n\n\n\n");
    assert_has(text_capture(rig->world->pool, shown, "(?s)\\A(.*?)Your choice"), warning);
    assert_has(text_find(shown, "Ready to write"), warning);
}

static void test_an_address_is_printed_whole_and_an_export_is_explained(void **state)
{
    world_do(*state, NO_ROCM "rm bin/bazel");
    assert_true(text_matches(rig_plain(rig_open(*state), "f\n"),
                             "says how:\\n\\nhttps://rocm\\.docs\\.amd\\.com/\\S+$"));
    struct rig *rig = rig_play(*state, "", "v/bazel is not\nf");
    const GPtrArray *lines = commands_sheet(rig->world->pool, wizard_row(&rig->wizard));
    const struct line *hint = lines->pdata[lines->len - 2];
    assert_has(hint->text, "start tfconf again");
}

static void test_the_cursor_follows_detection_once_rocm_is_installed(void **state)
{
    struct rig *rig = rig_play(*state, "mv machine/opt .", "");
    world_do(*state, "mv opt machine");
    rig_type(rig, "r");
    assert_has(rig_screen(rig), "› (•) ROCm");
}

static void test_plain_shows_the_diff_and_repairs(void **state)
{
    world_do(*state, DROP_DEPS);
    struct rig *rig = rig_open(*state);
    assert_has(rig_plain(rig, STEPS "\nn\n"), "+    return if_cuda_or_rocm(cuda_deps)");
    assert_false(rig->session.request.makes_repairs);
    rig = rig_open(*state);
    rig_plain(rig, STEPS "f\n\n\n");
    assert_true(rig->session.request.makes_repairs && !rig->session.force);
    assert_int_equal(rig->wizard.outcome, OUTCOME_WRITE);
}

static void test_plain_applies_an_answer_and_prints_commands_bare(void **state)
{
    world_do(*state, BROKEN "answer gpu.archs=gfx1102");
    struct rig *rig = rig_open(*state);
    const char *shown = rig_plain(rig, "n\nn\nn\nf\n\nn\nf\n");
    assert_true(text_matches(shown, "^sudo apt install .*hipcub"));
    assert_text(rig->session.request.given.of[SETTING_GPU_ARCHS].value, "gfx1100");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(test_enter_alone_repairs_and_writes),
        WORLD_TEST(test_a_repair_waits_until_its_end_has_been_shown),
        WORLD_TEST(test_a_repair_can_be_declined_and_taken_back),
        WORLD_TEST(test_a_fix_for_one_target_keeps_the_others),
        WORLD_TEST(test_a_candidate_changes_no_answer),
        WORLD_TEST(test_an_open_question_leads_to_its_step),
        WORLD_TEST(test_packages_are_one_line_and_are_seen_afterwards),
        WORLD_TEST(test_a_radeon_without_rocm_is_said_first_and_last),
        WORLD_TEST(test_an_address_is_printed_whole_and_an_export_is_explained),
        WORLD_TEST(test_the_cursor_follows_detection_once_rocm_is_installed),
        WORLD_TEST(test_plain_shows_the_diff_and_repairs),
        WORLD_TEST(test_plain_applies_an_answer_and_prints_commands_bare)};
    return TABLE_TESTS(test_cure, cures) + cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
