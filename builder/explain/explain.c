#include "builder/explain/explain.h"
#include "base/process.h"
#include "builder/explain/lines.h"
#include "builder/explain/messages.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* Each stage hands its results to the next. */
struct log_reader {
    struct lines *lines;
    struct messages *messages;
    struct triage *triage;
    struct explanation explanation;
};

struct log_reader *log_reader_new(struct pool *pool, const char *rocm_root)
{
    struct log_reader *reader = POOL_NEW(pool, struct log_reader);
    reader->triage = triage_new(pool, rocm_root);
    reader->messages = messages_new(pool, reader->triage);
    reader->lines = lines_new(pool, messages_take_line, reader->messages);
    return reader;
}

bool log_reader_feed(struct log_reader *reader, const char *bytes, size_t length)
{
    lines_feed(reader->lines, bytes, length);
    return !lines_compression(reader->lines);
}

const char *log_reader_latest(struct pool *pool, const struct log_reader *reader)
{
    return lines_latest(pool, reader->lines);
}

const struct explanation *log_reader_finish(struct log_reader *reader)
{
    lines_finish(reader->lines);
    messages_finish(reader->messages);
    reader->explanation = triage_finish(reader->triage);
    reader->explanation.compression = lines_compression(reader->lines);
    return &reader->explanation;
}

const struct explanation *explain_file(struct pool *pool, const char *path, const char *rocm_root)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    struct log_reader *reader = log_reader_new(pool, rocm_root);
    char block[LOG_BLOCK_BYTES];
    ssize_t count = 0;
    do
        count = read(fd, block, sizeof block);
    while (count > 0 && log_reader_feed(reader, block, (size_t)count) && !process_is_cancelled());
    close(fd);
    return count < 0 || process_is_cancelled() ? NULL : log_reader_finish(reader);
}

enum finding_kind known_cause(const char *output, const char *rocm_root)
{
    g_autoptr(Pool) scratch = pool_new();
    struct log_reader *reader = log_reader_new(scratch, rocm_root);
    log_reader_feed(reader, output, strlen(output));
    const struct cause *cause = list_first(log_reader_finish(reader)->causes);
    const bool is_sure =
        cause && cause->severity == SEVERITY_ERROR && cause->certainty == CERTAINTY_SURE;
    return is_sure ? cause->kind : FINDING_COUNT;
}
