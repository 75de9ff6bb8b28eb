/* The commands that turn a configured checkout into an installed wheel. */
#pragma once

#include "model/config.h"

GPtrArray *build_commands(const struct config *config, const GPtrArray *options);
