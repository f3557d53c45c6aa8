#include "portfolio.h"

#include "best_first.h"
#include "clew/base/memory.h"
#include "packing_search.h"
#include "roles.h"

/* A turn is long enough for a search to get some good out of the processor's cache. */
enum { TICKS_PER_TURN = 250000 };

typedef struct {
    const Role *role;
    Strategy *strategy; /* NULL until what it needs is ready */
    uint64_t share;
    uint64_t work;
} Member;

/* Where a way through ends in a tree. */
typedef struct {
    const Tree *tree;
    NodeId node;
} Ending;

struct Portfolio {
    const Warehouse *warehouse;
    bool fewest_pushes;
    Pruner *pruners[MOTION_COUNT];
    Hotspots hotspots[MOTION_COUNT];
    PackingSearch *packings[MOTION_COUNT];
    Position scratch;
    size_t motions_ready;
    size_t motion_count;
    Member members[MAX_ROLES];
    size_t member_count;
    Member *active;
    uint64_t turn_end;
    size_t progress;
    Ending endings[MOTION_COUNT];
};

Portfolio *portfolio_create(const Warehouse *warehouse, bool fewest_pushes)
{
    Portfolio *portfolio = memory_allocate(1, sizeof *portfolio);
    portfolio->warehouse = warehouse;
    portfolio->fewest_pushes = fewest_pushes;
    portfolio->scratch = position_create(warehouse);

    /* With goals to spare there is no one position to pull from. */
    bool can_pull = warehouse->goal_count == warehouse->box_count;
    portfolio->motion_count = can_pull ? MOTION_COUNT : 1;
    for (size_t i = 0; role_at(i) != NULL; i++) {
        const Role *role = role_at(i);
        if (role->finds_fewest == fewest_pushes &&
            (can_pull || (role->motion == MOTION_PUSH && !role->packs_in_order))) {
            portfolio->members[portfolio->member_count++] =
                (Member){.role = role, .share = role_share(role, warehouse)};
        }
    }
    return portfolio;
}

void portfolio_free(Portfolio *portfolio)
{
    if (portfolio == NULL) {
        return;
    }
    for (size_t i = 0; i < portfolio->member_count; i++) {
        strategy_free(portfolio->members[i].strategy);
    }
    for (size_t motion = 0; motion < MOTION_COUNT; motion++) {
        packing_search_free(portfolio->packings[motion]);
        hotspots_free(&portfolio->hotspots[motion]);
        pruner_free(portfolio->pruners[motion]);
    }
    position_free(&portfolio->scratch);
    free(portfolio);
}

static void prepare_problem(Portfolio *portfolio, Motion motion)
{
    Pruner *pruner = portfolio->pruners[motion];
    if (pruner == NULL) {
        portfolio->pruners[motion] = pruner_create(portfolio->warehouse, motion);
        portfolio->hotspots[motion] = hotspots_create(&portfolio->pruners[motion]->problem);
    } else if (problem_prepare(&pruner->problem, &pruner->finder, &portfolio->scratch)) {
        portfolio->motions_ready++;
    }
}

static void prepare_member(Portfolio *portfolio, Member *member)
{
    const Role *role = member->role;
    Pruner *pruner = portfolio->pruners[role->motion];
    Hotspots *hotspots = &portfolio->hotspots[role->motion];
    PackingSearch **packing = &portfolio->packings[role->motion];
    if (role->style == NULL) {
        member->strategy = best_first_begin(pruner, role->finds_fewest);
    } else if (!hotspots_prepare(hotspots, &pruner->finder, &portfolio->scratch)) {
        return;
    } else if (!role->packs_in_order) {
        member->strategy = fess_begin(pruner, hotspots, NULL, role->style);
    } else if (*packing == NULL) {
        Pruner *opposite = portfolio->pruners[motion_reversed(role->motion)];
        *packing = packing_search_begin(&pruner->problem, opposite);
    } else {
        const PackingOrder *order = packing_search_step(*packing);
        member->strategy = order != NULL ? fess_begin(pruner, hotspots, order, role->style) : NULL;
    }
}

/* Looks for a new position in the trees that grow from the other end. */
static bool meets_another(Portfolio *portfolio, const Member *member)
{
    for (size_t i = 0; i < portfolio->member_count; i++) {
        const Member *other = &portfolio->members[i];
        if (other->strategy != NULL && other->role->motion != member->role->motion) {
            NodeId node = tree_find(&other->strategy->tree, &member->strategy->position);
            if (node != NO_NODE) {
                portfolio->endings[other->role->motion] = (Ending){&other->strategy->tree, node};
                return true;
            }
        }
    }
    return false;
}

static SolverStatus search(Portfolio *portfolio, const Member *member)
{
    Strategy *strategy = member->strategy;
    StrategyStatus status = strategy->step(strategy);
    if (status == STRATEGY_BUSY) {
        return SOLVER_SEARCHING;
    }
    if (status == STRATEGY_EXHAUSTED) {
        return SOLVER_UNSOLVABLE;
    }
    portfolio->warehouse->meter->positions++;
    size_t arrived = problem_count_arrived(&strategy->pruner->problem, &strategy->position);
    portfolio->progress = arrived > portfolio->progress ? arrived : portfolio->progress;
    if (status == STRATEGY_FINISHED ||
        (!portfolio->fewest_pushes && meets_another(portfolio, member))) {
        portfolio->endings[member->role->motion] = (Ending){&strategy->tree, strategy->latest};
        return SOLVER_SOLVED;
    }
    return SOLVER_SEARCHING;
}

/* The member that has had the least of its share. */
static Member *next_in_turn(Portfolio *portfolio)
{
    Member *next = &portfolio->members[0];
    for (size_t i = 1; i < portfolio->member_count; i++) {
        Member *member = &portfolio->members[i];
        if (member->work * next->share < next->work * member->share) {
            next = member;
        }
    }
    return next;
}

SolverStatus portfolio_step(Portfolio *portfolio)
{
    if (portfolio->motions_ready < portfolio->motion_count) {
        prepare_problem(portfolio, (Motion)portfolio->motions_ready);
        return SOLVER_SEARCHING;
    }
    const Meter *meter = portfolio->warehouse->meter;
    uint64_t before = meter->work;
    if (before >= portfolio->turn_end) {
        portfolio->active = next_in_turn(portfolio);
        portfolio->turn_end = before + TICKS_PER_TURN;
    }
    SolverStatus status = SOLVER_SEARCHING;
    if (portfolio->active->strategy == NULL) {
        prepare_member(portfolio, portfolio->active);
    } else {
        status = search(portfolio, portfolio->active);
    }
    portfolio->active->work += meter->work - before;
    return status;
}

size_t portfolio_progress(const Portfolio *portfolio)
{
    return portfolio->progress;
}

Move *portfolio_solution(const Portfolio *portfolio, size_t *count)
{
    Ending pushed = portfolio->endings[MOTION_PUSH];
    Ending pulled = portfolio->endings[MOTION_PULL];
    size_t middle = tree_depth(pushed.tree, pushed.node);
    *count = middle + tree_depth(pulled.tree, pulled.node);
    Move *moves = memory_allocate(*count, sizeof *moves);
    for (size_t i = middle; i-- > 0;) {
        const TreeNode *node = tree_node(pushed.tree, pushed.node);
        moves[i] = node->move;
        pushed.node = node->parent;
    }
    for (size_t i = middle; i < *count; i++) {
        const TreeNode *node = tree_node(pulled.tree, pulled.node);
        Cell player = tree_node(pulled.tree, node->parent)->move.player;
        moves[i] = (Move){node->move.to, node->move.from, player};
        pulled.node = node->parent;
    }
    return moves;
}
