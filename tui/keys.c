#include "tui/keys.h"

enum { MOST_TYPED_AHEAD = 1 << 14 };

/* While a probe runs, moving about the page goes on; a key that decides something waits its turn.
 * Help and leaving wait only behind other keys, and before the first page not even there. */
static bool must_wait(const struct wizard *wizard, const struct binding *binding)
{
    if (!wizard->is_stale)
        return false;
    if (wizard->snapshot && wizard->typed_ahead->len)
        return true;
    if (wizard->mode != MODE_BROWSE)
        return false;
    if (wizard->travels)
        return !binding || !binding->hint.is_pinned;
    return !binding || binding->waits;
}

void wizard_press(struct wizard *wizard, unsigned key)
{
    if (!key || wizard->outcome != OUTCOME_OPEN)
        return;
    const struct binding *binding = binding_of(wizard, key);
    if (key == PRESS_INTERRUPT) {
        act_quit(wizard, true);
    } else if (must_wait(wizard, binding)) {
        if (wizard->typed_ahead->len < MOST_TYPED_AHEAD)
            g_array_append_val(wizard->typed_ahead, key);
        else
            wizard->has_lost_keys = true;
    } else {
        wizard->message = NULL;
        if (binding)
            binding->act(wizard, binding->argument);
        else if ((wizard->mode & (MODE_EDIT | MODE_FILTER)) && key < PRESS_UP)
            act_type(wizard, (int)key);
    }
}

void wizard_accept(struct wizard *wizard, struct snapshot *snapshot)
{
    /* Who types ahead of a quick page knows it. Who types during a wait is only impatient. */
    const bool is_unseen = !wizard->snapshot || (wizard->travels && wizard->was_slow);
    wizard_show(wizard, snapshot);
    g_autoptr(GArray) waiting = wizard->typed_ahead;
    wizard->typed_ahead = g_array_new(false, false, sizeof(unsigned));
    for (guint i = 0; i < waiting->len && !is_unseen; i++)
        wizard_press(wizard, g_array_index(waiting, unsigned, i));
    if (is_unseen && waiting->len)
        wizard_say(wizard, STYLE_DIM, "Keys pressed before this page appeared were ignored.");
    else if (wizard->has_lost_keys)
        wizard_say(wizard, STYLE_WARNING, "The rest was dropped: 16,384 keys wait for a probe.");
    wizard->has_lost_keys = wizard->was_slow = false;
}

void wizard_refresh(struct wizard *wizard, struct machine **machine)
{
    while (wizard->is_stale && wizard->outcome == OUTCOME_OPEN) {
        wizard_renew_machine(wizard, machine);
        wizard_accept(
            wizard, snapshot_make(*machine, &wizard->session->request, wizard_wanted_page(wizard)));
    }
}
