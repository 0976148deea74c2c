"""Plays the game by itself. Watch it with: hantei run main.py --demo"""

import hantei as ht

WAYS = [ht.Vec.polar(1, angle) for angle in range(0, 360, 45)]


def demo_player(game):
    scene = game.scene
    if not hasattr(scene, "witch"):
        return None  # On any other screen, A is tapped.
    return ht.Input.of(stick=max(WAYS, key=lambda way: appeal(scene, way)))


def appeal(scene, way):
    """How good a few steps that way would be: towards gems, and clear of monsters and walls."""
    witch = scene.witch
    ahead = witch.center + way * 40
    if scene.world.shapecast(ht.Circle(*witch.center, 8), way * 40, ignore=witch):
        return -10_000
    danger = scene.monsters.overlapping(ht.Circle(*ahead, 45)).sum()
    goal = scene.gems.nearest(witch.center) or scene.camera.bounds.center
    towards = (goal - witch.center).normalized() + witch.velocity / 4
    return towards.dot(way) - 3 * danger
