"""A stored replay of format 2. It was recorded in a window, and is never recorded again."""

from pathlib import Path

import hantei as ht
from hantei.engine.replay.reading import read_replay

FIXTURES = Path(__file__).parent / "fixtures"
REPLAY = FIXTURES / "sign_in_v2.replay"


def test_typing_pasting_a_double_click_and_a_second_player_verify():
    game = ht.testing.verify_replay(REPLAY, ht.testing.load(FIXTURES / "sign_in.py"))
    assert read_replay(REPLAY).version == 2
    assert game.saved == {"typed": ["はな", "zap the , はな 0123456789"], "joined": [True, True]}


def test_typed_japanese_rewinds():
    replay = read_replay(REPLAY)
    game = ht.testing.start(ht.testing.load(FIXTURES / "sign_in.py"), seed=replay.seed)
    first_seen = {}
    for step in range(1, len(replay.tape)):
        game.step(replay.tape.input(step))
        first_seen.setdefault(game.scene.name.text, step)
    assert list(first_seen) == ["", "は", "はな", "はなこ"]
    for text, step in reversed(first_seen.items()):
        game.rewind(game.steps - step)
        assert (game.scene.name.text, game.scene.motto.text) == (text, "")
        assert game.checksum() == replay.tape.checksums[step]
