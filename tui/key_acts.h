/* What a key can do, in the one form that the table of bindings calls. */
#pragma once

#include "tui/actions.h"

enum { FAR = 1 << 20 }; /* A move that reaches either end. */

void act_move(struct wizard *wizard, int distance);
void act_move_page(struct wizard *wizard, int direction);
void act_activate(struct wizard *wizard, int finishes);
void act_open_step(struct wizard *wizard, int number);
void act_open_review(struct wizard *wizard, int unused);
void act_set_mode(struct wizard *wizard, int mode);
void act_clear_filter(struct wizard *wizard, int unused);
void act_start_path(struct wizard *wizard, int first);
void act_toggle_rare(struct wizard *wizard, int unused);
void act_probe_again(struct wizard *wizard, int unused);
void act_read_row(struct wizard *wizard, int unused);
void act_quit(struct wizard *wizard, int at_once);
void act_move_in_text(struct wizard *wizard, int motion);
void act_delete_text(struct wizard *wizard, int motion);
void act_complete(struct wizard *wizard, int unused);
void act_submit(struct wizard *wizard, int unused);
void act_confirm(struct wizard *wizard, int unused);
void act_fix(struct wizard *wizard, int unused);
void act_repair(struct wizard *wizard, int unused);
void act_end_copying(struct wizard *wizard, int unused);
void act_type(struct wizard *wizard, int key);
