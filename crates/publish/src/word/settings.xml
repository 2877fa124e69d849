<w:settings xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <!-- Without this, Word opens the file in its compatibility mode. -->
  <w:compat>
    <w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>
  </w:compat>
</w:settings>
