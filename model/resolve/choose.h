/* How the steps of resolving record what they decide. Nothing else changes a configuration. */
#pragma once

#include "model/config.h"

/* Makes `value` the result of an answer, or a detected value where there was none. */
void config_choose(struct config *config, enum setting_id id, const char *value);
/* Takes `implied` unless an answer says otherwise. */
void config_follow(struct config *config, enum setting_id id, const char *implied);
/* For a path that cannot be used: give another for `what`, such as "ROCm's root", or none. */
struct remedy remedy_replace(const struct config *config, enum setting_id id, const char *what);
