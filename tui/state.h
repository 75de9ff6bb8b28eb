/* The wizard's state: pages, rows and the cursor. Nothing here knows of a terminal. */
#pragma once

#include "tui/editor.h"
#include "tui/snapshot.h"
#include "tui/wizard.h"

/* A key is a Unicode character, or one of these. */
enum press {
    PRESS_INTERRUPT = 3,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_F1,
    PRESS_F5,
};

enum mode {
    MODE_BROWSE = 1,
    MODE_FILTER = 2,
    MODE_EDIT = 4,
    MODE_CONFIRM = 8,
    MODE_READ = 16,
    MODE_REPAIR = 32, /* Reading the diff that Enter then applies. */
    MODE_COPY = 64,   /* The front end shows the row's commands, and nothing around them. */
};

enum question { ASK_TO_USE, ASK_TO_WRITE, ASK_TO_REPLACE, ASK_TO_QUIT };

enum outcome { OUTCOME_OPEN, OUTCOME_WRITE, OUTCOME_CANCEL };

struct wizard {
    struct wizard_session *session;
    struct snapshot *snapshot; /* NULL until the first probes are done. */
    bool is_stale;             /* A new snapshot is wanted. */
    bool wants_fresh_probes;
    bool travels; /* Open the destination once the snapshot is there. */
    unsigned destination;
    enum setting_id destination_setting;
    bool seeks_choice; /* Move to the chosen row once the snapshot is there. */
    GArray *typed_ahead;
    bool has_lost_keys;
    bool was_slow; /* The front end's word that the user had to wait for this snapshot. */

    enum mode mode;
    enum outcome outcome;
    int cursor; /* Among the visible rows. */
    bool shows_rare;
    bool has_answers;
    struct editor filter, editor;
    enum question question;
    struct pool *notices; /* Holds the message and the text being read. */
    const char *message;
    enum style message_style;
    const char *reading_title;
    const GPtrArray *reading;

    /* Kept by whoever draws. */
    int list_scroll, list_height, reading_scroll;
    bool has_seen_end; /* Of what is being read. */
};

void wizard_init(struct wizard *wizard, struct wizard_session *session);
void wizard_clear(struct wizard *wizard);

/* The page that the next snapshot is to hold. */
unsigned wizard_wanted_page(const struct wizard *wizard);
const struct page *wizard_page(const struct wizard *wizard);
GPtrArray *wizard_rows(struct pool *pool, const struct wizard *wizard);
const struct row *wizard_row(const struct wizard *wizard);

void wizard_say(struct wizard *wizard, enum style style, const char *message);
void wizard_move(struct wizard *wizard, int distance);
void wizard_open(struct wizard *wizard, unsigned page, enum setting_id setting);

/* Gives answers. With `goes_on`, the next step that applies to them is opened. */
void wizard_answer(struct wizard *wizard, const struct answers *answers, bool goes_on);
void wizard_probe_again(struct wizard *wizard);

/* To the next or previous step that applies. */
void wizard_turn(struct wizard *wizard, int direction);

/* Keeps the cursor on its row while the visible rows change. */
void wizard_keep_cursor(struct wizard *wizard, const struct row *row);

/* Shows a new snapshot in place of the old, keeping the cursor's place. */
void wizard_show(struct wizard *wizard, struct snapshot *snapshot);

/* Replaces the machine when there is none yet, or when fresh probes were asked for. */
void wizard_renew_machine(struct wizard *wizard, struct machine **machine);
