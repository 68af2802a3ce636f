<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-khatam">
    <comment>Khatam campaign</comment>
    <icon name="app.khatam"/>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.khatam"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="KHTM"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
