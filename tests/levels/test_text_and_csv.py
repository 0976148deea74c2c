import subprocess
import sys

import pytest

import hantei as ht
from tests.levels.making import FIXTURES, kinds

GRID = (FIXTURES / "grid.csv").read_text()
CELLS = [[None] * 4, [None, 0, None, 7], [3] * 4]
STEPS = (FIXTURES / "steps.txt").read_text()


def cells(level):
    columns, rows = int(level.width // 40), int(level.height // 40)
    return [[level.layers[0].id_at(c, r) for c in range(columns)] for r in range(rows)]


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize(
    "content",
    [
        GRID,
        GRID.encode("utf-8-sig"),
        GRID.replace(",", "\t").encode("utf-16"),
        "\n\n" + GRID.replace("\n", "\r\n") + "\r\n\r\n",
        GRID.replace(",", ";"),
        GRID.replace(",", ", "),
        GRID.replace(",", " "),
        GRID.replace("\n", ",\n"),
        GRID.replace("\n", ",,\n") + ",,,,,\n",
        "Level 1\n" + GRID,
        "洞窟,,,\n,,,\n" + GRID,
        "My level, second draft\n" + GRID.replace(",", ";"),
        "A,B,C,D\n" + GRID,
        "sep=;\n" + GRID.replace(",", ";"),
        GRID.replace("3", '"3.0"'),
        GRID.replace("-1", "－１").replace("7", "7E+00"),
        GRID + "\nDrawn on Tuesday\n",
        GRID.replace("-1,-1,-1,-1", "-1,-1"),
    ],
)
def test_a_grid_reads_the_same_however_it_was_saved(tmp_path, content):
    assert cells(ht.load_level(saved(tmp_path, "GRID.CSV", content))) == CELLS


def test_minus_one_is_empty_if_it_occurs_and_otherwise_zero():
    assert cells(ht.load_level("0,1\n2,0")) == [[None, 1], [2, None]]
    assert cells(ht.load_level("0,1\n2,0", empty=-1)) == [[0, 1], [2, 0]]
    assert cells(ht.load_level("0,1\n2,-1")) == [[0, 1], [2, None]]


def test_a_flipped_tile_comes_out_negative_and_is_not_empty():
    slope = ht.Tile(shapes=[ht.Box(0, 0, 10, 40)])
    level = ht.load_level("-1,-2147483643\n-1,5", legend={5: slope})
    assert cells(level) == [[None, 5], [None, 5]]
    assert list(level.tiles.shapes_at(1, 0)) == [ht.Box(70, 0, 10, 40)]


@pytest.mark.parametrize("floor", [["grass", "grass"], ["grass", "sand"]])
def test_a_row_of_names_is_not_taken_for_a_title(floor):
    assert cells(ht.load_level("-1,-1\n" + ",".join(floor))) == [[None, None], floor]
    assert cells(ht.load_level(",".join(floor) + "\nmoss,-1")) == [floor, ["moss", None]]


def test_a_stray_word_among_numbers_is_pointed_out():
    with pytest.warns(ht.LevelWarning, match="'oops'"):
        assert cells(ht.load_level("1,oops,1\n1,1,1"))[0] == [1, "oops", 1]


def test_blank_cells_of_a_spreadsheet_are_sky(tmp_path):
    level = ht.load_level(saved(tmp_path, "a.csv", ",,,\n,P,,goal\ngrass,ladder,#,lava\n"))
    assert kinds(level, row=2) == ["solid", "ladder", "solid", "hazard"]
    assert [(item.role, item.x, item.y) for item in level.objects] == [
        ("start", 40, 40),
        ("goal", 120, 40),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1,2\n3,2.5\n", "line 2, cell 2: '2.5' is not a whole number"),
        ("1,#REF!\n3,2\n", "'#REF!' is not a whole number"),
        ("1,(1)\n3,2\n", r"'\(1\)' is not a whole number"),
        ("1,-2\n3,2\n", "line 1, cell 2: -2 is not a tile id"),
        ("1,2\n3,4\n5;6\n7,8\n", "line 3, cell 1: '5;6' looks like several cells"),
        ("\n##\n#?\n", r"line 3, cell 2: '\?' means nothing"),
        ("##\n#\t#\n##\n", "line 2, cell 2: a tab"),
        (" \n\n", "it is empty"),
    ],
)
def test_what_is_ambiguous_is_named(content, message):
    with pytest.raises(ht.LevelError, match=message):
        ht.load_level(content)


@pytest.mark.parametrize(
    "content",
    [
        STEPS.encode("utf-16"),
        STEPS.replace("\n", "\r\n").encode("utf-8-sig"),
        "\n  \n" + STEPS + "\n\n",
        "".join(f"\t{line}  \n" for line in STEPS.splitlines()),
        STEPS.replace("H..\n", "H\n").replace(".", " "),
    ],
)
def test_a_text_level_reads_the_same_however_it_was_saved(tmp_path, content):
    level, clean = ht.load_level(saved(tmp_path, "a.TXT", content)), ht.load_level(STEPS)
    assert (cells(level), repr(level.objects)) == (cells(clean), repr(clean.objects))


def test_letters_are_markers_unless_the_legend_makes_them_tiles():
    ice = ht.Tile(grip=0.1)
    level = ht.load_level("Px*\nI#S", tile_size=10, legend={"I": ice, "*": "marker", "S": "spring"})
    assert [(item.type, item.role) for item in level.objects] == [
        ("P", "start"),
        ("x", ""),
        ("*", ""),
    ]
    assert (level.tiles.get(0, 1), level.tiles.get(2, 1).spring) == (ice, 5)


def test_a_misspelt_legend_word_gets_a_suggestion():
    with pytest.raises(ValueError, match="Did you mean 'ladder'"):
        ht.load_level("x\n#", legend={"x": "lader"})


def test_a_level_goes_into_a_plain_world_without_pygame():
    program = f"""
import sys, hantei as ht
world = ht.World(gravity=(0, 1))
ht.load_level({str(FIXTURES / "rooms/room.tmx")!r}).add_to(world)
hero = world.add_actor(ht.Box(2, 0, 10, 10))
for _ in range(30):
    world.step()
print(hero.y, hero.on_ground, "pygame" in sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout.split() == ["70.0", "True", "False"], result.stderr
