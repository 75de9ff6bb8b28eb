/* The wizard without a terminal. UPDATE_SCREENS=1 rewrites the files in screens/. */
#include "output/store/commit.h"
#include "tests/support/wizard_rig.h"

static bool updates_screens;

static const struct screen {
    const char *name, *script, *keys;
    int width, height;
    bool is_ascii;
} screens[] = {
    {"starting", "", NULL},
    {"backend", "", ""},
    {"backend-ascii", "python 'é漢/py' 3.10.1; answer python.path=$PWD/é漢/py", "\n",
     .is_ascii = true},
    {"python", "python home/.pyenv/versions/3.8.9/bin/python3 3.8.9", "\n↓"},
    {"python-confirm", "python home/.pyenv/versions/3.8.9/bin/python3 3.8.9", "\n↓\n"},
    {"path-completion", "", "\n@/bin/p\t"},
    {"path-wrong", "", "\n/漢字/absent\n"},
    {"compiler", "", "3"},
    {"rocm", "", "4"},
    {"rocm-gaps", BROKEN, "4", 140, 40},
    {"rocm-none", "rm -r machine/opt; answer backend=rocm", "4"},
    {"rocm-rare", "", "4t↓↓↓"},
    {"gpus", "", "5"},
    {"gpus-filter", "", "5/6700"},
    {"gpus-no-match", "", "5/zzz"},
    {"options", "", "6↓↓↓↓↓ "},
    {"system-libraries", "", "6↓↓↓↓↓↓↓\n↓"},
    {"review", "", "v"},
    {"review-repair", DROP_DEPS, "v", 140, 40},
    {"repair-diff", DROP_DEPS, "v\n"},
    {"review-install", BROKEN "rm system/patchelf", "v"},
    {"backend-no-rocm", "rm -r $rocm machine/opt/rocm", ""},
    {"options-advanced", "", "6t", 140, 40},
    {"review-diff", "", "v/bazelrc\n\n"},
    {"export", "", "v↓↓\n"},
    {"keys", "", "?"},
    {"cuda", NVIDIA, "4"},
    {"cuda-compiler", NVIDIA, "3"},
    {"cuda-gpus", NVIDIA, "5"},
    {"cuda-installed", NVIDIA "installed_cuda", "4"},
    {"cpu", "", "↓\n"},
    {"smallest", "", "4", LEAST_WIDTH, LEAST_HEIGHT},
    {"too-small", "", "", 40, 6},
};

static void test_screen(void **state)
{
    struct world *world = *state;
    struct pool *pool = world->pool;
    const struct screen *row = world->row;
    struct rig *rig = row->keys ? rig_play(world, row->script, row->keys) : rig_open(world);
    const char *text = canvas_text(rig_draw(rig, pool, row->width ? row->width : 80,
                                            row->height ? row->height : 24, row->is_ascii));
    /* Digests depend on the directory's name. */
    g_autoptr(GRegex) digest = text_regex("(?<=[(-])[0-9a-f]{16}");
    text =
        pool_take(pool, g_regex_replace_literal(digest, text, -1, 0, "0123456789abcdef", 0, NULL));
    text = text_replace(pool, text, path_name(world->directory), "SAMPLE");
    const char *file = pool_printf(pool, "tests/tui/screens/%s.txt", row->name);
    if (updates_screens)
        assert_true(g_file_set_contents(file, text, -1, NULL));
    assert_text(text, text_or(file_text(pool, file), "(no such screen yet)"));
}

static const struct walk {
    const char *name, *script, *keys;
    enum outcome outcome;
    const char *key, *value;
} walks[] = {
    {"Enter alone", "", "\n\n\n\n\n\n\n", OUTCOME_WRITE, "gpu.archs", "gfx1100"},
    {"one Enter short", "", "\n\n\n\n\n\n", OUTCOME_OPEN, "backend", "rocm"},
    {"fewer steps for the CPU", "", "j\n\n\n\n\n", OUTCOME_WRITE, "backend", "cpu"},
    {"going back keeps answers", "", "3↓\n1↓\n1↑\nv\n", OUTCOME_WRITE, "compiler.version",
     "18.1.0"},
    {"a second target", "", "5/6800\n ", OUTCOME_OPEN, "gpu.archs", "gfx1100,gfx1030"},
    {"swapping the target", "", "5 /mi100\n\n\n", OUTCOME_OPEN, "gpu.archs", "gfx908"},
    {"targets outlive a trip to CUDA", "nvidia 570.1 8.6", "5/6800\n 1↓\n1↑\n", OUTCOME_OPEN,
     "gpu.archs", "gfx1100,gfx1030"},
    {"a choice replaces a preset's wish",
     "rocm_copy machine/opt/rocm-6.4.0 6 4 0; answer rocm.version=6.2", "4↓\nv\n", OUTCOME_WRITE,
     "rocm.version", "6.4.0"},
    {"a typed path, corrected", "python 'home/my env/python' 3.12.0", "2~/my\tpythn\ne\x7fon\n\n",
     OUTCOME_OPEN, "python.path", "@/home/my env/python"},
    {"any setting from the review", "",
     "v/jobs\n\n\n\x15"
     "3\n",
     OUTCOME_OPEN, "build.jobs", "3"},
    {"a rare setting", "", "v/hipcc_f\n\n\n-g\n", OUTCOME_OPEN, "rocm.hipcc_flags", "-g"},
    {"a bad value stays in the editor", "",
     "v/jobs\n\n\nx\n\x7f"
     "2\n",
     OUTCOME_OPEN, "build.jobs", "2"},
    {"Enter never accepts an error", BROKEN, "\n\n\n\n\n\n\n\n\n\n\n\nv\n\n\n", OUTCOME_OPEN,
     "backend", "rocm"},
    {"y does", BROKEN, "vg\ny", OUTCOME_WRITE, "backend", "rocm"},
    {"nothing passes a fatal one", "answer python.path=/absent", "vg\ny\n", OUTCOME_OPEN, "backend",
     "rocm"},
    {"the repair", DROP_DEPS, "vg↓↓ \n\n", OUTCOME_WRITE, "backend", "rocm"},
    {"nvcc", NVIDIA, "3G\n", OUTCOME_OPEN, "cuda.compiler", "nvcc"},
    {"quitting asks first", "", "j\nqn", OUTCOME_OPEN, "backend", "cpu"},
    {"Ctrl-C does not", "", "\x03", OUTCOME_CANCEL, "backend", "rocm"},
};

static void test_walk(void **state)
{
    struct world *world = *state;
    const struct walk *row = world->row;
    struct rig *rig = rig_play(world, row->script, row->keys);
    assert_int_equal(rig->wizard.outcome, row->outcome);
    const struct plan *plan = plan_make(world->pool, world_machine(world), &rig->session.request);
    assert_text(config_value(plan->config, setting_named(row->key)), world_text(world, row->value));
    assert_int_equal(rig->session.force, row->outcome == OUTCOME_WRITE &&
                                             findings_worst(plan->findings) >= SEVERITY_ERROR);
    assert_null(world_read(world, "checkout/" GENERATED_RC));
}

static void test_the_wizard_and_a_preset_write_the_same(void **state)
{
    struct world *world = *state;
    struct rig *rig = rig_play(world, "", "3↓↓\n5/mi100\n 6↓↓↓↓↓ v\n");
    assert_true(commit_plan(plan_make(world->pool, rig->machine, &rig->session.request)));
    world_do(world, "answer backend=rocm compiler.family=gcc gpu.archs=gfx1100,gfx908 "
                    "'build.opt_flags=-march=native -Wno-sign-compare'");
    assert_false(plan_changes_anything(world_plan(world, SAVED_UNUSED)));

    rig = rig_play(world, ": >answers", "5 ");
    const char *screen = canvas_text(rig_draw(rig, world->pool, 80, 24, false));
    assert_has(screen, "5 GPUs*");
    assert_has(screen, "3 Compiler ");
    assert_has(screen, "gcc 12.1.0");
}

static void test_probing_again_sees_what_was_installed(void **state)
{
    struct world *world = *state;
    struct rig *rig = rig_play(world, "mv $rocm/include/hipcub .", "4");
    assert_int_equal(wizard_row(&rig->wizard)->verdict, SEVERITY_ERROR);
    world_do(world, "mv hipcub $rocm/include");
    rig_press(rig, "r");
    rig_press(rig, "↓"); /* Moving about the page does not wait for the probes. */
    assert_int_equal(rig->wizard.cursor, 1);
    rig_settle(rig);
    assert_true(rig->wizard.snapshot->steps[STEP_TOOLKIT].severity < SEVERITY_WARNING);
}

static void test_the_mouse(void **state)
{
    struct world *world = *state;
    struct rig *rig = rig_play(world, "", "");
    wizard_click(&rig->wizard, canvas_at(rig_draw(rig, world->pool, 80, 24, false), 52, 1)->hit);
    rig_settle(rig);
    assert_int_equal(wizard_page(&rig->wizard)->index, STEP_ARCHS);
    for (int clicks = 0; clicks < 2; clicks++)
        wizard_click(&rig->wizard,
                     canvas_at(rig_draw(rig, world->pool, 80, 24, false), 40, 5)->hit);
    assert_text(rig->session.request.given.of[SETTING_GPU_ARCHS].value, "gfx1100,gfx908");
}

static void test_the_editor_works_in_characters(void **state G_GNUC_UNUSED)
{
    struct editor editor;
    editor_set(&editor, "/opt/e\xcc\x81漢/x");
    editor_delete(&editor, MOTION_WORD_LEFT);
    editor_move(&editor, MOTION_LEFT);
    editor_move(&editor, MOTION_LEFT);
    editor_delete(&editor, MOTION_LEFT);
    editor_insert(&editor, "\x1b");
    editor_insert(&editor, "ü");
    editor_delete(&editor, MOTION_RIGHT);
    assert_text(editor.text, "/opt/ü/");
}

static void test_plain_asks_the_same_questions(void **state)
{
    struct world *world = *state;
    struct rig *rig = rig_open(world);
    const char *shown = rig_plain(rig, "\n/absent\n?1\nhelp\n1\n\n\n2\n\n\n\n");
    assert_has(shown, "Backend: What should TensorFlow compute on?\n  1. ROCm, Radeon RX 7900 XTX "
                      "(gfx1100) (chosen)\n");
    assert_has(shown, "error: /absent does not exist");
    assert_int_equal(rig->wizard.outcome, OUTCOME_WRITE);
    assert_text(rig->session.request.given.of[SETTING_GPU_ARCHS].value, "gfx1100,gfx908");
}

static void assert_frame_is_sound(const struct canvas *canvas)
{
    const GPtrArray *lines = text_captures(canvas->pool, canvas_text(canvas), "^(.+)$");
    FOR_EACH (const char *, line, lines)
        assert_true(text_is_printable(line) && text_width(line) <= canvas->width &&
                    (!canvas->is_ascii || g_str_is_ascii(line)));
    assert_true(canvas->cursor_x < canvas->width && canvas->cursor_y < canvas->height);
}

static void test_random_keys_and_sizes(void **state)
{
    struct world *world = *state;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    struct rig *rig = rig_play(
        world,
        DROP_DEPS
        "nvidia 570.1 8.6; python \"$(printf 'home/.pyenv/versions/\\033[2J\\377漢')/bin/python3\" "
        "3.10.1; program bin/clang-9 'printf \"\\033]0;x\\007\"'",
        "");
    rig->session.is_dry_run = true;
    for (int turn = 0; turn < 1500; turn++) {
        g_autoptr(Pool) frame = pool_new();
        rig_press(rig, PICK(random, "\n", "\n", "↓", "↓", "↓", "↑", "←", "→", " ", "\t", "\x1b",
                            "\x1b", "/", "~", "t", "i", "f", "c", "?", "e", "v", "y", "q", "G", "1",
                            "3", "4", "5", "6", "漢", "\xcc\x81", "\x7f", "\x17", "\x01"));
        if (g_rand_int_range(random, 0, 12) == 0)
            rig_settle(rig);
        const struct canvas *canvas =
            rig_draw(rig, frame, g_rand_int_range(random, 1, 150), g_rand_int_range(random, 1, 45),
                     g_rand_boolean(random));
        assert_frame_is_sound(canvas);
        if (turn % 7 == 0)
            wizard_click(&rig->wizard, canvas_at(canvas, g_rand_int_range(random, -1, 90),
                                                 g_rand_int_range(random, -1, 30))
                                           ->hit);
        rig->wizard.outcome = OUTCOME_OPEN;
    }
}

int main(void)
{
    updates_screens = g_getenv("UPDATE_SCREENS");
    const struct CMUnitTest tests[] = {WORLD_TEST(test_the_wizard_and_a_preset_write_the_same),
                                       WORLD_TEST(test_probing_again_sees_what_was_installed),
                                       WORLD_TEST(test_the_mouse),
                                       cmocka_unit_test(test_the_editor_works_in_characters),
                                       WORLD_TEST(test_plain_asks_the_same_questions),
                                       WORLD_TEST(test_random_keys_and_sizes)};
    return TABLE_TESTS(test_screen, screens) + TABLE_TESTS(test_walk, walks) +
               cmocka_run_group_tests(tests, NULL, NULL) !=
           0;
}
