"""The intro plays once, and then the theme loops. Each word is one note, hold (-) or rest (.)."""

import hantei as ht

INTRO = ht.Sound.tune(
    """
    bell:    D5 - - - A4 - - - | F5 - - - E5 - C#5 -
    pad 0.7: D3+A3 (-)x7 | A2+E3 (-)x7
    drums:   . . . . . . . . | . . . . t t s s
    """,
    tempo=144,
)

THEME = ht.Sound.tune(
    """
    pluck:    D5 . F5 A5 G#5 A5 F5 D5 | E5 . F5 E5 D5 - A4 .
              Bb4 . D5 F5 E5 F5 D5 Bb4 | C#5 . E5 G5 F5 E5 C#5 A4
              D5 . F5 A5 G#5 A5 D6 A5 | Bb5 . A5 G5 A5 - F5 .
              G5 . Bb5 G5 F5 . A5 F5 | E5 G5 F5 E5 D5 - . .
              (. . . . . . . . |)x8
    flute:    (. . . . . . . . |)x8
              A5 - - - F5 - D5 - | C6 - - - A5 - F5 -
              Bb5 - A5 G5 F5 - D5 - | E5 - - - A4 - - -
              A5 - - - F5 - A5 - | D6 - - - C6 - A5 -
              Bb5 - G5 - E5 - G5 - | A5 - - - C#5 - E5 -
    pad 0.6:  (D3+F3+A3 - - - - - - - |)x2 Bb2+D3+F3 (-)x7 | A2+C#3+E3 (-)x7
              (D3+F3+A3 - - - - - - - |)x2 G2+Bb2+D3 (-)x7 | A2+C#3+E3 (-)x7
    bass:     (D2 D3)x8 (Bb1 Bb2)x4 (A1 A2)x4 (D2 D3)x8 (G1 G2)x4 (A1 A2)x4
    drums 0.8: k h s h k k s h
    """,
    tempo=144,
)
