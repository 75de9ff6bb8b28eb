/* For the files that fill a snapshot's pages. */
#pragma once

#include "output/plan.h"
#include "tui/lines.h"

struct builder {
    struct pool *pool; /* The snapshot's. */
    const struct plan *plan;
    const struct config *config;
    struct page *page;
    enum step step;           /* Whose findings judge a candidate. */
    const GPtrArray *repairs; /* The lines of their diffs. */
};

struct row *add_row(struct builder *builder, enum row_kind kind, const char *label,
                    const char *detail);
void add_line(struct builder *builder, struct row *row, enum style style, const char *text);
void add_cell(struct builder *builder, struct row *row, enum severity mark, const char *name,
              const char *value);

/* An error or a warning goes before the row's other lines, and may give the row its fix. */
void add_finding(struct builder *builder, struct row *row, const struct finding *finding);
/* A note in full, where add_finding gives one line. */
void add_note(struct builder *builder, struct row *row, const struct finding *finding);

/* The plan that `answers` would give, on top of the present ones. */
const struct plan *try_answers(const struct builder *builder, const struct answers *answers);
const struct plan *try_answers_in(struct pool *pool, const struct builder *builder,
                                  const struct answers *answers);
/* Judges `item` as if it stood alone on the list. */
void judge_tick(struct builder *builder, struct row *row, enum setting_id id, const char *item);

/* Takes the row's verdict and reasons from `candidate`; SETTING_NONE means the whole step. */
void judge_row(struct builder *builder, struct row *row, const struct plan *candidate,
               enum setting_id only);
struct row *add_choice(struct builder *builder, const char *label, const char *detail,
                       struct answers answers);
struct row *add_field(struct builder *builder, enum setting_id id, const char *label);

/* A row that puts `item` on a list setting or takes it off, judged as if it stood alone there. */
struct row *add_tick(struct builder *builder, enum setting_id id, const char *item,
                     const char *detail, const GPtrArray *ticked);

/* Orders the rows from `first` on by their verdict, keeping the order of equals. */
void sort_best_first(struct builder *builder, guint first);
bool setting_is_changed(const struct config *config, enum setting_id id);

void fill_backend(struct builder *builder);
void fill_python(struct builder *builder);
void fill_compiler(struct builder *builder);
void fill_toolkit(struct builder *builder);
void fill_archs(struct builder *builder);
void fill_options(struct builder *builder);
void fill_system_libs(struct builder *builder);
void fill_review(struct builder *builder);
