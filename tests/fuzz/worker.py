"""Runs one target under atheris: `python -m tests.fuzz.worker NAME FOLDER CPU_SECONDS`."""

import ast
import gc
import hashlib
import os
import random
import resource
import signal
import sys
import time
import traceback
import warnings
from pathlib import Path
from types import FunctionType

import atheris

from tests.fuzz.mutation import mutate_document
from tests.fuzz.targets import ROOT, TARGETS

HANG_SECONDS = 10  # of CPU time, instrumented
MEMORY_BYTES = 1536 * 2**20
MAX_INPUT_BYTES = 16_384
SOURCE = ROOT / "src/hantei"
INSTRUMENTED = ("_", "levels", "media/assets", "media/audio", "media/text")
INSTRUMENTED += ("engine/saves", "engine/replay", "engine/input", "media/translation")


class Hang(BaseException):
    """Not an Exception, so that no parser can take it for a damaged file."""


def raise_hang(number, frame):
    raise Hang


def words_in(sources):
    """The short string constants of a parser: the fields and values that it knows."""
    paths = [SOURCE / source for source in sources]
    files = [file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path])]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    texts = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    return sorted({text for text in texts if text.isidentifier() and text.isascii()} | {"x"})


def keep_finding(error, data, folder):
    """Keeps the shortest input for each kind of error and line of ours."""
    frames = traceback.extract_tb(error.__traceback__)
    frame = ([each for each in frames if "src/hantei" in each.filename] or frames)[-1]
    line = hashlib.sha256((frame.line or "").encode()).hexdigest()[:4]
    path = folder / f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.name}-{line}"
    if not path.exists() or path.stat().st_size > len(data):
        path.write_bytes(data)
        report = "".join(traceback.format_exception(error))
        Path(f"{path}.log").write_text(report, "utf-8", "backslashreplace")


def instrument():
    """Function by function: atheris's import hook would take NumPy and the compiled core too."""
    folders = tuple(str(SOURCE / package) for package in INSTRUMENTED)
    for each in gc.get_objects():
        is_ours = type(each) is FunctionType and each.__code__.co_filename.startswith(folders)
        if is_ours and "<locals>" not in each.__qualname__:
            atheris.instrument_func(each)


def main(name, folder, seconds):
    target = TARGETS[name]
    seeds = target.seeds()
    for number, (file, content) in enumerate(seeds.items()):
        seed = file.encode() + b"\n" + content
        (folder / "corpus" / f"seed-{number}").write_bytes(seed)
        target.run(seed, folder / "scratch")  # which also imports what is loaded on first use
    instrument()
    words, executions, written = words_in(target.sources), 0, 0.0

    def mutate(data, max_size, seed):
        chance = random.Random(seed)
        file, _, content = data.partition(b"\n")
        if file.decode(errors="replace") not in seeds:
            return data
        room, changed = max_size - len(file) - 1, None
        if target.structured and chance.random() < 0.9:
            changed = mutate_document(content, chance, words)
        elif chance.random() < 0.1:
            at = chance.randint(0, len(content))
            changed = content[:at] + chance.choice(words).encode() + content[at:]
        return file + b"\n" + (changed or atheris.Mutate(content, max(room, len(content))))[:room]

    def test_one(data):
        nonlocal executions, written
        if data.partition(b"\n")[0].decode(errors="replace") not in seeds:
            return
        executions += 1
        try:
            signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
            target.run(data, folder / "scratch")
        except (Exception, Hang) as error:
            signal.setitimer(signal.ITIMER_PROF, 0)
            keep_finding(error, data, folder / "findings")
        signal.setitimer(signal.ITIMER_PROF, 0)
        now = time.process_time()
        if now > min(written + 1, seconds):
            (folder / "executions").write_text(str(executions))
            written = now
        if now > seconds:
            os._exit(0)

    signal.signal(signal.SIGPROF, raise_hang)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    flags = [f"-max_len={MAX_INPUT_BYTES}", f"-artifact_prefix={folder}/findings/"]
    flags += ["-len_control=0", "-rss_limit_mb=0", "-timeout=900", "-report_slow_units=900"]
    atheris.Setup([name, str(folder / "corpus"), *flags], test_one, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    main(sys.argv[1], Path(sys.argv[2]), float(sys.argv[3]))
