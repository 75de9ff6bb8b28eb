/* Compiles the sources that fail most often before the rest, and without their dependencies. */
#include "builder/build/stages.h"

/* Patterns are searched for in a label, by Bazel and by us, so they keep to common syntax. */
static const struct risk {
    const char *pattern;
    bool takes_all; /* Otherwise the match with the fewest sources stands for the rest. */
} risks[] = {
    {"stream_executor/(rocm|cuda):", true},
    {":(buffer_comparator_kernel|redzone_allocator_kernel)(_cuda|_rocm|_gpu)?$"},
    {"tensorflow/core/kernels:(dense_update_functor|fill_functor|constant_op)_gpu$"},
    {"core/grappler:devices$"},
    {"(upb//:upb|upb//upb:upb|//upb/message:message)$"},
    {"XNNPACK//:.*(avx512fp16|avx512amx|avxvnni|neoni8mm)"},
    {":eigen_contraction_kernel"},
    {"gloo//:"},
};

struct candidate {
    const char *label;
    unsigned sources;
};

/* A target that is only built as a tool for the build has other flags there, so it is left out. */
static GPtrArray *candidates_in(struct pool *pool, const char *actions)
{
    GPtrArray *candidates = pool_list(pool);
    g_autoptr(GHashTable) by_label = g_hash_table_new(g_str_hash, g_str_equal);
    const GPtrArray *labels = text_captures(
        pool, actions, "^  Target: ([/@]\\S+)\n  Configuration: (?!host$|\\S*-exec\\b)");
    FOR_EACH (const char *, label, labels) {
        struct candidate *candidate = g_hash_table_lookup(by_label, label);
        if (!candidate) {
            candidate = POOL_NEW(pool, struct candidate);
            candidate->label = label;
            g_hash_table_insert(by_label, (void *)label, candidate);
            list_add(candidates, candidate);
        }
        candidate->sources++;
    }
    return candidates;
}

/* Bazel's order varies; the name settles a tie, so that each run picks the same. */
static bool is_smaller(const struct candidate *a, const struct candidate *b)
{
    return !b ||
           (a->sources != b->sources ? a->sources < b->sources : g_strcmp0(a->label, b->label) < 0);
}

GPtrArray *rehearsal_choose(struct pool *pool, const char *actions)
{
    GPtrArray *labels = pool_list(pool);
    const GPtrArray *candidates = candidates_in(pool, actions);
    FOR_EACH_ROW (const struct risk, risk, risks) {
        const struct candidate *smallest = NULL;
        FOR_EACH (const struct candidate *, candidate, candidates) {
            if (!text_matches(candidate->label, risk->pattern))
                continue;
            list_add_once(labels, risk->takes_all ? candidate->label : NULL);
            smallest = is_smaller(candidate, smallest) ? candidate : smallest;
        }
        list_add_once(labels, smallest ? smallest->label : NULL);
    }
    list_sort(labels);
    return labels;
}

static const char *query(struct pool *pool, const GPtrArray *goals)
{
    GPtrArray *patterns = pool_list(pool);
    FOR_EACH_ROW (const struct risk, risk, risks)
        list_add(patterns, risk->pattern);
    return pool_printf(pool, "mnemonic(CppCompile, filter(\"%s\", deps(set(\"%s\"))))",
                       list_join(pool, patterns, "|"), list_join(pool, goals, "\" \""));
}

/* cquery would read the rc files' lines for tests too, and Bazel would then analyse twice. */
struct stage_outcome stage_analyse(struct build *build)
{
    const GPtrArray *goals = build->plan->recipe->labels;
    GPtrArray *words =
        bazel_words(build, "aquery", "--output=text --noinclude_commandline --noinclude_artifacts");
    list_add(words,
             config_text(build->config, "--universe_scope=%s", list_join(build->pool, goals, ",")));
    list_add(words, query(build->pool, goals));
    GString *actions = pool_string(build->pool);
    const bool passed = stage_run(build, (struct invocation){words, .output = actions});
    build->rehearsed = rehearsal_choose(build->pool, actions->str);
    return stage_outcome(passed, NULL);
}

struct stage_outcome stage_rehearse(struct build *build)
{
    const guint count = build->rehearsed->len;
    if (!count && !build->order.is_dry_run)
        return (struct stage_outcome){TRIAL_SKIPPED, "the goal has none of the risky sources"};
    GPtrArray *words = bazel_words(
        build, "build", "--keep_going --output_groups=compilation_outputs --show_result=0");
    list_add_all(words, build->rehearsed);
    list_add(words, count ? NULL : "RISKY_TARGETS...");
    return stage_outcome(stage_run(build, (struct invocation){words}),
                         config_text(build->config, "%u target%s", count, count == 1 ? "" : "s"));
}
