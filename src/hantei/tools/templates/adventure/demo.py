"""Plays the game by itself. Watch it with: hantei run main.py --demo"""

import hantei as ht


def demo_player(game):
    scene = game.scene
    if not hasattr(scene, "rooms"):
        return None  # On any other screen, A is tapped.
    hero = scene.camera.target
    foes = [thing for thing in scene.all() if thing.layer in ("goblin", "bat", "chief")]
    ways = [foe.center - hero.center for foe in foes]
    near = [way for way in ways if way.length < 60]
    buttons = ["b"] if hero.hearts < 2 and game.steps % 2 else []
    if near and "sword" in scene.bag:
        way = min(near, key=lambda way: way.length)
        swing = ["a"] if game.steps % 2 else []
        return ht.Input.of(buttons + swing, stick=way.normalized() * 0.3)
    goal = next_goal(scene)
    path = scene.world.find_path(hero, goal, within=36) or []
    ahead = [point for point in path if (point - hero.center).length > 3] + [goal]
    return ht.Input.of(buttons, stick=(ahead[0] - hero.center).normalized())


def next_goal(scene):
    """The place of the marker to walk to."""
    bag, in_cave = scene.bag, scene.rooms.current.name == "cave"
    if "ember" in bag:
        marker = "U" if in_cave else "B"
    elif in_cave:
        marker = "e"
    else:
        errands = {"sword": "E", "key": "k", "lantern": "l"}
        left = [marker for item, marker in errands.items() if item not in bag]
        marker = left[0] if left else "X" if bag["key"] else "C"
    found = [each for room in scene.rooms.levels for each in room.find(marker)]
    return found[0].center
