/* The kinds of row that several pages share. */
#include "tui/pages.h"

struct row *add_row(struct builder *builder, enum row_kind kind, const char *label,
                    const char *detail)
{
    struct pool *pool = builder->pool;
    const struct row fresh = {kind,
                              text_printable(pool, label),
                              text_printable(pool, detail),
                              .setting = SETTING_NONE,
                              .lines = pool_list(pool),
                              .commands = pool_list(pool),
                              .without_root = pool_list(pool)};
    struct row *row = POOL_DUP(pool, fresh);
    list_add(builder->page->rows, row);
    return row;
}

void add_line(struct builder *builder, struct row *row, enum style style, const char *text)
{
    lines_add(builder->pool, row->lines, (struct line){style, text});
}

void add_cell(struct builder *builder, struct row *row, enum severity mark, const char *name,
              const char *value)
{
    const char *text = config_text(builder->config, "%-14s %s", name, text_or(value, ""));
    lines_add(builder->pool, row->lines,
              (struct line){style_of(mark), text, .kind = LINE_CELL, .mark = mark});
}

struct row *add_choice(struct builder *builder, const char *label, const char *detail,
                       struct answers answers)
{
    struct row *row = add_row(builder, ROW_CHOICE, label, detail);
    row->answers = POOL_DUP(builder->pool, answers);
    return row;
}

struct row *add_field(struct builder *builder, enum setting_id id, const char *label)
{
    const struct config *config = builder->config;
    const char *value = config_value(config, id);
    struct row *row = add_row(builder, ROW_FIELD, text_or(label, settings[id].label),
                              label ? "" : text_or(value, "not set"));
    row->setting = id;
    row->value = text_printable(builder->pool, value);
    row->is_changed = !label && setting_is_changed(config, id);
    if (!label)
        judge_row(builder, row, builder->plan, id);
    /* What has a fault, or was asked for on purpose, must be in sight. */
    const enum origin origin = value ? config->chosen.of[id].origin : ORIGIN_NONE;
    row->is_rare = (settings[id].rare || id == SETTING_PYTHON_VERSION) &&
                   row->verdict < SEVERITY_WARNING && origin <= ORIGIN_ENVIRONMENT &&
                   origin != ORIGIN_SAVED;
    add_line(builder, row, STYLE_PLAIN, settings[id].help);
    add_line(builder, row, STYLE_DIM,
             config_text(config, "%s (%s). Left empty, tfconf chooses.", settings[id].key,
                         setting_type_name(id)));
    return row;
}

struct row *add_tick(struct builder *builder, enum setting_id id, const char *item,
                     const char *detail, const GPtrArray *ticked)
{
    struct pool *scratch = builder->config->pool;
    GPtrArray *toggled = pool_list(scratch);
    FOR_EACH (const char *, other, ticked)
        list_add(toggled, text_is(other, item) ? NULL : other);
    struct row *row = add_row(builder, ROW_TICK, item, detail);
    row->is_chosen = list_has(ticked, item);
    list_add(toggled, row->is_chosen ? NULL : item);
    const struct answers answers =
        field_answers(id, value_parse(scratch, id, value_of_items(scratch, id, toggled)).value);
    row->answers = POOL_DUP(builder->pool, answers);
    judge_tick(builder, row, id, item);
    return row;
}

static int rank(const void *entry)
{
    const struct row *row = *(const struct row *const *)entry;
    return row->kind == ROW_TICK && row->stays ? 0 : (int)MAX(row->verdict, SEVERITY_NOTE);
}

static int by_verdict(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return rank(a) - rank(b);
}

void sort_best_first(struct builder *builder, guint first)
{
    g_autoptr(GPtrArray) tail = g_ptr_array_new();
    GPtrArray *rows = builder->page->rows;
    for (guint i = first; i < rows->len; i++)
        list_add(tail, rows->pdata[i]);
    g_ptr_array_sort_with_data(tail, by_verdict, NULL);
    g_ptr_array_set_size(rows, (int)first);
    list_add_all(rows, tail);
}

bool setting_is_changed(const struct config *config, enum setting_id id)
{
    const struct answer *now = &config->chosen.of[id];
    const char *earlier = config->request.saved.answers.of[id].value;
    if (!config->request.saved.exists)
        return now->origin == ORIGIN_WIZARD;
    if (earlier)
        return config_applies(config, id) && !text_is(earlier, now->value);
    return now->origin > ORIGIN_SAVED && !config->follows[id];
}
