/* AMD GPUs, from sysfs. */
#pragma once

#include "probes/machine.h"

struct gfx_target {
    const char *name;
    const char *products;
    const char *gc_versions; /* Space-separated, as are the PCI ids. */
    const char *device_ids;
    bool integrated;
    const char *generic; /* The generic target that covers it, or NULL. */
};

extern const struct gfx_target gfx_targets[];
extern const size_t gfx_target_count;
const struct gfx_target *gfx_target_named(const char *name);

struct amd_gpu {
    const char *hardware_target; /* NULL when it cannot be told. */
    const char *target;          /* What the runtime will report: HSA_OVERRIDE_GFX_VERSION wins. */
    const char *product;
    const char *pci_address; /* Without the function, which numbers the partitions. */
    unsigned partitions;
    bool integrated;
    const char *denied_device; /* A device file that this user may not open. */
};

struct amd_gpus {
    GPtrArray *cards;
    unsigned hidden_nodes;    /* KFD nodes that a container may not read. */
    const char *bad_override; /* The name of an override variable that does not parse. */
};

const struct amd_gpus *amd_gpus_probe(struct machine *machine);

/* The value of one `key number` line of a KFD properties file; 0 when it is absent. */
guint64 kfd_property(const char *properties, const char *key);
