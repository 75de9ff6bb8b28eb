/* Turns a request into a configuration. */
#pragma once

#include "model/config.h"

/* The result lives in `pool`, and uses the machine's results. */
const struct config *config_resolve(struct pool *pool, struct machine *machine,
                                    const struct request *request);
