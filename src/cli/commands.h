/* The commands that need no screen. Each returns the exit status. */
#ifndef CLEW_CLI_COMMANDS_H
#define CLEW_CLI_COMMANDS_H

#include "arguments.h"

enum { EXIT_DONE = 0, EXIT_NO_SOLUTION = 1, EXIT_BAD_INPUT = 2 };

int command_generate(const Arguments *arguments);
int command_solve(const Arguments *arguments);
int command_scores(const Arguments *arguments);
int command_verify(const Arguments *arguments);
int command_export(const Mode *mode, const Arguments *arguments);

/* The part of command_solve() for a file that turned out to hold Sokoban levels. */
int command_solve_sokoban(const Arguments *arguments, Source source);

/* The same for an operand that is a folder. */
int command_solve_sokoban_folder(const Arguments *arguments);

#endif
