#include "probes/flag_trial.h"

static const struct process_result *try_first(struct machine *machine,
                                              const struct flag_trial *trial, guint count)
{
    g_autoptr(Pool) scratch = pool_new();
    GPtrArray *arguments = pool_list(scratch);
    list_add(arguments, trial->compiler);
    for (guint i = 0; i < count; i++)
        list_add(arguments, trial->flags->pdata[i]);
    list_add_all(arguments, text_split(scratch, trial->task, " "));
    GPtrArray *environment = pool_list(scratch);
    list_add(environment, "LC_ALL=C");
    list_add_all(environment, trial->environment);
    return process_wait(
        machine_start(machine, &(struct command){arguments, environment, .input = trial->source}));
}

/* The driver's own last line only says that the linker failed. */
static const char *complaint_in(struct pool *pool, const struct process_result *result)
{
    struct process_result shorter = *result;
    shorter.errors = text_substitute(pool, result->errors,
                                     "^.*(ld returned \\d+|linker command failed).*\n", "");
    return process_complaint(pool, &shorter);
}

struct flag_verdict flag_trial_run(struct machine *machine, const struct flag_trial *trial)
{
    const struct process_result *refusal = try_first(machine, trial, trial->flags->len);
    if (!refusal->failure)
        return (struct flag_verdict){0};
    if (!refusal->exited || try_first(machine, trial, 0)->failure)
        return (struct flag_verdict){.is_void = true};
    guint taken = 0;
    for (guint refused = trial->flags->len; taken + 1 < refused;) {
        const guint middle = (taken + refused) / 2;
        const struct process_result *result = try_first(machine, trial, middle);
        if (result->failure) {
            refused = middle;
            refusal = result;
        } else {
            taken = middle;
        }
    }
    return (struct flag_verdict){false, complaint_in(machine->pool, refusal), taken};
}
