/* A list has dozens of items, each judged by a plan of its own. Ticking one changes no other's
 * verdict, so the verdicts are kept for as long as the probes are. */
#include "tui/pages.h"

static void judge_alone(struct builder builder, struct row *row, enum setting_id id,
                        const char *item)
{
    g_autoptr(Pool) trial = pool_new();
    const struct answers alone = field_answers(id, item);
    judge_row(&builder, row, try_answers_in(trial, &builder, &alone), id);
}

static const void *new_verdict(struct machine *machine, const char *key G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    const struct row fresh = {ROW_TICK, .lines = pool_list(pool), .commands = pool_list(pool),
                              .without_root = pool_list(pool)};
    return POOL_DUP(pool, fresh);
}

/* All that the verdict depends on and the wizard can change. */
static const char *key_of(const struct config *config, enum setting_id list, const char *item)
{
    GString *key = pool_string(config->pool);
    g_string_printf(key, "%u %s %d", list, item, config->request.makes_repairs);
    FOR_EACH_SETTING (id) {
        const struct answer *answer = &config->request.given.of[id];
        if (id != list && answer->origin == ORIGIN_WIZARD)
            g_string_append_printf(key, "\n%u%c%s", id, answer->value ? '=' : '-',
                                   text_or(answer->value, ""));
    }
    return key->str;
}

/* The snapshot may outlive the machine, so it gets copies. */
static void copy_verdict(struct pool *pool, struct row *row, const struct row *kept)
{
    row->is_judged = true;
    row->verdict = kept->verdict;
    row->alert_count = kept->alert_count;
    row->fix.kind = kept->fix.kind;
    row->address = pool_copy(pool, kept->address);
    FOR_EACH (const struct line *, line, kept->lines)
        lines_add(pool, row->lines, *line);
    FOR_EACH (const char *, command, kept->commands)
        list_add(row->commands, pool_copy(pool, command));
    FOR_EACH (const char *, command, kept->without_root)
        list_add(row->without_root, pool_copy(pool, command));
}

void judge_tick(struct builder *builder, struct row *row, enum setting_id id, const char *item)
{
    if (row->is_chosen) { /* Its fix depends on the whole list. */
        judge_alone(*builder, row, id, item);
        return;
    }
    struct machine *machine = builder->config->machine;
    struct row *kept =
        (struct row *)machine_once(machine, new_verdict, key_of(builder->config, id, item));
    struct builder keeper = *builder;
    keeper.pool = machine->pool;
    if (!kept->is_judged)
        judge_alone(keeper, kept, id, item);
    copy_verdict(builder->pool, row, kept);
}
