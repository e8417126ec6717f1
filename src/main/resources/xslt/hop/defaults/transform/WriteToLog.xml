<defaults>
  <loglevel>Basic</loglevel>
  <displayHeader>Y</displayHeader>
  <limitRows>N</limitRows>
  <limitRowsNumber>0</limitRowsNumber>
</defaults>
