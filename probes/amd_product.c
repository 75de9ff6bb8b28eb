#include "probes/amd_product.h"

#include <string.h>

/* pci.ids is sorted by vendor, and AMD's graphics end within its first 200 KB. */
enum { LIST_LIMIT = 512 << 10 };

typedef const char *list_reader(struct pool *pool, const char *list, struct amd_ids ids);

/* One device id covers several products, which only the revision tells apart. */
static const char *name_by_revision(struct pool *pool, const char *list, struct amd_ids ids)
{
    return text_capture(pool, list,
                        pool_printf(pool, "(?i)^%s,[ \\t]*%s,[ \\t]*([^\\r\\n]+)", ids.device,
                                    text_or(ids.revision, "none")));
}

/* "Navi 31 [Radeon RX 7900 XT/7900 XTX]". A chip's name alone says less than tfconf knows. */
static const char *name_by_device(struct pool *pool, const char *list, struct amd_ids ids)
{
    const char *vendor = strstr(list, "\n1002  ");
    const char *device = vendor ? strstr(vendor, pool_printf(pool, "\n\t%s  ", ids.device)) : NULL;
    const char *next_vendor = vendor ? text_find(vendor + 2, "\\n[0-9a-f]{4}  ") : NULL;
    if (!device || (next_vendor && next_vendor < device))
        return NULL;
    return text_capture(pool, device + 1, "\\A.*\\[(.+)\\]");
}

static const struct id_list {
    const char *path;
    list_reader *read;
} id_lists[] = {
    {"usr/share/libdrm/amdgpu.ids", name_by_revision},
    {"opt/amdgpu/share/libdrm/amdgpu.ids", name_by_revision},
    {"usr/share/misc/pci.ids", name_by_device},
    {"usr/share/hwdata/pci.ids", name_by_device},
    {"usr/share/pci.ids", name_by_device},
};

static const void *read_list(struct machine *machine, const char *path)
{
    const GString *head = file_head(machine->pool, path, LIST_LIMIT);
    return head ? head->str : "";
}

static const char *listed_name(struct machine *machine, const char *root, struct amd_ids ids)
{
    struct pool *pool = machine->pool;
    FOR_EACH_ROW (const struct id_list, list, id_lists) {
        const char *name = list->read(
            pool, machine_once(machine, read_list, path_join(pool, root, list->path)), ids);
        if (name)
            return text_substitute(pool, text_trim(pool, name), "^AMD ", "");
    }
    return NULL;
}

const char *amd_product_name(struct machine *machine, struct amd_ids ids, const char *known)
{
    struct pool *pool = machine->pool;
    const char *names = listed_name(machine, machine->root, ids);
    if (!names)
        names = text_or(listed_name(machine, machine->system, ids), known);
    const GPtrArray *each = text_split(pool, names, ",/");
    if (!each->len)
        return pool_printf(pool, "AMD device %s", ids.device);
    return pool_printf(pool, "%s%s", (const char *)list_first(each),
                       each->len > 1 ? " or similar" : "");
}
