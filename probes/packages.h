/* What the system's package manager could install, from its local lists. Nothing is fetched. */
#pragma once

#include "probes/checkout/traits.h"

struct package_lists {
    bool are_read;        /* Otherwise they hold only what is known of this release, if anything. */
    bool knows_release;   /* Its compilers and Pythons are all there. */
    GHashTable *versions; /* By name, for the packages that come and go between releases. */
};

/* Asking takes up to a second, so it is for findings alone. */
const struct package_lists *package_lists(struct machine *machine);
/* A package that every release has is offered without asking. */
enum truth package_offered(struct machine *machine, const char *name);
/* The upstream version that would be installed, or NULL. */
const char *package_version(struct machine *machine, const char *name);
/* False where it is known without asking that no whole GPU toolkit is on offer. `maker` is a glob
 * for a part of the address of the maker's repository. */
bool toolkit_may_be_packaged(struct machine *machine, const char *maker);
/* Whether dpkg has installed it. */
bool package_is_installed(struct machine *machine, const char *name);
/* As in a fresh container, where apt installs nothing before an update. */
bool apt_lacks_lists(struct machine *machine);
