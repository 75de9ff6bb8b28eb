/* Presets as people type them, where they are found, and what a stranger's may say. */
#include "presets/preset.h"
#include "tests/support/world.h"

#include <string.h>

#define CLEAN "backend=rocm rocm.version=6.10 gpu.archs=gfx90a,gfx942"

static const char *answers_text(struct pool *pool, const struct preset *preset)
{
    GPtrArray *pairs = pool_list(pool);
    FOR_EACH_SETTING (id)
        if (preset->answers.of[id].value)
            list_add(pairs,
                     pool_printf(pool, "%s=%s", settings[id].key, preset->answers.of[id].value));
    return list_join(pool, pairs, " ");
}

static const char *faults_text(struct pool *pool, const struct preset *preset)
{
    GPtrArray *lines = pool_list(pool);
    FOR_EACH (const struct preset_fault *, fault, preset->faults)
        list_add(lines, pool_printf(pool, "%s:%u: %s | %s", text_or(fault->file, ""), fault->line,
                                    fault->cause, text_or(fault->line_text, "")));
    return list_join(pool, lines, "\n");
}

static void test_ordinary_variants_read_as_the_clean_file(void **state G_GNUC_UNUSED)
{
    static const char clean[] = "# why\nbackend = \"rocm\";\nrocm = { version = \"6.10\"; };\ngpu "
                                "= { archs = [ \"gfx90a\", \"gfx942\" ]; };\n";
    static const char *const variants[][2] = {
        {"\n", "\n"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n\n"},
        {"# why", "\xef\xbb\xbf# why"},
        {"rocm", "ROCm"},
        {"gfx", "GFX"},
        {"\"6.10\"", "\" 6.10 \""},
        {" ", "\xc2\xa0"},
        {";", ""},
        {";", ";;"},
        {" = ", ": "},
        {"\" ]", "\", /* x */ ]"},
        {"]; };\n", "]; }; # no newline"},
        {"[ \"gfx90a\", \"gfx942\" ]", "\"gfx90a, gfx942\""},
        {"[ \"gfx90a\", \"gfx942\" ]", "( \"gfx90a\",\n\"gfx942\" )"},
        {"rocm = { version = \"6.10\"; };", "rocm.version = \"6.10\""},
        {"# why", "FORMAT = 1 // why \" @include"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        g_autoptr(Pool) pool = pool_new();
        const char *text = text_replace(pool, clean, variants[i][0], variants[i][1]);
        const struct preset *preset = preset_parse(pool, "p", text, strlen(text));
        assert_text(faults_text(pool, preset), "");
        assert_text(answers_text(pool, preset), CLEAN);
    }
}

static void test_faults_name_line_text_and_cause(void **state G_GNUC_UNUSED)
{
    static const char *const rows[][2] = {
        {"rocm = { version = 6.10; };", "write \"6.10\" in quotes"},
        {"rocm = { version = >=6.2; };", "write \">=6.2\" in double quotes"},
        {"gpu = { archs = [ \"gfx90a\" \"gfx942\" ]; };", "a comma is missing"},
        {"build = { opt_flags = \"-O2\" \"-g\"; };", "two strings in a row"},
        {"gpu = { archs = [ gfx90a ]; };", "double quotes"},
        {"gpu = { archs = [ \"gfx90a\"; };", "list is not closed"},
        {"/* open", "never closed"},
        {"rocm = {", "this { is never closed"},
        {"backend = \"rocm;", "not closed on this line"},
        {"backend = \xe2\x80\x9crocm\xe2\x80\x9d;", "curly quotes"},
        {"backend = 'rocm';", "not single ones"},
        {"build = { nccl = no; };", "write false, not no"},
        {"rocm = { verison = \"6\"; };", "did you mean rocm.version?"},
        {"archs = [ \"gfx90a\" ];", "did you mean gpu.archs?"},
        {"extend = \"cpu\";", "did you mean extends?"},
        {"rocm = \"6.2\";", "is a group"},
        {"backend = 3;", "must be one string"},
        {"backend = [ \"cpu\" ];", "must be one string"},
        {"build = { jobs = true; };", "whole number"},
        {"build = { jobs = 4294967297; };", "4294967297"},
        {"backend = \"cpu\"; Backend = \"rocm\";", "given twice"},
        {"rocm.path = \"/a\"; rocm = { path = \"/b\"; };", "already set"},
        {"backend \"cpu\";", "key = value"},
        {"@include \"/etc/passwd\"", "@include"},
        {"rocm = { path = \"rocm\"; };", "relative path"},
        {"build = { library_path = \"/a:b\"; };", "relative path"},
        {"build = { opt_flags = \"-O2\\nbuild --x\"; };", "control character"},
        {"description = \"\\x1b[2J\";", "control character"},
        {"backend = \"cpu\\x00x\";", "NUL"},
        {"format = 2; new = 'thing';", "upgrade tfconf"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Pool) pool = pool_new();
        const char *text = pool_printf(pool, "# first\n%s\n", rows[i][0]);
        const char *faults = faults_text(pool, preset_parse(pool, "p", text, strlen(text)));
        assert_has(faults, rows[i][1]);
        assert_has(faults, "p:2: ");
        assert_has(faults, rows[i][0]);
    }
}

static void test_all_faults_come_at_once(void **state G_GNUC_UNUSED)
{
    g_autoptr(Pool) pool = pool_new();
    static const char text[] = "bakend = \"rocm\";\nrocm = { version = 6.10; };\nbuild = { jobs = "
                               "\"many\"; };\ngpu = { archs = [ 'a' \"b\" ]; };";
    assert_int_equal(preset_parse(pool, "p", text, strlen(text))->faults->len, 5);
    static const char utf16[] = "\xff\xfe#\0\n\0";
    assert_has(faults_text(pool, preset_parse(pool, "p", utf16, sizeof utf16)), "UTF-16");
    assert_has(faults_text(pool, preset_parse(pool, "p", utf16 + 2, sizeof utf16 - 2)), "UTF-16");
}

#define USER "home/.config/tfconf/presets.d"
#define STRANGER(setting) "put x.cfg \"" setting "\"", "@/x.cfg"
#define CHAIN(depth)                                                                               \
    "put c0.cfg 'backend=\"cpu\"'; for n in $(seq " depth                                          \
    "); do put c$n.cfg \"extends=\\\"c$((n-1)).cfg\\\"\"; done",                                   \
        "@/c" depth ".cfg"

static const struct loading {
    const char *name, *script, *preset, *answers, *fault;
} loadings[] = {
    {"shipped", "", " ROCm-6.2", "backend=rocm rocm.version=6.2"},
    {"misspelt", "", "rocm6.2", NULL, "did you mean rocm-6.2?"},
    {"the user's hides the shipped", "put " USER "/cpu.cfg 'build.jobs=2'", "cpu", "build.jobs=2"},
    {"the path comes first",
     "put " USER
     "/a.cfg 'build.jobs=2'; put p/a.cfg 'build.jobs=3'; variable TFCONF_PRESET_PATH=$PWD/p",
     "a", "build.jobs=3"},
    {"the workspace cannot hide one", "put checkout/presets.d/cpu.cfg 'build.jobs=2'", "cpu",
     "backend=cpu"},
    {"a file beside",
     "put d/a.cfg 'extends=\"b.cfg\"; build.jobs=1'; put d/b.cfg 'extends=\"cpu\"; build.jobs=2'",
     "@/d/a.cfg", "backend=cpu build.jobs=1"},
    {"no path in extends", "put a.cfg 'extends=\"../b.cfg\"'", "@/a.cfg", NULL, "no path"},
    {"a loop", "put a.cfg 'extends=\"b.cfg\"'; put b.cfg 'extends=\"a\"'", "@/a.cfg", NULL,
     "loop: @/a.cfg -> @/b.cfg -> @/a.cfg"},
    {"16 deep", CHAIN("16"), "backend=cpu"},
    {"17 deep", CHAIN("17"), NULL, "more than 16 deep"},
    {"too large", "yes '#' | head -c 65537 >x.cfg", "@/x.cfg", NULL, "64 KiB"},
    {"a FIFO", "mkfifo x.cfg", "@/x.cfg", NULL, "Not a regular file"},
    {"a directory", "", "@/bin", NULL, "Is a directory"},

    {"a stranger's program", "program evil; " STRANGER("compiler.path=\\\"$PWD/evil\\\""), NULL,
     "names @/evil, which tfconf did not find by itself; if you trust this preset's author, add "
     "--trust"},
    {"a stranger's link", "ln -s bin/gcc gcc; " STRANGER("compiler.path=\\\"$PWD/gcc\\\""), NULL,
     "--trust"},
    {"a stranger's SDK", "rocm_copy r 6 2 0; " STRANGER("rocm.path=\\\"$PWD/r\\\""), NULL,
     "--trust"},
    {"a stranger's libraries", STRANGER("build.library_path=\\\"/tmp\\\""), NULL, "--trust"},
    {"a stranger's flag", STRANGER("build.opt_flags=\\\"-O2 -fplugin=x.so\\\""), NULL,
     "holds -fplugin=x.so"},
    {"what was found may be named",
     STRANGER("rocm.path=\\\"$PWD/machine/opt/rocm\\\" compiler.path=\\\"$PWD/bin/gcc\\\""),
     "compiler.path=@/bin/gcc rocm.path=@/machine/opt/rocm"},
    {"the workspace's is a stranger's", "put checkout/presets.d/a.cfg 'python.path=\"/evil\"'", "a",
     NULL, "--trust"},
    {"the admin's is trusted",
     "put etc/tfconf/presets.d/site.cfg 'python.path=\"/apps/python\"'; " STRANGER(
         "extends=\\\"site\\\""),
     "python.path=/apps/python"},
    {"trust is not passed down",
     "put " USER "/a.cfg 'extends=\"b\"'; put checkout/presets.d/b.cfg 'python.path=\"/evil\"'",
     "a", NULL, "--trust"},
};

static void test_loading(void **state)
{
    struct world *world = *state;
    const struct loading *row = world->row;
    world_do(world, row->script);
    int ended = 0;
    int before = 0;
    int after = 0;
    process_progress(&ended, &before);
    struct preset *preset =
        preset_load(world->pool, world->workspace, world_text(world, row->preset));
    preset_vet(world->pool, preset, world_machine(world));
    process_progress(&ended, &after);
    assert_int_equal(after, before);
    if (row->fault) {
        assert_has(faults_text(world->pool, preset), world_text(world, row->fault));
        return;
    }
    assert_text(faults_text(world->pool, preset), "");
    assert_text(answers_text(world->pool, preset), world_text(world, row->answers));
}

static void test_only_listed_flags_are_harmless(void **state G_GNUC_UNUSED)
{
    g_autoptr(Pool) pool = pool_new();
    const GPtrArray *refused =
        text_split(pool,
                   "-fplugin=a -fpass-plugin=a -B. -specs=a --specs=a -wrapper -Xclang -mllvm "
                   "-mllvm=-load @file -Wl,-plugin,a -Wp,-MD,a "
                   "-Wa,-a -include -I. -fuse-ld=a --config=a --sysroot=a -o -DX=$(a) -march=a/b "
                   "-flto=a -fmodules a.c",
                   " ");
    FOR_EACH (const char *, flag, refused)
        assert_text(flag_is_harmless(flag) ? flag : NULL, "");
    const GPtrArray *allowed = text_split(pool,
                                          "-O3 -march=x86-64-v3 -mavx2 -mcpu=neoverse-n1+crc "
                                          "-Wno-sign-compare -DNDEBUG -fno-plt -pipe -g",
                                          " ");
    FOR_EACH (const char *, flag, allowed)
        assert_true(flag_is_harmless(flag));
}

static void test_every_shipped_preset_loads(void **state)
{
    struct world *world = *state;
    const GPtrArray *sources = presets_available(world->pool, NULL);
    assert_int_equal(sources->len, path_glob(world->pool, "presets.d", "*.cfg")->len);
    FOR_EACH (const struct preset_source *, source, sources) {
        const struct preset *preset = preset_load_source(world->pool, NULL, source);
        const char *version = text_capture(world->pool, source->name, "-(\\d.*)");
        assert_text(faults_text(world->pool, preset), "");
        assert_true(preset->description &&
                    g_str_has_prefix(source->name, preset->answers.of[SETTING_BACKEND].value));
        assert_text(text_or(preset->answers.of[SETTING_ROCM_VERSION].value,
                            preset->answers.of[SETTING_CUDA_VERSION].value),
                    text_or(version, ""));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ordinary_variants_read_as_the_clean_file),
        cmocka_unit_test(test_faults_name_line_text_and_cause),
        cmocka_unit_test(test_all_faults_come_at_once),
        cmocka_unit_test(test_only_listed_flags_are_harmless),
        WORLD_TEST(test_every_shipped_preset_loads)};
    return TABLE_TESTS(test_loading, loadings) + cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
