#include "builder/build/transcript.h"

#include <string.h>

enum { HELD_BYTES = 32 << 10, MOST_ROWS = 1000, ESCAPE_BYTE = 0x1b };

static void erase_line(GString *held)
{
    const char *newline = memrchr(held->str, '\n', held->len);
    g_string_truncate(held, newline ? (gsize)(newline + 1 - held->str) : 0);
}

/* Whoever moves the cursor up is about to draw those rows again. */
static void erase_rows(GString *held, unsigned count)
{
    erase_line(held);
    for (; count && held->len; count--) {
        g_string_truncate(held, held->len - 1);
        erase_line(held);
    }
}

static enum escape read_escape(struct transcript *transcript, char byte)
{
    if (transcript->escape == ESCAPE_BEGUN) {
        transcript->parameter = 0;
        return byte == '[' ? ESCAPE_CONTROL : byte == ']' ? ESCAPE_TITLE : ESCAPE_NONE;
    }
    if (transcript->escape == ESCAPE_TITLE)
        return byte == '\a' || byte == '\n' ? ESCAPE_NONE
               : byte == ESCAPE_BYTE        ? ESCAPE_BEGUN
                                            : ESCAPE_TITLE;
    if (g_ascii_isdigit(byte))
        transcript->parameter = MIN(transcript->parameter * 10 + (unsigned)(byte - '0'), MOST_ROWS);
    if (byte == 'A')
        erase_rows(transcript->held, MAX(transcript->parameter, 1));
    return byte >= '@' ? ESCAPE_NONE : ESCAPE_CONTROL;
}

static void take(struct transcript *transcript, char byte)
{
    if (transcript->escape) {
        transcript->escape = read_escape(transcript, byte);
    } else if (byte == ESCAPE_BYTE) {
        transcript->escape = ESCAPE_BEGUN;
    } else if (byte == '\r') {
        transcript->has_returned = true;
    } else {
        if (transcript->has_returned && byte != '\n')
            erase_line(transcript->held);
        transcript->has_returned = false;
        g_string_append_c(transcript->held, byte);
    }
}

/* Hands on whole lines until at most `keep` bytes are left. */
static void release(struct transcript *transcript, size_t keep)
{
    GString *held = transcript->held;
    size_t done = 0;
    for (const char *end = NULL;
         held->len - done > keep && (end = memchr(held->str + done, '\n', held->len - done));) {
        const size_t length = (size_t)(end + 1 - held->str) - done;
        transcript->sink(held->str + done, length, transcript->data);
        done += length;
    }
    if (held->len - done > (size_t)2 * HELD_BYTES) { /* One endless line. */
        transcript->sink(held->str + done, held->len - done, transcript->data);
        done = held->len;
    }
    g_string_erase(held, 0, (gssize)done);
}

void transcript_feed(struct transcript *transcript, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        take(transcript, bytes[i]);
    release(transcript, transcript->may_erase ? HELD_BYTES : 0);
}

void transcript_finish(struct transcript *transcript)
{
    if (transcript->held->len && transcript->held->str[transcript->held->len - 1] != '\n')
        g_string_append_c(transcript->held, '\n');
    release(transcript, 0);
}
