#include "tui/state.h"
#include "model/facts/gpu_names.h"

#include <string.h>

enum { LONGEST_PRODUCT = 80 };

void wizard_init(struct wizard *wizard, struct wizard_session *session)
{
    *wizard = (struct wizard){session,
                              .is_stale = true,
                              .travels = true,
                              .destination_setting = SETTING_NONE,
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

unsigned wizard_wanted_page(const struct wizard *wizard)
{
    return wizard->travels ? wizard->destination : wizard->snapshot->page.index;
}

const struct page *wizard_page(const struct wizard *wizard)
{
    return wizard->snapshot ? &wizard->snapshot->page : NULL;
}

static bool is_visible(const struct wizard *wizard, const struct row *row, const char *wanted)
{
    if (row->kind == ROW_BUILD && wizard->session->is_dry_run)
        return false;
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
    const bool may_name_gpu =
        *wanted && strlen(wanted) < LONGEST_PRODUCT && wizard_page(wizard)->index == STEP_ARCHS;
    const char *arch = may_name_gpu ? gpu_name_arch(pool, wanted) : NULL;
    FOR_EACH (const struct row *, row, rows)
        if (is_visible(wizard, row, wanted) || (arch && text_is(row->label, arch)))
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
            ((row->kind != ROW_CHOICE && row->kind != ROW_FINDING) ||
             text_is(other->detail, row->detail)))
            wizard->cursor = (int)list_index(rows, other);
    wizard_move(wizard, 0);
}

/* Enter should meet an error that a key can mend; else the way on, or what is chosen. */
static int claim_to_cursor(const struct row *row)
{
    if (row->kind == ROW_FINDING || row->kind == ROW_TEXT)
        return row->fix.kind && row->verdict >= SEVERITY_ERROR ? 2 : 0;
    return row->is_chosen || row->kind == ROW_CONTINUE || row->kind == ROW_WRITE ||
           row->kind == ROW_JUMP;
}

static void seek_choice(struct wizard *wizard)
{
    g_autoptr(Pool) scratch = pool_new();
    const GPtrArray *rows = wizard_rows(scratch, wizard);
    wizard->cursor = 0;
    for (guint i = 1; i < rows->len; i++)
        if (claim_to_cursor(rows->pdata[i]) > claim_to_cursor(rows->pdata[wizard->cursor]))
            wizard->cursor = (int)i;
    wizard_move(wizard, 0);
}

static void arrive(struct wizard *wizard, enum setting_id setting)
{
    wizard->list_scroll = 0;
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

static void travel(struct wizard *wizard, unsigned page, enum setting_id setting)
{
    wizard->is_stale = wizard->travels = true;
    wizard->destination = page;
    wizard->destination_setting = setting;
}

void wizard_open(struct wizard *wizard, unsigned page, enum setting_id setting)
{
    page = setting == SETTING_SYSTEM_LIBS ? PAGE_SYSTEM_LIBS : page;
    wizard->mode = MODE_BROWSE;
    if (page == wizard_page(wizard)->index)
        arrive(wizard, setting);
    else if (wizard->snapshot->steps[step_of_page(page)].applies)
        travel(wizard, page, setting);
}

void wizard_answer(struct wizard *wizard, const struct answers *answers, bool goes_on)
{
    answers_overlay(&wizard->session->request.given, answers);
    wizard->is_stale = wizard->has_answers = true;
    if (goes_on)
        travel(wizard, wizard_page(wizard)->index + 1, SETTING_NONE);
}

void wizard_probe_again(struct wizard *wizard)
{
    wizard->is_stale = wizard->wants_fresh_probes = true;
}

void wizard_turn(struct wizard *wizard, int direction)
{
    const unsigned now = wizard_page(wizard)->index;
    int page = now == PAGE_SYSTEM_LIBS ? STEP_OPTIONS : (int)now + direction;
    while (page >= 0 && page < STEP_COUNT && !wizard->snapshot->steps[page].applies)
        page += direction;
    if (page >= 0 && page < STEP_COUNT)
        wizard_open(wizard, (unsigned)page, SETTING_NONE);
}

/* After an install, detection may choose another row, and the rows may be in another order. */
static void follow_row(struct wizard *wizard, const struct row *row)
{
    wizard_keep_cursor(wizard, row);
    const struct row *now = wizard_row(wizard);
    if (row && row->kind == ROW_CHOICE &&
        (!now || !text_is(now->label, row->label) || (row->is_chosen && !now->is_chosen)))
        seek_choice(wizard);
}

void wizard_show(struct wizard *wizard, struct snapshot *snapshot)
{
    struct snapshot *old = wizard->snapshot;
    const struct row *row = wizard_row(wizard);
    wizard->snapshot = snapshot;
    if (wizard->travels || snapshot->page.index != old->page.index)
        arrive(wizard, wizard->travels ? wizard->destination_setting : SETTING_NONE);
    else if (wizard->seeks_choice)
        seek_choice(wizard);
    else
        follow_row(wizard, row);
    snapshot_free(old);
    wizard->is_stale = wizard->travels = wizard->seeks_choice = false;
}

void wizard_renew_machine(struct wizard *wizard, struct machine **machine)
{
    if (!*machine || wizard->wants_fresh_probes) {
        machine_free(*machine);
        *machine = machine_new(wizard->session->workspace, wizard->session->root);
    }
    wizard->wants_fresh_probes = false;
}
