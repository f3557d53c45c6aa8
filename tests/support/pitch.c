#include "support/pitch.h"

#include <math.h>

enum { HIGHEST_NOTE = NOTE(C, 8), AUDIBLE = 20 };

Text pitch_excerpt(Text stream, int from_ms, int length_ms)
{
    size_t from = (size_t)from_ms * PITCH_BYTES_A_SECOND / 2000 * 2;
    size_t length = (size_t)length_ms * PITCH_BYTES_A_SECOND / 2000 * 2;
    stream = text_after(stream, from < stream.size ? from : stream.size);
    return (Text){stream.data, length < stream.size ? length : stream.size};
}

int pitch_sample(Text stream, size_t index)
{
    const uint8_t *bytes = (const uint8_t *)stream.data + 2 * index;
    return (int16_t)(bytes[0] | bytes[1] << 8);
}

Text pitch_skip_silence(Text stream)
{
    while (stream.size >= 2 && pitch_sample(stream, 0) == 0) {
        stream = text_after(stream, 2);
    }
    return stream;
}

/* Goertzel's filter, under a triangular window. */
double pitch_strength(Text stream, double hertz)
{
    size_t count = stream.size / 2;
    double coefficient = 2 * cos(2 * acos(-1) * hertz * 2 / PITCH_BYTES_A_SECOND);
    double last = 0;
    double before = 0;
    for (size_t i = 0; i < count; i++) {
        double window = 1 - fabs(2 * (double)i / (double)count - 1);
        double next = pitch_sample(stream, i) * window + coefficient * last - before;
        before = last;
        last = next;
    }
    double power = last * last + before * before - coefficient * last * before;
    return count > 0 ? 4 * sqrt(fabs(power)) / (double)count : 0;
}

double pitch_hertz(int note)
{
    return 440 * pow(2, (note - NOTE(A, 4)) / 12.0);
}

int pitch_strongest(Text stream, int lowest)
{
    int strongest = PITCH_SILENCE;
    double most = AUDIBLE;
    for (int note = lowest; note <= HIGHEST_NOTE; note++) {
        double strength = pitch_strength(stream, pitch_hertz(note));
        if (strength > most) {
            most = strength;
            strongest = note;
        }
    }
    return strongest;
}
