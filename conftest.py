from pathlib import Path

import pytest

# Collecting a core module for doctests would import its source beside the compiled one.
collect_ignore = [str(pxd.with_suffix(".py")) for pxd in Path(__file__).parent.glob("src/**/*.pxd")]
# Importing a template starts its game. tests/tools runs each, and its test, in a copy.
collect_ignore.append("src/hantei/tools/templates")
# So does importing a released game.
collect_ignore_glob = ["tests/release/*/*.py"]
# These import JavaScript. tests/web runs them in a browser.
collect_ignore.append("src/hantei/cli/page.py")
collect_ignore += [
    f"src/hantei/media/platforms/browser/{name}.py"
    for name in ("devices", "fonts", "host", "speaker", "storage", "window")
]
# It imports atheris, which only `dev.py fuzz` installs.
collect_ignore += ["tests/fuzz/worker.py", "tests/fuzz/__main__.py"]
# The tests in a browser run only when they are named.
collect_ignore += ["tests/web", "tests/web/probe"]


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if "tests" in terminalreporter.config.args:
        terminalreporter.line("The tests in a browser were left out. Run: python dev.py webtest")
