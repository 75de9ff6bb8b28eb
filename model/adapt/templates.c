/* Edits to the templates that no placeholder reaches. One whose anchor is absent does nothing. */
#include "model/adapt/adapt.h"
#include "model/facts/configs.h"

static bool host_is_clang(const struct config *config)
{
    return config->compiler->family == FAMILY_CLANG;
}

static bool has_linker(const struct config *config)
{
    return config->linker != NULL;
}

static bool bundler_is_only_in_llvm(const struct config *config)
{
    return config->rocm->layout == LAYOUT_AMD &&
           !path_first(config->pool, config->rocm->path, "bin/clang-offload-bundler");
}

static const struct template_edit edits[] = {
    /* An absent optional component must not be fatal under --incompatible_disallow_empty_glob. */
    {TEMPLATE_BUILD, "\\bglob\\((?=\\s*\\[)(?![^()]*allow_empty)",
     "glob(allow_empty = True, include = "},
    /* The wheel must look for ROCm where it is, not in /opt/rocm, and never in the workspace. */
    {TEMPLATE_BUILD, "-rpath,(?:/opt/rocm|%\\{rocm_toolkit_path\\})/lib\"",
     "-rpath,%{rocm_lib_paths}\""},
    {TEMPLATE_WRAPPER, "^HIP_RUNTIME_PATH = '%\\{rocm_root\\}/lib'",
     "HIP_RUNTIME_PATH = '%{hip_runtime_path}'"},
    {TEMPLATE_WRAPPER, "^ROCR_RUNTIME_PATH = '%\\{rocm_root\\}/lib'",
     "ROCR_RUNTIME_PATH = '%{rocr_runtime_path}'"},
    {TEMPLATE_BUILD, "%\\{rocm_root\\}/bin/clang-offload-bundler",
     "%{rocm_root}/llvm/bin/clang-offload-bundler", bundler_is_only_in_llvm},
    /* `python` may not exist, Python 3.13 has no pipes, and 3.12 warns of '\.' on every run. */
    {TEMPLATE_WRAPPER, "\\A#!/usr/bin/env python3?$", "#!%{tfconf_python}"},
    {TEMPLATE_WRAPPER, "^import pipes$", "import shlex"},
    {TEMPLATE_WRAPPER, "\\bpipes\\.quote\\(", "shlex.quote("},
    {TEMPLATE_WRAPPER, "\\bre\\.search\\('(?=\\\\\\.)", "re.search(r'"},
    /* os.system's 256 would become exit status 0, and hide a failure of hipcc. */
    {TEMPLATE_WRAPPER, "\\bexit_status = os\\.system\\(cmd\\)$",
     "exit_status = 1 if os.system(cmd) else 0"},
    /* clang refuses this flag. */
    {TEMPLATE_TOOLCHAIN, "^ *\"-fno-canonical-system-headers\",\n", "", host_is_clang},
    {TEMPLATE_TOOLCHAIN_CONFIG, "^ *\"-fno-canonical-system-headers\",\n", "", host_is_clang},
    /* And this one, by which the wrapper knows a link. Restating a linker's default serves as well.
     */
    {TEMPLATE_TOOLCHAIN, "\"-pass-exit-codes\"", "\"-Wl,--no-fatal-warnings\"", host_is_clang},
    {TEMPLATE_WRAPPER, "\\('-pass-exit-codes',",
     "('-Wl,--no-fatal-warnings', dest='pass_exit_codes',", host_is_clang},
    /* The linker that was found, which is lld where gold is gone. */
    {TEMPLATE_TOOLCHAIN, "\"-fuse-ld=\\w+\"", "\"-fuse-ld=%{tfconf_linker}\"", has_linker},
};

/* Under Bzlmod a repository's directory has its canonical name. */
static void name_repositories_in_full(const struct config *config, struct adaptation *adaptation)
{
    const char *hipcc = rocm_repository_name(config->machine, "config_rocm_hipcc");
    const struct template_edit renamings[] = {
        {TEMPLATE_TOOLCHAIN, "(?<=external/)config_rocm_hipcc", hipcc},
        {TEMPLATE_TOOLCHAIN_CONFIG, "(?<=external/)config_rocm_hipcc", hipcc},
        {TEMPLATE_BUILD, "%\\{rocm_repo_name\\}",
         rocm_repository_name(config->machine, "local_config_rocm")},
    };
    FOR_EACH_ROW (const struct template_edit, edit, renamings)
        list_add(adaptation->template_edits,
                 edit->replacement ? POOL_DUP(config->pool, *edit) : NULL);
}

void adapt_templates(const struct config *config, struct adaptation *adaptation)
{
    FOR_EACH_ROW (const struct template_edit, edit, edits)
        if (!edit->applies || edit->applies(config))
            list_add(adaptation->template_edits, edit);
    if (config_generates_repository(config) && config_uses_bzlmod(config))
        name_repositories_in_full(config, adaptation);
}
