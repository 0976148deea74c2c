"""The player's keyboard layout. Only Chromium tells it, so it is also learnt from each key."""

from hantei.media.platforms.layouts import PLACES, Layout

# One letter is enough to recognise these: Russian, French and German.
_COMMON = tuple(
    dict(zip(places, names, strict=True))
    for places, names in (
        ("qwertyuiop[]asdfghjkl;'zxcvbnm,./`", "йцукенгшщзхъфывапролджэячсмитьбю.ё"),
        ("qwaz;m,./", "azqwm,;:!"),
        ("yz;'[-/", "zyöäüß-"),
    )
)


def learnt(layout: Layout, place: str, name: str) -> Layout:
    """The likeliest layout, now that the key at `place` has turned out to be `name`.

    >>> learnt({}, "w", "z")["a"], learnt({"w": "ц"}, "w", "w"), learnt({}, "q", "'")
    ('q', {}, {'q': "'", "'": 'q'})
    """
    before = layout.get(place, place)
    if before == name:
        return layout
    if name == place:
        return {}
    for common in _COMMON:
        if place.isalpha() and common.get(place) == name:
            return common
    # Whichever key was taken to be `name` gets this one's old name, so that no two share one.
    names = {each: layout.get(each, each) for each in PLACES.values()}
    names = {each: before if old == name else old for each, old in names.items()} | {place: name}
    return {each: own for each, own in names.items() if own != each}
