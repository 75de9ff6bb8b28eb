/* The key bindings. The footer and the help are made from this table. */
#include "tui/keys.h"

enum { FAR = 1 << 20, MOST_KEYS = 4, MOST_TYPED_AHEAD = 1 << 14 };

#define CONTROL(letter) ((letter) - 'a' + 1)

struct binding {
    unsigned modes;
    unsigned keys[MOST_KEYS];
    void (*act)(struct wizard *wizard, int argument);
    int argument;
    struct key_hint hint;                         /* Without a label it stays off the footer. */
    const char *help;                             /* Without help it stays off the key list. */
    bool (*is_live)(const struct wizard *wizard); /* NULL is always. */
    bool waits;                                   /* It needs verdicts on the present answers. */
};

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
            (row->kind == ROW_CHOICE || wizard->page == STEP_ARCHS));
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
    return has_rows(wizard) && wizard->page != STEP_BACKEND;
}

static bool edits_path(const struct wizard *wizard)
{
    return on_row(wizard, ROW_EXPORT) ||
           (on_row(wizard, ROW_FIELD) && setting_is_place(wizard_row(wizard)->setting));
}

static void move(struct wizard *wizard, int distance)
{
    if (wizard->mode == MODE_READ)
        wizard->reading_scroll = CLAMP(wizard->reading_scroll + distance, 0, FAR);
    else
        wizard_move(wizard, distance);
}

static void move_page(struct wizard *wizard, int direction)
{
    move(wizard, direction * MAX(wizard->list_height - 1, 1));
}

static void activate(struct wizard *wizard, int finishes)
{
    wizard_activate(wizard, finishes);
}

static void open_step(struct wizard *wizard, int number)
{
    for (unsigned page = 0; page < STEP_COUNT; page++)
        if (wizard->snapshot->pages[page].summary.applies && --number == 0)
            wizard_open(wizard, page, SETTING_NONE);
}

static void open_review(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_open(wizard, STEP_REVIEW, SETTING_NONE);
}

static void set_mode(struct wizard *wizard, int mode)
{
    wizard->mode = (enum mode)mode;
}

static void clear_filter(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    const struct row *row = wizard_row(wizard);
    editor_set(&wizard->filter, "");
    wizard->mode = MODE_BROWSE;
    wizard_keep_cursor(wizard, row);
}

static void start_path(struct wizard *wizard, int first)
{
    const struct page *page = wizard_page(wizard);
    FOR_EACH (const struct row *, row, page->rows)
        if (row->kind == ROW_FIELD && row->setting == page->path_setting)
            wizard_keep_cursor(wizard, row);
    wizard_activate(wizard, true);
    if (first)
        editor_set(&wizard->editor, (char[]){(char)first, 0});
}

static void toggle_rare(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    const struct row *row = wizard_row(wizard);
    wizard->shows_rare = !wizard->shows_rare;
    wizard_keep_cursor(wizard, row);
    wizard_say(wizard, STYLE_DIM,
               wizard->shows_rare ? "Rare settings are shown, at the end of each list."
                                  : "Rare settings are hidden.");
}

static void probe_again(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard->is_stale = wizard->wants_fresh_probes = true;
}

static void read_row(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    if (wizard_row(wizard))
        wizard_read(wizard, wizard_row(wizard)->label, wizard_row(wizard)->lines);
}

static void quit(struct wizard *wizard, int at_once)
{
    wizard->outcome = at_once || !wizard->has_answers ? OUTCOME_CANCEL : OUTCOME_OPEN;
    wizard->mode = MODE_CONFIRM;
    wizard->question = ASK_TO_QUIT;
}

static struct editor *editor_of(struct wizard *wizard)
{
    return wizard->mode == MODE_FILTER ? &wizard->filter : &wizard->editor;
}

static void move_in_text(struct wizard *wizard, int motion)
{
    editor_move(editor_of(wizard), (enum motion)motion);
}

static void delete_text(struct wizard *wizard, int motion)
{
    editor_delete(editor_of(wizard), (enum motion)motion);
    wizard_move(wizard, wizard->mode == MODE_FILTER ? -FAR : 0);
}

static void complete(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    g_autoptr(Pool) scratch = pool_new();
    const GPtrArray *names = editor_complete(scratch, &wizard->editor);
    if (names->len != 1)
        wizard_say(wizard, STYLE_DIM,
                   text_or(list_join(scratch, names, "  "), "Nothing there starts like that."));
}

static void submit(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_submit(wizard);
}

static void confirm(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_confirm(wizard);
}

static void show_help(struct wizard *wizard, int unused);

#define LISTS (MODE_BROWSE | MODE_READ)
#define TEXTS (MODE_EDIT | MODE_FILTER)

/* The first live binding of a key wins. */
static const struct binding bindings[] = {
    {MODE_BROWSE, .keys = {PRESS_ENTER}, .act = activate, .argument = true,
     .hint = {"Enter", "write"}, .is_live = on_write, .waits = true},
    {MODE_BROWSE, .keys = {PRESS_ENTER}, .act = activate, .argument = true,
     .hint = {"Enter", "next"}, .is_live = leads_on, .waits = true},
    {MODE_BROWSE, .keys = {PRESS_ENTER}, .act = activate, .argument = true,
     .hint = {"Enter", "choose"}, .help = "choose the highlighted row, and go on",
     .is_live = has_rows, .waits = true},
    {MODE_BROWSE, .keys = {' '}, .act = activate, .hint = {"Space", "tick"}, .is_live = on_tick,
     .waits = true},
    {MODE_BROWSE, .keys = {' '}, .act = activate, .hint = {"Space"},
     .help = "tick or choose, and stay", .is_live = has_rows, .waits = true},
    {MODE_BROWSE, .keys = {PRESS_ESCAPE}, .act = clear_filter, .hint = {"Esc", "show all"},
     .is_live = is_filtered},
    {MODE_BROWSE, .keys = {PRESS_ESCAPE, PRESS_LEFT, PRESS_BACK_TAB, 'h'}, .act = wizard_turn,
     .argument = -1, .hint = {"Esc", "back"}, .help = "previous step; also Left, Shift-Tab, h",
     .is_live = can_go_back},
    {MODE_BROWSE, .keys = {PRESS_RIGHT, PRESS_TAB, 'l'}, .act = wizard_turn, .argument = 1,
     .hint = {"Tab"}, .help = "next step, changing nothing; also Right, l", .is_live = has_rows},
    {LISTS, .keys = {PRESS_UP, 'k'}, .act = move, .argument = -1, .hint = {"Up, k"},
     .help = "move up"},
    {LISTS, .keys = {PRESS_DOWN, 'j'}, .act = move, .argument = 1, .hint = {"Down, j"},
     .help = "move down"},
    {LISTS, .keys = {PRESS_PAGE_UP}, .act = move_page, .argument = -1, .hint = {"PgUp, PgDn"},
     .help = "move by a page"},
    {LISTS, .keys = {PRESS_PAGE_DOWN, ' '}, .act = move_page, .argument = 1},
    {LISTS, .keys = {PRESS_HOME, 'g'}, .act = move, .argument = -FAR, .hint = {"Home, End"},
     .help = "move to the first or last row"},
    {LISTS, .keys = {PRESS_END, 'G'}, .act = move, .argument = FAR},
    {MODE_BROWSE, .keys = {'1'}, .act = open_step, .argument = 1, .hint = {"1 to 7"},
     .help = "go to that step", .is_live = has_rows},
    {MODE_BROWSE, .keys = {'2'}, .act = open_step, .argument = 2, .is_live = has_rows},
    {MODE_BROWSE, .keys = {'3'}, .act = open_step, .argument = 3, .is_live = has_rows},
    {MODE_BROWSE, .keys = {'4'}, .act = open_step, .argument = 4, .is_live = has_rows},
    {MODE_BROWSE, .keys = {'5'}, .act = open_step, .argument = 5, .is_live = has_rows},
    {MODE_BROWSE, .keys = {'6'}, .act = open_step, .argument = 6, .is_live = has_rows},
    {MODE_BROWSE, .keys = {'7'}, .act = open_step, .argument = 7, .is_live = has_rows},
    {MODE_BROWSE, .keys = {'v'}, .act = open_review, .hint = {"v"},
     .help = "go to the review, where / finds any setting", .is_live = has_rows},
    {MODE_BROWSE, .keys = {'/'}, .act = set_mode, .argument = MODE_FILTER, .hint = {"/", "filter"},
     .help = "filter a long list, by name or product", .is_live = can_filter, .waits = true},
    {MODE_BROWSE, .keys = {'/'}, .act = start_path, .argument = '/', .hint = {"/", "type a path"},
     .is_live = takes_path, .waits = true},
    {MODE_BROWSE, .keys = {'~'}, .act = start_path, .argument = '~', .hint = {"/, ~"},
     .help = "start to type or paste a path", .is_live = takes_path, .waits = true},
    {MODE_BROWSE, .keys = {'e'}, .act = start_path, .hint = {"e"}, .help = "edit the chosen path",
     .is_live = takes_path, .waits = true},
    {MODE_BROWSE, .keys = {'?', PRESS_F1}, .act = show_help, .hint = {"?", "keys"},
     .help = "this list; also F1"},
    {MODE_BROWSE, .keys = {'q'}, .act = quit, .hint = {"q", "quit"},
     .help = "leave without writing; also Ctrl-C"},
    {MODE_BROWSE, .keys = {'t'}, .act = toggle_rare, .hint = {"t", "rare"},
     .help = "show or hide the rare settings", .is_live = has_rows},
    {MODE_BROWSE, .keys = {'i'}, .act = read_row, .hint = {"i", "details"},
     .help = "read the whole explanation", .is_live = has_rows},
    {MODE_BROWSE, .keys = {'r', PRESS_F5}, .act = probe_again, .hint = {"r", "probe again"},
     .help = "probe again, after installing something; also F5", .is_live = has_rows,
     .waits = true},

    {MODE_READ, .keys = {PRESS_ESCAPE, PRESS_ENTER, 'q', PRESS_LEFT}, .act = set_mode,
     .argument = MODE_BROWSE, .hint = {"Esc", "close"}},
    {MODE_READ, .keys = {'?', 'i'}, .act = set_mode, .argument = MODE_BROWSE},
    {MODE_READ, .keys = {'f'}, .act = move_page, .argument = 1,
     .hint = {"Up, Down, Space", "scroll"}},
    {MODE_CONFIRM, .keys = {'y', 'Y'}, .act = confirm, .hint = {"y", "yes"}},
    {MODE_CONFIRM, .keys = {'n', 'N', PRESS_ESCAPE, PRESS_ENTER}, .act = set_mode,
     .argument = MODE_BROWSE, .hint = {"n", "no"}},

    {MODE_FILTER, .keys = {PRESS_ENTER}, .act = set_mode, .argument = MODE_BROWSE,
     .hint = {"Enter", "keep the filter"}},
    {MODE_FILTER, .keys = {PRESS_ESCAPE}, .act = clear_filter, .hint = {"Esc", "show all"}},
    {MODE_FILTER, .keys = {PRESS_UP}, .act = move, .argument = -1},
    {MODE_FILTER, .keys = {PRESS_DOWN}, .act = move, .argument = 1},
    {MODE_EDIT, .keys = {PRESS_ENTER}, .act = submit, .hint = {"Enter", "accept"}},
    {MODE_EDIT, .keys = {PRESS_ESCAPE}, .act = set_mode, .argument = MODE_BROWSE,
     .hint = {"Esc", "cancel"}},
    {MODE_EDIT, .keys = {PRESS_TAB}, .act = complete, .hint = {"Tab", "complete"},
     .help = "while typing: complete a path", .is_live = edits_path},
    {TEXTS, .keys = {CONTROL('u')}, .act = delete_text, .argument = MOTION_HOME,
     .hint = {"Ctrl-U", "clear"}, .help = "while typing: delete to the start"},
    {TEXTS, .keys = {CONTROL('k')}, .act = delete_text, .argument = MOTION_END, .hint = {"Ctrl-K"},
     .help = "while typing: delete to the end"},
    {TEXTS, .keys = {CONTROL('w')}, .act = delete_text, .argument = MOTION_WORD_LEFT,
     .hint = {"Ctrl-W"}, .help = "while typing: delete the last word or directory"},
    {TEXTS, .keys = {PRESS_BACKSPACE, CONTROL('h')}, .act = delete_text, .argument = MOTION_LEFT},
    {TEXTS, .keys = {PRESS_DELETE, CONTROL('d')}, .act = delete_text, .argument = MOTION_RIGHT},
    {TEXTS, .keys = {PRESS_LEFT, CONTROL('b')}, .act = move_in_text, .argument = MOTION_LEFT},
    {TEXTS, .keys = {PRESS_RIGHT, CONTROL('f')}, .act = move_in_text, .argument = MOTION_RIGHT},
    {TEXTS, .keys = {PRESS_HOME, CONTROL('a')}, .act = move_in_text, .argument = MOTION_HOME,
     .hint = {"Ctrl-A, Ctrl-E"}, .help = "while typing: move to the start or the end"},
    {TEXTS, .keys = {PRESS_END, CONTROL('e')}, .act = move_in_text, .argument = MOTION_END},
};

static void show_help(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    g_autoptr(Pool) scratch = pool_new();
    GPtrArray *lines = pool_list(scratch);
    FOR_EACH_ROW (const struct binding, binding, bindings) {
        const struct line line = {STYLE_PLAIN,
                                  pool_printf(scratch, "%-15s %s", text_or(binding->hint.keys, ""),
                                              text_or(binding->help, ""))};
        list_add(lines, binding->help ? POOL_DUP(scratch, line) : NULL);
    }
    list_add(lines, &(struct line){STYLE_DIM,
                                   "The mouse picks rows and steps. * marks what has changed."});
    wizard_read(wizard, "Keys", lines);
}

static const struct binding *binding_of(const struct wizard *wizard, unsigned key)
{
    FOR_EACH_ROW (const struct binding, binding, bindings)
        FOR_EACH_ROW (const unsigned, bound, binding->keys)
            if (*bound == key && (binding->modes & wizard->mode) &&
                (!binding->is_live || binding->is_live(wizard)))
                return binding;
    return NULL;
}

/* While a probe runs, looking around goes on; a key that decides something waits its turn. */
static bool must_wait(const struct wizard *wizard, const struct binding *binding)
{
    if (!wizard->is_stale)
        return false;
    if (wizard->typed_ahead->len || wizard->advances)
        return true;
    if (!wizard->snapshot && wizard->mode == MODE_BROWSE)
        return !binding || binding->act == move || binding->act == move_page;
    return binding && binding->waits;
}

static void type(struct wizard *wizard, unsigned key)
{
    char text[8] = {0};
    g_unichar_to_utf8(key, text);
    if (editor_insert(editor_of(wizard), text)) {
        wizard_move(wizard, wizard->mode == MODE_FILTER ? -FAR : 0);
    } else {
        wizard->message = "The rest was dropped: a line holds 4 KiB.";
        wizard->message_style = STYLE_WARNING;
    }
}

void wizard_press(struct wizard *wizard, unsigned key)
{
    if (!key || wizard->outcome != OUTCOME_OPEN)
        return;
    const struct binding *binding = binding_of(wizard, key);
    if (key == PRESS_INTERRUPT) {
        quit(wizard, true);
    } else if (must_wait(wizard, binding)) {
        if (wizard->typed_ahead->len < MOST_TYPED_AHEAD)
            g_array_append_val(wizard->typed_ahead, key);
        else
            wizard->has_lost_keys = true;
    } else {
        wizard->message = NULL;
        if (binding)
            binding->act(wizard, binding->argument);
        else if ((wizard->mode & TEXTS) && key < PRESS_UP)
            type(wizard, key);
    }
}

GPtrArray *wizard_hints(struct pool *pool, const struct wizard *wizard)
{
    GPtrArray *hints = pool_list(pool);
    FOR_EACH_ROW (const struct binding, binding, bindings)
        if (binding->hint.label && binding_of(wizard, binding->keys[0]) == binding)
            list_add(hints, &binding->hint);
    return hints;
}

void wizard_accept(struct wizard *wizard, struct snapshot *snapshot)
{
    wizard_show(wizard, snapshot);
    g_autoptr(GArray) waiting = wizard->typed_ahead;
    wizard->typed_ahead = g_array_new(false, false, sizeof(unsigned));
    for (guint i = 0; i < waiting->len; i++)
        wizard_press(wizard, g_array_index(waiting, unsigned, i));
    if (wizard->has_lost_keys)
        wizard_say(wizard, STYLE_WARNING, "The rest was dropped: 16,384 keys wait for a probe.");
    wizard->has_lost_keys = false;
}

void wizard_refresh(struct wizard *wizard, struct machine **machine)
{
    while (wizard->is_stale && wizard->outcome == OUTCOME_OPEN) {
        wizard_renew_machine(wizard, machine);
        wizard_accept(wizard, snapshot_make(*machine, &wizard->session->request));
    }
}
