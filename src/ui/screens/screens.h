/* Each function puts a screen on top. */
#ifndef CLEW_UI_SCREENS_SCREENS_H
#define CLEW_UI_SCREENS_SCREENS_H

#include "../app.h"
#include "clew/store/scores.h"

void title_open(App *app);
void help_open(App *app);
void settings_open(App *app);
void scores_open(App *app);
void replays_open(App *app);

/* Whatever comes between the menu and a new game: a form, a choice of levels, or nothing. */
void mode_menu_open(App *app, const Mode *mode);
void form_open(App *app, const Mode *mode);

/* With `ask`, an unfinished game is offered before the chosen level replaces it. */
void chooser_open(App *app, const Mode *mode, const Setup *setup, bool ask);

void map_open(App *app, const Session *session);

/* Stores the result of a game that has just ended, and shows it. */
void ending_open(App *app, Play *play);

/* Takes the replay. */
void viewer_open(App *app, Replay *replay);

/* Draws a heading and a table's rows from `first` on, in as many columns as fit. The row with
 * the id `marked` stands out. */
void score_table_draw(Surface *surface, Rect area, ScoreTable table, size_t first, uint64_t marked);

typedef struct {
    char text[32];
} DateText;
DateText date_text(int64_t date);

#endif
