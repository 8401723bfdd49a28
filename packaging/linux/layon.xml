<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-layon">
    <comment>Lay On match record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="layon"/>
    <glob pattern="*.layon"/>
  </mime-type>
</mime-info>
