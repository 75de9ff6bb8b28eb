/* The same questions line by line, for screen readers and dumb terminals. */
#include "tui/front.h"
#include "tui/lines.h"

#include <stdlib.h>
#include <string.h>
#include <termios.h>

struct dialogue {
    struct wizard *wizard;
    FILE *input, *output;
    struct pool *pool; /* For one turn. */
    bool lists_rows;
};

static void say(const struct dialogue *dialogue, const char *text)
{
    (void)fprintf(dialogue->output, "%s\n", text_printable(dialogue->pool, text));
}

/* NULL at the end of input, which cancels. */
static const char *prompt(const struct dialogue *dialogue, const char *question)
{
    char *line = NULL;
    size_t size = 0;
    (void)fprintf(dialogue->output, "%s ", text_printable(dialogue->pool, question));
    (void)fflush(dialogue->output);
    const bool has_line = !process_is_cancelled() && getline(&line, &size, dialogue->input) >= 0;
    pool_own(dialogue->pool, line, free);
    if (!has_line)
        wizard_press(dialogue->wizard, PRESS_INTERRUPT);
    return has_line ? text_trim(dialogue->pool, line) : NULL;
}

static void say_lines(const struct dialogue *dialogue, const GPtrArray *lines)
{
    FOR_EACH (const struct line *, line, lines) {
        const char *lead = line->kind == LINE_CELL && line->mark ? "lacking:" : line->lead;
        lead = line->kind == LINE_COMMAND ? "" : text_trim(dialogue->pool, lead);
        say(dialogue,
            pool_printf(dialogue->pool, "    %s%s%s", lead, *lead ? " " : "", line->text));
    }
}

static void list_rows(const struct dialogue *dialogue, const GPtrArray *rows)
{
    const struct page *page = wizard_page(dialogue->wizard);
    say(dialogue, "");
    say(dialogue, pool_printf(dialogue->pool, "%s: %s", page->summary.name, page->question));
    unsigned number = 0;
    FOR_EACH (const struct row *, row, rows) {
        const char *verdict =
            row->is_judged && row->verdict >= SEVERITY_WARNING
                ? pool_printf(dialogue->pool, " (%s)", severity_name(row->verdict))
                : "";
        say(dialogue, row->kind == ROW_HEADING
                          ? pool_printf(dialogue->pool, " %s:", row->label)
                          : pool_printf(dialogue->pool, "  %u. %s%s%s%s%s%s", ++number, row->label,
                                        *row->detail ? ", " : "", row->detail,
                                        row->is_chosen ? " (chosen)" : "",
                                        row->is_changed ? " (changed)" : "", verdict));
    }
    const struct row *current = wizard_row(dialogue->wizard);
    if (current && current->kind == ROW_FINDING)
        say(dialogue, pool_printf(dialogue->pool, "    %s: %s", current->label, current->detail));
    if (current && current->verdict >= SEVERITY_WARNING)
        say_lines(dialogue, current->lines);
}

static bool move_to(struct wizard *wizard, const GPtrArray *rows, int number)
{
    FOR_EACH (const struct row *, row, rows) {
        if (row->kind != ROW_HEADING && --number == 0) {
            wizard->cursor = (int)list_index(rows, row);
            return true;
        }
    }
    return false;
}

static void submit(const struct dialogue *dialogue, const char *text)
{
    if (!text_is_printable(text) || strlen(text) >= EDITOR_LIMIT) {
        wizard_say(dialogue->wizard, STYLE_ERROR,
                   "That is too long, or holds a control character.");
        return;
    }
    if (*text)
        editor_set(&dialogue->wizard->editor, text_is(text, "-") ? "" : text);
    wizard_submit(dialogue->wizard);
}

static void obey(struct dialogue *dialogue, const GPtrArray *rows, const char *line)
{
    struct wizard *wizard = dialogue->wizard;
    const bool asks_why = *line == '?';
    if (!*line) {
        wizard_activate(wizard, true);
    } else if (text_matches(line, "^\\?? *\\d+$") &&
               move_to(wizard, rows, text_number(text_trim(dialogue->pool, line + asks_why)))) {
        dialogue->lists_rows = !asks_why;
        if (asks_why)
            say_lines(dialogue, wizard_row(wizard)->lines);
        else
            wizard_activate(wizard, wizard_row(wizard)->kind != ROW_TICK);
    } else if (text_matches(line, "^[/~]") && wizard_page(wizard)->path_setting != SETTING_NONE) {
        wizard_press(wizard, 'e');
        submit(dialogue, line);
    } else if (text_matches(line, "^(?i)[bntrqfc]$")) {
        const unsigned key = (unsigned)g_ascii_tolower(*line);
        wizard_press(wizard, key == 'b' ? PRESS_LEFT : key == 'n' ? PRESS_RIGHT : key);
    } else {
        dialogue->lists_rows = false;
        say(dialogue, "Type a number to choose or tick, ?number for its details, or a path. Enter "
                      "takes the default.");
        say(dialogue, "f applies the fix that was shown, and c prints its commands alone.");
        say(dialogue,
            "b goes back, n goes on, t shows advanced settings, r checks again, q leaves.");
    }
}

static void browse(struct dialogue *dialogue)
{
    const struct row *current = wizard_row(dialogue->wizard);
    const GPtrArray *rows = wizard_rows(dialogue->pool, dialogue->wizard);
    if (dialogue->lists_rows)
        list_rows(dialogue, rows);
    dialogue->lists_rows = true;
    const char *usual = current ? current->label : "";
    if (current && current->kind == ROW_TICK && current->is_chosen)
        usual = wizard_page(dialogue->wizard)->summary.value;
    else if (current && current->kind == ROW_FINDING && current->fix.kind)
        usual = "apply the fix";
    const char *line =
        prompt(dialogue, pool_printf(dialogue->pool, "Your choice, or ? for help [%s]:", usual));
    if (line)
        obey(dialogue, rows, line);
    /* After ticking or editing, Enter should lead on rather than repeat that. */
    dialogue->wizard->seeks_choice |= dialogue->wizard->is_stale;
}

static void confirm(const struct dialogue *dialogue)
{
    struct wizard *wizard = dialogue->wizard;
    if (wizard->question == ASK_TO_USE || wizard->question == ASK_TO_WRITE)
        say_lines(dialogue, wizard_row(wizard)->lines);
    const char *line =
        prompt(dialogue, pool_printf(dialogue->pool, "%s [y/N]:", wizard_question(wizard)));
    if (text_is(line, "f") && binding_of(wizard, 'f'))
        wizard_press(wizard, 'f');
    else
        wizard_press(wizard, line && text_is(value_truth(line), "true") ? 'y' : 'n');
}

static void confirm_repairs(const struct dialogue *dialogue)
{
    struct wizard *wizard = dialogue->wizard;
    say_lines(dialogue, wizard->reading);
    wizard->has_seen_end = true;
    const char *line =
        prompt(dialogue, pool_printf(dialogue->pool, "%s [Y/n]:", wizard->reading_title));
    wizard_press(wizard, line && text_is(value_truth(text_or(line, "y")), "true") ? 'y' : 'n');
}

static void show_commands(const struct dialogue *dialogue)
{
    const GPtrArray *lines = commands_sheet(dialogue->pool, wizard_row(dialogue->wizard));
    FOR_EACH (const struct line *, line, lines)
        say(dialogue, line->text);
    if (prompt(dialogue, "Press Enter to check again:"))
        wizard_end_copying(dialogue->wizard);
}

static void edit(const struct dialogue *dialogue)
{
    struct wizard *wizard = dialogue->wizard;
    const char *line = prompt(
        dialogue, pool_printf(dialogue->pool,
                              "New value, - for none, or b to go back [%s]:", wizard->editor.text));
    if (text_is(line, "b"))
        wizard_press(wizard, PRESS_ESCAPE);
    else if (line)
        submit(dialogue, line);
    if (wizard->mode == MODE_BROWSE && !wizard->is_stale)
        wizard_open(wizard, wizard_page(wizard)->index, SETTING_NONE);
    wizard->seeks_choice |= wizard->is_stale;
}

static void take_turn(struct dialogue *dialogue)
{
    struct wizard *wizard = dialogue->wizard;
    if (wizard->message)
        say(dialogue, g_steal_pointer(&wizard->message));
    if (wizard->mode == MODE_READ) {
        say_lines(dialogue, wizard->reading);
        wizard_open(wizard, wizard_page(wizard)->index, SETTING_NONE);
        dialogue->lists_rows = false;
    } else if (wizard->mode == MODE_REPAIR) {
        confirm_repairs(dialogue);
    } else if (wizard->mode == MODE_COPY) {
        show_commands(dialogue);
    } else if (wizard->mode == MODE_CONFIRM) {
        confirm(dialogue);
    } else if (wizard->mode == MODE_EDIT) {
        edit(dialogue);
    } else {
        browse(dialogue);
    }
}

void plain_run(struct wizard *wizard, FILE *input, FILE *output)
{
    struct machine *machine = NULL;
    struct dialogue dialogue = {wizard, input, output, .lists_rows = true};
    wizard_refresh(wizard, &machine);
    tcflush(fileno(input),
            TCIFLUSH); /* Lines typed before the first question. A pipe keeps its own. */
    for (; wizard->outcome == OUTCOME_OPEN; wizard_refresh(wizard, &machine)) {
        g_autoptr(Pool) scratch = pool_new();
        dialogue.pool = scratch;
        take_turn(&dialogue);
    }
    (void)fputc('\n', output);
    machine_free(machine);
}
