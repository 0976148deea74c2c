import sys
from itertools import islice

import pygame
import pytest

import hantei as ht
from hantei.engine.input.random_play import random_input
from hantei.engine.runtime.running import launching

KEYS = [pygame.K_RIGHT, pygame.K_SPACE, pygame.K_LEFT, pygame.K_UP]


class Player:
    """Stands in for a person at the window of `ht.run`, or of a pygame loop."""

    def __init__(self):
        self.steps = 20
        self.keys = lambda frame: {key for i, key in enumerate(KEYS) if frame // (7 + 9 * i) % 2}
        self.games = []
        self.frames = 0
        self._held = set()

    def play(self, setup):
        # As a demo, choosing Quit starts the game again instead of ending the run.
        game = setup.new_game(seed=1, demo=True)
        inputs = random_input(1, setup.players, ht.BUTTONS, setup.size)
        for step, state in enumerate(islice(inputs, self.steps), 1):
            game.step(state)
            if step % 100 == 0 or step == self.steps:
                game.render()
        self.games.append(game)
        return game

    def events(self, *_):
        self.frames += 1
        if self.frames % (self.steps + 1) == 0:
            return [pygame.event.Event(pygame.QUIT)]
        assert self.frames < 20 * self.steps, "the loop does not end on pygame.QUIT"
        before, self._held = self._held, set(self.keys(self.frames - 1))
        changes = [(pygame.KEYDOWN, self._held - before), (pygame.KEYUP, before - self._held)]
        return [pygame.event.Event(kind, key=key) for kind, keys in changes for key in sorted(keys)]

    def __getitem__(self, key):
        return key in self._held


class HastyClock:
    def tick(self, _rate=0):
        return 1000 / 60

    def get_fps(self):
        return 60.0


@pytest.fixture
def player(monkeypatch):
    """While this is in use, every game loop ends by itself and none waits for the clock."""
    player = Player()
    monkeypatch.setattr(pygame.event, "get", player.events)
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: player)
    monkeypatch.setattr(pygame.time, "Clock", HastyClock)
    monkeypatch.setattr(pygame, "Clock", HastyClock)
    # Other tests in this process keep fonts, which a real quit would spoil.
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    with launching(player.play):
        yield player
