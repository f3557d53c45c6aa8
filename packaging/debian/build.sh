#!/bin/sh
# build.sh VERSION WORK OUTPUT: packs what `make install` left in WORK/debian/clew into OUTPUT.
#
# The section is misc because one in games must use /usr/games, which is not on every PATH.
set -eu
umask 022

version=$1
work=$2
root=$work/debian/clew
documents=$root/usr/share/doc/clew
mkdir -p "$root/DEBIAN" "$documents"

strip --remove-section=.comment --remove-section=.note "$root/usr/bin/clew"
install -m 644 LICENSE "$documents/copyright"
install -m 644 README.md docs/*.md "$documents"
cat >"$documents/changelog" <<CHANGELOG
clew ($version) unstable; urgency=medium

  * Release $version.

 -- $(sed -n 's/^Maintainer: //p' packaging/debian/control)  $(date -uR -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
CHANGELOG
gzip -9n "$documents/changelog" "$root"/usr/share/man/man*/*

# dpkg-shlibdeps insists on a source package's control file, though it needs nothing from it.
touch "$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O debian/clew/usr/bin/clew)
sed -e "s/@VERSION@/$version/" \
    -e "s/@ARCHITECTURE@/$(dpkg --print-architecture)/" \
    -e "s/@SIZE@/$(du -sk --apparent-size "$root/usr" | cut -f1)/" \
    -e "s/@DEPENDS@/${depends#*=}/" packaging/debian/control >"$root/DEBIAN/control"
(cd "$root" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)

dpkg-deb --root-owner-group -Zxz --build "$root" "$3"
