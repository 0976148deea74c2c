"""Each word of a tune is one note, hold (-) or rest (.)."""

import hantei as ht

MEADOW = ht.Sound.tune(
    """
    flute:     D5 - G5 A5 B5 - A5 G5 | E5 - G5 - D5 - - .
               C5 - E5 G5 A5 - G5 E5 | A5 - - - . . D5 .
               D5 - G5 A5 B5 - D6 B5 | C6 - B5 A5 G5 - E5 .
               D5 - B5 G5 A5 - F#5 A5 | G5 - - - . . . .
               E5 - E5 F#5 G5 - B5 . | A5 - F#5 - D5 - - .
               C5 - E5 G5 C6 - B5 A5 | B5 - - - G5 - . .
               E5 - E5 F#5 G5 - B5 . | D6 - A5 - F#5 - A5 .
               G5 - E5 C5 E5 - G5 . | A5 - - - F#5 - . .
    pluck 0.5: (G3 D4 B4 D4)x2 | C4 G4 E4 G4 G3 D4 B4 D4
               (C4 G4 E4 G4)x2 | (D4 A4 F#4 A4)x2
               (G3 D4 B4 D4)x2 | (C4 G4 E4 G4)x2
               G3 D4 B4 D4 D4 A4 F#4 A4 | (G3 D4 B4 D4)x2
               (E4 B4 G4 B4)x2 | (D4 A4 F#4 A4)x2 | (C4 G4 E4 G4)x2 | (G3 D4 B4 D4)x2
               (E4 B4 G4 B4)x2 | (D4 A4 F#4 A4)x2 | (C4 G4 E4 G4)x2 | (D4 A4 F#4 A4)x2
    drums 0.4: k . h . s . h h
    """,
    tempo=120,
)

CAVE = ht.Sound.tune(
    """
    bell 0.7: E5 . . B5 . . G5 . | F5 . . . . . E5 . | . . C6 . B5 . . G5 | F#5 . . . D#5 . . .
    pad 0.7:  E2+B2+G3 (-)x7 | F2+C3+A3 (-)x7 | C3+G3+E4 (-)x7 | B2+F#3+D#4 (-)x7
    """,
    tempo=72,
)
