"""Fuzzes the parsers, one after another. The corpus and the findings are kept between runs."""

import argparse
import os
import resource
import subprocess
import sys
from pathlib import Path

from tests.fuzz.targets import ROOT, TARGETS


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fuzz(name, folder, seconds):
    """Returns the CPU time and executions. A worker that an input kills is started again."""
    for part in ("corpus", "findings", "scratch"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    start, executions, count = cpu_seconds(), 0, folder / "executions"
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "SDL_VIDEODRIVER": "dummy"}
    while (left := start + seconds - cpu_seconds()) > 0:
        count.write_text("0")
        command = [sys.executable, "-m", "tests.fuzz.worker", name, folder, str(left)]
        with (folder / "worker.log").open("ab") as log:
            subprocess.run(command, stdout=log, stderr=log, env=environment, check=False)
        done = int(count.read_text() or 0)
        if not done:
            sys.exit(f"The {name} fuzzer did not start. See {folder / 'worker.log'}.")
        executions += done
    return cpu_seconds() - start, executions


def main():
    parser = argparse.ArgumentParser("dev.py fuzz", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(TARGETS)}; by default all")
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time, for each")
    parser.add_argument("--folder", type=Path, default=ROOT / ".fuzz", help="for what is kept")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)!r}. Choose from {', '.join(TARGETS)}.")
    found = []
    for name in arguments.names or TARGETS:
        folder = arguments.folder.resolve() / name
        seconds, executions = fuzz(name, folder, arguments.minutes * 60)
        findings = sorted(p for p in (folder / "findings").iterdir() if p.suffix != ".log")
        print(f"{name}: {seconds / 60:.1f} CPU minutes, {executions:,} executions, ", end="")
        print(f"{len(findings)} findings", *findings, sep="\n  ", flush=True)
        found += findings
    sys.exit(1 if found else 0)


if __name__ == "__main__":
    main()
