#include "tests/support/parsers.h"

#include "builder/explain/explain.h"
#include "builder/verify/verify.h"
#include "model/adapt/adapt.h"
#include "model/environment.h"
#include "model/resolve/choose.h"
#include "output/render/rocm/placeholders.h"
#include "output/store/saved.h"
#include "presets/preset.h"
#include "probes/amd_gpu.h"
#include "probes/damage.h"
#include "probes/header.h"
#include "probes/host.h"

#include <sys/mman.h>
#include <unistd.h>

static struct machine *empty_machine(struct pool *pool)
{
    return pool_own(pool, machine_new("/dev/null", "/dev/null"), (GDestroyNotify)machine_free);
}

/* Whatever is accepted must be safe to show and to write. */
static void parse_preset(struct pool *pool, const GString *input)
{
    const struct preset *preset = preset_parse(pool, "fuzzed", input->str, input->len);
    FOR_EACH_SETTING (id)
        g_assert_true(text_is_printable(preset->answers.of[id].value));
    g_assert_true(text_is_printable(preset->description));
}

/* A value that was accepted must mean the same when it is saved and read again. */
static void parse_value(struct pool *pool, const GString *input)
{
    const enum setting_id ids[] = {SETTING_BACKEND,   SETTING_ROCM_VERSION, SETTING_GPU_ARCHS,
                                   SETTING_OPT_FLAGS, SETTING_SYSTEM_LIBS,  SETTING_JOBS,
                                   SETTING_ROCM_PATH};
    FOR_EACH_ROW (const enum setting_id, id, ids) {
        const char *value = value_parse(pool, *id, input->str).value;
        if (value)
            g_assert_cmpstr(value_parse(pool, *id, value).value, ==, value);
    }
    version_matches(input->str, value_parse(pool, SETTING_ROCM_VERSION, input->str).value);
    capability_number(input->str);
}

static void parse_rc(struct pool *pool, const GString *input)
{
    const struct bazelrc nothing = {pool_list(pool), -1, pool_list(pool)};
    rc_action_environment(pool, bazelrc_build(pool, &nothing, input->str));
    answers_from_rc(empty_machine(pool), input->str);
}

static struct config *bare_config(struct pool *pool)
{
    struct machine *machine = empty_machine(pool);
    struct config config = {pool, machine, .rocm = rocm_probe(machine, "/dev/null", NULL),
                            .linker = "lld"};
    const struct compiler compiler = {"/cc", .family = FAMILY_CLANG,
                                      .include_directories = pool_list(pool)};
    config.compiler = POOL_DUP(pool, compiler);
    config.rocm_contents = rocm_contents(machine, config.rocm);
    config_choose(&config, SETTING_GPU_ARCHS, "gfx1030");
    return POOL_DUP(pool, config);
}

static void parse_template(struct pool *pool, const GString *input)
{
    struct adaptation adaptation = {.template_edits = pool_list(pool)};
    const struct filling filling = {bare_config(pool), "/root", adaptation.template_edits};
    adapt_templates(filling.config, &adaptation);
    for (enum rocm_template which = 0; which < TEMPLATE_COUNT; which++)
        g_assert_nonnull(template_fill(&filling, which, input->str));
}

static void parse_header(struct pool *pool, const GString *input)
{
    header_version(pool, input->str, "HIP_VERSION_", "MAJOR MINOR PATCH");
    checkout_parse_allow_list(pool, input->str);
}

static void parse_includes(struct pool *pool, const GString *input)
{
    const int header = memfd_create("header", MFD_CLOEXEC);
    g_assert_cmpint(write(header, input->str, input->len), ==, (gssize)input->len);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const struct header_survey survey = {pool, pool_list(pool), "^hip/", seen};
    GPtrArray *damages = pool_list(pool);
    header_damage(&survey, pool_printf(pool, "/proc/self/fd/%d", header), damages);
    g_assert_true(input->len || damages->len == 1);
    close(header);
}

static void parse_sysfs(struct pool *pool, const GString *input)
{
    kfd_property(input->str, "simd_count");
    host_parse_distribution(pool, input->str);
    host_cgroup_limit(pool, "/dev/null", input->str);
}

static void parse_tool_output(struct pool *pool, const GString *input)
{
    const struct process_result result = {NULL, true, input->str, input->str};
    compiler_parse(pool, &result, &(struct compiler){0});
    python_parse(pool, input->str, &(struct python){0});
    nvidia_smi_parse(pool, input->str, &(struct nvidia_gpus){.cards = pool_list(pool)});
    g_assert_true(text_is_printable(text_printable(pool, process_complaint(pool, &result))));
}

static void parse_object(struct pool *pool, const GString *input)
{
    object_amd_targets(pool, input);
    object_nvidia_targets(pool, input);
}

static void parse_log(struct pool *pool, const GString *input)
{
    struct log_reader *reader = log_reader_new(pool, NULL);
    log_reader_feed(reader, input->str, input->len);
    log_reader_finish(reader);
}

static void parse_state(struct pool *pool, const GString *input)
{
    saved_parse(pool, input->str, &(struct saved){0});
    const GPtrArray *changes = changes_parse(pool, input->str);
    if (changes)
        change_diff(pool, list_first(changes));
    const GString *half =
        g_string_append_len(pool_string(pool), input->str + input->len / 2, (gssize)input->len / 2);
    change_diff(pool, &(struct change){"fuzzed", input, half});
}

const struct parser parsers[] = {
    {"preset", parse_preset,
     "format = 1; /* a */ description = \"a\" \"b\";\nrocm = { version = \">=6.2\"; path = \"/a\" "
     "}; # c\ngpu.archs = [ \"gfx90a\", 86, ];\nbuild : { nccl = true; jobs = 4 }"},
    {"value", parse_value, ">=6.2,<7 sm_90a;8.6 -O3,-Wl,-z,-g"},
    {"rc", parse_rc,
     "build --config=a --action_env A=\"b c\" \\\n --enable_platform_specific_config\nbuild:a "
     "--config=rocm # c\ncommon:linux --repo_env=ROCM_PATH='/x'\nbuild:opt --copt -O2"},
    {"template", parse_template,
     "#!/usr/bin/env python\nimport pipes\nglob([\"%{rocm_root}\"]) %{hip_lib} %{hipcc_env} "
     "%{cxx_builtin_include_directories} \"-fuse-ld=gold\""},
    {"header", parse_header,
     "#define HIP_VERSION_MAJOR 6\n # define\tHIP_VERSION_MINOR "
     "(2)\nkSupportedGfxVersions[]{\"gfx900\", // a\n\"gfx1\" /* b */ \"gfx2\"}"},
    {"includes", parse_includes,
     "#ifndef A\n#define A /* # */\n#if defined(_WIN32)\n#include \"a.h\"\n#else // \"\n # include "
     "<hip/b.h>\n#endif\nchar c[] = \"\\\"#\";\n#endif\n"},
    {"sysfs", parse_sysfs, "simd_count 192\nID_LIKE=\"rhel fedora\"\n4:memory:/a/b\n0::/c\n"},
    {"tool-output", parse_tool_output,
     "#define __clang_major__ 18\n#include <...> search starts here:\n /usr/include\nEnd of search "
     "list.\ntfconf-python 3.11.2\nsite /a\nH100, 9.0, 580.1\n"},
    {"object", parse_object,
     "amdhsa--gfx90a "
     "\x50\xed\x55\xba\1\1\1\1\x40\1\1\1\1\1\1\1\2\1\1\1\x20\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1"
     "\1\1\1\1\x56\1\1\1"},
    {"log", parse_log,
     "ROCM_PATH=\"/opt/rocm\" \033[31mundeclared inclusion(s)\033[0m included by 'a.cc':\r\n "
     "'/opt/rocm-6/a.h'\nIgnoring visible gpu device \xe2\x80\x98gfx"},
    {"state", parse_state,
     "{\"format\": 1, \"answers\": {\"backend\": \"cpu\"},\n\"made_from\": {\"checkout\": "
     "\"a\"},\n\"files\": [{\"path\": \"a\", \"before\": \"YQo=\", \"after\": null}]}"},
};

const size_t parser_count = G_N_ELEMENTS(parsers);
