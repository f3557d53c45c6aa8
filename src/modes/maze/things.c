#include "clew/base/memory.h"
#include "maze_game.h"

const Thing thing_coin = {"the hint: coins to pick up", "o ", "◉ ", INK_TREASURE, LAYER_MARK};
const Thing thing_other_route = {"another way, just as short", "' ", "◦ ", INK_FAINT, LAYER_MARK};
const Thing thing_detour = {"your detours", ". ", "• ", INK_DANGER, LAYER_MARK};
const Thing thing_open = {"open: still to be searched", "o ", "□ ", INK_GOOD, LAYER_MARK};
const Thing thing_closed = {"closed: searched", ": ", "░░", INK_VIOLET, LAYER_MARK};

const Thing thing_grown_player[DIRECTION_COUNT] = {
    [DIRECTION_UP] = {"you", "@)", "◢◣", INK_PLAYER, LAYER_ACTOR},
    [DIRECTION_RIGHT] = {"you", "(@", "■►", INK_PLAYER, LAYER_ACTOR},
    [DIRECTION_DOWN] = {"you", "(@", "◥◤", INK_PLAYER, LAYER_ACTOR},
    [DIRECTION_LEFT] = {"you", "@)", "◄■", INK_PLAYER, LAYER_ACTOR},
};

static const Goal goals[] = {
    {"exit", {"the exit", "> ", "◆ ", INK_GOAL, LAYER_OBJECT}},
    {"mushroom", {"the mushroom", "qp", "▜▛", INK_RED, LAYER_OBJECT}},
    {"star", {"the star", "**", "★ ", INK_YELLOW, LAYER_OBJECT}},
    {"pipe", {"the pipe", "[]", "╓╖", INK_GOAL, LAYER_OBJECT}},
    {"key", {"the key", "O-", "○┬", INK_TREASURE, LAYER_OBJECT}},
    {"flag", {"the flag", "|>", "│►", INK_RED, LAYER_OBJECT}},
    {"gem", {"the gem", "<>", "◈ ", INK_GOAL, LAYER_OBJECT}},
    {"crown", {"the crown", "WW", "♛ ", INK_TREASURE, LAYER_OBJECT}},
};

const Goal *goal_at(size_t index)
{
    return index < COUNT_OF(goals) ? &goals[index] : NULL;
}

const Goal *goal_named(Text name)
{
    size_t index = 0;
    while (goal_at(index) != NULL && !text_equal(name, goals[index].name)) {
        index++;
    }
    return goal_at(index);
}
