/* The output of --json. Its fields are a contract: add to them, never rename one. */
#pragma once

#include "output/plan.h"

#include <jansson.h>

/* NULL becomes null, and bytes that are not UTF-8 become U+FFFD. */
json_t *json_text(const char *text);
json_t *json_texts(const GPtrArray *texts);

/* The members that every command's object has. `plan` may be NULL. */
json_t *json_report(const struct plan *plan, const GPtrArray *findings, const GPtrArray *files);

/* Takes the object over. */
void json_print(json_t *object);
