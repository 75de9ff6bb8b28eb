/* The wizard in a world, without a terminal. */
#pragma once

#include "tests/support/world.h"
#include "tui/draw.h"

#define BROKEN "rm -r $rocm/include/hipcub $rocm/lib/librccl*;"
#define NVIDIA "rm -r machine/sys; nvidia 560.35.03 8.6;"
#define DROP_DEPS                                                                                  \
    "sed -i 's/return if_cuda_or_rocm/return if_cuda/' checkout/third_party/xla/xla/tsl/tsl.bzl;"

struct rig {
    struct world *world;
    struct wizard_session session;
    struct wizard wizard;
    struct machine *machine;
};

/* Before its first snapshot. */
struct rig *rig_open(struct world *world);
/* Makes snapshots until none is wanted. */
void rig_settle(struct rig *rig);
/* Characters stand for themselves; the arrows are written as arrows. No snapshot is made. */
void rig_press(struct rig *rig, const char *keys);
/* As a user would: each key is pressed at a screen that is ready and has been drawn. */
void rig_type(struct rig *rig, const char *keys);
struct rig *rig_play(struct world *world, const char *script, const char *keys);

struct canvas *rig_draw(struct rig *rig, struct pool *pool, int width, int height, bool is_ascii);
/* The text at 80x24. */
const char *rig_screen(struct rig *rig);
/* Runs the wizard line by line on `typed`, and returns what it printed. */
const char *rig_plain(struct rig *rig, const char *typed);
/* What the answers so far lead to. */
const struct plan *rig_plan(struct rig *rig);
