#include "pruner.h"

#include "clew/base/memory.h"

Pruner *pruner_create(const Warehouse *warehouse, Motion motion)
{
    Pruner *pruner = memory_allocate(1, sizeof *pruner);
    pruner->problem = problem_create(warehouse, motion);
    pruner->finder = move_finder_create(warehouse);
    pruner->freezer = freezer_create(&pruner->problem);
    pruner->corrals = corral_finder_create(&pruner->problem);
    pruner->corral_search =
        corral_search_create(&pruner->problem, &pruner->freezer, &pruner->corrals);
    return pruner;
}

void pruner_free(Pruner *pruner)
{
    if (pruner != NULL) {
        corral_search_free(&pruner->corral_search);
        corral_finder_free(&pruner->corrals);
        freezer_free(&pruner->freezer);
        move_finder_free(&pruner->finder);
        problem_free(&pruner->problem);
        free(pruner);
    }
}

bool pruner_freezes(Pruner *pruner, const CellBits *boxes, Cell moved)
{
    return pruner->problem.motion == MOTION_PUSH &&
           freezer_test(&pruner->freezer, boxes, moved) == FREEZE_OFF_GOAL;
}

bool pruner_proves_loss(Pruner *pruner, Position *position, Cell moved)
{
    if (pruner->problem.motion == MOTION_PUSH &&
        (moved == NO_CELL ||
         freezer_test(&pruner->freezer, position->box_set, moved) != FREEZE_NONE) &&
        freezer_blocks_way(&pruner->freezer, position, &pruner->finder)) {
        return true;
    }
    position_number_corrals(position);
    return corral_is_deadlocked(&pruner->corral_search, position, moved);
}
