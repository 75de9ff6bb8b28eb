/* Everything that the wizard can show for one set of answers, as printable text.
 * Making one may take as long as a probe; using one touches neither disk nor machine. */
#pragma once

#include "model/describe.h"

enum style {
    STYLE_PLAIN,
    STYLE_DIM,
    STYLE_BOLD,
    STYLE_ACCENT,
    STYLE_FINE,
    STYLE_WARNING,
    STYLE_ERROR,
    STYLE_SELECTED,
    STYLE_COUNT
};

struct line {
    enum style style;
    const char *text;
    bool is_cell;       /* Cells that follow each other are laid out as a table. */
    enum severity mark; /* For a cell. */
};

enum row_kind {
    ROW_HEADING,
    ROW_CHOICE,
    ROW_TICK,
    ROW_FIELD,
    ROW_JUMP,
    ROW_TEXT,
    ROW_CONTINUE,
    ROW_REPAIR,
    ROW_EXPORT,
    ROW_WRITE,
};

/* The pages are the steps, and one more that opens from the options. */
enum { PAGE_SYSTEM_LIBS = STEP_COUNT, PAGE_COUNT };

struct row {
    enum row_kind kind;
    const char *label, *detail;
    bool is_judged;
    enum severity verdict; /* Given the other answers. */
    bool is_chosen, is_rare, is_changed;
    bool stays;                    /* Choosing it does not finish the step. */
    const struct answers *answers; /* What choosing or ticking it says. */
    enum setting_id setting;       /* What a field edits, or a jump leads to. */
    const char *value;             /* A field's text, or the preset to export. */
    unsigned page;                 /* Where a jump leads. */
    GPtrArray *lines;              /* The explanation. */
};

struct page {
    struct step_summary summary;
    bool is_changed;
    const char *question;
    bool has_filter;
    enum setting_id path_setting; /* What a typed / or ~ starts to edit. */
    GPtrArray *rows;
};

struct snapshot {
    struct pool *pool;
    const char *title, *workspace;
    struct page pages[PAGE_COUNT];
};

struct snapshot *snapshot_make(struct machine *machine, const struct request *request);
void snapshot_free(struct snapshot *snapshot);

/* The answers that typing `value` into a field gives. NULL lets tfconf choose again. */
struct answers field_answers(enum setting_id id, const char *value);
enum style style_of(enum severity severity);
