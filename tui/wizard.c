#include "tui/front.h"

bool wizard_run(struct wizard_session *session, bool plain)
{
    struct wizard wizard;
    wizard_init(&wizard, session);
    if (!plain && !terminal_run(&wizard)) {
        (void)fputs("note: this terminal cannot show a full screen, so tfconf asks line by line\n",
                    stderr);
        plain = true;
    }
    if (plain)
        plain_run(&wizard, stdin, stdout);
    const bool writes = wizard.outcome == OUTCOME_WRITE && !process_is_cancelled();
    wizard_clear(&wizard);
    return writes;
}
