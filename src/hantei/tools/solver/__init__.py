"""Searches for the button presses that finish a level: best-first search with novelty pruning.

A node is a state of the real game. Expanding one holds each useful set of buttons for as long as
that reaches new states (`moves`, `expander`), in a simulation that can go back to any node
(`simulator`, `checkpoints`). The frontier is ordered as in weighted A*, with the breadth-first
distance to the goal on a coarse grid as the heuristic (`frontier`, `terrain`).

The states are continuous, so each is rounded to a key at four resolutions, and is kept only if one
of its keys is new (`novelty`). One that is new only at a fine resolution is expanded only if a jump
from it might reach something unvisited (`targets`, `ballistics`). Pruning makes the search
incomplete: a route is a proof, and the lack of one is not.

`search` runs the phases, `solution` is the public API, and the `map` modules draw the result.
"""
