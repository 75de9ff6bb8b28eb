/* The numbered steps that end the output: what blocks the build, then the way to a wheel. */
#pragma once

#include "cli/options.h"
#include "output/plan.h"

#include <stdio.h>

/* Without `is_written` they end with running tfconf again. */
void print_next_steps(FILE *stream, const struct options *options, const struct plan *plan,
                      bool is_written);

/* The start of a tfconf command for the same checkout and machine, as words. */
GPtrArray *same_tfconf(const struct options *options);
