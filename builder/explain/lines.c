#include "builder/explain/lines.h"
#include "builder/explain/layout.h"

#include <string.h>

enum { BLOCK = 256 << 10, LATEST_BYTES = 4096, MAGIC_BYTES = 8 };

struct lines {
    line_taker *take;
    void *data;
    const struct compression *compression;
    size_t fed;
    char raw[BLOCK], plain[BLOCK + 1];
    size_t length; /* Of `raw`. */
    struct layout layout;
    unsigned number;

    /* A line waits here until the next row shows whether it goes on. */
    GString *line;
    unsigned line_number;
    struct row last_row;
};

struct lines *lines_new(struct pool *pool, line_taker *take, void *data)
{
    struct lines *lines = POOL_NEW(pool, struct lines);
    lines->take = take;
    lines->data = data;
    lines->number = 1;
    lines->line = pool_string(pool);
    return lines;
}

static void hand_over(struct lines *lines)
{
    if (lines->line->len)
        lines->take(lines->data, lines->line->str, lines->line_number);
    g_string_truncate(lines->line, 0);
    lines->line_number = lines->number;
}

static void add_row(struct lines *lines, struct row row)
{
    const char *joint = layout_joint(&lines->layout, lines->last_row, row);
    if (joint && lines->line->len < BLOCK)
        g_string_append(lines->line, joint);
    else
        hand_over(lines);
    g_string_append_len(lines->line, row.text, (gssize)row.length);
    lines->last_row = row;
    lines->last_row.text = lines->line->str + lines->line->len - row.length;
}

/* Reads the first `length` bytes, and keeps the rest. */
static void read_block(struct lines *lines, size_t length)
{
    memcpy(lines->plain, lines->raw, length);
    lines->length -= length;
    memmove(lines->raw, lines->raw + length, lines->length);
    make_plain(lines->plain, length);
    layout_learn(&lines->layout, lines->plain);
    for (const char *at = lines->plain; *at;) {
        const struct row row = layout_row(&lines->layout, at);
        add_row(lines, row);
        at += row.width + row.padding;
        at += strspn(at, "\r");
        if (*at == '\n') {
            at++;
            lines->number++;
        }
    }
}

/* A line that fills half a block is cut where that does the least harm. */
static size_t whole_lines(const struct lines *lines)
{
    for (const char *end = "\n\r "; *end; end++) {
        const char *last = memrchr(lines->raw + BLOCK / 2, *end, BLOCK / 2);
        if (last)
            return (size_t)(last - lines->raw) + 1;
    }
    return BLOCK;
}

void lines_feed(struct lines *lines, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end && !lines->compression;) {
        const size_t count = MIN(BLOCK - lines->length, (size_t)(end - bytes));
        memcpy(lines->raw + lines->length, bytes, count);
        lines->length += count;
        if (lines->fed < MAGIC_BYTES)
            lines->compression = compression_of(lines->raw, lines->length);
        lines->fed += count;
        bytes += count;
        if (lines->length == BLOCK && !lines->compression)
            read_block(lines, whole_lines(lines));
    }
}

void lines_finish(struct lines *lines)
{
    if (!lines->compression)
        read_block(lines, lines->length);
    hand_over(lines);
}

const struct compression *lines_compression(const struct lines *lines)
{
    return lines->compression;
}

const char *lines_latest(struct pool *pool, const struct lines *lines)
{
    char tail[LATEST_BYTES + 1];
    const size_t length = MIN(lines->length, LATEST_BYTES);
    memcpy(tail, lines->raw + lines->length - length, length);
    make_plain(tail, length);
    char *end = strrchr(tail, '\n');
    *(end ? end : tail) = 0;
    return list_last(text_split(pool, tail, LINE_ENDS));
}
