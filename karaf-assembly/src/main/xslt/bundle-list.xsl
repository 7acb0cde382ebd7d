<?xml version="1.0" encoding="UTF-8"?>
<!-- Lists what bin/fovea installs: the bundles of Karaf's feature "scr", then those of our features, each once. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="text"/>
  <xsl:param name="standard"/>

  <xsl:template match="/">
    <xsl:apply-templates select="document($standard)/*/*[@name = 'scr']/*[local-name() = 'bundle']"/>
    <xsl:apply-templates select="/*/*/*[local-name() = 'bundle'][not(. = preceding::*[local-name() = 'bundle'])]"/>
  </xsl:template>

  <xsl:template match="*">
    <xsl:value-of select="concat(normalize-space(), '&#10;')"/>
  </xsl:template>
</xsl:stylesheet>
