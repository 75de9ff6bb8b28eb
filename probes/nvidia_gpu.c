#include "probes/cuda.h"

void nvidia_smi_parse(struct pool *pool, const char *output, struct nvidia_gpus *gpus)
{
    const GPtrArray *lines = text_split(pool, output, "\n");
    FOR_EACH (const char *, line, lines) {
        const GPtrArray *fields = text_split(pool, line, ",");
        if (fields->len != 3 || !text_matches(fields->pdata[1], "^\\d{1,2}\\.\\d$"))
            continue;
        const struct nvidia_gpu gpu = {fields->pdata[0], fields->pdata[1]};
        list_add(gpus->cards, POOL_DUP(pool, gpu));
        if (!gpus->driver)
            gpus->driver = text_capture(pool, fields->pdata[2], "^(\\d+(?:\\.\\d+)+)$");
    }
}

/* Under --root, the real machine's nvidia-smi is asked only if that root shows a driver. */
static const char *find_smi(struct machine *machine, bool has_driver)
{
    struct pool *pool = machine->pool;
    const char *smi =
        path_first(pool, machine->root, "usr/bin/nvidia-smi usr/lib/wsl/lib/nvidia-smi");
    const char *on_path = path_find_program(pool, shell_variable("PATH"), "nvidia-smi");
    if (!machine_is_rooted(machine))
        return text_or(on_path, smi);
    return text_or(smi, has_driver ? on_path : NULL);
}

/* The driver's own files name each GPU, but not its capability. */
static void read_driver_files(struct machine *machine, struct nvidia_gpus *gpus)
{
    struct pool *pool = machine->pool;
    const GPtrArray *files =
        path_glob(pool, machine->root, "proc/driver/nvidia/gpus/*/information");
    FOR_EACH (const char *, file, files) {
        const char *model = text_capture(pool, file_text(pool, file), "^Model:[ \t]*(.+)");
        const struct nvidia_gpu gpu = {text_or(model, "NVIDIA GPU"), NULL};
        list_add(gpus->cards, POOL_DUP(pool, gpu));
    }
}

static const void *probe(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    struct nvidia_gpus *gpus = POOL_NEW(pool, struct nvidia_gpus);
    gpus->cards = pool_list(pool);
    const char *banner =
        file_text(pool, path_join(pool, machine->root, "proc/driver/nvidia/version"));
    gpus->driver = text_capture(pool, text_first_line(pool, banner), " (\\d+(?:\\.\\d+)+)(?: |$)");
    GPtrArray *arguments = pool_list(pool);
    list_add(arguments, find_smi(machine, banner != NULL));
    if (arguments->len) {
        list_add(arguments, "--query-gpu=name,compute_cap,driver_version");
        list_add(arguments, "--format=csv,noheader");
        struct process *smi = machine_start(machine, &(struct command){.arguments = arguments});
        nvidia_smi_parse(pool, process_wait(smi)->output, gpus);
    }
    if (!gpus->cards->len)
        read_driver_files(machine, gpus);
    return gpus;
}

const struct nvidia_gpus *nvidia_gpus_probe(struct machine *machine)
{
    return machine_once(machine, probe, NULL);
}
