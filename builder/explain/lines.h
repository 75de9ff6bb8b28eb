/* Turns a log's bytes into the lines that its programs printed, in constant memory. */
#pragma once

#include "builder/explain/plain.h"

/* `number` is that of the line in the file. */
typedef void line_taker(void *data, const char *line, unsigned number);

struct lines;

struct lines *lines_new(struct pool *pool, line_taker *take, void *data);
/* The result does not depend on how the bytes are divided among the calls. */
void lines_feed(struct lines *lines, const char *bytes, size_t length);
void lines_finish(struct lines *lines);

/* NULL for text. Nothing is taken from a compressed log. */
const struct compression *lines_compression(const struct lines *lines);

/* The last whole line that was fed and is not empty, or NULL. */
const char *lines_latest(struct pool *pool, const struct lines *lines);
