"""Real Bazel compiles XLA's real ROCm backend and HIP kernels from what tfconf wrote."""

import json
import re
import shutil

from harness import RC
from lab import LabCase, slow

# Without this Bazel would also compile all that the targets depend on, which takes hours and needs downloads.
OWN_SOURCES_ONLY = "--output_groups=compilation_outputs"
SMALL_KERNEL = ["service/gpu:buffer_comparator_kernel"]
KERNELS = [*SMALL_KERNEL, "service/gpu:cub_sort_kernel_f32", "service/gpu/kernels:topk_kernel_gpu"]
PLUGINS = {"rocm_blas", "rocm_dnn", "rocm_fft", "rocm_platform"}
OF_ROCM = re.compile(r"(^_*|^stream_executor::(gpu::)?)(hip|roc|miopen)", re.I)
LINK_RULE = """
cc_binary(
    name = "libplugins.so",
    srcs = glob(["*.o"]),
    linkshared = True,
    deps = ["@local_config_rocm//rocm:rocm"],
)
"""


class SourcesCase(LabCase):
    def configure(self, release, family):
        """Returns the ids of the findings."""
        self.open_sources(release)
        self.xla = "//tensorflow/compiler/xla" if release == "2.14" else "@local_xla//xla"
        repair = ["--fix"] if release == "2.19" else []
        report = self.tfconf("--json", "--preset", "rocm-6.4", "--set", f"compiler.family={family}", *repair).stdout
        return {finding["id"] for finding in json.loads(report)["findings"]}

    def compile(self, *targets, status=0):
        labels = [f"{self.xla}/{target}" for target in targets]
        return self.bazel("build", "--config=opt", OWN_SOURCES_ONLY, *labels, status=status).stderr

    def objects(self, package):
        return sorted((self.workspace / "bazel-bin").glob(f"**/xla/{package}/_objs/*/*.pic.o"))


class Backend(SourcesCase):
    """The kernels go to hipcc whatever the host compiler is, so the large ones are compiled once for a release."""

    def check(self, release, family, kernels=()):
        self.configure(release, family)
        listed = self.bazel("query", f"kind(cc_library, {self.xla}/stream_executor/rocm:all)").stdout.split()
        self.compile(*(label.removeprefix(f"{self.xla}/") for label in listed), *kernels)
        objects = {path.name.removesuffix(".pic.o"): path for path in self.objects("stream_executor/rocm")}
        self.assertEqual(PLUGINS - set(objects), set())
        comment = self.run_program("readelf", "-p", ".comment", objects["rocm_blas"]).stdout
        self.assertIn(family, comment.lower())
        for kernel in kernels:
            self.assert_holds_device_code(kernel)
        self.assert_links(objects.values())

    def assert_holds_device_code(self, kernel):
        package, name = kernel.split(":")
        objects = [path for path in self.objects(package) if path.parent.name.startswith(name)]
        self.assertTrue(objects and all(b"amdhsa--gfx1030" in path.read_bytes() for path in objects), kernel)

    def assert_links(self, objects):
        """The rest of XLA is absent, so symbols stay open; none of them may be ROCm's or the backend's own."""
        self.add_package("plugins", {"BUILD": LINK_RULE})
        for path in objects:
            shutil.copy(path, self.workspace / "plugins")
        self.bazel("build", "--config=opt", "//plugins:libplugins.so")
        imported = self.run_program("sh", "-c", "nm -Duj bazel-bin/plugins/libplugins.so | c++filt -p").stdout
        self.assertIn("hipLaunchKernel@hip_", imported)
        # A symbol that the linker found in ROCm's libraries has a version.
        self.assertEqual([name for name in imported.splitlines() if "@" not in name and OF_ROCM.search(name)], [])

    def test_2_18_clang(self):
        self.check("2.18", "clang", SMALL_KERNEL)

    @slow
    def test_2_19_gcc(self):
        self.check("2.19", "gcc", KERNELS)

    @slow
    def test_2_19_clang(self):
        self.check("2.19", "clang", SMALL_KERNEL)

    @slow
    def test_2_18_gcc(self):
        self.check("2.18", "gcc", KERNELS)

    @slow
    def test_2_17_gcc(self):
        self.check("2.17", "gcc", KERNELS)

    @slow
    def test_2_17_clang(self):
        self.check("2.17", "clang", SMALL_KERNEL)

    @slow
    def test_2_16_gcc(self):
        self.check("2.16", "gcc")

    @slow
    def test_2_15_gcc(self):
        self.check("2.15", "gcc")

    @slow
    def test_2_14_gcc(self):
        self.check("2.14", "gcc")


class EachCureIsNeeded(SourcesCase):
    def check(self, release, family, flag, library, diagnostic):
        """Without the cure's lines one file fails, and explain names what tfconf had noted; with them it compiles."""
        noted = self.configure(release, family)
        written, target = self.rc(), f"stream_executor/rocm:{library}"
        self.assertIn(flag, written)
        (self.workspace / RC).write_text("".join(line for line in written.splitlines(True) if flag not in line))
        log = self.compile(target, status=1)
        self.assertRegex(log, f"error: .*{diagnostic}")
        (self.workspace / RC).write_text(written)
        self.compile(target)
        causes = re.findall(r"^\w+\[([\w-]+)\]", self.tfconf("explain", "-", stdin=log).stdout, re.M)
        self.assertTrue(causes and set(causes) <= noted, f"explain names {causes}; tfconf had noted {noted}")

    def test_hipblas_header(self):
        self.check("2.17", "gcc", "LEGACY_HIPBLAS_DIRECT", "hip_blas_utils", "hipblasStatusToString")

    def test_graph_node_switch(self):
        self.check("2.17", "clang", "-Wno-error=switch", "rocm_driver", "not handled in switch")

    def test_hip_overloads(self):
        self.check("2.18", "gcc", "__HIP_DISABLE_CPP_FUNCTIONS__", "rocm_runtime", "overloaded function")

    @slow
    def test_gcn_arch(self):
        self.check("2.15", "clang", "-DgcnArch", "rocm_driver", "no member named .gcnArch")
