/* The pages for build options and system libraries. */
#include "model/facts/compilers.h"
#include "tui/pages.h"

static const struct flag_set {
    const char *label, *flags, *about;
} flag_sets[] = {
    {"Portable", PORTABLE_OPT_FLAGS, "The wheel runs on any processor of this architecture."},
    {"This CPU", "-march=native " PORTABLE_OPT_FLAGS,
     "Faster on this processor; the wheel may crash on an older one."},
};

static void add_flag_sets(struct builder *builder)
{
    const struct config *config = builder->config;
    bool is_custom = true;
    add_row(builder, ROW_HEADING, "Optimisation", NULL);
    FOR_EACH_ROW (const struct flag_set, set, flag_sets) {
        struct row *row =
            add_choice(builder, set->label, text_capture(config->pool, set->flags, "(-march\\S*)"),
                       field_answers(SETTING_OPT_FLAGS, set->flags));
        row->is_chosen = config_is(config, SETTING_OPT_FLAGS, set->flags);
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

void fill_options(struct builder *builder)
{
    const struct config *config = builder->config;
    builder->page->question = "Any build options? The defaults suit most people.";
    struct row *row = add_row(builder, ROW_CONTINUE, "Continue", "with the options below");
    add_line(builder, row, STYLE_PLAIN, "Move down to change an option.");
    judge_row(builder, row, builder->plan, SETTING_NONE);
    add_flag_sets(builder);

    add_row(builder, ROW_HEADING, "Build", NULL);
    row = add_row(builder, ROW_JUMP, "System libraries...",
                  text_or(config_value(config, SETTING_SYSTEM_LIBS), "none"));
    row->page = PAGE_SYSTEM_LIBS;
    row->is_changed = setting_is_changed(config, SETTING_SYSTEM_LIBS);
    add_line(builder, row, STYLE_PLAIN, settings[SETTING_SYSTEM_LIBS].help);
    judge_row(builder, row, builder->plan, SETTING_SYSTEM_LIBS);
    row->is_judged = row->verdict >= SEVERITY_WARNING;

    const bool has_nccl = config_is(config, SETTING_NCCL, "true");
    row = add_choice(builder, settings[SETTING_NCCL].label, "for several GPUs at once",
                     field_answers(SETTING_NCCL, has_nccl ? "false" : "true"));
    row->kind = ROW_TICK;
    row->is_chosen = has_nccl;
    row->is_rare = config->backend == BACKEND_CPU;
    add_line(builder, row, STYLE_PLAIN, settings[SETTING_NCCL].help);

    row = add_field(builder, SETTING_JOBS, NULL);
    if (!config_value(config, SETTING_JOBS))
        row->detail = "one per processor";
}

void fill_system_libs(struct builder *builder)
{
    const struct config *config = builder->config;
    builder->page->question = "Which libraries come from the system?";
    builder->page->has_filter = true;
    struct row *done = add_row(builder, ROW_JUMP, "Done", "back to the options");
    done->page = STEP_OPTIONS;
    add_line(builder, done, STYLE_PLAIN,
             "Unticked libraries are downloaded and built, which is the safe choice. Packagers "
             "tick those that their distribution ships.");
    const GPtrArray *ticked = config_items(config, SETTING_SYSTEM_LIBS);
    GPtrArray *names = pool_list(config->pool);
    list_add_all(names, config->checkout->system_libs);
    FOR_EACH (const char *, name, ticked)
        list_add_once(names, name);
    FOR_EACH (const char *, name, names) {
        struct row *row = add_tick(builder, SETTING_SYSTEM_LIBS, name, "", ticked);
        add_line(builder, row, STYLE_PLAIN,
                 config_text(config, "Use the installed %s instead of building it.", name));
    }
    sort_best_first(builder, 1);
    add_field(builder, SETTING_SYSTEM_LIBS, "Type a list...");
}
