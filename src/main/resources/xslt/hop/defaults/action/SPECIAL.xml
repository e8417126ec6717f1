<defaults>
  <repeat>N</repeat>
  <schedulerType>0</schedulerType>
</defaults>
