/* `tfconf explain`: the cause in a log, or the meaning of a finding. */
#include "builder/explain/explain.h"
#include "builder/explain/signatures.h"
#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/print.h"
#include "output/store/saved.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static enum exit_status describe(const struct options *options, enum finding_kind kind)
{
    const struct finding_info *info = &finding_infos[kind];
    struct finding finding = {kind, SEVERITY_NOTE,       SETTING_NONE, info->explanation,
                              NULL, advise(info->advice)};
    GPtrArray *findings = pool_list(options->pool);
    list_add(findings, &finding);
    if (options->has[OPTION_JSON]) {
        json_print(json_report(NULL, findings, NULL));
        return EXIT_DONE;
    }
    print_heading(stdout, info->id);
    print_line(stdout, "  %s", info->explanation);
    print_line(stdout, "  fix: %s", info->advice);
    const GPtrArray *texts = signatures_describe(options->pool, kind);
    FOR_EACH (const char *, text, texts)
        print_line(stdout, "  in a log: %s", text);
    return EXIT_DONE;
}

static const char *configured_root(const struct options *options)
{
    const char *workspace = find_workspace(options, false);
    struct machine *machine = workspace ? open_machine(options, workspace) : NULL;
    const char *rc = machine ? bazelrc_written(machine) : NULL;
    return rc ? rc_variable_value(bazelrc_build(options->pool, bazelrc_probe(machine), rc),
                                  "ROCM_PATH")
              : NULL;
}

static bool read_log(struct log_reader *reader, const char *name)
{
    char block[64 << 10];
    const int fd = text_is(name, "-") ? dup(STDIN_FILENO) : open(name, O_RDONLY | O_CLOEXEC);
    ssize_t count = fd < 0 ? -1 : 0;
    while (fd >= 0 && !process_is_cancelled() && (count = read(fd, block, sizeof block)) > 0)
        log_reader_feed(reader, block, (size_t)count);
    const int error = errno;
    if (fd >= 0)
        close(fd);
    errno = error;
    return count >= 0;
}

static void report_unreadable(const struct options *options)
{
    const char *cause = g_strerror(errno);
    GPtrArray *ids = pool_list(options->pool);
    FOR_EACH_ROW (const struct finding_info, info, finding_infos)
        list_add(ids, info->id);
    print_failure("%s is neither a finding%s nor a log that can be read: %s", options->operand,
                  list_suggest(options->pool, ids, options->operand), cause);
}

enum exit_status run_explain(const struct options *options)
{
    if (finding_named(options->operand) != FINDING_COUNT)
        return describe(options, finding_named(options->operand));
    struct log_reader *reader = log_reader_new(options->pool, configured_root(options));
    if (!read_log(reader, options->operand) && !process_is_cancelled()) {
        report_unreadable(options);
        return EXIT_USAGE;
    }
    if (process_is_cancelled())
        return EXIT_CANCELLED;
    const GPtrArray *findings = log_reader_finish(reader);
    if (options->has[OPTION_JSON])
        json_print(json_report(NULL, findings, NULL));
    else if (findings->len)
        print_findings(stdout, findings, false);
    else
        print_line(stdout, "tfconf does not know the cause of this failure. tfconf check and "
                           "tfconf verify may show more.");
    return findings->len ? EXIT_DONE : EXIT_FINDING;
}
