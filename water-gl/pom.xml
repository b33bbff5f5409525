<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trochoid</groupId>
    <artifactId>trochoid</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>water-gl</artifactId>
  <description>Shaders, meshes, uniforms and a renderer for OpenGL 3.3 and OpenGL ES 3.0.</description>

  <properties>
    <!-- These tests spend their time in the driver, so the optimising compiler would only take a core from it. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.trochoid</groupId>
      <artifactId>water-core</artifactId>
    </dependency>
    <!-- The host owns the context, so it brings LWJGL 3.3.3 or newer, with one of the two bindings. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <version>${lwjgl.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengles</artifactId>
      <version>${lwjgl.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.trochoid</groupId>
      <artifactId>water-headless</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The LWJGL versions of libGDX and jMonkeyEngine, on which OtherJvmTest runs the renderer. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>process-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/older-lwjgl</outputDirectory>
              <artifactItems>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>3.3.3</version></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>3.3.3</version><classifier>${lwjgl.natives}</classifier></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-egl</artifactId><version>3.3.3</version></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><version>3.3.3</version></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><version>3.3.3</version><classifier>${lwjgl.natives}</classifier></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengles</artifactId><version>3.3.3</version></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengles</artifactId><version>3.3.3</version><classifier>${lwjgl.natives}</classifier></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>3.3.6</version></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>3.3.6</version><classifier>${lwjgl.natives}</classifier></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-egl</artifactId><version>3.3.6</version></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><version>3.3.6</version></artifactItem>
                <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><version>3.3.6</version><classifier>${lwjgl.natives}</classifier></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
