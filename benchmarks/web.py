"""A game in headless Chromium: its download, its start, and its frames beside native ones.

A frame is the demo player's choice, a step with history on, then drawing. The page and this process
take turns of 30 frames. A scene is played afresh several times, and each turn counts at its
quickest. A page cannot read its processor time, so that comes from Linux's /proc.

    python -m benchmarks.web [--frames N] [--passes N] [GAMES]
"""

import argparse
import importlib
import os
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.web_player import Player
from hantei.tools.packing.web.packer import pack_web
from hantei.tools.packing.web.runtime import PACKAGE, has_runtime

HERE = Path(__file__).parent
GAMES = sorted(path.stem for path in (HERE / "games").glob("[a-z]*.py"))
TURN = 30  # frames
STARTS = 3
CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
# Resolves with no polling, which would count as the page's own processor time.
FIRST_FRAME = """new Promise((resolve, reject) => {
  const check = () => {
    if (document.body.dataset.state === "running") resolve();
    if (document.body.dataset.state === "failed") reject(new Error(document.body.innerText));
  };
  addEventListener("hantei-state", check);
  check();
})"""


class Handler(SimpleHTTPRequestHandler):
    """Compresses nothing, and counts what it sends."""

    sent: list[int] = []

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.sent.append(int(value))
        super().send_header(keyword, value)

    def log_message(self, *_: object) -> None:
        pass


def measure_start(browser: Any, site: Path, origin: str) -> None:
    pack_web(PACKAGE / "tools/templates/platformer/main.py", site / "template")
    devtools = browser.new_browser_cdp_session()

    def processor_times() -> dict[int, float]:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    taken = []
    for _ in range(STARTS):
        with browser.new_context() as visitor:  # With an empty cache.
            page = visitor.new_page()
            page.wait_for_timeout(1000)  # The browser's own start is not the page's.
            Handler.sent.clear()
            before = processor_times()
            page.goto(f"{origin}/template/")
            page.evaluate(FIRST_FRAME)
            everything = sum(now - before.get(pid, 0) for pid, now in processor_times().items())
            taken.append((worker_clock(browser)(), everything))
    print(f"the platformer template downloads {sum(Handler.sent) / 1e6:.2f} MB")
    python, everything = np.median(taken, axis=0)
    print(f"its first frame takes {python:.2f} s of CPU in Python's thread, ", end="")
    print(f"and {everything:.2f} s in all of Chromium\n", flush=True)


def open_scenes(browser: Any, site: Path, origin: str) -> Any:
    """A page whose Python can import each scene, and `web_player`."""
    folder = shutil.copytree(HERE / "games", site / "source")
    shutil.copy(HERE / "web_player.py", folder)
    main = f"import {', '.join(GAMES)}\nimport hantei as ht\nht.run(ht.Scene)\n"
    (folder / "main.py").write_text(main)
    pack_web(folder / "main.py", site / "scenes", name="scenes")
    page = browser.new_page()
    page.goto(f"{origin}/scenes/?wait")
    in_page(page, "import sys; sys.path.insert(0, '/games/scenes')")
    if not in_page(page, "import hantei; hantei.COMPILED"):
        sys.exit("the web runtime's core is interpreted: run `python dev.py web`")
    return page


def in_page(page: Any, code: str) -> Any:
    return page.evaluate("(code) => hantei.python(code)", code)


def worker_clock(browser: Any) -> Callable[[], float]:
    """Reads the processor time of the thread that runs the page's Python."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    threads = [
        thread for each in processes for thread in Path(f"/proc/{each['id']}").glob("task/*")
    ]
    workers = []
    for thread in threads:
        with suppress(OSError):  # It has just ended.
            workers += [thread] * ("DedicatedWorker" in (thread / "comm").read_text())
    [worker] = workers
    return lambda: int((worker / "schedstat").read_text().split()[0]) / 1e9


def race(page: Any, page_clock: Callable[[], float], game: str, turns: int, passes: int) -> str:
    def milliseconds(clock: Callable[[], float], turn: Callable[[], object]) -> float:
        start = clock()
        turn()
        return 1000 * (clock() - start) / TURN

    def there(method: str) -> float:
        return milliseconds(page_clock, lambda: in_page(page, f"player.{method}({TURN})"))

    taken = []
    for _ in range(passes):
        native = Player(importlib.import_module(f"benchmarks.games.{game}"))
        here = partial(milliseconds, time.process_time, partial(native.play, TURN))
        in_page(page, f"import {game}, web_player; player = web_player.Player({game})")
        taken.append([(there("play"), here()) for _ in range(turns)])
        if in_page(page, "player.game.checksum()") != native.game.checksum():
            sys.exit(f"{game} played differently in the page")
    web, desktop = np.min(taken, axis=0).mean(axis=0)
    return f"{game:18}{web:8.2f}{desktop:8.2f}{web / desktop:7.2f}{there('show'):10.2f}"


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}")
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--passes", type=int, default=3)
    options = parser.parse_args(arguments)
    if unknown := set(options.games) - set(GAMES):
        parser.error(f"no game is called {min(unknown)!r}; there are {', '.join(GAMES)}")
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if sys.platform != "linux" or chromium is None or not has_runtime():
        print("web: left out. It needs Linux, Chromium on the path, and `python dev.py web`.")
        return
    from playwright.sync_api import sync_playwright

    with (
        tempfile.TemporaryDirectory() as site,
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS) as browser,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}"
        print(f"Chromium {browser.version}")
        if not options.games:
            measure_start(browser, Path(site), origin)
        page = open_scenes(browser, Path(site), origin)
        clock = worker_clock(browser)
        print(f"{'ms a frame':18}{'page':>8}{'native':>8}{'ratio':>7}{'showing':>10}")
        for game in options.games or GAMES:
            print(
                race(page, clock, game, max(1, options.frames // TURN), max(1, options.passes)),
                flush=True,
            )
        server.shutdown()


if __name__ == "__main__":
    main(sys.argv[1:])
