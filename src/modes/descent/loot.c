#include "loot.h"

const LootKind loot_kinds[LOOT_COUNT] = {
    [LOOT_NONE] = {.symbol = '.', .name = "nothing"},
    [LOOT_GOLD] = {.symbol = '$',
                   .name = "gold",
                   .note = "A purse of gold.",
                   .amount = 10,
                   .weight = 12,
                   .thing = {"gold: your score, or spend it", "$ ", "$ ", INK_TREASURE,
                             LAYER_OBJECT}},
    [LOOT_CHEST] = {.symbol = 'C',
                    .name = "chest",
                    .note = "A whole chest of gold!",
                    .amount = 50,
                    .thing = {"a chest of gold", "$$", "$$", INK_TREASURE, LAYER_OBJECT}},
    [LOOT_OIL] = {.symbol = '!',
                  .name = "oil",
                  .note = "A flask of oil.",
                  .amount = 40,
                  .weight = 3,
                  .thing = {"oil for your lamp", "! ", "! ", INK_WARNING, LAYER_OBJECT}},
    [LOOT_THREAD] = {.symbol = 'o',
                     .name = "thread",
                     .note = "A spool of thread.",
                     .amount = 15,
                     .weight = 2,
                     .price = 25,
                     .thing = {"a spool of thread", "o ", "◎ ", INK_HINT, LAYER_OBJECT}},
    [LOOT_HEART] = {.symbol = 'h',
                    .name = "heart",
                    .note = "You feel better.",
                    .amount = 1,
                    .price = 150,
                    .thing = {"a heart", "+ ", "♡ ", INK_PINK, LAYER_OBJECT}},
    [LOOT_KEY_A] = {.symbol = 'a',
                    .name = "key",
                    .note = "Key A. Its door is not far.",
                    .thing = {"key", "a-", "a╖", INK_TEAL, LAYER_OBJECT}},
    [LOOT_KEY_B] = {.symbol = 'b',
                    .name = "key",
                    .note = "Key B. Its door is not far.",
                    .thing = {"key B", "b-", "b╖", INK_PINK, LAYER_OBJECT}},
    [LOOT_PICK] = {.symbol = 'T',
                   .name = "pick",
                   .note = "A pick: it breaks one wall.",
                   .weight = 1,
                   .price = 50,
                   .thing = {"pick: breaks a wall", "T ", "T ", INK_GOOD, LAYER_OBJECT}},
    [LOOT_HOP] = {.symbol = '/',
                  .name = "hop",
                  .note = "A pole: hop over a wall or a monster.",
                  .weight = 1,
                  .price = 50,
                  .thing = {"hop: over wall or monster", "/ ", "/ ", INK_GOOD, LAYER_OBJECT}},
    [LOOT_DECOY] = {.symbol = '%',
                    .name = "decoy",
                    .note = "A decoy: it draws off whatever chases.",
                    .weight = 1,
                    .price = 70,
                    .thing = {"decoy: draws chasers off", "% ", "% ", INK_GOOD, LAYER_OBJECT}},
    [LOOT_MAP] = {.symbol = 'm',
                  .name = "scrap",
                  .note = "A scrap of map: it shows what is near.",
                  .weight = 1,
                  .price = 20,
                  .thing = {"scrap of map: shows what is near", "? ", "? ", INK_GOOD,
                            LAYER_OBJECT}},
};

bool loot_from_symbol(char symbol, Loot *loot)
{
    for (size_t i = 0; i < LOOT_COUNT; i++) {
        if (loot_kinds[i].symbol == symbol) {
            *loot = (Loot)i;
            return true;
        }
    }
    return false;
}

Loot loot_for_sale(int32_t index)
{
    for (size_t i = 0; i < LOOT_COUNT; i++) {
        if (loot_kinds[i].price > 0 && index-- == 0) {
            return (Loot)i;
        }
    }
    return LOOT_NONE;
}
