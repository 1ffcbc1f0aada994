<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mazewright" tilewidth="8" tileheight="8" tilecount="112" columns="8">
  <image width="64" height="112" source="shared-1.tsx.tiles.png"/>
  <tile id="0" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="1" type="path"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="2" type="outer-wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="3" type="room"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="4" type="solid-wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="5" type="lit-room"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="6" type="inner-wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="7" type="doorway"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="8" type="permanent-wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="9" type="open"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="10" type="across-wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="11" type="broken"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="12" type="side-wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="13" type="closed"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="14" type="magma"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="15" type="locked"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="16" type="quartz"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="17" type="jammed"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="18" type="magma-treasure"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="19" type="secret"><properties><property name="walkable" type="bool" value="true"/></properties></tile>
  <tile id="20" type="quartz-treasure"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="64" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="65" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="66" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="67" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="68" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="69" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="70" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="71" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="72" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="73" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="74" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="75" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="76" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="77" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="78" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="79" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="80" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="81" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="82" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="83" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="84" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="85" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="86" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="87" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="88" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="89" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="90" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="91" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="92" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="93" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="94" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="95" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="96" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="97" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="98" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="99" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="100" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="101" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="102" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="103" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="104" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="105" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="106" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="107" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="108" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="109" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <tile id="110" type="wall"><properties><property name="walkable" type="bool" value="false"/></properties>
   <objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="8"><properties><property name="physics_layer" type="int" value="0"/></properties></object></objectgroup></tile>
  <wangsets>
   <wangset name="Walls" type="mixed" tile="-1">
    <wangcolor name="Wall" color="#ff0000" tile="-1" probability="1"/>
    <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
    <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
    <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
    <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0"/>
    <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0"/>
    <wangtile tileid="70" wangid="0,0,1,0,1,0,0,0"/>
    <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0"/>
    <wangtile tileid="72" wangid="0,0,0,0,0,0,1,0"/>
    <wangtile tileid="73" wangid="1,0,0,0,0,0,1,0"/>
    <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
    <wangtile tileid="75" wangid="1,0,1,0,0,0,1,0"/>
    <wangtile tileid="76" wangid="0,0,0,0,1,0,1,0"/>
    <wangtile tileid="77" wangid="1,0,0,0,1,0,1,0"/>
    <wangtile tileid="78" wangid="0,0,1,0,1,0,1,0"/>
    <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0"/>
    <wangtile tileid="80" wangid="1,1,1,0,0,0,0,0"/>
    <wangtile tileid="81" wangid="1,1,1,0,1,0,0,0"/>
    <wangtile tileid="82" wangid="1,1,1,0,0,0,1,0"/>
    <wangtile tileid="83" wangid="1,1,1,0,1,0,1,0"/>
    <wangtile tileid="84" wangid="0,0,1,1,1,0,0,0"/>
    <wangtile tileid="85" wangid="1,0,1,1,1,0,0,0"/>
    <wangtile tileid="86" wangid="0,0,1,1,1,0,1,0"/>
    <wangtile tileid="87" wangid="1,0,1,1,1,0,1,0"/>
    <wangtile tileid="88" wangid="1,1,1,1,1,0,0,0"/>
    <wangtile tileid="89" wangid="1,1,1,1,1,0,1,0"/>
    <wangtile tileid="90" wangid="0,0,0,0,1,1,1,0"/>
    <wangtile tileid="91" wangid="1,0,0,0,1,1,1,0"/>
    <wangtile tileid="92" wangid="0,0,1,0,1,1,1,0"/>
    <wangtile tileid="93" wangid="1,0,1,0,1,1,1,0"/>
    <wangtile tileid="94" wangid="1,1,1,0,1,1,1,0"/>
    <wangtile tileid="95" wangid="0,0,1,1,1,1,1,0"/>
    <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"/>
    <wangtile tileid="97" wangid="1,1,1,1,1,1,1,0"/>
    <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"/>
    <wangtile tileid="99" wangid="1,0,1,0,0,0,1,1"/>
    <wangtile tileid="100" wangid="1,0,0,0,1,0,1,1"/>
    <wangtile tileid="101" wangid="1,0,1,0,1,0,1,1"/>
    <wangtile tileid="102" wangid="1,1,1,0,0,0,1,1"/>
    <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"/>
    <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"/>
    <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1"/>
    <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1"/>
    <wangtile tileid="107" wangid="1,0,1,0,1,1,1,1"/>
    <wangtile tileid="108" wangid="1,1,1,0,1,1,1,1"/>
    <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"/>
    <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
   </wangset>
  </wangsets>
 </tileset>
