<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.chess-pgn">
    <comment>Chess games (PGN)</comment>
    <alias type="application/x-chess-pgn"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pgn"/>
  </mime-type>
</mime-info>
