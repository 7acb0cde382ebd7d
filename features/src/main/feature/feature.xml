<?xml version="1.0" encoding="UTF-8"?>
<features xmlns="http://karaf.apache.org/xmlns/features/v1.6.0" name="fovea-${project.version}">

  <feature name="fovea-api" version="${project.version}" description="The values and service interfaces that all parts share">
    <feature>scr</feature>
    <bundle>mvn:org.fovea/fovea-api/${project.version}</bundle>
  </feature>

  <feature name="fovea-wire" version="${project.version}" description="Values as bytes, for the store and between processes">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-wire/${project.version}</bundle>
  </feature>

  <feature name="fovea-json" version="${project.version}" description="Plain data and events as JSON">
    <feature version="${project.version}">fovea-api</feature>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/${jackson.version}</bundle>
    <bundle>mvn:org.fovea/fovea-json/${project.version}</bundle>
  </feature>

  <feature name="fovea-support" version="${project.version}" description="Helpers that several bundles share">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-support/${project.version}</bundle>
  </feature>

  <feature name="fovea-knowledge-base" version="${project.version}" description="SPARQL over the background knowledge">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-knowledge-base/${project.version}</bundle>
  </feature>

  <feature name="fovea-event-streams" version="${project.version}" description="Reads recorded event streams">
    <feature version="${project.version}">fovea-wire</feature>
    <feature version="${project.version}">fovea-json</feature>
    <bundle>mvn:org.fovea/fovea-event-streams/${project.version}</bundle>
  </feature>

  <feature name="fovea-window-functions" version="${project.version}" description="The standard window functions">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-window-functions/${project.version}</bundle>
  </feature>

  <feature name="fovea-rule-engine" version="${project.version}" description="Runs any rule, on Drools">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-rule-engine/${project.version}</bundle>
  </feature>

  <feature name="fovea-kernel-engine" version="${project.version}" description="Runs common rules on column batches">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-kernel-engine/${project.version}</bundle>
  </feature>

  <feature name="fovea-topology" version="${project.version}" description="Runs the rules of one phase on the rule engines">
    <feature version="${project.version}">fovea-rule-engine</feature>
    <bundle>mvn:org.fovea/fovea-topology/${project.version}</bundle>
  </feature>

  <feature name="fovea-template-repository" version="${project.version}" description="Compiles and checks SPTL templates">
    <feature version="${project.version}">fovea-rule-engine</feature>
    <bundle>mvn:org.fovea/fovea-template-repository/${project.version}</bundle>
  </feature>

  <feature name="fovea-area-registration" version="${project.version}" description="Records who holds which nodes when">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-area-registration/${project.version}</bundle>
  </feature>

  <feature name="fovea-indication" version="${project.version}" description="Phase 1: possible situation indication">
    <feature version="${project.version}">fovea-topology</feature>
    <bundle>mvn:org.fovea/fovea-indication/${project.version}</bundle>
  </feature>

  <feature name="fovea-flink" version="${project.version}" description="Phase 1 as a Flink job; Flink itself comes with an add-on">
    <feature version="${project.version}">fovea-indication</feature>
    <feature version="${project.version}">fovea-wire</feature>
    <feature version="${project.version}">fovea-support</feature>
    <bundle>mvn:org.fovea/fovea-flink/${project.version}</bundle>
  </feature>

  <feature name="fovea-focus" version="${project.version}" description="Phase 3: focused situation processing">
    <feature version="${project.version}">fovea-topology</feature>
    <bundle>mvn:org.fovea/fovea-focus/${project.version}</bundle>
  </feature>

  <feature name="fovea-processing" version="${project.version}" description="Phases 0 and 2, and the schedule">
    <feature version="${project.version}">fovea-event-streams</feature>
    <feature version="${project.version}">fovea-area-registration</feature>
    <feature version="${project.version}">fovea-indication</feature>
    <feature version="${project.version}">fovea-focus</feature>
    <bundle>mvn:org.fovea/fovea-processing/${project.version}</bundle>
  </feature>

  <feature name="fovea-results" version="${project.version}" description="Writes the output folder">
    <feature version="${project.version}">fovea-json</feature>
    <bundle>mvn:org.fovea/fovea-results/${project.version}</bundle>
  </feature>

  <feature name="fovea-report" version="${project.version}" description="Draws runs and maps, and exports results">
    <feature version="${project.version}">fovea-results</feature>
    <bundle dependency="true">mvn:info.picocli/picocli/${picocli.version}</bundle>
    <bundle>mvn:org.fovea/fovea-report/${project.version}</bundle>
  </feature>

  <feature name="fovea-replay" version="${project.version}" description="Replays recorded streams through templates">
    <feature version="${project.version}">fovea-support</feature>
    <feature version="${project.version}">fovea-knowledge-base</feature>
    <feature version="${project.version}">fovea-event-streams</feature>
    <feature version="${project.version}">fovea-template-repository</feature>
    <feature version="${project.version}">fovea-processing</feature>
    <feature version="${project.version}">fovea-report</feature>
    <bundle>mvn:org.fovea/fovea-replay/${project.version}</bundle>
  </feature>

  <feature name="fovea-runtime" version="${project.version}" description="The whole runtime, without any scenario">
    <feature version="${project.version}">fovea-replay</feature>
    <feature version="${project.version}">fovea-kernel-engine</feature>
    <feature version="${project.version}">fovea-window-functions</feature>
  </feature>

  <feature name="fovea-cli" version="${project.version}" description="The commands of bin/fovea">
    <feature version="${project.version}">fovea-runtime</feature>
    <bundle dependency="true">mvn:info.picocli/picocli/${picocli.version}</bundle>
    <bundle>mvn:org.fovea/fovea-cli/${project.version}</bundle>
  </feature>

  <feature name="fovea-solar" version="${project.version}" description="Functions for the cloud templates">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-solar/${project.version}</bundle>
  </feature>

  <feature name="fovea-telco" version="${project.version}" description="Functions for the network templates">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-telco/${project.version}</bundle>
  </feature>

  <feature name="fovea-simulator" version="${project.version}" description="Simulates cloud fields and attacks">
    <feature version="${project.version}">fovea-api</feature>
    <bundle dependency="true">mvn:info.picocli/picocli/${picocli.version}</bundle>
    <bundle>mvn:org.fovea/fovea-simulator/${project.version}</bundle>
  </feature>

  <feature name="fovea-score" version="${project.version}" description="Scores a run against a truth or a reference">
    <feature version="${project.version}">fovea-json</feature>
    <bundle dependency="true">mvn:info.picocli/picocli/${picocli.version}</bundle>
    <bundle>mvn:org.fovea/fovea-score/${project.version}</bundle>
  </feature>

  <feature name="fovea-scenarios" version="${project.version}" description="The bundled scenarios">
    <feature version="${project.version}">fovea-solar</feature>
    <feature version="${project.version}">fovea-telco</feature>
    <feature version="${project.version}">fovea-simulator</feature>
    <feature version="${project.version}">fovea-score</feature>
  </feature>

  <feature name="fovea" version="${project.version}" description="The runtime, the commands and the bundled scenarios">
    <feature version="${project.version}">fovea-runtime</feature>
    <feature version="${project.version}">fovea-cli</feature>
    <feature version="${project.version}">fovea-scenarios</feature>
  </feature>

  <feature name="fovea-area-registration-timeline" version="${project.version}" description="A second area registry, chosen by service ranking">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-area-registration-timeline/${project.version}</bundle>
  </feature>

  <feature name="fovea-fuseki" version="${project.version}" description="Knowledge from a Fuseki server">
    <feature version="${project.version}">fovea-live</feature>
    <bundle>mvn:org.fovea/fovea-fuseki/${project.version}</bundle>
  </feature>

  <feature name="fovea-live" version="${project.version}" description="The live runtime and its store">
    <feature version="${project.version}">fovea-wire</feature>
    <feature version="${project.version}">fovea-runtime</feature>
    <bundle dependency="true">mvn:org.xerial/sqlite-jdbc/${sqlite.version}</bundle>
    <bundle>mvn:org.fovea/fovea-live/${project.version}</bundle>
    <!-- The bundle registers these in code, so its manifest does not list them. -->
    <capability>
      osgi.service;effective:=active;objectClass=org.fovea.api.live.Home,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.Ledger,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.Intake,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.OutputStore,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.OutputCopies,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.StoredEvents,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.Deployments,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.Programs,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.Operations,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.ModelLog,
      osgi.service;effective:=active;objectClass=org.fovea.api.live.Monitor,
      osgi.service;effective:=active;objectClass=org.fovea.live.internal.LiveServer
    </capability>
  </feature>

  <feature name="fovea-accounts" version="${project.version}" description="Tokens, logins and roles">
    <feature version="${project.version}">fovea-live</feature>
    <bundle dependency="true">mvn:info.picocli/picocli/${picocli.version}</bundle>
    <bundle>mvn:org.fovea/fovea-accounts/${project.version}</bundle>
  </feature>

  <feature name="fovea-web" version="${project.version}" description="The HTTP API, health and metrics">
    <feature version="${project.version}">fovea-accounts</feature>
    <bundle>mvn:org.fovea/fovea-web/${project.version}</bundle>
  </feature>

  <feature name="fovea-console" version="${project.version}" description="The console in a browser, with its checks, trials and queries">
    <feature version="${project.version}">fovea-web</feature>
    <bundle>mvn:org.fovea/fovea-console/${project.version}</bundle>
  </feature>

  <feature name="fovea-webhooks" version="${project.version}" description="Posts output to URLs">
    <feature version="${project.version}">fovea-live</feature>
    <bundle>mvn:org.fovea/fovea-webhooks/${project.version}</bundle>
  </feature>

  <feature name="fovea-broker" version="${project.version}" description="An embedded ActiveMQ broker with JMS, MQTT and STOMP">
    <feature version="${project.version}">fovea-accounts</feature>
    <bundle dependency="true">mvn:jakarta.jms/jakarta.jms-api/${jms.version}</bundle>
    <bundle>mvn:org.fovea/fovea-broker/${project.version}</bundle>
  </feature>

  <feature name="fovea-jms" version="${project.version}" description="Takes events from a broker, and publishes output there">
    <feature version="${project.version}">fovea-live</feature>
    <feature version="${project.version}">fovea-json</feature>
    <bundle dependency="true">mvn:jakarta.jms/jakarta.jms-api/${jms.version}</bundle>
    <bundle>mvn:org.fovea/fovea-jms/${project.version}</bundle>
  </feature>

  <feature name="fovea-folders" version="${project.version}" description="Deploys from a watched folder, and writes output to files">
    <feature version="${project.version}">fovea-live</feature>
    <bundle>mvn:org.fovea/fovea-folders/${project.version}</bundle>
  </feature>

  <feature name="fovea-player" version="${project.version}" description="Plays a recording at a chosen speed">
    <feature version="${project.version}">fovea-live</feature>
    <bundle>mvn:org.fovea/fovea-player/${project.version}</bundle>
  </feature>

  <feature name="fovea-shell" version="${project.version}" description="Commands for the Karaf shell">
    <config name="org.apache.karaf.command.acl.fovea">
      templates = viewer
      knowledge = viewer
      situations = viewer
      results = viewer
      areas = viewer
      streams = viewer
      sources = viewer
      set-aside = viewer
      sparql = viewer
      plays = viewer
      statistics = viewer
      health = viewer
      programs = viewer
      mutes = viewer
      journal = viewer
      rules = viewer
      rights = admin
      grant = admin
      revoke = admin
      deploy = admin
      remove = admin
      deploy-program = admin
      remove-program = admin
      deploy-knowledge = admin
      remove-knowledge = admin
      replay = admin
      play = admin
      play-pause = admin
      play-resume = admin
      play-stop = admin
      advance = admin
      acknowledge = admin
      close = admin
      mute = admin
      unmute = admin
      model = admin
      * = admin
    </config>
    <feature>shell</feature>
    <feature version="${project.version}">fovea-live</feature>
    <bundle>mvn:org.fovea/fovea-shell/${project.version}</bundle>
  </feature>

  <feature name="fovea-eml" version="${project.version}" description="EML patterns, and O&amp;M observations as events">
    <feature version="${project.version}">fovea-support</feature>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/${jackson.version}</bundle>
    <bundle>mvn:org.fovea/fovea-eml/${project.version}</bundle>
  </feature>

  <feature name="fovea-eml-server" version="${project.version}" description="The Sensor Event Service">
    <feature version="${project.version}">fovea-eml</feature>
    <feature version="${project.version}">fovea-web</feature>
    <feature version="${project.version}">fovea-webhooks</feature>
  </feature>

  <feature name="fovea-cluster" version="${project.version}" description="Supplies over JMS the services whose providers are on other nodes">
    <feature version="${project.version}">fovea-wire</feature>
    <feature version="${project.version}">fovea-support</feature>
    <bundle dependency="true">mvn:jakarta.jms/jakarta.jms-api/${jms.version}</bundle>
    <bundle>mvn:org.fovea/fovea-cluster/${project.version}</bundle>
  </feature>

  <feature name="fovea-node-broker" version="${project.version}" description="The broker of a cluster">
    <feature version="${project.version}">fovea-cluster</feature>
  </feature>

  <feature name="fovea-node-coordinator" version="${project.version}" description="A node with the schedule, the area registry and the store of some templates">
    <feature version="${project.version}">fovea-cluster</feature>
    <feature version="${project.version}">fovea-server</feature>
  </feature>

  <feature name="fovea-node-indication" version="${project.version}" description="A node that runs partitions of phase 1">
    <feature version="${project.version}">fovea-cluster</feature>
    <feature version="${project.version}">fovea-knowledge-base</feature>
    <feature version="${project.version}">fovea-template-repository</feature>
    <feature version="${project.version}">fovea-kernel-engine</feature>
    <feature version="${project.version}">fovea-window-functions</feature>
    <feature version="${project.version}">fovea-indication</feature>
  </feature>

  <feature name="fovea-node-focus" version="${project.version}" description="A node that runs iterations">
    <feature version="${project.version}">fovea-cluster</feature>
    <feature version="${project.version}">fovea-knowledge-base</feature>
    <feature version="${project.version}">fovea-template-repository</feature>
    <feature version="${project.version}">fovea-kernel-engine</feature>
    <feature version="${project.version}">fovea-window-functions</feature>
    <feature version="${project.version}">fovea-focus</feature>
  </feature>

  <feature name="fovea-node-event-streams" version="${project.version}" description="A node that takes events, for all coordinators">
    <feature version="${project.version}">fovea-cluster</feature>
    <feature version="${project.version}">fovea-web</feature>
    <feature version="${project.version}">fovea-broker</feature>
    <feature version="${project.version}">fovea-jms</feature>
  </feature>

  <feature name="fovea-node-knowledge" version="${project.version}" description="A node that takes knowledge, for all coordinators">
    <feature version="${project.version}">fovea-cluster</feature>
    <feature version="${project.version}">fovea-web</feature>
    <feature version="${project.version}">fovea-folders</feature>
    <feature version="${project.version}">fovea-fuseki</feature>
  </feature>

  <feature name="fovea-node-templates" version="${project.version}" description="A node that takes templates, and deals them out to the coordinators">
    <feature version="${project.version}">fovea-cluster</feature>
    <feature version="${project.version}">fovea-web</feature>
    <feature version="${project.version}">fovea-folders</feature>
  </feature>

  <feature name="fovea-node-results" version="${project.version}" description="A node that collects the output of all coordinators, and hands it on">
    <feature version="${project.version}">fovea-cluster</feature>
    <feature version="${project.version}">fovea-web</feature>
    <feature version="${project.version}">fovea-folders</feature>
    <feature version="${project.version}">fovea-webhooks</feature>
    <feature version="${project.version}">fovea-broker</feature>
    <feature version="${project.version}">fovea-jms</feature>
  </feature>

  <feature name="fovea-home" version="${project.version}" description="The commands of bin/fovea that work on a server's home">
    <feature version="${project.version}">fovea-accounts</feature>
    <feature version="${project.version}">fovea-cli</feature>
    <bundle>mvn:org.fovea/fovea-host/${project.version}</bundle>
    <bundle>mvn:org.fovea/fovea-server/${project.version}</bundle>
  </feature>

  <feature name="fovea-server" version="${project.version}" description="The server, without the optional features">
    <feature version="${project.version}">fovea</feature>
    <feature version="${project.version}">fovea-area-registration-timeline</feature>
    <feature version="${project.version}">fovea-fuseki</feature>
    <feature version="${project.version}">fovea-web</feature>
    <feature version="${project.version}">fovea-console</feature>
    <feature version="${project.version}">fovea-webhooks</feature>
    <feature version="${project.version}">fovea-broker</feature>
    <feature version="${project.version}">fovea-jms</feature>
    <feature version="${project.version}">fovea-folders</feature>
    <feature version="${project.version}">fovea-player</feature>
    <feature version="${project.version}">fovea-shell</feature>
    <feature version="${project.version}">fovea-home</feature>
  </feature>

  <feature name="fovea-yaml" version="${project.version}" description="Reads YAML, with the place of every value">
    <feature version="${project.version}">fovea-api</feature>
    <bundle>mvn:org.fovea/fovea-yaml/${project.version}</bundle>
  </feature>

  <feature name="fovea-rules" version="${project.version}" description="Runs rule applications">
    <feature version="${project.version}">fovea-yaml</feature>
    <bundle>mvn:org.fovea/fovea-rules/${project.version}</bundle>
  </feature>

  <feature name="fovea-rules-server" version="${project.version}" description="Operators' rules, their rights and their actions">
    <feature version="${project.version}">fovea-rules</feature>
    <feature version="${project.version}">fovea-web</feature>
    <feature version="${project.version}">fovea-webhooks</feature>
    <bundle>mvn:org.fovea/fovea-rule-desk/${project.version}</bundle>
  </feature>

  <feature name="fovea-learning" version="${project.version}" description="Learned models, lookup tables and pipelines">
    <feature version="${project.version}">fovea-yaml</feature>
    <feature version="${project.version}">fovea-json</feature>
    <bundle dependency="true">mvn:info.picocli/picocli/${picocli.version}</bundle>
    <bundle>mvn:org.fovea/fovea-learning-tribuo/${project.version}</bundle>
    <bundle>mvn:org.fovea/fovea-learning/${project.version}</bundle>
  </feature>

  <feature name="fovea-full" version="${project.version}" description="What bin/fovea runs: the runtime and the optional features">
    <feature version="${project.version}">fovea</feature>
    <feature version="${project.version}">fovea-flink</feature>
    <feature version="${project.version}">fovea-rules</feature>
    <feature version="${project.version}">fovea-learning</feature>
    <feature version="${project.version}">fovea-eml</feature>
  </feature>

  <feature name="fovea-server-full" version="${project.version}" description="What fovea serve runs: the server and the optional features">
    <feature version="${project.version}">fovea-full</feature>
    <feature version="${project.version}">fovea-server</feature>
    <feature version="${project.version}">fovea-rules-server</feature>
    <feature version="${project.version}">fovea-eml-server</feature>
  </feature>
</features>
