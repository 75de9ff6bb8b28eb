"""Installs, on first use, the packages that real sources need beyond the lab itself."""

import contextlib
import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path


def run(*words, **how):
    subprocess.run([str(word) for word in words], check=True, stdout=sys.stderr, **how)


@contextlib.contextmanager
def locked(lab, name):
    """Several test runs may share one lab."""
    with open(lab / f"{name}.lock", "w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def make_once(folder, make):
    """Calls make(folder) unless an earlier call finished. What an interrupted one left is removed."""
    done = folder.parent / f"{folder.name}.ready"
    with locked(folder.parent, folder.name):
        if not (done.exists() and folder.exists()):
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            done.touch()
    return folder


def debian(lab, packages):
    """Installs the packages, given with a file of each, whose file is absent."""
    apt = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300")
    with locked(lab, "debian"):
        absent = [name for name, file in packages.items() if not Path(file).exists()]
        if absent:
            run(*apt, "update")
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            run(*apt, "install", "-y", "--no-install-recommends", *absent, env=quiet)


def conda(folder, *specs):
    return make_once(
        folder, lambda _: run("micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge", *specs)
    )
