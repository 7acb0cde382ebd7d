<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fovea</groupId>
    <artifactId>fovea-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fovea-itests</artifactId>
  <packaging>pom</packaging>
  <name>Fovea :: Integration Tests</name>

  <!-- The longest first, so that a parallel build does not end on one of them alone. -->
  <modules>
    <module>serve</module>
    <module>commands</module>
    <module>browser</module>
    <module>karaf</module>
    <module>process</module>
    <module>architecture</module>
  </modules>

  <properties>
    <!-- Failsafe does not heed -DskipTests by itself. -->
    <skipTests>false</skipTests>
    <skipITs>${skipTests}</skipITs>
  </properties>

  <!-- The tests use the distribution where the build leaves it. This has it built first. -->
  <dependencies>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <systemPropertyVariables>
            <fovea.version>${project.version}</fovea.version>
            <fovea.distribution>${fovea.root}/karaf-assembly/target/assembly</fovea.distribution>
            <fovea.archive.file>${fovea.root}/karaf-assembly/target/fovea-${project.version}.tar.gz</fovea.archive.file>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Not in the usual build, which thus never downloads Esper. itests/benchmarks/run uses it. -->
    <profile>
      <id>benchmarks</id>
      <modules>
        <module>benchmarks</module>
      </modules>
    </profile>
  </profiles>
</project>
