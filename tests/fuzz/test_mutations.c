/* A quick, seeded stand-in for `make fuzz`: each parser's own assertions, on damaged input. */
#include "tests/support/parsers.h"
#include "tests/support/world.h"

static void damage(GString *input, GRand *random)
{
    const int at = g_rand_int_range(random, 0, (int)input->len + 1);
    const int length = g_rand_int_range(random, 0, MIN((int)input->len - at, 12) + 1);
    g_autofree char *piece = g_strndup(input->str + at, (size_t)length);
    if (g_rand_boolean(random))
        g_string_erase(input, at, length);
    else
        g_string_insert(input, at,
                        PICK(random, piece, "\"", "\\", "\n", "\r", "{", "[", "/*", "%{", ",",
                             "\xff", "\033", "99999999999999999999"));
}

static void test_damaged_input_breaks_no_parser(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (const struct parser *parser = parsers; parser < parsers + parser_count; parser++) {
        for (int turn = 0; turn < 300; turn++) {
            g_autoptr(Pool) pool = pool_new();
            GString *input = g_string_append(pool_string(pool), parser->seed);
            for (int n = turn % 6; n > 0; n--)
                damage(input, random);
            parser->parse(pool, input);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_damaged_input_breaks_no_parser)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
