#include "strategy.h"

#include "clew/base/memory.h"

void *strategy_create(size_t size, Pruner *pruner)
{
    const Warehouse *warehouse = pruner->problem.warehouse;
    Strategy *strategy = memory_allocate(1, size);
    *strategy = (Strategy){
        .pruner = pruner,
        .tree = tree_create(warehouse),
        .open = open_list_create(warehouse->meter),
        .matching = {.problem = &pruner->problem},
        .position = position_create(warehouse),
        .starts = memory_allocate(warehouse->cells, sizeof(Cell)),
        .boxes = memory_allocate(warehouse->box_count, sizeof(Cell)),
    };
    strategy->start_count =
        problem_list_starts(&pruner->problem, &strategy->position, strategy->starts);
    return strategy;
}

void strategy_free(Strategy *strategy)
{
    if (strategy == NULL) {
        return;
    }
    if (strategy->release != NULL) {
        strategy->release(strategy);
    }
    tree_free(&strategy->tree);
    open_list_free(&strategy->open);
    position_free(&strategy->position);
    free(strategy->starts);
    free(strategy->boxes);
    free(strategy);
}

bool strategy_load_root(Strategy *strategy)
{
    if (strategy->start_count == 0) {
        return false;
    }
    position_load(&strategy->position, strategy->pruner->problem.origins,
                  strategy->starts[--strategy->start_count]);
    return true;
}

void strategy_choose_boxes(Strategy *strategy)
{
    position_number_corrals(&strategy->position);
    strategy->box_count =
        pi_corral_choose_boxes(&strategy->pruner->corrals, &strategy->position, strategy->boxes);
}
