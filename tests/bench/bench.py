"""Prints the figures of docs/benchmarks.md. It checks that each run works, never how long it takes."""

import os
import pty
import shutil
import statistics
import subprocess
import time

from harness import PROJECT, RC, TFCONF
from lab import CLANG, LAB, LabCase

RUNS = 31
PEAK_MEMORY = TFCONF.parent / "tests/tools/peak_memory"
PROBE = (
    "-xc++",
    "-std=c++17",
    "-no-canonical-prefixes",
    "-E",
    "-dM",
    "-v",
    "-include",
    "bits/c++config.h",
    "/dev/null",
)


def show(name, value, target=""):
    print(f"  {name:<58}{value:>10}  {target}", flush=True)


class Bench(LabCase):
    def setUp(self):
        super().setUp()
        print()
        self.open("2.14")

    def milliseconds(self, words, env=None):
        started = time.perf_counter()
        subprocess.run(
            words,
            cwd=self.workspace,
            env={**self.env, **(env or {})},
            check=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        return (time.perf_counter() - started) * 1000

    def afresh(self, *words, env=None):
        shutil.rmtree(self.workspace / ".tfconf", ignore_errors=True)
        (self.workspace / RC).unlink(missing_ok=True)
        return self.milliseconds(words, env)

    def medians(self, jobs):
        """Interleaved, so that a busy moment hits all alike."""
        rounds = [[job() for job in jobs.values()] for _ in range(RUNS + 1)][1:]
        results = dict(zip(jobs, map(statistics.median, zip(*rounds))))
        for name, value in results.items():
            show(name, f"{value:.1f} ms")
        return list(results.values())

    def children(self, words, env):
        """What tfconf starts, all at once with nothing else: the floor on this many processors."""
        python = ("/usr/bin/python3", "-SBc", "import site; site.getsitepackages()")
        commands = [*words, python, (f"{LAB}/bin-6/bazel", "--version")]
        started = time.perf_counter()
        running = [
            subprocess.Popen(each, env={**self.env, **env}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            for each in commands
        ]
        self.assertEqual([child.wait() for child in running], [0] * len(commands))
        return (time.perf_counter() - started) * 1000

    def own_rule(self):
        """A warm server that must run the rule again, less one that need not."""
        self.tfconf("--preset", "rocm-6.2", "--force", "--set", "rocm.repository=bazel")
        build = (
            "bazel",
            f"--output_base={self.dir}/output",
            "build",
            "--nobuild",
            "@local_config_rocm//rocm:using_hipcc",
        )
        differences = []
        for turn in range(8):
            command = (*build, f"--repo_env=TF_ROCM_AMDGPU_TARGETS=gfx{900 + turn}")
            differences.append(self.milliseconds(command) - self.milliseconds(command))
        self.bazel("shutdown")
        return statistics.median(differences[1:])

    def test_1_cpu(self):
        env = dict(TF_NEED_ROCM="0", TF_NEED_CUDA="0", CLANG_COMPILER_PATH=CLANG)
        theirs, ours, _, child, _ = self.medians(
            {
                "CPU: ./configure": lambda: self.afresh("./configure", env=env),
                "CPU: tfconf, first write": lambda: self.afresh(TFCONF, env=env),
                "CPU: tfconf, nothing to change": lambda: self.milliseconds([TFCONF], env),
                "CPU: clang's probe alone": lambda: self.milliseconds([CLANG, *PROBE]),
                "CPU: the three probes side by side": lambda: self.children([(CLANG, *PROBE)], env),
            }
        )
        show("CPU: against ./configure", f"{ours / theirs:.2f}x", "at most 0.5x")
        show("CPU: against the slowest child", f"{ours / child:.2f}x", "at most 1.3x")

    def test_2_rocm(self):
        env = dict(TF_NEED_ROCM="1", TF_NEED_CLANG="0", ROCM_PATH=f"{LAB}/opt/rocm-6.2.0")
        clang = (f"{LAB}/opt/rocm-6.2.0/llvm/bin/clang", *PROBE)
        theirs, ours, _, child, _ = self.medians(
            {
                "ROCm: ./configure": lambda: self.afresh("./configure", env=env),
                "ROCm: tfconf, first write": lambda: self.afresh(TFCONF, "--root", LAB, env=env),
                "ROCm: tfconf, nothing to change": lambda: self.milliseconds([TFCONF, "--root", LAB], env),
                "ROCm: ROCm's clang's probe alone": lambda: self.milliseconds(clang),
                "ROCm: the four probes side by side": lambda: self.children([clang, ("/usr/bin/gcc", *PROBE)], env),
            }
        )
        peak = self.run_program(PEAK_MEMORY, TFCONF, "--root", LAB, "--preset", "rocm-6.4").stdout.split()[-1]
        # 2.14's own rule fails on ROCm 6, so that of 2.17 is timed.
        shutil.rmtree(self.workspace)
        self.open("2.17")
        rule = self.own_rule()
        show("ROCm: the checkout's own rule", f"{rule:.1f} ms")
        show("ROCm: against ./configure and the rule", f"{ours / (theirs + rule):.2f}x", "at most 0.1x")
        show("ROCm: against the slowest child", f"{ours / child:.2f}x", "at most 1.3x")
        show("ROCm: peak memory of tfconf itself", f"{int(peak) / 1024:.1f} MiB", "under 10 MB")

    def first_frame(self):
        outer, inner = pty.openpty()
        started = time.perf_counter()
        wizard = subprocess.Popen(
            [TFCONF, "--root", LAB],
            cwd=self.workspace,
            env={**self.env, "TERM": "xterm-256color"},
            stdin=inner,
            stdout=inner,
            stderr=inner,
        )
        shown = b""
        while b"quit" not in shown:
            shown += os.read(outer, 65536)
        elapsed = time.perf_counter() - started
        wizard.terminate()
        self.assertEqual(wizard.wait(), 143)
        os.close(outer)
        os.close(inner)
        return elapsed * 1000

    def test_3_wizard(self):
        self.medians({"Wizard: first frame (at most 30 ms)": self.first_frame})

    def test_4_explain(self):
        line = "\033[32m[12,345 / 23,456]\033[0m Compiling tensorflow/core/kernels/conv_ops.cc; "
        line += "12s local ... (8 actions running)\r\n"
        log = self.dir / "log"
        log.write_text(line * (100_000_000 // len(line)) + "No module named 'pipes'\n")
        show(
            "explain: 100 MB",
            f"{statistics.median(self.milliseconds([TFCONF, 'explain', log]) for _ in range(5)):.1f} ms",
            "under 1 s",
        )
        show(
            "explain: peak memory",
            f"{int(self.run_program(PEAK_MEMORY, TFCONF, 'explain', log).stdout.split()[-1]) / 1024:.1f} MiB",
        )

    def test_5_growth(self):
        """Sample machines with that many ROCm installs, Pythons, compilers and GPUs each."""
        jobs = {}
        for count in (3, 30, 300):
            world = self.dir / f"world-{count}"
            self.run_program(PROJECT / "sample/create", world)
            self.run_program(
                "sh",
                "-ec",
                f'PROJECT="{PROJECT}"; . "$PROJECT/tests/support/world.sh"; healthy; for n in $(seq {count}); do '
                "rocm_copy machine/opt/rocm-6.1.$n 6 1 $n; python home/.pyenv/versions/3.10.$n/bin/python3 3.10.$n;"
                "compiler bin/gcc-$((100 + n)) family=gcc; gpu $n 110000 29772 $((n * 8)); done",
                cwd=world,
            )
            command = (TFCONF, "--workspace", world / "checkout", "--root", world / "machine", "--preset", "rocm-6.2")
            env = dict(HOME=str(world / "home"), PATH=str(world / "bin"), CC="clang-18")
            jobs[f"Growth: {count} of each, with stand-in tools"] = lambda command=command, env=env: self.milliseconds(
                command, env
            )
        self.medians(jobs)
