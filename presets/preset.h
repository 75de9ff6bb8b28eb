/* Presets: small files that say what is wanted. */
#pragma once

#include "model/config.h"

enum { PRESET_FORMAT = 1, PRESET_LIMIT = 64 << 10, DEEPEST_EXTENDS = 16 };

#define PRESET_SUFFIX ".cfg"

struct preset_fault {
    const char *file;
    unsigned line; /* 0 when it is about the whole file. */
    const char *line_text;
    const char *cause;
};

/* Where a preset lies. */
struct preset_source {
    const char *name;
    const char *file; /* A path, or a label for a shipped one. */
    const char *text; /* Only for a shipped one. */
    bool is_trusted;
};

struct preset {
    const char *description;
    const char *extends;
    unsigned extends_line;
    struct answers answers;
    bool is_untrusted[SETTING_COUNT]; /* The answer came from a stranger's file. */
    GPtrArray *faults;
};

/* Every preset that can be named, in the order of look-up, without those that another hides. */
GPtrArray *presets_available(struct pool *pool, const char *workspace);

/* Whether the file lies directly in one of the user's or the system's preset directories. */
bool preset_file_is_trusted(struct pool *pool, const char *file);

/* Reads one file's bytes. `extends` is not followed. */
struct preset *preset_parse(struct pool *pool, const char *file, const char *bytes, size_t length);

/* Loads a preset by name or file, with all that it extends. The workspace may be NULL. */
struct preset *preset_load(struct pool *pool, const char *workspace, const char *name);
struct preset *preset_load_source(struct pool *pool, const char *workspace,
                                  const struct preset_source *source);

/* Adds a fault for each untrusted answer that could make something run. Runs nothing itself. */
void preset_vet(struct pool *pool, struct preset *preset, struct machine *machine);
bool flag_is_harmless(const char *flag);

struct exported {
    const char *text;
    bool is_native;           /* Its flags name the processor of whichever machine builds. */
    const char *trust_reason; /* The key for which a stranger will need --trust, or NULL. */
    GPtrArray *left_out;      /* Keys that were given, but name paths of this machine. */
};

struct exported preset_export(const struct config *config, bool with_paths);

/* Writes an export. Returns why it could not, or NULL. */
const char *preset_save(struct pool *pool, const char *file, const char *text, bool replace);
