<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fogwalk">
    <comment>Fogwalk world or mod</comment>
    <sub-class-of type="application/zip"/>
    <icon name="fogwalk"/>
    <glob pattern="*.fogwalk"/>
  </mime-type>
</mime-info>
