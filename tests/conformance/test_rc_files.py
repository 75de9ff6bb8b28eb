"""What tfconf writes into rc files, and how it reads them, against real Bazel."""

import os
import random
import shlex

from harness import PROJECT, RC
from lab import LabCase

RC_DUMP = os.environ.get("RC_DUMP", PROJECT / "build/tests/tools/rc_dump")
PIECES = [" ", '"', "'", "#", "$", "\\", "%{", "%{rocm_root}", "$(x)", "`", "é", "漢", "a", "/", "=", "??/", ";"]


def hostile(generator):
    return "x" + "".join(generator.choices(PIECES, k=generator.randint(1, 6))) + "y"


class Reading(LabCase):
    def random_line(self, generator, configs):
        """A config names only those after it, so that none is circular."""
        index = generator.randrange(-3, len(configs))
        words = []
        for _ in range(generator.randint(1, 3)):
            self.count += 1
            spellings = [
                "--copt=-D{}",
                "--copt -D{}",
                '"--copt=-D{} #"',
                "--copt='-D{}\\''",
                "\\\n  --copt=-D{}\\ ",
                "--copt=-D{}#x",
            ]
            words.append(generator.choice(spellings).format(self.count) + "z")
        later = configs[max(index, 0) + 1 :]
        if later and generator.random() < 0.5:
            words.insert(
                0, generator.choice(["--config=", "--config=" if index >= 0 else "--config "]) + generator.choice(later)
            )
        command = generator.choice(["build", "build", "common", "test"]) + (f":{configs[index]}" if index >= 0 else "")
        return (
            generator.choice(["", "  "])
            + command
            + "  "
            + " ".join(words)
            + generator.choice(["\n", "\r\n", " # why\n"])
        )

    def compare(self, bazel):
        self.open("2.18", bazel)
        self.add_mirror()
        generator = random.Random(bazel)
        self.count = 0
        configs = ["linux", "one", "two", "three"]
        for _ in range(8):

            def lines():
                return "".join(self.random_line(generator, configs) for _ in range(6))

            defined = "".join(f"build:{name} --copt=-D{name}\n" for name in configs)
            (self.workspace / ".bazelrc.user").write_text(
                lines() + "import %workspace%/more.rc\ntry-import absent.rc\n" + lines() + defined
            )
            (self.workspace / "more.rc").write_text(lines())
            (self.dir / "home/.bazelrc").write_text(lines())
            seen = [line.removeprefix("copt ") for line in self.mirrored() if line.startswith("copt ")]
            self.assertEqual(self.run_program(RC_DUMP, self.workspace, "--copt").stdout.splitlines(), seen)

    def test_bazel_6(self):
        self.compare(6)

    def test_bazel_7(self):
        self.compare(7)


class Writing(LabCase):
    def test_hostile_values_come_back_whole_from_every_reader(self):
        self.open("2.18")
        self.add_mirror()
        generator = random.Random(7)
        for turn in range(8):
            prefix, flag, runtime = (
                hostile(generator),
                "-DX=" + hostile(generator).replace(" ", ""),
                "/" + hostile(generator).replace("/", ""),
            )
            place = self.dir / f"{turn}{hostile(generator).replace('/', '')}"
            (place / "include").mkdir(parents=True)
            (place / "python3").symlink_to("/usr/bin/python3")
            (place / "cc").write_text(f'#!/bin/sh\nexec gcc -isystem {shlex.quote(str(place))}/include "$@"\n')
            (place / "cc").chmod(0o755)
            answers = {
                "build.prefix": prefix,
                "build.opt_flags": flag,
                "rocm.runtime_path": runtime,
                "python.path": place / "python3",
                "compiler.path": place / "cc",
            }
            with self.subTest(answers):
                self.tfconf("--preset", "rocm-6.2", *(f"--set={key}={value}" for key, value in answers.items()))
                seen = self.mirrored("--config=opt")
                for line in (
                    f"define PREFIX={prefix}",
                    f"copt {flag}",
                    f"env PYTHON_BIN_PATH={place}/python3",
                    f"env GCC_HOST_COMPILER_PATH={place}/cc",
                ):
                    self.assertIn(line, seen, (self.workspace / RC).read_text())
                starlark = self.bazel(
                    "query", "--output=xml", "@local_config_rocm//crosstool:cc-compiler-local-config"
                ).stdout
                self.assertIn(
                    str(place).replace('"', "&quot;").encode().decode("latin-1") + "/include",
                    starlark.encode().decode("latin-1") + starlark,
                )
                self.assert_other_languages_read(place, runtime)

    def assert_other_languages_read(self, place, runtime):
        shell = self.run_program("sh", "-c", '. tools/python_bin_path.sh; printf %s "$PYTHON_BIN_PATH"')
        self.assertEqual(shell.stdout, f"{place}/python3")
        wrapper = self.repository() / "crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc"
        python = self.run_program(
            "python3", "-c", "import runpy, sys; print(runpy.run_path(sys.argv[1])['CPU_COMPILER'], end='')", wrapper
        )
        self.assertEqual(python.stdout, f"{place}/cc")
        program = "#include <stdio.h>\nint main(void) { return fputs(TF_ROCM_TOOLKIT_PATH, stdout) < 0; }"
        self.run_program(
            "gcc",
            "-std=c11",
            "-include",
            self.repository() / "rocm/rocm/rocm_config.h",
            "-xc",
            "-",
            "-o",
            self.dir / "print",
            stdin=program,
        )
        self.assertEqual(self.run_program(self.dir / "print").stdout, runtime)
