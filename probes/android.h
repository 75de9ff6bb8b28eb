/* Android's NDK and SDK. */
#pragma once

#include "base/pool.h"

/* The NDK's major release, or NULL when `ndk` is none. */
const char *android_ndk_release(struct pool *pool, const char *ndk);

/* What is installed, lowest first. */
GPtrArray *android_api_levels(struct pool *pool, const char *sdk_or_ndk);
GPtrArray *android_build_tools(struct pool *pool, const char *sdk);
