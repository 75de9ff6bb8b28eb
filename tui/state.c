
#include "tui/state.h"

void wizard_init(struct wizard *wizard, struct wizard_session *session)
{
    *wizard = (struct wizard){session,
                              .is_stale = true,
                              .seeks_choice = true,
                              .typed_ahead = g_array_new(false, false, sizeof(unsigned)),
                              .mode = MODE_BROWSE,
                              .notices = pool_new(),
                              .list_height = 10};
}

void wizard_clear(struct wizard *wizard)
{
    snapshot_free(wizard->snapshot);
    g_array_unref(wizard->typed_ahead);
    pool_free(wizard->notices);
}

const struct page *wizard_page(const struct wizard *wizard)
{
    return wizard->snapshot ? &wizard->snapshot->pages[wizard->page] : NULL;
}

static bool is_visible(const struct wizard *wizard, const struct row *row, const char *wanted)
{
    if (!*wizard->filter.text)
        return !row->is_rare || wizard->shows_rare;
    g_autofree char *text = g_strconcat(row->label, " ", row->detail, NULL);
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return row->kind != ROW_HEADING && text_has(lower, wanted);
}

GPtrArray *wizard_rows(struct pool *pool, const struct wizard *wizard)
{
    GPtrArray *visible = pool_list(pool);
    const GPtrArray *rows = wizard->snapshot ? wizard_page(wizard)->rows : visible;
    g_autofree char *wanted = g_strstrip(g_ascii_strdown(wizard->filter.text, -1));
    FOR_EACH (const struct row *, row, rows)
        if (is_visible(wizard, row, wanted))
            list_add(visible, row);
    return visible;
}

const struct row *wizard_row(const struct wizard *wizard)
{
    g_autoptr(Pool) scratch = pool_new();
    const GPtrArray *rows = wizard_rows(scratch, wizard);
    return wizard->cursor < (int)rows->len ? rows->pdata[wizard->cursor] : NULL;
}

void wizard_say(struct wizard *wizard, enum style style, const char *message)
{
    wizard->message = message ? text_printable(wizard->notices, message) : NULL;
    wizard->message_style = style;
}

void wizard_move(struct wizard *wizard, int distance)
{
    g_autoptr(Pool) scratch = pool_new();
    const GPtrArray *rows = wizard_rows(scratch, wizard);
    const int last = MAX((int)rows->len - 1, 0);
    wizard->cursor = CLAMP(wizard->cursor + distance, 0, last);
    /* A heading is never last, so there is always a row after it. */
    if (rows->len && ((const struct row *)rows->pdata[wizard->cursor])->kind == ROW_HEADING)
        wizard->cursor = MIN(wizard->cursor + (distance < 0 && wizard->cursor > 0 ? -1 : 1), last);
}

void wizard_keep_cursor(struct wizard *wizard, const struct row *row)
{
    g_autoptr(Pool) scratch = pool_new();
    const GPtrArray *rows = wizard_rows(scratch, wizard);
    FOR_EACH (const struct row *, other, rows)
        if (row && other->kind == row->kind && text_is(other->label, row->label) &&
            (row->kind != ROW_CHOICE || text_is(other->detail, row->detail)))
            wizard->cursor = (int)list_index(rows, other);
    wizard_move(wizard, 0);
}

/* The row that Enter should meet: the way on, else what is chosen. */
static void seek_choice(struct wizard *wizard)
{
    g_autoptr(Pool) scratch = pool_new();
    const GPtrArray *rows = wizard_rows(scratch, wizard);
    wizard->cursor = 0;
    FOR_EACH (const struct row *, row, rows) {
        if (row->is_chosen || row->kind == ROW_CONTINUE || row->kind == ROW_WRITE ||
            row->kind == ROW_JUMP) {
            wizard->cursor = (int)list_index(rows, row);
            break;
        }
    }
    wizard_move(wizard, 0);
}

void wizard_open(struct wizard *wizard, unsigned page, enum setting_id setting)
{
    if (!wizard->snapshot || !wizard->snapshot->pages[page].summary.applies)
        return;
    wizard->page = setting == SETTING_SYSTEM_LIBS ? PAGE_SYSTEM_LIBS : page;
    wizard->list_scroll = 0;
    wizard->mode = MODE_BROWSE;
    editor_set(&wizard->filter, "");
    seek_choice(wizard);
    const GPtrArray *rows = wizard_page(wizard)->rows;
    FOR_EACH (const struct row *, row, rows) {
        if (setting == SETTING_NONE || row->kind != ROW_FIELD || row->setting != setting ||
            !*row->detail)
            continue;
        wizard->shows_rare |= row->is_rare;
        wizard_keep_cursor(wizard, row);
    }
}

void wizard_turn(struct wizard *wizard, int direction)
{
    int page = wizard->page == PAGE_SYSTEM_LIBS ? STEP_OPTIONS : (int)wizard->page + direction;
    while (page >= 0 && page < STEP_COUNT && !wizard->snapshot->pages[page].summary.applies)
        page += direction;
    if (page >= 0 && page < STEP_COUNT)
        wizard_open(wizard, (unsigned)page, SETTING_NONE);
}

void wizard_show(struct wizard *wizard, struct snapshot *snapshot)
{
    struct snapshot *old = wizard->snapshot;
    const struct row *row = wizard_row(wizard);
    wizard->snapshot = snapshot;
    wizard->is_stale = false;
    if (!wizard_page(wizard)->summary.applies)
        wizard_turn(wizard, 1);
    else if (wizard->seeks_choice)
        seek_choice(wizard);
    else
        wizard_keep_cursor(wizard, row);
    snapshot_free(old);
    if (wizard->advances)
        wizard_turn(wizard, 1);
    wizard->advances = wizard->seeks_choice = false;
}

void wizard_renew_machine(struct wizard *wizard, struct machine **machine)
{
    if (!*machine || wizard->wants_fresh_probes) {
        machine_free(*machine);
        *machine = machine_new(wizard->session->workspace, wizard->session->root);
    }
    wizard->wants_fresh_probes = false;
}
