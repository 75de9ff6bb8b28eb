#include "probes/amd_gpu.h"
#include "probes/amd_product.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { AMD_VENDOR = 0x1002 };

#define OVERRIDE "HSA_OVERRIDE_GFX_VERSION"

guint64 kfd_property(const char *properties, const char *key)
{
    const size_t length = strlen(key);
    for (const char *at = properties; at && (at = strstr(at, key)); at++)
        if ((at == properties || at[-1] == '\n') && at[length] == ' ')
            return g_ascii_strtoull(at + length, NULL, 10);
    return 0;
}

static const char *target_name(struct pool *pool, int major, int minor, int step)
{
    return pool_printf(pool, "gfx%d%x%x", major, (unsigned)minor, (unsigned)step);
}

static const char *target_of_hardware(const char *device_id, const char *gc_version)
{
    for (size_t i = 0; i < gfx_target_count; i++)
        if (text_among(gc_version, gfx_targets[i].gc_versions) ||
            text_among(device_id, gfx_targets[i].device_ids))
            return gfx_targets[i].name;
    return NULL;
}

static const char *read_value(struct pool *pool, const char *directory, const char *name)
{
    return text_first_line(pool, file_text(pool, path_join(pool, directory, name)));
}

static unsigned read_hex(struct pool *pool, const char *directory, const char *name)
{
    return (unsigned)g_ascii_strtoull(read_value(pool, directory, name), NULL, 16);
}

static const char *pci_directory(struct machine *machine, const char *address)
{
    return path_join(machine->pool, machine->root,
                     pool_printf(machine->pool, "sys/bus/pci/devices/%s.0", address));
}

static const char *product_of(struct machine *machine, const struct amd_gpu *gpu,
                              const char *device_id)
{
    struct pool *pool = machine->pool;
    const char *directory = pci_directory(machine, gpu->pci_address);
    const char *revision = *read_value(pool, directory, "revision")
                               ? pool_printf(pool, "%02x", read_hex(pool, directory, "revision"))
                               : NULL;
    const struct gfx_target *known = gfx_target_named(gpu->hardware_target);
    return amd_product_name(machine, (struct amd_ids){device_id, revision},
                            known ? known->products : NULL);
}

static void apply_override(struct pool *pool, struct amd_gpus *gpus, struct amd_gpu *gpu,
                           const char *node)
{
    const char *for_node = pool_printf(pool, OVERRIDE "_%s", node);
    const char *variable = shell_variable(for_node) ? for_node : OVERRIDE;
    const char *value = text_trim(pool, shell_variable(variable));
    gpu->target = gpu->hardware_target;
    if (text_matches(value, "\\A\\d{1,2}\\.\\d{1,2}\\.\\d{1,2}\\z"))
        gpu->target = target_name(pool, version_part(value, 0), version_part(value, 1),
                                  version_part(value, 2));
    else if (*value)
        gpus->bad_override = variable;
}

static void add_card(struct machine *machine, struct amd_gpus *gpus, struct amd_gpu gpu,
                     const char *device_id, const char *node)
{
    apply_override(machine->pool, gpus, &gpu, node);
    struct amd_gpu *last = (void *)list_last(gpus->cards);
    if (last && gpu.partitions && text_is(last->pci_address, gpu.pci_address) &&
        text_is(last->target, gpu.target)) {
        last->partitions++;
        return;
    }
    const struct gfx_target *known = gfx_target_named(gpu.hardware_target);
    gpu.partitions = 1;
    gpu.integrated = known && known->integrated;
    gpu.product = product_of(machine, &gpu, device_id);
    list_add(gpus->cards, POOL_DUP(machine->pool, gpu));
}

static const char *denied(struct machine *machine, const char *device)
{
    const char *path = path_join(machine->pool, machine->root, device);
    return access(path, R_OK | W_OK) != 0 && errno == EACCES ? path : NULL;
}

static void read_node(struct machine *machine, struct amd_gpus *gpus, const char *nodes,
                      const char *node)
{
    struct pool *pool = machine->pool;
    const char *properties = file_text(pool, pool_printf(pool, "%s/%s/properties", nodes, node));
    gpus->hidden_nodes += !properties;
    if (!kfd_property(properties, "simd_count"))
        return;
    const int version = (int)(kfd_property(properties, "gfx_target_version") % 10000000);
    const unsigned location = (unsigned)kfd_property(properties, "location_id");
    const char *device_id =
        pool_printf(pool, "%04x", (unsigned)kfd_property(properties, "device_id"));
    const char *render = pool_printf(pool, "dev/dri/renderD%u",
                                     (unsigned)kfd_property(properties, "drm_render_minor"));
    const struct amd_gpu gpu = {
        .hardware_target =
            version ? target_name(pool, version / 10000, version / 100 % 100, version % 100)
                    : target_of_hardware(device_id, NULL),
        .pci_address =
            pool_printf(pool, "%04x:%02x:%02x", (unsigned)kfd_property(properties, "domain"),
                        (location >> 8) & 0xff, (location >> 3) & 0x1f),
        .partitions = location & 7, /* Its number, until add_card counts them; 0 starts a card. */
        .denied_device = text_or(denied(machine, "dev/kfd"), denied(machine, render)),
    };
    add_card(machine, gpus, gpu, device_id, node);
}

/* Without the KFD driver, the PCI device still tells what it is. */
static void read_pci_device(struct machine *machine, struct amd_gpus *gpus, const char *directory)
{
    struct pool *pool = machine->pool;
    if (read_hex(pool, directory, "vendor") != AMD_VENDOR)
        return;
    const char *gc = path_join(pool, directory, "ip_discovery/die/0/GC/0");
    const char *gc_version =
        pool_printf(pool, "%s.%s.%s", read_value(pool, gc, "major"), read_value(pool, gc, "minor"),
                    read_value(pool, gc, "revision"));
    const char *device_id = pool_printf(pool, "%04x", read_hex(pool, directory, "device"));
    const struct amd_gpu gpu = {
        .hardware_target = target_of_hardware(device_id, gc_version),
        .pci_address = version_cut(pool, path_name(directory), 1),
    };
    if (gpu.hardware_target)
        add_card(machine, gpus, gpu, device_id, "");
}

static const void *probe(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    struct amd_gpus *gpus = POOL_NEW(pool, struct amd_gpus);
    gpus->cards = pool_list(pool);
    const char *nodes = path_join(pool, machine->root, "sys/class/kfd/kfd/topology/nodes");
    GPtrArray *names = directory_names(pool, nodes);
    version_sort(names);
    FOR_EACH (const char *, node, names)
        read_node(machine, gpus, nodes, node);
    if (gpus->cards->len)
        return gpus;
    const GPtrArray *devices = path_glob(pool, machine->root, "sys/bus/pci/devices/*.0");
    FOR_EACH (const char *, directory, devices)
        read_pci_device(machine, gpus, directory);
    return gpus;
}

const struct amd_gpus *amd_gpus_probe(struct machine *machine)
{
    return machine_once(machine, probe, NULL);
}
