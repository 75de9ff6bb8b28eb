"""Adds to a workspace the repositories that Bazel would otherwise download."""

import collections
import re
from pathlib import Path

PUBLIC = 'visibility = ["//visibility:public"]'
LABEL = re.compile(r'"@([\w-]+)(?://([\w/-]*)(?::([\w.+-]+))?)?"')


def labels_in_use(*trees):
    """Repository, then package, then the targets that the trees' BUILD files and macros name there."""
    found = collections.defaultdict(lambda: collections.defaultdict(set))
    paths = (path for tree in trees for path in tree.rglob("*"))
    for path in paths:
        if path.name in ("BUILD", "BUILD.bazel") or path.suffix == ".bzl":
            for name, package, target in LABEL.findall(path.read_text()):
                target = target or package.rpartition("/")[2] or name
                if target != "BUILD" and not target.endswith(".bzl"):
                    found[name][package].add(target)
    return found


class Workspace:
    """A workspace from the script of that name. Each added repository is a folder under offline/."""

    def __init__(self, root):
        self.root = Path(root)

    def append(self, path, text=""):
        path = self.root / path
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write(text)

    def repository(self, name, folder=None):
        folder = f"offline/{folder or name}"
        self.append(f"{folder}/WORKSPACE")
        self.append(f"{folder}/BUILD")
        self.append("WORKSPACE", f'local_repository(name = "{name}", path = "{folder}")\n')

    def macros(self, name, package, file, text):
        self.append(f"offline/{name}/{package}/BUILD")
        self.append(f"offline/{name}/{package}/{file}", text)

    def call_rule(self, file, rule, name, arguments=""):
        self.append("WORKSPACE", f'load("{file}", "{rule}")\n{rule}(name = "{name}", {arguments})\n')

    def link_headers(self, name, headers):
        """Headers that do not exist are passed over, as packages differ between releases."""
        folder = self.root / "offline" / name / "include"
        folder.mkdir(parents=True, exist_ok=True)
        for header in filter(Path.exists, map(Path, headers)):
            (folder / header.name).symlink_to(header)

    def flat_repository(self, name, headers, labels):
        """Every label is an alias of one library, which holds all the headers and no code."""
        self.repository(name)
        self.link_headers(name, headers)
        files = 'textual_hdrs = glob(["include/**"], allow_empty = True), includes = ["include"]'
        self.append(f"offline/{name}/BUILD", f'cc_library(name = "all_headers", {files}, {PUBLIC})\n')
        for package, targets in labels.items():
            for target in sorted(targets):
                alias = f'alias(name = "{target}", actual = "//:all_headers", {PUBLIC})\n'
                self.append(f"offline/{name}/{package}/BUILD", alias)
