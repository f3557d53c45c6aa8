#!/bin/sh
# Prints the C source of asset_table for the given files under levels/.
set -eu

echo '#include "clew/base/assets.h"'
number=0
for file; do
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo 'const Asset asset_table[] = {'
number=0
for file; do
    echo "{\"${file#levels/}\", {(const char *)file_$number, sizeof file_$number - 1}},"
    number=$((number + 1))
done
echo '{0}};'
