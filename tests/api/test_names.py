"""What is public once stays working."""

import subprocess
import sys
from pathlib import Path

import pytest

import hantei as ht

ROOT = Path(__file__).parents[2]
ADVICE = """The public API differs from tests/public_api.txt.

{changes}

Names may be added, but never removed or changed: games depend on them. A new argument needs a
default, and goes last or is keyword-only. If all of the above only adds, write the list again:

    python -m tests.public_api > tests/public_api.txt
"""


def test_the_public_api_is_the_listed_one():
    command = [sys.executable, "-m", "tests.public_api"]
    now = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    listed = (ROOT / "tests" / "public_api.txt").read_text("utf-8").splitlines()
    changes = [f"removed or changed: {line}" for line in listed if line not in now]
    changes += [f"new: {line}" for line in now if line not in listed]
    if changes:
        pytest.fail(ADVICE.format(changes="\n".join(changes)), pytrace=False)


@pytest.mark.parametrize("buttons", [{"a"}, ("a",), "a"])
def test_an_input_made_directly_names_the_right_call(buttons):
    with pytest.raises(TypeError, match=r"Input\.of"):
        ht.Input(buttons)
