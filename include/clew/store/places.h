/* Where clew keeps things, by the environment. Nothing is created until something is stored. */
#ifndef CLEW_STORE_PLACES_H
#define CLEW_STORE_PLACES_H

enum { PLACE_CAPACITY = 4096 };

/* A place is empty where the environment names none; storing there fails with a clear error. */
typedef struct {
    char data[PLACE_CAPACITY];   /* the folder of saves, replays and progress */
    char scores[PLACE_CAPACITY]; /* a folder that other users may share */
    char config[PLACE_CAPACITY]; /* the file config.ini */
} Places;

void places_find(Places *places);

#endif
