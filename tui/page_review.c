/* The last page: findings, values, files, and what can be done with them. */
#include "presets/preset.h"
#include "tui/pages.h"

static void add_diff(struct builder *builder, struct row *row, const struct change *change)
{
    const GPtrArray *lines = change_diff(builder->config->pool, change);
    FOR_EACH (const char *, line, lines)
        add_line(builder, row,
                 *line == '+'   ? STYLE_FINE
                 : *line == '-' ? STYLE_ERROR
                                : STYLE_DIM,
                 line);
}

static void add_write(struct builder *builder)
{
    const struct plan *plan = builder->plan;
    struct row *row = add_row(builder, ROW_WRITE, "Write the files", builder->page->summary.value);
    row->is_judged = true;
    row->verdict = builder->page->summary.severity;
    if (row->verdict < SEVERITY_WARNING)
        row->detail = plan_changes_anything(plan) ? "all checks passed" : "nothing would change";
    FOR_EACH (const struct finding *, finding, plan->findings)
        if (finding->severity >= SEVERITY_ERROR)
            add_finding(builder, row, finding);
    if (!plan->commands->len)
        return;
    add_line(builder, row, STYLE_PLAIN, "Nothing has been written yet. Afterwards, build with:");
    add_line(builder, row, STYLE_ACCENT, list_first(plan->commands));
}

static void add_repairs(struct builder *builder)
{
    const struct config *config = builder->config;
    if (!builder->plan->adaptation->repairs->len)
        return;
    struct row *row = add_row(builder, ROW_REPAIR, "Repair the sources", "as --fix does");
    row->is_chosen = config->request.makes_repairs;
    FOR_EACH (const struct repair *, repair, builder->plan->adaptation->repairs) {
        add_line(builder, row, STYLE_BOLD, repair->file);
        add_diff(builder, row,
                 change_to_text(config->pool, config->machine->workspace, repair->file,
                                repair->content));
    }
}

static void add_export(struct builder *builder, bool with_paths)
{
    const struct exported exported = preset_export(builder->config, with_paths);
    struct row *row =
        add_row(builder, ROW_EXPORT, with_paths ? "Export with paths..." : "Export a preset...",
                with_paths ? "for identical machines" : "to share these answers");
    row->value = pool_copy(builder->pool, exported.text);
    row->is_rare = with_paths;
    if (exported.trust_reason)
        add_line(builder, row, STYLE_WARNING,
                 config_text(builder->config, "Because of %s, loading it will need --trust.",
                             exported.trust_reason));
    add_line(builder, row, STYLE_DIM, exported.text);
}

static void add_findings(struct builder *builder)
{
    const struct config *config = builder->config;
    if (builder->plan->findings->len)
        add_row(builder, ROW_HEADING, "Findings", NULL);
    FOR_EACH (const struct finding *, finding, builder->plan->findings) {
        struct row *row =
            add_row(builder, ROW_TEXT, severity_name(finding->severity), finding->problem);
        row->is_judged = finding->severity > SEVERITY_NOTE;
        row->verdict = finding->severity;
        add_finding(builder, row, finding);
        add_line(builder, row, STYLE_PLAIN,
                 config_text(config, "%s: %s", finding_infos[finding->kind].id,
                             finding_infos[finding->kind].explanation));
        if (finding->setting != SETTING_NONE && config_applies(config, finding->setting)) {
            row->kind = ROW_JUMP;
            row->page = step_of(finding);
            row->setting = finding->setting;
        }
    }
}

static void add_values(struct builder *builder)
{
    const struct config *config = builder->config;
    add_row(builder, ROW_HEADING, "Settings", NULL);
    FOR_EACH_SETTING (id) {
        const struct answer *answer = &config->chosen.of[id];
        if (!config_applies(config, id))
            continue;
        struct row *row =
            add_row(builder, ROW_JUMP, settings[id].key,
                    answer->value ? config_text(config, "%s (%s)", text_or(answer->value, "none"),
                                                origin_name(answer->origin))
                                  : "not set");
        row->page = settings[id].step;
        row->setting = id;
        row->is_rare = !answer->value;
        row->is_changed = setting_is_changed(config, id);
        add_line(builder, row, STYLE_PLAIN, settings[id].help);
        add_line(builder, row, STYLE_DIM, answer->value ? config_quote(config, id) : NULL);
        if (row->is_changed && config->request.saved.exists)
            add_line(builder, row, STYLE_ACCENT,
                     config_text(config, "Before: %s",
                                 text_or(config->request.saved.answers.of[id].value, "not set")));
    }
}

static void add_files(struct builder *builder)
{
    const struct plan *plan = builder->plan;
    if (plan->changes->len)
        add_row(builder, ROW_HEADING, "Files", NULL);
    for (guint i = plan->changes->len; i-- > 0;) {
        const struct change *change = plan->changes->pdata[i];
        const char *state = change->before ? "changed" : "new";
        struct row *row = add_row(builder, ROW_TEXT, path_name(change->path),
                                  change_is_real(change) ? state : "unchanged");
        add_line(builder, row, STYLE_BOLD, change->path);
        add_diff(builder, row, change);
    }
    FOR_EACH (const struct tree *, tree, plan->trees) {
        struct row *row = add_row(builder, ROW_TEXT,
                                  tree == plan->repository ? "local_config_rocm" : "root of links",
                                  tree_is_on_disk(tree) ? "unchanged" : "new");
        add_line(builder, row, STYLE_BOLD, tree->name);
        FOR_EACH (const struct tree_entry *, entry, tree->entries)
            add_line(builder, row, STYLE_PLAIN,
                     entry->kind == ENTRY_LINK
                         ? config_text(plan->config, "%s -> %s", entry->path, entry->content)
                         : entry->path);
    }
}

void fill_review(struct builder *builder)
{
    builder->page->question = "Ready to write?";
    builder->page->has_filter = true;
    add_write(builder);
    add_repairs(builder);
    if (builder->page->summary.severity < SEVERITY_FATAL) {
        add_export(builder, false);
        add_export(builder, true);
    }
    add_findings(builder);
    add_files(builder);
    add_values(builder);
}
