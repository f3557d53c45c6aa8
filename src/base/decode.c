/* iconv would do this, but a static binary finds none of its conversion modules. */
#include "clew/base/decode.h"

#include <string.h>

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

enum { SAMPLE_BYTES = 4096, BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

static Text sample_of(Text bytes)
{
    return (Text){bytes.data, bytes.size < SAMPLE_BYTES ? bytes.size : SAMPLE_BYTES};
}

static Encoding detect(Text bytes)
{
    if (text_starts_with(bytes, "\xFF\xFE")) {
        return ENCODING_UTF16_LITTLE;
    }
    if (text_starts_with(bytes, "\xFE\xFF")) {
        return ENCODING_UTF16_BIG;
    }
    /* Without a mark, UTF-16 shows by the zero bytes of its ASCII, which all fall on one side. */
    Text sample = sample_of(bytes);
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample.size; i++) {
        zeros[i % 2] += sample.data[i] == '\0';
    }
    size_t many = sample.size / 16 + 1;
    if (zeros[1] > many && zeros[0] < zeros[1] / 8 + 1) {
        return ENCODING_UTF16_LITTLE;
    }
    return zeros[0] > many && zeros[1] < zeros[0] / 8 + 1 ? ENCODING_UTF16_BIG : ENCODING_BYTES;
}

static uint32_t unit_at(Text bytes, size_t index, Encoding encoding)
{
    uint32_t first = (uint8_t)bytes.data[index];
    uint32_t second = (uint8_t)bytes.data[index + 1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static void convert_utf16(Text bytes, Encoding encoding, Buffer *utf8)
{
    for (size_t i = 0; i + 1 < bytes.size; i += 2) {
        uint32_t character = unit_at(bytes, i, encoding);
        uint32_t next = i + 3 < bytes.size ? unit_at(bytes, i + 2, encoding) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        } else if ((character & 0xF800) == 0xD800) {
            character = TEXT_BAD_CHARACTER;
        }
        if (character != BYTE_ORDER_MARK) {
            buffer_add_character(utf8, character);
        }
    }
}

static void convert_latin1(Text bytes, Buffer *utf8)
{
    /* Windows keeps its quotes and dashes where Latin-1 has control codes. */
    static const uint16_t windows[32] = {
        0x20AC, '?',    0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, '?',    0x017D, '?',    '?',    0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, '?',    0x017E, 0x0178};
    for (size_t i = 0; i < bytes.size; i++) {
        uint8_t byte = (uint8_t)bytes.data[i];
        buffer_add_character(utf8, byte >= 0x80 && byte < 0xA0 ? windows[byte - 0x80] : byte);
    }
}

static bool is_utf8(Text text)
{
    while (text.size > 0) {
        /* Large files are nearly all ASCII, which passes eight bytes at a time. */
        uint64_t eight;
        if (text.size >= sizeof eight) {
            memcpy(&eight, text.data, sizeof eight);
            if ((eight & UINT64_C(0x8080808080808080)) == 0) {
                text = (Text){text.data + sizeof eight, text.size - sizeof eight};
                continue;
            }
        }
        size_t before = text.size;
        if (text_take_character(&text) == TEXT_BAD_CHARACTER && before - text.size == 1) {
            return false;
        }
    }
    return true;
}

static bool has_nul(Text text)
{
    return text.size > 0 && memchr(text.data, '\0', text.size) != NULL;
}

bool decode_looks_binary(Text bytes)
{
    if (detect(bytes) != ENCODING_BYTES) {
        return false;
    }
    Text sample = sample_of(bytes);
    size_t controls = 0;
    for (size_t i = 0; i < sample.size; i++) {
        uint8_t byte = (uint8_t)sample.data[i];
        controls += byte < ' ' && strchr("\t\n\v\f\r\a\x1a\x1b", byte) == NULL;
    }
    return has_nul(sample) || controls > 2 + sample.size / 32;
}

bool decode_text(Text bytes, Buffer *storage, Text *text, Error *error)
{
    if (decode_looks_binary(bytes)) {
        return error_at_line(error, 1, "this is a binary file, not text");
    }
    Encoding encoding = detect(bytes);
    *text = text_after(bytes, text_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0);
    if (encoding != ENCODING_BYTES) {
        convert_utf16(bytes, encoding, storage);
        *text = buffer_text(storage);
    } else if (!is_utf8(*text)) {
        convert_latin1(*text, storage);
        *text = buffer_text(storage);
    }
    if (text->size > 0 && text->data[text->size - 1] == DOS_END_OF_FILE) {
        text->size--;
    }
    return !has_nul(*text) || error_at_line(error, 1, "this is a binary file, not text");
}
