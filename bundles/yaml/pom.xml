<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fovea</groupId>
    <artifactId>fovea-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fovea-yaml</artifactId>
  <packaging>bundle</packaging>
  <name>Fovea :: YAML Reader</name>

  <properties>
    <bundle.imports>${embedding.imports}</bundle.imports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.apache.felix</groupId>
        <artifactId>maven-bundle-plugin</artifactId>
        <configuration>
          <instructions>
            <Export-Package>org.fovea.yaml;${private.export}</Export-Package>
            <!-- The library keeps its module descriptor among the classes for later Java versions. -->
            <_fixupmessages>"Unused Import-Package instructions";is:=ignore,"Classes found in the wrong directory";is:=ignore</_fixupmessages>
          </instructions>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
