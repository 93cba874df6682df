<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village" tilewidth="16" tileheight="16" tilecount="304" columns="16">
 <image source="village.png" width="256" height="304"/>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="400"/>
   <frame tileid="286" duration="400"/>
   <frame tileid="287" duration="400"/>
   <frame tileid="286" duration="400"/>
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="400"/>
   <frame tileid="298" duration="400"/>
   <frame tileid="299" duration="400"/>
   <frame tileid="298" duration="400"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="400"/>
   <frame tileid="300" duration="400"/>
   <frame tileid="301" duration="400"/>
   <frame tileid="300" duration="400"/>
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="400"/>
   <frame tileid="302" duration="400"/>
   <frame tileid="303" duration="400"/>
   <frame tileid="302" duration="400"/>
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Meadow" type="corner" tile="16">
   <wangcolor name="Meadow" color="#5c9c4b" tile="-1" probability="1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Road" type="corner" tile="48">
   <wangcolor name="Road" color="#d8b47a" tile="-1" probability="1"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Cobbles" type="corner" tile="80">
   <wangcolor name="Cobbles" color="#c4b6a2" tile="-1" probability="1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="112">
   <wangcolor name="Water" color="#3b8bbf" tile="-1" probability="1"/>
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="113" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="116" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="131" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="135" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="137" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Soil" type="corner" tile="144">
   <wangcolor name="Soil" color="#86553c" tile="-1" probability="1"/>
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="151" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="153" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="155" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="160" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="161" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="164" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="169" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="171" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="173" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
