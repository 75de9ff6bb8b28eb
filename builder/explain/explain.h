/* Reads a build's log in one pass and constant memory. */
#pragma once

#include "builder/explain/explanation.h"

enum { LOG_BLOCK_BYTES = 64 << 10 };

struct log_reader;

/* `rocm_root` is the root that the build was configured with, if that is known. */
struct log_reader *log_reader_new(struct pool *pool, const char *rocm_root);

/* False once there is no use in going on: the log is compressed. */
bool log_reader_feed(struct log_reader *reader, const char *bytes, size_t length);

/* The newest whole line, to show while waiting; may be NULL. */
const char *log_reader_latest(struct pool *pool, const struct log_reader *reader);

/* Call it once. builder/explain/join.h makes findings of the result. */
const struct explanation *log_reader_finish(struct log_reader *reader);

/* All of the above for one file. NULL leaves errno set, or means that the run was cancelled. */
const struct explanation *explain_file(struct pool *pool, const char *path, const char *rocm_root);

/* The cause that one program's output shows for sure, or FINDING_COUNT. */
enum finding_kind known_cause(const char *output, const char *rocm_root);
