/* The command line. */
#ifndef CLEW_CLI_CLI_H
#define CLEW_CLI_CLI_H

/* Does what the arguments say, and returns the exit status. */
int cli_run(int argc, char **argv);

#endif
