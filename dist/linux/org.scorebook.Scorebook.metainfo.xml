<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.scorebook.Scorebook</id>
  <name>Scorebook</name>
  <summary>Record chess games and print scoresheets</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Scorebook records chess games at the board or from paper, and keeps every move through a crash. It saves standard PGN.</p>
    <ul>
      <li>Drag the pieces, or type moves in any notation and language</li>
      <li>Find the game behind a scoresheet that does not play through</li>
      <li>Print scoresheets, booklets, worksheets and diagrams</li>
      <li>Learn notation, and review games with a UCI engine</li>
    </ul>
  </description>
  <launchable type="desktop-id">scorebook.desktop</launchable>
  <provides>
    <binary>scorebook</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
