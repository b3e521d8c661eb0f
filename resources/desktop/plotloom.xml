<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-plotloom-project">
    <comment>Plotloom project</comment>
    <comment xml:lang="de">Plotloom-Projekt</comment>
    <comment xml:lang="fr">projet Plotloom</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="plotloom"/>
    <glob pattern="*.plotloom"/>
  </mime-type>
</mime-info>
