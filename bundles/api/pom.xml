<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fovea</groupId>
    <artifactId>fovea-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fovea-api</artifactId>
  <packaging>bundle</packaging>
  <name>Fovea :: API</name>

  <properties>
    <!-- It needs only the JDK. Left to itself, a build without "clean" has it import its own packages. -->
    <bundle.imports>!*</bundle.imports>
  </properties>
</project>
