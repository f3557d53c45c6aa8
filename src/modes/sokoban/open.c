#include <string.h>

#include "clew/base/assets.h"
#include "clew/modes/sokoban.h"

static bool read_built_in(Collection *collection, Error *error)
{
    for (size_t i = 0; i < asset_count("sokoban/"); i++) {
        const Asset *asset = asset_find("sokoban/", i);
        if (!collection_read(collection, asset->name, asset->text, error)) {
            return false;
        }
    }
    return true;
}

/* A folder may hold a single file, whose name is then longer than the path. */
static bool is_folder(const Setup *setup)
{
    if (setup->source_count != 1) {
        return setup->source_count > 1;
    }
    const char *name = setup->sources[0].name;
    return setup->path[0] != '\0' && text_starts_with(text_of(name), setup->path) &&
           strlen(name) > strlen(setup->path);
}

static bool read_folder(const Setup *setup, Collection *collection, Error *error)
{
    for (size_t i = 0; i < setup->source_count; i++) {
        collection_read_member(collection, setup->sources[i].name, setup->sources[i].bytes);
    }
    collection->title[0] = '\0';
    if (collection->count == 0) {
        error_set(error, ERROR_INPUT,
                  "no file in this folder holds a Sokoban level; for a maze, name its file");
        return error_in_file(error, setup->path);
    }
    return true;
}

/* The last part of a path, even where a slash follows it. */
static Text base_name(const char *path)
{
    Text name = text_of(path);
    for (Text rest = name; rest.size > 0;) {
        Text part = text_take_until(&rest, '/');
        name = part.size > 0 ? part : name;
    }
    return name;
}

bool sokoban_open_levels(const Setup *setup, Collection *collection, Error *error)
{
    const char *name = setup->path;
    bool read = false;
    if (is_folder(setup)) {
        read = read_folder(setup, collection, error);
    } else if (setup->source_count == 1) {
        name = setup->sources[0].name;
        read = collection_read(collection, name, setup->sources[0].bytes, error);
    } else {
        name = "the built-in collection";
        read = read_built_in(collection, error);
    }
    if (!read) {
        return false;
    }
    if (collection->title[0] == '\0') {
        text_copy_printable(collection->title, sizeof collection->title, base_name(name));
    }
    if (setup->level > 0 && (size_t)setup->level > collection->count) {
        return error_set(error, ERROR_INPUT, "--level must be between 1 and %zu for %s, not %d",
                         collection->count, name, setup->level);
    }
    return true;
}
