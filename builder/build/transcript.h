/* Turns what was sent to a terminal into the lines that stay on it: no colours, and none of the
 * progress display, which Bazel draws and erases several times a second. */
#pragma once

#include "base/pool.h"

#include <stdbool.h>

typedef void line_sink(const char *line, size_t length, void *data);

enum escape { ESCAPE_NONE, ESCAPE_BEGUN, ESCAPE_CONTROL, ESCAPE_TITLE };

struct transcript {
    GString *held;   /* What may yet be erased. */
    bool may_erase;  /* Otherwise each line is handed on as soon as it is whole. */
    line_sink *sink; /* Gets each line with its newline. */
    void *data;
    enum escape escape;
    unsigned parameter;
    bool has_returned; /* After a carriage return, text replaces the line. */
};

void transcript_feed(struct transcript *transcript, const char *bytes, size_t length);
void transcript_finish(struct transcript *transcript);
