/* Finds the causes in a failed build's log, in one pass and constant memory. */
#pragma once

#include "model/findings.h"

struct log_reader;

/* `rocm_root` is the root that the build was configured with, if that is known. */
struct log_reader *log_reader_new(struct pool *pool, const char *rocm_root);
void log_reader_feed(struct log_reader *reader, const char *bytes, size_t length);

/* One finding per cause, in the order of their first appearance. */
GPtrArray *log_reader_finish(struct log_reader *reader);

/* Which kind of "undeclared inclusion(s)" the paths in `message` show; FINDING_COUNT for none. */
enum finding_kind inclusion_kind(const char *message, const char *rocm_root, bool is_rocm_build);

/* The cause in one program's output, where it is more than a guess; else FINDING_COUNT. */
enum finding_kind known_cause(const char *output, const char *rocm_root);
