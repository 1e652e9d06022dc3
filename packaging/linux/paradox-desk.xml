<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-paradox-desk">
    <comment>Paradox Desk campaign</comment>
    <icon name="paradox-desk"/>
    <glob pattern="*.pdesk"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x5044534b"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
