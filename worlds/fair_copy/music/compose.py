#!/usr/bin/env python3
"""Composes the game's six tracks and writes them beside this file. It needs NumPy and oggenc.

Every track is built on a ring: a note or an echo that runs past the end comes in again at the start, so the loop has no
seam. All six keep to D minor or F major, so that any two can fade into each other. Chance comes from fixed seeds.
"""

import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
TAU = 2 * np.pi

Wave = NDArray[np.float64]
Note = tuple[float, float, float]  # When it starts and how long it is, in seconds, and its MIDI pitch.
Instrument = Callable[[float, float], Wave]  # From a pitch and a length to a sound.

# Notation


def pitch(name: str) -> int:
    """The MIDI number of a name such as "Bb4"."""
    return "C.D.EF.G.A.B".index(name[0]) + name[1:].count("#") - name[1:].count("b") + 12 * (int(name[-1]) + 1)


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def score(text: str, beat: float) -> Iterator[Note]:
    """Reads words such as "C5:2" (two beats), "D3+A3:6" (a chord) and "-:3" (a rest). A "|" is only for the eye."""
    start = 0.0
    for word in text.replace("|", " ").split():
        names, _, beats = word.partition(":")
        length = float(beats or 1) * beat
        if names != "-":
            yield from ((start, length, pitch(name)) for name in names.split("+"))
        start += length


# Instruments


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(wave: Wave, attack: float, release: float) -> Wave:
    """The wave with both ends eased to silence."""
    t = clock(len(wave) / RATE)
    rise, fall = np.clip(t / attack, 0, 1), np.clip((t[-1] - t) / release, 0, 1)
    return np.asarray(wave * (np.sin(rise * TAU / 4) * np.sin(fall * TAU / 4)) ** 2)


def struck(midi: float, ring: float, attack: float, partials: list[tuple[float, float, float]]) -> Wave:
    """Partials that die away, each with its multiple of the pitch, its strength and its share of the ringing time."""
    t = clock(ring)
    parts = [
        level * np.sin(TAU * hertz(midi) * ratio * t) * np.exp(-6 * t / ring / share)
        for ratio, level, share in partials
    ]
    return shaped(np.sum(parts, axis=0), attack, ring / 4)


def blown(midi: float, seconds: float, harmonics: list[float], vibrato: float = 0) -> Wave:
    """A steady tone, whose vibrato, in semitones, sets in late."""
    t = clock(seconds)
    bend = vibrato * np.clip(t - 0.4, 0, 1) * np.sin(TAU * 4.6 * t)
    phase = TAU * hertz(midi) * np.cumsum(2 ** (bend / 12)) / RATE
    return np.asarray(np.sum([level * np.sin((n + 1) * phase) for n, level in enumerate(harmonics)], axis=0))


def music_box(midi: float, _length: float) -> Wave:
    return struck(midi, 3, 0.004, [(1, 1, 1), (2, 0.16, 0.5), (3, 0.05, 0.3), (6.27, 0.05, 0.08)])


def bell(midi: float, _length: float) -> Wave:
    """With a church bell's hum, minor third and fifth, and a slow beat."""
    return struck(
        midi,
        12,
        0.015,
        [
            (0.5, 0.5, 1),
            (1, 1, 0.8),
            (1.004, 0.4, 0.8),
            (1.19, 0.45, 0.5),
            (1.5, 0.2, 0.4),
            (2, 0.4, 0.3),
            (3, 0.1, 0.15),
        ],
    )


def harp(midi: float, _length: float) -> Wave:
    return struck(midi, 3.5, 0.008, [(n, n**-1.9, n**-0.8) for n in range(1, 7)])


def pizzicato(midi: float, _length: float) -> Wave:
    return struck(midi, 0.9, 0.012, [(n, n**-1.2, n**-0.6) for n in range(1, 8)])


def harmonium(midi: float, length: float) -> Wave:
    reed = [1, 0.45, 0.35, 0.12, 0.1, 0.04, 0.03]
    return shaped(blown(midi, length + 0.3, reed) + 0.4 * blown(midi + 0.05, length + 0.3, reed), 0.3, 0.45)


def swell(midi: float, length: float) -> Wave:
    """Three soft voices, a little apart, that take their time to come and go."""
    voices = [
        level * blown(midi + cents / 100, length + 2.5, [1, 0.35, 0.14, 0.06, 0.02])
        for cents, level in ((-6, 0.35), (0, 1), (5, 0.3))
    ]
    return shaped(np.sum(voices, axis=0), 2.5, 3)


def flute(midi: float, length: float) -> Wave:
    return shaped(blown(midi, length + 0.25, [1, 0.14, 0.06, 0.01], vibrato=0.1), 0.16, 0.5)


def horn(midi: float, length: float) -> Wave:
    return shaped(blown(midi, length + 0.6, [1, 0.5, 0.22, 0.08, 0.03], vibrato=0.05), 0.5, 0.9)


def drip(midi: float, _length: float) -> Wave:
    """A drop, whose pitch leaps up to the note."""
    t = clock(0.4)
    phase = TAU * hertz(midi) * np.cumsum(1 - 0.4 * np.exp(-t / 0.012)) / RATE
    return shaped(np.sin(phase) * np.exp(-t / 0.05), 0.003, 0.1)


def drum(midi: float, _length: float) -> Wave:
    t = clock(0.6)
    phase = TAU * hertz(midi) * np.cumsum(1 + 0.6 * np.exp(-t / 0.03)) / RATE
    return shaped((np.sin(phase) + 0.25 * np.sin(1.59 * phase)) * np.exp(-t / 0.11), 0.008, 0.2)


# The ring


class Loop:
    """A stereo recording whose end is joined to its start."""

    def __init__(self, seconds: float, seed: int) -> None:
        self.seconds = seconds
        self.time = clock(seconds)
        self.sound: Wave = np.zeros((2, len(self.time)))
        self.dice = Random(seed)
        self.static = np.random.RandomState(seed)

    def add(self, wave: Wave, start: float, level: float, pan: float = 0) -> None:
        """Mixes in one sound, between the left at -1 and the right at 1."""
        where = (round(start * RATE) + np.arange(len(wave))) % len(self.time)
        self.sound[0, where] += wave * level * np.cos((pan + 1) * TAU / 8)
        self.sound[1, where] += wave * level * np.sin((pan + 1) * TAU / 8)

    def play(self, instrument: Instrument, text: str, beat: float, level: float, pan: float = 0) -> None:
        """Plays one part, as unevenly as a hand would. It must fill the loop."""
        last_start = max(start for start, _, _ in score(text + " C4", beat))
        if abs(last_start - self.seconds) > 1e-6:
            raise ValueError(f"a part lasts {last_start:g} s in a loop of {self.seconds:g} s: {text}")
        for start, length, midi in score(text, beat):
            late, touch, aside = self.dice.uniform(0, 0.014), self.dice.uniform(0.8, 1), self.dice.uniform(-0.2, 0.2)
            self.add(instrument(midi, length), start + late, level * touch, pan + aside)

    def cycle(self, times: int, phase: float = 0) -> Wave:
        """Rises from 0 to 1 and falls again, that many times in the loop."""
        return np.asarray(0.5 - 0.5 * np.cos(TAU * (times * self.time / self.seconds + phase)))

    def noise(self, low: float, high: float) -> Wave:
        """Noise of unit strength between two frequencies, different on each side."""
        frequency = np.fft.rfftfreq(len(self.time), 1 / RATE)
        band = frequency**2 / (frequency**2 + low**2) / (1 + (frequency / high) ** 2)
        wave = np.fft.irfft(np.fft.rfft(self.static.standard_normal(self.sound.shape)) * band, len(self.time))
        return np.asarray(wave / wave.std())

    def reverberate(self, seconds: float, wet: float) -> None:
        """Puts all so far in a room whose echo lasts that long, and is darker towards its end."""
        echo = self.noise(120, 1200) * np.exp(-7 * self.time / seconds)
        echo += 0.4 * self.noise(800, 4000) * np.exp(-16 * self.time / seconds)
        echo *= np.clip(self.time / 0.04 - 0.5, 0, 1)
        room = np.fft.irfft(np.fft.rfft(self.sound) * np.fft.rfft(echo), len(self.time))
        self.sound += room * wet * self.sound.std() / room.std()

    def waver(self, times: int, seconds: float) -> None:
        """Lets it run early and late by that much, as a worn spring does."""
        late = seconds * (self.cycle(times) + 0.3 * self.cycle(3 * times + 1))
        self.sound = np.array(
            [np.interp(self.time - late, self.time, side, period=self.seconds) for side in self.sound]
        )

    def save(self, path: Path, decibels: float) -> None:
        """Writes Ogg Vorbis with that mean level below full scale."""
        sound = self.sound * 10 ** (decibels / 20) / self.sound.std()
        if np.abs(sound).max() > 0.7:
            raise ValueError(f"{path.name} would leave no room for a cross-fade")
        samples = np.round(sound.T * 32767).astype("<i2").tobytes()
        command = [
            "oggenc",
            "--quiet",
            "--raw",
            f"--raw-rate={RATE}",
            "--quality=4",
            "--serial=1",
            "-o",
            str(path),
            "-",
        ]
        subprocess.run(command, input=samples, check=True)


# The tracks

RHYME = """C5:2 C5 A4:2 D5 | C5:3 A4:3 | Bb4:2 Bb4 G4:2 C5 | Bb4:3 G4:3
           A4 Bb4 C5 D5:2 F5 | E5:2 C5 A4:3 | D5:2 Bb4 G4:2 A4 | G4:3 -:3
           C5:2 C5 A4:2 D5 | C5:3 F5:3 | F5:2 E5 D5:2 Bb4 | Db5:3 Bb4:3
           A4 C5 F5 E5:2 C5 | D5:2 A4 F4:3 | G4:2 Bb4 A4:2 G4 | F4:3 -:3"""


def harbour() -> Loop:
    """A slow swell, a horn that half knows the rhyme, and a bell out on the water."""
    loop, beat = Loop(56, seed=1), 0.875
    chords = """D2+A2+F3+E4:8 | Bb2+F3+A3+D4:8 | F2+C3+A3+E4:8 | C3+G3+D4+E4:8
                G2+D3+Bb3+F4:8 | D2+A2+F3+D4:8 | Bb2+F3+A3+D4:8 | A2+E3+G3+D4:8"""
    loop.play(swell, chords, beat, 0.1)
    tune = """-:8 | -:2 A4:2 F4:1.5 Bb4:.5 A4:2 | A4:3 F4 E4:4 | -:2 E4 F4 G4:4
              -:2 Bb4:2 G4:1.5 C5:.5 Bb4:2 | A4:3 G4 F4:4 | -:2 F4 G4 A4:2 D4:2 | E4:5 -:3"""
    loop.play(horn, tune, beat, 0.15, pan=-0.2)
    loop.play(bell, "- D4:15 | -:8 | -:8 | - D4:7 | - D4:15 | -:8", beat, 0.2, pan=0.5)
    loop.reverberate(5, wet=0.7)
    loop.sound += 0.02 * loop.noise(60, 350) * (0.25 + loop.cycle(8) ** 2)
    loop.sound += 0.004 * loop.noise(700, 2200) * loop.cycle(8, -0.15) ** 3
    return loop


def town() -> Loop:
    """The hopscotch rhyme on a music box, over a harmonium."""
    loop, beat = Loop(96 * 0.42, seed=2), 0.42
    loop.play(lambda midi, length: music_box(midi + 12, length), RHYME, beat, 0.24, pan=0.2)
    chords = """A3+C4:12 | Bb3+D4:6 | G3+E4:6 | A3+F4:6 | A3+E4:6 | Bb3+D4:6 | G3+E4:6
                A3+F4:6 | A3+Eb4:6 | Bb3+D4:6 | Bb3+Db4:6 | A3+C4:6 | A3+D4:6 | Bb3+D4:3 Bb3+E4:3 | A3+F4:6"""
    loop.play(harmonium, chords, beat, 0.04, pan=-0.3)
    hops = """F2:3 C3:2 F3 | A2:3 C3:3 | G2:3 D3:2 G3 | C3:3 E3:3 | D3:3 A2:2 D3 | A2:3 E3:3 | G2:3 D3:3 | C3:3 D3:2 E3
              F3:3 C3:2 F3 | A2:3 F3:3 | Bb2:3 F3:2 Bb2 | Bb2:3 F3:3 | C3:3 A2:3 | D3:3 A2:3 | G2:3 C3:3 | F2:3 C3:3"""
    loop.play(harp, hops, beat, 0.17)
    loop.reverberate(2.2, wet=0.35)
    return loop


def heights() -> Loop:
    """Wind over the roofs, a harp in open fifths, and a flute."""
    loop, beat = Loop(96 * 0.5, seed=3), 0.5
    rungs = ["Bb2 F3 C4 D4 A4", "C3 G3 D4 E4 G4", "A2 F3 C4 G4 A4", "D3 A3 E4 F4 C5"]
    rungs += ["Bb2 F3 C4 D4 A4", "G2 D3 A3 Bb3 F4", "D3 A3 E4 F4 A4", "C3 G3 D4 F4 G4"]
    climbs = ["{0} {1} {2} {3} {4}:2 {3} {2} {4}:2 {1}:2".format(*rung.split()) for rung in rungs]
    loop.play(harp, " | ".join(climbs), beat, 0.16, pan=-0.35)
    air = "F4+D5:12 | G4+E5:12 | A4+C5:12 | A4+F5:12 | F4+D5:12 | Bb4+D5:12 | A4+E5:12 | G4+D5:12"
    loop.play(swell, air, beat, 0.022)
    tune = """-:4 D5:2 F5:2 A5:4 | G5:6 E5:2 D5:2 E5:2 | C5:8 -:4 | -:4 A4:2 D5:2 E5:2 F5:2
              E5:4 D5:4 F5:2 A5:2 | Bb5:4 A5:2 F5:2 D5:4 | E5:3 F5 D5:6 -:2 | C5:3 D5 G4:5 -:3"""
    loop.play(flute, tune, beat, 0.075, pan=0.3)
    loop.reverberate(3.8, wet=0.55)
    loop.sound += 0.007 * loop.noise(300, 700) * (0.2 + loop.cycle(3) * loop.cycle(5, 0.3))
    loop.sound += 0.002 * loop.noise(1200, 2500) * loop.cycle(4, 0.4) ** 2
    return loop


def cisterns() -> Loop:
    """A low drone, two voices that lean on it, and one drip for each of the thirty-one."""
    loop, beat = Loop(48, seed=4), 1.0
    for name, level, breaths in (("D2", 0.1, 2), ("A2", 0.06, 3), ("D3", 0.06, 5), ("A3", 0.015, 4)):
        whole_cycles = round(hertz(pitch(name)) * loop.seconds)
        loop.add((loop.cycle(whole_cycles) * 2 - 1) * (0.5 + 0.5 * loop.cycle(breaths, 0.3)), 0, level)
    loop.play(swell, "F3+A3:8 | G3+Bb3:8 | F3+C4:8 | Eb3+Bb3:8 | F3+A3:8 | E3+G3:8", beat, 0.04)
    loop.play(harp, "-:5 A4:2 F4:2 Bb4:3 | -:5 A4:3 F4:4 | -:5 G4:2 Eb4:3 D4:2 | -:5 E4:7", beat, 0.09, pan=0.2)
    for drop in range(31):
        start = (drop + loop.dice.uniform(0.1, 0.9)) * loop.seconds / 31
        sound = drip(pitch(loop.dice.choice(["D5", "A5", "C6", "D6", "F6", "G6"])), 0)
        level, pan = loop.dice.uniform(0.05, 0.14), loop.dice.uniform(-0.8, 0.8)
        for bounce in range(3):
            loop.add(sound, start + 0.37 * bounce, level * 0.35**bounce, pan * (-1) ** bounce)
    loop.reverberate(6, wet=0.7)
    return loop


def drafts() -> Loop:
    """The rhyme misremembered: slower, two steps down in the minor, with notes lost, late or heard backwards."""
    loop, beat = Loop(96 * 0.56, seed=5), 0.56
    two_steps_down = {0: 3, 1: 3, 2: 4, 4: 4, 5: 3, 7: 3, 9: 4, 10: 3}  # In semitones, by the note of the scale.
    for start, length, written in score(RHYME, beat):
        midi = written + 12 - two_steps_down[int(written) % 12] + loop.dice.uniform(-0.12, 0.12)
        # It starts each half well enough, and then loses its way.
        fate = loop.dice.random() if start % (48 * beat) > 11.5 * beat else 1
        sound, pan = music_box(midi - (12 if 0.2 < fate < 0.3 else 0), length), loop.dice.uniform(-0.5, 0.5)
        if fate < 0.1:
            loop.add(shaped(sound[::-1], 0.5, 0.12), start - len(sound) / RATE, 0.13, pan)
        elif fate > 0.2:
            loop.add(sound, start + (0.4 * beat if fate < 0.45 else 0), 0.2, pan)
            loop.add(sound, start + 3 * beat, 0.04, -pan)
    chords = """D3+F3+A3:12 | C3+E3+G3:12 | Bb2+F3+D4:6 | F2+C3+A3:6 | G2+E3+Bb3:6 | A2+E3+A3:6
                D3+F3+A3:12 | G2+D3+Bb3:12 | F2+D3+A3:6 | Bb2+F3+D4:6 | A2+E3+G3:6 | D3+E3+A3:6"""
    loop.play(swell, chords, beat, 0.04)
    loop.waver(9, 0.011)
    loop.reverberate(5, wet=0.7)
    return loop


def fight() -> Loop:
    """A heartbeat, a plucked figure in three, three and two, and a line that creeps by half steps."""
    loop, beat = Loop(128 * 0.27, seed=6), 0.27
    loop.play(drum, "D2 A1:3 " * 32, beat, 0.24)
    pairs = ["D3 A3", "D3 Bb3", "D3 A3", "Eb3 Bb3", "G2 D3", "Bb2 F3", "A2 E3", "A2 G3"]
    figures = ["{1} {0} {0} {1} {0} {0} {1} {0} ".format(*pair.split()) * 2 for pair in pairs]
    loop.play(pizzicato, " | ".join(figures), beat, 0.13, pan=-0.25)
    loop.play(
        swell, "D2+F3:16 | D2+G3:16 | D2+F3:16 | Eb2+G3:16 | G2+Bb3:16 | Bb2+D4:16 | A2+D4:16 | A2+C#4:16", beat, 0.035
    )
    line = """-:16 | -:4 D4:4 G4:4 F4:4 | E4:4 F4:8 -:4 | G4:6 F4:2 Eb4:8
              D4:8 -:4 G4:2 A4:2 | Bb4:8 A4:4 F4:4 | E4:12 F4:4 | E4:8 C#4:6 -:2"""
    loop.play(horn, line, beat, 0.06, pan=0.3)
    loop.reverberate(1.8, wet=0.3)
    return loop


TRACKS = {harbour: -24, town: -24, heights: -24, cisterns: -25, drafts: -25, fight: -23}

if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    for compose, loudness in TRACKS.items():
        compose().save(folder / f"{compose.__name__}.ogg", loudness)
