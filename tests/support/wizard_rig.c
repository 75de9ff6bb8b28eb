#include "tests/support/wizard_rig.h"
#include "output/store/saved.h"
#include "tui/front.h"

#include <stdlib.h>
#include <string.h>

void rig_settle(struct rig *rig)
{
    while (rig->wizard.is_stale && rig->wizard.outcome == OUTCOME_OPEN) {
        if (!rig->machine || rig->wizard.wants_fresh_probes)
            rig->machine = world_machine(rig->world);
        rig->wizard.wants_fresh_probes = false;
        wizard_accept(&rig->wizard, snapshot_make(rig->machine, &rig->session.request,
                                                  wizard_wanted_page(&rig->wizard)));
    }
}

struct rig *rig_open(struct world *world)
{
    struct rig *rig = POOL_NEW(world->pool, struct rig);
    *rig = (struct rig){world, {world->workspace, world->root, world_request(world)}};
    rig->session.request.prefers_gpu = true;
    rig->session.request.saved_use = SAVED_AS_BASIS;
    assert_null(saved_load(world_machine(world), &rig->session.request.saved));
    wizard_init(&rig->wizard, &rig->session);
    pool_own(world->pool, &rig->wizard, (GDestroyNotify)wizard_clear);
    return rig;
}

void rig_press(struct rig *rig, const char *keys)
{
    static const unsigned arrows[] = {PRESS_LEFT, PRESS_UP, PRESS_RIGHT, PRESS_DOWN};
    for (const char *at = world_text(rig->world, keys); *at; at = g_utf8_next_char(at)) {
        const gunichar key = g_utf8_get_char(at);
        wizard_press(&rig->wizard, key >= 0x2190 && key <= 0x2193 ? arrows[key - 0x2190] : key);
    }
}

void rig_type(struct rig *rig, const char *keys)
{
    rig_settle(rig);
    for (const char *at = world_text(rig->world, keys); *at; at = g_utf8_next_char(at)) {
        g_autoptr(Pool) frame = pool_new();
        rig_draw(rig, frame, 80, 24, false);
        rig_press(rig, pool_take(frame, g_utf8_substring(at, 0, 1)));
        rig_settle(rig);
    }
    rig->wizard.list_scroll = 0; /* The next screen may be of another size. */
}

struct rig *rig_play(struct world *world, const char *script, const char *keys)
{
    world_do(world, script);
    struct rig *rig = rig_open(world);
    rig_type(rig, keys);
    return rig;
}

struct canvas *rig_draw(struct rig *rig, struct pool *pool, int width, int height, bool is_ascii)
{
    struct canvas *canvas = canvas_new(pool, width, height, is_ascii);
    wizard_draw(&rig->wizard, canvas, (struct activity){1, 4, 4});
    return canvas;
}

const char *rig_screen(struct rig *rig)
{
    return canvas_text(rig_draw(rig, rig->world->pool, 80, 24, false));
}

const char *rig_plain(struct rig *rig, const char *typed)
{
    char *shown = NULL;
    size_t size = 0;
    FILE *input = fmemopen((void *)typed, strlen(typed), "r");
    FILE *output = open_memstream(&shown, &size);
    plain_run(&rig->wizard, input, output);
    assert_int_equal(fclose(input) | fclose(output), 0);
    return pool_own(rig->world->pool, shown, free);
}

const struct plan *rig_plan(struct rig *rig)
{
    return plan_make(rig->world->pool, world_machine(rig->world), &rig->session.request);
}
