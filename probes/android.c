#include "probes/android.h"

#include "base/files.h"
#include "base/version.h"

const char *android_ndk_release(struct pool *pool, const char *ndk)
{
    const char *properties = file_text(pool, path_join(pool, ndk, "source.properties"));
    return text_capture(pool, properties, "^Pkg\\.Revision *= *(\\d+)");
}

static GPtrArray *versions_in(struct pool *pool, const char *directory, const char *pattern)
{
    const char *names = list_join(pool, directory_names(pool, directory), "\n");
    GPtrArray *versions = text_captures(pool, names, pattern);
    version_sort(versions);
    return versions;
}

GPtrArray *android_api_levels(struct pool *pool, const char *sdk_or_ndk)
{
    return versions_in(pool, path_join(pool, sdk_or_ndk, "platforms"), "^android-(\\d+)$");
}

GPtrArray *android_build_tools(struct pool *pool, const char *sdk)
{
    return versions_in(pool, path_join(pool, sdk, "build-tools"), "^(\\d.*)$");
}
