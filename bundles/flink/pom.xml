<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fovea</groupId>
    <artifactId>fovea-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <!-- Holds nothing of Flink, which runs in a child process from the add-on that the module flink-add-on makes. -->
  <artifactId>fovea-flink</artifactId>
  <packaging>bundle</packaging>
  <name>Fovea :: Flink Indication Manager</name>

  <dependencies>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-wire</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
