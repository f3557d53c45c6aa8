/* Listens to a captured stream: 22050 samples a second, signed, 16 bits, low byte first. */
#ifndef TESTS_SUPPORT_PITCH_H
#define TESTS_SUPPORT_PITCH_H

#include "clew/base/text.h"

enum { PITCH_BYTES_A_SECOND = 44100, PITCH_WAV_HEADER_BYTES = 44, PITCH_SILENCE = -1 };

/* MIDI's numbers, in which 69 is the A of 440 Hz. */
enum { NOTE_C = 0, NOTE_D = 2, NOTE_E = 4, NOTE_F = 5, NOTE_G = 7, NOTE_A = 9, NOTE_B = 11 };
#define NOTE(letter, octave) (NOTE_##letter + 12 * ((octave) + 1))

Text pitch_excerpt(Text stream, int from_ms, int length_ms);

/* The stream from its first sound on. */
Text pitch_skip_silence(Text stream);

int pitch_sample(Text stream, size_t index);

/* The amplitude of one frequency, in the units of a sample. */
double pitch_strength(Text stream, double hertz);
double pitch_hertz(int note);

/* The strongest note from `lowest` up, or PITCH_SILENCE. */
int pitch_strongest(Text stream, int lowest);

#endif
