<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="40" tileheight="40" tilecount="10" columns="10">
 <image source="tiles.png" width="400" height="40"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="slope_up"/>
 <tile id="2" type="slope_down"/>
 <tile id="3" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="40" height="10"/>
  </objectgroup>
 </tile>
 <tile id="4" type="ladder"/>
 <tile id="5" type="spikes">
  <objectgroup draworder="index">
   <object id="1" x="6" y="22" width="28" height="18"/>
  </objectgroup>
 </tile>
 <tile id="6" type="spring"/>
 <tile id="7" type="ice"/>
 <tile id="8" type="water">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="40" height="24"/>
  </objectgroup>
 </tile>
 <tile id="9" type="lava">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="40" height="24"/>
  </objectgroup>
 </tile>
</tileset>
