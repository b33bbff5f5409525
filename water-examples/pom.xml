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
    <module>benchmarks</module>
  </modules>
</project>
