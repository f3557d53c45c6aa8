#include "ini.h"

#include <string.h>

#include "clew/base/memory.h"

/* The last two are the no-break space, which comes with text copied from a web page, and the
 * space of East Asian keyboards. */
static const char *const blanks[] = {" ", "\t", "\xC2\xA0", "\xE3\x80\x80"};

/* The length of the blank at one end of the text, or 0. */
static size_t blank_length(Text text, bool at_end)
{
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        size_t length = strlen(blanks[i]);
        if (length <= text.size &&
            text_starts_with(text_after(text, at_end ? text.size - length : 0), blanks[i])) {
            return length;
        }
    }
    return 0;
}

static Text trim(Text text)
{
    for (size_t length; (length = blank_length(text, false)) > 0;) {
        text = text_after(text, length);
    }
    for (size_t length; (length = blank_length(text, true)) > 0;) {
        text.size -= length;
    }
    return text;
}

static bool is_one_of(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte) != NULL;
}

static size_t length_before_any(Text text, const char *set)
{
    size_t length = 0;
    while (length < text.size && !is_one_of(text.data[length], set)) {
        length++;
    }
    return length;
}

static bool is_comment_or_nothing(Text text)
{
    text = trim(text);
    return text.size == 0 || is_one_of(text.data[0], "#;");
}

/* The length of the quoted value that the text begins with, or 0 where it begins with none. */
static size_t quoted_length(Text text)
{
    if (text.size == 0 || !is_one_of(text.data[0], "\"'")) {
        return 0;
    }
    for (size_t i = 1; i < text.size; i++) {
        if (text.data[i] == text.data[0] && is_comment_or_nothing(text_after(text, i + 1))) {
            return i + 1;
        }
    }
    return 0;
}

/* A comment begins after a blank, and says something. So "C#" is a name, and "l ;" two keys. */
static Text without_comment(Text text)
{
    for (size_t i = 0; i + 1 < text.size; i++) {
        Text before = {text.data, i};
        if (is_one_of(text.data[i], "#;") && (i == 0 || blank_length(before, true) > 0)) {
            return trim(before);
        }
    }
    return text;
}

static IniLine parse_section(Text line)
{
    Text inside = text_after(line, 1);
    size_t length = length_before_any(inside, "]");
    IniLine parsed = {.kind = INI_SECTION, .name = trim((Text){inside.data, length})};
    if (length == inside.size) {
        parsed.fault = "the section's name lacks its \"]\"";
    } else if (!is_comment_or_nothing(text_after(inside, length + 1))) {
        parsed.fault = "a section's name needs a line of its own";
    }
    return parsed;
}

IniLine ini_parse(Text line)
{
    line = trim(line);
    if (is_comment_or_nothing(line)) {
        return (IniLine){.kind = INI_NOTHING};
    }
    if (line.data[0] == '[') {
        return parse_section(line);
    }
    size_t length = length_before_any(line, "=:");
    if (length == 0 || length == line.size) {
        return (IniLine){.kind = INI_NOTHING, .fault = "expected \"setting = value\""};
    }
    IniLine parsed = {.kind = INI_SETTING, .name = trim((Text){line.data, length})};
    Text rest = trim(text_after(line, length + 1));
    size_t quoted = quoted_length(rest);
    parsed.written = quoted > 0 ? (Text){rest.data, quoted} : without_comment(rest);
    parsed.value = quoted > 0 ? (Text){rest.data + 1, quoted - 2} : parsed.written;
    return parsed;
}

/* People expect an .ini file to begin with a heading, though these settings need none. */
static bool is_top_level(Text section)
{
    return section.size == 0 || text_equal_any_case(section, "clew") ||
           text_equal_any_case(section, "general") || text_equal_any_case(section, "settings") ||
           text_equal_any_case(section, "options");
}

void ini_full_key(Text section, Text name, Buffer *key)
{
    buffer_truncate(key, 0);
    name = text_equal_any_case(name, "colour") ? text_of("color") : name;
    if (!is_top_level(section) && length_before_any(name, ".") == name.size) {
        buffer_add(key, section);
        buffer_add_byte(key, '.');
    }
    buffer_add(key, name);
    for (size_t i = 0; i < key->size; i++) {
        if (key->data[i] >= 'A' && key->data[i] <= 'Z') {
            key->data[i] += 'a' - 'A';
        }
    }
}

/* Tried with a comment after it, since the line that it goes into may have one. */
static bool reads_back(Text value, const char *quote)
{
    Buffer line = {0};
    buffer_printf(&line, "key = %s%.*s%s # comment", quote, TEXT_ARGS(value), quote);
    Text read = ini_parse(buffer_text(&line)).value;
    bool same = read.size == value.size &&
                (read.size == 0 || memcmp(read.data, value.data, read.size) == 0);
    buffer_free(&line);
    return same;
}

bool ini_add_value(Buffer *line, Text value)
{
    static const char *const quotes[] = {"", "\"", "'"};
    bool one_line = length_before_any(value, "\r\n") == value.size;
    for (size_t i = 0; one_line && i < COUNT_OF(quotes); i++) {
        bool opens_a_quote = i == 0 && value.size > 0 && is_one_of(value.data[0], "\"'");
        if (!opens_a_quote && reads_back(value, quotes[i])) {
            buffer_printf(line, "%s%.*s%s", quotes[i], TEXT_ARGS(value), quotes[i]);
            return true;
        }
    }
    return false;
}
