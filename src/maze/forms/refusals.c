#include "forms.h"

Text form_symbol_name(const Line *line, size_t index)
{
    enum { LONGEST_QUOTE = 24 };
    Text unknown = line->unknown;
    switch (symbol_at(line->symbols, index)) {
    case SYMBOL_BLOCK:
        return text_of("█");
    case SYMBOL_SHADE:
        return text_of("·");
    case SYMBOL_CORNER:
        return text_of("┼");
    case SYMBOL_CHOSEN:
    case SYMBOL_UNKNOWN:
        return unknown.size == 0 || unknown.data[0] == '\0'
                   ? text_of("?")
                   : (Text){unknown.data,
                            unknown.size < LONGEST_QUOTE ? unknown.size : LONGEST_QUOTE};
    default:
        return (Text){line->symbols.data + index, 1};
    }
}

bool form_check_symbols(const Line *line, const Alphabet *alphabet, Error *error)
{
    if (line->counts[MEANS_NOTHING] == 0) {
        return true;
    }
    size_t index = line->indent;
    while (alphabet->meanings[symbol_at(line->symbols, index)] != MEANS_NOTHING) {
        index++;
    }
    bool wall_helps = alphabet->style != STYLE_THIN && line->kind == LINE_ROW;
    Text name = form_symbol_name(line, index);
    return error_at_line(error, line->number,
                         "\"%.*s\" in column %zu is not a wall, a floor or a mark; %s",
                         TEXT_ARGS(name), index + 1,
                         wall_helps ? "name the wall with --wall, and all else is floor"
                                    : "take it out of the drawing");
}

bool form_refuse_second(size_t line, Error *error)
{
    return error_at_line(error, line, "a second drawing begins here; keep one maze in a file");
}
