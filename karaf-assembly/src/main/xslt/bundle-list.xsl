<?xml version="1.0" encoding="UTF-8"?>
<!-- Lists what bin/fovea installs for a feature: the bundles of Karaf's feature "scr", then those it brings, each once. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="text"/>
  <xsl:param name="standard"/>
  <xsl:param name="feature"/>

  <xsl:template match="/">
    <xsl:apply-templates select="document($standard)/*/*[@name = 'scr']/*[local-name() = 'bundle']"/>
    <xsl:call-template name="bundles">
      <xsl:with-param name="features" select="/*/*[@name = $feature]"/>
    </xsl:call-template>
  </xsl:template>

  <xsl:template name="bundles">
    <xsl:param name="features"/>
    <xsl:variable name="more" select="$features | /*/*[@name = $features/*[local-name() = 'feature']]"/>
    <xsl:choose>
      <xsl:when test="count($more) > count($features)">
        <xsl:call-template name="bundles">
          <xsl:with-param name="features" select="$more"/>
        </xsl:call-template>
      </xsl:when>
      <xsl:otherwise>
        <xsl:variable name="wanted" select="$features/*[local-name() = 'bundle']"/>
        <xsl:apply-templates select="/*/*/*[local-name() = 'bundle'][. = $wanted][not(. = preceding::*[local-name() = 'bundle'])]"/>
      </xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template match="*">
    <xsl:value-of select="concat(normalize-space(), '&#10;')"/>
  </xsl:template>
</xsl:stylesheet>
