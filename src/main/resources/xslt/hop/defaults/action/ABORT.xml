<defaults>
  <loglevel>Error</loglevel>
</defaults>
