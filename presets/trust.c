/* A stranger's preset is data: it may choose among what is here, and never name what is to run. */
#include "model/facts/configs.h"
#include "presets/preset.h"

/* A list of what is allowed, since compilers keep gaining ways to load code. */
static const char *const harmless_flags[] = {
    "-O([0-3sgz]|fast)?",
    "-g([0-3]|line-tables-only)?",
    "-m(?!llvm|mlir|odule)[a-z0-9][\\w.+=,-]*",
    "-W[\\w+=-]+", /* No comma: -Wl, -Wa and -Wp pass words on to other tools. */
    "-[DU]\\w+(=[\\w.+-]*)?",
    "-std=(c|gnu)\\+\\+\\w+",
    "-(pipe|w|pthread|-offload-compress|parallel-jobs=\\d+)",
    "-f(no-)?(fast-math|math-errno|finite-math-only|unsafe-math-optimizations|trapping-math|signed-"
    "zeros|associative-math|reciprocal-math|fp-contract=(fast|on|off))",
    "-f(no-)?(omit-frame-pointer|unroll-loops|tree-vectorize|vectorize|slp-vectorize|inline-"
    "functions|strict-aliasing|plt|semantic-interposition|lto(=(thin|full|auto))?)",
    "-f(no-)?(pic|PIC|pie|PIE|function-sections|data-sections|exceptions|common|wrapv|openmp|"
    "asynchronous-unwind-tables)",
    "-f(no-)?(stack-protector(-strong|-all)?|stack-clash-protection|cf-protection(=\\w+)?|"
    "visibility=(hidden|default))",
};

bool flag_is_harmless(const char *flag)
{
    FOR_EACH_ROW (const char *const, pattern, harmless_flags) {
        g_autofree char *whole = g_strdup_printf("\\A(?:%s)\\z", *pattern);
        if (text_matches(flag, whole))
            return true;
    }
    return false;
}

/* Exact spellings: a link of the stranger's own would bring its neighbours' config files along. */
static GPtrArray *places_found(struct pool *pool, struct machine *machine, enum setting_id id)
{
    GPtrArray *places = pool_list(pool);
    const GPtrArray *found = NULL;
    if (id == SETTING_PYTHON_PATH || id == SETTING_COMPILER_PATH) {
        found = id == SETTING_PYTHON_PATH ? pythons_found(machine) : compilers_found(machine);
        FOR_EACH (const struct found_program *, program, found)
            list_add(places, program->path);
    } else if (id == SETTING_ROCM_PATH || id == SETTING_ROCM_RUNTIME_PATH) {
        found = rocms_found(machine);
        FOR_EACH (const struct rocm *, rocm, found)
            list_add(places, rocm->path);
    } else if (id == SETTING_CUDA_PATH || id == SETTING_CUDA_CUDNN_PATH ||
               id == SETTING_CUDA_NCCL_PATH) {
        found = cuda_toolkits_found(machine);
        FOR_EACH (const struct cuda_toolkit *, toolkit, found)
            list_add(places, toolkit->path);
    }
    return places;
}

/* /usr/bin/gcc and /opt/rocm are links that the machine's own owner made, to what was found. */
static bool is_system_link(struct pool *pool, const struct machine *machine, const char *path,
                           const GPtrArray *places)
{
    const char *directory = path_parent(pool, path);
    const bool is_searched = list_has(path_list(pool, shell_variable("PATH")), directory) ||
                             text_is(directory, path_join(pool, machine->root, "opt")) ||
                             text_is(directory, path_join(pool, machine->root, "usr/local"));
    FOR_EACH (const char *, place, places)
        if (is_searched && text_is(path_real(pool, place), path_real(pool, path)))
            return true;
    return false;
}

/* The checkout's configs also reach remote caches, upload results and swap toolchains. */
static bool only_shapes_the_code(const struct rc_option *option)
{
    return text_among(option->name, "--config --define --copt --cxxopt --conlyopt --host_copt "
                                    "--host_cxxopt --per_file_copt --linkopt "
                                    "--compilation_mode -c --strip --output_filter "
                                    "--experimental_link_static_libraries_once") ||
           rc_option_matches(option, "--action_env", "TF2_BEHAVIOR=");
}

static const char *config_objection(struct pool *pool, struct machine *machine, const char *name)
{
    const struct rc_build *usual = rc_under(machine, NULL);
    const GPtrArray *options = rc_under(machine, name)->options;
    FOR_EACH (const struct rc_option *, option, options)
        if (option->config && !only_shapes_the_code(option) &&
            !rc_has_config(usual, option->config))
            return pool_printf(pool, "names %s, which does more than shape the code (%s)", name,
                               rc_quote(machine, option));
    return NULL;
}

static const char *item_objection(struct pool *pool, struct machine *machine, enum setting_id id,
                                  const char *item)
{
    if (id == SETTING_TARGETS)
        return text_among(item, NAMED_GOALS)
                   ? NULL
                   : pool_printf(pool, "names the label %s, and building a label may run anything",
                                 item);
    const char *lower = pool_take(pool, g_ascii_strdown(item, -1));
    return config_objection(pool, machine, rc_defines(machine, item) ? item : lower);
}

static const char *objection(struct pool *pool, struct machine *machine, enum setting_id id,
                             const char *value)
{
    if (settings[id].kind == KIND_FLAGS) {
        const GPtrArray *flags = value_items(pool, id, value);
        GPtrArray *doubtful = pool_list(pool);
        FOR_EACH (const char *, flag, flags)
            list_add(doubtful, flag_is_harmless(flag) ? NULL : flag);
        if (doubtful->len)
            return pool_printf(pool, "holds %s, which is not among the flags known to run no code",
                               list_join(pool, doubtful, " "));
    } else if (id == SETTING_TARGETS || id == SETTING_CONFIGS) {
        const GPtrArray *items = value_items(pool, id, value);
        FOR_EACH (const char *, item, items) {
            const char *problem = item_objection(pool, machine, id, item);
            if (problem)
                return problem;
        }
    } else if (setting_is_place(id) && *value) {
        const GPtrArray *places = places_found(pool, machine, id);
        if (!list_has(places, value) && !is_system_link(pool, machine, value, places))
            return pool_printf(pool, "names %s, which tfconf did not find by itself", value);
    }
    return NULL;
}

void preset_vet(struct pool *pool, struct preset *preset, struct machine *machine)
{
    FOR_EACH_SETTING (id) {
        const struct answer *answer = &preset->answers.of[id];
        const char *problem = preset->is_untrusted[id] && answer->value
                                  ? objection(pool, machine, id, answer->value)
                                  : NULL;
        const struct preset_fault fault = {
            answer->source, 0, NULL,
            problem ? pool_printf(pool, "%s %s; if you trust this preset's author, add --trust",
                                  settings[id].key, problem)
                    : NULL};
        if (problem)
            list_add(preset->faults, POOL_DUP(pool, fault));
    }
}
