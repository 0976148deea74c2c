"""The music. The effects are the engine's own."""

import hantei as ht

TITLE = ht.Sound.tune(
    """
    flute:   D5 - - A4 D5 E5 F#5 - | E5 - - - - - . . | B4 - - F#4 B4 C#5 D5 - | A4 - - - - - . .
             G4 - B4 - D5 - G5 - | F#5 - E5 - D5 - A4 - | B4 - D5 - G5 - F#5 - | E5 - - - - - . .
    pad 0.7: D3+F#3+A3 (-)x7 | C#3+E3+A3 (-)x7 | D3+F#3+B3 (-)x7 | C#3+F#3+A3 (-)x7
             D3+G3+B3 (-)x7 | D3+F#3+A3 (-)x7 | E3+G3+B3 (-)x7 | C#3+E3+A3 (-)x7
    drums 0.4: k . h . s . h h
    """,
    tempo=104,
)

COAST = ht.Sound.tune(
    """
    lead 0.7: D5 - A4 D5 - E5 F#5 - | E5 - C#5 A4 - - . .
              B4 - F#4 B4 - C#5 D5 - | B4 - D5 G5 - - . .
              F#5 - A5 F#5 - E5 D5 - | E5 - A4 C#5 - E5 A5 -
              G5 - F#5 E5 - D5 B4 - | C#5 - E5 - A4 - . .
    bass:     (D2 . D3 D2)x2 | (A2 . E2 A2)x2 | (B2 . F#2 B2)x2 | (G2 . D2 G2)x2
              (D2 . D3 D2)x2 | (A2 . E2 A2)x2 | (G2 . D2 G2)x2 | (A2 . E2 A2)x2
    drums 0.6: k h s h k k s h
    """,
    tempo=128,
)

DUNES = ht.Sound.tune(
    """
    lead 0.7:  E5 - F5 G#5 - F5 E5 - | F5 - A5 - C6 B5 A5 - | G#5 - B5 G#5 F5 E5 D5 F5
               E5 - - - . . B4 D5 | E5 - B5 - A5 G#5 A5 B5 | C6 - A5 - F5 - A5 -
               D5 F5 A5 F5 D5 F5 G#5 F5 | E5 - - - - - . .
    bass:      E2 . . E2 . B2 E3 . | F2 . . F2 . C3 F3 . | D2 . . D2 . A2 D3 .
               E2 . . E2 . B2 E3 . | E2 . . E2 . B2 E3 . | F2 . . F2 . C3 F3 .
               D2 . . D2 . A2 D3 . | E2 . . E2 . B2 E3 .
    drums 0.6: k . h t s h k h | k . h t s h t t
    """,
    tempo=136,
)

CAVERNS = ht.Sound.tune(
    """
    bell 0.6:  (C5 G5 Eb5 G5)x2 | (C5 Ab5 Eb5 Ab5)x2 | (C5 Ab5 F5 Ab5)x2 | (B4 G5 D5 G5)x2
    flute 0.8: G4 - - - Eb4 - G4 - | C5 - - - - - Bb4 - | Ab4 - - - F4 - Ab4 - | G4 - - - - - . .
               Eb5 - - - D5 - C5 - | Eb5 - - - C5 - Ab4 - | F4 - Ab4 - C5 - D5 - | B4 - - - - - . .
    bass:      C2 - . C2 . . G2 . | Ab2 - . Ab2 . . Eb2 . | F2 - . F2 . . C2 . | G2 - . G2 . . D2 .
    drums 0.5: k . h . t . h h
    """,
    tempo=122,
)

CITY = ht.Sound.tune(
    """
    lead 0.7:  F#5 - . F#5 A5 - C#6 - | B5 - A5 - F#5 - . . | E5 - . E5 A5 - C#6 -
               B5 - G#5 - E5 - . . | C#6 - B5 A5 - F#5 A5 - | D6 - C#6 A5 - F#5 A5 -
               C#6 - A5 E5 - A5 C#6 - | B5 - - - G#5 - . .
    pluck 0.5: (F#4 A4 C#5 A4)x2 | (D4 F#4 A4 F#4)x2 | (E4 A4 C#5 A4)x2 | (E4 G#4 B4 G#4)x2
    bass:      (F#2 F#3)x4 | (D2 D3)x4 | (A2 A3)x4 | (E2 E3)x4
    drums 0.6: k h k+s h k h k+s o
    """,
    tempo=144,
)

MANTA = ht.Sound.tune(
    """
    saw 0.5:   D5 - - F5 - - A5 - | G#5 - - - A5 - . . | Bb5 - - F5 - - D5 - | C#5 - E5 - A5 - . .
               D6 - - A5 - - F5 - | G5 - F5 - Eb5 - . .
               D5 F5 Bb5 - A5 G5 F5 - | E5 - C#5 - A4 - . .
    bass:      (D2 D2 D3 D2)x2 | (D2 D2 D3 D2)x2 | (Bb2 Bb2 F2 Bb2)x2 | (A2 A2 E2 A2)x2
               (D2 D2 D3 D2)x2 | (Eb2 Eb2 Eb3 Eb2)x2 | (Bb2 Bb2 F2 Bb2)x2 | (A2 A2 E2 A2)x2
    drums 0.7: k h s k k h s h | k h s k k s t t
    """,
    tempo=160,
)
