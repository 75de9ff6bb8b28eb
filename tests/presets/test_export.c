/* What is exported or saved comes back. */
#include "model/environment.h"
#include "output/store/saved.h"
#include "presets/preset.h"
#include "tests/support/world.h"

#include <string.h>

static void maybe(const struct world *world, GRand *random, struct request *request,
                  const char *key, const char *value)
{
    const enum setting_id id = setting_named(key);
    if (g_rand_boolean(random) || id == SETTING_BACKEND)
        request->given.of[id] = answer_make(
            value_parse(world->pool, id, world_text(world, value)).value, ORIGIN_SET, NULL);
}

static struct request random_request(const struct world *world, GRand *random)
{
    struct request request = {0};
    const char *backend = PICK(random, "cpu", "rocm", "cuda");
    maybe(world, random, &request, "backend", backend);
    maybe(world, random, &request, "python.path",
          PICK(random, "@/bin/python3", "@/home/.pyenv/versions/3.12.1/bin/python3"));
    maybe(world, random, &request, "python.version", PICK(random, "3.10", "3.12"));
    maybe(world, random, &request, "compiler.path",
          PICK(random, "@/bin/gcc", "@/bin/clang-17", "@/bin/clang-18"));
    maybe(world, random, &request, "rocm.version", PICK(random, "6.2.0", "6.2", ">=6.2"));
    maybe(world, random, &request, "rocm.repository", "bazel");
    maybe(world, random, &request, "rocm.runtime_path", "/opt/a \"b\" \\c");
    maybe(world, random, &request, "cuda.version", PICK(random, "11.8", "12.5.0", "12"));
    maybe(world, random, &request, "cuda.compiler", "nvcc");
    maybe(world, random, &request, "gpu.archs",
          text_is(backend, "cuda") ? PICK(random, "7.5 8.6", "sm_80,compute_90")
                                   : PICK(random, "gfx942", "gfx90a:xnack-,gfx1030"));
    maybe(world, random, &request, "build.opt_flags",
          PICK(random, "", "-O3 -mavx2", "-DX=\"é\\#\"", "-Wl,-z,now -g"));
    maybe(world, random, &request, "build.system_libs", "zlib");
    maybe(world, random, &request, "build.nccl", PICK(random, "true", "false"));
    maybe(world, random, &request, "build.jobs", PICK(random, "1", "16"));
    maybe(world, random, &request, "build.xla", PICK(random, "true", "false"));
    maybe(world, random, &request, "build.prefix", PICK(random, "", "/usr/local", "$(BASE)/x"));
    return request;
}

static const struct plan *reloaded(struct pool *pool, const struct plan *plan, bool with_paths)
{
    const struct exported exported = preset_export(plan->config, with_paths);
    struct preset *preset = preset_parse(pool, "exported", exported.text, strlen(exported.text));
    assert_text(preset->faults->len ? exported.text : NULL, "");
    assert_has(exported.text, "\nformat = 1;\n");
    if (!with_paths)
        assert_lacks(exported.text, "/");
    FOR_EACH_SETTING (id)
        preset->is_untrusted[id] = preset->answers.of[id].value != NULL;
    preset_vet(pool, preset, plan->config->machine);
    assert_int_equal(preset->faults->len > 0, exported.trust_reason != NULL);
    return plan_make(pool, plan->config->machine, &(struct request){.given = preset->answers});
}

static void test_export_then_load(void **state)
{
    struct world *world = *state;
    world_do(world,
             "nvidia 570.86.10 8.6; compiler bin/clang-17 major=17; python "
             "home/.pyenv/versions/3.12.1/bin/python3 3.12.1;"
             "rocm_copy machine/opt/rocm-6.2.0 6 2 0; rocm_copy machine/opt/rocm-6.4.1 6 4 1");
    struct machine *machine = world_machine(world);
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int turn = 0; turn < 80; turn++) {
        g_autoptr(Pool) pool = pool_new();
        const struct request request = random_request(world, random);
        const struct plan *plan = plan_make(pool, machine, &request);
        const struct plan *portable = reloaded(pool, plan, false);
        FOR_EACH_SETTING (id)
            if (!setting_is_place(id))
                assert_text(config_value(portable->config, id),
                            text_or(config_value(plan->config, id), ""));
        const struct plan *pinned = reloaded(pool, plan, true);
        assert_text(plan_rc(pinned), plan_rc(plan));
        assert_text(pinned->answers->after->str, plan->answers->after->str);

        struct request reuse = {.saved_use = SAVED_AS_BASIS};
        assert_text(saved_parse(pool, plan->answers->after->str, &reuse.saved), "");
        assert_text(plan_rc(plan_make(pool, machine, &reuse)), plan_rc(plan));

        /* Without .tfconf the rc file alone gives the same. */
        reuse.saved.answers = answers_from_rc(machine, plan_rc(plan));
        assert_text(plan_rc(plan_make(pool, machine, &reuse)), plan_rc(plan));
    }
}

static const char *values_of(struct pool *pool, const struct answers *answers)
{
    GPtrArray *values = pool_list(pool);
    FOR_EACH_SETTING (id)
        list_add(values, answers->of[id].value);
    return list_join(pool, values, "|");
}

static void test_format_1_opens_for_ever(void **state)
{
    struct pool *pool = ((struct world *)*state)->pool;
    const struct preset *preset = preset_load(pool, NULL, "tests/formats/preset-1.cfg");
    assert_int_equal(preset->faults->len, 0);
    assert_text(values_of(pool, &preset->answers),
                "rocm|>=3.10|clang|/opt/llvm/bin/clang|6.2|gfx90a,gfx1100|-O3 -mavx2|zlib|false|6");

    struct saved saved = {0};
    assert_text(saved_parse(pool, file_text(pool, "tests/formats/answers-1.json"), &saved), "");
    assert_text(values_of(pool, &saved.answers),
                "rocm|/usr/bin/python3|clang|/opt/llvm/bin/clang|/opt/"
                "rocm-6.2.4|gfx90a,gfx1100|-O3 -mavx2|false|6");
    assert_text(saved.facts[FACT_TOOLKIT], "ROCm 6.2.4 at /opt/rocm-6.2.4");
    assert_has(saved_parse(pool, "{\"format\": 2}", &saved), "upgrade tfconf");

    const GPtrArray *undo = changes_parse(pool, file_text(pool, "tests/formats/undo-1.json"));
    assert_null(((const struct change *)list_first(undo))->before);
    assert_text(((const struct change *)list_last(undo))->before->str, "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {WORLD_TEST(test_export_then_load),
                                       WORLD_TEST(test_format_1_opens_for_ever)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
