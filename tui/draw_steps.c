/* The steps, each with its answer and its verdict. */
#include "tui/parts.h"

enum { NAME_WIDTH = 12, MARK_WIDTH = 2 };

struct entry {
    enum step step;
    const char *name;
    const struct step_summary *summary;
    bool is_current;
    int width;
};

static GPtrArray *entries_of(struct pool *pool, const struct snapshot *snapshot)
{
    GPtrArray *entries = pool_list(pool);
    for (enum step step = 0; step < STEP_COUNT; step++) {
        const struct step_summary *summary = &snapshot->steps[step];
        const struct entry entry = {step,
                                    pool_printf(pool, "%u %s%s", entries->len + 1, summary->name,
                                                snapshot->is_changed[step] ? "*" : ""),
                                    summary, step == step_of_page(snapshot->page.index)};
        list_add(entries, summary->applies ? POOL_DUP(pool, entry) : NULL);
    }
    return entries;
}

static const char *value_of(const struct entry *entry)
{
    const bool is_ready = entry->step == STEP_REVIEW && entry->summary->severity < SEVERITY_WARNING;
    return is_ready ? "ready" : entry->summary->value;
}

static void draw_value(struct canvas *canvas, struct area area, const struct entry *entry,
                       bool is_on_bar)
{
    const enum severity severity = entry->summary->severity;
    canvas_put(canvas, area.x, area.y, 1, is_on_bar ? STYLE_SELECTED : style_of(severity),
               canvas_mark(canvas, severity));
    canvas_put(canvas, area.x + MARK_WIDTH, area.y, area.width - MARK_WIDTH,
               is_on_bar ? STYLE_SELECTED : STYLE_PLAIN, value_of(entry));
}

/* Takes a column from the widest tab, and from a name only when no value has one to spare. */
static void narrow_one(const GPtrArray *entries)
{
    struct entry *widest = NULL;
    int most = -1;
    FOR_EACH (struct entry *, entry, entries) {
        const bool has_spare = entry->width > text_width(entry->name);
        const int claim = has_spare ? 100 + entry->width : entry->is_current ? 0 : entry->width;
        widest = claim > most ? entry : widest;
        most = MAX(most, claim);
    }
    if (widest)
        widest->width--;
}

/* Returns the gap between tabs. */
static int fit_tabs(const GPtrArray *entries, int width)
{
    const int count = MAX((int)entries->len, 1);
    int used = 0;
    FOR_EACH (struct entry *, entry, entries) {
        entry->width = MAX(text_width(entry->name), MARK_WIDTH + text_width(value_of(entry)));
        used += entry->width;
    }
    for (; used + count >= width; used--)
        narrow_one(entries);
    return CLAMP((width - used) / count, 1, 4);
}

void draw_tabs(const struct snapshot *snapshot, struct canvas *canvas, struct area area)
{
    const GPtrArray *entries = entries_of(canvas->pool, snapshot);
    const int gap = fit_tabs(entries, area.width);
    int x = area.x + 1;
    FOR_EACH (const struct entry *, entry, entries) {
        if (entry->is_current) {
            canvas_fill(canvas, (struct area){x - 1, area.y, entry->width + 2, 1}, STYLE_BADGE,
                        " ");
            canvas_put(canvas, x - 1, area.y, 1, STYLE_BADGE, canvas_glyph(canvas, GLYPH_POINTER));
        }
        canvas_put(canvas, x, area.y, entry->width, entry->is_current ? STYLE_BADGE : STYLE_DIM,
                   entry->name);
        draw_value(canvas, (struct area){x, area.y + 1, entry->width, 1}, entry, false);
        canvas_set_hit(canvas, (struct area){x, area.y, entry->width, TABS_HEIGHT},
                       (struct hit){HIT_STEP, (int)entry->step});
        x += entry->width + gap;
    }
}

static void draw_entry(struct canvas *canvas, struct area area, const struct entry *entry)
{
    const int x = area.x + 2;
    const int width = area.width - 2;
    if (entry->is_current) {
        canvas_fill(canvas, (struct area){area.x - 1, area.y, area.width + 2, 1}, STYLE_SELECTED,
                    " ");
        canvas_put(canvas, area.x, area.y, 1, STYLE_SELECTED, canvas_glyph(canvas, GLYPH_POINTER));
    }
    canvas_put(canvas, x, area.y, NAME_WIDTH, entry->is_current ? STYLE_SELECTED : STYLE_BOLD,
               entry->name);
    draw_value(canvas, (struct area){x + NAME_WIDTH, area.y, width - NAME_WIDTH, 1}, entry,
               entry->is_current);
    if (area.height > 1 && entry->step != STEP_ARCHS) /* The GPUs are under "This machine". */
        canvas_put(canvas, x + 2, area.y + 1, width - 2, STYLE_DIM,
                   canvas_shorten(canvas, entry->summary->detail, width - 2));
    canvas_set_hit(canvas, area, (struct hit){HIT_STEP, (int)entry->step});
}

void draw_sidebar(const struct snapshot *snapshot, struct canvas *canvas, struct area area)
{
    const GPtrArray *entries = entries_of(canvas->pool, snapshot);
    area = draw_panel(canvas, area, MACHINE_TITLE, snapshot->machine, 2 * STEP_COUNT + 2);
    struct area place = draw_frame(canvas, area, STYLE_FRAME, "Steps");
    place.height = CLAMP(place.height / STEP_COUNT, 1, 3);
    FOR_EACH (const struct entry *, entry, entries) {
        draw_entry(canvas, place, entry);
        place.y += place.height;
    }
}
