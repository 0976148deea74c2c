"""The tunes, for the synthesiser."""

import hantei as ht

ROMP = ht.Sound.tune(
    """
    lead 0.8:  G4 C5 E5 G5 -  E5 G5 .  | A5 -  F5 A5 G5 -  E5 .
               F5 -  D5 F5 E5 -  C5 E5 | D5 -  B4 D5 G5 -  .  .
               G4 C5 E5 G5 -  E5 C6 .  | A5 -  C6 A5 G5 -  E5 .
               F5 A5 F5 D5 E5 G5 E5 C5 | D5 -  B4 -  C5 -  .  .
               A4 -  C5 E5 A5 -  G5 E5 | F5 -  A5 -  C6 -  A5 .
               G5 -  E5 C5 E5 -  G5 .  | D5 E5 F5 E5 D5 -  .  .
               A4 -  C5 E5 A5 -  B5 C6 | A5 -  F5 -  A5 -  C6 .
               G5 .  G5 E5 F5 .  F5 D5 | B4 -  D5 -  C5 -  .  .
    bass:      (C3 . G3 .)x2 | F2 . C3 . C3 . G3 . | D3 . A3 . C3 . G3 . | (G2 . D3 .)x2
               (C3 . G3 .)x2 | F2 . C3 . C3 . G3 . | D3 . A3 . C3 . G3 . | G2 . D3 . C3 . G2 .
               (A2 . E3 .)x2 | (F2 . C3 .)x2       | (C3 . G3 .)x2       | (G2 . D3 .)x2
               (A2 . E3 .)x2 | (F2 . C3 .)x2       | C3 . G3 . D3 . A3 . | G2 . D3 . C3 . G2 .
    drums 0.6: k h s h k k s h
    """,
    tempo=144,
)

STROLL = ht.Sound.tune(
    """
    flute:     A4 -  C5 -  F5 -  -  E5 | D5 -  F5 -  A5 -  -  .
               Bb5 - A5 G5 F5 -  D5 -  | E5 -  G5 -  C5 -  -  .
               A4 -  C5 -  F5 -  G5 A5 | D6 -  C6 A5 F5 -  -  .
               G5 -  Bb5 - E5 -  G5 E5 | F5 -  -  -  -  -  .  .
    pluck 0.6: (F3 C4 A4 C4)x2 | (D3 A3 F4 A3)x2 | (Bb2 F3 D4 F3)x2        | (C3 G3 E4 G3)x2
               (F3 C4 A4 C4)x2 | (D3 A3 F4 A3)x2 | G3 D4 Bb4 D4 C3 G3 E4 G3 | (F3 C4 A4 C4)x2
    drums 0.4: k . h . s . h h
    """,
    tempo=116,
)

SHANTY = ht.Sound.tune(
    """
    pulse 0.6: D5 - D5 F5 - A5 | G5 - E5 C5 - E5 | D5 - F5 A5 - D6 | C6 - B5 A5 - .
               Bb5 - A5 G5 - Bb5 | A5 - F5 D5 - F5 | E5 F5 G5 E5 - C#5 | D5 - - - . .
               F5 - F5 A5 G5 F5 | E5 - E5 G5 F5 E5 | D5 F5 Bb5 D6 - Bb5 | A5 - - E5 - .
               Bb5 A5 G5 D5 - G5 | A5 G5 F5 D5 - F5 | E5 - A5 C#5 - E5 | D5 - - - . .
    bass:      D3 . A3 A2 . A3 | C3 . G3 G2 . G3 | D3 . A3 A2 . A3 | A2 . E3 A2 . E3
               G2 . D3 G2 . D3 | D3 . A3 A2 . A3 | A2 . E3 A2 . E3 | D3 . A2 D3 . .
               F2 . C3 F2 . C3 | C3 . G3 G2 . G3 | Bb2 . F3 Bb2 . F3 | A2 . E3 A2 . E3
               G2 . D3 G2 . D3 | D3 . A3 A2 . A3 | A2 . E3 A2 . E3 | D3 . A2 D3 . .
    drums 0.5: k . h s . h
    """,
    tempo=112,
    notes_per_beat=3,
)

HOLLOW = ht.Sound.tune(
    """
    bell:      E5 .  B5 .  G5 .  F#5 E5 | G5 .  .  E5 C6 .  B5 .
               A5 .  E5 .  C6 .  B5  A5 | B5 .  F#5 . D#5 . .  .
               E5 .  B5 .  E6 .  D6  B5 | C6 .  G5 .  E5 .  G5 .
               A5 C6 B5 A5 F#5 . D#5 .  | E5 .  .  .  B4 .  .  .
    pad 0.7:   E3+G3+B3 (-)x7 | C3+G3+E4 (-)x7 | A2+E3+C4 (-)x7 | B2+F#3+D#4 (-)x7
               E3+G3+B3 (-)x7 | C3+G3+E4 (-)x7 | A2+E3+C4 - - - B2+F#3 - - - | E3+G3+B3 (-)x7
    drums 0.4: k . . h . . t h
    """,
    tempo=108,
)

MARCH = ht.Sound.tune(
    """
    saw 0.5:   C5 .  C5 Eb5 G5 -  F5 Eb5 | Ab5 - G5 F5 Eb5 - C5 .
               D5 .  D5 F5 Bb5 -  Ab5 F5 | G5 -  D5 -  B4 -  G4 .
               C5 .  Eb5 G5 C6 -  Bb5 G5 | Ab5 - C6 -  Eb6 - C6 .
               D6 -  Bb5 F5 B5 -  G5 D5  | C6 -  G5 -  C5 -  .  .
    bass:      (C2 C3)x4 | (Ab2 Ab3)x4 | (Bb2 Bb3)x4           | (G2 G3)x4
               (C2 C3)x4 | (Ab2 Ab3)x4 | (Bb2 Bb3)x2 (G2 G3)x2 | (C2 C3)x4
    drums 0.7: k h s k k h s h | k h s k k s s s
    """,
    tempo=152,
)
