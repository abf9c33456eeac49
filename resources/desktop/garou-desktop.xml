<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-garou">
    <comment>Garou Desktop character</comment>
    <icon name="garou-desktop"/>
    <glob pattern="*.garou"/>
  </mime-type>
</mime-info>
