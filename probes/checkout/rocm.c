#include "probes/checkout/rocm.h"
#include "probes/checkout/products.h"
#include "probes/checkout/source.h"
#include "probes/checkout/traits.h"

#include <string.h>

static const char *const template_names[TEMPLATE_COUNT] = {
    [TEMPLATE_BUILD] = "rocm/BUILD.tpl",
    [TEMPLATE_DEFS] = "rocm/build_defs.bzl.tpl",
    [TEMPLATE_CONFIG_H] = "rocm/rocm_config.h.tpl",
    [TEMPLATE_TOOLCHAIN] = "crosstool/BUILD.rocm.tpl",
    [TEMPLATE_TOOLCHAIN_CONFIG] = "crosstool/hipcc_cc_toolchain_config.bzl.tpl",
    [TEMPLATE_WRAPPER] = "crosstool/clang/bin/crosstool_wrapper_driver_rocm.tpl",
};

static const struct rocm_pairing pairings[] = {
    {"2.14", "5.7", "6.2", 6}, {"2.15", "6.1", "6.3", 6}, {"2.16", "6.2", "6.4", 6},
    {"2.17", "6.3", "7.0", 6}, {"2.18", "6.4", "7.2", 6}, {"2.19", "7.0", "10.0", 6},
    {"2.20", "7.1", "10.2"},   {"2.21", "7.14", "10.2"},
};

static const char *const allow_list_files[] = {
    "xla/stream_executor/rocm/rocm_compute_capability.h",
    "xla/stream_executor/device_description.h",

};

GPtrArray *checkout_parse_allow_list(struct pool *pool, const char *source)
{
    GPtrArray *entries = pool_list(pool);
    const char *body = text_capture(
        pool, source,
        "(?:kSupportedGfxVersions\\[\\][ =]*|supported_gfx_versions\\(\\) *)\\{([^}]*)");
    const GPtrArray *tokens =
        text_captures(pool, body, "(//.*|/\\*(?s:.*?)(?:\\*/|\\z)|\"[^\"\n]*\"|,)");
    GString *entry = NULL;
    GPtrArray *joined = pool_list(pool);
    FOR_EACH (const char *, token, tokens) {
        if (*token == ',')
            entry = NULL;
        if (*token != '"')
            continue;
        if (!entry) {
            entry = pool_string(pool);
            list_add(joined, entry);
        }
        g_string_append_len(entry, token + 1, (gssize)strlen(token) - 2);
    }
    FOR_EACH (const GString *, whole, joined)
        list_add(entries, whole->str);
    return entries;
}

static void read_allow_list(struct machine *machine, struct rocm_rules *rules)
{
    FOR_EACH_ROW (const char *const, name, allow_list_files) {
        const char *file = rules->allow_list_file = source_locate(machine, *name);
        rules->allow_list = checkout_parse_allow_list(machine->pool, source_text(machine, file));
        rules->allow_list_place =
            source_place(machine, file, text_find(source_text(machine, file), "\"gfx"));
        if (rules->allow_list->len)
            return;
    }
}

static struct template_file read_template(struct machine *machine, enum rocm_template which)
{
    struct pool *pool = machine->pool;
    const char *file =
        path_join(pool, path_parent(pool, source_rocm_rule(machine)), template_names[which]);
    const char *text = source_text(machine, file);
    /* Those in the toolchain's configuration are Bazel's own variables. */
    return (struct template_file){
        file, text,
        text_captures(pool, which == TEMPLATE_TOOLCHAIN_CONFIG ? NULL : text, PLACEHOLDER_PATTERN)};
}

/* Where a name tells no release, the name of its first archive does. */
static GPtrArray *read_downloads(struct machine *machine)
{
    struct pool *pool = machine->pool;
    const char *file =
        path_join(pool, path_parent(pool, source_rocm_rule(machine)), "rocm/rocm_redist.bzl");
    const char *text = source_text(machine, file);
    GPtrArray *downloads = pool_list(pool);
    const GPtrArray *names = text_captures(pool, text, "^\\s*\"(rocm_[\\w.-]+)\":");
    FOR_EACH (const char *, name, names) {
        const char *entry = strstr(text, pool_printf(pool, "\"%s\":", name));
        const struct rocm_download download = {
            name, text_capture(pool, entry, "[_-](\\d+\\.\\d+\\.\\d+)"),
            text_capture(pool, name, "_(gfx[0-9a-fX]+)")};
        list_add(downloads, POOL_DUP(pool, download));
    }
    return downloads;
}

static const void *probe_rocm(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    struct rocm_rules *rules = POOL_NEW(pool, struct rocm_rules);
    const char *rule = source_text(machine, source_rocm_rule(machine));
    for (enum rocm_template which = 0; which < TEMPLATE_COUNT; which++)
        rules->templates[which] = read_template(machine, which);
    rules->clang_releases = text_captures(pool, rule, "/clang/(\\d+)[./]");
    rules->libraries = text_captures(pool, rule, "\\(\"([\\w-]+)\", repo_path\\)");
    list_add_all(rules->libraries, text_captures(pool, rules->templates[TEMPLATE_BUILD].text,
                                                 "(?|\"-l([\\w-]+)\"|%\\{(\\w+)_lib\\})"));
    rules->defines = text_captures(
        pool,
        text_capture(pool, rule,
                     "unfiltered_compile_flags\\}\"\\] = to_list_of_strings\\(\\[([^]]*)"),
        "^ *\"(-D[\\w=]+)\"");
    rules->downloads = read_downloads(machine);
    read_allow_list(machine, rules);
    FOR_EACH_ROW (const struct rocm_pairing, pairing, pairings)
        if (version_matches(product_era(machine), pairing->tensorflow))
            rules->pairing = pairing;
    return rules;
}

const struct rocm_rules *checkout_rocm(struct machine *machine)
{
    return machine_once(machine, probe_rocm, NULL);
}

const char *checkout_rocm_default(struct machine *machine, const char *name)
{
    g_autofree char *pattern = g_strdup_printf("^_DEFAULT_TF_ROCM_%s = \"(.*)\"", name);
    return text_capture(machine->pool, source_text(machine, source_rocm_rule(machine)), pattern);
}

const char *checkout_placeholder_place(struct machine *machine, enum rocm_template which,
                                       const char *name)
{
    const struct template_file *template = &checkout_rocm(machine)->templates[which];
    return source_place(machine, template->file,
                        strstr(template->text, pool_printf(machine->pool, "%%{%s}", name)));
}

bool checkout_rocm_extension(struct machine *machine, const char **module, const char **extension)
{
    const char *arguments = trait_of(machine, TRAIT_ROCM_EXTENSION)->text;
    *module = text_capture(machine->pool, arguments, "\\A\"@?(\\w*)");
    *extension = text_capture(machine->pool, arguments, "\"(\\w+)\"\\z");
    return arguments != NULL;
}
