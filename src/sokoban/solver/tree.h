/* The positions that a search has seen, each with the move that led to it. */
#ifndef CLEW_SOKOBAN_SOLVER_TREE_H
#define CLEW_SOKOBAN_SOLVER_TREE_H

#include "pool.h"
#include "position.h"

typedef uint32_t NodeId;
enum { NO_NODE = 0 };

typedef struct {
    uint32_t hash;
    NodeId next_in_bucket;
    NodeId parent;
    uint32_t cost; /* for the search's own use, as is the mark; both begin as 0 */
    uint16_t mark;
    Move move; /* its player is the position's anchor */
    CellBits boxes[];
} TreeNode;

typedef struct {
    const Warehouse *warehouse;
    Pool nodes;
    Pool buckets;
    uint32_t round_size; /* the power of two at or below the number of buckets */
} Tree;

Tree tree_create(const Warehouse *warehouse);
void tree_free(Tree *tree);

/* Forgets every position, and keeps the memory. */
void tree_clear(Tree *tree);

/* Positions are compared in full, never by their hash alone. */
NodeId tree_find(const Tree *tree, const Position *position);

/* The position must be new. A root has NO_NODE for a parent. */
NodeId tree_add(Tree *tree, const Position *position, NodeId parent, Move move);

/* The moves from its root; 0 for NO_NODE. */
size_t tree_depth(const Tree *tree, NodeId id);

static inline TreeNode *tree_node(const Tree *tree, NodeId id)
{
    return pool_at(&tree->nodes, id);
}

static inline void tree_load(const Tree *tree, NodeId id, Position *position)
{
    const TreeNode *node = tree_node(tree, id);
    position_load(position, node->boxes, node->move.player);
}

#endif
