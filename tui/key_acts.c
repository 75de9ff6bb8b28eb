#include "tui/key_acts.h"

void act_move(struct wizard *wizard, int distance)
{
    if (wizard->mode & (MODE_READ | MODE_REPAIR))
        wizard->reading_scroll = CLAMP(wizard->reading_scroll + distance, 0, FAR);
    else
        wizard_move(wizard, distance);
}

void act_move_page(struct wizard *wizard, int direction)
{
    act_move(wizard, direction * MAX(wizard->list_height - 1, 1));
}

void act_activate(struct wizard *wizard, int finishes)
{
    wizard_activate(wizard, finishes);
}

void act_open_step(struct wizard *wizard, int number)
{
    for (unsigned page = 0; page < STEP_COUNT; page++)
        if (wizard->snapshot->steps[page].applies && --number == 0)
            wizard_open(wizard, page, SETTING_NONE);
}

void act_open_review(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_open(wizard, STEP_REVIEW, SETTING_NONE);
}

void act_set_mode(struct wizard *wizard, int mode)
{
    wizard->mode = (enum mode)mode;
}

void act_clear_filter(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    const struct row *row = wizard_row(wizard);
    editor_set(&wizard->filter, "");
    wizard->mode = MODE_BROWSE;
    wizard_keep_cursor(wizard, row);
}

void act_start_path(struct wizard *wizard, int first)
{
    const struct page *page = wizard_page(wizard);
    FOR_EACH (const struct row *, row, page->rows)
        if (row->kind == ROW_FIELD && row->setting == page->path_setting)
            wizard_keep_cursor(wizard, row);
    wizard_activate(wizard, true);
    if (first)
        editor_set(&wizard->editor, (char[]){(char)first, 0});
}

void act_toggle_rare(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    const struct row *row = wizard_row(wizard);
    wizard->shows_rare = !wizard->shows_rare;
    wizard_keep_cursor(wizard, row);
    wizard_say(wizard, STYLE_DIM,
               wizard->shows_rare ? "Advanced settings are shown, at the end of each list."
                                  : "Advanced settings are hidden.");
}

void act_probe_again(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_probe_again(wizard);
}

void act_read_row(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    if (wizard_row(wizard))
        wizard_read_row(wizard);
}

void act_quit(struct wizard *wizard, int at_once)
{
    wizard->outcome = at_once || !wizard->has_answers ? OUTCOME_CANCEL : OUTCOME_OPEN;
    wizard->mode = MODE_CONFIRM;
    wizard->question = ASK_TO_QUIT;
}

static struct editor *editor_of(struct wizard *wizard)
{
    return wizard->mode == MODE_FILTER ? &wizard->filter : &wizard->editor;
}

void act_move_in_text(struct wizard *wizard, int motion)
{
    editor_move(editor_of(wizard), (enum motion)motion);
}

void act_delete_text(struct wizard *wizard, int motion)
{
    editor_delete(editor_of(wizard), (enum motion)motion);
    wizard_move(wizard, wizard->mode == MODE_FILTER ? -FAR : 0);
}

void act_complete(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    g_autoptr(Pool) scratch = pool_new();
    const GPtrArray *names = editor_complete(scratch, &wizard->editor);
    if (names->len != 1)
        wizard_say(wizard, STYLE_DIM,
                   text_or(list_join(scratch, names, "  "), "Nothing there starts like that."));
}

void act_submit(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_submit(wizard);
}

void act_confirm(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_confirm(wizard);
}

void act_fix(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_fix(wizard);
}

/* Nothing is applied before its last line has been on the screen. */
void act_repair(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    if (wizard->has_seen_end)
        wizard_repair(wizard, true);
    else
        act_move_page(wizard, 1);
}

void act_end_copying(struct wizard *wizard, int unused G_GNUC_UNUSED)
{
    wizard_end_copying(wizard);
}

void act_type(struct wizard *wizard, int key)
{
    char text[8] = {0};
    g_unichar_to_utf8((gunichar)key, text);
    if (editor_insert(editor_of(wizard), text)) {
        wizard_move(wizard, wizard->mode == MODE_FILTER ? -FAR : 0);
    } else {
        wizard->message = "The rest was dropped: a line holds 4 KiB.";
        wizard->message_style = STYLE_WARNING;
    }
}
