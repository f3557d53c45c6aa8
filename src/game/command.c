#include "clew/game/command.h"

static bool direction_from(Command command, Command first, Direction *direction)
{
    if (command < first || command >= first + DIRECTION_COUNT) {
        return false;
    }
    *direction = (Direction)(command - first);
    return true;
}

bool command_to_action(Command command, Action *action)
{
    Direction direction;
    if (direction_from(command, COMMAND_UP, &direction) ||
        direction_from(command, COMMAND_ONE_UP, &direction)) {
        *action = (Action){.kind = ACTION_STEP, .direction = direction};
    } else if (direction_from(command, COMMAND_TWO_UP, &direction)) {
        *action = (Action){.kind = ACTION_STEP, .direction = direction, .number = 1};
    } else if (command >= COMMAND_USE_1 && command <= COMMAND_USE_3) {
        *action = (Action){.kind = ACTION_USE, .number = (int32_t)(command - COMMAND_USE_1)};
    } else if (command == COMMAND_HINT) {
        *action = (Action){.kind = ACTION_HINT};
    } else if (command == COMMAND_CYCLE) {
        *action = (Action){.kind = ACTION_CYCLE};
    } else if (command == COMMAND_WAIT) {
        *action = (Action){.kind = ACTION_WAIT};
    } else {
        return false;
    }
    return true;
}

bool command_to_plan(Command command, Plan *plan)
{
    Direction direction;
    if (direction_from(command, COMMAND_RUN_UP, &direction)) {
        *plan = (Plan){.kind = PLAN_RUN, .direction = direction};
    } else if (command == COMMAND_FOLLOW) {
        *plan = (Plan){.kind = PLAN_FOLLOW};
    } else if (command == COMMAND_EXPLORE) {
        *plan = (Plan){.kind = PLAN_EXPLORE};
    } else if (command == COMMAND_TRAVEL) {
        *plan = (Plan){.kind = PLAN_TRAVEL};
    } else {
        return false;
    }
    return true;
}
