#include "support/stand_in.h"

#include <stdlib.h>
#include <sys/stat.h>

const char *stand_in_write(Scratch *scratch, const char *name, const char *commands)
{
    const char *search_path = getenv("PATH");
    Buffer file = {0};
    Buffer script = {0};
    buffer_printf(&file, "bin/%s", name);
    buffer_printf(&script, "#!/bin/sh\nPATH='%s:/usr/bin:/bin'\ncd '%s'\n%s\n",
                  search_path != NULL ? search_path : "", scratch_path(scratch, ""), commands);
    const char *path = scratch_write(scratch, file.data, buffer_text(&script));
    if (chmod(path, S_IRWXU) != 0) {
        scratch_give_up(path);
    }
    buffer_free(&file);
    buffer_free(&script);
    return path;
}

Text stand_in_heard(Scratch *scratch, Buffer *stream)
{
    buffer_truncate(stream, 0);
    scratch_read(scratch_path(scratch, STAND_IN_CAPTURE_FILE), stream);
    return buffer_text(stream);
}
