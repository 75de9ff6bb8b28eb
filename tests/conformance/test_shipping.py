"""Each way to ship tfconf configures a lab tree, with the source gone."""

import json
import os
import shutil

from harness import PROJECT
from lab import LAB, LabCase


class Shipping(LabCase):
    def make(self, source, *words):
        self.run_program("make", f"-j{os.cpu_count()}", "CFLAGS=-O0", *words, cwd=source)

    def test_clone_tarball_package_and_lone_binary(self):
        if not (PROJECT / ".git").exists():
            self.skipTest("this is no git checkout")
        self.open("2.18")
        clone = self.dir / "clone"
        self.run_program("git", "-c", "safe.directory=*", "clone", f"file://{PROJECT}", clone)
        self.make(clone, "install", f"PREFIX={self.dir}/from-clone")
        for target in ("dist", "deb", "static"):
            self.make(clone, target)
        self.run_program("dpkg-deb", "-x", next(clone.glob("build/*.deb")), self.dir / "from-package")
        self.run_program("tar", "-xf", next(clone.glob("build/*.tar.gz")), "-C", self.dir)
        shutil.copy(clone / "build/static/tfconf", self.dir / "alone")
        unpacked = next(self.dir.glob("tfconf-*"))
        self.make(unpacked, "install", "CC=clang-19", f"PREFIX={self.dir}/from-tarball")
        shutil.rmtree(clone)
        shutil.rmtree(unpacked)

        self.assertIn("no dynamic section", self.run_program("readelf", "-d", self.dir / "alone").stdout)
        for binary in ("from-clone/bin/tfconf", "from-package/usr/bin/tfconf", "from-tarball/bin/tfconf", "alone"):
            shutil.rmtree(self.workspace / ".tfconf", ignore_errors=True)
            report = self.run_program(self.dir / binary, "--json", "--root", LAB, "--preset", "rocm-6.2").stdout
            self.assertTrue(json.loads(report)["changed"], binary)
        self.assert_builds_for(["gfx1030"])
