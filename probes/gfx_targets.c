/* What each AMD GPU target is sold as, and how the hardware announces it. */
#include "probes/amd_gpu.h"

const struct gfx_target gfx_targets[] = {
    {"gfx803", .products = "RX 580, RX 570, RX 480, RX 470, R9 Fury", .gc_versions = "",
     .device_ids = "67c0 67c4 67c7 67df 67e3 67ef 67ff 6981 6985 6995 699f 7300"},
    {"gfx900", .products = "MI25, RX Vega 56, RX Vega 64", .gc_versions = "9.0.1",
     .device_ids = "6860 6861 6862 6863 6864 6867 6868 687f", .generic = "gfx9-generic"},
    {"gfx902", .products = "Raven, Picasso", .gc_versions = "9.1.0 9.2.2",
     .device_ids = "15d8 15dd", .integrated = true, .generic = "gfx9-generic"},
    {"gfx906", .products = "MI50, MI60, Radeon VII", .gc_versions = "9.4.0",
     .device_ids = "66a0 66a1 66a2 66a3 66a7 66af", .generic = "gfx9-generic"},
    {"gfx908", .products = "MI100", .gc_versions = "9.4.1", .device_ids = "7388 738c 738e"},
    {"gfx90a", .products = "MI210, MI250, MI250X", .gc_versions = "9.4.2",
     .device_ids = "7408 740c 740f"},
    {"gfx90c", .products = "Renoir, Cezanne, Barcelo", .gc_versions = "9.3.0",
     .device_ids = "15e7 1636 1638 164c", .integrated = true, .generic = "gfx9-generic"},
    {"gfx942", .products = "MI300A, MI300X, MI308X, MI325X", .gc_versions = "9.4.3 9.4.4",
     .device_ids = "74a0 74a1 74a2 74a5 74a8 74a9 74b5 74b6 74b9 74bd",
     .generic = "gfx9-4-generic"},
    {"gfx950", .products = "MI350X, MI355X", .gc_versions = "9.5.0",
     .device_ids = "75a0 75a3 75b0 75b3", .generic = "gfx9-4-generic"},
    {"gfx1010", .products = "RX 5600, RX 5700", .gc_versions = "10.1.10",
     .device_ids = "7310 7312 731f", .generic = "gfx10-1-generic"},
    {"gfx1011", .products = "V520", .gc_versions = "10.1.2", .device_ids = "7360 7362",
     .generic = "gfx10-1-generic"},
    {"gfx1012", .products = "RX 5500", .gc_versions = "10.1.1", .device_ids = "7340 7341 7347",
     .generic = "gfx10-1-generic"},
    {"gfx1030", .products = "RX 6800, RX 6900, RX 6950, W6800, V620", .gc_versions = "10.3.0",
     .device_ids = "73a1 73a2 73a3 73a5 73ae 73af 73bf", .generic = "gfx10-3-generic"},
    {"gfx1031", .products = "RX 6700, RX 6750", .gc_versions = "10.3.2", .device_ids = "73df",
     .generic = "gfx10-3-generic"},
    {"gfx1032", .products = "RX 6600, RX 6650", .gc_versions = "10.3.4",
     .device_ids = "73e1 73e3 73ef 73ff", .generic = "gfx10-3-generic"},
    {"gfx1033", .products = "Van Gogh", .gc_versions = "10.3.1", .device_ids = "163f",
     .integrated = true, .generic = "gfx10-3-generic"},
    {"gfx1034", .products = "RX 6400, RX 6500", .gc_versions = "10.3.5",
     .device_ids = "7421 7422 7423 7424 743f", .generic = "gfx10-3-generic"},
    {"gfx1035", .products = "Radeon 680M", .gc_versions = "10.3.3", .device_ids = "1681",
     .integrated = true, .generic = "gfx10-3-generic"},
    {"gfx1036", .products = "Raphael, Granite Ridge", .gc_versions = "10.3.6 10.3.7",
     .device_ids = "164e 13c0", .integrated = true, .generic = "gfx10-3-generic"},
    {"gfx1100", .products = "RX 7900, W7800, W7900", .gc_versions = "11.0.0",
     .device_ids = "7448 7449 744a 744b 744c 745e", .generic = "gfx11-generic"},
    {"gfx1101", .products = "RX 7700 XT, RX 7800 XT, W7700, V710", .gc_versions = "11.0.3",
     .device_ids = "7460 7461 7470 747e", .generic = "gfx11-generic"},
    {"gfx1102", .products = "RX 7600, RX 7700S, W7500, W7600", .gc_versions = "11.0.2",
     .device_ids = "73f0 7480 7483 7489", .generic = "gfx11-generic"},
    {"gfx1103", .products = "Radeon 740M, 760M, 780M", .gc_versions = "11.0.1 11.0.4",
     .device_ids = "15bf 15c8 1900 1901", .integrated = true, .generic = "gfx11-generic"},
    {"gfx1150", .products = "Radeon 880M, 890M", .gc_versions = "11.5.0", .device_ids = "150e",
     .integrated = true, .generic = "gfx11-generic"},
    {"gfx1151", .products = "Radeon 8050S, 8060S", .gc_versions = "11.5.1", .device_ids = "1586",
     .integrated = true, .generic = "gfx11-generic"},
    {"gfx1152", .products = "Radeon 840M, 860M", .gc_versions = "11.5.2", .device_ids = "1114",
     .integrated = true, .generic = "gfx11-generic"},
    {"gfx1153", .products = "Radeon 820M", .gc_versions = "11.5.3", .device_ids = "1902",
     .integrated = true, .generic = "gfx11-generic"},
    {"gfx1170", .products = "integrated Radeon", .gc_versions = "11.7.0", .integrated = true},
    {"gfx1171", .products = "integrated Radeon", .gc_versions = "11.7.1", .integrated = true},
    {"gfx1200", .products = "RX 9060", .gc_versions = "12.0.0", .device_ids = "7590",
     .generic = "gfx12-generic"},
    {"gfx1201", .products = "RX 9070, AI PRO R9700", .gc_versions = "12.0.1",
     .device_ids = "7550 7551", .generic = "gfx12-generic"},
    {"gfx1250", .products = "MI450 series", .gc_versions = "12.1.0", .device_ids = ""},
};

const size_t gfx_target_count = G_N_ELEMENTS(gfx_targets);

const struct gfx_target *gfx_target_named(const char *name)
{
    FOR_EACH_ROW (const struct gfx_target, target, gfx_targets)
        if (text_is(target->name, name))
            return target;
    return NULL;
}
