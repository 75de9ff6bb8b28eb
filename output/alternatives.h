/* Where a default leads to an error or a warning, looks for choices that do not. */
#pragma once

#include "output/plan.h"

typedef const struct plan *plan_maker(struct pool *pool, struct machine *machine,
                                      const struct request *request);

/* The plan of the defaults, unless other choices give one with fewer faults. A plan without a
 * fault that a choice bears on is made once, and an answer is never changed. */
const struct plan *plan_best(struct pool *pool, struct machine *machine,
                             const struct request *request, plan_maker *make);
