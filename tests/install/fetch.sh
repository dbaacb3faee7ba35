#!/bin/sh
# Another project takes the library by FetchContent, on a system that seems to have no GL.
. "$(dirname "$0")/common.sh"

mkdir modules
for module in jansson libutf8proc; do
    cp "$(pkg-config --variable=pcfiledir "$module")/$module.pc" modules
done
export PKG_CONFIG_LIBDIR="$work/modules"
check_consumer -DCUBEHEX_SOURCE="$tests/../.."
