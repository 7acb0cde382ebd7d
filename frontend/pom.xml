<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fovea</groupId>
    <artifactId>fovea-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fovea-frontend</artifactId>
  <name>Fovea :: Front End</name>
  <description>The scripts and styles of the report and the console</description>

  <!-- These are npm packages as jars. Give a library the same version in package.json, and a line in NOTICE. -->
  <dependencies>
    <!-- Brings the esbuild program for this machine. -->
    <dependency>
      <groupId>io.mvnpm</groupId>
      <artifactId>esbuild-java-native-deps</artifactId>
      <version>2.1.2</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>org.mvnpm.at.deno</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>preact</artifactId>
      <version>10.28.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>build/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.directory}/web" quiet="true"/>
                <copy todir="${project.build.directory}/web/src">
                  <fileset dir="src"/>
                </copy>
                <java classname="org.fovea.frontend.Bundler" classpathref="maven.compile.classpath" fork="true" failonerror="true">
                  <arg file="${project.build.directory}/web"/>
                  <arg file="${project.build.outputDirectory}/frontend"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <includes>
            <include>frontend/**</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
