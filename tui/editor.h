/* A line editor over UTF-8. */
#pragma once

#include "base/files.h"

enum { EDITOR_LIMIT = 4096 };

struct editor {
    char text[EDITOR_LIMIT];
    size_t cursor; /* In bytes, always at a character's start. */
};

enum motion { MOTION_LEFT, MOTION_RIGHT, MOTION_WORD_LEFT, MOTION_HOME, MOTION_END };

void editor_set(struct editor *editor, const char *text);

/* Ignores what is not printable, or does not fit, and returns false only for the latter. */
bool editor_insert(struct editor *editor, const char *text);
void editor_move(struct editor *editor, enum motion motion);
void editor_delete(struct editor *editor, enum motion motion);

/* Completes the path before the cursor as far as it is certain. Returns the names that fit. */
GPtrArray *editor_complete(struct pool *pool, struct editor *editor);

/* The text without the quotes that a file manager pastes around a path, and with ~ expanded. */
const char *editor_path(struct pool *pool, const char *text);
