<worksheet><sheetData>
<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c><c r="D1" t="inlineStr"><is><t>Pronouns</t></is></c></row>
<row r="3"><c t="s"><v>2</v></c><c><v>1.2E+3</v></c><c t="e"><v>#N/A</v></c><c t="str"><f>A1</f><v>she/her</v></c></row>
<row><c t="inlineStr"><is><r><t>Ulf_x0020_</t></r><r><t>the Red</t></r></is></c><c t="b"><v>1</v></c></row>
</sheetData></worksheet>
--
<sst><si><t>SCA name</t></si><si><t>Team</t></si><si><r><t>Þóra &amp; </t></r><rPh><t>x</t></rPh><t>Co</t></si></sst>
--
<workbook xmlns:r="r"><sheets><sheet state="hidden" r:id="a"/><sheet r:id="b"/></sheets></workbook>
--
<Relationships><Relationship Id="b" Target="worksheets/sheet2.xml"/>
<Relationship Id="c" Type="a/sharedStrings" Target="/xl/sharedStrings.xml"/></Relationships>
