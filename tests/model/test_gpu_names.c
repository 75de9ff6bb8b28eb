/* Products' names in place of architectures, and the name of the card in the machine. */
#include "model/describe.h"
#include "model/facts/cuda.h"
#include "model/facts/gpu_names.h"
#include "probes/amd_gpu.h"
#include "tests/support/world.h"

static const struct spelling {
    const char *typed, *archs;
} spellings[] = {
    {"MI210", "gfx90a"},
    {"5090", "12.0"},
    {"rx570", "gfx803"},
    {"rx5700", "gfx1010"},
    {"RX 7900 XTX", "gfx1100"},
    {"7900xtx", "gfx1100"},
    {"AMD Radeon(TM) RX 6700 XT 12GB", "gfx1031"},
    {"RX 6800, RX 6800M; rx-6800s", "gfx1030,gfx1031,gfx1032"},
    {"AMD Radeon PRO W7900 AMD Instinct MI300X", "gfx1100,gfx942"},
    {"Radeon AI PRO R9700,Radeon VII,Radeon 780M Graphics", "gfx1201,gfx906,gfx1103"},
    {"gfx908 mi 210 gfx1030", "gfx908,gfx90a,gfx1030"},
    {"MI250X:xnack+", "gfx90a:xnack+"},
    {"NVIDIA GeForce RTX 4070 Ti SUPER", "8.9"},
    {"NVIDIA A100-SXM4-80GB,NVIDIA H100 80GB HBM3,Tesla V100-PCIE-16GB", "8.0,9.0,7.0"},
    {"Quadro RTX 6000,RTX A6000,RTX 6000 Ada Generation,RTX PRO 6000 Blackwell",
     "7.5,8.6,8.9,12.0"},
    {"Jetson Nano,Jetson Orin Nano", "5.3,8.7"},
    {"T4 86 3090 4090", "7.5,86,8.6,8.9"},
    /* These name no one product, and are left for the checks to refuse or to read. */
    {"50 60 90 70 120", "50,60,90,70,120"},
    {"RTX 6000", "RTX,6000"},
    {"Pro 5600M", "Pro,5600M"},
    {"1030 1100 570", "1030,1100,570"},
    {"rx7901 radeon", "rx7901,radeon"},
    {"sm_90a gfx10-3-generic 8.6+PTX", "sm_90a,gfx10-3-generic,8.6+PTX"},
};

static void test_spelling(void **state)
{
    struct world *world = *state;
    const struct spelling *row = world->row;
    assert_text(gpu_names_replace(world->pool, row->typed), row->archs);
}

static void assert_all_name(struct pool *pool, const char *products, const char *arch)
{
    const GPtrArray *names = text_split(pool, products, ",");
    FOR_EACH (const char *, name, names)
        if (!text_matches(name, "^integrated|^GTX \\d+ series"))
            assert_text(gpu_name_arch(pool, name), arch);
}

static void test_every_name_that_is_shown_can_be_typed(void **state G_GNUC_UNUSED)
{
    g_autoptr(Pool) pool = pool_new();
    for (size_t i = 0; i < gfx_target_count; i++)
        assert_all_name(pool, gfx_targets[i].products, gfx_targets[i].name);
    for (size_t i = 0; i < capability_count; i++) {
        const int number = capabilities[i].number;
        if (number != 101) /* Thor's number before CUDA 13. */
            assert_all_name(pool, capabilities[i].products,
                            pool_printf(pool, "%d.%d", number / 10, number % 10));
    }
}

static const struct way {
    const char *name, *command;
} ways[] = {
    {"--set", "tfconf --set backend=rocm --set 'gpu.archs=RX 7900 XTX, MI210'"},
    {"a variable", "TF_NEED_ROCM=1 TF_ROCM_AMDGPU_TARGETS='RX 7900 XTX,mi210' tfconf"},
    {"a preset",
     "tfconf --preset rocm-6.2 --set gpu.archs=gfx908 && tfconf export ../p.cfg && "
     "sed -i 's/\"gfx908\"/\"RX 7900 XTX\", \"MI210\"/' ../p.cfg && tfconf --preset ../p.cfg"},
};

static void test_way(void **state)
{
    struct world *world = *state;
    const struct way *row = world->row;
    assert_int_equal(world_run(world, row->command).status, 0);
    assert_has(world_read(world, "checkout/" GENERATED_RC), "TARGETS=\"gfx1100,gfx90a\"");
}

#define NO_LIST "rm machine/opt/amdgpu/share/libdrm/amdgpu.ids;"
#define PCI_IDS(file, line) "put " file " '#' '1002  AMD' '\t7448  Other [W7900]' " line ";"

static const struct card {
    const char *name, *script, *description;
} cards[] = {
    {"by revision", "", "Radeon RX 7900 XTX (gfx1100)"},
    {"a list saved with CRLF", "sed -i 's/$/\\r/' machine/opt/amdgpu/share/libdrm/amdgpu.ids",
     "Radeon RX 7900 XTX (gfx1100)"},
    {"a revision that amdgpu.ids lacks",
     "put machine/sys/bus/pci/devices/0000:03:00.0/revision 0x01;" PCI_IDS(
         "machine/usr/share/hwdata/pci.ids", "'\t744c  Navi 31 [Radeon RX 7900 XT/7900 XTX]'"),
     "Radeon RX 7900 XT or similar (gfx1100)"},
    {"one name in pci.ids",
     NO_LIST PCI_IDS("machine/usr/share/misc/pci.ids", "'\t744c  Navi 31 [Radeon One]'"),
     "Radeon One (gfx1100)"},
    {"another vendor's device",
     NO_LIST PCI_IDS("machine/usr/share/misc/pci.ids", "'1003  Other' '\t744c  Chip [Modem]'"),
     "RX 7900 or similar (gfx1100)"},
    {"the root's list comes first", "put usr/share/libdrm/amdgpu.ids '744C,\tC8,\tOutside'",
     "Radeon RX 7900 XTX (gfx1100)"},
    {"and then the machine's own", NO_LIST "put usr/share/libdrm/amdgpu.ids '744C,\tC8,\tOutside'",
     "Outside (gfx1100)"},
    {"an RX 570 without KFD",
     "rm -r $nodes; cd machine/sys/bus/pci/devices/*; echo 0x1002 >vendor; echo 0x67df >device",
     "RX 580 or similar (gfx803)"},
};

static void test_card(void **state)
{
    struct world *world = *state;
    const struct card *row = world->row;
    world_do(world, row->script);
    assert_text(describe_gpus(world->pool, world_machine(world), BACKEND_ROCM), row->description);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_name_that_is_shown_can_be_typed)};
    return TABLE_TESTS(test_spelling, spellings) + TABLE_TESTS(test_way, ways) +
               TABLE_TESTS(test_card, cards) + cmocka_run_group_tests(tests, NULL, NULL) !=
           0;
}
