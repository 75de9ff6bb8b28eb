/* All text that reaches a stream goes through here, so that none of it can steer a terminal. */
#pragma once

#include "output/plan.h"

#include <stdio.h>

enum verbosity { VERBOSITY_QUIET, VERBOSITY_USUAL, VERBOSITY_FULL };

void print_set_verbosity(enum verbosity chosen);
enum verbosity print_verbosity(void);

/* Newlines in the format itself stay; control characters in the arguments are shown as \xNN. */
void print_line(FILE *stream, const char *format, ...) G_GNUC_PRINTF(2, 3);
void print_heading(FILE *stream, const char *text);

/* "tfconf: ..." on standard error. */
void print_failure(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* "note: ..." on standard error, unless --quiet is given. */
void print_note(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Once files are written, a lost summary must not turn the status into "nothing changed". */
void print_forgive_lost_output(void);

/* A line that starts with a mark such as [ ok ]. */
void print_marked(FILE *stream, enum severity severity, const char *text);

/* A line that starts with the severity's name. */
void print_graded(FILE *stream, enum severity severity, const char *text);

/* Merges those of one kind, and ends with the commands that they ask for. With `brief_notes`, all
 * notes share one line unless --verbose is given. */
void print_findings(FILE *stream, const GPtrArray *findings, bool brief_notes);
/* With brief notes, and without the commands: the next steps will have them. */
void print_findings_before_steps(FILE *stream, const GPtrArray *findings);
void print_diff(FILE *stream, const struct change *change);
