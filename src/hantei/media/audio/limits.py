"""How large a sound may be. Each limit is well above what games bring."""

MAX_FILE_BYTES = 1_000_000_000  # An hour and a half of uncompressed CD sound.
MAX_EFFECT_SECONDS = 600  # An effect is decoded whole, to 10 MB a minute.
MAX_EFFECT_SAMPLES = MAX_EFFECT_SECONDS * 48_000 * 2  # Of all its channels together.
MAX_CHANNELS = 8
SAMPLE_RATES = range(1000, 384_001)
MAX_FADE_SECONDS = 60
MAX_LOOPS = 1000
MAX_MIXED_SECONDS = 3600  # Of all the tones in a `Sound.mix`, which is what it takes time to make.
