"""Real Bazel 7 and 8 on the miniatures of tests/lab/miniature: what tfconf chose must reach the compile command."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from harness import PROJECT, RC, contents
from lab import LAB, LabCase, slow

# Short runs cost half the processor time without the optimising compiler.
THRIFTY_JVM = ("--host_jvm_args=-XX:TieredStopAtLevel=1", "--host_jvm_args=-XX:+UseSerialGC")
TARGETS = ["gfx1030", "gfx90a"]
HERMETIC = "hermetic"


class Miniature(LabCase):
    def open_miniature(self, generation, bazel, *user_lines):
        if bazel == 8:
            subprocess.run([PROJECT / "tests/lab/bazel-8", LAB], check=True, capture_output=True)
        subprocess.run([PROJECT / "tests/lab/miniature", generation, self.workspace], check=True)
        self.use_bazel(bazel)
        release = re.search(r"[\d.]+", self.run_program("bazel", "--version").stdout)[0]
        (self.workspace / ".bazelversion").write_text(release)
        (self.workspace / ".bazelrc.user").write_text("".join(line + "\n" for line in user_lines))
        self.rocm = self.install_rocm_7()
        # Its headers tell it from the downloaded clang, and from every compiler that a rule falls back to.
        self.clang = self.rocm / "lib/llvm/bin/clang"

    def install_rocm_7(self):
        rocm = self.copy_machine().rename(self.root / "opt/rocm-7.2.0")
        for name in ("include/rocm-core/rocm_version.h", "include/hip/hip_version.h", "share/hip/version"):
            self.run_program("sed", "-i", "-E", r"s/(_VERSION_MAJOR[ =]+)6/\17/", rocm / name)
        self.run_program("sed", "-i", "s/^6/7/", rocm / ".info/version")
        return rocm

    def bazel(self, *words, **how):
        return super().bazel(*THRIFTY_JVM, *words, **how)

    def configure(self, *answers, status=0, **how):
        """Keeps the options of the printed command, which are all that Bazel is then given."""
        words = [word for answer in answers for word in ("--set", answer)]
        self.report = json.loads(self.tfconf("--json", "--non-interactive", *words, status=status, **how).stdout)
        self.options = [word for word in shlex.split(self.report["build_command"]) if word.startswith("--")]

    def chosen(self, key):
        return self.report["settings"][key]["value"]

    def found(self, severity):
        return {finding["id"] for finding in self.report["findings"] if finding["severity"] == severity}

    def compile_command(self, target, *options):
        query = f'mnemonic("CppCompile", //sample:{target})'
        answer = self.bazel("aquery", *self.options, *options, "--output=jsonproto", query).stdout
        action = json.loads(answer)["actions"][0]  # A second one differs only by -fPIC.
        return action["arguments"], {pair["key"]: pair.get("value") for pair in action["environmentVariables"]}

    def fetched(self, path):
        """Where a path of a compile command lies."""
        return self.dir / "output" / path

    def assert_is_hermetic(self, words, variables):
        self.assertRegex(words[0], r"^external/rules_ml_toolchain[+~]?/cc/")
        self.assertRegex(variables["GCC_PATH"], r"llvm_linux_x86_64/bin/clang$")

    def assert_cpu_compiler(self, compiler):
        words, variables = self.compile_command("cpu")
        if compiler == HERMETIC:
            self.assert_is_hermetic(words, variables)
        else:
            self.assertEqual(Path(words[0]).resolve(), Path(compiler).resolve())

    def header_read_by(self, target, name):
        (listing,) = self.workspace.glob(f"bazel-bin/sample/_objs/{target}/*.d")
        header = next(word for word in listing.read_text().split() if word.endswith("/" + name))
        return self.fetched(header).resolve()

    def assert_rocm_builds(self, compiler, *options):
        """The wrappers decide much, so this one is built."""
        shutil.rmtree(self.workspace / "bazel-bin/sample", ignore_errors=True)
        self.bazel("build", *self.options, *options, "//sample:rocm", "//sample:kernel")
        kernel = next(self.workspace.glob("bazel-bin/sample/libkernel*.a")).read_bytes()
        self.assertEqual({name.decode() for name in re.findall(rb"amdhsa--(gfx\w+)", kernel)}, set(TARGETS))
        self.assertEqual(self.header_read_by("kernel", "hip_version.h"), self.rocm / "include/hip/hip_version.h")
        dynamic = self.run_program("readelf", "-d", "bazel-bin/sample/rocm").stdout
        rpaths = re.search(r"R(?:UN)?PATH.*\[(.*)\]", dynamic)[1].split(":")
        self.assertIn(str(self.rocm / "lib"), rpaths)
        if compiler == HERMETIC:
            self.assert_is_hermetic(*self.compile_command("rocm", *options))
        else:
            own = self.run_program(compiler, "-print-file-name=include/stddef.h").stdout.strip()
            self.assertEqual(self.header_read_by("rocm", "stddef.h"), Path(own).resolve())

    def assert_rocm_is_downloaded(self, name, targets):
        words, variables = self.compile_command("kernel")
        wrapper = self.fetched(words[0]).read_text()
        hipcc = variables.get("HIPCC_PATH") or re.search(r"HIPCC_PATH = '(.*)'", wrapper)[1]
        self.assertEqual(self.fetched(hipcc).resolve(strict=True).parts[-3:], (name, "bin", "hipcc"))
        said = " ".join([*words, variables.get("AMDGPU_TARGETS", ""), wrapper])
        self.assertEqual(set(re.findall(r"gfx\w+", said)), set(targets))

    def assert_cuda(self, compiler, versions, *options):
        """`versions` are those of CUDA, cuDNN and NVSHMEM."""
        words, variables = self.compile_command("cuda", *options)
        seen = dict(word[len("-DWITH_") :].split("=") for word in words if word.startswith("-DWITH_"))
        self.assertEqual([seen["CUDA"], seen["CUDNN"], seen["NVSHMEM"]], versions.split())
        self.assertEqual([self.chosen(f"cuda.{key}") for key in ("version", "cudnn", "nvshmem")], versions.split())
        self.assertEqual([word for word in words if "gpu-arch" in word], ["--cuda-gpu-arch=sm_86"])
        if compiler == HERMETIC:
            self.assert_is_hermetic(words, variables)
            self.assertTrue(words[0].endswith("nvcc_wrapper"), words[0])
        else:
            self.assertIn("local_config_cuda/crosstool/", words[0])
            self.assertEqual(self.fetched(words[0]).read_text(), f"CPU_COMPILER = '{compiler}'\n")


class Generation:
    """Every choice on one generation. One Bazel server sees them in turn, as after a change of mind."""

    generation, major, user_lines = None, None, ()
    usual_cuda, other_cuda = None, None  # The second is asked for by its major and minor release.
    download = None
    is_hermetic_for = ("cpu", "rocm", "cuda")

    def usual(self, backend):
        source = self.chosen("compiler.source")
        self.assertEqual(source, HERMETIC if backend in self.is_hermetic_for else "local")
        return HERMETIC if source == HERMETIC else self.chosen("compiler.path")

    def try_cpu(self):
        self.configure("backend=cpu")
        self.assert_cpu_compiler(self.usual("cpu"))

    def try_cpu_with_a_named_compiler(self):
        self.configure("backend=cpu", f"compiler.path={self.clang}")
        self.assert_cpu_compiler(self.clang)

    def try_rocm(self):
        self.configure("backend=rocm", "gpu.archs=" + ",".join(TARGETS))
        self.assert_rocm_builds(self.usual("rocm"))
        self.assertEqual("--repo_env=WHEEL_NAME=tensorflow_rocm" in self.options, self.generation == "AMD")

    def try_rocm_with_a_named_compiler(self):
        self.configure("backend=rocm", "gpu.archs=" + ",".join(TARGETS), f"compiler.path={self.clang}")
        self.assert_rocm_builds(self.clang)

    def try_rocm_by_the_other_repository(self):
        answers = ("backend=rocm", "gpu.archs=" + ",".join(TARGETS), f"compiler.path={self.clang}")
        self.configure(*answers)
        other = {"generated": "bazel", "bazel": "generated"}[self.chosen("rocm.repository")]
        self.configure(*answers, f"rocm.repository={other}")
        self.assert_rocm_builds(self.clang)

    def try_rocm_downloaded(self):
        if self.download:
            self.configure("backend=rocm", f"rocm.download={self.download}", "gpu.archs=gfx90a")
            self.assert_rocm_is_downloaded(self.download, ["gfx90a"])

    def try_cuda(self):
        self.configure("backend=cuda", "gpu.archs=8.6")
        self.assert_cuda(self.usual("cuda"), self.usual_cuda)

    def try_cuda_of_another_release(self):
        release = self.other_cuda.split()[0].rpartition(".")[0]
        self.configure("backend=cuda", "gpu.archs=8.6", f"cuda.version={release}", "cuda.compiler=nvcc")
        self.assert_cuda(self.usual("cuda"), self.other_cuda)
        self.assert_cuda(self.usual("cuda"), self.other_cuda, "--config=cuda_nvcc")

    def try_cuda_with_a_named_compiler(self):
        """The release is given, since tfconf would leave one whose nvcc is older than this clang."""
        given = ("cuda.compiler=nvcc", f"compiler.path={self.clang}", f"cuda.version={self.usual_cuda.split()[0]}")
        self.configure("backend=cuda", "gpu.archs=8.6", *given)
        self.assert_cuda(self.clang, self.usual_cuda)

    def try_cuda_that_is_not_listed(self):
        """Bazel has fetched the list by now, and the link bazel-out leads to it."""
        self.configure("backend=cuda", "gpu.archs=8.6", "cuda.version=12.6.2", status=1)
        self.assertEqual(self.found("error"), {"cuda-version-unlisted"})

    def test_choices_reach_the_compile_command(self):
        self.open_miniature(self.generation, self.major, *self.user_lines)
        for name in (name for name in vars(Generation) if name.startswith("try_")):
            with self.subTest(name):
                getattr(self, name)()


BZLMOD = ("common --config=bzlmod",)


class SecondRocm:
    """From July 2026, under Bzlmod, rules_ml_toolchain wants a ROCm of its own. Only an install can stand in for it."""

    user_lines = BZLMOD

    def try_rocm_downloaded(self):
        self.configure("backend=rocm", f"rocm.download={self.download}", "gpu.archs=gfx90a")
        self.assertIn("setting-overridden", self.found("warning"))
        self.assertIn("rocm_hermetic_dist", self.bazel("aquery", *self.options, "//sample:kernel", status=1).stderr)


class HipccByItsOldName(SecondRocm):
    """From August 2026 the checkout's own local toolchain cannot work under Bzlmod."""

    def try_rocm_by_the_other_repository(self):
        answers = ("backend=rocm", "rocm.repository=bazel", f"compiler.path={self.clang}")
        self.configure(*answers, status=1)
        self.assertEqual(self.found("error"), {"rocm-layout-mismatch"})
        self.tfconf("--force", *(f"--set={answer}" for answer in answers))
        said = self.bazel("build", *self.options, "//sample:kernel", status=1).stderr
        self.assertRegex(said, r"(?s)execv\(HIPCC_PATH.*No such file")


@slow
class TensorFlow220(Generation, Miniature):
    generation, major = "T20", 7
    usual_cuda, other_cuda = "12.8.0 9.8.0 3.2.5", "12.5.1 9.8.0 3.2.5"
    is_hermetic_for = ("cpu",)


@slow
class TensorFlow221(Generation, Miniature):
    generation, major = "T21", 7
    usual_cuda, other_cuda = "12.9.1 9.8.0 3.2.5", "13.0.0 9.12.0 3.3.20"
    download = "rocm_7.10.0_gfx90X"
    is_hermetic_for = ("cpu", "cuda")


class Master(Generation):
    generation, major = "TM", 7
    usual_cuda, other_cuda = "12.5.1 9.3.0 3.2.5", "13.0.0 9.12.0 3.3.20"
    download = "rocm_7.10.0_gfx90X"
    is_hermetic_for = ("cpu", "cuda")


@slow
class MasterWithWorkspace(Master, Miniature):
    pass


@slow
class MasterWithBzlmod(Master, Miniature):
    user_lines = BZLMOD


class Xla(Generation):
    major = 8
    download = "rocm_7.13.0_gfx90a"


class XlaOfJuly(Xla):
    generation = "X7"
    usual_cuda, other_cuda = "12.9.1 9.8.0 3.2.5", "13.0.0 9.12.0 3.3.20"


class XlaOfAugust(Xla):
    generation = "X8"
    usual_cuda, other_cuda = "13.2.0 9.12.0 3.3.20", "12.9.1 9.8.0 3.2.5"


@slow
class XlaOfJulyWithWorkspace(XlaOfJuly, Miniature):
    pass


@slow
class XlaOfJulyWithBzlmodAndBazel7(SecondRocm, XlaOfJuly, Miniature):
    major = 7


class XlaOfAugustWithWorkspace(XlaOfAugust, Miniature):
    pass


@slow
class XlaOfAugustWithBzlmod(HipccByItsOldName, XlaOfAugust, Miniature):
    pass


class Fork(Generation):
    generation, major = "AMD", 8
    usual_cuda, other_cuda = "13.4.1 9.12.0 3.3.20", "12.5.1 9.10.0 3.2.5"
    download = "rocm_latest_multiarch"


@slow
class ForkAsItComes(Fork, Miniature):
    pass


@slow
class ForkKeptOnBzlmod(HipccByItsOldName, Fork, Miniature):
    user_lines = ("common --enable_bzlmod --noenable_workspace",)


class Products(Miniature):
    @slow
    def test_xla_builds_the_targets_of_the_backend(self):
        self.open_miniature("X8", 8)
        gpu = {"plain", "gpu"}
        for backend, built in {"cpu": {"plain"}, "rocm": gpu | {"rocm-only"}, "cuda": gpu | {"cuda-only"}}.items():
            with self.subTest(backend):
                self.configure(f"backend={backend}")
                log = self.bazel(*shlex.split(self.report["build_command"])[1:], "--show_result=9").stderr
                self.assertEqual(set(re.findall(r"Target //xla:(\S+) up-to-date", log)), built)

    def test_jax_is_left_to_its_own_script(self):
        subprocess.run([PROJECT / "tests/lab/miniature", "J", self.workspace], check=True)
        before = contents(self.workspace)
        self.assertIn("build/build.py", self.tfconf("--preset", "rocm", status=2).stderr)
        self.assertEqual(contents(self.workspace), before)
        self.assertNotIn(RC, before)
