"""The music, and the one effect that is not built in."""

import hantei as ht

CHIME = ht.Sound.tone("E6", 0.3, wave="sine", slide_to="B5", volume=0.1, decay=4)

TITLE = ht.Sound.tune(
    """
    bell 0.8: A4 E5 B5 C6 B5 E5 A5 E5 | F4 C5 G5 A5 G5 C5 E5 C5
              C5 G5 D6 E6 D6 G5 C6 G5 | G4 D5 A5 B5 A5 D5 G5 B4
    pad 0.7:  A3+C4+E4 (-)x7 | F3+A3+C4 (-)x7 | G3+C4+E4 (-)x7 | G3+B3+D4 (-)x7
    """,
    tempo=88,
)

SEA = ht.Sound.tune(
    """
    lead 0.8:  A4 -  D5 E5 F#5 - A5 -  | G5 F#5 E5 -  C#5 - A4 -
               B4 -  D5 F#5 B5 - A5 F#5 | G5 -  -  F#5 E5 - D5 E5
               F#5 - A5 -  D6 -  C#6 B5 | A5 -  E5 -  A5 G5 F#5 E5
               D5 -  G5 -  B5 -  A5 G5 | E5 -  F#5 G5 A5 -  -  .
    pluck 0.4: (D4 A4 F#4 A4)x2 | (C#4 A4 E4 A4)x2 | (D4 B4 F#4 B4)x2 | (D4 B4 G4 B4)x2
               (D4 A4 F#4 A4)x2 | (C#4 A4 E4 A4)x2 | (D4 B4 G4 B4)x2 | (C#4 A4 E4 A4)x2
    bass:      (D2 . D3 D2)x2 | (A2 . A3 A2)x2 | (B2 . B3 B2)x2 | (G2 . G3 G2)x2
               (D2 . D3 D2)x2 | (A2 . A3 A2)x2 | (G2 . G3 G2)x2 | (A2 . A3 A2)x2
    drums 0.7: k h s h k k s h
    """,
    tempo=138,
)

RIFT = ht.Sound.tune(
    """
    lead 0.8:  E5 -  .  E5 G5 -  F#5 E5 | B5 -  -  A5 G5 F#5 G5 .
               E5 -  .  E5 G5 -  A5 C6 | B5 -  -  -  D#5 - F#5 .
               G5 -  B5 -  E6 -  D6 B5 | D6 -  B5 G5 A5 -  B5 .
               C6 B5 A5 G5 E5 -  G5 A5 | F#5 - D#5 - B4 -  -  .
    pad 0.5:   E3+G3+B3 (-)x7 | D3+G3+B3 (-)x7 | E3+G3+C4 (-)x7 | D#3+F#3+B3 (-)x7
    bass:      (E2 E2 E3 E2)x2 | (G2 G2 G3 G2)x2 | (C2 C2 C3 C2)x2 | (B1 B1 B2 B1)x2
    drums 0.7: k h s k h k s h | k h s k h k s t
    """,
    tempo=148,
)

GARDEN = ht.Sound.tune(
    """
    flute:     C5 -  -  G5 -  -  F5 Eb5 | Eb5 - -  C5 Ab5 - G5 F5
               G5 -  -  Bb5 - -  Eb6 D6 | D6 -  Bb5 - F5 -  -  .
               Eb6 - D6 C6 G5 -  C6 -  | C6 -  Bb5 Ab5 Eb5 - Ab5 -
               G5 -  Bb5 - Eb6 - F6 -  | D6 -  -  -  Bb5 - D6 .
    bell 0.4:  (C4 G4 C5 Eb5)x2 | (Ab3 Eb4 Ab4 C5)x2 | (Eb4 G4 Bb4 Eb5)x2 | (Bb3 F4 Bb4 D5)x2
    bass:      (C2 C3)x4 | (Ab1 Ab2)x4 | (Eb2 Eb3)x4 | (Bb1 Bb2)x4
    drums 0.7: k h k+s h k h k+s o
    """,
    tempo=144,
)

BOSS = ht.Sound.tune(
    """
    lead 0.8:  D5 F5 A5 D6 -  C6 A5 F5 | Bb5 - F5 D5 Bb5 A5 G5 F5
               G5 Bb5 D6 G6 - F6 D6 Bb5 | A5 -  C#6 - E6 -  A5 .
               F6 -  E6 D6 A5 -  D6 E6 | F6 -  D6 Bb5 F5 - Bb5 D6
               D6 -  Bb5 G5 E5 F5 G5 Bb5 | A5 G5 F5 E5 C#5 - E5 .
    pluck 0.4: (D4 A4)x4 | (D4 Bb4)x4 | (D4 G4)x4 | (C#4 A4)x4
    bass:      (D2 D2 D3 D2)x2 | (Bb1 Bb1 Bb2 Bb1)x2 | (G2 G2 G3 G2)x2 | (A2 A2 A3 A2)x2
    drums 0.8: k+c h s h k k s h | k h s h k k s h | k h s h k k s h | k h s k s s t t
    """,
    tempo=168,
)
