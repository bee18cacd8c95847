"""Writes the sounds beside this file: soft struck tones, made from sine waves. MIT licence."""

import math
import struct
import wave
from pathlib import Path

RATE = 22050
# Each note is (start in seconds, semitones above middle C, length in seconds, loudness).
TUNES: dict[str, list[tuple[float, int, float, float]]] = {
    "place": [(0, 7, 0.14, 0.16)],
    "note": [(0, 19, 0.05, 0.07)],
    "erase": [(0, 0, 0.1, 0.12)],
    "clash": [(0, -3, 0.12, 0.14), (0.08, -5, 0.16, 0.12)],
    "line": [(0, 7, 0.2, 0.13), (0.07, 12, 0.2, 0.13), (0.14, 16, 0.35, 0.12)],
    "win": [
        (0.1 * i, pitch, 0.5 + 0.12 * i, 0.11) for i, pitch in enumerate((0, 4, 7, 12, 16, 19))
    ],
}


def tone(pitch: int, length: float, moment: float) -> float:
    if not 0 <= moment < length:
        return 0.0
    turn = math.tau * 261.63 * 2 ** (pitch / 12) * moment
    envelope = min(1, moment / 0.004) * (1 - moment / length) ** 3
    return envelope * (math.sin(turn) + 0.2 * math.sin(4 * turn) * math.exp(-40 * moment))


def main() -> None:
    for name, notes in TUNES.items():
        frames = int(RATE * max(start + length for start, _, length, _ in notes))
        samples = [
            sum(
                loud * tone(pitch, length, i / RATE - start) for start, pitch, length, loud in notes
            )
            for i in range(frames)
        ]
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, frames, "NONE", ""))
            file.writeframes(struct.pack(f"<{frames}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    main()
