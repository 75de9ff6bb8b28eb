/* What `tfconf build` keeps of a terminal's output, and what it rehearses. */
#include "builder/build/stages.h"
#include "builder/build/transcript.h"
#include "tests/support/world.h"

#include <string.h>

#define ERASE "\r\033[1A\033[K"

static void collect(const char *line, size_t length, void *text)
{
    g_string_append_len(text, line, (gssize)length);
}

static const char *transcribe(struct pool *pool, const char *sent, GRand *random)
{
    GString *kept = pool_string(pool);
    struct transcript transcript = {pool_string(pool), true, collect, kept};
    for (size_t left = strlen(sent); left;) {
        const size_t wanted = (size_t)g_rand_int_range(random, 1, 40);
        const size_t piece = MIN(left, wanted);
        transcript_feed(&transcript, sent, piece);
        assert_in_range(transcript.held->len, 0, 80 << 10);
        sent += piece;
        left -= piece;
    }
    transcript_finish(&transcript);
    return kept->str;
}

static void test_only_messages_stay_however_the_bytes_arrive(void **state G_GNUC_UNUSED)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    GString *sent = pool_string(pool);
    GString *messages = pool_string(pool);
    for (int turn = 0; turn < 8000; turn++) {
        const int rows = g_rand_int_range(random, 0, 9);
        g_string_append_printf(sent, "\033]0;title\a\033[32mINFO: \033[0mmessage %d\r\n", turn);
        g_string_append_printf(messages, "INFO: message %d\n", turn);
        for (int row = 0; row < rows; row++)
            g_string_append(sent, "[1 / 2] Compiling\r\n");
        for (int row = 0; row < rows; row++)
            g_string_append(sent, ERASE);
    }
    g_string_append(sent, "10%\r100%");
    g_string_append(messages, "100%\n");
    assert_true(text_is(transcribe(pool, sent->str, random), messages->str));
}

static void test_an_endless_line_is_handed_on(void **state G_GNUC_UNUSED)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_autofree char *line = g_strnfill(200000, 'x');
    assert_int_equal(strspn(transcribe(pool, line, random), "x"), 200000);
}

#define ACTION(label, configuration)                                                               \
    "action 'Compiling'\n  Mnemonic: CppCompile\n  Target: " label                                 \
    "\n  Configuration: " configuration "\n\n"

static void test_the_backend_is_whole_and_each_library_has_one_target(void **state G_GNUC_UNUSED)
{
    g_autoptr(Pool) pool = pool_new();
    const char *actions = ACTION("@local_xla//xla/stream_executor/rocm:b", "k8-opt")
        ACTION("@local_xla//xla/stream_executor/rocm:a", "k8-opt") ACTION("@gloo//:gloo", "k8-opt")
            ACTION("@gloo//:gloo", "k8-opt") ACTION("@gloo//:transport_tcp", "k8-opt")
                ACTION("@upb//:upb", "k8-opt-exec-50AE0418")
                    ACTION("@@XNNPACK//:avxvnni_prod_microkernels", "k8-opt")
                        ACTION("//other:thing", "k8-opt");
    assert_text(list_join(pool, rehearsal_choose(pool, actions), " "),
                "@@XNNPACK//:avxvnni_prod_microkernels @gloo//:transport_tcp "
                "@local_xla//xla/stream_executor/rocm:a @local_xla//xla/stream_executor/rocm:b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_only_messages_stay_however_the_bytes_arrive),
        cmocka_unit_test(test_an_endless_line_is_handed_on),
        cmocka_unit_test(test_the_backend_is_whole_and_each_library_has_one_target)};
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
