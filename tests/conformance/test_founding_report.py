"""The founding report, on TensorFlow's own //tensorflow/core/grappler:devices, and one of its own GPU kernels.

No package has the whole of 2.19, so the tree is 2.14 with the one change of 2.19 that causes the report.
"""

import re
import subprocess

from harness import PROJECT
from lab import LAB, LabCase, slow

DEVICES = "//tensorflow/core/grappler:devices"
KERNEL = "//tensorflow/core/kernels:dense_update_functor"
READER_OF_GCN_ARCH = "//tensorflow/core/grappler/clusters:utils"
MACROS_IN_2_14 = "tensorflow/tsl/tsl.bzl"
MACROS_IN_2_19 = "third_party/xla/xla/tsl/tsl.bzl"

# The report's five headers, less the one that was split from device_description after 2.14.
UNDECLARED = {"autotune_results.pb.h", "autotuning.pb.h", "device_description.pb.h", "dnn.pb.h"}


def gating_line(macros):
    return re.search(r"^ +deps = deps \+ \w+\(cuda_deps\)$", macros.read_text(), re.M)[0]


@slow
class FoundingReport(LabCase):
    def setUp(self):
        super().setUp()
        subprocess.run([PROJECT / "tests/lab/tensorflow-workspace", LAB, self.workspace], check=True)
        self.use_bazel(6)

    def change_macro_as_2_19_did(self):
        """The line comes from 2.19 itself. The file moves as it did there, and a link serves 2.14's labels."""
        old, new = self.workspace / MACROS_IN_2_14, self.workspace / MACROS_IN_2_19
        faulty = gating_line(LAB / "checkouts/tf-2.19" / MACROS_IN_2_19)
        new.parent.mkdir(parents=True)
        new.write_text(old.read_text().replace(gating_line(old), faulty))
        old.unlink()
        old.symlink_to(new)

    def compile(self, target, **how):
        return self.bazel("build", "--output_groups=compilation_outputs", target, **how).stderr

    def library_has_its_kernel(self):
        return f"{KERNEL}_gpu " in self.bazel("cquery", f"deps({KERNEL}, 1)").stdout

    def see_the_report(self):
        # In a whole build other targets have generated the headers by then; without them the error is another.
        headers = ("--output_groups=compilation_prerequisites_INTERNAL_", "//tensorflow/core/platform:stream_executor")
        self.bazel("build", *headers)
        log = self.compile(DEVICES, status=1)
        self.assertIn(f"undeclared inclusion(s) in rule '{DEVICES}'", log)
        self.assertEqual(set(re.findall(r"^ +'bazel-out/.*/(.*)'$", log, re.M)), UNDECLARED, log)
        self.assertIn("rocm-gpu-deps-dropped", self.causes(log))

    def test_the_report_appears_and_goes_with_the_repair_and_a_kernel_compiles(self):
        self.assertNotIn("rocm-gpu-deps-dropped", self.findings("--preset", "rocm-6.4", "--force"))
        self.change_macro_as_2_19_did()
        self.assertIn("rocm-gpu-deps-dropped", self.findings("--reuse", status=1))
        self.see_the_report()
        self.assertFalse(self.library_has_its_kernel())

        self.assertEqual(self.findings("--reuse", "--fix"), {})
        self.compile(DEVICES)
        self.compile(READER_OF_GCN_ARCH)
        self.assertTrue(self.library_has_its_kernel())
        self.compile(f"{KERNEL}_gpu")
        objects = self.workspace.glob("bazel-bin/tensorflow/core/kernels/_objs/dense_update_functor_gpu/*.o")
        self.assertEqual(set(re.findall(rb"amdhsa--(gfx\w+)", next(objects).read_bytes())), {b"gfx1030"})
