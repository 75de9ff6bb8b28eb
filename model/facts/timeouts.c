#include "model/facts/timeouts.h"

#define LIMIT "^did not finish within (\\d+) s"

enum { LONGER_SECONDS = 60 };

bool is_timeout(const char *failure)
{
    return text_matches(failure, LIMIT);
}

void report_timeout(const struct config *config, GPtrArray *findings, enum severity severity,
                    enum setting_id setting, const char *path, const char *failure)
{
    const int waited = text_number(text_capture(config->pool, failure, LIMIT));
    REPORT(findings, FINDING_PROBE_TIMED_OUT, severity, setting,
           config_text(config, "%s %s%s", path, failure,
                       severity == SEVERITY_WARNING ? ", so another is used" : ""),
           "it may only be slow to start, as on a network filesystem",
           remedy_run("wait longer", config_text(config, "export TFCONF_PROBE_TIMEOUT=%d",
                                                 MAX(LONGER_SECONDS, 2 * waited))));
}
