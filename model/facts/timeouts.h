/* A program that is slow to start is not a broken one. */
#pragma once

#include "model/config.h"

bool is_timeout(const char *failure);
void report_timeout(const struct config *config, GPtrArray *findings, enum severity severity,
                    enum setting_id setting, const char *path, const char *failure);
