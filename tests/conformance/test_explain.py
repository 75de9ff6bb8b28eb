"""explain, on the logs of builds that were really broken, under gcc and under clang."""

import json
import re

from lab import CLANG, LabCase

MAIN = "int main() { return 0; }\n"

# The cause, a word of the diagnostic, the source, and further attributes of its cc_binary.
BROKEN_SOURCES = [
    (None, "lacking", "#warning No space left on device\nint x = lacking(1);\n", ""),
    (None, "lacking", "int lacking();\nint x = lacking();\n", ""),
    ("compiler-too-new", "uint8_t", "struct S { uint8_t x; };\n", ""),
    ("compiler-too-new", "uint32_t", "namespace std {}\nstd::uint32_t x;\n", ""),
    ("cxx-stdlib-missing", "array", "#include <array>\n", "copts = ['-nostdinc++']"),
    ("header-missing", "lacking.h", "#include <lacking.h>\n", ""),
    ("rocm-component-missing", "miopen", '#include "rocm/include/miopen/lacking.h"\n', ""),
    ("cuda-header-missing", "cuda.h", '#include "third_party/gpus/cuda/include/cuda.h"\n', ""),
    ("rocm-version-unsupported", "hipblasDatatype_t", "hipblasDatatype_t type;\n", ""),
    ("warning-as-error", "idle", "void f() { int idle; }\n", "copts = ['-Werror=unused-variable']"),
    ("rc-flags-rejected", "-flacking", "", "copts = ['-flacking']"),
    ("opt-flags-invalid", "lacking", "", "copts = ['-march=lacking']"),
    ("compiler-too-old", "-mavxvnniint99", "", "copts = ['-mavxvnniint99']"),
    ("cxx-standard-too-old", "optional", "#include <new>\n#include <optional>\nstd::optional<int> x;\n", "copts = ['-std=c++14']"),
    ("library-missing", "-llacking", "", "linkopts = ['-llacking']"),
    ("source-defect", "undeclared.h", '#include "broken/undeclared.h"\n', "tags = ['no-sandbox']"),
    ("binary-too-large", "reloc", "char a[3L << 30], b[3L << 30], c[3L << 30];\nint f() { return *a + *b + *c; }\n",
     "copts = ['-fPIE'], linkopts = ['-Wl,--no-gc-sections']"),
]  # fmt: skip

# The cause, a word of the diagnostic, and the command of a genrule.
BROKEN_STEPS = [
    (None, "out of sorts", "echo out of sorts >&2; false"),
    ("tool-missing", "lacking", "lacking"),
    ("python-module-missing", "lacking", "/usr/bin/python3 -c 'import lacking'"),
    ("python-not-on-action-path", "python3", "/usr/bin/env PATH=/lacking python3"),
    ("output-base-unfit", "No space", "/bin/echo x >/dev/full"),
    ("low-memory", "Killed", "kill -KILL $$$$"),
    ("cpu-instruction-unsupported", "Illegal instruction", "kill -ILL $$$$"),
]


class Explain(LabCase):
    def explain(self, log):
        done = self.tfconf("explain", "--json", "-", stdin=log, status=None)
        report = json.loads(done.stdout)
        return done.returncode, [finding["id"] for finding in report["findings"]], report

    def check(self, cause, word, *options, target=None):
        with self.subTest(cause=cause, options=options):
            done = self.bazel("build", *options, status=None)
            self.assertNotEqual(done.returncode, 0, done.stderr)
            status, causes, report = self.explain(done.stderr)
            self.assertEqual((status, causes), (0, [cause]) if cause else (1, []), done.stderr[-3000:])
            self.assertIn(word, report["failure"]["diagnostic"], done.stderr[-3000:])
            self.assertNotIn("error executing", report["failure"]["diagnostic"])
            if target:
                self.assertEqual(report["failure"]["target"], target, done.stderr[-3000:])
            prefixed = re.sub(r"(?m)^", "#9 12.5 ", done.stderr)
            self.assertEqual(self.explain(prefixed)[2], report)

    def add_broken_package(self):
        files = {"undeclared.h": "", "BUILD": "exports_files(['undeclared.h'])\n"}
        for number, (_, _, source, attributes) in enumerate(BROKEN_SOURCES):
            files[f"s{number}.cc"] = source + MAIN
            files["BUILD"] += f"cc_binary(name = 's{number}', srcs = ['s{number}.cc'], {attributes})\n"
        for number, (_, _, command) in enumerate(BROKEN_STEPS):
            files["BUILD"] += f"genrule(name = 'g{number}', outs = ['g{number}.out'], cmd = {command!r})\n"
        files["BUILD"] += "filegroup(name = 'package', srcs = ['//lacking:x'])\n"
        files["BUILD"] += "filegroup(name = 'download', srcs = ['@archive//:x'])\n"
        self.add_package("broken", files)

    def break_sources(self, compiler, *options):
        self.tfconf("--preset", "rocm-6.2", "--set", f"compiler.path={compiler}")
        for number, (cause, word, _, _) in enumerate(BROKEN_SOURCES):
            self.check(cause, word, *options, f"//broken:s{number}", target=f"//broken:s{number}")

    def break_bazel(self):
        for number, (cause, word, _) in enumerate(BROKEN_STEPS):
            self.check(cause, word, "--verbose_failures", f"//broken:g{number}", target=f"//broken:g{number}")
        self.check("source-defect", "no such package", "//broken:package")
        self.check("bazel-option-unknown", "--lacking", "--lacking", "//broken:g0")
        self.check("config-undefined", "lacking", "--config=lacking", "//broken:g0")
        self.check("checksum-mismatch", "Checksum", "--noexperimental_repository_disable_download", "//broken:download")

    def add_archive(self):
        (self.dir / "archive.tar").write_text("a proxy's page")
        with open(self.workspace / "WORKSPACE", "a") as file:
            file.write('load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")\n')
            file.write(f'http_archive(name = "archive", url = "file://{self.dir}/archive.tar", sha256 = "{"1" * 64}")\n')

    def test_broken_builds(self):
        """One case, so that one Bazel server does."""
        self.open("2.17")
        self.add_broken_package()
        self.add_archive()
        self.break_sources("/usr/bin/gcc")
        self.break_sources(CLANG, "--verbose_failures", "--color=yes", "--copt=-fcolor-diagnostics")
        self.break_bazel()

        status, causes, report = self.explain(self.bazel("build", "//broken:undeclared.h").stderr)
        self.assertEqual((status, causes, report["outcome"]), (0, [], "succeeded"))

        self.repository().rename(self.dir / "vanished")
        self.check("configuration-broken", "local_config_rocm", "//broken:s0")
