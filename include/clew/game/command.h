/* The requests that keys are bound to. A mode offers those that it understands. */
#ifndef CLEW_GAME_COMMAND_H
#define CLEW_GAME_COMMAND_H

#include "clew/game/action.h"

typedef enum {
    COMMAND_NONE,
    /* Four each, in the order of Direction. */
    COMMAND_UP,
    COMMAND_RIGHT,
    COMMAND_DOWN,
    COMMAND_LEFT,
    COMMAND_RUN_UP,
    COMMAND_RUN_RIGHT,
    COMMAND_RUN_DOWN,
    COMMAND_RUN_LEFT,
    COMMAND_ONE_UP,
    COMMAND_ONE_RIGHT,
    COMMAND_ONE_DOWN,
    COMMAND_ONE_LEFT,
    COMMAND_TWO_UP,
    COMMAND_TWO_RIGHT,
    COMMAND_TWO_DOWN,
    COMMAND_TWO_LEFT,
    /* These become an action or a plan. */
    COMMAND_HINT,
    COMMAND_FOLLOW,
    COMMAND_CYCLE,
    COMMAND_EXPLORE,
    COMMAND_TRAVEL,
    COMMAND_WAIT,
    COMMAND_USE_1,
    COMMAND_USE_2,
    COMMAND_USE_3,
    /* These never reach a mode. */
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_MAP,
    COMMAND_LEVELS,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    COMMAND_RESTART,
    COMMAND_NEW,
    COMMAND_PAUSE,
    COMMAND_SOUND,
    COMMAND_HELP,
    COMMAND_ACTIONS,
    COMMAND_MENU,
    COMMAND_QUIT,
} Command;
enum { COMMAND_COUNT = COMMAND_QUIT + 1 };

/* Each returns false where the command is not of that sort. */
bool command_to_action(Command command, Action *action);
bool command_to_plan(Command command, Plan *plan);

#endif
