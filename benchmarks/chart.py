"""Draw the ratios as a chart for the manual."""

from pathlib import Path

import hantei as ht
from benchmarks.versus import Result

WIDTH, ROW, LEFT = 760, 76, 130


def draw(results: list[Result], path: Path) -> None:
    scenes = [result for result in results if result.read == "no"]
    read = {result.scene: result for result in results if result.read == "objects"}
    canvas = ht.Canvas((WIDTH, 104 + ROW * len(scenes)))
    canvas.clear("#14162b")
    canvas.text("Times as fast as the best peer", (20, 14), size=24)
    per_unit = (WIDTH - LEFT - 90) / max(result.ratio for result in scenes)
    colors = "#58d6a0", "#4f9de8", "#8a8fb0"
    for i, result in enumerate(scenes):
        top, peer = 62 + ROW * i, min(result.peers, key=result.peers.__getitem__)
        canvas.text(result.scene, (20, top + 20))
        for k, ratio in enumerate((result.ratio, read[result.scene].ratio, 1)):
            bar = ht.Box(LEFT, top + 21 * k, ratio * per_unit, 17)
            canvas.box(bar, colors[k])
            canvas.text(
                f"{ratio:.1f}×" if k < 2 else peer, (bar.right + 8, bar.top - 2), color=colors[k]
            )
    for k, label in enumerate(("hantei", "hantei, reading every contact")):
        canvas.box(ht.Box(LEFT + 130 * k, canvas.height - 30, 14, 14), colors[k])
        canvas.text(label, (LEFT + 130 * k + 22, canvas.height - 33))
    canvas.save(path)
