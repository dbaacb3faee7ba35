#!/bin/sh
# The Debian package names what it needs, and its program runs.
. "$(dirname "$0")/common.sh"

command -v dpkg-shlibdeps >/dev/null || exit 77
cpack --config "$build/CPackConfig.cmake" -G DEB -B "$work"
for needed in libglfw3 libegl1 libjansson4 libgl1-mesa-dri; do
    expect "$needed" dpkg-deb --field cubehex_*.deb Depends
done
dpkg-deb --extract cubehex_*.deb root
check_program root/usr/bin/cubehex
expect ".TH CUBEHEX" zcat root/usr/share/man/man1/cubehex.1.gz
