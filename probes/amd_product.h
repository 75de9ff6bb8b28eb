/* What an AMD GPU is sold as, from the machine's lists of PCI ids. */
#pragma once

#include "probes/machine.h"

/* Hexadecimal, in lower case. The revision is NULL where sysfs does not tell it. */
struct amd_ids {
    const char *device, *revision;
};

/* One product's name; where several fit, the first "or similar". `known` is tfconf's own
 * comma-separated list for the GPU's target, or NULL. */
const char *amd_product_name(struct machine *machine, struct amd_ids ids, const char *known);
