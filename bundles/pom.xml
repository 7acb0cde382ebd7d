<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fovea</groupId>
    <artifactId>fovea-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fovea-bundles</artifactId>
  <packaging>pom</packaging>
  <name>Fovea :: Bundles</name>

  <modules>
    <module>api</module>
    <module>wire</module>
    <module>json</module>
    <module>support</module>
    <module>knowledge-base</module>
    <module>event-streams</module>
    <module>window-functions</module>
    <module>topology</module>
    <module>rule-engine</module>
    <module>kernel-engine</module>
    <module>template-repository</module>
    <module>area-registration</module>
    <module>indication</module>
    <module>flink</module>
    <module>focus</module>
    <module>processing</module>
    <module>results</module>
    <module>report</module>
    <module>replay</module>
    <module>cli</module>
    <module>eml</module>
    <module>area-registration-timeline</module>
    <module>live</module>
    <module>accounts</module>
    <module>console</module>
    <module>web</module>
    <module>webhooks</module>
    <module>broker</module>
    <module>jms</module>
    <module>fuseki</module>
    <module>folders</module>
    <module>player</module>
    <module>shell</module>
    <module>server</module>
    <module>host</module>
    <module>cluster</module>
    <module>yaml</module>
    <module>rules</module>
    <module>rule-desk</module>
    <module>learning</module>
    <module>learning-tribuo</module>
    <module>scenarios/solar</module>
    <module>scenarios/telco</module>
    <module>scenarios/simulator</module>
    <module>scenarios/score</module>
  </modules>

  <properties>
    <!-- A bundle that embeds libraries sets bundle.imports to embedding.imports, so that their optional parts stay out. -->
    <bundle.imports>!org.jspecify.*,*</bundle.imports>
    <!-- For a package that only our own bundles share. No other gets it by accident, so it may change. -->
    <private.export>fovea=private;mandatory:=fovea</private.export>
    <embedding.imports>org.fovea.api.*,org.fovea.json.*,org.fovea.support.*,org.fovea.wire.*,org.osgi.framework;resolution:=optional,org.osgi.service.component;resolution:=optional,org.slf4j,org.slf4j.spi;resolution:=optional,org.slf4j.helpers;resolution:=optional,org.slf4j.event;resolution:=optional,javax.*;resolution:=optional,org.w3c.*;resolution:=optional,org.xml.*;resolution:=optional,!*</embedding.imports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.annotation</artifactId>
      <version>8.1.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <version>8.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- One rule for all bundles: export everything but "internal", and embed every library that is not "provided". -->
      <plugin>
        <groupId>org.apache.felix</groupId>
        <artifactId>maven-bundle-plugin</artifactId>
        <version>6.2.0</version>
        <extensions>true</extensions>
        <configuration>
          <instructions>
            <Import-Package>${bundle.imports}</Import-Package>
            <!-- Our own libraries are bundles. They need not be "provided", so that a neighbour's tests get them too. -->
            <Embed-Dependency>*;scope=compile|runtime;groupId=!org.fovea</Embed-Dependency>
            <Embed-Transitive>true</Embed-Transitive>
            <Embed-Directory>lib</Embed-Directory>
            <_noimportjava>true</_noimportjava>
            <!-- Only our own classes declare components or requirements; searching the libraries takes seconds. -->
            <_dsannotations>org.fovea.*</_dsannotations>
            <_metatypeannotations>org.fovea.*</_metatypeannotations>
            <_bundleannotations>org.fovea.*</_bundleannotations>
            <_cdiannotations>!*</_cdiannotations>
            <!-- Every start unpacks the embedded jars, which are compressed already. -->
            <_compression>STORE</_compression>
            <_fixupmessages>"Unused Import-Package instructions";is:=ignore</_fixupmessages>
          </instructions>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
