"""Reading and writing OGG Vorbis."""

import io
from pathlib import Path

import numpy as np
import soundfile

from .signals import SAMPLE_RATE, Signal

# From 0 (best) to 1 (smallest). Effects are so short that a high quality costs almost nothing.
MONO_COMPRESSION = 0.3
STEREO_COMPRESSION = 0.75
LOFI_COMPRESSION = 1.0


def load(source: Path | io.BytesIO) -> Signal:
    """Decode to an array of frames by channels."""
    samples: Signal = soundfile.read(source, always_2d=True)[0]
    return samples


def save(path: Path, samples: Signal, lofi: bool = False) -> bool:
    """Write `samples` unless the file already sounds the same, and say whether it was written.

    Every OGG stream gets a random serial number, so rewriting a file always shows as a change in git.
    """
    encoded = _encode(samples, lofi)
    if path.exists() and np.array_equal(load(path), load(io.BytesIO(encoded))):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded)
    return True


def _encode(samples: Signal, lofi: bool) -> bytes:
    channels = samples.shape[1]
    compression = MONO_COMPRESSION if channels == 1 else STEREO_COMPRESSION
    if lofi:
        compression = LOFI_COMPRESSION
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", SAMPLE_RATE, channels, format="OGG", subtype="VORBIS", compression_level=compression
    ) as stream:
        # A second at a time: one long write can overflow the encoder's stack.
        for start in range(0, len(samples), SAMPLE_RATE):
            stream.write(samples[start : start + SAMPLE_RATE])
    return buffer.getvalue()
