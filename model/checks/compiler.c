#include "model/checks/checks.h"
#include "model/facts/packages.h"
#include "model/resolve/resolve.h"

enum { OLDEST_GCC = 9, OLDEST_CLANG = 12, OFFSETOF_WARNS = 16, OFFSETOF_IS_C23 = 19 };

/* A compiler has an instruction set's flag if it has its header. */
static const struct instruction_set {
    const char *since_release, *header, *name;
} xnnpack_sets[] = {
    {"2.16", "avxvnniintrin.h", "avxvnni"},
    {"2.17", "avx512fp16intrin.h", "avx512fp16"},
    {"2.18", "avxvnniint8intrin.h", "avxvnniint8"},
};

/* The libstdc++ that first trips over the releases before `mended_in`. */
static const struct library_break {
    const char *libstdcxx, *mended_in;
} library_breaks[] = {{"13", "2.14"}, {"15", "2.20"}};

static const char *title(const struct config *config)
{
    return config_text(config, "%s %s", compiler_family_name(config->compiler->family),
                       config->compiler->version);
}

/* The C library's headers, the compiler's own, or the C++ library's. */
static struct package package_of_header(const struct config *config,
                                        const struct compiler *compiler, const char *gcc)
{
    if (text_is(compiler->missing_header, "features.h"))
        return (struct package){"libc6-dev", "glibc-devel", "glibc"};
    if (text_is(compiler->missing_header, "stddef.h") && compiler->family == FAMILY_CLANG)
        return (struct package){
            config_text(config, "libclang-common-%d-dev", version_part(compiler->version, 0)),
            "clang-resource-filesystem clang-libs", "clang"};
    return (struct package){gcc ? config_text(config, "libstdc++-%s-dev", gcc) : "g++",
                            "libstdc++-devel", "gcc"};
}

void check_cxx_headers(struct config *config, const struct compiler *compiler,
                       enum setting_id setting)
{
    if (!compiler->missing_header)
        return;
    const char *gcc = compiler->gcc_directory
                          ? version_cut(config->pool, path_name(compiler->gcc_directory), 1)
                          : NULL;
    const struct package package = package_of_header(config, compiler, gcc);
    const bool shell_helps = shell_variable("CPATH") || shell_variable("CPLUS_INCLUDE_PATH");
    config_report(
        config,
        &(struct finding){
            FINDING_CXX_STDLIB_MISSING, SEVERITY_ERROR, setting,
            config_text(config, "%s does not find <%s>", compiler->path, compiler->missing_header),
            .evidence = config_text(
                config, "%s%s",
                gcc ? config_text(config, "it picked the gcc in %s", compiler->gcc_directory)
                    : config_text(config, "it searched %s",
                                  list_join(config->pool, compiler->include_directories, ", ")),
                shell_helps
                    ? "\nthe shell's CPATH and CPLUS_INCLUDE_PATH do not reach Bazel's actions"
                    : ""),
            .fix = install_command(config, &package)});
}

static void check_flags(struct config *config)
{
    const char *untriable = untriable_flag(config);
    const char *complaint = untriable
                                ? config_text(config, "%s would name an output file", untriable)
                                : config->compiler->rejected_flags;
    if (complaint)
        REPORT(config, OPT_FLAGS_INVALID, ERROR, OPT_FLAGS,
               config_text(config, "%s does not take the optimisation flags", title(config)),
               .evidence = config_text(config, "%s\n%s", config_quote(config, SETTING_OPT_FLAGS),
                                       complaint),
               .fix = "correct them, for example: --set build.opt_flags=-march=native");
    const char *standard = text_capture(config->pool, config_value(config, SETTING_OPT_FLAGS),
                                        "(?<!\\S)(-std=(?:c|gnu)\\+\\+\\w+)");
    if (standard)
        REPORT(config, OPT_FLAGS_INVALID, ERROR, OPT_FLAGS,
               config_text(
                   config,
                   "%s would reach the C files too, and the checkout sets its own C++ standard",
                   standard),
               config_quote(config, SETTING_OPT_FLAGS), "leave it out");
}

static void check_cc(struct config *config)
{
    const struct found_program *first = list_first(compilers_found(config->machine));
    if (first && text_is(first->source, "CC") && !text_is(first->path, config->compiler->path))
        REPORT(config, SETTING_IGNORED, NOTE, COMPILER_PATH,
               config_text(config, "CC has no effect: the compiler is %s", title(config)),
               config_text(config, "CC=%.200s", shell_variable("CC")),
               config_text(config, "to use it: --set compiler.path=%s",
                           text_shell_word(config->pool, first->path)));
}

static void check_indirection(struct config *config)
{
    const char *asked = config_asked(config, SETTING_COMPILER_PATH);
    if (asked && !text_is(asked, config->compiler->path))
        REPORT(config, COMPILER_PATH_INDIRECT, NOTE, COMPILER_PATH,
               config_text(config, "%s is a link or a shim, so the real %s is written", asked,
                           config->compiler->path),
               .evidence = config_quote(config, SETTING_COMPILER_PATH));
}

static void cure_offsetof(struct config *config)
{
    const int major = version_part(config->compiler->version, 0);
    if (config->compiler->family != FAMILY_CLANG || major < OFFSETOF_WARNS)
        return;
    const char *flag =
        major < OFFSETOF_IS_C23 ? "-Wno-gnu-offsetof-extensions" : "-Wno-c23-extensions";
    list_add(config->cure_options, config_text(config, "--copt=%s", flag));
    list_add(config->cure_options, config_text(config, "--host_copt=%s", flag));
    REPORT(
        config, CLANG_OFFSETOF_WERROR, NOTE, COMPILER_PATH,
        config_text(config, "clang %d would reject the bundled upb, so %s is added", major, flag),
        .evidence = config->compiler->path);
}

static void cure_instruction_sets(struct config *config)
{
    GPtrArray *lacking = pool_list(config->pool);
    FOR_EACH_ROW (const struct instruction_set, set, xnnpack_sets) {
        const char *define = config_text(config, "xnn_enable_%s=", set->name);
        const struct rc_option *option = rc_last(config->rc, "--define", define);
        if (!config->compiler->targets_x86 ||
            !checkout_since(config->checkout, set->since_release) ||
            (option && g_str_has_suffix(option->value, "=false")) ||
            compiler_has_header(config->compiler, set->header))
            continue;
        list_add(lacking, config_text(config, "-m%s", set->name));
        list_add(config->cure_options, config_text(config, "--define=%sfalse", define));
    }
    if (lacking->len)
        REPORT(config, COMPILER_TOO_OLD, NOTE, COMPILER_PATH,
               config_text(config, "%s lacks %s, so those XNNPACK kernels are switched off",
                           title(config), list_join(config->pool, lacking, " and ")),
               .evidence = config->compiler->path, .fix = "use a newer compiler to keep them");
}

static void check_age(struct config *config)
{
    const struct compiler *compiler = config->compiler;
    const int oldest = compiler->family == FAMILY_CLANG ? OLDEST_CLANG : OLDEST_GCC;
    if (version_part(compiler->version, 0) < oldest)
        REPORT(config, COMPILER_TOO_OLD, WARNING, COMPILER_PATH,
               config_text(config, "%s is too old for much of the C++17 in this checkout",
                           title(config)),
               .evidence = compiler->path,
               .fix = install_compiler(config, FAMILY_CLANG, config->checkout->tested_clang));
    FOR_EACH_ROW (const struct library_break, known, library_breaks) {
        if (!version_at_least(compiler->libstdcxx, known->libstdcxx) ||
            checkout_since(config->checkout, known->mended_in))
            continue;
        REPORT(config, COMPILER_TOO_NEW, WARNING, COMPILER_PATH,
               config_text(config,
                           "libstdc++ %s is newer than %s, and may expose missing #include lines",
                           compiler->libstdcxx, config->checkout->title),
               .evidence =
                   config_text(config, "%s uses libstdc++ %s", compiler->path, compiler->libstdcxx),
               .fix = config_text(
                   config,
                   "choose an older gcc: --set compiler.family=gcc --set 'compiler.version=<%s'",
                   known->libstdcxx));
        return;
    }
}

static void check_linker(struct config *config)
{
    const char *major = config->compiler->family == FAMILY_CLANG
                            ? text_capture(config->pool, config->compiler->path, "/llvm-(\\d+)/")
                            : NULL;
    const char *name = text_is(config->linker, "bfd") ? "binutils" : config->linker;
    const struct package other = {
        major && text_is(name, "lld") ? config_text(config, "lld-%s", major) : name, name, name};
    const struct package gold = {"binutils-gold", "binutils-gold", "binutils"};
    const struct rc_option *option = rc_last(config->rc, "--linkopt", "-fuse-ld=");
    if (config->linker && !config->linker_path)
        REPORT(
            config, LINKER_MISMATCH, ERROR, COMPILER_PATH,
            config_text(config, "the build links with %s, which is not installed", config->linker),
            .evidence = config_text(
                config, "%s: -fuse-ld=%s",
                option ? rc_place(config, option)
                       : source_place(
                             config,
                             checkout_rocm(config->machine)->template_files[TEMPLATE_TOOLCHAIN],
                             "-fuse-ld="),
                config->linker),
            .fix = install_command(config, text_is(config->linker, "gold") ? &gold : &other));
    const char *binutils = config_value(config, SETTING_BINUTILS_PATH);
    if (binutils && !file_is_program(path_join(config->pool, binutils, "ar")))
        REPORT(config, TOOL_MISSING, ERROR, BINUTILS_PATH,
               config_text(config, "%s has no ar", binutils),
               .evidence = config_quote(config, SETTING_BINUTILS_PATH),
               .fix =
                   install_command(config, &(struct package){"binutils", "binutils", "binutils"}));
}

void check_compiler(struct config *config)
{
    if (!config->compiler)
        return;
    check_cxx_headers(config, config->compiler, SETTING_COMPILER_PATH);
    check_flags(config);
    check_indirection(config);
    if (shell_variable("CC"))
        check_cc(config);
    cure_offsetof(config);
    cure_instruction_sets(config);
    check_age(config);
    check_linker(config);
}
