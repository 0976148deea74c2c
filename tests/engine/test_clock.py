import math
import random
from itertools import pairwise

import pytest

import hantei as ht
from hantei.engine.runtime.clock import FrameCounter, FrameLimiter, StepClock
from hantei.media.platforms.desktop.window import nominal_rate


@pytest.mark.parametrize("frame", [0.016, 1 / 30, 1 / 120, 1 / 144])
def test_ten_seconds_are_600_steps_at_any_frame_rate(frame):
    clock = StepClock(60)
    assert abs(sum(clock.advance(frame) for _ in range(round(10 / frame))) - 600) <= 1


def test_the_step_rate_can_be_chosen():
    clock = StepClock(120)
    assert sum(clock.advance(1 / 60) for _ in range(60)) == 120


def test_a_five_second_frame_runs_a_few_steps_and_no_fast_forward():
    clock = StepClock(60)
    assert clock.advance(5) == 5
    assert [clock.advance(1 / 60) for _ in range(30)] == [1] * 30


@pytest.mark.parametrize("kind", ["sensor", "actor", None])
def test_two_pixels_a_step_at_165_hz_advance_evenly(kind):
    drawn = []

    class Dot(ht.GameObject):
        def draw(self, canvas):
            drawn.append(self.x)

    game = ht.Game(ht.Scene, size=(8, 8))
    game.scene.add(Dot(size=(2, 2), velocity=(2, 0), kind=kind))
    game.step()
    clock = StepClock(60)
    for _ in range(100):
        for _ in range(clock.advance(1 / 165)):
            game.step()
        game.render(clock.blend)
    assert [b - a for a, b in pairwise(drawn)] == pytest.approx([120 / 165] * 99)


class FakeTime:
    now = slept = 0.0

    def sleep(self, seconds):
        self.slept += seconds
        self.now += seconds + 0.0005  # Real sleeps overrun.


def test_the_limiter_sleeps_the_spare_time_and_reads_the_frame_rate():
    time = FakeTime()
    limiter = FrameLimiter(60, lambda: time.now, time.sleep)
    counter = FrameCounter()
    for _ in range(120):
        time.now += 0.002
        fps = counter.count(limiter.wait())
    assert time.now == pytest.approx(2, abs=0.001)
    assert time.slept == pytest.approx(2 - 120 * 0.0025, abs=0.001)
    assert fps == pytest.approx(60, abs=0.1)


@pytest.mark.parametrize(
    "true_rate", [23.976, 29.97, 59.94, 60, 60.05, 74.97, 99.95, 119.88, 143.86, 164.8, 239.76]
)
@pytest.mark.parametrize("jitter", [0, 0.0003])
def test_no_frame_misses_vsync_when_the_rate_is_reported_rounded_down(true_rate, jitter):
    time, dice = FakeTime(), random.Random(1)
    limiter = FrameLimiter(nominal_rate(int(true_rate)), lambda: time.now, time.sleep)
    shown_on = []
    for _ in range(3000):
        limiter.wait()
        shown_on.append(math.ceil((time.now + 0.002) * true_rate))  # Showing waits for the display.
        time.now = shown_on[-1] / true_rate + dice.uniform(0, jitter)
    assert {later - earlier for earlier, later in pairwise(shown_on)} == {1}


def test_the_limiter_does_not_rush_after_a_stall_or_sleep_when_late():
    time = FakeTime()
    limiter = FrameLimiter(60, lambda: time.now, time.sleep)
    time.now += 5
    assert (limiter.wait(), time.slept) == (5, 0)
    assert sum(limiter.wait() for _ in range(61)) == pytest.approx(1, abs=0.001)
