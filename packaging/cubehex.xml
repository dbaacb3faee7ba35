<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cubehex">
    <comment>cubehex game</comment>
    <sub-class-of type="application/json"/>
    <icon name="cubehex"/>
    <glob pattern="*.cubehex"/>
  </mime-type>
  <mime-type type="application/x-blokus-sgf">
    <comment>Blokus game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.blksgf"/>
  </mime-type>
</mime-info>
