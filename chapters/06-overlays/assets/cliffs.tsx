<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cliffs" tilewidth="16" tileheight="16" tilecount="585" columns="45">
 <image source="cliffs.png" width="720" height="208"/>
 <tile id="0">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="126" duration="110"/>
   <frame tileid="540" duration="110"/>
   <frame tileid="541" duration="110"/>
   <frame tileid="542" duration="110"/>
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="127" duration="110"/>
   <frame tileid="543" duration="110"/>
   <frame tileid="544" duration="110"/>
   <frame tileid="545" duration="110"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="128" duration="110"/>
   <frame tileid="546" duration="110"/>
   <frame tileid="547" duration="110"/>
   <frame tileid="548" duration="110"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="171" duration="110"/>
   <frame tileid="549" duration="110"/>
   <frame tileid="550" duration="110"/>
   <frame tileid="551" duration="110"/>
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="172" duration="110"/>
   <frame tileid="552" duration="110"/>
   <frame tileid="553" duration="110"/>
   <frame tileid="554" duration="110"/>
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="173" duration="110"/>
   <frame tileid="555" duration="110"/>
   <frame tileid="556" duration="110"/>
   <frame tileid="557" duration="110"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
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
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="206">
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
  <animation>
   <frame tileid="216" duration="110"/>
   <frame tileid="558" duration="110"/>
   <frame tileid="559" duration="110"/>
   <frame tileid="560" duration="110"/>
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="217" duration="110"/>
   <frame tileid="561" duration="110"/>
   <frame tileid="562" duration="110"/>
   <frame tileid="563" duration="110"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="110"/>
   <frame tileid="564" duration="110"/>
   <frame tileid="565" duration="110"/>
   <frame tileid="566" duration="110"/>
  </animation>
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
 <tile id="221">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
