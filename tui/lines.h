/* Puts text, commands and diffs into the lines that explain a row. */
#pragma once

#include "output/change.h"
#include "tui/snapshot.h"

/* Adds a printable copy of `line`, or several where its text holds line ends. */
void lines_add(struct pool *pool, GPtrArray *lines, struct line line);
void lines_add_problem(struct pool *pool, GPtrArray *lines, const struct finding *finding,
                       enum style style);
void lines_add_commands(struct pool *pool, GPtrArray *lines, const GPtrArray *commands);
void lines_add_diff(struct pool *pool, GPtrArray *lines, const struct change *change);
/* Says what a key would do: "f", "applies this fix". */
void lines_add_offer(struct pool *pool, GPtrArray *lines, const char *key, const char *effect);

/* A row's commands with a word before them, to be printed with nothing else on their lines. */
GPtrArray *commands_sheet(struct pool *pool, const struct row *row);
