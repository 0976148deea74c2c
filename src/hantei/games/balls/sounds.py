"""Effects and music. Every note is in C major's five-note scale, so any hit fits the tune."""

import hantei as ht

SCALE = ("C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6")
NOTES = tuple(ht.Sound.tone(note, 0.25, wave="sine", decay=4, volume=0.35) for note in SCALE)
CHIMES = tuple(ht.Sound.tone(note, 0.45, wave="triangle", decay=3, volume=0.4) for note in SCALE)
CLICKS = tuple(ht.Sound.tone(note, 0.07, wave="pulse", decay=2, volume=0.15) for note in SCALE[5:9])
LAUNCH = ht.Sound.mix(
    ht.Sound.tone(180, 0.2, wave="triangle", slide_to=720, decay=1, volume=0.4),
    ht.Sound.tone(2400, 0.12, wave="noise", slide_to=500, decay=3, volume=0.12),
)

DRIFT = ht.Sound.tune(
    """
    bell 0.5: E5 . G5 . .  D5 . . | C5 . E5 . .  A4 . . | A4 . C5 . D5 . E5 . | D5 . . . G4 . . .
              E5 . G5 . .  A5 . . | C6 . A5 . .  E5 . . | G5 . E5 . D5 . C5 . | D5 . . . .  . . .
    pad 0.6:  C3+G3+E4 (-)x7      | A2+E3+C4 (-)x7      | F2+C3+A3 (-)x7      | G2+D3+B3 (-)x7
    """,
    tempo=84,
)
PONDER = ht.Sound.tune(
    """
    flute 0.5: E5 - - G5 A5 - G5 - | E5 - D5 C5 - -  .  . | D5 - - E5 G5 - E5 - | D5 - - - - - . .
               A4 - - C5 E5 - A5 - | G5 - E5 C5 - -  D5 E5 | G5 - E5 - D5 - A4 - | C5 - - - - - . .
               (.)x8               | (.)x8                | (.)x8               | (.)x8
    pluck 0.5: (A3 E4 C4 E4)x2     | (F3 C4 A3 C4)x2      | (C4 G4 E4 G4)x2     | (G3 D4 B3 D4)x2
    bass 0.7:  A2 - - . . A2 . .   | F2 - - . . F2 . .    | C3 - - . . C3 . .   | G2 - - . . G2 . .
    drums 0.3: k . h . s . h h
    """,
    tempo=104,
)


def note_for(radius: float) -> ht.Sound:
    """The knock of a ball: the larger, the lower."""
    return NOTES[round((25 - radius) / 2)]


def pan_at(x: float) -> float:
    """Where a place on the screen is between the speakers."""
    return min(max(x / 400 - 0.8, -1), 1)
