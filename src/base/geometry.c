#include "clew/base/geometry.h"

const char *const direction_names[DIRECTION_COUNT] = {"up", "right", "down", "left"};

Direction direction_set_first(DirectionSet set)
{
    Direction direction = DIRECTION_UP;
    while (direction < DIRECTION_LEFT && !(set & direction_bit(direction))) {
        direction++;
    }
    return direction;
}
