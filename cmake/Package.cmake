# CPack runs this on the installed files, just before it packs them. Debian's man pages are zipped.
file(GLOB_RECURSE pages ${CPACK_TEMPORARY_DIRECTORY}/cubehex.1)
execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
