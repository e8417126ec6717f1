<transform>
  <name>aggregate</name>
  <type>MemoryGroupBy</type>
  <group><field><name>city</name></field></group>
  <fields><field><aggregate>total</aggregate><subject>amount</subject><type>SUM</type></field></fields>
</transform>
