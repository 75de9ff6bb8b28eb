/* Every parser of ours behind one signature, for the fuzzer and for the seeded mutation test. */
#pragma once

#include "base/pool.h"

struct parser {
    const char *name;
    void (*parse)(struct pool *pool, const GString *input);
    const char *seed;
};

extern const struct parser parsers[];
extern const size_t parser_count;
