#include "model/facts/gpu_names.h"

#include <string.h>

enum { MOST_WORDS = 8, LONGEST_NAME = 80 };

/* What may stand before and after a model without changing its chip. A laptop's M or S does change
 * it, as does the Ada of a workstation card, so those belong to the model. */
#define BRANDS "^(?:amd|nvidia|geforce|tesla|jetson|agx|instinct|radeon(?:ai)?(?:pro)?|aipro|pro)+"
#define TRIMS                                                                                      \
    "(?<=\\d|\\d[amsx]|ada|vii|fury|orin|thor|xavier|titan[vx]|titanxp|titanrtx)(?:xtx?|gre|ti|"   \
    "super|"                                                                                       \
    "oem|laptop|mobile|gpu|graphics|series|generation|blackwell|workstation|server|edition|maxq|"  \
    "nano|nx|nvl|pcie|oam|vf|sxm\\d?|hbm\\de?| \\d+gb?|(?<=\\D)\\d+gb)+$"

static const struct models {
    const char *arch, *names; /* Space-separated, in lower case. */
} models[] = {
    {"gfx803", "rx460 rx470 rx480 rx540 rx550 rx560 rx560x rx570 rx580 rx590 r9fury r9furyx r9nano "
               "wx2100 wx3100 wx3200 wx4100 wx5100 wx7100 mi6 mi8"},
    {"gfx900", "vega56 vega64 rxvega rxvega56 rxvega64 wx8200 wx9100 v320 v340 mi25"},
    {"gfx902", "raven picasso"},
    {"gfx906", "vii mi50 mi60"},
    {"gfx908", "mi100"},
    {"gfx90a", "mi200 mi210 mi250 mi250x"},
    {"gfx90c", "renoir cezanne barcelo lucienne"},
    {"gfx942", "mi300 mi300a mi300x mi308x mi325 mi325x"},
    {"gfx950", "mi350 mi350x mi355 mi355x"},
    {"gfx1010", "rx5600 rx5600m rx5700 rx5700m w5700 w5700x"},
    {"gfx1011", "v520 v540"},
    {"gfx1012", "rx5300 rx5300m rx5500 rx5500m w5500 w5500m"},
    {"gfx1030", "rx6800 rx6900 rx6950 w6800 w6800x w6900x v620"},
    {"gfx1031", "rx6700 rx6700m rx6750 rx6800m rx6850m"},
    {"gfx1032", "rx6600 rx6600m rx6600s rx6650 rx6650m rx6700s rx6800s w6600 w6600m"},
    {"gfx1033", "vangogh steamdeck"},
    {"gfx1034", "rx6300 rx6300m rx6400 rx6500 rx6500m w6300 w6300m w6400 w6500m"},
    {"gfx1035", "660m 680m rembrandt"},
    {"gfx1036", "raphael graniteridge"},
    {"gfx1100", "rx7900 rx7900m w7800 w7900"},
    {"gfx1101", "rx7700 rx7800 rx7800m w7700 v710"},
    {"gfx1102", "rx7600 rx7600m rx7600s rx7650 rx7700s w7500 w7600"},
    {"gfx1103", "740m 760m 780m phoenix"},
    {"gfx1150", "880m 890m strixpoint"},
    {"gfx1151", "8040s 8050s 8060s strixhalo"},
    {"gfx1152", "840m 860m"},
    {"gfx1153", "820m"},
    {"gfx1200", "rx9060"},
    {"gfx1201", "rx9070 r9700"},
    {"gfx1250", "mi450"},

    {"3.5", "k20 k40"},
    {"3.7", "k80"},
    {"5.0", "gtx750"},
    {"5.2", "gtx950 gtx960 gtx970 gtx980 gtxtitanx m40 m60"},
    {"5.3", "nano tx1"},
    {"6.0", "p100"},
    {"6.1", "gt1030 gtx1050 gtx1060 gtx1070 gtx1080 titanxp p4 p40 quadrop1000 quadrop2000 "
            "quadrop4000 quadrop5000 quadrop6000"},
    {"6.2", "tx2"},
    {"7.0", "v100 v100s titanv"},
    {"7.2", "xavier"},
    {"7.5", "t4 t4g gtx1630 gtx1650 gtx1660 rtx20 rtx2060 rtx2070 rtx2080 titanrtx quadrortx4000 "
            "quadrortx5000 quadrortx6000 quadrortx8000"},
    {"8.0", "a30 a100 a800"},
    {"8.6", "a2 a10 a10g a16 a40 rtx30 rtx3050 rtx3060 rtx3070 rtx3080 rtx3090 rtxa2000 rtxa4000 "
            "rtxa4500 rtxa5000 rtxa5500 rtxa6000"},
    {"8.7", "orin"},
    {"8.9", "l4 l20 l40 l40s rtx40 rtx4050 rtx4060 rtx4070 rtx4080 rtx4090 rtx4090d rtx2000ada "
            "rtx4000ada rtx4500ada rtx5000ada rtx6000ada"},
    {"9.0", "h20 h100 h200 h800 gh200"},
    {"10.0", "b100 b200 gb200"},
    {"10.3", "b300 gb300"},
    {"11.0", "thor"},
    {"12.0", "rtx50 rtx5050 rtx5060 rtx5070 rtx5080 rtx5090 rtx5090d rtxpro2000 rtxpro4000 "
             "rtxpro4500 rtxpro5000 rtxpro6000"},
    {"12.1", "gb10 dgxspark"},
};

static const char *arch_of_model(const char *model)
{
    FOR_EACH_ROW (const struct models, row, models)
        if (text_among(model, row->names))
            return row->arch;
    return NULL;
}

const char *gpu_name_arch(struct pool *pool, const char *name)
{
    static const char *const lines[] = {"rtx", "gtx", "rx"};
    const char *model = pool_take(pool, g_ascii_strdown(name, -1));
    /* A gap stays between digits: "50 60" is two capabilities, not an RTX 5060. */
    model = text_substitute(pool, model, "(?:[ _-]|\\((?:tm|r)\\))+", " ");
    model = text_substitute(pool, model, "(?<!\\d) | (?!\\d)", "");
    model = text_substitute(pool, text_substitute(pool, model, BRANDS, ""), TRIMS, "");
    if (!*model)
        return NULL;
    const char *arch = arch_of_model(model);
    /* A number alone needs four digits, as three may be a capability. */
    FOR_EACH_ROW (const char *const, line, lines)
        if (!arch && text_matches(model, "^a?\\d{4}(d|ada)?$"))
            arch = arch_of_model(pool_printf(pool, "%s%s", *line, model));
    return arch;
}

/* The architecture that most words from `*at` on name, or else that word. Moves past them. */
static const char *take_name(struct pool *pool, const GPtrArray *words, guint *at)
{
    g_autoptr(Pool) scratch = pool_new();
    GString *name = pool_string(scratch);
    const guint first = (*at)++;
    const char *best = words->pdata[first];
    for (guint i = first; i < MIN(words->len, first + MOST_WORDS); i++) {
        const char *word = words->pdata[i];
        const int length = (int)MIN(strcspn(word, ":"), LONGEST_NAME);
        if (text_matches(word, "^(?i)(gfx|sm_|compute_|\\d+\\.)"))
            break;
        g_string_append_printf(name, " %.*s", length, word);
        const char *arch = gpu_name_arch(scratch, name->str);
        if (arch) {
            best = pool_printf(pool, "%s%s", arch, word + length); /* With its :xnack-, if any. */
            *at = i + 1;
        }
        if (word[length])
            break;
    }
    return best;
}

const char *gpu_names_replace(struct pool *pool, const char *list)
{
    GPtrArray *archs = pool_list(pool);
    const GPtrArray *items = text_split(pool, list, ",;");
    FOR_EACH (const char *, item, items) {
        const GPtrArray *words = text_split(pool, item, " ");
        for (guint at = 0; at < words->len;)
            list_add(archs, take_name(pool, words, &at));
    }
    return list_join(pool, archs, ",");
}
