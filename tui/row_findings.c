/* Explains a finding under a row, and makes of its remedy what one key does. */
#include "tui/pages.h"

static const char *answer_words(struct pool *pool, const struct remedy_answer *step)
{
    const char *label = settings[step->setting].label;
    if (step->use == REMEDY_TAKE_BACK && step->answer.origin == ORIGIN_ENVIRONMENT)
        return pool_printf(pool, "do without %s", step->answer.source);
    if (step->use == REMEDY_TAKE_BACK || !*step->answer.value)
        return pool_printf(pool, "let tfconf choose \"%s\"", label);
    if (step->use == REMEDY_EXAMPLE && setting_is_place(step->setting))
        return "type its path";
    return pool_printf(pool, "set \"%s\" to %s", label, step->answer.value);
}

static const char *all_answer_words(struct pool *pool, const struct remedy *remedy)
{
    GString *words = pool_string(pool);
    FOR_EACH_ROW (const struct remedy_answer, step, remedy->answers) {
        const char *joint = step->use == REMEDY_GIVE ? ", and " : ", or ";
        if (step->use)
            g_string_append_printf(words, "%s%s", words->len ? joint : "",
                                   answer_words(pool, step));
    }
    return text_or(words->str, NULL);
}

static GPtrArray *commands_of(struct pool *pool, const struct remedy *remedy)
{
    GPtrArray *commands = pool_list(pool);
    if (remedy->packages)
        list_add(commands, pool_printf(pool, "%s %s", remedy->installer, remedy->packages));
    list_add_all(commands, text_split(pool, remedy->commands, "\n"));
    return commands;
}

static const char *address_in(struct pool *pool, const struct remedy *remedy)
{
    return text_capture(pool, remedy->advice, "(https://\\S*[^\\s.,:;)])");
}

/* All that are to be given; failing those, the first that can be taken back. */
static struct fix answering_fix(struct pool *pool, const struct remedy *remedy)
{
    struct answers answers = {0};
    GPtrArray *words = pool_list(pool);
    FOR_EACH_ROW (const struct remedy_answer, step, remedy->answers) {
        if (step->use != REMEDY_GIVE && (step->use != REMEDY_TAKE_BACK || words->len))
            continue;
        const char *value = step->use == REMEDY_GIVE ? text_or(step->answer.value, NULL) : NULL;
        answers.of[step->setting] = answer_make(
            value ? value_parse(pool, step->setting, value).value : NULL, ORIGIN_WIZARD, NULL);
        list_add(words, answer_words(pool, step));
    }
    return (struct fix){words->len ? FIX_ANSWER : FIX_NONE, POOL_DUP(pool, answers),
                        list_join(pool, words, ", and ")};
}

/* Answers that follow commands work only once those have been run. */
static bool works_already(const struct builder *builder, const struct finding *finding,
                          const struct answers *answers)
{
    const enum step step = settings[finding->remedy.answers[0].setting].step;
    const GPtrArray *findings = try_answers(builder, answers)->findings;
    FOR_EACH (const struct finding *, other, findings)
        if ((other->kind == finding->kind && other->severity >= finding->severity) ||
            (step_of(other) == step && other->severity >= SEVERITY_ERROR))
            return false;
    return true;
}

/* A candidate's remedy rests on answers that have not been given, so it cannot be applied. */
static const struct finding *present_form(const struct builder *builder, const struct row *row,
                                          const struct finding *finding)
{
    if ((row->kind == ROW_CHOICE || row->kind == ROW_TICK) && !row->is_chosen)
        return NULL;
    FOR_EACH (const struct finding *, other, builder->plan->findings)
        if (other->kind == finding->kind && text_is(other->problem, finding->problem))
            return other;
    return NULL;
}

static struct fix fix_of(const struct builder *builder, const struct row *row,
                         const struct finding *finding, bool is_present)
{
    const struct remedy *remedy = &finding->remedy;
    const bool has_commands = remedy->packages || remedy->commands;
    const struct fix answering = answering_fix(builder->pool, remedy);
    if (is_present && remedy->repair)
        return (struct fix){FIX_REPAIR};
    if (is_present && answering.kind &&
        (!has_commands || works_already(builder, finding, answering.answers)))
        return answering;
    if (has_commands || address_in(builder->pool, remedy))
        return (struct fix){FIX_RUN};
    const enum setting_id open = remedy->answers[0].use ? remedy->answers[0].setting : SETTING_NONE;
    if (row->kind == ROW_FINDING && open != SETTING_NONE && config_applies(builder->config, open))
        return (struct fix){FIX_CHOOSE, .setting = open};
    return (struct fix){FIX_NONE};
}

static void add_remedy(struct pool *pool, GPtrArray *lines, const struct remedy *remedy)
{
    const GPtrArray *commands = commands_of(pool, remedy);
    const char *answers = all_answer_words(pool, remedy);
    const char *words = text_or(remedy->advice, commands->len ? "run this" : answers);
    if (remedy->repair)
        words = pool_printf(pool, "repair the sources, which %s", remedy->repair->effect);
    else if (remedy->advice && answers && !commands->len)
        words = pool_printf(pool, "%s: %s", remedy->advice, answers);
    if (words)
        lines_add(pool, lines, (struct line){STYLE_PLAIN, words, "fix:", STYLE_ACCENT});
    lines_add_commands(pool, lines, commands);
    if (commands->len && answers)
        lines_add(pool, lines, (struct line){STYLE_PLAIN, answers, "then", STYLE_ACCENT});
}

/* The gravest finding comes first, and so gets the key. */
static void offer_fix(struct builder *builder, struct row *row, GPtrArray *lines,
                      const struct finding *finding, bool is_present)
{
    static const char *const effects[] = {
        [FIX_ANSWER] = "applies this fix",
        [FIX_REPAIR] = "shows the whole change, then applies it",
        [FIX_RUN] = "shows the command, ready to copy",
        [FIX_CHOOSE] = "goes to that setting",
    };
    struct pool *pool = builder->pool;
    if (row->fix.kind)
        return;
    row->fix = fix_of(builder, row, finding, is_present);
    if (row->fix.kind == FIX_RUN) {
        row->commands = commands_of(pool, &finding->remedy);
        row->without_root = text_split(pool, finding->remedy.without_root, "\n");
        row->address = address_in(pool, &finding->remedy);
    }
    if (row->address && !row->commands->len)
        lines_add_offer(pool, lines, "f", "shows the address, ready to copy");
    else if (row->fix.kind)
        lines_add_offer(pool, lines, "f", effects[row->fix.kind]);
}

static void add_evidence(struct pool *pool, GPtrArray *lines, const struct finding *finding)
{
    const GPtrArray *evidence = text_split(pool, finding->evidence, "\n");
    const char *lead = "why:";
    FOR_EACH (const char *, line, evidence) {
        if (g_str_has_suffix(line, "(wizard)")) /* That is the row itself. */
            continue;
        lines_add(pool, lines, (struct line){STYLE_DIM, line, lead, STYLE_DIM});
        lead = "    ";
    }
}

void add_note(struct builder *builder, struct row *row, const struct finding *finding)
{
    lines_add_problem(builder->pool, row->lines, finding, STYLE_PLAIN);
    add_remedy(builder->pool, row->lines, &finding->remedy);
    add_evidence(builder->pool, row->lines, finding);
}

void add_finding(struct builder *builder, struct row *row, const struct finding *finding)
{
    struct pool *pool = builder->pool;
    if (finding->severity == SEVERITY_NOTE) {
        lines_add_problem(pool, row->lines, finding, STYLE_DIM);
        return;
    }
    const struct finding *present = present_form(builder, row, finding);
    finding = present ? present : finding;
    GPtrArray *lines = pool_list(pool);
    if (row->kind != ROW_FINDING)
        lines_add_problem(pool, lines, finding, STYLE_BOLD);
    add_remedy(pool, lines, &finding->remedy);
    offer_fix(builder, row, lines, finding, present != NULL);
    add_evidence(pool, lines, finding);
    FOR_EACH (struct line *, line, lines)
        g_ptr_array_insert(row->lines, (int)row->alert_count++, line);
}

void judge_row(struct builder *builder, struct row *row, const struct plan *candidate,
               enum setting_id only)
{
    row->is_judged = true;
    FOR_EACH (const struct finding *, finding, candidate->findings) {
        const bool concerns_it =
            only == SETTING_NONE ? step_of(finding) == builder->step : finding->setting == only;
        /* That no GPU was named says nothing about a compiler or a toolkit. */
        const bool is_beside_the_point =
            finding->kind == FINDING_SETTING_IGNORED ||
            (builder->step != STEP_ARCHS && finding->severity == SEVERITY_WARNING &&
             (finding->kind == FINDING_CUDA_ARCHS_UNSET ||
              finding->kind == FINDING_AMDGPU_TARGETS_UNSET));
        if (!concerns_it || is_beside_the_point)
            continue;
        row->verdict = MAX(row->verdict, finding->severity);
        add_finding(builder, row, finding);
    }
}
