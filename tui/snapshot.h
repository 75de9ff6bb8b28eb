/* What the wizard shows of one set of answers, as printable text: the steps, and one page.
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
    STYLE_COMMAND,
    STYLE_FRAME,
    STYLE_FOCUS, /* The frame of what the keys act on. */
    STYLE_SELECTED,
    STYLE_BADGE,
    STYLE_COUNT
};

enum line_kind {
    LINE_TEXT,
    LINE_COMMAND, /* For a shell. */
    LINE_CELL,    /* Cells that follow each other are laid out as a table. */
};

struct line {
    enum style style;
    const char *text;
    const char *lead; /* Stands to the left of all the text's rows, as "error:" does. */
    enum style lead_style;
    enum line_kind kind;
    enum severity mark; /* For a cell. */
};

/* What one key does about a finding. */
enum fix_kind {
    FIX_NONE,
    FIX_ANSWER,
    FIX_REPAIR, /* Shows the diff, and then asks for the repairs. */
    FIX_RUN,    /* Shows the row's commands, or its address. */
    FIX_CHOOSE, /* Goes to the setting, as only the user knows the answer. */
};

struct fix {
    enum fix_kind kind;
    const struct answers *answers;
    const char *effect; /* The answers in words. */
    enum setting_id setting;
};

enum row_kind {
    ROW_HEADING,
    ROW_CHOICE,
    ROW_TICK,
    ROW_FIELD,
    ROW_JUMP,
    ROW_TEXT,
    ROW_FINDING, /* Its detail is never cut: it takes as many rows as it needs. */
    ROW_CONTINUE,
    ROW_REPAIR,
    ROW_EXPORT,
    ROW_WRITE,
    ROW_BUILD,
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
    guint alert_count;             /* Its first lines, which are about errors and warnings. */
    struct fix fix;
    GPtrArray *commands, *without_root; /* To be copied; the second in place of the first. */
    const char *address;                /* Of a web page that the fix names. */
};

struct page {
    unsigned index;
    struct step_summary summary;
    const char *question;
    bool has_filter;
    enum setting_id path_setting; /* What a typed / or ~ starts to edit. */
    GPtrArray *rows;
};

struct snapshot {
    struct pool *pool;
    const char *title;
    struct step_summary steps[STEP_COUNT];
    bool is_changed[STEP_COUNT];
    GPtrArray *machine; /* Lines that describe it. */
    GPtrArray *outlook; /* The problems of these answers, or else the command that builds. */
    GPtrArray *repairs; /* The lines of all repairs' diffs. */
    struct page page;
};

/* Each candidate on a page costs a whole plan, so only one page is made: `page`, or the next that
 * applies. */
struct snapshot *snapshot_make(struct machine *machine, const struct request *request,
                               unsigned page);
void snapshot_free(struct snapshot *snapshot);

enum step step_of_page(unsigned page);
/* The answers that typing `value` into a field gives. NULL lets tfconf choose again. */
struct answers field_answers(enum setting_id id, const char *value);
enum style style_of(enum severity severity);
