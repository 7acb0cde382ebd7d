<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fovea</groupId>
    <artifactId>fovea-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fovea-event-streams</artifactId>
  <packaging>bundle</packaging>
  <name>Fovea :: Event Stream Manager</name>

  <properties>
    <bundle.imports>com.fasterxml.jackson.core.*,${embedding.imports}</bundle.imports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-wire</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-json</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>${fastcsv.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
