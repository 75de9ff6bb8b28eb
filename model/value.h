/* Values as people type them, brought to one spelling. */
#pragma once

#include "model/settings.h"

enum { VALUE_LIMIT = 32 << 10 };

/* Exactly one of the two is set. The problem reads on from the value: "is not a version". */
struct parsed_value {
    const char *value, *problem;
};

struct parsed_value value_parse(struct pool *pool, enum setting_id id, const char *typed);

/* As value_parse, for a variable that is a switch whatever its setting is. */
struct parsed_value value_parse_switch(const char *typed);
/* "true", "false", or NULL for a word that ./configure does not take for either. */
const char *value_truth(const char *typed);

GPtrArray *value_items(struct pool *pool, enum setting_id id, const char *value);
const char *value_of_items(struct pool *pool, enum setting_id id, const GPtrArray *items);

/* 86 for 8.6, sm_86 and compute_86; 0 for anything else. */
int capability_number(const char *arch);
