/* What each AMD GPU target is sold as, and how the hardware announces it. */
#include "probes/amd_gpu.h"

const struct gfx_target gfx_targets[] = {
    {"gfx900", "MI25, RX Vega 56, RX Vega 64", "9.0.1", "6860 6861 6862 6863 6864 6867 6868 687f",
     false, "gfx9-generic"},
    {"gfx906", "MI50, MI60, Radeon VII", "9.4.0", "66a0 66a1 66a2 66a3 66a7 66af", false,
     "gfx9-generic"},
    {"gfx908", "MI100", "9.4.1", "7388 738c 738e", false, NULL},
    {"gfx90a", "MI210, MI250, MI250X", "9.4.2", "7408 740c 740f", false, NULL},
    {"gfx90c", "Renoir, Cezanne, Barcelo", "9.3.0", "15e7 1636 1638 164c", true, "gfx9-generic"},
    {"gfx942", "MI300A, MI300X, MI308X, MI325X", "9.4.3 9.4.4",
     "74a0 74a1 74a2 74a5 74a8 74a9 74b5 74b6 74b9 74bd", false, "gfx9-4-generic"},
    {"gfx950", "MI350X, MI355X", "9.5.0", "75a0 75a3 75b0 75b3", false, "gfx9-4-generic"},
    {"gfx1010", "RX 5600, RX 5700", "10.1.10", "7310 7312 731f", false, "gfx10-1-generic"},
    {"gfx1011", "V520", "10.1.2", "7360 7362", false, "gfx10-1-generic"},
    {"gfx1012", "RX 5500", "10.1.1", "7340 7341", false, "gfx10-1-generic"},
    {"gfx1030", "RX 6800, RX 6900, RX 6950, W6800, V620", "10.3.0",
     "73a1 73a2 73a3 73a5 73ae 73af 73bf", false, "gfx10-3-generic"},
    {"gfx1031", "RX 6700, RX 6750", "10.3.2", "73df", false, "gfx10-3-generic"},
    {"gfx1032", "RX 6600, RX 6650", "10.3.4", "73e3 73ef 73ff", false, "gfx10-3-generic"},
    {"gfx1033", "Van Gogh", "10.3.1", "163f", true, "gfx10-3-generic"},
    {"gfx1034", "RX 6400, RX 6500", "10.3.5", "7422 743f", false, "gfx10-3-generic"},
    {"gfx1035", "Radeon 680M", "10.3.3", "1681", true, "gfx10-3-generic"},
    {"gfx1036", "Raphael, Granite Ridge", "10.3.6 10.3.7", "164e 13c0", true, "gfx10-3-generic"},
    {"gfx1100", "RX 7900, W7800, W7900", "11.0.0", "7448 7449 744a 744b 744c 745e", false,
     "gfx11-generic"},
    {"gfx1101", "RX 7700 XT, RX 7800 XT, W7700, V710", "11.0.3", "7460 7461 7470 747e", false,
     "gfx11-generic"},
    {"gfx1102", "RX 7600, RX 7700S, W7500, W7600", "11.0.2", "73f0 7480 7483 7489", false,
     "gfx11-generic"},
    {"gfx1103", "Radeon 740M, 760M, 780M", "11.0.1 11.0.4", "15bf 15c8 1900 1901", true,
     "gfx11-generic"},
    {"gfx1150", "Radeon 880M, 890M", "11.5.0", "150e", true, "gfx11-generic"},
    {"gfx1151", "Radeon 8050S, 8060S", "11.5.1", "1586", true, "gfx11-generic"},
    {"gfx1152", "Radeon 840M, 860M", "11.5.2", "1114", true, "gfx11-generic"},
    {"gfx1153", "Radeon 820M", "11.5.3", "1902", true, "gfx11-generic"},
    {"gfx1200", "RX 9060", "12.0.0", "7590", false, "gfx12-generic"},
    {"gfx1201", "RX 9070, AI PRO R9700", "12.0.1", "7550 7551", false, "gfx12-generic"},
    {"gfx1250", "MI450 series", "12.1.0", "", false, NULL},
};

const size_t gfx_target_count = G_N_ELEMENTS(gfx_targets);

const struct gfx_target *gfx_target_named(const char *name)
{
    FOR_EACH_ROW (const struct gfx_target, target, gfx_targets)
        if (text_is(target->name, name))
            return target;
    return NULL;
}
