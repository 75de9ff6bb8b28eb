#include "tui/bindings.h"
#include "tui/lines.h"

#define CONTROL(letter) ((letter) - 'a' + 1)

static bool has_rows(const struct wizard *wizard)
{
    return wizard->snapshot != NULL;
}

static bool on_row(const struct wizard *wizard, enum row_kind kind)
{
    return wizard_row(wizard) && wizard_row(wizard)->kind == kind;
}

static bool on_tick(const struct wizard *wizard)
{
    return on_row(wizard, ROW_TICK) || on_row(wizard, ROW_REPAIR);
}

static bool on_write(const struct wizard *wizard)
{
    return on_row(wizard, ROW_WRITE);
}

static bool leads_on(const struct wizard *wizard)
{
    const struct row *row = wizard_row(wizard);
    return on_row(wizard, ROW_CONTINUE) ||
           (row && row->is_chosen && row->verdict < SEVERITY_ERROR &&
            (row->kind == ROW_CHOICE || wizard_page(wizard)->index == STEP_ARCHS));
}

static bool can_filter(const struct wizard *wizard)
{
    return has_rows(wizard) && wizard_page(wizard)->has_filter;
}

static bool is_filtered(const struct wizard *wizard)
{
    return *wizard->filter.text;
}

static bool takes_path(const struct wizard *wizard)
{
    return has_rows(wizard) && wizard_page(wizard)->path_setting != SETTING_NONE;
}

static bool can_go_back(const struct wizard *wizard)
{
    return has_rows(wizard) && wizard_page(wizard)->index != STEP_BACKEND;
}

static bool edits_path(const struct wizard *wizard)
{
    return on_row(wizard, ROW_EXPORT) ||
           (on_row(wizard, ROW_FIELD) && setting_is_place(wizard_row(wizard)->setting));
}

static bool on_build(const struct wizard *wizard)
{
    return on_row(wizard, ROW_BUILD);
}

static bool has_fix(const struct wizard *wizard)
{
    return wizard_row(wizard) && wizard_row(wizard)->fix.kind;
}

static bool on_problem_with_fix(const struct wizard *wizard)
{
    return has_fix(wizard) && (on_row(wizard, ROW_FINDING) || on_row(wizard, ROW_TEXT));
}

static bool could_fix_instead(const struct wizard *wizard)
{
    return has_fix(wizard) && (wizard->question == ASK_TO_USE || wizard->question == ASK_TO_WRITE);
}

static bool has_commands(const struct wizard *wizard)
{
    return wizard_row(wizard) && (wizard_row(wizard)->commands->len || wizard_row(wizard)->address);
}

static bool has_seen_end(const struct wizard *wizard)
{
    return wizard->has_seen_end;
}

static bool has_rare_rows(const struct wizard *wizard)
{
    if (has_rows(wizard))
        FOR_EACH (const struct row *, row, wizard_page(wizard)->rows)
            if (row->is_rare)
                return true;
    return false;
}

static void show_help(struct wizard *wizard, int unused);

#define LISTS (MODE_BROWSE | MODE_READ | MODE_REPAIR)
#define TEXTS (MODE_EDIT | MODE_FILTER)

/* The first live binding of a key wins. */
static const struct binding bindings[] = {
    {MODE_BROWSE, .keys = {PRESS_ENTER}, .act = act_activate, .argument = true,
     .hint = {"Enter", "write"}, .is_live = on_write, .waits = true},
    {MODE_BROWSE, .keys = {PRESS_ENTER}, .act = act_activate, .argument = true,
     .hint = {"Enter", "write and build"}, .is_live = on_build, .waits = true},
    {MODE_BROWSE, .keys = {PRESS_ENTER, 'f'}, .act = act_fix, .hint = {"Enter", "fix"},
     .is_live = on_problem_with_fix, .waits = true},
    {MODE_BROWSE, .keys = {PRESS_ENTER}, .act = act_activate, .argument = true,
     .hint = {"Enter", "next"}, .is_live = leads_on, .waits = true},
    {MODE_BROWSE, .keys = {PRESS_ENTER}, .act = act_activate, .argument = true,
     .hint = {"Enter", "choose"}, .help = "choose the highlighted row, and go on",
     .is_live = has_rows, .waits = true},
    {MODE_BROWSE, .keys = {' '}, .act = act_activate, .hint = {"Space", "tick"}, .is_live = on_tick,
     .waits = true},
    {MODE_BROWSE, .keys = {' '}, .act = act_activate, .hint = {"Space"},
     .help = "tick or choose, and stay", .is_live = has_rows, .waits = true},
    {MODE_BROWSE, .keys = {'f'}, .act = act_fix, .hint = {"f", "fix"},
     .help = "apply the fix that is shown for the highlighted row", .is_live = has_fix,
     .waits = true},
    {MODE_BROWSE, .keys = {'c'}, .act = act_set_mode, .argument = MODE_COPY, .hint = {"c", "copy"},
     .help = "show the row's commands alone, and copy them", .is_live = has_commands,
     .waits = true},
    {MODE_BROWSE, .keys = {PRESS_ESCAPE}, .act = act_clear_filter, .hint = {"Esc", "show all"},
     .is_live = is_filtered},
    {MODE_BROWSE, .keys = {PRESS_ESCAPE, PRESS_LEFT, PRESS_BACK_TAB, 'h'}, .act = wizard_turn,
     .argument = -1, .hint = {"Esc", "back"}, .help = "previous step; also Left, Shift-Tab, h",
     .is_live = can_go_back, .waits = true},
    {MODE_BROWSE, .keys = {PRESS_RIGHT, PRESS_TAB, 'l'}, .act = wizard_turn, .argument = 1,
     .hint = {"Tab"}, .help = "next step, changing nothing; also Right, l", .is_live = has_rows,
     .waits = true},
    {LISTS, .keys = {PRESS_UP, 'k'}, .act = act_move, .argument = -1, .hint = {"Up, k"},
     .help = "move up"},
    {LISTS, .keys = {PRESS_DOWN, 'j'}, .act = act_move, .argument = 1, .hint = {"Down, j"},
     .help = "move down"},
    {LISTS, .keys = {PRESS_PAGE_UP}, .act = act_move_page, .argument = -1, .hint = {"PgUp, PgDn"},
     .help = "move by a page"},
    {LISTS, .keys = {PRESS_PAGE_DOWN, ' '}, .act = act_move_page, .argument = 1},
    {LISTS, .keys = {PRESS_HOME, 'g'}, .act = act_move, .argument = -FAR, .hint = {"Home, End"},
     .help = "move to the first or last row"},
    {LISTS, .keys = {PRESS_END, 'G'}, .act = act_move, .argument = FAR},
    {MODE_BROWSE, .keys = {'1'}, .act = act_open_step, .argument = 1, .hint = {"1 to 7"},
     .help = "go to that step", .is_live = has_rows, .waits = true},
    {MODE_BROWSE, .keys = {'2'}, .act = act_open_step, .argument = 2, .is_live = has_rows,
     .waits = true},
    {MODE_BROWSE, .keys = {'3'}, .act = act_open_step, .argument = 3, .is_live = has_rows,
     .waits = true},
    {MODE_BROWSE, .keys = {'4'}, .act = act_open_step, .argument = 4, .is_live = has_rows,
     .waits = true},
    {MODE_BROWSE, .keys = {'5'}, .act = act_open_step, .argument = 5, .is_live = has_rows,
     .waits = true},
    {MODE_BROWSE, .keys = {'6'}, .act = act_open_step, .argument = 6, .is_live = has_rows,
     .waits = true},
    {MODE_BROWSE, .keys = {'7'}, .act = act_open_step, .argument = 7, .is_live = has_rows,
     .waits = true},
    {MODE_BROWSE, .keys = {'v'}, .act = act_open_review, .hint = {"v"},
     .help = "go to the review, where / finds any setting", .is_live = has_rows, .waits = true},
    {MODE_BROWSE, .keys = {'/'}, .act = act_set_mode, .argument = MODE_FILTER,
     .hint = {"/", "filter"}, .help = "filter a long list, by name or product",
     .is_live = can_filter, .waits = true},
    {MODE_BROWSE, .keys = {'/'}, .act = act_start_path, .argument = '/',
     .hint = {"/", "type a path"}, .is_live = takes_path, .waits = true},
    {MODE_BROWSE, .keys = {'~'}, .act = act_start_path, .argument = '~', .hint = {"/, ~"},
     .help = "start to type or paste a path", .is_live = takes_path, .waits = true},
    {MODE_BROWSE, .keys = {'e'}, .act = act_start_path, .hint = {"e"},
     .help = "edit the chosen path", .is_live = takes_path, .waits = true},
    {MODE_BROWSE, .keys = {'?', PRESS_F1}, .act = show_help, .hint = {"?", "keys", true},
     .help = "this list; also F1"},
    {MODE_BROWSE, .keys = {'q'}, .act = act_quit, .hint = {"q", "quit", true},
     .help = "leave without writing; also Ctrl-C"},
    {MODE_BROWSE, .keys = {'t'}, .act = act_toggle_rare, .hint = {"t", "advanced"},
     .help = "show or hide the advanced settings", .is_live = has_rare_rows},
    {MODE_BROWSE, .keys = {'i'}, .act = act_read_row, .hint = {"i", "details"},
     .help = "read the whole explanation", .is_live = has_rows},
    {MODE_BROWSE, .keys = {'r', PRESS_F5}, .act = act_probe_again, .hint = {"r", "check again"},
     .help = "check again, after installing something; also F5", .is_live = has_rows,
     .waits = true},

    {MODE_READ, .keys = {PRESS_ESCAPE, PRESS_ENTER, 'q', PRESS_LEFT}, .act = act_set_mode,
     .argument = MODE_BROWSE, .hint = {"Esc", "close"}},
    {MODE_READ, .keys = {'?', 'i'}, .act = act_set_mode, .argument = MODE_BROWSE},
    {MODE_READ, .keys = {'f'}, .act = act_move_page, .argument = 1,
     .hint = {"Up, Down, Space", "scroll"}},
    {MODE_REPAIR, .keys = {PRESS_ENTER, 'y', 'f'}, .act = act_repair,
     .hint = {"Enter", "make this change"}, .is_live = has_seen_end},
    {MODE_REPAIR, .keys = {PRESS_ENTER, 'y', 'f'}, .act = act_repair, .hint = {"Enter", "read on"}},
    {MODE_REPAIR, .keys = {PRESS_ESCAPE, 'n', 'q', PRESS_LEFT}, .act = act_set_mode,
     .argument = MODE_BROWSE, .hint = {"Esc", "leave the sources alone"}},
    {MODE_COPY, .keys = {PRESS_ENTER, PRESS_ESCAPE}, .act = act_end_copying},
    {MODE_CONFIRM, .keys = {'f'}, .act = act_fix, .hint = {"f", "fix it instead"},
     .is_live = could_fix_instead},
    {MODE_CONFIRM, .keys = {'y', 'Y'}, .act = act_confirm, .hint = {"y", "yes"}},
    {MODE_CONFIRM, .keys = {'n', 'N', PRESS_ESCAPE, PRESS_ENTER}, .act = act_set_mode,
     .argument = MODE_BROWSE, .hint = {"n", "no"}},

    {MODE_FILTER, .keys = {PRESS_ENTER}, .act = act_set_mode, .argument = MODE_BROWSE,
     .hint = {"Enter", "keep the filter"}},
    {MODE_FILTER, .keys = {PRESS_ESCAPE}, .act = act_clear_filter, .hint = {"Esc", "show all"}},
    {MODE_FILTER, .keys = {PRESS_UP}, .act = act_move, .argument = -1},
    {MODE_FILTER, .keys = {PRESS_DOWN}, .act = act_move, .argument = 1},
    {MODE_EDIT, .keys = {PRESS_ENTER}, .act = act_submit, .hint = {"Enter", "accept"}},
    {MODE_EDIT, .keys = {PRESS_ESCAPE}, .act = act_set_mode, .argument = MODE_BROWSE,
     .hint = {"Esc", "cancel"}},
    {MODE_EDIT, .keys = {PRESS_TAB}, .act = act_complete, .hint = {"Tab", "complete"},
     .help = "while typing: complete a path", .is_live = edits_path},
    {TEXTS, .keys = {CONTROL('u')}, .act = act_delete_text, .argument = MOTION_HOME,
     .hint = {"Ctrl-U", "clear"}, .help = "while typing: delete to the start"},
    {TEXTS, .keys = {CONTROL('k')}, .act = act_delete_text, .argument = MOTION_END,
     .hint = {"Ctrl-K"}, .help = "while typing: delete to the end"},
    {TEXTS, .keys = {CONTROL('w')}, .act = act_delete_text, .argument = MOTION_WORD_LEFT,
     .hint = {"Ctrl-W"}, .help = "while typing: delete the last word or directory"},
    {TEXTS, .keys = {PRESS_BACKSPACE, CONTROL('h')}, .act = act_delete_text,
     .argument = MOTION_LEFT},
    {TEXTS, .keys = {PRESS_DELETE, CONTROL('d')}, .act = act_delete_text, .argument = MOTION_RIGHT},
    {TEXTS, .keys = {PRESS_LEFT, CONTROL('b')}, .act = act_move_in_text, .argument = MOTION_LEFT},
    {TEXTS, .keys = {PRESS_RIGHT, CONTROL('f')}, .act = act_move_in_text, .argument = MOTION_RIGHT},
    {TEXTS, .keys = {PRESS_HOME, CONTROL('a')}, .act = act_move_in_text, .argument = MOTION_HOME,
     .hint = {"Ctrl-A, Ctrl-E"}, .help = "while typing: move to the start or the end"},
    {TEXTS, .keys = {PRESS_END, CONTROL('e')}, .act = act_move_in_text, .argument = MOTION_END},
};

static void show_help(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    g_autoptr(Pool) scratch = pool_new();
    GPtrArray *lines = pool_list(scratch);
    FOR_EACH_ROW (const struct binding, binding, bindings)
        if (binding->help)
            lines_add(scratch, lines,
                      (struct line){STYLE_PLAIN, binding->help,
                                    pool_printf(scratch, "%-15s", binding->hint.keys),
                                    STYLE_ACCENT});
    lines_add(
        scratch, lines,
        (struct line){STYLE_DIM, "The mouse picks rows and steps. * marks what has changed."});
    wizard_read(wizard, "Keys", lines);
}

const struct binding *binding_of(const struct wizard *wizard, unsigned key)
{
    FOR_EACH_ROW (const struct binding, binding, bindings)
        FOR_EACH_ROW (const unsigned, bound, binding->keys)
            if (*bound == key && (binding->modes & wizard->mode) &&
                (!binding->is_live || binding->is_live(wizard)))
                return binding;
    return NULL;
}

GPtrArray *wizard_hints(struct pool *pool, const struct wizard *wizard)
{
    GPtrArray *hints = pool_list(pool);
    FOR_EACH_ROW (const struct binding, binding, bindings)
        if (binding->hint.label && binding_of(wizard, binding->keys[0]) == binding)
            list_add(hints, &binding->hint);
    return hints;
}
