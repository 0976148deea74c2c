"""Mutations that keep a file well-formed, so that they get past json and expat to our code."""

import base64
import copy
import gzip
import json
import zlib
from xml.etree import ElementTree

NUMBERS = [0, 1, -1, 2, 3, 7, 16, 17, 255, 1000, 4096, 65535, 2**24, 2**31, 2**32 - 1, -(2**31)]
NUMBERS += [2**63, 10**400, 0.5, -0.5, 1e-9, 1e-320, 8999999, 1e308, float("inf"), float("nan")]
TEXTS = [
    "",
    " ",
    "\0",
    "\ud800",
    "壁",
    "²",
    "٣",
    "../..",
    "C:\\a",
    "//a/b",
    "a" * 300,
    "#12",
    "0,0",
]
ODD = [None, True, False, [], {}, [[]], [None], [{}], {"": None}]


def mutate_json(data, random, words):
    root = [json.loads(data)]
    for _ in range(random.choice((1, 1, 2, 4))):
        slots = list(_slots(root))
        owner, key = random.choice(slots)
        donor, donor_key = random.choice(slots)
        value, action = owner[key], random.randrange(8)
        if action == 0 and owner is not root:
            del owner[key]
        elif action == 1:
            owner[key] = copy.deepcopy(donor[donor_key])
        elif action == 2 and isinstance(owner, list) and owner is not root:
            owner.insert(key, copy.deepcopy(value))
        elif action in (2, 3) and isinstance(owner, dict):
            added = random.choice([_any_value(random, words), copy.deepcopy(donor[donor_key])])
            owner[random.choice(words)] = added
        elif action == 4:
            owner[key] = _any_value(random, words)
        else:
            owner[key] = _similar(value, random, words)
    return json.dumps(root[0], separators=(",", ":")).encode()


def mutate_xml(data, random, words):
    root = ElementTree.fromstring(data)
    for _ in range(random.choice((1, 1, 2, 4))):
        elements = list(root.iter())
        element, donor = random.choice(elements), random.choice(elements)
        key = random.choice([*element.attrib, random.choice(words)])
        action = random.randrange(9)
        if action == 0 and len(element):
            element.remove(random.choice(list(element)))
        elif action == 1:
            element.append(copy.deepcopy(donor))
        elif action == 2:
            ElementTree.SubElement(element, random.choice(words), donor.attrib)
        elif action == 3:
            element.attrib.pop(key, None)
        elif action == 4:
            element.text = _similar(element.text or "", random, words)
        elif action == 5:
            element.set(random.choice(words), str(_any_value(random, words)))
        else:
            element.set(key, _similar(element.get(key, ""), random, words))
    return ElementTree.tostring(root)


def mutate_document(data, random, words):
    """None if it is neither XML nor JSON any more."""
    mutate = mutate_xml if data.lstrip().startswith(b"<") else mutate_json
    try:
        return mutate(data, random, words)
    except (ValueError, LookupError, RecursionError, ElementTree.ParseError):
        return None


def _slots(owner):
    for key in owner if isinstance(owner, dict) else range(len(owner)):
        yield owner, key
        if isinstance(owner[key], dict | list):
            yield from _slots(owner[key])


def _any_value(random, words):
    return copy.deepcopy(random.choice(random.choice([NUMBERS, NUMBERS[:8], TEXTS, ODD, words])))


def _similar(value, random, words):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return random.choice([random.choice(NUMBERS), random.randint(-40, 100), -value])
    if not isinstance(value, str):
        return _any_value(random, words)
    if "," in value:  # cells, or the points of a polygon
        parts = value.replace(" ", ", ,").split(",")
        parts[random.randrange(len(parts))] = str(_similar(1, random, words))
        return ",".join(parts).replace(", ,", " ")
    if value.lstrip("-").replace(".", "").isdigit():
        return str(_similar(1, random, words))
    if value.strip().endswith("="):
        cells = bytes(random.choice(b"\0\0\0\0\0\0\1\4\x80") for _ in range(288))
        return base64.b64encode(
            random.choice([bytes, zlib.compress, gzip.compress])(cells)
        ).decode()
    return random.choice(random.choice([TEXTS, words, words]))
