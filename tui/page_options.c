/* The page for build options. */
#include "model/facts/compilers.h"
#include "model/facts/goals.h"
#include "tui/pages.h"

static const struct choice {
    const char *value, *label, *detail, *about;
} goals[] = {
    {"wheel", "Python wheel", "for pip install",
     "The package that gives Python its tensorflow module. Most people want only this."},
    {"libtensorflow", "C library", "libtensorflow.so",
     "TensorFlow's C interface, which bindings for other languages use."},
    {"libtensorflow_cc", "C++ library", "libtensorflow_cc.so",
     "For C++ programs that link to TensorFlow."},
};

static const struct choice flag_sets[] = {
    {PORTABLE_OPT_FLAGS, "Portable", "runs on any processor",
     "What is built runs on any processor of this architecture."},
    {"-march=native " PORTABLE_OPT_FLAGS, "This CPU", "faster, with -march=native",
     "Faster on this processor; what is built may crash on an older one."},
};

/* `unset` says what happens without an answer. */
static struct row *add_option(struct builder *builder, enum setting_id id, const char *unset)
{
    struct row *row = add_field(builder, id, NULL);
    if (!config_value(builder->config, id))
        row->detail = text_printable(builder->pool, unset);
    return row;
}

static void add_goals(struct builder *builder)
{
    const GPtrArray *ticked = goals_of(builder->config);
    const bool is_tensorflow = !builder->config->checkout->product->target;
    add_row(builder, ROW_HEADING, settings[SETTING_TARGETS].label, NULL);
    for (const struct choice *goal = goals; is_tensorflow && goal < goals + G_N_ELEMENTS(goals);
         goal++) {
        struct row *row = add_tick(builder, SETTING_TARGETS, goal->value, goal->detail, ticked);
        row->label = goal->label;
        add_line(builder, row, STYLE_PLAIN, goal->about);
    }
    FOR_EACH (const char *, label, ticked)
        if (!is_tensorflow || !text_among(label, NAMED_GOALS))
            add_line(builder, add_tick(builder, SETTING_TARGETS, label, "", ticked), STYLE_PLAIN,
                     config_text(builder->config, "The Bazel target %s.", label));
    add_field(builder, SETTING_TARGETS, "Type Bazel targets...")->is_rare = is_tensorflow;
    add_option(builder, SETTING_CONFIGS, "none");
    if (goal_is_wheel(builder->config))
        add_option(builder, SETTING_WHEEL_NAME, "the checkout's own");
}

static void add_flag_sets(struct builder *builder)
{
    const struct config *config = builder->config;
    bool is_custom = true;
    add_row(builder, ROW_HEADING, "Optimisation", NULL);
    FOR_EACH_ROW (const struct choice, set, flag_sets) {
        struct row *row = add_choice(builder, set->label, set->detail,
                                     field_answers(SETTING_OPT_FLAGS, set->value));
        row->is_chosen = config_is(config, SETTING_OPT_FLAGS, set->value);
        row->stays = true;
        is_custom &= !row->is_chosen;
        add_line(builder, row, STYLE_PLAIN, set->about);
        judge_row(builder, row, try_answers(builder, row->answers), SETTING_OPT_FLAGS);
    }
    struct row *custom =
        add_field(builder, SETTING_OPT_FLAGS, is_custom ? NULL : "Custom flags...");
    custom->label = "Custom flags...";
    custom->is_chosen = is_custom;
}

static void add_parts(struct builder *builder)
{
    const struct config *config = builder->config;
    add_row(builder, ROW_HEADING, "Parts", NULL);
    struct row *row = add_row(builder, ROW_JUMP, "System libraries...",
                              text_or(config_value(config, SETTING_SYSTEM_LIBS), "none"));
    row->page = PAGE_SYSTEM_LIBS;
    row->is_changed = setting_is_changed(config, SETTING_SYSTEM_LIBS);
    add_line(builder, row, STYLE_PLAIN, settings[SETTING_SYSTEM_LIBS].help);
    judge_row(builder, row, builder->plan, SETTING_SYSTEM_LIBS);

    const bool has_nccl = config_is(config, SETTING_NCCL, "true");
    row = add_choice(builder, "Several GPUs at once",
                     config->backend == BACKEND_ROCM ? "with RCCL" : "with NCCL",
                     field_answers(SETTING_NCCL, has_nccl ? "false" : "true"));
    row->kind = ROW_TICK;
    row->is_chosen = has_nccl;
    row->is_rare = config->backend == BACKEND_CPU;
    add_line(builder, row, STYLE_PLAIN, settings[SETTING_NCCL].help);
}

static void add_resources(struct builder *builder)
{
    add_row(builder, ROW_HEADING, "Processors and disk", NULL);
    add_option(builder, SETTING_JOBS, "one per processor");
    add_option(builder, SETTING_OUTPUT_ROOT, "Bazel's default")->is_rare = false;
    add_option(builder, SETTING_REPOSITORY_CACHE, "Bazel's default");
    add_option(builder, SETTING_DISK_CACHE, "none");
    add_option(builder, SETTING_DISTDIR, "none");
}

void fill_options(struct builder *builder)
{
    builder->page->question = "Any build options? The defaults suit most people.";
    struct row *row = add_row(builder, ROW_CONTINUE, "Continue", "with the options below");
    add_line(builder, row, STYLE_PLAIN,
             "Move down to change an option. t shows more: Bazel's caches, further configs such "
             "as mkl, the wheel's name.");
    judge_row(builder, row, builder->plan, SETTING_NONE);
    add_goals(builder);
    add_flag_sets(builder);
    add_parts(builder);
    add_resources(builder);
}
