/* Findings for a reader: few lines, and each thing once. */
#include "cli/print.h"
#include "cli/wording.h"

#include <string.h>

enum { MOST_OF_A_KIND = 4 };

struct listing {
    FILE *stream;
    struct pool *pool;
    bool commands_follow;
};

static void print_block(FILE *stream, const char *label, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text_or(text, ""), "\n", -1);
    for (char **line = lines; *line; line++)
        print_line(stream, "  %-*s%s", (int)strlen(label), line == lines ? label : "", *line);
}

static void print_kind(const struct listing *listing, const GPtrArray *group)
{
    const struct finding *first = list_first(group);
    const guint most = print_verbosity() == VERBOSITY_FULL ? group->len : MOST_OF_A_KIND;
    GPtrArray *said = pool_list(listing->pool);
    GPtrArray *fixes = pool_list(listing->pool);
    print_graded(
        listing->stream, first->severity,
        pool_printf(listing->pool, "[%s]: %s", finding_infos[first->kind].id, first->problem));
    list_add(said, first->problem);
    for (guint i = 0; i < MIN(group->len, most); i++) {
        const struct finding *finding = group->pdata[i];
        if (!list_has(said, finding->problem))
            print_block(listing->stream, "also: ", finding->problem);
        if (!list_has(said, finding->evidence))
            print_block(listing->stream, "", finding->evidence);
        list_add(said, finding->problem);
        list_add(said, finding->evidence);
        list_add_once(fixes,
                      remedy_for_shell(listing->pool, &finding->remedy, listing->commands_follow));
    }
    if (group->len > most)
        print_line(listing->stream, "  and %u more of this kind; --verbose lists them",
                   group->len - most);
    FOR_EACH (const char *, fix, fixes)
        print_block(listing->stream, "fix: ", fix);
}

static void print_severity(struct listing listing, const GPtrArray *findings,
                           enum severity severity)
{
    GPtrArray *groups = pool_list(listing.pool);
    GPtrArray *by_kind[FINDING_COUNT] = {0};
    FOR_EACH (const struct finding *, finding, findings) {
        if (MIN(finding->severity, SEVERITY_ERROR) != severity)
            continue;
        if (!by_kind[finding->kind])
            list_add(groups, by_kind[finding->kind] = pool_list(listing.pool));
        list_add(by_kind[finding->kind], finding);
    }
    listing.commands_follow &= severity != SEVERITY_NOTE;
    FOR_EACH (const GPtrArray *, group, groups)
        print_kind(&listing, group);
}

static void print_notes_briefly(const struct listing *listing, const GPtrArray *findings)
{
    GPtrArray *notes = pool_list(listing->pool);
    FOR_EACH (const struct finding *, finding, findings)
        list_add(notes, finding->severity == SEVERITY_NOTE ? finding : NULL);
    const struct finding *first = list_first(notes);
    if (notes->len > 1)
        print_graded(
            listing->stream, SEVERITY_NOTE,
            pool_printf(listing->pool, ": %u things adjusted; --verbose lists them", notes->len));
    else if (first)
        print_graded(
            listing->stream, SEVERITY_NOTE,
            pool_printf(listing->pool, "[%s]: %s", finding_infos[first->kind].id, first->problem));
}

/* The gravest come last, where they stay on the screen. */
static void print_all(const struct listing *listing, const GPtrArray *findings, bool brief_notes)
{
    if (print_verbosity() == VERBOSITY_USUAL && brief_notes)
        print_notes_briefly(listing, findings);
    else if (print_verbosity() != VERBOSITY_QUIET)
        print_severity(*listing, findings, SEVERITY_NOTE);
    print_severity(*listing, findings, SEVERITY_WARNING);
    print_severity(*listing, findings, SEVERITY_ERROR);
}

void print_findings_before_steps(FILE *stream, const GPtrArray *findings)
{
    g_autoptr(Pool) scratch = pool_new();
    print_all(&(struct listing){stream, scratch, print_verbosity() != VERBOSITY_QUIET}, findings,
              true);
}

void print_findings(FILE *stream, const GPtrArray *findings, bool brief_notes)
{
    g_autoptr(Pool) scratch = pool_new();
    unsigned asking = 0;
    FOR_EACH (const struct finding *, finding, findings)
        asking += finding->severity > SEVERITY_NOTE &&
                  (finding->remedy.packages || finding->remedy.commands);
    print_all(&(struct listing){stream, scratch, asking > 1}, findings, brief_notes);
    if (asking <= 1)
        return;
    print_heading(stream, "\nTo install all that is missing:");
    const GPtrArray *commands = findings_commands(scratch, findings);
    FOR_EACH (const char *, command, commands)
        print_line(stream, "  %s", command);
}
