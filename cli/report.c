/* `tfconf report`: one paste for a bug report. */
#include "cli/options.h"

enum exit_status run_report(const struct options *options)
{
    return options->operand ? run_explain(options) : run_check(options);
}
