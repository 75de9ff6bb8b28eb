"""From a bare Debian to a build, by pasting only what tfconf prints.

Debian's packages and conda-forge are the real ones. Nothing else is reached: curl is a stand-in that gives the lab's
Bazel and this machine's micromamba for the two downloads that tfconf names.
"""

import json
import os
import re
import shutil
import subprocess

from harness import PROJECT, TFCONF
from lab import LAB, LabCase, slow

AUTHORITIES = "usr/local/share/ca-certificates"

CURL = """#!/bin/sh
# curl -fL --create-dirs -o FILE URL
[ -x /usr/bin/curl ] || { echo 'curl: command not found' >&2; exit 127; }
mkdir -p "${4%/*}"
case $5 in
  */bazel/releases/download/6.5.0/bazel-6.5.0-linux-x86_64) cat LAB/bin-6/bazel >"$4" ;;
  */micromamba-linux-64) cat /opt/micromamba >"$4" ;;
  *) exit 22 ;;
esac
"""

# The six libraries of GPU code unpack to 8 GB. A package of the same name and version, with a small library, stands in
# for each. All that tfconf names, with its headers and tools, is real.
HOLLOW_LIBRARIES = """
for stem in rocblas rocsolver rocsparse rocrand hipblaslt rccl; do
  name=$(apt-cache pkgnames "lib$stem" | grep -xE "lib${stem}[0-9]+" | sort -V | tail -n 1)
  mkdir -p /tmp/$name/DEBIAN /tmp/$name/usr/lib/x86_64-linux-gnu
  apt-cache show "$name" | grep -m 4 -E '^(Package|Version|Architecture|Maintainer):' >/tmp/$name/DEBIAN/control
  echo 'Description: stand-in' >>/tmp/$name/DEBIAN/control
  cp /usr/lib/x86_64-linux-gnu/libdl.so.2 /tmp/$name/usr/lib/x86_64-linux-gnu/lib$stem.so.${name#lib$stem}
  dpkg-deb --build /tmp/$name && dpkg -i /tmp/$name.deb && apt-mark hold "$name"
done
"""

HELLO = {
    "BUILD": 'cc_binary(name = "hello", deps = [":main"])\ncc_library(name = "main", srcs = ["hello.cc"])\n',
    "hello.cc": '#include <iostream>\nint main() { std::cout << "built by " << __VERSION__; }\n',
}

# Each round is one shell. It takes over the PATH of the one before, as the user's own shell would keep it.
SHELL = "set -e; [ ! -e ~/path ] || . ~/path; trap 'echo \"export PATH=$PATH\" >~/path' EXIT\n"


@slow
class BareDebian(LabCase):
    def boot(self, suite, release="2.19"):
        self.suite, self.system = suite, self.dir / "system"
        subprocess.run([PROJECT / "tests/lab/workspace", LAB / f"checkouts/tf-{release}", self.workspace], check=True)
        self.add_package("hello", HELLO)
        self.env.update(HOME="/root", PATH="/usr/local/bin:/usr/sbin:/usr/bin", DEBIAN_FRONTEND="noninteractive")
        self.env["TFCONF_PROBE_TIMEOUT"] = "300"  # For a busy machine.
        self.inside("true")
        self.bring_tfconf()
        shutil.copy(shutil.which("micromamba"), self.system / "opt/micromamba")
        (self.system / "usr/local/bin/curl.stand-in").write_text(CURL.replace("LAB", str(LAB)))
        # The site's own authorities, which the package ca-certificates takes up when it is installed.
        if os.path.isdir(f"/{AUTHORITIES}"):
            shutil.copytree(f"/{AUTHORITIES}", self.system / AUTHORITIES)

    def bring_tfconf(self):
        """With the libraries that it needs, as its package would bring them, but without installing any."""
        own = self.system / "opt/tfconf"
        own.mkdir()
        shutil.copy(TFCONF, own / "tfconf")
        for library in re.findall(r"=> (/\S+)", subprocess.check_output(["ldd", TFCONF], text=True)):
            if not re.search(r"/lib[cm]\.so", library):
                shutil.copy(library, own)
        subprocess.run(["patchelf", "--force-rpath", "--set-rpath", "/opt/tfconf", own / "tfconf"], check=True)
        (self.system / "usr/local/bin/tfconf").symlink_to("/opt/tfconf/tfconf")

    def inside(self, script, status=0):
        shared = (self.workspace, "/usr/share/bazel")
        script = SHELL + 'curl() { sh /usr/local/bin/curl.stand-in "$@"; }\n' + script
        bare = (PROJECT / "tests/lab/bare", LAB, self.suite, self.system, *shared)
        return self.run_program(*bare, "--", "bash", "-c", script, status=status)

    def follow(self, command):
        """Pastes the steps up to the one that configures again, until there are none. Returns the last run."""
        for rounds in range(3):
            run = self.inside(command, status=None)
            steps = (run.stdout + run.stderr).partition("Next steps:")[2]
            before, _, after = re.sub(r"(?s)\n *\d+\. Build.*", "", steps).partition("Configure again:")
            setup = re.findall(r"^ {5}(\S.*)", before, re.M)
            again = re.search(r"^ {5}(\S.*)", after, re.M)
            if not setup and (not again or again[1] == command):
                return run, command, rounds
            self.inside("\n".join(setup))
            command = again[1]
        self.fail(f"two rounds were not enough:\n{run.stdout}{run.stderr}")

    def faults(self, command, status):
        report = json.loads(self.inside(f"{command} --json", status=status).stdout)
        findings = [finding for finding in report["findings"] if finding["severity"] != "note"]
        return {f["id"]: f for f in findings if f["id"] not in ("output-base-unfit", "low-memory")}

    def assert_reaches_a_build(self, compiler, options=""):
        run, command, rounds = self.follow(f"tfconf --preset cpu {options}")
        self.assertEqual((run.returncode, self.faults(command, 0)), (0, {}))
        self.assertGreater(rounds, 0)
        bazel = "bazel --output_base=/root/output"
        built = self.inside(f"{bazel} --batch build --config=opt //hello; bazel-bin/hello/hello").stdout
        self.assertRegex(built, f"built by {compiler}")

    def test_debian_12(self):
        self.boot("bookworm")
        self.assert_reaches_a_build(r"Debian Clang 19")

    def test_a_compiler_that_debian_12_lacks(self):
        """These are also the commands for a user without root."""
        self.boot("bookworm")
        self.assert_reaches_a_build(r"13\.", "--set compiler.family=gcc --set compiler.version=13")

    def test_unstable(self):
        self.boot("sid")
        self.assert_reaches_a_build(r"1[0-4]\.")

    def test_rocm_on_debian_12_is_too_old_to_advise(self):
        self.boot("bookworm")
        missing = self.faults("tfconf --preset rocm --set gpu.archs=gfx1030", 1)["rocm-not-found"]
        self.assertEqual(missing["remedy"], {})
        self.assertRegex(missing["fix"], r"ROCm 6\.4 from AMD.*package-manager-debian")

    def test_rocm_on_unstable(self):
        self.boot("sid", "2.18")
        self.inside(HOLLOW_LIBRARIES)
        run, command, _ = self.follow("tfconf --preset rocm --set gpu.archs=gfx1030 --fix")
        errors = {name: f for name, f in self.faults(command, 1).items() if f["severity"] == "error"}
        self.assertEqual(list(errors), ["rocm-component-missing"])
        self.assertRegex(errors["rocm-component-missing"]["problem"], r"lacks roctracer\b")
        self.assertRegex(run.stderr, r"has no package of roctracer\b.*install ROCm 6\.4 from AMD")
