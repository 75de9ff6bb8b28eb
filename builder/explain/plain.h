/* Takes out of a log what terminals, programs and web pages have put into it. */
#pragma once

#include "base/text.h"

/* Removes colours and undoes escapes, in place; `bytes` needs room for a terminator. An escaped
 * line end becomes a carriage return, so that newlines still count the lines of the file. */
void make_plain(char *bytes, size_t length);

struct compression {
    const char *magic, *name;
    const char *unpacker; /* Prints the content of the file that is named after it. */
};

/* How a file that begins with `bytes` is compressed, or NULL. */
const struct compression *compression_of(const char *bytes, size_t length);
