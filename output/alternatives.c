#include "output/alternatives.h"

#include "model/resolve/choices.h"

enum { MOST_PLANS = 40 };

struct search {
    plan_maker *make;
    const struct plan *best;
    GPtrArray *leads; /* Plans from which to change one more choice. */
    unsigned made;
};

/* A program that hangs or is broken must be told of, which a way round it would hide. */
static bool must_be_told(const struct finding *finding)
{
    return finding->kind == FINDING_PROBE_TIMED_OUT || finding->kind == FINDING_PYTHON_UNUSABLE;
}

/* The first fault that another value of the choice might remove, or NULL. */
static const struct finding *fault_of(const struct plan *plan, const struct choice *choice)
{
    const struct finding *first = NULL;
    FOR_EACH (const struct finding *, finding, plan->findings) {
        if (finding->severity < SEVERITY_WARNING || !choice->bears_on(plan->config, finding))
            continue;
        if (must_be_told(finding))
            return NULL;
        first = first ? first : finding;
    }
    return first;
}

static bool is_open(const struct plan *plan, const struct choice *choice)
{
    const struct config *config = plan->config;
    return config_applies(config, choice->setting) && !config_asked(config, choice->setting) &&
           !config->request.trial.of[choice->setting].value && fault_of(plan, choice);
}

static unsigned count_of(const struct plan *plan, enum severity severity)
{
    unsigned count = 0;
    FOR_EACH (const struct finding *, finding, plan->findings)
        count += finding->severity == severity;
    return count;
}

static bool is_better(const struct plan *plan, const struct plan *other)
{
    for (enum severity severity = SEVERITY_FATAL; severity >= SEVERITY_WARNING; severity--)
        if (count_of(plan, severity) != count_of(other, severity))
            return count_of(plan, severity) < count_of(other, severity);
    return false;
}

static bool has_fault(const struct plan *plan, const struct finding *fault)
{
    FOR_EACH (const struct finding *, finding, plan->findings)
        if (finding->severity == fault->severity && text_is(finding->problem, fault->problem))
            return true;
    return false;
}

/* The first fault of `before` that `after` does not have, or NULL. */
static const struct finding *fault_removed(const struct plan *before, const struct plan *after)
{
    FOR_EACH (const struct finding *, finding, before->findings)
        if (finding->severity >= SEVERITY_WARNING && !has_fault(after, finding))
            return finding;
    return NULL;
}

static bool is_over(const struct search *search)
{
    bool has_faults = false;
    FOR_EACH_ROW (const struct choice, choice, choices)
        has_faults |= fault_of(search->best, choice) != NULL;
    return !has_faults || search->made == MOST_PLANS || process_is_cancelled();
}

static void try_value(struct search *search, const struct plan *from, enum setting_id id,
                      const char *value)
{
    const struct config *config = from->config;
    struct request request = config->request;
    request.trial.of[id] = answer_make(value, ORIGIN_DETECTED, NULL);
    const struct plan *plan = search->make(config->pool, config->machine, &request);
    search->made++;
    if (is_better(plan, search->best))
        search->best = plan;
    /* Two changes may work where neither does alone, but only if the first made a difference. */
    if (fault_removed(from, plan) &&
        count_of(plan, SEVERITY_FATAL) <= count_of(from, SEVERITY_FATAL))
        list_add(search->leads, plan);
}

/* Only choices after the last changed one are tried, so each set of changes comes up once. */
static void vary(struct search *search, const struct plan *from)
{
    const struct choice *next = choices;
    FOR_EACH_ROW (const struct choice, choice, choices)
        if (from->config->request.trial.of[choice->setting].value)
            next = choice + 1;
    FOR_EACH_ROW (const struct choice, choice, choices) {
        if (choice < next || !is_open(from, choice))
            continue;
        const GPtrArray *values = choice->candidates(from->config);
        FOR_EACH (const char *, value, values)
            if (!config_is(from->config, choice->setting, value) && !is_over(search))
                try_value(search, from, choice->setting, value);
    }
}

static void note_change(const struct plan *first, const struct plan *best)
{
    const struct config *config = best->config;
    const struct finding *fault = fault_removed(first, best);
    GPtrArray *taken = pool_list(config->pool);
    GPtrArray *left = pool_list(config->pool);
    enum setting_id setting = SETTING_NONE;
    FOR_EACH_ROW (const struct choice, choice, choices) {
        if (!config->request.trial.of[choice->setting].value)
            continue;
        list_add(taken, choice->describe(config));
        list_add(left, choice->describe(first->config));
        setting = choice->setting;
    }
    if (fault)
        REPORT(best->findings, fault->kind, SEVERITY_NOTE, setting,
               config_text(config, "%s is used instead of %s",
                           list_join(config->pool, taken, " with "),
                           list_join(config->pool, left, " with ")),
               config_text(config, "otherwise: %s", fault->problem));
}

const struct plan *plan_best(struct pool *pool, struct machine *machine,
                             const struct request *request, plan_maker *make)
{
    struct request defaults = *request;
    defaults.trial = (struct answers){0};
    const struct plan *first = make(pool, machine, &defaults);
    struct search search = {make, first, pool_list(pool), 1};
    /* What was written is judged as it is. */
    list_add(search.leads, request_judges_disk(request) ? NULL : first);
    FOR_EACH (const struct plan *, lead, search.leads)
        vary(&search, lead);
    if (search.best != first)
        note_change(first, search.best);
    FOR_EACH (struct finding *, finding, search.best->findings)
        remedy_make_room(&finding->remedy, &search.best->config->asked);
    return search.best;
}
