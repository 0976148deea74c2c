"""A rewritten generator does what Python's own does, and can be taken back at every yield."""

import itertools
import random
import runpy
from collections import deque

import pytest

from hantei.engine.rewind.keyframe import Keyframe
from hantei.engine.scripts.frames import MachineFrame, NativeFrame, frame_of

shade = "global"


def iterators(log):
    growing = [1, 2]
    for n in growing:
        if n < 3:
            growing.append(n + 2)
        yield n
    for pair in enumerate(zip("abc", reversed(growing), strict=False), 5):
        yield list(pair)
    for text in map(str, range(2)):
        yield text * 2
    for source in (
        {"k": 1, "l": 2}.items(),
        deque([7, 8]),
        range(2**70, 2**70 + 2),
    ):
        for each in source:
            yield [each]
    for n in itertools.count(4):
        if n == 7:
            break
        yield n
    else:
        log.append("never")
    for n in itertools.cycle("xy"):
        log.append(n)
        if (yield n) and len(log) > 4:
            return n


def leading_yields(log, first=1, *rest, last=2):
    total: int = yield first
    while (yield "again") < total + last:
        log.append(rest)
    if not (yield "sure?") % 2 and total:
        yield "even"
    elif (answer := (yield "odd?")) > 3:
        yield answer
    match (yield "which") % 3:
        case 0:
            yield "zero"
        case n if n > 1:
            yield n
            yield -n
    return (yield "last")


def closures(log):
    global made_by_script
    count = 0

    def bump():
        nonlocal count
        count += 1
        return count

    made_by_script = bump
    while bump() < 5:
        yield count
        log.append([shade * count for shade in "ab"])
        count += 1
    log.append(shade)
    del count
    yield "deleted"
    try:
        bump()
    except NameError:
        log.append("unbound")


def handlers(log):
    for n in range(3):
        try:
            try:
                yield n
                log.append(1 / n)
            finally:
                log.append("inner")
        except ZeroDivisionError as error:
            log.append(str(error))
            continue
        else:
            yield "fine"
            if n == 2:
                break
        finally:
            log.append("outer")


class Base:
    def greet(self):
        return "base"


class Child(Base):
    def __init__(self):
        self.__secret = 4

    def script(self, log):
        __own = yield self.__secret
        yield super().greet(), __own


def nested(log):
    shared = 0

    def script(step):
        nonlocal shared
        for _ in range(3):
            shared += step
            log.append(peek())
            yield lambda: step

    def peek():
        return shared

    return script(2)


def finish(frame, log, answer=0):
    """What it yields, logs and returns from here on, when each answer is one more than the last."""
    trace = []
    while not trace or not trace[-1][0]:
        ended, value = frame.run(answer or None, None)
        trace.append((ended, value() if callable(value) else value, log.copy()))
        answer += 1
    return trace


def check(make):
    log, native_log = [], []
    expected = finish(NativeFrame(make(native_log)), native_log)
    frame, keyframes = frame_of(make(log)), []
    assert type(frame) is MachineFrame
    for answer in range(len(expected)):
        keyframes.append(Keyframe(None, {"frame": frame, "log": log}))
        frame.run(answer or None, None)
    for answer, keyframe in reversed(list(enumerate(keyframes))):
        assert keyframe.obstacle is None
        for _ in range(2):
            keyframe.restore()
            assert finish(frame, log, answer) == expected[answer:]


@pytest.mark.parametrize(
    "make",
    [
        iterators,
        closures,
        handlers,
        nested,
        lambda log: leading_yields(log, 3, "more"),
        Child().script,
    ],
)
def test_it_does_what_the_generator_does_from_every_yield(make):
    check(make)


def random_block(chance, depth, in_loop):
    lines = []
    for _ in range(chance.randint(1, 3)):
        inner = lambda loop=in_loop: ["    " + s for s in random_block(chance, depth - 1, loop)]  # noqa: E731
        test, kind = f"(n := n + 1) % {chance.randint(2, 4)}", chance.randrange(10 if depth else 5)
        if kind < 2:
            lines += [chance.choice(["yield n", "n += 1", "m = yield m", "log.append((n, m))"])]
        elif kind < 4:
            lines += ["log.append(n)", "m = yield n"]
        elif kind == 4:
            leave = chance.choice(["break", "continue", "1 / 0"] if in_loop else ["return n"])
            lines += [f"if not {test}: {leave}"]
        elif kind == 5:
            lines += [f"if {test}:", *inner(), "else:", *inner()]
        elif kind == 6:
            lines += [f"while {test} and n < 30:", *inner(True), "else:", *inner()]
        elif kind == 7:
            lines += ["for m in range(2):", *inner(True), "else:", *inner()]
        elif kind == 8:
            lines += ["try:", *inner(), "except ZeroDivisionError: n += 2", "else:", *inner()]
        else:
            lines += ["try:", *inner(), "finally: log.append('finally')"]
    return lines


def test_random_programs(tmp_path):
    chance, source = random.Random(5), []
    for number in range(60):
        body = ["        " + line for line in random_block(chance, 3, False)]
        source += [f"def script_{number}(log):", "    n = m = 0", "    yield", "    try:", *body]
        source += ["    except ZeroDivisionError: return 'raised'"]
    (tmp_path / "programs.py").write_text("\n".join(source))
    programs = runpy.run_path(str(tmp_path / "programs.py"))
    for number in range(60):
        check(programs[f"script_{number}"])


def in_a_call(log):
    log.append((yield 1))


def in_a_with(log):
    with open(__file__):
        yield 1


def in_a_handler(log):
    try:
        log[5]
    except IndexError:
        yield 1


@pytest.mark.parametrize("make", [in_a_call, in_a_with, in_a_handler])
def test_a_yield_with_hidden_state_round_it_runs_as_a_plain_generator(make):
    frame = frame_of(make([]))
    assert type(frame) is NativeFrame
    assert [outcome[:2] for outcome in finish(frame, [])] == [(False, 1), (True, None)]


def test_a_file_that_was_edited_after_it_was_loaded_is_not_believed(tmp_path):
    path = tmp_path / "main.py"
    path.write_text("def script():\n    yield 1\n")
    script = runpy.run_path(str(path))["script"]
    path.write_text("def script():\n    yield 2\n")
    assert frame_of(script()).run(None, None) == (False, 1)
