/* The kinds of row that several pages share. */
#include "tui/pages.h"

enum style style_of(enum severity severity)
{
    if (severity >= SEVERITY_ERROR)
        return STYLE_ERROR;
    return severity == SEVERITY_WARNING ? STYLE_WARNING : STYLE_FINE;
}

struct row *add_row(struct builder *builder, enum row_kind kind, const char *label,
                    const char *detail)
{
    struct pool *pool = builder->pool;
    const struct row fresh = {kind, text_printable(pool, label), text_printable(pool, detail),
                              .setting = SETTING_NONE, .lines = pool_list(pool)};
    struct row *row = POOL_DUP(pool, fresh);
    list_add(builder->page->rows, row);
    return row;
}

void add_line(struct builder *builder, struct row *row, enum style style, const char *text)
{
    g_auto(GStrv) pieces = g_strsplit(text_or(text, ""), "\n", -1);
    for (char **piece = pieces; *piece; piece++) {
        const struct line line = {style, text_printable(builder->pool, *piece)};
        list_add(row->lines, POOL_DUP(builder->pool, line));
    }
}

void add_cell(struct builder *builder, struct row *row, enum severity mark, const char *name,
              const char *value)
{
    const struct line line = {style_of(mark),
                              text_printable(builder->pool, config_text(builder->config, "%-12s %s",
                                                                        name, text_or(value, ""))),
                              true, mark};
    list_add(row->lines, POOL_DUP(builder->pool, line));
}

static const char *answer_words(struct pool *pool, const struct remedy_answer *step)
{
    const char *label = settings[step->setting].label;
    if (step->use == REMEDY_TAKE_BACK && step->answer.origin == ORIGIN_ENVIRONMENT)
        return pool_printf(pool, "unset %s", step->answer.source);
    if (step->use == REMEDY_TAKE_BACK || !*step->answer.value)
        return pool_printf(pool, "leave \"%s\" empty", label);
    if (step->use == REMEDY_EXAMPLE && setting_is_place(step->setting))
        return "type its path";
    return pool_printf(pool, "set \"%s\" to %s", label, step->answer.value);
}

static const struct wording wizard_wording = {answer_words,
                                              "tick \"Repair the sources\" in the review"};

void add_finding(struct builder *builder, struct row *row, const struct finding *finding)
{
    const struct config *config = builder->config;
    const bool is_note = finding->severity == SEVERITY_NOTE;
    add_line(builder, row, is_note ? STYLE_DIM : style_of(finding->severity),
             config_text(config, "%s: %s", severity_name(finding->severity), finding->problem));
    if (is_note && row->kind != ROW_TEXT)
        return;
    const char *fix = remedy_words(config->pool, &finding->remedy, &wizard_wording);
    if (fix)
        add_line(builder, row, STYLE_ACCENT, config_text(config, "fix: %s", fix));
    const GPtrArray *evidence = text_split(config->pool, finding->evidence, "\n");
    FOR_EACH (const char *, line, evidence)
        if (!g_str_has_suffix(line, "(wizard)")) /* That is the row itself. */
            add_line(builder, row, STYLE_DIM, line);
}

/* Naming one Python, compiler or toolkit takes back whatever else described it. */
struct answers field_answers(enum setting_id id, const char *value)
{
    struct answers answers = {0};
    const bool names_it =
        settings[id].identifies && !settings[id].rare && id != SETTING_PYTHON_VERSION;
    FOR_EACH_SETTING (other)
        if (names_it && settings[other].identifies && settings[other].step == settings[id].step &&
            (settings[other].scope & settings[id].scope))
            answers.of[other] = answer_make(NULL, ORIGIN_WIZARD, NULL);
    answers.of[id] = answer_make(value, ORIGIN_WIZARD, NULL);
    return answers;
}

const struct plan *try_answers(const struct builder *builder, const struct answers *answers)
{
    struct request request = builder->config->request;
    answers_overlay(&request.given, answers);
    return plan_make(builder->config->pool, builder->config->machine, &request);
}

void judge_row(struct builder *builder, struct row *row, const struct plan *candidate,
               enum setting_id only)
{
    row->is_judged = true;

    FOR_EACH (const struct finding *, finding, candidate->findings) {
        const bool concerns_it =
            only == SETTING_NONE ? step_of(finding) == builder->step : finding->setting == only;
        if (!concerns_it || finding->kind == FINDING_SETTING_IGNORED)
            continue;
        row->verdict = MAX(row->verdict, finding->severity);
        add_finding(builder, row, finding);
    }
}

struct row *add_choice(struct builder *builder, const char *label, const char *detail,
                       struct answers answers)
{
    struct row *row = add_row(builder, ROW_CHOICE, label, detail);
    row->answers = POOL_DUP(builder->pool, answers);
    return row;
}

struct row *add_field(struct builder *builder, enum setting_id id, const char *label)
{
    const struct config *config = builder->config;
    const char *value = config_value(config, id);
    struct row *row = add_row(builder, ROW_FIELD, text_or(label, settings[id].label),
                              label ? "" : text_or(value, "not set"));
    row->setting = id;
    row->value = text_printable(builder->pool, value);
    row->is_changed = !label && setting_is_changed(config, id);
    if (!label)
        judge_row(builder, row, builder->plan, id);
    row->is_judged = row->verdict >= SEVERITY_WARNING;
    add_line(builder, row, STYLE_PLAIN, settings[id].help);
    add_line(builder, row, STYLE_DIM,
             config_text(config, "%s (%s). Left empty, tfconf chooses.", settings[id].key,
                         setting_type_name(id)));
    return row;
}

struct row *add_tick(struct builder *builder, enum setting_id id, const char *item,
                     const char *detail, const GPtrArray *ticked)
{
    struct pool *scratch = builder->config->pool;
    GPtrArray *toggled = pool_list(scratch);
    FOR_EACH (const char *, other, ticked)
        list_add(toggled, text_is(other, item) ? NULL : other);
    struct row *row = add_row(builder, ROW_TICK, item, detail);
    row->is_chosen = list_has(ticked, item);
    list_add(toggled, row->is_chosen ? NULL : item);
    const struct answers answers =
        field_answers(id, value_parse(scratch, id, value_of_items(scratch, id, toggled)).value);
    row->answers = POOL_DUP(builder->pool, answers);
    const struct answers alone = field_answers(id, item);
    judge_row(builder, row, try_answers(builder, &alone), id);
    return row;
}

static int rank(const void *entry)
{
    const struct row *row = *(const struct row *const *)entry;
    return row->kind == ROW_TICK && row->stays ? 0 : (int)MAX(row->verdict, SEVERITY_NOTE);
}

static int by_verdict(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return rank(a) - rank(b);
}

void sort_best_first(struct builder *builder, guint first)
{
    g_autoptr(GPtrArray) tail = g_ptr_array_new();
    GPtrArray *rows = builder->page->rows;
    for (guint i = first; i < rows->len; i++)
        list_add(tail, rows->pdata[i]);
    g_ptr_array_sort_with_data(tail, by_verdict, NULL);
    g_ptr_array_set_size(rows, (int)first);
    list_add_all(rows, tail);
}

bool setting_is_changed(const struct config *config, enum setting_id id)
{
    const struct answer *now = &config->chosen.of[id];
    const char *earlier = config->request.saved.answers.of[id].value;
    if (!config->request.saved.exists)
        return now->origin == ORIGIN_WIZARD;
    if (earlier)
        return config_applies(config, id) && !text_is(earlier, now->value);
    return now->origin > ORIGIN_SAVED && !config->follows[id];
}
