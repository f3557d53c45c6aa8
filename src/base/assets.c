#include "clew/base/assets.h"

const Asset *asset_find(const char *prefix, size_t index)
{
    for (const Asset *asset = asset_table; asset->name != NULL; asset++) {
        if (text_starts_with(text_of(asset->name), prefix) && index-- == 0) {
            return asset;
        }
    }
    return NULL;
}

size_t asset_count(const char *prefix)
{
    size_t count = 0;
    while (asset_find(prefix, count) != NULL) {
        count++;
    }
    return count;
}
