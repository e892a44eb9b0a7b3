<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="7">
<general><client_version>24.1</client_version><mode>real</mode><gametype>Holdem NL €0,50/€1</gametype>
<tablename>Elm, 12</tablename><currency>EUR</currency><nickname>Ann</nickname></general>
<game gamecode="7000001"><general><startdate>09.03.2025 20:00:00</startdate><players>
<player seat="6" name="Ann" chips="€100" dealer="1" win="€12,35" bet="€15"/>
<player seat="1" name="&lt;b&gt;Bo&lt;/b&gt;" chips="€1.200,50" dealer="0" win="€0" bet="€0,50"/>
<player seat="2" name="" chips="€0" dealer="0" win="€0" bet="€0"/>
<player seat="3" name="=Cy" chips="€80" dealer="0" win="€0" bet="€6"/>
</players></general>
<round no="0"><action no="2" player="=Cy" type="2" sum="€1"/><action no="1" player="&lt;b&gt;Bo&lt;/b&gt;" type="1" sum="€0,50"/></round>
<round no="1"><cards type="Pocket" player="=Cy">X X</cards><cards type="Pocket" player="Ann">SA H10</cards>
<action no="5" player="=Cy" type="3" sum="€2"/><action no="3" player="Ann" type="23" sum="€3"/>
<action no="4" player="&lt;b&gt;Bo&lt;/b&gt;" type="0" sum="€0"/></round>
<round no="2"><cards type="Flop">D10 C4 S2</cards>
<action no="6" player="=Cy" type="5" sum="€3"/><action no="7" player="Ann" type="23" sum="€12"/>
<action no="8" player="=Cy" type="0" sum="€0"/></round>
</game>
<game gamecode="7000002"><general><startdate>09.03.2025 20:01:00</startdate><players>
<player seat="6" name="Ann" chips="€106,35" dealer="0" win="€0" bet="€1"/>
<player seat="1" name="&lt;b&gt;Bo&lt;/b&gt;" chips="€1.200" dealer="1" win="€2,50" bet="€3"/>
<player seat="3" name="=Cy" chips="€74" dealer="0" win="€0" bet="€0,50"/>
</players></general>
<round no="0"><action no="1" player="=Cy" type="1" sum="€0,50"/><action no="2" player="Ann" type="2" sum="€1"/></round>
<round no="1"><cards type="Pocket" player="Ann">C7 D2</cards>
<action no="3" player="&lt;b&gt;Bo&lt;/b&gt;" type="23" sum="€3"/><action no="4" player="=Cy" type="0" sum="€0"/>
<action no="5" player="Ann" type="0" sum="€0"/></round>
</game>
<game gamecode="7000003"><general><startdate>09.03.2025 22:30:00</startdate><players>
<player seat="6" name="Ann" chips="€105,35" dealer="1" win="€0" bet="€0"/>
<player seat="1" name="&lt;b&gt;Bo&lt;/b&gt;" chips="€1.201,50" dealer="0" win="€0" bet="€0,50"/>
<player seat="3" name="=Cy" chips="€73,50" dealer="0" win="€1" bet="€1"/>
</players></general>
<round no="0"><action no="1" player="&lt;b&gt;Bo&lt;/b&gt;" type="1" sum="€0,50"/><action no="2" player="=Cy" type="2" sum="€1"/></round>
<round no="1"><cards type="Pocket" player="Ann">C9 D3</cards>
<action no="3" player="Ann" type="0" sum="€0"/><action no="4" player="&lt;b&gt;Bo&lt;/b&gt;" type="0" sum="€0"/></round>
</game>
</session>
