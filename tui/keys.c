/* The key bindings. The footer and the help are made from this table. */
#include "tui/state.h"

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
    {MODE_BROWSE, {PRESS_ENTER}, activate, true, {"Enter", "write"}, NULL, on_write, .waits = true},
    {MODE_BROWSE, {PRESS_ENTER}, activate, true, {"Enter", "next"}, NULL, leads_on, .waits = true},
    {MODE_BROWSE,
     {PRESS_ENTER},
     activate,
     true,
     {"Enter", "choose"},
     "choose the highlighted row, and go on",
     has_rows,
     .waits = true},
    {MODE_BROWSE, {' '}, activate, false, {"Space", "tick"}, NULL, on_tick, .waits = true},
    {MODE_BROWSE,
     {' '},
     activate,
     false,
     {"Space"},
     "tick or choose, and stay",
     has_rows,
     .waits = true},
    {MODE_BROWSE, {PRESS_ESCAPE}, clear_filter, 0, {"Esc", "show all"}, NULL, is_filtered},
    {MODE_BROWSE,
     {PRESS_ESCAPE, PRESS_LEFT, PRESS_BACK_TAB, 'h'},
     wizard_turn,
     -1,
     {"Esc", "back"},
     "previous step; also Left, Shift-Tab, h",
     can_go_back},
    {MODE_BROWSE,
     {PRESS_RIGHT, PRESS_TAB, 'l'},
     wizard_turn,
     1,
     {"Tab"},
     "next step, changing nothing; also Right, l",
     has_rows},
    {LISTS, {PRESS_UP, 'k'}, move, -1, {"Up, k"}, "move up"},
    {LISTS, {PRESS_DOWN, 'j'}, move, 1, {"Down, j"}, "move down"},
    {LISTS, {PRESS_PAGE_UP}, move_page, -1, {"PgUp, PgDn"}, "move by a page"},
    {LISTS, {PRESS_PAGE_DOWN, ' '}, move_page, 1},
    {LISTS, {PRESS_HOME, 'g'}, move, -FAR, {"Home, End"}, "move to the first or last row"},
    {LISTS, {PRESS_END, 'G'}, move, FAR},
    {MODE_BROWSE, {'1'}, open_step, 1, {"1 to 7"}, "go to that step", has_rows},
    {MODE_BROWSE, {'2'}, open_step, 2, .is_live = has_rows},
    {MODE_BROWSE, {'3'}, open_step, 3, .is_live = has_rows},
    {MODE_BROWSE, {'4'}, open_step, 4, .is_live = has_rows},
    {MODE_BROWSE, {'5'}, open_step, 5, .is_live = has_rows},
    {MODE_BROWSE, {'6'}, open_step, 6, .is_live = has_rows},
    {MODE_BROWSE, {'7'}, open_step, 7, .is_live = has_rows},
    {MODE_BROWSE,
     {'v'},
     open_review,
     0,
     {"v"},
     "go to the review, where / finds any setting",
     has_rows},
    {MODE_BROWSE,
     {'/'},
     set_mode,
     MODE_FILTER,
     {"/", "filter"},
     "filter a long list, by name or product",
     can_filter,
     .waits = true},
    {MODE_BROWSE, {'/'}, start_path, '/', {"/", "type a path"}, NULL, takes_path, .waits = true},
    {MODE_BROWSE,
     {'~'},
     start_path,
     '~',
     {"/, ~"},
     "start to type or paste a path",
     takes_path,
     .waits = true},
    {MODE_BROWSE, {'e'}, start_path, 0, {"e"}, "edit the chosen path", takes_path, .waits = true},
    {MODE_BROWSE, {'?', PRESS_F1}, show_help, 0, {"?", "keys"}, "this list; also F1"},
    {MODE_BROWSE, {'q'}, quit, false, {"q", "quit"}, "leave without writing; also Ctrl-C"},
    {MODE_BROWSE, {'t'}, toggle_rare, 0, {"t", "rare"}, "show or hide the rare settings", has_rows},
    {MODE_BROWSE, {'i'}, read_row, 0, {"i", "details"}, "read the whole explanation", has_rows},
    {MODE_BROWSE,
     {'r', PRESS_F5},
     probe_again,
     0,
     {"r", "probe again"},
     "probe again, after installing something; also F5",
     has_rows,
     .waits = true},

    {MODE_READ,
     {PRESS_ESCAPE, PRESS_ENTER, 'q', PRESS_LEFT},
     set_mode,
     MODE_BROWSE,
     {"Esc", "close"}},
    {MODE_READ, {'?', 'i'}, set_mode, MODE_BROWSE},
    {MODE_READ, {'f'}, move_page, 1, {"Up, Down, Space", "scroll"}},
    {MODE_CONFIRM, {'y', 'Y'}, confirm, 0, {"y", "yes"}},
    {MODE_CONFIRM, {'n', 'N', PRESS_ESCAPE, PRESS_ENTER}, set_mode, MODE_BROWSE, {"n", "no"}},

    {MODE_FILTER, {PRESS_ENTER}, set_mode, MODE_BROWSE, {"Enter", "keep the filter"}},
    {MODE_FILTER, {PRESS_ESCAPE}, clear_filter, 0, {"Esc", "show all"}},
    {MODE_FILTER, {PRESS_UP}, move, -1},
    {MODE_FILTER, {PRESS_DOWN}, move, 1},
    {MODE_EDIT, {PRESS_ENTER}, submit, 0, {"Enter", "accept"}},
    {MODE_EDIT, {PRESS_ESCAPE}, set_mode, MODE_BROWSE, {"Esc", "cancel"}},
    {MODE_EDIT,
     {PRESS_TAB},
     complete,
     0,
     {"Tab", "complete"},
     "while typing: complete a path",
     edits_path},
    {TEXTS,
     {CONTROL('u')},
     delete_text,
     MOTION_HOME,
     {"Ctrl-U", "clear"},
     "while typing: delete to the start"},
    {TEXTS, {CONTROL('k')}, delete_text, MOTION_END, {"Ctrl-K"}, "while typing: delete to the end"},
    {TEXTS,
     {CONTROL('w')},
     delete_text,
     MOTION_WORD_LEFT,
     {"Ctrl-W"},
     "while typing: delete the last word or directory"},
    {TEXTS, {PRESS_BACKSPACE, CONTROL('h')}, delete_text, MOTION_LEFT},
    {TEXTS, {PRESS_DELETE, CONTROL('d')}, delete_text, MOTION_RIGHT},
    {TEXTS, {PRESS_LEFT, CONTROL('b')}, move_in_text, MOTION_LEFT},
    {TEXTS, {PRESS_RIGHT, CONTROL('f')}, move_in_text, MOTION_RIGHT},
    {TEXTS,
     {PRESS_HOME, CONTROL('a')},
     move_in_text,
     MOTION_HOME,
     {"Ctrl-A, Ctrl-E"},
     "while typing: move to the start or the end"},
    {TEXTS, {PRESS_END, CONTROL('e')}, move_in_text, MOTION_END},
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
    editor_insert(editor_of(wizard), text);
    wizard_move(wizard, wizard->mode == MODE_FILTER ? -FAR : 0);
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
