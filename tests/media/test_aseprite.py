import json

import pytest

import hantei as ht


def entry(x, **more):
    return {"frame": {"x": x, "y": 0, "w": 1, "h": 1}, "duration": 100, **more}


@pytest.fixture
def export(tmp_path):
    """Writes a sheet of four one-pixel frames, whose red is the frame's number."""
    inks = {str(number): (number, 0, 0) for number in range(4)}
    ht.Image.from_text("0123", inks).save(tmp_path / "strip.png")

    def write(frames=None, image="strip.png", encoding="utf-8", **tag):
        tags = [{"name": "walk", "from": 0, "to": 3, **tag}]
        frames = frames or [entry(x) for x in range(4)]
        text = json.dumps({"frames": frames, "meta": {"image": image, "frameTags": tags}})
        (tmp_path / "hero.json").write_text(text, encoding=encoding)
        return tmp_path / "hero.json"

    return write


def numbers(frames):
    return [frame.surface.get_at((0, 0)).r for frame in frames]


@pytest.mark.parametrize(
    ("tag", "order"),
    [
        ({"direction": "forward", "from": 1}, [1, 2, 3]),
        ({"direction": "reverse"}, [3, 2, 1, 0]),
        ({"direction": "pingpong"}, [0, 1, 2, 3, 2, 1]),
        ({"direction": "pingpong", "to": 0}, [0]),
        ({"direction": "pingpong_reverse"}, [3, 2, 1, 0, 1, 2]),
        ({"to": 1, "repeat": "2"}, [0, 1, 0, 1]),
        ({"direction": "pingpong", "to": 2, "repeat": "3"}, [0, 1, 2, 1, 0, 1, 2]),
    ],
)
def test_tags_play_in_their_direction(export, tag, order):
    walk = ht.SpriteSheet.load(export(**tag)).animation("walk")
    assert numbers(walk.frames) == order
    assert (walk.duration, walk.loop) == (6 * len(order), "repeat" not in tag)


def test_a_hash_keeps_the_order_of_the_file_even_with_one_key_for_all(export):
    path = export({f"hero {name}": entry(x) for x, name in enumerate((9, 10, 11, 12))})
    assert numbers(ht.SpriteSheet.load(path)) == [0, 1, 2, 3]
    path.write_text(path.read_text().replace("hero 11", "hero 9").replace("hero 10", "hero 9"))
    assert numbers(ht.SpriteSheet.load(path)) == [0, 1, 2, 3]


@pytest.mark.parametrize(("ms", "rate", "total"), [(75, 60, 18), (75, 120, 36), (1, 60, 4)])
def test_durations_round_to_steps_without_drift(export, ms, rate, total):
    path = export([entry(x, duration=ms) for x in range(4)])
    assert ht.SpriteSheet.load(path, steps_per_second=rate).animation("walk").duration == total


def test_a_trimmed_frame_gets_its_margins_back(export):
    trim = {"spriteSourceSize": {"x": 2, "y": 1}, "sourceSize": {"w": 5, "h": 4}}
    frame = ht.SpriteSheet.load(export([entry(3, trimmed=True, **trim)], to=0))[0]
    assert frame.size == (5, 4)
    assert tuple(frame.surface.get_bounding_rect()) == (2, 1, 1, 1)


def test_an_export_from_another_machine_is_read(export):
    path = export(image="C:\\Users\\artist\\strip.png", encoding="utf-8-sig")
    assert len(ht.SpriteSheet.load(path)) == 4


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"to": 4}, "covers frames 0 to 4"),
        ({"to": None}, "'to' must be a number, not null"),
        ({"direction": "sideways"}, "sideways"),
        ({"frames": [entry(9)]}, "not inside the image"),
        ({"frames": [{}]}, "no 'frame'"),
        ({"frames": [3]}, "not a sprite sheet"),
        ({"image": "stirp.png"}, "Did you mean .*strip.png"),
    ],
)
def test_a_bad_export_names_the_cause(export, change, message):
    with pytest.raises(ht.HanteiError, match=message):
        ht.SpriteSheet.load(export(**change))


def rewritten(path, **meta):
    data = json.loads(path.read_text())
    path.write_text(json.dumps({**data, "meta": {**data["meta"], **meta}}))
    return path


def key(frame, x, w=2):
    return {"frame": frame, "bounds": {"x": x, "y": 1, "w": w, "h": 3}}


def lefts(animation, name):
    return [box and box.x for box in animation.slices[name]]


def test_a_slice_holds_from_each_key_to_the_next_and_follows_the_direction(export):
    slices = [{"name": "blade", "keys": [key(3, 0, w=0), key(1, 7)]}]
    walk = ht.SpriteSheet.load(rewritten(export(direction="pingpong"), slices=slices))
    assert lefts(walk.animation("walk"), "blade") == [None, 7, 7, None, 7, 7]
    assert walk.animation("walk").slices["blade"][1] == ht.Box(7, 1, 2, 3)


ALL_TAGS = [
    {"name": "idle", "from": 0, "to": 1},
    {"name": "run", "from": 2, "to": 5},
    {"name": "cut", "from": 6, "to": 9, "direction": "reverse"},
]


def test_a_sheet_exported_for_one_tag_opens_though_it_lists_them_all(export):
    slices = [{"name": "blade", "keys": [key(8, 5)]}]
    sheet = ht.SpriteSheet.load(rewritten(export(), frameTags=ALL_TAGS, slices=slices))
    assert list(sheet.animations) == ["run", "cut"]
    assert numbers(sheet.animation("cut").frames) == [3, 2, 1, 0]
    assert lefts(sheet.animation("cut"), "blade") == [5, 5, None, None]
    named = export({f"hero #cut {x}.aseprite": entry(x) for x in range(4)})
    assert list(ht.SpriteSheet.load(rewritten(named, frameTags=ALL_TAGS)).animations) == ["cut"]


@pytest.mark.parametrize(("direction", "count"), [("forward", 200), ("pingpong", 398)])
def test_a_tag_that_repeats_for_days_is_a_loop(export, direction, count):
    path = export([entry(x % 4) for x in range(200)], to=199, repeat="65535", direction=direction)
    walk = ht.SpriteSheet.load(path).animation("walk")
    assert (len(walk.frames), walk.loop) == (count, True)


def test_a_small_file_cannot_ask_for_more_than_the_limits(export):
    trim = {"spriteSourceSize": {"x": 0, "y": 0}, "sourceSize": {"w": 16000, "h": 16000}}
    with pytest.raises(ht.HanteiError, match="limit is 134,217,728"):
        ht.SpriteSheet.load(export([entry(0, trimmed=True, **trim)] * 4))
    with pytest.raises(ht.HanteiError, match="limit is 65,536"):
        ht.SpriteSheet.load(export([0] * 65_537))
    slices = [{"name": str(number), "keys": []} for number in range(50)]
    with pytest.raises(ht.HanteiError, match="over 2,000,000 boxes"):
        ht.SpriteSheet.load(rewritten(export(repeat=20_000), slices=slices))
