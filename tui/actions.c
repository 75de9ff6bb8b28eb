#include "tui/actions.h"
#include "presets/preset.h"

static void ask(struct wizard *wizard, enum question question)
{
    wizard->mode = MODE_CONFIRM;
    wizard->question = question;
}

const char *wizard_question(const struct wizard *wizard)
{
    static const char *const questions[] = {
        [ASK_TO_USE] = "With this the build will fail. Use it anyway?",
        [ASK_TO_WRITE] = "There are errors, so the build will fail. Write anyway?",
        [ASK_TO_REPLACE] = "That file exists. Replace it?",
        [ASK_TO_QUIT] = "Leave, and lose your answers?",
    };
    return questions[wizard->question];
}

void wizard_read(struct wizard *wizard, const char *title, const GPtrArray *lines)
{
    /* A copy, as the snapshot may be replaced while it is being read. */
    GPtrArray *copies = pool_list(wizard->notices);
    FOR_EACH (const struct line *, line, lines) {
        struct line *copy = POOL_DUP(wizard->notices, *line);
        copy->text = pool_copy(wizard->notices, line->text);
        copy->lead = pool_copy(wizard->notices, line->lead);
        list_add(copies, copy);
    }
    wizard->mode = MODE_READ;
    wizard->reading_title = pool_copy(wizard->notices, title);
    wizard->reading = copies;
    wizard->reading_scroll = 0;
    wizard->has_seen_end = false;
}

void wizard_read_row(struct wizard *wizard)
{
    g_autoptr(Pool) scratch = pool_new();
    const struct row *row = wizard_row(wizard);
    GPtrArray *lines = pool_list(scratch);
    const struct line problem = {STYLE_BOLD, row->detail};
    list_add(lines, row->kind == ROW_FINDING ? &problem : NULL);
    list_add_all(lines, row->lines);
    wizard_read(wizard, row->label, lines);
}

static void show_repairs(struct wizard *wizard)
{
    wizard_read(wizard, "Make this change to the sources?", wizard->snapshot->repairs);
    wizard->mode = MODE_REPAIR;
}

void wizard_repair(struct wizard *wizard, bool makes_repairs)
{
    wizard->session->request.makes_repairs = makes_repairs;
    wizard->mode = MODE_BROWSE;
    wizard->is_stale = wizard->has_answers = true;
    wizard->seeks_choice = makes_repairs;
    wizard_say(wizard, STYLE_FINE,
               makes_repairs
                   ? "The sources will be repaired when you write. tfconf undo takes it back."
                   : NULL);
}

void wizard_fix(struct wizard *wizard)
{
    const struct fix *fix = &wizard_row(wizard)->fix;
    switch (fix->kind) {
    case FIX_ANSWER:
        wizard_answer(wizard, fix->answers, false);
        wizard->mode = MODE_BROWSE;
        wizard->seeks_choice = true;
        editor_set(&wizard->filter, "");
        wizard_say(wizard, STYLE_FINE, pool_printf(wizard->notices, "Done: %s.", fix->effect));
        break;
    case FIX_REPAIR:
        show_repairs(wizard);
        break;
    case FIX_RUN:
        wizard->mode = MODE_COPY;
        break;
    case FIX_CHOOSE:
        wizard_open(wizard, settings[fix->setting].step, fix->setting);
        break;
    case FIX_NONE:
        break;
    }
}

void wizard_end_copying(struct wizard *wizard)
{
    wizard->mode = MODE_BROWSE;
    wizard->seeks_choice = wizard_page(wizard)->index == STEP_REVIEW;
    wizard_probe_again(wizard);
}

/* A finding's row, or a file's. */
static void follow(struct wizard *wizard, const struct row *row)
{
    if (row->fix.kind)
        wizard_fix(wizard);
    else if (row->setting != SETTING_NONE)
        wizard_open(wizard, settings[row->setting].step, row->setting);
    else
        wizard_read_row(wizard);
}

/* A chosen row is not answered again, so its value keeps its origin. */
static void take(struct wizard *wizard, const struct row *row, bool goes_on)
{
    const bool changes =
        row->kind == ROW_TICK ? !goes_on : row->kind == ROW_CHOICE && !row->is_chosen;
    if (changes)
        wizard_answer(wizard, row->answers, goes_on);
    else if (goes_on)
        wizard_turn(wizard, 1);
}

static bool goes_on_from(const struct wizard *wizard, const struct row *row)
{
    if (row->kind == ROW_TICK)
        return wizard_page(wizard)->index == STEP_ARCHS && row->is_chosen;
    return !row->stays || row->is_chosen;
}

static void choose(struct wizard *wizard, const struct row *row, bool finishes)
{
    const bool goes_on = finishes && goes_on_from(wizard, row);
    const bool removes_tick = row->kind == ROW_TICK && row->is_chosen && !goes_on;
    if (row->verdict == SEVERITY_FATAL && !removes_tick) {
        wizard_say(wizard, STYLE_ERROR, "That cannot be used: see why above, or choose another.");
    } else if (row->verdict == SEVERITY_ERROR && goes_on && row->fix.kind == FIX_REPAIR) {
        show_repairs(wizard);
    } else if (row->verdict == SEVERITY_ERROR && !removes_tick && !wizard->session->force) {
        ask(wizard, ASK_TO_USE);
    } else {
        take(wizard, row, goes_on);
    }
}

static void finish(struct wizard *wizard, const struct row *row)
{
    wizard->session->starts_build = row->kind == ROW_BUILD;
    wizard->outcome = OUTCOME_WRITE;
}

static void write_files(struct wizard *wizard, const struct row *row)
{
    if (row->verdict == SEVERITY_FATAL)
        wizard_say(wizard, STYLE_ERROR,
                   "Nothing can be written yet: mend the step that is marked.");
    else if (row->verdict == SEVERITY_ERROR && !wizard->session->force)
        ask(wizard, ASK_TO_WRITE);
    else
        finish(wizard, row);
}

void wizard_activate(struct wizard *wizard, bool finishes)
{
    const struct row *row = wizard_row(wizard);
    switch (row ? row->kind : ROW_HEADING) {
    case ROW_CHOICE:
    case ROW_TICK:
    case ROW_CONTINUE:
        choose(wizard, row, finishes);
        break;
    case ROW_FIELD:
    case ROW_EXPORT:
        wizard->mode = MODE_EDIT;
        editor_set(&wizard->editor, row->kind == ROW_FIELD ? row->value : "my-build" PRESET_SUFFIX);
        break;
    case ROW_JUMP:
        wizard_open(wizard, row->page, row->setting);
        break;
    case ROW_TEXT:
    case ROW_FINDING:
        follow(wizard, row);
        break;
    case ROW_REPAIR:
        if (row->is_chosen)
            wizard_repair(wizard, false);
        else
            show_repairs(wizard);
        break;
    case ROW_WRITE:
    case ROW_BUILD:
        if (finishes)
            write_files(wizard, row);
        break;
    case ROW_HEADING:
        break;
    }
}

static void export_preset(struct wizard *wizard, bool replace)
{
    struct pool *pool = wizard->notices;
    const char *file = editor_path(pool, wizard->editor.text);
    if (!replace && file_is_regular(file)) {
        ask(wizard, ASK_TO_REPLACE);
        return;
    }
    const char *failure = *file ? NULL : "a file name is needed";
    if (!failure)
        failure = wizard->session->is_dry_run
                      ? "this is a dry run, so nothing is written"
                      : preset_save(pool, file, wizard_row(wizard)->value, replace);
    wizard->mode = failure ? MODE_EDIT : MODE_BROWSE;
    wizard_say(wizard, failure ? STYLE_ERROR : STYLE_FINE,
               failure ? failure : pool_printf(pool, "Exported %s", file));
}

void wizard_submit(struct wizard *wizard)
{
    const struct row *row = wizard_row(wizard);
    if (row->kind == ROW_EXPORT) {
        export_preset(wizard, false);
        return;
    }
    g_autoptr(Pool) scratch = pool_new();
    const enum setting_id id = row->setting;
    const char *text = setting_is_place(id) ? editor_path(scratch, wizard->editor.text)
                                            : text_trim(scratch, wizard->editor.text);
    const struct parsed_value parsed =
        *text ? value_parse(scratch, id, text) : (struct parsed_value){0};
    if (parsed.problem) {
        wizard_say(wizard, STYLE_ERROR, pool_printf(scratch, "That %s.", parsed.problem));
        return;
    }
    const struct answers answers = field_answers(id, parsed.value);
    wizard_answer(wizard, &answers, false);
    wizard->mode = MODE_BROWSE;
    wizard->seeks_choice = !*row->detail; /* A "Type a ..." row: its result is listed above. */
    editor_set(&wizard->filter, "");
    wizard_keep_cursor(wizard, row);
}

void wizard_confirm(struct wizard *wizard)
{
    const struct row *row = wizard_row(wizard);
    wizard->mode = MODE_BROWSE;
    switch (wizard->question) {
    case ASK_TO_USE:
        take(wizard, row, goes_on_from(wizard, row));
        break;
    case ASK_TO_WRITE:
        wizard->session->force = true;
        finish(wizard, row);
        break;
    case ASK_TO_REPLACE:
        export_preset(wizard, true);
        break;
    case ASK_TO_QUIT:
        wizard->outcome = OUTCOME_CANCEL;
        break;
    }
}
