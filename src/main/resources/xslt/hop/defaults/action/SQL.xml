<defaults>
  <useVariableSubstitution>Y</useVariableSubstitution>
  <sqlfromfile>N</sqlfromfile>
  <sendOneStatement>Y</sendOneStatement>
</defaults>
