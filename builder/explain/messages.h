/* Finds the messages in a log's lines, and tells errors from warnings and commands. */
#pragma once

#include "builder/explain/triage.h"

struct messages;

struct messages *messages_new(struct pool *pool, struct triage *triage);
/* A line_taker, whose data is the struct messages. */
void messages_take_line(void *data, const char *line, unsigned number);
void messages_finish(struct messages *messages);
