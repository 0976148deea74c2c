"""The game's side of its effects: which loops exist, and which scene each belongs to.

Nothing here knows what is heard, so it is the same in a silent game, and it can be rewound.
"""

from collections.abc import Sequence
from typing import Any, Protocol

from hantei.geometry import Box
from hantei.media.audio.limits import MAX_LOOPS
from hantei.media.audio.voice import Voice


class Scenes(Protocol):
    """What sound needs to know of a game."""

    def stack(self) -> Sequence[Any]:
        """Its scenes, bottom first. Empty once it is over."""

    def scene_of(self, thing: object) -> Any:
        """The scene that a game object is in. None for anything else."""

    def views(self, scene: Any) -> Sequence[Box]:
        """The parts of a scene's world that are listened from."""


class VoiceList:
    """The voices of one `Audio`. Only its loops need to be kept.

    Attributes:
        scenes: None for an `Audio` that is no game's.
        loops: Those that have not stopped, oldest first.
        started: How many voices there have been. Each is numbered with it.
    """

    def __init__(self) -> None:
        self.scenes: Scenes | None = None
        self.loops: tuple[Voice, ...] = ()
        self.started = 0

    def add(self, voice: Voice) -> None:
        self.check_place(voice)
        if voice._loop:
            if len(self.loops) >= MAX_LOOPS:
                raise ValueError(
                    f"{MAX_LOOPS} loops are playing already. Play a loop once, as in start(), and "
                    "keep what play returns, to stop it with."
                )
            self.loops += (voice,)
        self.started += 1
        voice._number = self.started
        if stack := self._stack():
            voice._scene = stack[-1]
            if voice._loop and len(stack) > 1:
                voice._scene_below = stack[-2]

    def check_place(self, voice: Voice) -> None:
        if voice._at is not None and self.scenes is None:
            voice._at = None
            raise ValueError("A placed sound is heard from a camera, so play it with game.audio.")

    def drop_stopped(self) -> None:
        self.loops = tuple(voice for voice in self.loops if not voice._stopped)

    def end_step(self) -> None:
        """Stop the loops whose scene or object has gone."""
        if self.scenes is None:
            return
        present = {id(scene) for scene in self._stack()}
        for voice in self.loops:
            # A dialog's answer is acted on just before it closes, for the scene below.
            if id(voice._scene) not in present and voice._scene_below is not None:
                voice._scene = voice._scene_below
            voice._scene, voice._scene_below = self.scene_of(voice), None
            if id(voice._scene) not in present or getattr(voice._at, "removed", False):
                voice.stop()

    def scene_of(self, voice: Voice) -> Any:
        """That of the object that it follows, which may have been carried to another."""
        own = None if self.scenes is None else self.scenes.scene_of(voice._at)
        return voice._scene if own is None else own

    def is_running(self, voice: Voice) -> bool:
        """Whether its scene is the one on top."""
        stack = self._stack()
        return self.scenes is None or (bool(stack) and self.scene_of(voice) is stack[-1])

    def _stack(self) -> Sequence[Any]:
        return () if self.scenes is None else self.scenes.stack()
