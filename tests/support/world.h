/* A healthy sample machine in a scratch directory, which a test then changes with a script. */
#pragma once

#include "output/plan.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

struct world {
    struct pool *pool;
    const char *directory, *workspace, *root;
    const void *row; /* The table row of a test made by TABLE_TESTS. */
};

int world_set_up(void **state);
int world_tear_down(void **state);
#define WORLD_TEST(function)                                                                       \
    cmocka_unit_test_setup_teardown(function, world_set_up, world_tear_down)

/* Runs one test per row of a table whose rows begin with their name. */
int run_table(const char *name, CMUnitTestFunction test, const void *rows, size_t count,
              size_t size);
#define TABLE_TESTS(test, table)                                                                   \
    run_table(#table, test, table, G_N_ELEMENTS(table), sizeof((table)[0]))

/* Runs a shell script with the functions of world.sh. Its variables take effect at once. */
void world_do(struct world *world, const char *script);
const char *world_path(const struct world *world, const char *relative);
const char *world_read(const struct world *world, const char *relative);

/* `text` with each @ replaced by the world's directory. */
const char *world_text(const struct world *world, const char *text);

struct machine *world_machine(struct world *world);
struct request world_request(const struct world *world);

/* A plan from fresh probes, the scripts' answers, and what is saved in the workspace. */
const struct plan *world_plan(struct world *world, enum saved_use use);
const char *plan_rc(const struct plan *plan);

struct run_result {
    int status;
    const char *output, *errors;
};

/* Runs a shell command in the workspace, in which `tfconf` is the real binary on this machine. */
struct run_result world_run(struct world *world, const char *command);

const struct finding *finding_in(const GPtrArray *findings, const char *id);
const char *findings_text(struct pool *pool, const GPtrArray *findings, enum severity least);

#define assert_has(text, part) check_has(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_has(text, part, false, __FILE__, __LINE__)
#define assert_text(text, expected) assert_string_equal(text_or(text, ""), expected)
void check_has(const char *text, const char *part, bool wanted, const char *file, int line);

/* One of the NULL-terminated `choices`. */
const char *pick(GRand *random, const char *const *choices);
#define PICK(random, ...) pick(random, (const char *const[]){__VA_ARGS__, NULL})
