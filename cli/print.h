/* All text that reaches a stream goes through here, so that none of it can steer a terminal. */
#pragma once

#include "output/plan.h"

#include <stdio.h>

/* Newlines in the format itself stay; control characters in the arguments are shown as \xNN. */
void print_line(FILE *stream, const char *format, ...) G_GNUC_PRINTF(2, 3);
void print_heading(FILE *stream, const char *text);

/* "tfconf: ..." on standard error. */
void print_failure(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Once files are written, a lost summary must not turn the status into "nothing changed". */
void print_forgive_lost_output(void);

/* A line that starts with a mark such as [ ok ]. */
void print_marked(FILE *stream, enum severity severity, const char *text);

/* Brief notes take one line each. */
void print_findings(FILE *stream, const GPtrArray *findings, bool brief_notes);
void print_diff(FILE *stream, const struct change *change);
