<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trochoid</groupId>
    <artifactId>water-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>water-peer</artifactId>
  <description>Times the renderer beside jMonkeyEngine's WaterFilter, in one scene and one run.</description>

  <properties>
    <main.class>dev.trochoid.water.peer.PeerBenchmark</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.trochoid</groupId>
      <artifactId>water-gl</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.trochoid</groupId>
      <artifactId>water-headless</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-effects</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <!-- Only its GL wrappers are used, on the headless context's LWJGL. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>${jme.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.lwjglx</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
