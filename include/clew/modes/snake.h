/* Snake: the real-time mode. docs/snake.md has its rules. */
#ifndef CLEW_MODES_SNAKE_H
#define CLEW_MODES_SNAKE_H

#include "clew/game/mode.h"

extern const Mode snake_mode;

#endif
