<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fovea</groupId>
    <artifactId>fovea-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fovea</artifactId>
  <packaging>pom</packaging>
  <name>Fovea :: Distribution</name>

  <properties>
    <assembly>${project.build.directory}/assembly</assembly>
    <maven.build.timestamp.format>yyyy-MM-dd HH:mm:ss.SSS Z</maven.build.timestamp.format>
    <build.started>${maven.build.timestamp}</build.started>
    <!-- ./fovea needs only the unpacked copy, and turns this off. -->
    <fovea.archive>true</fovea.archive>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.karaf.features</groupId>
      <artifactId>framework</artifactId>
      <version>${karaf.version}</version>
      <type>kar</type>
    </dependency>
    <!-- Compile scope: only then can eventadmin be a startup feature. -->
    <dependency>
      <groupId>org.apache.karaf.features</groupId>
      <artifactId>standard</artifactId>
      <version>${karaf.version}</version>
      <classifier>features</classifier>
      <type>xml</type>
    </dependency>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-features</artifactId>
      <version>${project.version}</version>
      <classifier>features</classifier>
      <type>xml</type>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-launcher</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.fovea</groupId>
      <artifactId>fovea-contracts</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Inherited as "provided", which would put it in the distribution. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <!-- Karaf's builder keeps what it finds, so a deleted file or an old snapshot would stay. -->
          <execution>
            <id>start-empty</id>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete file="${project.build.directory}/built"/>
                <delete dir="${assembly}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>add-fovea</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy todir="${assembly}" overwrite="true">
                  <fileset dir="src/main/distribution"/>
                  <fileset dir="${project.basedir}/.." includes="README.md LICENSE docs/ knowledge/ templates/ samples/plugin/" excludes="**/target/"/>
                </copy>
                <copy file="${org.fovea:fovea-launcher:jar}" tofile="${assembly}/lib/fovea/fovea-launcher.jar"/>
                <copy file="${org.fovea:fovea-contracts:jar}" tofile="${assembly}/system/org/fovea/fovea-contracts/${project.version}/fovea-contracts-${project.version}.jar"/>
                <makeurl property="standard" file="${assembly}/system/org/apache/karaf/features/standard/${karaf.version}/standard-${karaf.version}-features.xml"/>
                <xslt style="src/main/xslt/bundle-list.xsl" in="${org.fovea:fovea-features:xml:features}" out="${assembly}/lib/fovea/bundles.list">
                  <param name="standard" expression="${standard}"/>
                  <param name="feature" expression="fovea-full"/>
                </xslt>
                <xslt style="src/main/xslt/bundle-list.xsl" in="${org.fovea:fovea-features:xml:features}" out="${assembly}/lib/fovea/home-bundles.list">
                  <param name="standard" expression="${standard}"/>
                  <param name="feature" expression="fovea-home"/>
                </xslt>
                <xslt style="src/main/xslt/bundle-list.xsl" in="${org.fovea:fovea-features:xml:features}" out="${assembly}/lib/fovea/cluster-bundles.list">
                  <param name="standard" expression="${standard}"/>
                  <param name="feature" expression="fovea-cluster"/>
                </xslt>
                <!-- What is cached for one build is dropped for another. -->
                <echo file="${assembly}/lib/fovea/build">${project.version} ${build.started}${line.separator}</echo>
                <replace file="${assembly}/etc/org.apache.karaf.shell.cfg" token="sshPort = 8101" value="sshPort = $${fovea.shell.port:-8101}" failOnNoReplacements="true"/>
                <echo file="${assembly}/etc/org.ops4j.pax.logging.cfg" append="true">${line.separator}log4j2.logger.activemq.name = org.apache.activemq${line.separator}log4j2.logger.activemq.level = WARN${line.separator}</echo>
                <!-- A percent sign in the folder's name must be doubled in a pattern. -->
                <replace file="${assembly}/etc/org.ops4j.pax.logging.cfg" token="filePattern = $${karaf.log}" value="filePattern = $${fovea.log.pattern:-$${karaf.log}}" failOnNoReplacements="true"/>
                <!-- Otherwise a new feature that meets an optional import restarts running bundles. -->
                <replace file="${assembly}/etc/org.apache.karaf.features.cfg" token="autoRefresh=true" value="autoRefresh=false" failOnNoReplacements="true"/>
                <replace file="${assembly}/etc/org.apache.karaf.shell.cfg" token="sshHost = 0.0.0.0" value="sshHost = 127.0.0.1" failOnNoReplacements="true"/>
                <!-- As in bin/fovea: a hot exception keeps its message and its line in the template. -->
                <echo file="${assembly}/bin/setenv" append="true">${line.separator}export EXTRA_JAVA_OPTS="-XX:-OmitStackTraceInFastThrow $EXTRA_JAVA_OPTS"${line.separator}</echo>
                <chmod dir="${assembly}/bin" includes="*" excludes="*.bat contrib" perm="755"/>
                <!-- ./fovea rebuilds when a source is newer than this, even one that was saved during the build. -->
                <touch file="${project.build.directory}/built" datetime="${build.started}" pattern="yyyy-MM-dd HH:mm:ss.SSS Z"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.apache.karaf.tooling</groupId>
        <artifactId>karaf-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>assemble</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>assembly</goal>
            </goals>
            <configuration>
              <javase>17</javase>
              <framework>framework</framework>
              <installAllFeaturesByDefault>false</installAllFeaturesByDefault>
              <!-- As a boot feature it restarts the startup bundles midway, and the first boot fails. -->
              <startupFeatures>
                <feature>eventadmin</feature>
              </startupFeatures>
              <bootFeatures>
                <feature>bundle</feature>
                <feature>config</feature>
                <feature>deployer</feature>
                <feature>diagnostic</feature>
                <feature>feature</feature>
                <feature>jaas</feature>
                <feature>kar</feature>
                <feature>log</feature>
                <feature>package</feature>
                <feature>scr</feature>
                <feature>service</feature>
                <feature>shell</feature>
                <feature>ssh</feature>
                <feature>system</feature>
                <feature>wrap</feature>
                <feature>fovea-server-full</feature>
              </bootFeatures>
              <!-- Only a node of a cluster boots with it. -->
              <installedFeatures>
                <feature>fovea-cluster</feature>
              </installedFeatures>
              <!-- The launcher's class path. -->
              <installedBundles>
                <bundle>mvn:org.apache.felix/org.apache.felix.framework/${felix.version}</bundle>
                <bundle>mvn:org.slf4j/slf4j-api/${slf4j.version}</bundle>
                <bundle>mvn:org.slf4j/slf4j-nop/${slf4j.version}</bundle>
              </installedBundles>
            </configuration>
          </execution>
          <execution>
            <id>archive</id>
            <phase>package</phase>
            <goals>
              <goal>archive</goal>
            </goals>
            <configuration>
              <archiveTarGz>${fovea.archive}</archiveTarGz>
              <archiveZip>false</archiveZip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
