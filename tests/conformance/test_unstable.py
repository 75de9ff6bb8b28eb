"""In Debian unstable, the real hipcc and the newest gcc and clang compile XLA's ROCm code from what tfconf wrote."""

import re
import subprocess
from pathlib import Path

from harness import PROJECT, TFCONF
from lab import LAB, LabCase, slow

UNSTABLE = PROJECT / "tests/lab/unstable"
ALL_OF_ROCM = "@local_config_rocm//rocm:rocm"
XLA = "@local_xla//xla"
KERNELS = [f"{XLA}/service/gpu{name}" for name in (":buffer_comparator_kernel", ":cub_sort_kernel_f32")]
KERNELS += [f"{XLA}/service/gpu/kernels:topk_kernel_gpu"]
PLUGINS = {"rocm_blas", "rocm_dnn", "rocm_fft", "rocm_helpers.cu", "rocm_platform", "hip_blas_lt"}
# Unstable's own Python is newer than any that these releases are built for.
ANSWERS = ("--set", "python.version=3.11", "--set", "gpu.archs=gfx1030")


class UnstableCase(LabCase):
    def setUp(self):
        super().setUp()
        subprocess.run([UNSTABLE, LAB], check=True)

    def run_program(self, *words, **how):
        return super().run_program(UNSTABLE, LAB, self.dir, TFCONF.parent, "--", *words, **how)

    def compile(self, *labels):
        self.bazel("build", "--config=opt", "--output_groups=compilation_outputs", *labels)

    def objects(self, package):
        paths = self.workspace.glob(f"bazel-bin/external/local_xla/xla/{package}/**/*.pic.o")
        return {path.name.removesuffix(".pic.o"): path for path in paths}

    def made_by(self, path):
        return self.run_program("readelf", "-p", ".comment", path).stdout

    def version_of(self, *command):
        return re.search(r"(?:clang version|\)) (\d+\.\d+\.\d+)", self.run_program(*command, "--version").stdout)[1]


@slow
class RealHipcc(UnstableCase):
    def test_sample_and_kernels_are_built_for_gfx1030(self):
        self.open_sources("2.18")
        self.root = Path("/")
        # Debian packages neither rocm-core nor roctracer. A whole build needs them; these targets do not.
        found = self.findings("--preset", "rocm", "--force", *ANSWERS)
        self.assertEqual([key for key in found if found[key]["severity"] == "error"], ["rocm-component-missing"])
        self.assertIn("libroctracer64.so", self.bazel("build", "--config=opt", ALL_OF_ROCM, status=1).stderr)
        self.bazel("build", "--config=opt", "//sample:all")
        self.compile(*KERNELS)
        objects = self.objects("service/gpu")
        objects["sample"] = self.workspace / "bazel-bin/sample/_objs/kernel/kernel.cu.pic.o"
        self.assertLessEqual({"buffer_comparator.cu", "cub_sort_kernel.cu", "topk_kernel_float.cu"}, set(objects))
        for name, path in objects.items():
            self.assertEqual(set(re.findall(rb"amdhsa--(gfx\w+)", path.read_bytes())), {b"gfx1030"}, name)
        self.assertIn(self.version_of("/usr/bin/hipcc"), self.made_by(objects["buffer_comparator.cu"]))


@slow
class NewestHostCompiler(UnstableCase):
    """ROCm is the lab's here, so that tfconf says yes without --force."""

    def check(self, release, family):
        self.open_sources(release)
        compiler = f"/newest/{family}"
        self.tfconf("--preset", "rocm-6.4", "--fix", *ANSWERS, "--set", f"compiler.path={compiler}")
        self.compile(*self.bazel("query", f"kind(cc_library, {XLA}/stream_executor/rocm:all)").stdout.split())
        objects = self.objects("stream_executor/rocm")
        self.assertEqual(PLUGINS - set(objects), set())
        self.assertIn(self.version_of(compiler), self.made_by(objects["rocm_blas"]))

    def test_2_19_gcc(self):
        self.check("2.19", "gcc")

    def test_2_19_clang(self):
        self.check("2.19", "clang")
