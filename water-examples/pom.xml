<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trochoid</groupId>
    <artifactId>trochoid</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>water-examples</artifactId>
  <description>The demo, the benchmarks and the engine examples, each with dependencies of its own.</description>
  <packaging>pom</packaging>

  <modules>
    <module>headless</module>
    <module>demo</module>
  </modules>

  <profiles>
    <profile>
      <id>all-examples</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>benchmarks</module>
      </modules>
    </profile>
    <!-- Naming it switches the profile above off, so that mvn -Pdemo builds only what the demo needs. -->
    <profile>
      <id>demo</id>
    </profile>
  </profiles>
</project>
