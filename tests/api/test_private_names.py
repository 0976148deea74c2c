"""A leading underscore means that only its own package touches it."""

import pytest

from tests.private_names import foreign_uses

OWNER = """
_LIMIT = 3

class Thing:
    __slots__ = ("_slot",)
    _field: int

    def __init__(self):
        self._inner = 1

    def _act(self): ...

def inner_of(thing):
    return thing._inner
"""


def test_no_module_uses_a_private_name_of_another_package():
    uses = "\n".join(map(str, foreign_uses()))
    assert not uses, f"Reach these through a function or an inner class of their package:\n{uses}"


def names_found(folder, file, code):
    for name, text in {
        "a/owner.py": OWNER,
        "a/_hidden.py": "",
        "_shared.py": "",
        file: code,
    }.items():
        path = folder / "kit" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return [use.name for use in foreign_uses(folder / "kit")]


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("thing._inner", "_inner"),
        ("thing._slot = 1", "_slot"),
        ("make().thing._act()", "_act"),
        ("getattr(thing, '_inner', None)", "_inner"),
        ("replace(thing, _field=1)", "_field"),
        ("from kit.a.owner import _LIMIT", "_LIMIT"),
        ("from kit.a import owner\nowner._LIMIT", "_LIMIT"),
        ("import kit.a._hidden", "_hidden"),
        ("class Mine(Thing):\n    def _act(self): ...", "_act"),
        ("class Mine(Thing):\n    def go(self):\n        return self._inner", "_inner"),
        ("class Mine:\n    _inner = 2\ndef go(it: 'Thing'):\n    return it._inner", "_inner"),
    ],
)
def test_a_use_is_found_from_outside_and_allowed_beside_its_owner(tmp_path, code, name):
    assert names_found(tmp_path / "1", "b/user.py", code) == [name]
    assert names_found(tmp_path / "2", "a/sub/user.py", code) == [name]
    assert names_found(tmp_path / "3", "a/user.py", code) == []


def test_a_relative_import_is_followed(tmp_path):
    assert names_found(tmp_path, "b/user.py", "from ..a.owner import _LIMIT") == ["_LIMIT"]


@pytest.mark.parametrize(
    "code",
    [
        "inner_of(thing).size",
        "point._replace(x=1), thing.__dict__, sys._getframe()",
        "from kit._shared import helper",
        "class Mine:\n    def go(self):\n        self._inner = self._inner + 1",
    ],
)
def test_what_is_allowed(tmp_path, code):
    assert names_found(tmp_path, "b/user.py", code) == []
