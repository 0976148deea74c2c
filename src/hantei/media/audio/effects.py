"""The built-in sound effects."""

from types import MappingProxyType

from hantei.media.audio.synth import Tone, Wave, frequency


def _notes(
    names: str, gap: float, last: float, wave: Wave = "square", volume: float = 0.16
) -> tuple[Tone, ...]:
    """Notes `gap` seconds apart, of which the final one rings for `last`."""
    *run, final = map(frequency, names.split())
    return (
        *(Tone(wave, p, gap, volume=volume, decay=0.2, delay=n * gap) for n, p in enumerate(run)),
        Tone(wave, final, last, volume=volume, decay=1.5, delay=len(run) * gap),
    )


def _blast(seconds: float, volume: float) -> tuple[Tone, ...]:
    return (
        Tone("noise", 2400, seconds, 120, volume, decay=2),
        Tone("noise", 9000, seconds / 5, 2000, volume / 3, decay=2),
        Tone("sine", 130, seconds * 0.7, 32, volume * 0.7, decay=2),
    )


EFFECTS = MappingProxyType(
    {
        # Moving
        "jump": (Tone("pulse", 240, 0.16, 720, 0.24),),
        "double_jump": (
            Tone("pulse", 380, 0.06, 700, 0.2, decay=0.3),
            Tone("pulse", 560, 0.13, 1300, 0.2, delay=0.06),
        ),
        "land": (Tone("noise", 900, 0.07, 250, 0.16), Tone("sine", 140, 0.08, 60, 0.24)),
        "step": (Tone("noise", 1500, 0.035, 600, 0.13, decay=2),),
        "dash": (Tone("noise", 1200, 0.2, 7000, 0.24, attack=0.04),),
        "spring": (Tone("triangle", 150, 0.34, 900, 0.36, vibrato=3),),
        "bounce": (Tone("triangle", 520, 0.09, 330, 0.36), Tone("square", 520, 0.03, volume=0.06)),
        "splash": (Tone("noise", 6000, 0.4, 900, 0.26, attack=0.02, decay=2),),
        "warp": (Tone("sine", 200, 0.5, 2400, 0.26, attack=0.05, decay=0.6, vibrato=4),),
        # Fighting
        "shot": (Tone("pulse", 1300, 0.08, 380, 0.14),),
        "laser": (Tone("saw", 2200, 0.22, 180, 0.16), Tone("sine", 1100, 0.22, 90, 0.1)),
        "missile": (
            Tone("noise", 700, 0.36, 4200, 0.22, attack=0.02),
            Tone("saw", 110, 0.3, 330, 0.1),
        ),
        "charge": (Tone("pulse", 160, 0.6, 960, 0.17, attack=0.3, decay=0.2, vibrato=0.6),),
        "lock": _notes("A6 A6", 0.05, 0.06, volume=0.1),
        "graze": (Tone("noise", 12000, 0.04, volume=0.1), Tone("sine", 2600, 0.04, 3400, 0.07)),
        "hit": (Tone("noise", 4000, 0.07, 900, 0.2), Tone("square", 300, 0.07, 130, 0.12)),
        "hurt": (Tone("saw", 420, 0.26, 90, 0.24, vibrato=2), Tone("noise", 2200, 0.14, 400, 0.2)),
        "stomp": (Tone("square", 420, 0.11, 90, 0.2), Tone("noise", 1400, 0.05, volume=0.15)),
        "pop": (Tone("sine", 380, 0.06, 1300, 0.34),),
        "break": (
            Tone("noise", 7000, 0.17, 1100, 0.26, decay=2),
            Tone("square", 760, 0.05, 500, 0.1),
        ),
        "clang": tuple(Tone("sine", p, 0.22, volume=0.11, decay=4) for p in (820, 1370, 2190)),
        "explosion": _blast(0.5, 0.25),
        "bomb": _blast(1.4, 0.28),
        "die": (Tone("square", 700, 0.7, 60, 0.18, decay=0.6, vibrato=2), *_blast(0.3, 0.16)),
        # Rewards
        "coin": _notes("D6 A6", 0.06, 0.24, volume=0.14),
        "gem": _notes("E6 G#6 B6 E7", 0.04, 0.3, "triangle", 0.26),
        "powerup": _notes("D4 A4 D5 F#5 A5 D6 F#6", 0.045, 0.2, "pulse", 0.22),
        "powerdown": _notes("D6 A5 F5 D5 A4 F4", 0.055, 0.2, "pulse", 0.22),
        "life": _notes("A5 C#6 E6 C#6 E6 A6", 0.075, 0.35),
        "checkpoint": _notes("F5 C6 A5 F6", 0.08, 0.4, "triangle", 0.32),
        "win": _notes("D5 F#5 A5 D6 B5 C#6 D6", 0.11, 0.7)
        + _notes("D3 G3 D4", 0.33, 0.7, "triangle", 0.22),
        "lose": _notes("A4 F4 E4 C#4 D4", 0.2, 0.8, "pulse", 0.2)
        + _notes("D3 A2 D2", 0.4, 0.8, "triangle", 0.22),
        # Menus
        "blip": (Tone("square", 880, 0.05, volume=0.12),),
        "select": _notes("G5 D6", 0.05, 0.12, volume=0.13),
        "back": _notes("D5 G4", 0.05, 0.1, volume=0.13),
        "pause": _notes("A5 D5 A5", 0.06, 0.14, "triangle", 0.3),
        "start": _notes("G4 D5 G5 B5 D6", 0.06, 0.35),
        "error": _notes("D3 C#3", 0.1, 0.18, "saw", 0.22),
        "alarm": tuple(
            Tone("saw", 420, 0.38, 760, 0.17, decay=0.2, delay=n * 0.45) for n in range(3)
        ),
    }
)
