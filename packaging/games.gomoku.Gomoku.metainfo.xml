<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.gomoku.Gomoku</id>
  <name>Gomoku</name>
  <summary>Play five in a row, and learn why you lost</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Five in a row on a wooden board, for two players or against a computer with levels from a first game
      to tournament strength. A coach reviews your games in words and sets puzzles. It plays freestyle,
      standard and Renju rules, and needs a network only to play a friend elsewhere.
    </p>
  </description>
  <launchable type="desktop-id">gomoku.desktop</launchable>
  <provides>
    <binary>gomoku</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-02"/>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
